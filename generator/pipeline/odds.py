"""Reads a game, and answers a question about its decks."""

from dataclasses import replace

from playpress.content.model.findings import GameError, error
from playpress.content.model.options import OptionError, in_range
from playpress.content.reading.odds import OddsQuestion
from playpress.content.reading.reading_options import ReadingOptions
from playpress.kinds.registry import kind_of
from playpress.kit.drawings import GameDrawings
from playpress.kit.odds import Odds
from playpress.pipeline.loading import GameLike, load
from playpress.runtime.progress import Progress


def find_odds(
    source: GameLike, question: OddsQuestion, reading: ReadingOptions, progress: Progress
) -> Odds:
    """Answer the question, or the game's own if it is blank."""
    in_range("draw", question.draw, 1)
    if question.draw and not question.want:
        raise OptionError("--draw is the size of a hand, so say what you --want in it.")
    progress("Reading the tables", 0, 1)
    game = load(source, replace(reading, asked=question.text))
    if not (decks := GameDrawings(game, kind_of(game)).odds(question)):
        message = f"{game.title} has no deck of your own to ask about."
        fix = "For its own cards, `playpress simulate` plays whole games."
        raise GameError(error("odds-invalid", game.source_of("game"), message, fix=fix))
    return Odds(decks, float(decks[0].chances[0].exact) if question.want else None)

"""Supplies the pictures and the example turns for the rulebook of a race."""

from functools import partial

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.kinds.race.rules import answer_key, meeting_rules, square_rules, throw_words
from playpress.content.model.theme import PLAYERS
from playpress.kinds.race.examples import ExampleFinder, PlainExampleFinder
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.rulebook import RaceFigures, track_scene
from playpress.layouts.kinds.race.track_strip import ExampleTurn
from playpress.layouts.rulebook.landscape import tailpiece
from playpress.layouts.typesetting.manuscript import Prose
from playpress.rulebook.book import say
from playpress.rulebook.content import RulebookContent, Rules

JUST_GO_EXAMPLES = ("move", "bump", "push", "high_throw")


def race_rulebook(game: RaceGame, parts: Parts, theme: Theme) -> RulebookContent:
    """Gather the names, pictures and examples that the rulebook of a race may use."""
    figures = RaceFigures(game, parts, theme)
    return RulebookContent(
        figures,
        track_scene(figures),
        partial(tailpiece, PLAYERS[: game.players[1]], theme),
        counts=_counts(game),
        names={
            "squares": game.squares,
            "place": partial(_place, game),
            "actions": square_rules(game),
            "answers": any(answer_key(game)),
        },
        pictures={
            "tokens": figures.tokens,
            "die": figures.die,
            "reminders": figures.reminders,
            "setup": figures.setup,
            "move": figures.move,
            "dice": figures.dice,
            "square": figures.stop,
            "turn": figures.turn,
        },
        examples={
            **{name: partial(_by_just_go, name, game) for name in JUST_GO_EXAMPLES},
            "turns": lambda mode: ExampleFinder(game, mode).by_rule(),
        },
        rules=partial(_rules, game),
        tagline=None if game.modes[0].bump else "track.tagline",
    )


def _counts(game: RaceGame) -> dict[str, int]:
    """Give the counts that a race's rulebook states, by the names that the read-back uses."""
    climbs = [end > start for start, end in game.jumps.items()]
    return {
        "count/squares": len(game.squares),
        "count/ladders": climbs.count(True),
        "count/snakes": climbs.count(False),
        "count/questions": sum(card.count for card in game.questions),
    }


def _place(game: RaceGame, square: int | None) -> Prose | str:
    """Name a square, START or the finish, as a sentence does."""
    if not square:
        return game.words("board.start")
    return say(game.words, "finish" if square >= game.finish else "square", number=square)


def _rules(game: RaceGame, mode: RaceMode) -> Rules:
    return {
        "exact_finish": mode.exact_finish,
        "finish": None if mode.has_plain_finish else mode.finish,
        "bump": mode.bump,
        "colour_rule": mode.colour_rule,
        "throw": throw_words(mode, game.words),
        "faces": list(mode.dice.faces),
        "dice": mode.dice.number,
        "spinner": not mode.dice.cube,
    }


def _by_just_go(rule: str, game: RaceGame, mode: RaceMode) -> ExampleTurn | None:
    """Find one of Just Go's examples, which cannot show any other rules."""
    if not mode.is_plain or any(square.action for square in game.squares):
        return None
    finder = PlainExampleFinder(game, mode)
    if rule in meeting_rules(mode):
        return finder.meeting(rule)
    return finder.move() if rule == "move" else finder.high_throw()

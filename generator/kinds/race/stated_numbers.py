"""The numbers that a race's rulebook may state."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import RaceGame
from playpress.content.model.game import DIE
from playpress.validator.tables.typed_numbers import CountedNoun


def race_counts(game: RaceGame) -> dict[str, int]:
    """Give the counts that a race's rulebook states, by the names that the read-back uses."""
    climbs = [end > start for start, end in game.jumps.items()]
    return {
        "count/squares": len(game.squares),
        "count/ladders": climbs.count(True),
        "count/snakes": climbs.count(False),
        "count/questions": sum(card.count for card in game.questions),
    }


def race_nouns(game: RaceGame) -> Iterator[CountedNoun]:
    """Yield each noun that a rulebook may count, with the numbers that are true of it."""
    squares = len(game.squares)
    yield CountedNoun("(?:coloured )?squares", {squares, squares + 2, *DIE}, "count.squares")
    yield CountedNoun("colours", {len(game.colours)}, "count.colours")
    yield CountedNoun("tokens", set(range(game.players[1] + 1)), "players.max")

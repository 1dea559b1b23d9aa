"""Reckons how long each mode takes at the table, from simulated games."""

from random import Random
from typing import NamedTuple

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.content.model.findings import GameError
from playpress.kinds.routes.simulation.matches import RouteMatchFactory

TURNS = 1000  # played for each figure, which is a dozen long games or forty short ones
STEP = 5  # minutes
USUAL_TURNS = {
    "basic": (28, 41, 54),
    "intermediate": (28, 41, 55),
    "advanced": (36, 53, 71),
    "variation-a": (27, 38, 51),
    "variation-b": (85, 59, 44),
    "variation-c": (33, 53, 76),
    "variation-c-intermediate": (32, 53, 76),
    "one-page": (19, 27, 35),
}
"""Of the shipped game, for two, three and four players. A test holds them against the bots.

So few games are played here that any edit moves their mean by luck, which would reprint pages of
the rulebook. A mean that is `NEAR` the usual one is therefore taken to be that.
"""
NEAR = 0.2


class PlayingTime(NamedTuple):
    """A mode's usual minutes, to the nearest five, over its fewest and its most players."""

    least: int
    most: int


def playing_time(game: RouteGame, mode: RouteMode) -> PlayingTime | None:
    """Have the sensible bot play a mode, or give None if it cannot be dealt."""
    factory, counts = RouteMatchFactory(game, mode), game.player_counts(mode)
    try:
        factory.check(counts[-1])
    except GameError:
        return None
    usual = dict(enumerate(USUAL_TURNS.get(mode.name, ()), 2))
    turns = [_steady(_mean_turns(factory, n), usual.get(n)) for n in {counts[0], counts[-1]}]
    minutes = [STEP * max(round(n * mode.seconds_a_turn / 60 / STEP), 1) for n in turns]
    return PlayingTime(min(minutes), max(minutes))


def _mean_turns(factory: RouteMatchFactory, seats: int) -> float:
    games = turns = 0
    while turns < TURNS:
        match = factory.deal(["sensible"] * seats, Random(games).random)
        while not match.state.ending and match.state.turns < TURNS:
            match.step()
        games, turns = games + 1, turns + match.state.turns
    return turns / games


def _steady(measured: float, usual: int | None) -> float:
    return usual if usual and abs(measured - usual) <= NEAR * usual else measured

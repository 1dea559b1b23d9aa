"""Plays races for the simulation."""

from collections.abc import Sequence

from playpress.content.kinds.race.model import START, RaceGame, RaceMode
from playpress.content.model.game import DIE
from playpress.kinds.race.engine import RaceState, Track
from playpress.kinds.race.positions import one_colour_stretches
from playpress.simulation.agreement import Agreement
from playpress.simulation.matches import TOO_LONG, CountedNames, LogEntry, MatchRecord
from playpress.simulation.result import PlayTerms
from playpress.simulation.state import Rng

TERMS = PlayTerms(
    use="square is landed on",
    stall_reasons={
        "colours": "the track has fewer colours than players",
        "stretch": "no token gets past a stretch of one colour",
    },
)


class RaceMatchFactory:
    """Starts simulated races in one mode."""

    def __init__(self, game: RaceGame, mode: RaceMode) -> None:
        self.game = game
        self.track = Track(game, mode)
        self.names = CountedNames(["throw"], [square.id for square in game.squares])
        self.terms = TERMS
        self.agreements: Sequence[Agreement] = ()

    def check(self, players: int) -> None:
        """Do nothing, since a race can always start."""

    def deal(self, players: int, bot: str, rng: Rng) -> "RaceMatch":
        return RaceMatch(self.game, RaceState(self.track, [START] * players), rng)

    def components(self) -> LogEntry:
        return {"squares": [square.colour.name for square in self.game.squares]}


class RaceMatch:
    """One simulated race."""

    def __init__(self, game: RaceGame, state: RaceState, rng: Rng) -> None:
        self.game = game
        self.state = state
        self.rng = rng

    def step(self) -> None:
        self.state.apply(self._throw())

    def logged_step(self) -> LogEntry:
        before, throw = self.state.tokens, self._throw()
        self.state.apply(throw)
        return {"tokens": before, "action": "throw", "throw": throw, "after": self.state.tokens}

    def position(self) -> LogEntry:
        return {"tokens": self.state.tokens}

    def record(self) -> MatchRecord:
        finish = self.game.finish
        squares = [at - 1 for at in self.state.landings if START < at < finish]
        return MatchRecord({"throw": self.state.turns}, squares)

    def stall_cause(self) -> str:
        if len({square.colour for square in self.game.squares}) < len(self.state.tokens):
            return "colours"
        return "stretch" if one_colour_stretches(self.game) else TOO_LONG

    def _throw(self) -> int:
        return DIE[int(self.rng() * len(DIE))]

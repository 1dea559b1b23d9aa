"""Simulated races."""

from playpress.content.model.race import DIE, START, RaceGame, RaceMode
from playpress.rules.race.engine import Race, Track
from playpress.rules.race.positions import one_colour_stretches
from playpress.rules.state import Luck
from playpress.simulation.matches import Account, Entry, Names


class RaceDealer:
    def __init__(self, game: RaceGame, mode: RaceMode) -> None:
        self.game = game
        self.track = Track(game, mode)
        self.names = Names(["throw"], [square.id for square in game.squares])
        self.clear_roads_undoes: bool | None = None

    def check(self, players: int) -> None:
        """A race can always start."""

    def deal(self, players: int, bot: str, luck: Luck) -> "RaceMatch":
        return RaceMatch(self.game, Race(self.track, [START] * players), luck)

    def components(self) -> Entry:
        return {"squares": [square.colour.name for square in self.game.squares]}


class RaceMatch:
    def __init__(self, game: RaceGame, state: Race, luck: Luck) -> None:
        self.game = game
        self.state = state
        self.luck = luck

    def step(self) -> None:
        self.state.apply(self._throw())

    def logged_step(self) -> Entry:
        before, throw = self.state.tokens, self._throw()
        self.state.apply(throw)
        return {"tokens": before, "action": "throw", "throw": throw, "after": self.state.tokens}

    def position(self) -> Entry:
        return {"tokens": self.state.tokens}

    def account(self) -> Account:
        finish = self.game.finish
        squares = [at - 1 for at in self.state.landings if START < at < finish]
        return Account({"throw": self.state.turns}, squares)

    def stall_cause(self) -> str:
        if len({square.colour for square in self.game.squares}) < len(self.state.tokens):
            return "colours"
        return "stretch" if one_colour_stretches(self.game) else "length"

    def _throw(self) -> int:
        return DIE[int(self.luck() * len(DIE))]

"""What the simulation needs from a kind of game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from playpress.rules.state import Luck, State

Entry = dict[str, object]
"""Part of a line of the log."""

DISCARDING = ("discard", "swap", "pass")

STALL_CAUSES = {
    "destination-cards": "the Destination Cards run out",
    "journey-cards": "the Journey Cards run out",
    "markers": "the markers run out",
    "blocked": "rivals' markers cut off the ways that players need",
    "payments": "the Spots that players need go unpaid",
    "colours": "the track has fewer colours than players",
    "stretch": "no token gets past a stretch of one colour",
    "length": "the end is too far off",
}


@dataclass(frozen=True)
class Names:
    """All that can be counted in a mode, so that what never happens is reported as 0."""

    actions: Sequence[str]
    places: Sequence[str]
    """The ids of the Spots or the squares."""
    destinations: Sequence[str] = ()


@dataclass(frozen=True)
class Account:
    """What happened in one game. Components go by their place in `Names`."""

    actions: Mapping[str, int]
    uses: Iterable[int]
    drawn: Iterable[int] = ()
    completed: Iterable[int] = ()


class Match(Protocol):
    """One game, with a bot in every seat."""

    @property
    def state(self) -> State[Any]: ...

    def step(self) -> None:
        """Play one action."""

    def logged_step(self) -> Entry:
        """Play one action, and say all that a referee needs to know of it."""

    def position(self) -> Entry: ...

    def account(self) -> Account: ...

    def stall_cause(self) -> str:
        """One of `STALL_CAUSES`."""


class Dealer(Protocol):
    """Starts games of one mode."""

    names: Names
    clear_roads_undoes: bool | None

    def check(self, players: int) -> None:
        """Raise `GameError` if no game can start."""

    def deal(self, players: int, bot: str, luck: Luck) -> Match: ...

    def components(self) -> Entry:
        """The board and the decks, for the head of a log."""

"""The interfaces through which the simulation starts, plays and counts games of any kind."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from playpress.simulation.result import PlayTerms
from playpress.simulation.state import Agreement, GameState, Rng

LogEntry = dict[str, object]
"""Part of a line of the log."""


BOTS = ("sensible", "blocker", "random", "expert")
"""The players that every kind of game offers. Without choices to make, they all play alike."""
TOO_LONG = "length"
"""The cause of a stall that any game can have."""


@dataclass(frozen=True)
class CountedNames:
    """All that can be counted in a mode, so that what never happens is reported as 0."""

    actions: Sequence[str]
    places: Sequence[str]
    """The ids of the things on the board that a turn can use."""
    goals: Sequence[str] = ()
    """The ids of the cards that are drawn in order to be completed."""
    discards: Sequence[str] = ()
    """The actions that count as a turn spent discarding."""
    cards: Sequence[str] = ()
    """The ids of the cards that are played from the hand."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What to call each of those in a sentence, by id."""
    flaws: Sequence[str] = ()
    """What can be wrong with a game that ends by the rules: keys of `PlayTerms.flaws`."""


@dataclass(frozen=True)
class MatchRecord:
    """What happened in one game. Components go by their place in `CountedNames`."""

    actions: Mapping[str, int]
    uses: Iterable[int]
    drawn: Iterable[int] = ()
    completed: Iterable[int] = ()
    flaws: Iterable[str] = ()


@dataclass(frozen=True)
class MatchDetail:
    """Who had what in one game, which takes longer to count. Components go as in `MatchRecord`."""

    goals: Sequence[Iterable[int]] = ()
    """For each seat, those that it ever held."""
    places: Sequence[Iterable[int]] = ()
    """For each seat, those that it took."""
    unaided: Iterable[int] = ()
    """The places that were taken without a Wild."""
    played: Iterable[int] = ()
    thrown_away: Iterable[int] = ()


class Match(Protocol):
    """One game, with a bot in every seat."""

    @property
    def state(self) -> GameState[Any]: ...

    def step(self) -> None:
        """Play one action."""

    def logged_step(self) -> LogEntry:
        """Play one action, and say all that a referee needs to know of it."""

    def position(self) -> LogEntry:
        """Describe the game as it stands, for the log's lines at its start and its end."""

    def record(self) -> MatchRecord:
        """Give the counts of what has happened in the game."""

    def detail(self) -> MatchDetail:
        """Say who had what in the game."""

    def standings(self) -> Sequence[int]:
        """Give each seat's score as the table sees it, in the `unit` of the kind's terms."""

    def stall_cause(self) -> str:
        """Name why the game stalled: `TOO_LONG`, or a key of the `stall_reasons` of its terms."""


class MatchFactory(Protocol):
    """Starts games of one mode."""

    names: CountedNames
    terms: PlayTerms
    seconds_a_turn: int | None
    """The pace by which a game's minutes are reckoned, if all its turns take about as long."""
    agreements: Sequence[Agreement]
    """The switches of this mode that the players settle between them, each as it is set."""

    def check(self, players: int) -> None:
        """Raise `GameError` if no game can start."""

    def deal(self, bots: Sequence[str], rng: Rng) -> Match:
        """Start a game with a seat for each of these bots, and all its chance drawn from `rng`."""

    def components(self) -> LogEntry:
        """Describe the board and the decks, for the head of a log."""

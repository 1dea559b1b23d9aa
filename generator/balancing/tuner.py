"""What the search needs from a kind of game: levers to pull, and words for what they did."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from playpress.balancing.aims import Aims
from playpress.content.model.game import AnyGame, Mode
from playpress.content.writing.edit_table import Edit

SETTINGS_TABLE = "game"


class Lever(NamedTuple):
    topic: str
    pull: Callable[[Any, int], AnyGame]
    """The game with that many of the lever's changes, the most useful first."""
    step: int
    """The fewest that make a difference worth a trial."""


Remedy = tuple[str, int]
"""A lever's name, and 1 or -1 for the way to pull it."""


class Change(NamedTuple):
    topic: str
    words: str
    edits: Sequence[Edit]
    reprints: float = 1
    """In cards, or what is as much bother."""


class Tuner(Protocol):
    @property
    def game(self) -> AnyGame: ...

    @property
    def mode(self) -> Mode: ...

    @property
    def levers(self) -> Mapping[str, Lever]:
        """In the order in which they are applied."""

    @property
    def remedies(self) -> Mapping[str, Sequence[Remedy]]:
        """For each trouble that a `Miss` can name."""

    def aims(self, turns: tuple[float, float] | None, players: int | None) -> Aims: ...

    def changes(self, tuned: Any) -> Iterator[Change]: ...

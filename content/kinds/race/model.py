"""The model of a dice race along coloured squares, such as Just Go."""

from dataclasses import dataclass
from typing import Annotated

from playpress.content.model.game import Colour, Game, Mode, Range, Sourced

START = 0


@dataclass(frozen=True)
class Square(Sourced):
    """One numbered, coloured square of the track."""

    number: int
    colour: Colour
    position: tuple[float, float] | None = None

    @property
    def id(self) -> str:
        return f"square/{self.number}"


@dataclass(frozen=True, kw_only=True)
class RaceMode(Mode):
    """The switches and numbers of one way to play a race."""

    exact_finish: bool = False
    """A throw past the finish sends the token to START."""
    stall_rounds: Annotated[int, Range(1, 10_000)] = 200
    """A simulated game that lasts longer counts as stalled."""


@dataclass(frozen=True, kw_only=True)
class RaceGame(Game[RaceMode]):
    """A dice race along a track of coloured squares."""

    kind = "race"

    squares: tuple[Square, ...]
    """Numbered from 1 with no gap. START and the finish are implied."""

    @property
    def finish(self) -> int:
        return len(self.squares) + 1

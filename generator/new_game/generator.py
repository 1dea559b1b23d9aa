"""The options of `new`, and what a kind of game supplies to make a game from them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

from playpress.content.model.findings import Finding
from playpress.content.model.game import AnyGame
from playpress.content.model.options import OptionError, in_range

G = TypeVar("G", bound=AnyGame)


@dataclass(frozen=True)
class NewOptions:
    """What a new game is made from, and how its files are laid out. Raises OptionError."""

    places: str | os.PathLike[str] | None = None
    squares: int | None = None
    seed: int = 0
    workbook: bool = False
    tables_only: bool = False

    def __post_init__(self) -> None:
        if self.places is not None and self.squares is not None:
            raise OptionError("--places makes a map and --squares a track. Give one of them.")
        in_range("seed", self.seed, 0)

    @property
    def generates_from(self) -> str | None:
        """The option that asks for new tables, or None for a plain copy."""
        return next(
            (name for name in ("places", "squares") if getattr(self, name) is not None), None
        )


class GameGenerator(Protocol[G]):
    """Makes games that are like a model, but for some tables."""

    tables: Sequence[str]
    """The names of those that it makes."""
    warnings: Sequence[Finding]
    """About what it was given."""

    def generate(self, rng: Random) -> G:
        """Make one game, or raise GameError if it could not be printed."""

    def summary(self, game: G) -> str:
        """Say in a few words what was laid out."""

"""Holds the options of a build, and checks them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

from playpress.content.model.options import OptionError, in_range, one_of
from playpress.content.reading.reading_options import AS_WRITTEN, ReadingOptions
from playpress.kit.versions import KitScope
from playpress.layouts.drawing.theme import InkName
from playpress.layouts.sheets.printing import (
    MOST_BLEED,
    MOST_GUTTER,
    MOST_OFFSET,
    PAPERS,
    Backs,
    Flip,
    Printing,
)

FORMATS = ("pdf", "svg")
ORDERS = ("content", "rows")
THICKNESS = (0.05, 2.0)


@dataclass(frozen=True)
class BuildOptions:
    """What goes into a kit, and how it is printed. Raises OptionError."""

    printing: Printing = field(default_factory=Printing)
    only: tuple[str, ...] = ()
    """Parts, decks and the ids of cards. Nothing means the whole kit."""
    formats: tuple[str, ...] = FORMATS
    mode: str | None = None
    players: int | None = None
    order: str = "content"
    """What cards are printed in the order of."""
    reading: ReadingOptions = AS_WRITTEN
    overrides: Mapping[str, object] = field(default_factory=dict)
    """Settings that are changed for this kit alone."""
    essential: bool = False
    """Whether a reprint leaves out what only looks different."""
    told: frozenset[str] = frozenset()
    """The fields of `printing` that were chosen. A reprint takes the others from its old kit."""

    @property
    def scope(self) -> KitScope:
        return KitScope(self.mode, self.players, self.printing.compact)

    def __post_init__(self) -> None:
        one_of("order", self.order, ORDERS)
        check_printing(self.printing)
        for name in self.formats or ("",):
            one_of("format", name, FORMATS)


def check_printing(printing: Printing) -> Printing:
    """Give the print options back, or raise OptionError for one that no printer has."""
    one_of("paper", printing.paper, PAPERS)
    one_of("backs", printing.backs, get_args(Backs))
    one_of("ink", printing.ink, get_args(InkName))
    one_of("flip", printing.flip, get_args(Flip))
    offset = printing.back_offset
    if len(offset) != 2 or not all(abs(length) <= MOST_OFFSET for length in offset):
        raise OptionError(f"The backs' offset is two lengths of at most {MOST_OFFSET:g} mm.")
    if not THICKNESS[0] <= printing.card_thickness <= THICKNESS[1]:
        raise OptionError("The card's thickness is from {:g} to {:g} mm.".format(*THICKNESS))
    in_range("gutter", printing.gutter, 0, MOST_GUTTER)
    in_range("bleed", printing.bleed, 0, MOST_BLEED)
    return printing

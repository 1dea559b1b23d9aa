"""The paper and the printer that a kit is made for."""

from dataclasses import dataclass
from typing import Literal

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.theme import InkName

PaperName = Literal["a4", "letter", "legal", "a3", "tabloid"]
Backs = Literal["duplex", "fold", "none"]
Flip = Literal["long", "short"]

PAPERS: dict[PaperName, tuple[float, float]] = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "tabloid": (279.4, 431.8),
}
MARGIN = 6.35  # a home printer cannot reach nearer the edge, and ink there makes viewers shrink
EDGE = MARGIN + 0.25  # no ink comes nearer, so that none strays into the margin by a pixel
STRIP = 2.6  # down each side of a sheet, for its label and its ruler
MOST_OFFSET, MOST_GUTTER, MOST_BLEED = 6.0, 20.0, 4.0


@dataclass(frozen=True)
class Printing:
    """The choices for printing a kit: its paper, its ink, and how cards get their backs."""

    paper: PaperName = "a4"
    backs: Backs = "duplex"
    ink: InkName = "colour"
    flip: Flip = "long"
    """The edge on which a two-sided printer turns the sheet."""
    back_offset: tuple[float, float] = (0.0, 0.0)
    """How far to move the backs to the right and down, as their own page is seen."""
    card_thickness: float = 0.3
    """Of one sheet of card, which at 250 g/m² is about this."""
    compact: bool = False
    """Whether the kit takes few sheets of plain paper, and has nothing to glue."""
    gutter: float = 0.0
    """The least space between two cards or pieces. With none, they share a cut."""
    bleed: float = 0.0
    """How far the front of each card or piece runs on past its cut."""

    @property
    def gap(self) -> float:
        """The space between two cards or pieces, which holds the bleed of both."""
        return max(self.gutter, 2 * self.bleed)

    def backing(self, *, is_telling: bool) -> Backs:
        """Say how a back is printed. In a compact kit, one that bears on play is folded behind."""
        return "fold" if self.compact and is_telling else self.backs

    def folds(self, piece: Component) -> bool:
        """Tell whether a card's or a piece's back is printed below it, to be folded behind."""
        if not piece.back or piece.drawing.cut_as == "standee":
            return False
        return self.backing(is_telling=piece.back.is_telling) == "fold"

    @property
    def upright(self) -> Box:
        return Box(0, 0, *PAPERS[self.paper])

    @property
    def sideways(self) -> Box:
        return Box(0, 0, *reversed(PAPERS[self.paper]))

    @property
    def finished_thickness(self) -> float:
        """The thickness of a finished card, which is two sheets if it is folded."""
        return self.card_thickness * (2 if self.backs == "fold" else 1)


def printable(paper: Box) -> Box:
    """Give the part of the paper that may be printed on."""
    return paper.inset(EDGE)


def between_strips(paper: Box) -> Box:
    """Give the room for components, between a sheet's label and its ruler."""
    return printable(paper).inset(STRIP + 0.6, 0)

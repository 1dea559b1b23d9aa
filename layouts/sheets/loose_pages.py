"""Components for a print shop: one face to a page, with a bleed round it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.layouts.drawing.bleed import mirrored_bleed
from playpress.layouts.drawing.component_kind import BOARD, Form
from playpress.layouts.drawing.cuts import SHAPED, cut_outline
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Placed,
    Shape,
    clipped,
    drawing,
    moved,
    stroke,
)
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import Page

BLEED = 3.0
PART = "print"
BOOK_PAGE = (210.0, 297.0)
MARGIN = 6.0  # round what ends in white paper, such as a score sheet or the net of a box
CUT_COLOUR = "#ec008c"


class PrintJob(NamedTuple):
    """One file for a print shop: components of one size, which are made alike."""

    file: str
    title: str
    components: Sequence[Component]

    @property
    def faces(self) -> list[Component]:
        """What is on each page. A back that all share is last. Others follow their fronts."""
        backs = {each.back for each in self.components}
        if len(backs) == 1:
            return [*self.components, *filter(None, backs)]
        return [side for each in self.components for side in (each, each.back) if side]

    def page_numbers(self) -> Iterator[tuple[Component, int, int | None]]:
        """Give each component with the page of its front, and that of its back."""
        faces, is_shared = self.faces, len({each.back for each in self.components}) == 1
        fronts = set(self.components)
        for number, face in enumerate(faces, 1):
            if face in fronts:
                yield face, number, (len(faces) if is_shared else number + 1) if face.back else None

    @property
    def trim(self) -> Box:
        """Where its pages are trimmed."""
        first = self.components[0]
        width, height = first.drawing.box[2:]
        if first.kind.form is Form.PAGE:
            width, height = BOOK_PAGE
        elif not _runs_to_its_edge(first):
            width, height = width + 2 * MARGIN, height + 2 * MARGIN
        return Box(BLEED, BLEED, width, height)

    def pages(self) -> list[Page]:
        """Put each face on a page of its own."""
        part = KitPart.BOARD if self.components[0].kind == BOARD else PART
        return [Page(_on_page(face, self.trim), part) for face in self.faces]

    def cut_line(self) -> Drawing | None:
        """Draw the line that a round or hexagonal piece is cut along, on a page like its faces'."""
        if (shape := self.components[0].drawing.cut_as) not in SHAPED:
            return None
        line = stroke(cut_outline(shape, self.trim), CUT_COLOUR, 0.1)
        return drawing(self.trim.inset(-BLEED), line)


def _runs_to_its_edge(component: Component) -> bool:
    kind = component.kind
    return bool(component.drawing.bleed) or kind == BOARD or kind.form is Form.COUNTER


def _on_page(face: Component, trim: Box) -> Drawing:
    art, page = face.drawing, trim.inset(-BLEED)
    shapes: list[Shape] = [Placed(face)]
    if _runs_to_its_edge(face) and not art.bleed:
        shapes = [mirrored_bleed(art, BLEED), clipped(art.box, *shapes)]
    return drawing(page, moved(Box.around(trim.centre, art.width, art.height)[:2], *shapes))

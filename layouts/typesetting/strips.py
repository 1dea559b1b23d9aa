"""Pieces of a column or a page that are never cut."""

from dataclasses import dataclass, replace
from enum import IntEnum

from playpress.content.model.findings import NOWHERE, Source
from playpress.layouts.drawing.shapes import Shape, moved
from playpress.layouts.drawing.stack import StackRow
from playpress.layouts.typesetting.blocks import Heading


class Break(IntEnum):
    """How bad it is to start a new column or page with a strip."""

    FORCED = -1
    SECTION = 0
    TOPIC = 2
    PARAGRAPH = 7
    ITEM = 9
    FIGURE = 16
    LINE = 20
    STRANDING = 5000


@dataclass(frozen=True)
class Strip(StackRow):
    """A row of a book, which knows whether a column or a page may start with it."""

    breaks: Break = Break.PARAGRAPH
    wide: bool = False
    """Whether it spans both columns."""
    heading: Heading | None = None
    source: Source = NOWHERE

    def indented(self, across: float, *beside: Shape) -> "Strip":
        """Shift the strip's shapes to the right, and add others in the margin."""
        return replace(self, shapes=(*beside, moved((across, 0), *self.shapes)))

"""Pieces of a column or a page that are never cut."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from playpress.content.model.findings import NOWHERE, Source
from playpress.layouts.drawing.shapes import Shape, moved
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
class Strip:
    height: float
    shapes: tuple[Shape, ...]
    above: float = 0
    """The gap before it, which may stretch."""
    breaks: Break = Break.PARAGRAPH
    wide: bool = False
    """Whether it spans both columns."""
    heading: Heading | None = None
    source: Source = NOWHERE

    def indented(self, across: float, *beside: Shape) -> "Strip":
        return replace(self, shapes=(*beside, moved((across, 0), *self.shapes)))


def height_of(strips: Sequence[Strip]) -> float:
    return sum([strip.height for strip in strips]) + gaps_of(strips)


def gaps_of(strips: Sequence[Strip]) -> float:
    return sum([strip.above for strip in strips[1:]])


def stacked(strips: Iterable[Strip], x: float, y: float, stretch: float = 1) -> list[Shape]:
    """One under another, from a top left corner."""
    shapes: list[Shape] = []
    for strip in strips:
        y += strip.above * stretch if shapes else 0
        shapes.append(moved((x, y), *strip.shapes))
        y += strip.height
    return shapes

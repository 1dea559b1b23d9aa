"""Shares out the room of a card among boxes that flow in rows, columns, grids and layers.

Widths are settled from the outside in, and heights from the inside out.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from playpress.content.kinds.deck.model import Element, Sides
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.text import SHARE, Align
from playpress.layouts.kinds.deck.boxes import inside

T = TypeVar("T")
LEAST_ART = 3.0  # for a box that takes whatever room there is
TOLERANCE = 1e-6
Places = list[tuple[Element, Box]]
Extents = Mapping[tuple[str, str], float]
"""Lengths by the key of a node, and by `width` or `height`."""


class TooFullError(Exception):
    """The boxes need more room than the card has."""


@dataclass(eq=False, slots=True)
class Node:
    """One box of one card, with the boxes that are in it."""

    element: Element
    children: Sequence["Node"] = ()
    is_full: bool = False
    """Whether it holds something, and is no mere ornament."""
    key: str = ""
    """The same on each card of a deck, if it is to have the same place on all."""


Measure = Callable[[Node, float | None], float]
"""Gives the height of a box's text at a width, or with None its width on one line."""


def evenly(items: Sequence[T], lines: int) -> list[Sequence[T]]:
    """Share the items among so many lines, as in 2, 3, 2."""
    cuts = [round(len(items) * n / lines) for n in range(lines + 1)]
    return [items[start:end] for start, end in pairwise(cuts)]


@lru_cache(maxsize=256)
def _row(nodes: Sequence[Node], gap: float, align: Align) -> Node:
    """Make one row of a grid. The same one again is known to have been measured."""
    return Node(Element("", flow="row", gap=gap, align=align), nodes)


def _across(sides: Sides) -> float:
    return sides.left + sides.right


def _down(sides: Sides) -> float:
    return sides.top + sides.bottom


class Flow:
    """Places boxes, and gives those that have a key at least the extents that their deck shares."""

    def __init__(self, measure: Measure, shared: Extents) -> None:
        self._measure, self._shared = measure, shared
        self._own_widths: dict[Node, float] = {}
        self._heights: dict[tuple[Node, float], float] = {}
        self.needed: dict[tuple[str, str], float] = dict(shared)
        """The most that any box of each key has needed."""

    def places(self, nodes: Sequence[Node], room: Box) -> Places:
        """List these boxes and all that is in them, each with its place. Raises TooFullError."""
        return [each for node in nodes for each in self._placed(node, room)]

    def _placed(self, node: Node, room: Box) -> Iterator[tuple[Element, Box]]:
        element = node.element
        if element.box and not node.children:  # which is drawn as in a layout that does not flow
            yield element, Box(*element.box)
            return
        box = Box(*element.box) if element.box else self._box(node, inside(room, element.margin))
        needed = self._height(node, box.width)
        if needed > box.height + TOLERANCE or box.width <= 0:
            raise TooFullError
        self._note(node, "height", needed)
        if element.paints:
            yield element, box
        if node.children:
            for child, own in self._rooms(node, inside(box, element.padding)):
                yield from self._placed(child, own)

    def _note(self, node: Node, extent: str, length: float) -> None:
        if node.key:
            self.needed[node.key, extent] = max(length, self.needed.get((node.key, extent), 0))

    def _box(self, node: Node, room: Box) -> Box:
        """Fill the room, except in a direction for which the box has a size or a place."""
        element, (across, down) = node.element, node.element.place
        width, height = self._taken(node, room.width), room.height
        if element.ratio:
            most = element.scale * min(room.width, room.height * element.ratio)
            width = min(most, element.width or math.inf)
            height = width / element.ratio
        elif down is not None or (element.height and not element.grow):
            height = min(self._height(node, width), height)
        x = room.x + (room.width - width) * (0.5 if across is None else across)
        return Box(
            x, room.y + (room.height - height) * (0.5 if down is None else down), width, height
        )

    def _taken(self, node: Node, room: float) -> float:
        element = node.element
        keeps_own = element.place[0] is not None or (element.width and not element.grow)
        return min(self._width(node), room) if keeps_own else room

    def _width(self, node: Node) -> float:
        """Measure the width that a box would like."""
        if (known := self._own_widths.get(node)) is not None:
            return known
        element, widths = node.element, [self._outer_width(child) for child in node.children]
        if element.ratio:
            return element.width or LEAST_ART
        if element.flow in ("row", "grid") and widths:
            widths = [sum(widths) + element.gap * (len(widths) - 1)]
        widths.append(self._measure(node, None) if element.text else 0)
        own = max(widths) + _across(element.padding)
        self._own_widths[node] = max(own, element.width, self._shared.get((node.key, "width"), 0))
        return self._own_widths[node]

    def _outer_width(self, node: Node) -> float:
        return self._width(node) + _across(node.element.margin)

    def _height(self, node: Node, width: float) -> float:
        """Measure the least height of a box of that width."""
        if (known := self._heights.get((node, width))) is not None:
            return known
        element, children = node.element, node.children
        room, own = width - _across(element.padding), 0.0
        if element.flow == "row" and children:
            own = max(map(self._outer_height, children, self._widths(node, room)))
        elif element.flow == "layers" and children:
            own = max([self._outer_height(child, room) for child in children])
        elif children:
            heights = [self._outer_height(line, room) for line in self._lines(node, room)]
            own = sum(heights) + element.gap * (len(heights) - 1)
        if element.text:
            own = max(own, self._measure(node, room))
        shared = self._shared.get((node.key, "height"), 0)
        self._heights[node, width] = max(own + _down(element.padding), element.height, shared)
        return self._heights[node, width]

    def _outer_height(self, node: Node, room: float) -> float:
        element = node.element
        width = self._taken(node, room - _across(element.margin))
        own = self._height(node, width)
        return (max(own, LEAST_ART) if element.ratio else own) + _down(element.margin)

    def _lines(self, node: Node, room: float) -> Sequence[Node]:
        """List what stands one under another: in a grid, as few rows as its width allows."""
        element, children = node.element, node.children
        if element.flow != "grid":
            return children
        widths = {child: self._outer_width(child) + element.gap for child in children}
        for count in range(math.ceil(len(children) / element.across), len(children) + 1):
            rows = evenly(children, count)
            if all(sum(map(widths.__getitem__, row)) - element.gap <= room for row in rows):
                break
        return [_row(each, element.gap, element.align) for each in map(tuple, rows)]

    def _widths(self, node: Node, room: float) -> list[float]:
        """Share a row's width. Boxes that grow do so alike, unless one would then be cramped."""
        children = node.children
        room -= node.element.gap * (len(children) - 1)
        wanted = {child: self._outer_width(child) for child in children if not child.element.grow}
        growing, fixed = [child for child in children if child.element.grow], sum(wanted.values())
        if len(growing) == 1 and fixed + (growing[0].element.width or room / 3) <= room:
            # It takes the rest whatever it holds, so cards with other words can share this row.
            return [wanted.get(child, room - fixed) for child in children]
        wanted |= {child: self._outer_width(child) for child in growing}
        kept = sum([min(child.element.width or room / 3, wanted[child]) for child in growing])
        squeeze = min(1, (room - kept) / fixed) if fixed > 0 else 1
        room -= fixed * squeeze
        grows, total = sum([c.element.grow for c in growing]), sum(map(wanted.__getitem__, growing))
        shares = {child: room * child.element.grow / grows for child in growing}
        if total > 0 and any(shares[child] < wanted[child] for child in growing):
            shares = {child: room * wanted[child] / total for child in growing}
        return [shares.get(child, wanted[child] * squeeze) for child in children]

    def _rooms(self, node: Node, box: Box) -> Iterator[tuple[Node, Box]]:
        """Yield each box that is in another with the room that it gets, margins included."""
        element = node.element
        if element.flow == "layers":
            yield from ((child, box) for child in node.children)
        elif element.flow == "row":
            widths = self._widths(node, box.width)
            spare = box.width - sum(widths) - element.gap * (len(widths) - 1)
            x = box.x + spare * SHARE[element.align]
            for child, width in zip(node.children, widths, strict=True):
                if not child.element.grow:
                    self._note(child, "width", width - _across(child.element.margin))
                yield child, Box(x, box.y, width, box.height)
                x += width + element.gap
        else:
            lines = self._lines(node, box.width)
            heights = [self._outer_height(line, box.width) for line in lines]
            spare = box.height - sum(heights) - element.gap * (len(lines) - 1)
            grows = sum([line.element.grow for line in lines])
            y = box.y + (0 if grows else spare * SHARE[element.valign])
            for line, height in zip(lines, heights, strict=True):
                height += spare * line.element.grow / grows if grows else 0
                yield line, Box(box.x, y, box.width, height)
                y += height + element.gap

"""What a kit holds, told in the same way whether its tables or only its manifest are at hand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from playpress.kit.assembly import WHOLE_BOARD
from playpress.kit.edition import Edition
from playpress.kit.manifest import Entry, Manifest
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.survey import placements

BOARD = "board"


@dataclass(frozen=True)
class Item:
    id: str
    kind: str
    name: str
    count: int
    fingerprint: str
    width: float
    height: float
    component: Component | None = None
    """To draw it with, unless it is known only from a manifest."""


class Stock(Protocol):
    @property
    def edition(self) -> Edition | None: ...

    @property
    def items(self) -> Mapping[str, Item]:
        """By id: everything but the boxes and the rulebook."""

    @property
    def places(self) -> Mapping[str, Box]:
        """By id, where each thing on the board lies."""

    @property
    def leaves(self) -> Sequence[str]:
        """The fingerprints of the rulebook's pages."""

    @property
    def boxes(self) -> Mapping[str, Item]: ...


@dataclass(frozen=True)
class DrawnStock:
    edition: Edition

    @cached_property
    def items(self) -> Mapping[str, Item]:
        return _drawn(self.edition.parts, self.edition.in_colour.parts)

    @cached_property
    def places(self) -> Mapping[str, Box]:
        return places_on(self.edition.parts.board)

    @cached_property
    def leaves(self) -> Sequence[str]:
        return [fingerprint(leaf) for leaf in self.edition.in_colour.leaves]

    @cached_property
    def boxes(self) -> Mapping[str, Item]:
        return _drawn(self.edition.boxes, self.edition.in_colour.boxes)


def places_on(whole: Component | None) -> dict[str, Box]:
    """By id, the box of each component that lies on this one."""
    lying = placements(whole.drawing.shapes) if whole else ()
    return {copy.component.id: onto.box(copy.drawing.box) for copy, onto in lying}


def _drawn(in_ink: Iterable[Component], in_colour: Iterable[Component]) -> dict[str, Item]:
    return {
        c.id: Item(c.id, c.kind, c.name, c.count, fingerprint(coloured), *c.drawing.box[2:], c)
        for c, coloured in zip(in_ink, in_colour, strict=True)
    }


@dataclass(frozen=True)
class ListedStock:
    items: Mapping[str, Item]
    places: Mapping[str, Box]
    leaves: Sequence[str]
    boxes: Mapping[str, Item]
    edition: None = None


def listed_stock(manifest: Manifest) -> ListedStock:
    items = [
        Item(e.id, e.kind, e.name, e.count, e.fingerprint, e.width, e.height)
        for e in manifest.components
    ]
    pages = {
        leaf.id: leaf.fingerprint for leaf in manifest.leaves if leaf.id.startswith("rulebook/")
    }
    return ListedStock(
        items={item.id: item for item in items if item.kind != "box"},
        places=_listed_places(manifest.components),
        leaves=[pages.get(f"rulebook/{number}", "") for number in range(1, len(pages) + 1)],
        boxes={item.id: item for item in items if item.kind == "box"},
    )


def _listed_places(entries: Sequence[Entry]) -> dict[str, Box]:
    boxes = {e.id: at.box for e in entries for at in e.placements if at.file == WHOLE_BOARD}
    board = boxes.pop(BOARD, None)
    return {name: box.moved(-board.x, -board.y) for name, box in boxes.items()} if board else {}

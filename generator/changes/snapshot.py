"""Lists what a kit holds, in one form whether its tables or only its manifest are at hand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import WHOLE_BOARD
from playpress.kit.manifest import Entry, Manifest
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on

BOARD = "board"


@dataclass(frozen=True)
class SnapshotItem:
    """One design of component, with what is needed to compare it with another version's."""

    id: str
    kind: str
    name: str
    count: int
    fingerprint: str
    width: float
    height: float
    component: Component | None = None
    """To draw it with, unless it is known only from a manifest."""


class KitSnapshot(Protocol):
    """The contents of one version's kit, for comparing with another's."""

    @property
    def drawings(self) -> GameDrawings | None: ...

    @property
    def items(self) -> Mapping[str, SnapshotItem]:
        """Every component but the boxes and the rulebook, by id."""

    @property
    def places(self) -> Mapping[str, Box]:
        """The place of each thing on the board, by id."""

    @property
    def leaves(self) -> Sequence[str]:
        """The fingerprints of the rulebook's pages."""

    @property
    def answers(self) -> Sequence[str]:
        """The fingerprints of the pages of the list of answers."""

    @property
    def boxes(self) -> Mapping[str, SnapshotItem]: ...


@dataclass(frozen=True)
class DrawnSnapshot:
    """A kit's snapshot that is taken from the game's drawings."""

    drawings: GameDrawings

    @cached_property
    def items(self) -> Mapping[str, SnapshotItem]:
        return _drawn(self.drawings.parts, self.drawings.in_colour.parts)

    @cached_property
    def places(self) -> Mapping[str, Box]:
        return places_on(self.drawings.parts.board)

    @cached_property
    def leaves(self) -> Sequence[str]:
        return [fingerprint(leaf) for leaf in self.drawings.in_colour.leaves]

    @cached_property
    def answers(self) -> Sequence[str]:
        return [fingerprint(page) for page in self.drawings.in_colour.answers]

    @cached_property
    def boxes(self) -> Mapping[str, SnapshotItem]:
        return _drawn(self.drawings.boxes, self.drawings.in_colour.boxes)


def _drawn(in_ink: Iterable[Component], in_colour: Iterable[Component]) -> dict[str, SnapshotItem]:
    return {
        c.id: SnapshotItem(
            c.id, c.kind.name, c.name, c.count, fingerprint(coloured), *c.drawing.box[2:], c
        )
        for c, coloured in zip(in_ink, in_colour, strict=True)
    }


@dataclass(frozen=True)
class ManifestSnapshot:
    """A kit's snapshot that is taken from its manifest alone, and so has no drawings."""

    items: Mapping[str, SnapshotItem]
    places: Mapping[str, Box]
    leaves: Sequence[str]
    answers: Sequence[str]
    boxes: Mapping[str, SnapshotItem]
    drawings: None = None


def snapshot_of_manifest(manifest: Manifest) -> ManifestSnapshot:
    """Take a snapshot of the kit that a manifest describes."""
    items = [
        SnapshotItem(e.id, e.kind, e.name, e.count, e.fingerprint, e.width, e.height)
        for e in manifest.components
    ]

    def pages(part: str) -> list[str]:
        own = {
            leaf.id: leaf.fingerprint for leaf in manifest.leaves if leaf.id.startswith(f"{part}/")
        }
        return [own.get(f"{part}/{number}", "") for number in range(1, len(own) + 1)]

    return ManifestSnapshot(
        items={item.id: item for item in items if item.kind != component_kind.BOX.name},
        places=_listed_places(manifest.components),
        leaves=pages("rulebook"),
        answers=pages("answers"),
        boxes={item.id: item for item in items if item.kind == component_kind.BOX.name},
    )


def _listed_places(entries: Sequence[Entry]) -> dict[str, Box]:
    boxes = {
        e.id: at.box
        for e in entries
        for at in e.placements
        if (at.file, at.page) == (WHOLE_BOARD, 1)
    }
    board = boxes.pop(BOARD, None)
    return {name: box.moved(-board.x, -board.y) for name, box in boxes.items()} if board else {}

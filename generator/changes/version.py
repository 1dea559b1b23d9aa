"""A version of a game and what its kit holds, known by its tables, its manifest or both."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from playpress.content.migrations.wordings import unkept_singulars
from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import WHOLE_BOARD
from playpress.kit.kind import DrawableKind
from playpress.kit.manifest import Entry, Manifest
from playpress.kit.versions import WHOLE_GAME, KitScope, version_code, version_files
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on
from playpress.layouts.sheets.printing import Printing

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
    """Every component but the boxes and the rulebook, by id."""
    places: Mapping[str, Box]
    """The place of each thing on the board, by id."""
    leaves: Sequence[str]
    """The fingerprints of the rulebook's pages."""
    answers: Sequence[str]
    """Those of the pages of the list of answers."""
    boxes: Mapping[str, SnapshotItem]
    drawings: None = None


KitSnapshot = DrawnSnapshot | ManifestSnapshot
"""The contents of one version's kit, for comparing with another's."""


def snapshot_of_manifest(manifest: Manifest) -> ManifestSnapshot:
    """Take a snapshot of the kit that a manifest describes."""
    items = [
        SnapshotItem(e.id, e.kind, e.name, e.count, e.fingerprint, e.width, e.height)
        for e in manifest.components
    ]

    def pages(part: str) -> list[str]:
        own = {e.id: e.fingerprint for e in manifest.leaves if e.id.startswith(f"{part}/")}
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


@dataclass(frozen=True)
class Version:
    """One side of a comparison."""

    code: str
    game: AnyGame | None = None
    kind: DrawableKind[Any] | None = None
    """That of `game`."""
    manifest: Manifest | None = None
    kept_scope: KitScope | None = None
    """What its code says that its kit held. A game has none, and nor has an old code."""
    has_old_code: bool = False

    @property
    def scope(self) -> KitScope | None:
        """What its kit held, if that is known."""
        return self.manifest.scope if self.manifest else self.kept_scope

    def snapshot(self, usual: KitScope, printing: Printing | None = None) -> KitSnapshot:
        """List what its kit holds. The `usual` scope counts only if it has none of its own."""
        if self.game is None or self.kind is None:
            assert self.manifest is not None
            return snapshot_of_manifest(self.manifest)
        game, scope = self.game, self.scope or replace(usual, compact=False)
        for option in ((scope.mode, None), (None, scope.players)):
            with suppress(GameError):  # a mode or a seat that this version does not have
                game = game.narrowed(*option)
        if scope.compact and printing:
            game = game.compacted()  # so that a reprint replaces what would not fit it
        return DrawnSnapshot(GameDrawings(game, self.kind, printing))

    def beside(self, other: "Version") -> "Version":
        """Take from the other version's game what this one's record leaves out."""
        if other.game is None or other.kind is None:
            return self
        if self.game is None:
            is_same = self.code == other.code_within(self.scope or WHOLE_GAME)
            return replace(self, game=other.game, kind=other.kind) if is_same else self
        if not self.has_old_code:
            return self
        given = self.game.words.given
        given = {**given, **unkept_singulars(given, other.game.words.given)}
        return replace(self, game=replace(self.game, words=replace(self.game.words, given=given)))

    def code_within(self, scope: KitScope) -> str:
        """Give the code that a kit of its game would have today."""
        assert self.game is not None
        assert self.kind is not None
        return version_code(version_files(self.game, self.kind.format, scope))

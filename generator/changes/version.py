"""A version of a game and what its kit holds, known by its tables, its manifest or both."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from playpress.content.migrations.wordings import unkept_singulars
from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame
from playpress.kit.builds import Build
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import WHOLE_BOARD
from playpress.kit.kind import DrawableKind
from playpress.kit.manifest import Entry, Manifest
from playpress.kit.versions import WHOLE_GAME, KitScope, version_code, version_files
from playpress.layouts.components.die import DIE_KIND, FACE_KIND
from playpress.layouts.drawing.component_kind import BOX
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on
from playpress.layouts.sheets.printing import Printing

BOARD = "board"
OUTDATED = "outdated"
"""Stands for the fingerprint of an older look, and so matches no other."""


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


Items = Mapping[str, SnapshotItem]


@dataclass(frozen=True)
class DrawnSnapshot:
    """A kit's snapshot that is taken from the game's drawings."""

    drawings: GameDrawings
    outdated: frozenset[str] = frozenset()
    """The ids of what the kit has in an older look than these drawings."""
    with_unprinted_backs: bool = False
    """Whether those count in a component's look, as they do in a manifest."""

    @cached_property
    def items(self) -> Items:
        return _with_whole_dice(self._drawn(self.drawings.parts, self.drawings.in_colour.parts))

    @cached_property
    def fronts(self) -> Mapping[str, str]:
        """The fingerprint of the front alone of each component that has a back."""
        backed = (each for each in self.drawings.in_colour.parts if each.back)
        return {each.id: fingerprint(replace(each, back=None)) for each in backed}

    @cached_property
    def places(self) -> Mapping[str, Box]:
        return places_on(self.drawings.parts.board)

    @cached_property
    def leaves(self) -> Sequence[str]:
        return [fingerprint(leaf) for leaf in self.drawings.leaves_in_colour]

    @cached_property
    def answers(self) -> Items:
        return self._drawn(self.drawings.answers, self.drawings.in_colour.answers)

    @cached_property
    def boxes(self) -> Items:
        return self._drawn(self.drawings.boxes, self.drawings.in_colour.boxes)

    def _drawn(self, in_ink: Iterable[Component], in_colour: Iterable[Component]) -> Items:
        items = {}
        for each, coloured in zip(in_ink, in_colour, strict=True):
            printed = self._as_printed(each)
            look = OUTDATED if each.id in self.outdated else fingerprint(self._as_printed(coloured))
            items[each.id] = SnapshotItem(
                each.id, each.kind.name, each.name, each.count, look, *each.drawing.box[2:], printed
            )
        return items

    def _as_printed(self, whole: Component) -> Component:
        if not whole.back or whole.drawing.cut_as == "standee" or self.with_unprinted_backs:
            return whole
        is_left_out = self.drawings.printing.backing(is_telling=whole.back.is_telling) == "none"
        return replace(whole, back=None) if is_left_out else whole


def _with_whole_dice(items: Items) -> Items:
    """Count a die's faces as part of its look, since nobody can take one out alone."""
    faces = "".join(item.fingerprint for item in items.values() if item.kind == FACE_KIND.name)
    wholes = {name: item for name, item in items.items() if item.kind != FACE_KIND.name}
    if die := wholes.get(DIE_KIND.name):
        wholes[die.id] = replace(die, fingerprint=die.fingerprint + faces)
    return wholes


@dataclass(frozen=True)
class ManifestSnapshot:
    """A kit's snapshot that is taken from its manifest alone, and so has no drawings."""

    items: Items
    """Every component but the boxes and the rulebook, by id."""
    places: Mapping[str, Box]
    """The place of each thing on the board, by id."""
    leaves: Sequence[str]
    """The fingerprints of the rulebook's pages."""
    answers: Items
    """The pages of the list of answers."""
    boxes: Items
    drawings: None = None


KitSnapshot = DrawnSnapshot | ManifestSnapshot
"""The contents of one version's kit, for comparing with another's."""


def snapshot_of_manifest(manifest: Manifest, outdated: frozenset[str]) -> ManifestSnapshot:
    """Take a snapshot of the kit that a manifest describes."""

    def listed(entries: Iterable[Entry]) -> Items:
        looks = ((e, OUTDATED if e.id in outdated else e.fingerprint) for e in entries)
        return {
            e.id: SnapshotItem(e.id, e.kind, e.name, e.count, look, e.width, e.height)
            for e, look in looks
        }

    return ManifestSnapshot(
        items=_with_whole_dice(listed(e for e in manifest.components if e.kind != BOX.name)),
        places=_listed_places(manifest.components),
        leaves=[page.fingerprint for page in manifest.pages_of("rulebook")],
        answers=listed(manifest.pages_of("answers")),
        boxes=listed(e for e in manifest.components if e.kind == BOX.name),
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
    builds: Sequence[Build] = ()
    """The ways in which it is known to have been printed, the latest last."""

    @property
    def build(self) -> Build | None:
        return self.builds[-1] if self.builds else None

    @property
    def scope(self) -> KitScope | None:
        """What its kit held, if that is known."""
        return self.build.scope if self.build else self.kept_scope

    def snapshot(
        self, usual: KitScope, printing: Printing | None = None, outdated: Iterable[str] = ()
    ) -> KitSnapshot:
        """List what its kit holds. The `usual` scope counts only if it has none of its own."""
        if self.game is None or self.kind is None:
            assert self.manifest is not None
            return snapshot_of_manifest(self.manifest, frozenset(outdated))
        game, scope = self.game, self.scope or usual
        for option in ((scope.mode, None), (None, scope.players)):
            with suppress(GameError):  # a mode or a seat that this version does not have
                game = game.narrowed(*option)
        game = game.compacted() if scope.compact else game
        return DrawnSnapshot(GameDrawings(game, self.kind, printing), frozenset(outdated))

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

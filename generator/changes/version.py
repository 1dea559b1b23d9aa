"""A game at one time, known by its tables, by the manifest of its kit, or by both."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from playpress.changes.snapshot import DrawnSnapshot, KitSnapshot, snapshot_of_manifest
from playpress.content.migrations.wordings import unkept_singulars
from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame
from playpress.kit.drawings import GameDrawings
from playpress.kit.kind import DrawableKind
from playpress.kit.manifest import Manifest
from playpress.kit.versions import WHOLE_GAME, KitScope, version_code, version_files
from playpress.layouts.sheets.printing import Printing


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

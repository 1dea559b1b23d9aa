"""A game at one time, known by its tables, by the manifest of its kit, or by both."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from playpress.changes.snapshot import DrawnSnapshot, KitSnapshot, snapshot_of_manifest
from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame
from playpress.content.model.words import Words
from playpress.kit.drawings import GameDrawings
from playpress.kit.kind import DrawableKind
from playpress.kit.manifest import Manifest
from playpress.layouts.sheets.printing import Printing


@dataclass(frozen=True)
class Version:
    """One side of a comparison."""

    code: str
    game: AnyGame | None = None
    kind: DrawableKind[Any] | None = None
    """That of `game`."""
    manifest: Manifest | None = None

    def snapshot(
        self, mode: str | None = None, players: int | None = None, printing: Printing | None = None
    ) -> KitSnapshot:
        """List what its kit holds. The options count only if there is no manifest to state them."""
        if self.game is None or self.kind is None:
            assert self.manifest is not None
            return snapshot_of_manifest(self.manifest)
        if self.manifest:
            mode, players = self.manifest.mode, self.manifest.players
        game = self.game
        for option in ((mode, None), (None, players)):
            with suppress(GameError):  # a mode or a seat that this version does not have
                game = game.narrowed(*option)
        if self.manifest and self.manifest.printing.compact and printing:
            game = game.compacted()  # so that a reprint replaces what would not fit it
        return DrawnSnapshot(GameDrawings(game, self.kind, printing))

    def beside(self, other: "Version") -> "Version":
        """Give this version as the other's release would print it, so that only the games differ.

        It takes the other's wording wherever the two have the same canonical text. Without tables
        of its own, it takes the other's if their codes show them to be the same.
        """
        if other.game is None:
            return self
        if self.game is None:
            return replace(other, manifest=self.manifest) if self.code == other.code else self
        mine, theirs = self.game, other.game
        rulebook = theirs.rulebook if mine.rulebook == theirs.rulebook else mine.rulebook
        words = _worded_like(mine.words, theirs.words)
        return replace(self, game=replace(mine, words=words, rulebook=rulebook))


def _worded_like(mine: Words, theirs: Words) -> Words:
    def is_shared(key: str) -> bool:
        is_alike = mine.canonical.get(key) == theirs.canonical.get(key)
        return is_alike and not (mine.is_own(key) or theirs.is_own(key))

    own = {key: text for key, text in mine.phrases.items() if not is_shared(key)}
    shared = {key: text for key, text in theirs.phrases.items() if is_shared(key)}
    return replace(mine, phrases=own | shared)

"""Compares two versions of a game, component by component and setting by setting."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING

from playpress.changes.descriptions import Description, describe
from playpress.changes.settings import StoredGame, changed_files, changed_settings
from playpress.changes.snapshot import KitSnapshot
from playpress.changes.version import Version

if TYPE_CHECKING:
    from playpress.changes.play import PlayComparison


@dataclass(frozen=True, kw_only=True)
class Diff:
    """How one version differs from another. Components are listed by id, in sorted order."""

    old_version: str
    new_version: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]
    """In look or in count."""
    descriptions: tuple[Description, ...]
    settings: tuple[str, ...] | None
    """Changes to rules, settings and words. None if only the manifest of a version is known."""
    headings: Mapping[str, str] = field(repr=False)
    """What to call the components of each kind in a list."""
    simulations: tuple[PlayComparison, ...] = field(default=(), repr=False)

    def as_json(self) -> dict[str, object]:
        """Give the differences as the object that `diff --json` prints."""
        descriptions = [asdict(said) | {"ids": list(said.ids)} for said in self.descriptions]
        return {
            "old_version": self.old_version,
            "new_version": self.new_version,
            "added": list(self.added),
            "removed": list(self.removed),
            "changed": list(self.changed),
            "descriptions": descriptions,
            "settings": None if self.settings is None else list(self.settings),
            "simulations": [played.as_json() for played in self.simulations],
        }


def compare(old: Version, new: Version) -> Diff:
    """Compare two versions. Tables held against a kit are narrowed to its mode and players."""
    old, new = old.beside(new), new.beside(old) if new.game is None else new
    kit = old.manifest or new.manifest
    options = (kit.mode, kit.players) if kit else (None, None)
    before, after = old.snapshot(*options), new.snapshot(*options)
    descriptions = tuple(describe(before, after))
    settings = None
    if old.game and old.kind and new.game and new.kind:
        stored = StoredGame(old.game, old.kind.format), StoredGame(new.game, new.kind.format)
        settings = changed_settings(*stored) or ([] if descriptions else changed_files(*stored))
    items = (*before.items.values(), *after.items.values())
    return Diff(
        old_version=old.code,
        new_version=new.code,
        added=tuple(sorted(after.items.keys() - before.items.keys())),
        removed=tuple(sorted(before.items.keys() - after.items.keys())),
        changed=changed_ids(before, after),
        descriptions=descriptions,
        settings=None if settings is None else tuple(settings),
        headings={item.kind: item.kind.capitalize() for item in items}
        | {item.kind: item.component.kind.heading for item in items if item.component},
    )


def changed_ids(old: KitSnapshot, new: KitSnapshot) -> tuple[str, ...]:
    """List the components that both kits have, but with another look or count."""
    return tuple(
        name
        for name, now in sorted(new.items.items())
        if (was := old.items.get(name))
        and (was.fingerprint, was.count) != (now.fingerprint, now.count)
    )

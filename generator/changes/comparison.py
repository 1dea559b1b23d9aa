"""Two versions of a game, compared."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING

from playpress.changes.descriptions import Description, describe
from playpress.changes.lookup import Version
from playpress.changes.settings import changed_settings
from playpress.changes.stock import Stock
from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame
from playpress.progress import Progress, unseen

if TYPE_CHECKING:
    from playpress.changes.play import SideBySide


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
    simulations: tuple[SideBySide, ...] = field(default=(), repr=False)

    def as_json(self) -> dict[str, object]:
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
    """Tables that are held against a kit are taken for the mode and players of that kit."""
    kit = old.manifest or new.manifest
    options = (kit.mode, kit.players) if kit else (None, None)
    before, after = old.stock(*options), new.stock(*options)
    return Diff(
        old_version=old.code,
        new_version=new.code,
        added=tuple(sorted(after.items.keys() - before.items.keys())),
        removed=tuple(sorted(before.items.keys() - after.items.keys())),
        changed=changed_ids(before, after),
        descriptions=tuple(describe(before, after)),
        settings=tuple(changed_settings(old.game, new.game)) if old.game and new.game else None,
    )


def changed_ids(old: Stock, new: Stock) -> tuple[str, ...]:
    return tuple(
        name
        for name, now in sorted(new.items.items())
        if (was := old.items.get(name))
        and (was.fingerprint, was.count) != (now.fingerprint, now.count)
    )


def compare_in_play(
    old: Version,
    new: Version,
    *,
    mode: str | None,
    players: int | None,
    games: int,
    seed: int,
    progress: Progress = unseen,
) -> Diff:
    """The comparison, with both versions played on the same seeds."""
    from playpress.changes.play import play_both

    if kit := old.manifest or new.manifest:
        mode = mode or kit.mode
    played = play_both(
        *map(_tables, (old, new)),
        mode=mode,
        players=players,
        games=games,
        seed=seed,
        progress=progress,
    )
    return replace(compare(old, new), simulations=played)


def _tables(version: Version) -> AnyGame:
    if version.game is None:
        message = f"Version {version.code} cannot be played: only its kit's manifest was found."
        fix = "Give the --out that the kit was built into, or a copy of the game."
        raise GameError(error("version-not-kept", NOWHERE, message, fix=fix))
    return version.game

"""Compares two versions of a game, component by component and setting by setting."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from playpress.changes.descriptions import Description, describe
from playpress.changes.settings import (
    StoredGame,
    changed_art,
    changed_settings,
    differing_files,
    is_look,
)
from playpress.changes.version import KitSnapshot, Version
from playpress.content.model.findings import GameError
from playpress.content.model.messages import listed
from playpress.kit.versions import WHOLE_GAME

if TYPE_CHECKING:
    from playpress.changes.play import PlayComparison
    from playpress.kit.odds import Chance

MOST_CAUSES = 4


class ChanceChange(NamedTuple):
    """The chance of one hand in both versions. The old one may have no answer."""

    old: Chance | None
    new: Chance

    def as_json(self) -> dict[str, object]:
        """Give it as one of the `odds` of `diff --json`."""
        old = self.old and float(self.old.exact)
        return {"name": self.new.question.name, "old": old, "new": float(self.new.exact)}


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
    art: tuple[str, ...] = ()
    """Changes to the files that components are drawn from, such as a layout."""
    simulations: tuple[PlayComparison, ...] = field(default=(), repr=False)
    odds: tuple[ChanceChange, ...] = ()
    """For each hand in the new version's `[odds]`."""

    @property
    def rules(self) -> list[str]:
        """The `settings` that may change play."""
        return [said for said in self.settings or () if not is_look(said)]

    @property
    def in_play(self) -> list[Description]:
        """The changes of play that a component's own row explains, or that are few."""
        changes = [said for said in self.descriptions if not said.look]
        return [said for said in changes if not (self.reworded and said.cause != "row")]

    @property
    def reworded(self) -> str | None:
        """One line for the many components on which a layout or a picture shows other things."""
        many = [said for said in self.descriptions if said.cause != "row" and not said.look]
        if not self.art or len(many) < 2:
            return None
        sorts = {"words": "words", "art": "pictures"}
        what = " or ".join(
            word for cause, word in sorts.items() if any(s.cause == cause for s in many)
        )
        return f"Other {what}: {self._counted(many)}. Cause: {listed(self.art, MOST_CAUSES)}."

    @property
    def look(self) -> str | None:
        """One line for all that only looks different, with its causes."""
        looks = [said for said in self.descriptions if said.look]
        is_art_play = any(said.cause != "row" and not said.look for said in self.descriptions)
        causes = [
            *(self.art if looks and not is_art_play else ()),
            *filter(is_look, self.settings or ()),
            *(said.text for said in looks if said.cause == "row"),
        ]
        because = listed(causes, MOST_CAUSES)
        if not looks:
            return because or None
        return f"{self._counted(looks)}." + (f" Cause: {because}." if because else "")

    def _counted(self, changes: Sequence[Description]) -> str:
        kinds = Counter(self.headings[said.kind] for said in changes)
        return ", ".join(f"{heading} ({count})" for heading, count in kinds.items())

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
            "look": self.look,
            "art": list(self.art),
            "simulations": [played.as_json() for played in self.simulations],
            "odds": [change.as_json() for change in self.odds],
        }


def compare(old: Version, new: Version) -> Diff:
    """Compare two versions. Tables held against a kit are narrowed to its mode and players."""
    old, new = old.beside(new), new.beside(old)
    scope = old.scope or new.scope or WHOLE_GAME
    before, after = old.snapshot(scope), new.snapshot(scope)
    descriptions = tuple(describe(before, after))
    settings, art = None, []
    if old.game and old.kind and new.game and new.kind:
        stored = StoredGame(old.game, old.kind.format), StoredGame(new.game, new.kind.format)
        settings = changed_settings(*stored)
        if descriptions:
            art = [f"{name} differs" for name in changed_art(*stored)]
        elif not settings:  # a change that nothing else would tell of
            settings = [f"{name} differs" for name in differing_files(*stored)]
    items = (*before.items.values(), *after.items.values())
    return Diff(
        old_version=old.code,
        new_version=new.code,
        added=tuple(sorted(after.items.keys() - before.items.keys())),
        removed=tuple(sorted(before.items.keys() - after.items.keys())),
        changed=changed_ids(before, after),
        descriptions=descriptions,
        settings=None if settings is None else tuple(settings),
        art=tuple(art),
        odds=tuple(_chances(before, after)),
        headings={item.kind: item.kind.capitalize() for item in items}
        | {item.kind: item.component.kind.heading for item in items if item.component},
    )


def _chances(old: KitSnapshot, new: KitSnapshot) -> Iterator[ChanceChange]:
    for deck in new.drawings.odds() if new.drawings else ():
        for now in deck.chances:
            question = replace(now.question, deck=deck.name, worth=None, against=None)
            try:
                decks = old.drawings.odds(question) if old.drawings else ()
            except GameError:  # the old version lacks the deck, or a column
                decks = ()
            yield ChanceChange(decks[0].chances[0] if decks else None, now)


def changed_ids(old: KitSnapshot, new: KitSnapshot) -> tuple[str, ...]:
    """List the components that both kits have, but with another look or count."""
    return tuple(
        name
        for name, now in sorted(new.items.items())
        if (was := old.items.get(name))
        and (was.fingerprint, was.count) != (now.fingerprint, now.count)
    )

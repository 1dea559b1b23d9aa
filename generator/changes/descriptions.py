"""Describes the changes to components as a designer would tell them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from playpress.changes.essential import meaning
from playpress.changes.version import KitSnapshot, SnapshotItem
from playpress.kit.attributes import ComponentAttributes, shown

REDRAWN = "looks different"
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class Description:
    """One change in words."""

    kind: str
    text: str
    ids: tuple[str, ...]
    """Two, the old and the new, if the change gave the component another id."""
    look: bool = False
    """Whether the old one would do as well in a game."""

    @property
    def is_unexplained(self) -> bool:
        """Whether it is drawn differently, though nothing in its own row has changed."""
        return self.text.endswith(f": {REDRAWN}")


class DescribedVersion:
    """One side of a comparison, with the keys by which its items are paired with the other's."""

    def __init__(self, snapshot: KitSnapshot, use_attributes: bool) -> None:
        self.snapshot = snapshot
        self._attributes = (
            snapshot.drawings.attributes if use_attributes and snapshot.drawings else {}
        )

    def about(self, item: SnapshotItem) -> ComponentAttributes:
        """Give what the tables say of an item, or only its name if they are not at hand."""
        return self._attributes.get(item.id, ComponentAttributes(item.name, {}))

    def look(self, item: SnapshotItem) -> Hashable:
        """Give a key that is equal for items of the same subject and the same drawing."""
        return item.kind, self.about(item).subject, item.fingerprint

    def look_and_count(self, item: SnapshotItem) -> Hashable:
        """Give a key that also tells apart two rows of the same card."""
        return self.look(item), item.count

    def subject(self, item: SnapshotItem) -> Hashable:
        """Give a key that is equal for items of the same subject, however they are drawn."""
        return item.kind, self.about(item).subject

    def place(self, item: SnapshotItem) -> Hashable:
        """Give a key that is equal for items that lie in the same place on the board."""
        box = self.snapshot.places.get(item.id)
        return (item.kind, *(round(length, 1) for length in box)) if box else item.id


def describe(old: KitSnapshot, new: KitSnapshot) -> list[Description]:
    """Describe each component that was added, removed or changed, those that change play first."""
    use_attributes = bool(old.drawings and new.drawings)
    before, after = DescribedVersion(old, use_attributes), DescribedVersion(new, use_attributes)
    gone = {name: item for name, item in old.items.items() if name not in new.items}
    come = {name: item for name, item in new.items.items() if name not in old.items}
    pairs = [(old.items[name], item) for name, item in new.items.items() if name in old.items]
    for match_key in (
        DescribedVersion.look_and_count,
        DescribedVersion.look,
        DescribedVersion.subject,
        DescribedVersion.place,
    ):
        pairs += _paired(gone, come, match_key, before, after)
    said = []
    for was, now in pairs:
        if text := _describe_altered(was, now, before.about(was), after.about(now)):
            is_look = was.count == now.count and meaning(was.id, old) == meaning(now.id, new)
            said.append(
                Description(now.kind, text, tuple(dict.fromkeys((was.id, now.id))), is_look)
            )
    for side, items, word in ((after, come, "new"), (before, gone, "removed")):
        said += [
            Description(
                item.kind, _describe_added_or_removed(item, side.about(item), word), (item.id,)
            )
            for item in items.values()
        ]
    return sorted(said, key=lambda change: (change.look, change.kind, change.ids))


def _paired(
    gone: dict[str, SnapshotItem],
    come: dict[str, SnapshotItem],
    match_key: Callable[[DescribedVersion, SnapshotItem], Hashable],
    before: DescribedVersion,
    after: DescribedVersion,
) -> Iterator[tuple[SnapshotItem, SnapshotItem]]:
    """Yield the items that are one component under two ids, and take them out of both dicts."""
    waiting = defaultdict(list)
    for item in gone.values():
        waiting[match_key(before, item)].append(item.id)
    for item in list(come.values()):
        if alike := waiting[match_key(after, item)]:
            yield gone.pop(alike.pop(0)), come.pop(item.id)


def _describe_altered(
    was: SnapshotItem, now: SnapshotItem, before: ComponentAttributes, after: ComponentAttributes
) -> str:
    redrawn = was.fingerprint != now.fingerprint
    said = [
        pattern.replace("{}", f"{shown(old)} → {shown(new)}")
        for pattern in {**before.traits, **after.traits}
        if (old := before.traits.get(pattern)) != (new := after.traits.get(pattern))
    ]
    if redrawn and before.subject != after.subject:
        said.insert(0, f"now {after.subject}")
    if redrawn and not said:
        said.append(REDRAWN)
    if more := now.count - was.count:
        number = NUMBERS[abs(more)] if abs(more) < len(NUMBERS) else abs(more)
        said.append(f"{number} {'more' if more > 0 else 'fewer'} ({was.count} → {now.count})")
    return f"{before.subject}: {', '.join(said)}" if said else ""


def _describe_added_or_removed(item: SnapshotItem, about: ComponentAttributes, word: str) -> str:
    copies = [f"{item.count} copies"] if item.count > 1 else []
    return f"{about.subject}: {', '.join([word, *about.in_words(), *copies])}"

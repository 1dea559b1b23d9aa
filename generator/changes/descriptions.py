"""Describes the changes to components as a designer would tell them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from playpress.changes.essential import playing_alike, restyled
from playpress.changes.version import KitSnapshot, SnapshotItem
from playpress.kit.attributes import ComponentAttributes, shown
from playpress.layouts.drawing.traverse import texts

AROUND, MOST_WORDS, MOST_PASSAGES = 2, 12, 3  # of the words that are quoted
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
Likeness = Callable[[SnapshotItem, KitSnapshot], Hashable]
"""Gives a key that is equal for two items which may be one component."""


@dataclass(frozen=True)
class Description:
    """One change in words."""

    kind: str
    text: str
    ids: tuple[str, ...]
    """Two, the old and the new, if the change gave the component another id."""
    look: bool = False
    """Whether the old one would do as well in a game."""
    cause: str = "row"
    """`row` if its own row tells the change, or else whether its `words` or its `art` differ."""


def describe(old: KitSnapshot, new: KitSnapshot) -> list[Description]:
    """Describe each component that was added, removed or changed, those that change play first."""

    def about(item: SnapshotItem, side: KitSnapshot) -> ComponentAttributes:
        """Give what the tables say of an item, or only its name unless both sides have tables."""
        known = side.drawings.attributes if side.drawings and old.drawings and new.drawings else {}
        return known.get(item.id, ComponentAttributes(item.name, {}))

    gone = {name: item for name, item in old.items.items() if name not in new.items}
    come = {name: item for name, item in new.items.items() if name not in old.items}
    pairs = [(old.items[name], item) for name, item in new.items.items() if name in old.items]
    likenesses: list[Likeness] = [  # the closest first. The count tells two rows of one card apart
        lambda item, side: (about(item, side).subject, item.fingerprint, item.count),
        lambda item, side: (about(item, side).subject, item.fingerprint),
        lambda item, side: about(item, side).subject,
        _place,
    ]
    for likeness in likenesses:
        pairs += _paired(gone, come, likeness, old, new)
    is_redrawn = any(was.fingerprint != now.fingerprint for was, now in pairs)
    alike = playing_alike(restyled(old, new), new) if is_redrawn else set()
    altered = (
        _describe_altered(was, now, about(was, old), about(now, new), now.id in alike)
        for was, now in pairs
    )
    said = list(filter(None, altered))
    for side, items, word in ((new, come, "new"), (old, gone, "removed")):
        for item in items.values():
            text = _describe_added_or_removed(item, about(item, side), word)
            said.append(Description(item.kind, text, (item.id,)))
    return sorted(said, key=lambda change: (change.look, change.kind, change.ids))


def _place(item: SnapshotItem, side: KitSnapshot) -> Hashable:
    box = side.places.get(item.id)
    return tuple(round(length, 1) for length in box) if box else item.id


def _paired(
    gone: dict[str, SnapshotItem],
    come: dict[str, SnapshotItem],
    likeness: Likeness,
    old: KitSnapshot,
    new: KitSnapshot,
) -> Iterator[tuple[SnapshotItem, SnapshotItem]]:
    """Yield the items that are one component under two ids, and take them out of both dicts."""
    waiting = defaultdict(list)
    for item in gone.values():
        waiting[item.kind, likeness(item, old)].append(item.id)
    for item in list(come.values()):
        if alike := waiting[item.kind, likeness(item, new)]:
            yield gone.pop(alike.pop(0)), come.pop(item.id)


def _describe_altered(
    was: SnapshotItem,
    now: SnapshotItem,
    before: ComponentAttributes,
    after: ComponentAttributes,
    plays_alike: bool,
) -> Description | None:
    redrawn, cause = was.fingerprint != now.fingerprint, "row"
    said = [
        pattern.replace("{}", f"{shown(old)} → {shown(new)}")
        for pattern in {**before.traits, **after.traits}
        if (old := before.traits.get(pattern)) != (new := after.traits.get(pattern))
    ]
    if redrawn and before.subject != after.subject:
        said.insert(0, f"now {after.subject}")
    if redrawn and not said:
        said = [] if plays_alike else _reworded(was, now)
        cause = "words" if said else "art"
        is_seen = was.component and now.component and not plays_alike
        said = said or ["shows other pictures or colours" if is_seen else "looks different"]
    if more := now.count - was.count:
        number = NUMBERS[abs(more)] if abs(more) < len(NUMBERS) else abs(more)
        said.append(f"{number} {'more' if more > 0 else 'fewer'} ({was.count} → {now.count})")
    text, ids = f"{before.subject}: {', '.join(said)}", tuple(dict.fromkeys((was.id, now.id)))
    is_look = plays_alike and not more
    return Description(now.kind, text, ids, is_look, "row" if more else cause) if said else None


def _reworded(was: SnapshotItem, now: SnapshotItem) -> list[str]:
    """Quote the first passages of a component's front that read differently, old and new."""
    if not (was.component and now.component):
        return []
    old, new = (" ".join(texts(c.drawing.shapes)).split() for c in (was.component, now.component))
    passages = list(SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(AROUND))
    return [
        f"{_quoted(old[steps[0][1] : steps[-1][2]])} → {_quoted(new[steps[0][3] : steps[-1][4]])}"
        for steps in passages[:MOST_PASSAGES]
    ]


def _quoted(words: list[str]) -> str:
    return f"“{' '.join(words[:MOST_WORDS])}{'…' if words[MOST_WORDS:] else ''}”"


def _describe_added_or_removed(item: SnapshotItem, about: ComponentAttributes, word: str) -> str:
    copies = [f"{item.count} copies"] if item.count > 1 else []
    return f"{about.subject}: {', '.join([word, *about.in_words(), *copies])}"

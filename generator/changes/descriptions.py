"""The changes to components, told as a designer would tell them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from playpress.changes.particulars import Particulars, particulars, shown
from playpress.changes.stock import Item, Stock

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class Description:
    """One change in words."""

    kind: str
    text: str
    ids: tuple[str, ...]
    """Two, the old and the new, if the change gave the component another id."""


class Side:
    """One of the two versions."""

    def __init__(self, stock: Stock, told: bool) -> None:
        self.stock = stock
        self._told = particulars(stock.edition.game) if told and stock.edition else {}

    def about(self, item: Item) -> Particulars:
        return self._told.get(item.id, Particulars(item.name, {}))

    def look(self, item: Item) -> Hashable:
        return item.kind, self.about(item).subject, item.fingerprint

    def subject(self, item: Item) -> Hashable:
        return item.kind, self.about(item).subject

    def place(self, item: Item) -> Hashable:
        box = self.stock.places.get(item.id)
        return (item.kind, *(round(length, 1) for length in box)) if box else item.id


def describe(old: Stock, new: Stock) -> list[Description]:
    told = bool(old.edition and new.edition)
    before, after = Side(old, told), Side(new, told)
    gone = {name: item for name, item in old.items.items() if name not in new.items}
    come = {name: item for name, item in new.items.items() if name not in old.items}
    pairs = [(old.items[name], item) for name, item in new.items.items() if name in old.items]
    for likeness in (Side.look, Side.subject, Side.place):
        pairs += _paired(gone, come, likeness, before, after)
    said = [
        Description(now.kind, text, tuple(dict.fromkeys((was.id, now.id))))
        for was, now in pairs
        if (text := _altered(was, now, before.about(was), after.about(now)))
    ]
    for side, items, word in ((after, come, "new"), (before, gone, "removed")):
        said += [
            Description(item.kind, _whole(item, side.about(item), word), (item.id,))
            for item in items.values()
        ]
    return sorted(said, key=lambda change: (change.kind, change.ids))


def _paired(
    gone: dict[str, Item],
    come: dict[str, Item],
    likeness: Callable[[Side, Item], Hashable],
    before: Side,
    after: Side,
) -> Iterator[tuple[Item, Item]]:
    """Takes out of both those that are one component under two ids."""
    waiting = defaultdict(list)
    for item in gone.values():
        waiting[likeness(before, item)].append(item.id)
    for item in list(come.values()):
        if alike := waiting[likeness(after, item)]:
            yield gone.pop(alike.pop(0)), come.pop(item.id)


def _altered(was: Item, now: Item, before: Particulars, after: Particulars) -> str:
    redrawn = was.fingerprint != now.fingerprint
    said = [
        pattern.replace("{}", f"{shown(old)} → {shown(new)}")
        for pattern in {**before.traits, **after.traits}
        if (old := before.traits.get(pattern)) != (new := after.traits.get(pattern))
    ]
    if redrawn and before.subject != after.subject:
        said.insert(0, f"now {after.subject}")
    if redrawn and not said:
        said.append("looks different")
    if more := now.count - was.count:
        number = NUMBERS[abs(more)] if abs(more) < len(NUMBERS) else abs(more)
        said.append(f"{number} {'more' if more > 0 else 'fewer'} ({was.count} → {now.count})")
    return f"{before.subject}: {', '.join(said)}" if said else ""


def _whole(item: Item, about: Particulars, word: str) -> str:
    copies = [f"{item.count} copies"] * (item.count > 1)
    return f"{about.subject}: {', '.join([word, *about.in_words(), *copies])}"

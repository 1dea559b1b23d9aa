"""Tells a change of play from a change of look, which an essential reprint may leave out.

When in doubt, it is one of play.
"""

import re
from collections.abc import Hashable, Iterator, Sequence

from playpress.changes.board import Patch, Repair, fingerprint_of
from playpress.changes.version import BOARD, DrawnSnapshot, KitSnapshot, SnapshotItem
from playpress.kit.attributes import shown
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on, texts

WORD_BREAK = re.compile(r"(?<=[^\W\d])-$")
SAME_SIZE = 0.3  # millimetres by which a sticker may differ from what it covers


def meaning(name: str, snapshot: KitSnapshot) -> Hashable:
    """Give a key that is equal for two versions of a component if either would do in a game.

    It holds what the tables say of the component, and what can be read on it. A manifest knows
    neither, and the rules of an owner's board may be in its picture, so then any difference counts.
    """
    item = snapshot.items[name]
    if not snapshot.drawings or not item.component or name.startswith(f"{BOARD}/"):
        return item.fingerprint
    about = snapshot.drawings.attributes.get(name)
    if about is None:
        inlays = places_on(item.component) if item.kind != BOARD else ()
        return wording(item.component), *(meaning(each, snapshot) for each in inlays)
    traits = ((key, shown(v)) for key, v in about.traits.items() if key not in about.looks)
    return about.subject, frozenset(traits), None if about.is_all else wording(item.component)


def wording(component: Component) -> str:
    """Give what can be read on a component's front, whatever its case and its line breaks."""
    runs = (WORD_BREAK.sub("", run) for run in texts(component.drawing.shapes))
    return "".join("".join(runs).casefold().split())


def good_enough(old: KitSnapshot, new: DrawnSnapshot) -> set[str]:
    """List the ids of the components whose old version would do as well in a game."""
    return {
        name
        for name, now in new.items.items()
        if (was := old.items.get(name))
        and was.fingerprint != now.fingerprint
        and meaning(name, old) == meaning(name, new)
    }


def without_marked_decks(kept: set[str], old: KitSnapshot, new: DrawnSnapshot) -> set[str]:
    """Keep no old card of a deck in which a new one would show by its back or its size."""
    for deck in new.drawings.parts.sets:
        pairs = [(old.items.get(card.id), new.items[card.id]) for card in deck.cards]
        gets_cards = any(
            not was
            or now.count > was.count
            or (was.fingerprint != now.fingerprint and now.id not in kept)
            for was, now in pairs
        )
        if gets_cards:
            kept = kept - {
                now.id for was, now in pairs if was and _from_behind(was) != _from_behind(now)
            }
    return kept


def _from_behind(card: SnapshotItem) -> tuple[object, ...]:
    back = card.component and card.component.back
    return round(card.width, 1), round(card.height, 1), back and fingerprint(back)


def essential_repair(whole: Repair, kept: set[str], old: KitSnapshot, new: DrawnSnapshot) -> Repair:
    """Cut a board's repair down to what changes play.

    The old board stays if stickers can do the rest, wherever its places are.
    """
    lying = {BOARD, *old.places, *new.places} & {*old.items, *new.items}
    changed = {
        name for name in lying - kept if fingerprint_of(old, name) != fingerprint_of(new, name)
    }
    if not changed:
        return Repair()
    patches = list(_in_lanes(changed, old, new))
    if {name for patch in patches for name in (patch.old.id, patch.new.id)} == changed:
        return Repair((), tuple(patches))
    return whole._replace(patches=tuple(p for p in whole.patches if p.new.id not in kept))


def _in_lanes(changed: set[str], old: KitSnapshot, new: DrawnSnapshot) -> Iterator[Patch]:
    """Pair off the changed things that have a place wherever it is, such as a route's Spots."""
    if not old.drawings:
        return
    before, after = old.drawings.attributes, new.drawings.attributes
    for group in new.drawings.kind.interchangeable(new.drawings.game):
        subject = after[group[0]].subject
        gone = (name for name in old.places if name in changed and name in before)
        covered = [old.items[name] for name in gone if before[name].subject == subject]
        wanted = [new.items[name] for name in group if name in changed]
        if len(covered) == len(wanted):
            covered.sort(key=lambda item: item.id)
            for was, now in zip(covered, wanted, strict=True):
                box = new.places[now.id]
                if abs(box.width - old.places[was.id].width) < SAME_SIZE:
                    yield Patch(was, now, box)


def reworded_leaves(leaves: Sequence[int], old: KitSnapshot, new: DrawnSnapshot) -> tuple[int, ...]:
    """Keep those of the rulebook's changed pages that read differently."""
    if not old.drawings:
        return tuple(leaves)
    before, after = old.drawings.leaves, new.drawings.leaves
    return tuple(
        n for n in leaves if n > len(before) or wording(before[n - 1]) != wording(after[n - 1])
    )

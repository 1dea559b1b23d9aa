"""Tells a change of play from a change of look. When in doubt, it is one of play."""

import re
from collections.abc import Hashable

from playpress.changes.snapshot import BOARD, KitSnapshot
from playpress.kit.attributes import shown
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on, texts

WORD_BREAK = re.compile(r"(?<=[^\W\d])-$")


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

"""Plans how to mend a printed board: with stickers, or new sheets where those cannot do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.changes.version import BOARD, OUTDATED, DrawnSnapshot, KitSnapshot, SnapshotItem
from playpress.layouts.drawing.geometry import INCH, Box
from playpress.layouts.drawing.traverse import bare

DPI = 100  # at which the finest line on a board still tints a pixel
SAME_PLACE = 0.02  # millimetres


class Patch(NamedTuple):
    """A sticker of `new`, to cover `old`, which lies in `box` on the board."""

    old: SnapshotItem
    new: SnapshotItem
    box: Box


class Repair(NamedTuple):
    """The sheets and the stickers that turn an old board into the new one."""

    sheets: tuple[int, ...] = ()
    """To print again, counted from 0."""
    patches: tuple[Patch, ...] = ()
    crosses_lanes: bool = False
    """Whether things that may change places are left in either order on both sides of a join."""


def repair(
    old: KitSnapshot, new: DrawnSnapshot, windows: Sequence[Box], *, all_or_none: bool = False
) -> Repair:
    """Choose the sheets to print again and the stickers that bring the old board up to date.

    `windows` are the parts of the new board that its sheets show. With `all_or_none`, a new sheet
    would not join the old ones.
    """
    if BOARD not in new.items:
        return Repair()
    lying = (BOARD, *new.places)
    if all(fingerprint_of(old, name) == fingerprint_of(new, name) for name in lying):
        return Repair()
    under = _underneath(old, new)
    moved = [box for name, box in new.places.items() if name not in under]
    moved += [box for name, box in old.places.items() if name not in under.values()]
    renewed = [
        window
        for window, differs in zip(windows, _backgrounds_differ(old, new, windows), strict=True)
        if differs or any(window.overlap(box) for box in moved)
    ]
    renewed = list(windows) if renewed and all_or_none else renewed
    kept = [window for window in windows if window not in renewed]
    groups = [group for group in _groups(new, renewed) if all(name in under for name in group)]
    patches = (
        patch
        for group in groups
        for patch in _patches([old.items[under[name]] for name in group], group, old, new)
        if any(window.overlap(patch.box) for window in kept)
    )
    crosses_lanes = any(
        sum(any(window.overlap(new.places[name]) for name in group) for window in kept) > 1
        and any(fingerprint_of(old, under[name]) != fingerprint_of(new, name) for name in group)
        for group in groups
        if len(group) > 1
    )
    return Repair(tuple(map(windows.index, renewed)), tuple(patches), crosses_lanes)


def fingerprint_of(snapshot: KitSnapshot, name: str) -> str | None:
    """Give the fingerprint of a component, or None if the kit has none of that id."""
    return snapshot.items[name].fingerprint if name in snapshot.items else None


def _underneath(old: KitSnapshot, new: KitSnapshot) -> dict[str, str]:
    """Map the id of each thing on the new board to that of what lies in its place on the old."""
    return {
        name: earlier
        for name, box in new.places.items()
        for earlier, was in old.places.items()
        if all(abs(one - other) < SAME_PLACE for one, other in zip(box, was, strict=True))
    }


def _groups(new: DrawnSnapshot, renewed: Sequence[Box]) -> Iterator[Sequence[str]]:
    """Group the things on the board that may take each other's places.

    A group with a member on a reprinted sheet is split up, since that sheet fixes its place.
    """
    free = [
        group
        for group in new.drawings.kind.interchangeable(new.drawings.game)
        if all(name in new.places for name in group)
        and not any(window.overlap(new.places[name]) for name in group for window in renewed)
    ]
    grouped = {name for group in free for name in group}
    yield from ([name] for name in new.places if name not in grouped)
    yield from free


def _patches(
    lying: list[SnapshotItem], wanted: Sequence[str], old: KitSnapshot, new: KitSnapshot
) -> Iterator[Patch]:
    missing = []
    for item in (new.items[name] for name in wanted):
        if same := next((was for was in lying if was.fingerprint == item.fingerprint), None):
            lying.remove(same)
        else:
            missing.append(item)
    for was, now in zip(lying, missing, strict=True):
        yield Patch(was, now, old.places[was.id])


def _backgrounds_differ(old: KitSnapshot, new: DrawnSnapshot, windows: Sequence[Box]) -> list[bool]:
    """Tell for each window whether the board's background has changed within it.

    Pixels are compared, since one path may draw the roads or the coast of every sheet.
    """
    if fingerprint_of(old, BOARD) == fingerprint_of(new, BOARD):
        return [False] * len(windows)
    is_as_drawn = fingerprint_of(old, BOARD) != OUTDATED
    before = old.drawings.in_colour.parts.board if old.drawings and is_as_drawn else None
    after = new.drawings.in_colour.parts.board
    if not before or not after or before.drawing.box != after.drawing.box:
        return [True] * len(windows)
    from PIL import ImageChops

    from playpress.layouts.render.png import render_images

    backgrounds = [
        replace(board.drawing, shapes=bare(board.drawing.shapes)) for board in (before, after)
    ]
    difference = ImageChops.difference(*render_images(backgrounds, DPI))
    scale = DPI / INCH
    return [
        difference.crop((w.x * scale, w.y * scale, w.right * scale, w.bottom * scale)).getbbox()
        is not None
        for w in windows
    ]

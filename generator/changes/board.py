"""How to mend a printed board: with stickers, and with new sheets where stickers cannot do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.changes.particulars import lanes
from playpress.changes.stock import BOARD, DrawnStock, Item, Stock
from playpress.layouts.drawing.geometry import INCH, Box
from playpress.layouts.sheets.reprint_stickers import bare

DPI = 100  # at which the finest line on a board still tints a pixel
SAME_PLACE = 0.02  # millimetres


class Patch(NamedTuple):
    """A sticker of `new`, to cover `old`, which lies in `box` on the board."""

    old: Item
    new: Item
    box: Box


class Repair(NamedTuple):
    sheets: tuple[int, ...] = ()
    """To print again, counted from 0."""
    patches: tuple[Patch, ...] = ()


def repair(old: Stock, new: DrawnStock, windows: Sequence[Box]) -> Repair:
    """`windows` are the parts of the new board that its sheets show."""
    if BOARD not in new.items:
        return Repair()
    if _lying(old, new) == _lying(new, new) and _look(old, BOARD) == _look(new, BOARD):
        return Repair()
    under = _underneath(old, new)
    moved = [box for name, box in new.places.items() if name not in under]
    moved += [box for name, box in old.places.items() if name not in under.values()]
    renewed = [
        window
        for window, differs in zip(windows, _grounds_differ(old, new, windows), strict=True)
        if differs or any(window.overlap(box) for box in moved)
    ]
    kept = [window for window in windows if window not in renewed]
    patches = (
        patch
        for group in _groups(new, renewed)
        if all(name in under for name in group)
        for patch in _patches([old.items[under[name]] for name in group], group, old, new)
        if any(window.overlap(patch.box) for window in kept)
    )
    return Repair(tuple(windows.index(window) for window in renewed), tuple(patches))


def _look(stock: Stock, name: str) -> str | None:
    return stock.items[name].fingerprint if name in stock.items else None


def _lying(stock: Stock, new: Stock) -> list[str | None]:
    return [_look(stock, name) for name in new.places]


def _underneath(old: Stock, new: Stock) -> dict[str, str]:
    """For each thing on the new board, the id of what lies in its place on the old."""
    return {
        name: earlier
        for name, box in new.places.items()
        for earlier, was in old.places.items()
        if all(abs(one - other) < SAME_PLACE for one, other in zip(box, was, strict=True))
    }


def _groups(new: DrawnStock, renewed: Sequence[Box]) -> Iterator[list[str]]:
    """Things that may take each other's places. A new sheet pins down what it shows."""
    free = [
        group
        for group in lanes(new.edition.game)
        if all(name in new.places for name in group)
        and not any(window.overlap(new.places[name]) for name in group for window in renewed)
    ]
    grouped = {name for group in free for name in group}
    yield from ([name] for name in new.places if name not in grouped)
    yield from free


def _patches(lying: list[Item], wanted: list[str], old: Stock, new: Stock) -> Iterator[Patch]:
    missing = []
    for item in (new.items[name] for name in wanted):
        if same := next((was for was in lying if was.fingerprint == item.fingerprint), None):
            lying.remove(same)
        else:
            missing.append(item)
    for was, now in zip(lying, missing, strict=True):
        yield Patch(was, now, old.places[was.id])


def _grounds_differ(old: Stock, new: DrawnStock, windows: Sequence[Box]) -> list[bool]:
    """By pixels, since one path may draw the roads or the coast of every sheet."""
    if _look(old, BOARD) == _look(new, BOARD):
        return [False] * len(windows)
    before = old.edition.in_colour.parts.board if old.edition else None
    after = new.edition.in_colour.parts.board
    if not before or not after or before.drawing.box != after.drawing.box:
        return [True] * len(windows)
    from PIL import ImageChops

    from playpress.layouts.render.png import render_images

    grounds = [
        replace(board.drawing, shapes=bare(board.drawing.shapes)) for board in (before, after)
    ]
    difference = ImageChops.difference(*render_images(grounds, DPI))
    scale = DPI / INCH
    return [
        difference.crop((w.x * scale, w.y * scale, w.right * scale, w.bottom * scale)).getbbox()
        is not None
        for w in windows
    ]

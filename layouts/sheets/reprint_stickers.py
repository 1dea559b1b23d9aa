"""Stickers to paste over what has changed on a board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import detail, miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Component, Drawing, Shape, clipped, stroke
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import bare
from playpress.layouts.sheets.pages import Page, PrintContext
from playpress.layouts.sheets.printing import between_strips
from playpress.layouts.sheets.reprint import OldComponent, caption

PART = "stickers"
RIM = 0.5  # of board round a sticker, so that a rough cut still hides what is under it
CELL_WIDTH, LEAST_HEIGHT, PADDING = 90.0, 18.0, 4.0
OLD_PICTURE = 13.0


class Sticker(NamedTuple):
    """A new component for the board, and the old one that it is pasted over."""

    component: Component
    covers: OldComponent
    box: Box
    """Where on the board it goes."""


def sticker_sheets(
    stickers: Sequence[Sticker], board: Component, context: PrintContext
) -> list[Page]:
    """Lay out the stickers on sheets, tallest first."""
    room = between_strips(context.printing.upright).inset(1)
    ground = replace(board.drawing, shapes=bare(board.drawing.shapes))
    widest = max((sticker.box.width for sticker in stickers), default=0)
    across = max(1, int(room.width // max(CELL_WIDTH, 2 * widest)))
    tallest_first = sorted(stickers, key=lambda sticker: -round(sticker.box.height))
    sheets: list[list[Shape]] = []
    y = room.bottom
    for first in range(0, len(stickers), across):
        row = tallest_first[first : first + across]
        height = max(row[0].box.height, LEAST_HEIGHT) + 2 * PADDING
        if y + height > room.bottom:
            sheets.append([])
            y = room.y
        cells = Box(room.x, y, room.width, height).columns(across)
        for sticker, cell in zip(row, cells, strict=False):
            sheets[-1] += _cell(sticker, ground, cell, context.theme)
        y += height
    return context.pages(PART, sheets)


def _cell(sticker: Sticker, ground: Drawing, cell: Box, theme: Theme) -> Iterator[Shape]:
    """Draw a sticker, and beside it what it covers."""
    place, note = cell.inset(PADDING).split_left(sticker.box.width, PADDING)
    box = Box.around(place.centre, sticker.box.width, sticker.box.height)
    cut = sticker.component.kind.sticker_cut(box, RIM)
    yield stroke(rectangle(cell.inset(1), 3), lighter(theme.dark, 0.8), 0.2)
    yield clipped(cut, detail(ground, sticker.box.inset(-1), box.inset(-1), 0))
    yield sticker.component.at(box)
    yield stroke(cut, theme.dark, 0.2)
    note = Box.around(note.centre, note.width, LEAST_HEIGHT - 2)
    if (old := sticker.covers.drawing) and note.width > 3 * OLD_PICTURE:
        note, picture = note.split_left(note.width - OLD_PICTURE - 1, 1)
        yield miniature(old, picture)
    heading, name = note.split_top(4.5, 0.8)
    yield fit(theme.words("reprint.cover"), heading, theme.display(11), "left")
    yield caption(sticker.covers.name, name, theme.text(9.5), "left")

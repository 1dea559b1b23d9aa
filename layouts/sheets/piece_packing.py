"""Packs pieces in rows down the sheets, so that straight cuts serve as many as their shape allows.

Squares and standees share their cuts. Hexagons touch at their corners, in rows that are offset by
half a piece, so that every cut runs straight across the sheet. Round pieces stand on a grid.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.remedies import Advice, Option
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, Drawing, Shape
from playpress.layouts.sheets.slots import Slot, how_many

BETWEEN_BANDS, BETWEEN_BLOCKS, LEAST_PIECE = 4.0, 3.0, 10.0
BETWEEN_ROUNDS = 2.0  # which lets scissors in


class PieceBlock(NamedTuple):
    """Pieces of one size and shape, in rows on one sheet."""

    pieces: list[Component]
    slots: list[Slot]
    """A standee's holds its whole strip."""
    gap: float


def foot_depth(standee: Drawing) -> float:
    """Give the depth of each of the two flaps that a standee stands on."""
    return min(max(standee.height * 0.4, 8), 25)


def packed(pieces: Sequence[Component], room: Box, gap: float) -> list[list[PieceBlock]]:
    """Give every copy of the pieces a slot within the room, and list the blocks of each sheet."""
    sheets: list[list[PieceBlock]] = []
    spaces: list[tuple[int, Box]] = []  # what is still free, each with the number of its sheet
    for _, alike in groupby(sorted(pieces, key=_band_key), key=_band_key):
        copies = deque(piece for piece in alike for _ in range(piece.count))
        art = copies[0].drawing
        own_gap = max(gap, BETWEEN_ROUNDS) if art.cut_as == "round" else gap
        if not _best_slots(art, room, own_gap):
            raise GameError(_too_large(copies[0], room))
        untried, spaces = deque(spaces), []
        while copies:
            if not untried:
                untried.append((len(sheets), room))
                sheets.append([])
            sheet, space = untried.popleft()
            slots = _best_slots(art, space, own_gap)[: len(copies)]
            if slots:
                sheets[sheet].append(PieceBlock([copies.popleft() for _ in slots], slots, own_gap))
            spaces += ((sheet, rest) for rest in _left_over(space, slots, max(gap, BETWEEN_BANDS)))
        spaces += untried
    return sheets


def _left_over(space: Box, slots: Sequence[Slot], gap: float) -> list[Box]:
    """Give the room beside the last row of slots and the room below it."""
    if not slots:
        return [space]
    last = slots[-1].box
    top = last.y + gap if slots[0].box.y < last.y else last.y
    beside = Box(last.right + gap, top, space.right - last.right - gap, last.bottom - top)
    below = space.split_top(last.bottom - space.y, gap)[1]
    return [box for box in (beside, below) if min(box.width, box.height) >= LEAST_PIECE]


def _band_key(piece: Component) -> tuple[float, float, str]:
    art = piece.drawing
    return -_height(art), -art.width, art.cut_as or ""


def _height(art: Drawing) -> float:
    return 2 * (art.height + foot_depth(art)) if art.cut_as == "standee" else art.height


def _best_slots(art: Drawing, room: Box, gap: float) -> list[Slot]:
    """List the slots that fit the room. A rectangle lies on its side if more fit that way."""
    turns = (0, 90) if art.cut_as in ("square", "rectangle") else (0,)
    return max((list(_slots(art, turn, room, gap)) for turn in turns), key=len)


def _slots(art: Drawing, turn: int, room: Box, gap: float) -> Iterator[Slot]:
    width, height = (art.height, art.width) if turn else (art.width, _height(art))
    beside = gap * width / height if art.cut_as == "hex" else gap
    pitch, across = width + beside, how_many(room.width, width, beside)
    shift = pitch / 2 if art.cut_as == "hex" and across > 1 else 0
    shifted = how_many(room.width - shift, width, beside)
    for row in range(how_many(room.height, height, gap)):
        start, count = (room.x + shift, shifted) if row % 2 else (room.x, across)
        y = room.y + row * (height + gap)
        yield from (Slot(Box(start + n * pitch, y, width, height), turn) for n in range(count))


def _too_large(piece: Component, room: Box) -> Finding:
    art = piece.drawing
    size = f"{art.width:.4g} × {_height(art):.4g} mm"
    what = (
        f"This standee's strip of {size}, with both sides and its feet,"
        if art.cut_as == "standee"
        else f"A piece of {size}"
    )
    message = f"{what} does not fit the {room.width:.0f} × {room.height:.0f} mm that a sheet has."
    others = Advice(" or other ", Option("backs")) if room.height < room.width else ""
    fix = Advice("Make it smaller, or choose larger ", Option("paper"), others, ".")
    return error("piece-too-large", piece.source, message, fix=fix)


def packed_in_rows(blocks: Sequence[Drawing], room: Box) -> list[list[Shape]]:
    """Pack blocks of many sizes in rows, and give the shapes of each sheet.

    The tallest go first, each in the first row that has room. Each row is then centred.
    """
    shelves: list[list[Drawing]] = []
    for block in sorted(blocks, key=lambda block: -block.height):
        for shelf in shelves:
            if sum(other.width for other in shelf) + block.width <= room.width:
                shelf.append(block)
                break
        else:
            shelves.append([block])
    sheets: list[list[Shape]] = []
    y = math.inf
    for shelf in shelves:
        if y + shelf[0].height > room.bottom:
            sheets.append([])
            y = room.y
        spare = room.width - sum(block.width for block in shelf)
        # Where there is no room for gaps, they share their cuts.
        gap = BETWEEN_BLOCKS if spare >= BETWEEN_BLOCKS * (len(shelf) - 1) else 0
        x = room.x + (spare - gap * (len(shelf) - 1)) / 2
        for block in shelf:
            sheets[-1].append(block.at((x, y)))
            x += block.width + gap
        y += shelf[0].height + BETWEEN_BLOCKS
    return sheets

"""Packs what a kind of game has to cut out one by one, such as markers, dice and boxes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.shapes import Component, Drawing, Group, Placed, Shape, drawing
from playpress.layouts.sheets.pages import Page, PrintContext, hairlines
from playpress.layouts.sheets.printing import between_strips
from playpress.layouts.sheets.slots import MARK

BLOCK_WIDTH, BLOCK_HEIGHT = 60.0, 90.0  # the most that a block of small pieces takes
BELOW_CARDS = 6.0  # clear of their marks for cutting
BETWEEN_BLOCKS = 3.0


def token_sheets(pieces: Sequence[Component], part: str, context: PrintContext) -> list[Page]:
    """Lay out every copy of the pieces in rows, on as few sheets as that takes."""
    room = between_strips(context.printing.upright).inset(0.2)
    blocks = [block for piece in pieces for block in _blocks(piece, room)]
    return context.pages(part, _packed(blocks, room))


def pieces_within(pieces: Sequence[Component], room: Box) -> list[Shape]:
    """Lay out every copy of the pieces in the room, or none if they do not all fit."""
    blocks = [block for piece in pieces for block in _blocks(piece, room)]
    each_fits = all(block.width <= room.width and block.height <= room.height for block in blocks)
    sheets = _packed(blocks, room) if each_fits else []
    return sheets[0] if len(sheets) == 1 else []


def with_pieces_below(page: Page, pieces: Sequence[Component]) -> Page | None:
    """Put the pieces in the room that a sheet's cards leave, or give None if they do not fit."""
    art, room = page.drawing, between_strips(page.drawing.box).inset(0.2)
    used = max(onto.box(copy.drawing.box).bottom for copy, onto in page.copies)
    shapes = pieces_within(pieces, room.split_top(used - room.y, BELOW_CARDS)[1])
    return replace(page, drawing=drawing(art.box, *art.shapes, *shapes)) if shapes else None


def _blocks(piece: Component, room: Box) -> Iterator[Drawing]:
    """Draw the copies of a piece as blocks to pack.

    Small ones stand side by side, so that one cut serves two.
    """
    art = piece.drawing
    across, down = int(BLOCK_WIDTH // art.width), int(BLOCK_HEIGHT // art.height)
    if piece.count > 1 and across > 1 and down > 1:
        for done in range(0, piece.count, across * down):
            yield _block(piece, min(across * down, piece.count - done), across)
    elif art.bleed:
        yield from [_block(piece, 1, 1)] * piece.count
    elif art.width > room.width:
        quarter_turn = Transform.turn(90).then(Transform.move(art.height, 0))
        on_its_side = Drawing(art.height, art.width, (Group((Placed(piece),), quarter_turn),))
        yield from [on_its_side] * piece.count
    else:
        yield from [drawing(art.box, Placed(piece))] * piece.count


def _block(piece: Component, count: int, across: int) -> Drawing:
    art = piece.drawing
    cells = [art.box.moved(n % across * art.width, n // across * art.height) for n in range(count)]
    box = Box(0, 0, min(count, across) * art.width, math.ceil(count / across) * art.height)
    cuts = ((cell.corners[n - 1], cell.corners[n]) for cell in cells for n in range(4))
    return drawing(box, *map(piece.trimmed_at, cells), hairlines(cuts, MARK))


def _packed(blocks: Sequence[Drawing], room: Box) -> list[list[Shape]]:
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

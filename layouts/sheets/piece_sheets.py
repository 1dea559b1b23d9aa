"""Things that are cut out one by one: markers, tokens, dice, reminder cards and boxes."""

import math
from collections.abc import Iterator, Sequence

from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Group,
    Placed,
    Shape,
    drawing,
    moved,
)
from playpress.layouts.sheets.pages import Page, PrintContext, between_strips, hairlines
from playpress.layouts.sheets.slots import MARK

GAP = 3.0
BLOCK_WIDTH, BLOCK_HEIGHT = 60.0, 90.0  # the most that a block of small pieces takes


def piece_sheets(pieces: Sequence[Component], part: str, context: PrintContext) -> list[Page]:
    """Lay out every copy of the pieces in rows, on as few sheets as that takes."""
    paper = context.printing.upright
    room = between_strips(paper).inset(0.2)
    sheets = _pack_in_rows([block for piece in pieces for block in _blocks(piece, room)], room)
    return [
        Page(context.sheet(paper, part, number, len(sheets), *shapes), part)
        for number, shapes in enumerate(sheets, 1)
    ]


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
        yield from [
            Drawing(art.height, art.width, (Group((Placed(piece),), quarter_turn),))
        ] * piece.count
    else:
        yield from [drawing(art.box, Placed(piece))] * piece.count


def _block(piece: Component, count: int, across: int) -> Drawing:
    art = piece.drawing
    cells = [art.box.moved(n % across * art.width, n // across * art.height) for n in range(count)]
    box = Box(0, 0, min(count, across) * art.width, math.ceil(count / across) * art.height)
    copies = (Group((Placed(piece),), Transform.move(c.x, c.y), rectangle(art.box)) for c in cells)
    cuts = ((cell.corners[n - 1], cell.corners[n]) for cell in cells for n in range(4))
    return drawing(box, *copies, hairlines(cuts, MARK))


def _pack_in_rows(blocks: Sequence[Drawing], room: Box) -> list[list[Shape]]:
    """Pack the blocks in rows, and give the shapes of each sheet.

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
        gap = GAP if spare >= GAP * (len(shelf) - 1) else 0  # or else they share their cuts
        x = room.x + (spare - gap * (len(shelf) - 1)) / 2
        for block in shelf:
            sheets[-1].append(moved((x, y), *block.shapes))
            x += block.width + gap
        y += shelf[0].height + GAP
    return sheets

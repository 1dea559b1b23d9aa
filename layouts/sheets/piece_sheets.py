"""Packs the owner's pieces in rows, so that straight cuts serve as many as their shape allows.

Squares and standees share their cuts. Hexagons touch at their corners, in rows that are offset by
half a piece, so that every cut runs straight across the sheet. Round pieces stand on a grid.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.remedies import Advice, Option
from playpress.layouts.components.nets import fold_line, glue_tab
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.cuts import SHAPED, cut_outline, grown_box
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import Outline, joined, polygon, rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Shape,
    Side,
    clipped,
    drawing,
    stroke,
)
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import HAIRLINE, Page, PrintContext
from playpress.layouts.sheets.printing import Printing, between_strips, printable
from playpress.layouts.sheets.slots import MARK, Slot, gap_to_fold, how_many, windows

BETWEEN_BANDS, LEAST_PIECE = 4.0, 10.0
BETWEEN_ROUNDS = 2.0  # which lets scissors in

FRONT_BLEED, BACK_BLEED = 1.0, BETWEEN_BANDS / 2
HEX_CELL = ((0.5, -1 / 6), (1, 1 / 6), (1, 5 / 6), (0.5, 7 / 6), (0, 5 / 6), (0, 1 / 6))
"""What is nearer to a hexagon than to its neighbours, in shares of its box."""


class PieceBlock(NamedTuple):
    """Pieces of one size and shape, in rows on one sheet."""

    pieces: list[Component]
    slots: list[Slot]
    """A standee's holds its whole strip."""
    gap: float


def own_piece_sheets(pieces: Sequence[Component], context: PrintContext) -> list[Page]:
    """Lay out every copy of every piece. Those whose backs are folded behind get half a sheet."""
    printing, paper = context.printing, context.printing.upright
    room = between_strips(paper).inset(max(FRONT_BLEED, printing.bleed))
    half = room.split_top(room.height / 2 - gap_to_fold(printing))[0]
    sheets = []
    for folded, area in ((False, room), (True, half)):
        alike = [piece for piece in pieces if printing.folds(piece) == folded]
        sheets += [(blocks, folded) for blocks in _packed(alike, area, printing.gap)]
    pages = []
    for number, (blocks, folded) in enumerate(sheets, 1):
        shapes = [shape for block in blocks for shape in _fronts(block, context)]
        backs = [shape for block in blocks for shape in _backs(block, context)]
        if folded:
            area = between_strips(paper)
            shapes += [*backs, fold_line(area.at(0, 0.5), area.at(1, 0.5), context.theme)]
        duplex = bool(backs) and not folded
        front = context.sheet(paper, KitPart.PIECES, number, len(sheets), *shapes)
        pages.append(Page(front, KitPart.PIECES, "front" if duplex else "alone"))
        pages += [Page(drawing(paper, *backs), KitPart.PIECES, "back")] if duplex else []
    return pages


def _foot_depth(standee: Drawing) -> float:
    """Give the depth of each of the two flaps that a standee stands on."""
    return min(max(standee.height * 0.4, 8), 25)


def _packed(pieces: Sequence[Component], room: Box, gap: float) -> list[list[PieceBlock]]:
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
    return 2 * (art.height + _foot_depth(art)) if art.cut_as == "standee" else art.height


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


def _has_reverse(piece: Component) -> bool:
    """Tell whether a piece has a back to go behind it. A standee's is part of its strip."""
    return piece.back is not None and piece.drawing.cut_as != "standee"


def _fronts(block: PieceBlock, context: PrintContext) -> Iterator[Shape]:
    shape, reach = block.pieces[0].drawing.cut_as, context.printing.bleed or FRONT_BLEED
    room = between_strips(context.printing.upright)
    if shape == "standee":
        yield from _standees(block, reach, room, context)
    else:
        yield from _laid(block, "front", reach, room)
    cuts = [cut_outline(shape, slot.box) for slot in block.slots]
    yield stroke(joined(cuts), WHITE, 2 * HAIRLINE)  # so that the lines show on any colour
    yield from (stroke(cut, MARK, HAIRLINE) for cut in cuts)


def _backs(block: PieceBlock, context: PrintContext) -> Iterator[Shape]:
    printing, paper = context.printing, context.printing.upright
    reach = max(BACK_BLEED, printing.bleed)
    if printing.folds(block.pieces[0]):
        below = [slot.folded(paper.centre[1]) for slot in block.slots]
        yield from _laid(block._replace(slots=below), "back", reach, between_strips(paper))
    elif printing.backs == "duplex":
        behind = [slot.turned_over(paper, printing) for slot in block.slots]
        yield from _laid(block._replace(slots=behind), "back", reach, printable(paper))


def _laid(block: PieceBlock, side: Side, reach: float, within: Box) -> Iterator[Shape]:
    """Lay one side of each piece in its slot, with its art running on as far as there is room."""
    shape = block.pieces[0].drawing.cut_as
    cells = windows(tuple(block.slots), block.gap, reach, within)
    for piece, slot, cell in zip(block.pieces, block.slots, cells, strict=True):
        if side == "back" and not _has_reverse(piece):
            continue
        if shape not in SHAPED:
            yield slot.holding(piece, side, cell)
            continue
        art = slot.holding(piece, side, cut_outline(shape, slot.box, reach))
        yield clipped(within, clipped(_hex_cell(slot, block.gap) if shape == "hex" else cell, art))


def _hex_cell(slot: Slot, gap: float) -> Outline:
    box = grown_box("hex", slot.box, gap / 2 + 1e-4)
    return polygon(*(box.at(*corner) for corner in HEX_CELL))


def _standees(block: PieceBlock, reach: float, room: Box, context: PrintContext) -> Iterator[Shape]:
    """Draw each standee as a strip to fold: a foot, the two sides head to head, and a foot."""
    art, theme = block.pieces[0].drawing, context.theme
    strips = windows(tuple(block.slots), block.gap, reach, room)
    for piece, (strip, _), window in zip(block.pieces, block.slots, strips, strict=True):
        tab, rest = strip.split_top(_foot_depth(art))
        back, rest = rest.split_top(art.height)
        front, foot = rest.split_top(art.height)
        yield clipped(
            window,
            Slot(back, 180).holding(piece, "back", rectangle(back.inset(-reach, 0))),
            Slot(front).holding(piece, "front", rectangle(front.inset(-reach, 0))),
        )
        yield glue_tab(rectangle(tab), theme)
        yield from (fold_line(part.at(0, 0), part.at(1, 0), theme) for part in (back, front, foot))


def piece_steps(pieces: Sequence[Component], printing: Printing) -> list[str]:
    """List the keys of the sentences that say how the owner's pieces are made up."""
    shapes = {piece.drawing.cut_as for piece in pieces}
    steps = {
        "fold_behind" if printing.compact else "pieces_fold": any(map(printing.folds, pieces)),
        "pieces": True,
        "hexes": "hex" in shapes and not printing.gap,
        "standees": "standee" in shapes,
    }
    return [key for key, is_needed in steps.items() if is_needed]

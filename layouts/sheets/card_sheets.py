"""Cards on sheets, with their backs behind them, below them or left out."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playpress.content.model.findings import GameError, error
from playpress.layouts.components.nets import fold_line
from playpress.layouts.drawing.geometry import Box, Point, Transform
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Component, Group, Placed, Shape, Side, drawing
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import Page, PrintContext, between_strips, hairlines, printable

FRONT_BLEED = 0.6  # all that A4 has room for beside nine cards and their label
GUTTER = 3.0  # between a card and the fold, so that both layers are cut at once
TICK, CROP_MARK = 1.6, 5.0
MARK = "#77758c"


class CardGrid(NamedTuple):
    """The places for the fronts on one sheet."""

    paper: Box
    cells: list[Box]
    folded: bool


def card_sheets(piles: Sequence[Sequence[Component]], context: PrintContext) -> list[Page]:
    """Lay out every copy of every card on sheets.

    Each pile starts a sheet, so no back drifts onto another deck.
    """
    sheets: list[tuple[CardGrid, list[Component]]] = []
    for pile in piles:
        for _, alike in groupby(sorted(pile, key=_sheet_key), key=_sheet_key):
            copies = [card for card in alike for _ in range(card.count)]
            if copies:
                grid = _grid(copies[0], context)
                full = len(grid.cells)
                sheets += [(grid, copies[n : n + full]) for n in range(0, len(copies), full)]
    return [
        page
        for number, (grid, cards) in enumerate(sheets, 1)
        for page in _pages(grid, cards, number, len(sheets), context)
    ]


def _sheet_key(card: Component) -> tuple[bool, float, float]:
    """Give the key by which cards are sorted onto sheets.

    Cards share a sheet if they are of one size and either all or none have a back.
    """
    return card.back is None, card.drawing.width, card.drawing.height


def _grid(card: Component, context: PrintContext) -> CardGrid:
    printing, width, height = context.printing, card.drawing.width, card.drawing.height
    folded = printing.backs == "fold" and card.back is not None
    pitch = 2 * height + 4 * GUTTER if folded else height
    # Two-sided sheets stay upright: printers disagree on how to turn a sideways one.
    grids = []
    for paper in (printing.upright, printing.sideways) if folded else (printing.upright,):
        room = between_strips(paper).inset(FRONT_BLEED, 1)
        across, down = int(room.width // width), int(room.height // pitch)
        if across and down:
            block = Box.around(paper.centre, across * width, down * pitch)
            bands = [
                band.moved(0, GUTTER if folded else 0).split_top(height)[0]
                for band in block.rows(down)
            ]
            grids.append(
                CardGrid(paper, [cell for band in bands for cell in band.columns(across)], folded)
            )
    if not grids:
        message = f"A card of {width:g} × {height:g} mm does not fit a sheet of this paper."
        fix = "Make the cards smaller, or choose larger --paper"
        if folded:
            fix += " or other --backs"
        raise GameError(error("card-too-large", card.source, message, fix=f"{fix}."))
    return max(grids, key=lambda grid: len(grid.cells))


def _pages(
    grid: CardGrid, cards: list[Component], number: int, of: int, context: PrintContext
) -> Iterator[Page]:
    paper, printing = grid.paper, context.printing
    cells = grid.cells[: len(cards)]
    shapes = [
        *_laid(cards, cells, "front", paper, bleed=FRONT_BLEED),
        hairlines(_ticks(cells, paper), MARK),
    ]
    if grid.folded:
        shapes += _folded_backs(cards, cells, paper, context)
    duplex = printing.backs == "duplex" and cards[0].back is not None
    yield Page(
        context.sheet(paper, KitPart.CARDS, number, of, *shapes),
        KitPart.CARDS,
        "front" if duplex else "alone",
    )
    if duplex:
        # Turned on its long edge a sheet swaps left and right; on its short edge, top and bottom.
        long_edge = printing.flip == "long"
        behind = [
            cell._replace(x=paper.width - cell.right)
            if long_edge
            else cell._replace(y=paper.height - cell.bottom)
            for cell in cells
        ]
        behind = [cell.moved(*printing.back_offset) for cell in behind]
        backs = _laid(cards, behind, "back", paper, upside_down=not long_edge)
        yield Page(drawing(paper, *backs), KitPart.CARDS, "back")


def _folded_backs(
    cards: list[Component], cells: list[Box], paper: Box, context: PrintContext
) -> list[Shape]:
    """Hang each back upside down below its front, so that it is upright once folded behind."""
    below = [cell.moved(0, cell.height + 2 * GUTTER) for cell in cells]
    room = between_strips(paper)
    backs = _laid(cards, below, "back", paper, upside_down=True, bleed=GUTTER - 0.5, within=room)
    folds = sorted({cell.bottom + GUTTER for cell in cells})
    return [*backs, *(fold_line((room.x, y), (room.right, y), context.theme) for y in folds)]


def _laid(
    cards: Sequence[Component],
    cells: Sequence[Box],
    side: Side,
    paper: Box,
    *,
    upside_down: bool = False,
    bleed: float = math.inf,
    within: Box | None = None,
) -> Iterator[Shape]:
    """Place each card in its cell, with its art running on wherever it has no neighbour."""
    taken = {_key(cell.centre) for cell in cells}
    within = within or printable(paper)
    for card, cell in zip(cards, cells, strict=True):
        placed = Placed(card, side)
        reach = min(placed.drawing.bleed, bleed)
        left, top, right, bottom = (
            0 if _key(cell.at(0.5 + across, 0.5 + down)) in taken else reach
            for across, down in ((-1, 0), (0, -1), (1, 0), (0, 1))
        )
        window = Box(
            cell.x - left, cell.y - top, cell.width + left + right, cell.height + top + bottom
        )
        onto = Transform.move(cell.x, cell.y)
        if upside_down:
            onto = onto.then(Transform.turn(180, cell.centre))
        yield Group((Group((placed,), onto),), clip=rectangle(window.overlap(within) or window))


def _key(point: Point) -> tuple[int, int]:
    return round(point[0] * 7), round(point[1] * 7)


def _ticks(cells: Sequence[Box], paper: Box) -> list[tuple[Point, Point]]:
    """List the lines of a cross at each corner of each card.

    They are short within the borders that cards share, and long outside.
    """
    room = between_strips(paper).inset(-0.4, 0)
    corners = {_key(corner): corner for cell in cells for corner in cell.corners}
    block = Box.holding(corners.values()).inset(1)
    ticks = []
    for x, y in corners.values():
        left, up, right, down = (
            CROP_MARK if outside else TICK
            for outside in (x < block.x, y < block.y, x > block.right, y > block.bottom)
        )
        ticks.append(((max(x - left, room.x), y), (min(x + right, room.right), y)))
        ticks.append(((x, max(y - up, room.y)), (x, min(y + down, room.bottom))))
    return ticks

"""Lays a deck out as the grids of pictures that Tabletop Simulator cuts its cards from."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.exporting.files import PIXEL, ExportImage, scaled_to_fill
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Component, Drawing, Path, drawing

LARGEST = 4096  # pixels either way
COLUMNS, ROWS = range(2, 11), range(2, 8)


class DeckSheet(NamedTuple):
    """One grid of card faces, with the picture of their backs."""

    cards: Sequence[Component]
    """Each design once, along the rows."""
    columns: int
    rows: int
    faces: ExportImage
    backs: ExportImage
    unique_backs: bool
    """Whether `backs` is a grid like `faces`, or one back for all."""


def deck_sheets(deck: Deck) -> Iterator[DeckSheet]:
    """Lay a deck's designs out on as many grids as they need."""
    full, card = COLUMNS[-1] * ROWS[-1], deck.cards[0].drawing.box
    plain = drawing(card, Path(rectangle(card.inset(-1)), deck.colour))
    for first in range(0, len(deck.cards), full):
        cards = deck.cards[first : first + full]
        columns, rows = _grid(len(cards), card)
        backs = [each.back.drawing if each.back else plain for each in cards]
        unique = len(set(backs)) > 1
        faces = _tiled([each.drawing for each in cards], columns, rows)
        reverse = _tiled(backs, columns, rows) if unique else _tiled(backs[:1], 1, 1)
        yield DeckSheet(cards, columns, rows, faces, reverse, unique)


def _pixels_per_mm(card: Box, columns: int, rows: int) -> float:
    """Give the pixels to a millimetre that the cards can have in a grid of this size."""
    return min(1 / PIXEL, LARGEST // columns / card.width, LARGEST // rows / card.height)


def _grid(count: int, card: Box) -> tuple[int, int]:
    """Choose the columns and rows that give each card the most pixels, and of those the fewest."""
    grids = ((across, max(ROWS[0], math.ceil(count / across))) for across in COLUMNS)
    return max(
        (grid for grid in grids if grid[1] in ROWS),
        key=lambda grid: (_pixels_per_mm(card, *grid), -grid[0] * grid[1]),
    )


def _tiled(arts: Sequence[Drawing], columns: int, rows: int) -> ExportImage:
    card = arts[0].box
    scale = _pixels_per_mm(card, columns, rows)
    width, height = round(card.width * scale), round(card.height * scale)
    cells = (
        Box(n % columns * width, n // columns * height, width, height) for n in range(len(arts))
    )
    return ExportImage(columns * width, rows * height, tuple(map(scaled_to_fill, cells, arts)))

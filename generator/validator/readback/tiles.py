"""Checks that a board's sheets, once joined, are the same as the board in one piece."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from playpress.content.model.findings import Finding, Source, error
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.sheets.pages import Tile
from playpress.validator.readback.messages import LAYOUT_FAULT
from playpress.validator.readback.page import Pixels, PrintedPage

PIXEL_TOLERANCE = 40  # of 255
MOST_STRAY_PIXELS = 4  # pixels that may differ, where the edges of shapes were rounded another way
WIDER = 15.0
RIM = 0.6  # of a tile, where its marks and its neighbour's strip lie


def shown(tile: Tile) -> Box:
    """Give the box in which a tile lies on its page."""
    return Box(*tile.at, tile.window.width, tile.window.height)


def check_tile(
    page: PrintedPage, tile: Tile, whole: PrintedPage, board: Box, where: Source
) -> Iterator[Finding]:
    """Report a sheet of the board whose pixels differ from that part of the board in one piece.

    `board` is where the board lies on the page `whole`.
    """
    scale, box = page.resolution, shown(tile).inset(RIM)
    left, top, right, bottom = (max(round(n * scale), 0) for n in (*box[:2], box.right, box.bottom))
    seen = page.pixels[top:bottom, left:right]
    if not seen.size:
        return
    x = (tile.at[0] - tile.window.x - board.x) * scale - left
    y = (tile.at[1] - tile.window.y - board.y) * scale - top
    height, width, _ = seen.shape
    # pdfium leaves out a circle of which only the stroke is in view, so a second look is wider.
    for more in (0, round(WIDER * scale)):
        onto = Transform.move(x + more, y + more, scale)
        wanted = whole.render(onto, width + 2 * more, height + 2 * more)
        wanted = wanted[more : more + height, more : more + width]
        strays = np.concatenate([_strays(seen, wanted), _strays(wanted, seen)])
        # Upright rectangles are snapped to whole pixels, which can bare a line of what lies below.
        if len(strays) <= MOST_STRAY_PIXELS or not np.ptp(strays, axis=0).all():
            return
    down, across = strays[len(strays) // 2] / scale + RIM
    message = (
        f"A sheet of the board differs from the board in one piece, "
        f"{tile.window.x + across:.0f} mm from its left and {tile.window.y + down:.0f} mm down."
    )
    yield error("tile-differs", where, message, fix=LAYOUT_FAULT)


def _strays(one: Pixels, other: Pixels) -> NDArray[np.intp]:
    """Find the pixels of one picture that match nothing at or beside their place in the other."""
    differs = one.view(np.uint32)[1:-1, 1:-1, 0] != other.view(np.uint32)[1:-1, 1:-1, 0]
    places = np.argwhere(differs) + 1
    rows, columns = places.T
    around = np.array([other[rows + y, columns + x] for y in (-1, 0, 1) for x in (-1, 0, 1)])
    own = one[rows, columns].astype(np.int16)
    beyond = np.maximum(around.min(0) - own, own - around.max(0))
    return np.asarray(places[beyond.max(1, initial=0) > PIXEL_TOLERANCE])


def check_cover(
    tiles: Sequence[Tile], board: Box, where: Source, copies: int = 1
) -> Iterator[Finding]:
    """Report tiles that overlap, or that leave some of a copy of the board out."""
    windows = Counter(tile.window for tile in tiles)
    covered = sum(part.width * part.height for w in windows if (part := w.overlap(board)))
    twice = any(one.inset(0.01).overlap(other) for one, other in combinations(windows, 2))
    if twice or abs(covered - board.width * board.height) > 1 or set(windows.values()) != {copies}:
        whole = "the whole board" if copies == 1 else f"{copies} whole boards"
        message = f"The board's sheets do not add up to {whole}."
        yield error("tile-missing", where, message, fix=LAYOUT_FAULT)

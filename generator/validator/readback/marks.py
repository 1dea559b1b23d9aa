"""Finds the arrows, roads, ladders and snakes that can really be seen on a board."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from playpress.validator.readback.contents import Mark
from playpress.validator.readback.page import PrintedPage
from playpress.validator.readback.pixel_match import LEAST_CONTRAST, NEAR

BROAD = 5.0  # a line that could be a road
FINE = (0.8, 1.2)  # the widths of a line that could be a ladder's rail or a snake's stripe
SEEN_IN_EACH_THIRD = 0.1  # of such a line, which passes under numbers, words and other lines
BESIDE = 0.8  # how far from a triangle its ground is looked at
ROADSIDE = np.arange(-1, 3, 0.2)  # the places across a road's edge at which it is looked at


def visible_marks(page: PrintedPage) -> Iterator[Mark]:
    """Yield each triangle and line that is not painted over, and differs from its ground."""
    yield from (line for line in page.lines(FINE) if _can_be_followed(line, page))
    for mark in page.marks:
        if mark.filled and len(mark.points) == 3:
            yield from [mark] if _triangle_shows(mark, page) else ()
        elif mark.width > BROAD and len(mark.points) == 2 and _line_shows(mark, page):
            yield mark


def _triangle_shows(mark: Mark, page: PrintedPage) -> bool:
    corners = np.array(mark.points)
    middle = corners.mean(0)
    sides = (corners + np.roll(corners, 1, 0)) / 2
    outward = (sides - middle) / np.linalg.norm(sides - middle, axis=1, keepdims=True).clip(1e-6)
    beside = sides + outward * (BESIDE + mark.width)
    within, *around = _gaps(page.at([middle, *beside]), mark)
    return bool(within <= NEAR and sum(gap >= 2 * LEAST_CONTRAST for gap in around) >= 2)


def _line_shows(mark: Mark, page: PrintedPage) -> bool:
    start, end = np.array(mark.points)
    aside = (end - start)[::-1] * (1, -1) / np.linalg.norm(end - start)
    along = np.linspace(start, end, 40)[12:-12]

    def gaps(*offsets: float) -> NDArray[np.int_]:
        places = [along + aside * offset * side for offset in offsets for side in (1, -1)]
        return _gaps(page.at(np.concatenate(places)), mark).reshape(len(offsets), -1)

    # Spots and ribbons cover much of a road, and show an edge whether the road does or not.
    is_bare = gaps(mark.width / 4)[0] <= NEAR
    has_edge = gaps(*(mark.width / 2 + ROADSIDE)).max(0) >= LEAST_CONTRAST
    return bool(is_bare.any() and has_edge[is_bare].mean() >= 0.75)


def _can_be_followed(line: Mark, page: PrintedPage) -> bool:
    points = np.array(line.points)
    steps = np.linspace(points[:-1], points[1:], 4, endpoint=False, axis=1).reshape(-1, 2)
    shows = _gaps(page.at(steps), line) <= LEAST_CONTRAST
    return all(third.mean() >= SEEN_IN_EACH_THIRD for third in np.array_split(shows, 3))


def _gaps(pixels: NDArray[np.uint8], mark: Mark) -> NDArray[np.int_]:
    """Measure how far each pixel is from the mark's colour, in its most different channel."""
    return np.asarray(np.abs(pixels - np.array(mark.colour)).max(1))

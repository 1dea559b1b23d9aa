"""Chooses where pages and columns end, for the whole text at once."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from playpress.content.model.findings import GameError, error
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.drawing.stack import gaps_of, height_of, stacked
from playpress.layouts.typesetting.block_layout import GUTTER
from playpress.layouts.typesetting.strips import Break, Strip

# A page costs the square of the millimetres that it leaves empty, and these beside.
A_PAGE = 12_000.0
PAGE_BREAK = 2_000.0
# The millimetres of unevenness that are as bad as a point of `Break`, by the room that there is.
COLUMN_BREAKS = (5.0, 2.5, 1.3)
NEAR = 7  # how many strips either side of the middle are tried as the top of the second column
STRETCH = 1.9  # how far gaps may grow to fill a page
LEVELLING = 2.5  # and to bring two columns level


class Band(NamedTuple):
    """Strips across the page, or two columns side by side."""

    columns: tuple[Sequence[Strip], ...]

    @property
    def above(self) -> float:
        return self.columns[0][0].above

    def height(self, stretch: float) -> float:
        """Measure the tallest column, with its gaps stretched."""
        return max(_stretched(strips, stretch) for strips in self.columns)


class Leaf(NamedTuple):
    """The strips that go on one page, sorted into bands."""

    strips: Sequence[Strip]
    bands: tuple[Band, ...]

    def height(self, stretch: float = 1) -> float:
        """Measure the page's content, with its gaps stretched."""
        gaps = sum(band.above for band in self.bands[1:])
        return sum(band.height(stretch) for band in self.bands) + gaps * stretch

    def stretch(self, height: float) -> float:
        """Give the stretch of the gaps that fills the height, up to `STRETCH`."""
        tight, loose = self.height(), self.height(STRETCH)
        if loose <= height:
            return STRETCH
        return 1 + (STRETCH - 1) * (height - tight) / (loose - tight or 1)

    def shapes(self, box: Box) -> Iterator[Shape]:
        """Draw the strips in their columns within the box."""
        for strips, column, stretch in self._columns(box):
            yield from stacked(strips, column.x, column.y, stretch)

    def spare(self, box: Box) -> Iterator[Box]:
        """List the room that stays empty under each column and at the foot of the page."""
        for strips, column, stretch in self._columns(box):
            yield column.split_top(_stretched(strips, stretch))[1]
        yield box.split_top(self.height(self.stretch(box.height)))[1]

    def _columns(self, box: Box) -> Iterator[tuple[Sequence[Strip], Box, float]]:
        """List the strips of each column, where it lies, and how far its gaps are stretched."""
        stretch, y = self.stretch(box.height), box.y
        for n, band in enumerate(self.bands):
            y += band.above * stretch if n else 0
            height = band.height(stretch)
            places = Box(box.x, y, box.width, height).columns(len(band.columns), GUTTER)
            for strips, column in zip(band.columns, places, strict=True):
                level = 1 + (height - height_of(strips)) / (gaps_of(strips) or math.inf)
                yield strips, column, level if level <= LEVELLING else stretch
            y += height


def _stretched(strips: Sequence[Strip], stretch: float) -> float:
    return height_of(strips) + gaps_of(strips) * (stretch - 1)


def paginate(strips: Sequence[Strip], height: float) -> list[Leaf]:
    """Share the strips out among the fewest pages, filled as evenly as good breaks allow."""
    if tall := [strip for strip in strips if strip.height > height]:
        message = "This is taller than a page, and cannot be cut."
        fix = "Split it into shorter call-outs, rows or captions."
        raise GameError(*(error("rulebook-too-tall", s.source, message, fix=fix) for s in tall))
    ruler = _PageMeasurer(strips)
    best = [(0.0, 0), *[(math.inf, 0)] * len(strips)]
    for start, first in enumerate(strips):
        before = best[start][0] + A_PAGE + (max(first.breaks, 0) * PAGE_BREAK if start else 0)
        for end, used in ruler.pages_from(start, height):
            best[end] = min(best[end], (before + (height - used) ** 2, start))
    ends = [len(strips)]
    while ends[-1]:
        ends.append(best[ends[-1]][1])
    return [ruler.leaf(start, end, height) for start, end in pairwise(reversed(ends))]


class _PageMeasurer:
    """Measures any run of strips as a page, and finds where its columns break."""

    def __init__(self, strips: Sequence[Strip]) -> None:
        self._strips = strips
        self._feet = [0.0, *accumulate(strip.above + strip.height for strip in strips)]

    def pages_from(self, start: int, height: float) -> Iterator[tuple[int, float]]:
        """List each end for a page that begins with this strip, and the page's height then."""
        strips = self._strips
        band, top, used = start, 0.0, 0.0
        for n in range(start, len(strips)):
            if n > start and strips[n].breaks is Break.FORCED:
                return
            if strips[n].wide != strips[band].wide:
                band, top = n, used + strips[n].above
            tall = self._height(band, n + 1)
            if top + tall / 2 > height + 20:
                return
            if not strips[n].wide:
                _, tall = self._columns(band, n + 1, COLUMN_BREAKS[-1])
            used = top + tall
            if used <= height:
                yield n + 1, used

    def leaf(self, start: int, end: int, height: float) -> Leaf:
        """Lay out one page, with its columns broken as well as the room on it allows."""
        leaves = [self._leaf(start, end, weight) for weight in COLUMN_BREAKS]
        return next((leaf for leaf in leaves if leaf.height() <= height), leaves[-1])

    def _leaf(self, start: int, end: int, weight: float) -> Leaf:
        strips, bands = self._strips, []
        for wide, run in groupby(range(start, end), lambda n: strips[n].wide):
            numbers = list(run)
            first, last = numbers[0], numbers[-1] + 1
            cuts = [first, last] if wide else [first, self._columns(first, last, weight)[0], last]
            bands.append(Band(tuple(strips[top:foot] for top, foot in pairwise(cuts))))
        return Leaf(strips[start:end], tuple(bands))

    def _height(self, start: int, end: int) -> float:
        return self._feet[end] - self._feet[start] - self._strips[start].above

    def _columns(self, start: int, end: int, weight: float) -> tuple[int, float]:
        """Find where the second column begins, and the height of the taller one."""
        whole = self._height(start, end)
        best = (whole + Break.ITEM * weight, end, whole)
        middle = bisect_left(self._feet, (self._feet[start] + self._feet[end]) / 2, start, end)
        for cut in range(max(start + 1, middle - NEAR), min(end, middle + NEAR)):
            taller = max(self._height(start, cut), self._height(cut, end))
            best = min(best, (taller + self._strips[cut].breaks * weight, cut, taller))
        return best[1:]

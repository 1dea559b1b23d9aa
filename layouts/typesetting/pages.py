"""Sets blocks as a book, and chooses where its pages and columns end for the whole text at once."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from playpress.content.model.findings import GameError, error
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing
from playpress.layouts.drawing.stack import gaps_of, height_of, stacked
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.render.pdf import Bookmark
from playpress.layouts.typesetting.block_layout import GUTTER, set_blocks
from playpress.layouts.typesetting.blocks import Block, ContentsBlock, Heading
from playpress.layouts.typesetting.book import PAGE, Book
from playpress.layouts.typesetting.manuscript import too_long
from playpress.layouts.typesetting.ornaments import FOOT, HEAD, head_and_foot
from playpress.layouts.typesetting.strips import Break, Strip

# A page costs the square of the millimetres that it leaves empty, and these beside.
A_PAGE = 12_000.0
PAGE_BREAK = 2_000.0
# The millimetres of unevenness that are as bad as a point of `Break`, by the room that there is.
COLUMN_BREAKS = (5.0, 2.5, 1.3)
NEAR = 7  # how many strips either side of the middle are tried as the top of the second column
STRETCH = 1.9  # how far gaps may grow to fill a page
LEVELLING = 2.5  # and to bring two columns level

TYPE_AREA = Box(0, HEAD, PAGE.width, PAGE.height - HEAD - FOOT)
SIZE, LARGE = 11.0, 12.5
SPARSE = 0.8  # pages that are emptier than this on average are tried in larger type
MOST_PAGES = 128
WITHOUT_CONTENTS = 4  # pages
CLEARANCE = 6.0  # above a tailpiece
TAILPIECE = 2600.0  # square millimetres: the least room that is worth a picture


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


def typeset(
    blocks: Sequence[Block],
    theme: Theme,
    title: str,
    *,
    cover: Drawing | None = None,
    tailpiece: Callable[[Box, int], Shape] | None = None,
) -> Book:
    """Set the blocks as a book, with running heads, page numbers and bookmarks.

    `tailpiece` is given the room left on a short page or column, and that page's number.
    """
    first = 2 if cover else 1
    leaves = _with_contents(blocks, theme, first)
    pages, section = [cover] if cover else [], ""
    for number, leaf in enumerate(leaves, first):
        sections = [h.title for h in _headings(leaf) if h.level == 1]
        opens = leaf.strips[0].heading and leaf.strips[0].heading.level == 1
        head = sections[0] if sections and (opens or not section) else section
        section = sections[-1] if sections else section
        rooms = (spare.split_top(CLEARANCE)[1] for spare in leaf.spare(TYPE_AREA))
        room = max(rooms, key=_area)
        foot = tailpiece(room, number) if tailpiece and _area(room) >= TAILPIECE else None
        frame = head_and_foot(title, head, number, theme)
        pages.append(drawing(PAGE, frame, *leaf.shapes(TYPE_AREA), foot))
    return Book(tuple(pages), tuple(_bookmarks(leaves, first)))


def _leaves(blocks: Sequence[Block], theme: Theme, size: float) -> list[Leaf]:
    strips = set_blocks(blocks, theme, TYPE_AREA.width, size)
    could_fit = height_of(strips) <= 2 * MOST_PAGES * TYPE_AREA.height
    if not could_fit or len(leaves := paginate(strips, TYPE_AREA.height)) > MOST_PAGES:
        raise too_long(blocks[0].source, f"{MOST_PAGES} pages")
    return leaves


def _with_contents(blocks: Sequence[Block], theme: Theme, first: int) -> list[Leaf]:
    titles = [block.title for block in blocks if isinstance(block, Heading) and block.level == 1]
    if titles and not any(isinstance(block, ContentsBlock) for block in blocks):
        blocks = [ContentsBlock(source=blocks[0].source), *blocks]

    def listing(pages: Sequence[int], size: float) -> list[Leaf]:
        entries = tuple(zip(titles, pages, strict=False))
        listed = (
            replace(b, entries=entries) if isinstance(b, ContentsBlock) else b for b in blocks
        )
        return _leaves(list(listed), theme, size)

    size, leaves = SIZE, listing([], SIZE)
    unknown = [0] * len(titles) if first + len(leaves) - 1 > WITHOUT_CONTENTS else []
    leaves = listing(unknown, size) if unknown else leaves
    if sum(leaf.height() for leaf in leaves) < SPARSE * TYPE_AREA.height * len(leaves):
        with suppress(GameError):  # what fits in the usual type may not in the larger
            larger = listing(unknown, LARGE)
            if len(larger) == len(leaves) and _breaks(larger) <= _breaks(leaves):
                size, leaves = LARGE, larger
    pages = [n for n, leaf in enumerate(leaves, first) for h in _headings(leaf) if h.level == 1]
    return listing(pages, size) if unknown else leaves


def _area(box: Box) -> float:
    return box.width * box.height


def _breaks(leaves: Sequence[Leaf]) -> int:
    return sum(leaf.strips[0].breaks for leaf in leaves[1:])


def _headings(leaf: Leaf) -> list[Heading]:
    return [strip.heading for strip in leaf.strips if strip.heading]


def _bookmarks(leaves: Sequence[Leaf], first: int) -> Iterator[Bookmark]:
    in_section = False
    for number, leaf in enumerate(leaves, first):
        for heading in _headings(leaf):
            if heading.level <= 2 and heading.title:
                yield Bookmark(heading.title, number, int(in_section and heading.level == 2))
                in_section = in_section or heading.level == 1

"""Sets blocks as the pages of a book."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from playpress.content.model.findings import GameError
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing
from playpress.layouts.drawing.stack import height_of
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.render.pdf import Bookmark
from playpress.layouts.typesetting.block_layout import set_blocks
from playpress.layouts.typesetting.blocks import Block, ContentsBlock, Heading
from playpress.layouts.typesetting.book import PAGE, Book
from playpress.layouts.typesetting.manuscript import too_long
from playpress.layouts.typesetting.ornaments import FOOT, HEAD, head_and_foot
from playpress.layouts.typesetting.paging import Leaf, paginate

TYPE_AREA = Box(0, HEAD, PAGE.width, PAGE.height - HEAD - FOOT)
SIZE, LARGE = 11.0, 12.5
SPARSE = 0.8  # pages that are emptier than this on average are tried in larger type
MOST_PAGES = 128
WITHOUT_CONTENTS = 4  # pages
CLEARANCE = 6.0  # above a tailpiece
TAILPIECE = 2600.0  # square millimetres: the least room that is worth a picture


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

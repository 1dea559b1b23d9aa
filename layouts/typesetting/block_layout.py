"""Measures and draws each block of a text as strips, ready to be shared out among pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle

from playpress.content.model.findings import located_at, map_collecting
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.drawing.stack import StackRow, centred, height_of, stacked
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.typesetting import ornaments
from playpress.layouts.typesetting.blocks import (
    Block,
    Callout,
    CodeBlock,
    ContentsBlock,
    Divider,
    Heading,
    Illustration,
    ItemList,
    PageBreak,
    Paragraph,
    TableBlock,
)
from playpress.layouts.typesetting.book import PAGE, SMALLEST
from playpress.layouts.typesetting.strips import Break, SectionStyle, Strip
from playpress.layouts.typesetting.tables import contents, table

GUTTER = 8.0
GAP = 2.2
PADDING = 3.2  # within a call-out
TALLEST_FIGURE = 150.0
LONGEST_LEAD = 260  # letters: a longer first paragraph is easier to read in columns
WHOLE_LINES = 6  # a paragraph of no more than this is never cut
NARROW_CODE = 36  # letters that fit a column
MOST_ENTRIES = 20  # in one panel of the contents
SECTION_COLOURS = ("#1c6fd1", "#16854a", "#8444b4", "#0f7b84")


def column_width(width: float) -> float:
    """Give the width of each of two columns on a page this wide."""
    return (width - GUTTER) / 2


COLUMN = column_width(PAGE.width)


def set_blocks(blocks: Sequence[Block], theme: Theme, width: float, size: float) -> list[Strip]:
    """Set the blocks as strips for pages of this width, with text of this size."""
    colours = cycle((theme.palette.accent, *SECTION_COLOURS))
    looks, look = [], SectionStyle(theme, size, theme.palette.accent)
    for block in blocks:
        if _is_banner(block):
            look = replace(look, colour=next(colours))
        looks.append(look)

    def strips(n: int) -> list[Strip]:
        block, look = blocks[n], looks[n]
        lead = n > 0 and _is_banner(blocks[n - 1]) and _can_lead(block)
        following = blocks[n + 1 : n + 2] if isinstance(block, Heading) else ()
        titles = any(_is_wide(each, width) for each in following)
        wide = lead or titles or _is_wide(block, width)
        look = replace(look, size=size + 1.5) if lead else look
        room = width if wide else column_width(width)
        found = [replace(strip, wide=wide) for strip in _set(block, look, room)]
        if found and isinstance(block, Heading):
            found[0] = replace(found[0], heading=block)
        return found

    return _join_strips(blocks, map_collecting(strips, range(len(blocks))))


def _is_banner(block: Block) -> bool:
    return isinstance(block, Heading) and block.level == 1


def _can_lead(block: Block) -> bool:
    return isinstance(block, Paragraph) and sum(len(r.text) for r in block.runs) <= LONGEST_LEAD


def _is_wide(block: Block, width: float) -> bool:
    match block:
        case Illustration(art):
            return block.spans_page or art.width > width * 0.6
        case CodeBlock(lines):
            return max(map(len, lines)) > NARROW_CODE
        case ItemList():
            return block.is_gallery
        case TableBlock(_, aligns):
            return len(aligns) > 2
        case Callout(blocks):
            return any(_is_wide(inner, width) for inner in blocks)
    return _is_banner(block)


def _join_strips(blocks: Sequence[Block], each: Sequence[list[Strip]]) -> list[Strip]:
    """Join the blocks' strips in one list, with the gaps and breaks that neighbours call for."""
    strips: list[Strip] = []
    before: Block | None = None
    for block, own in zip(blocks, each, strict=True):
        if own and strips and before:
            strips += [_spaced_after(before, strips[-1], own[0]), *own[1:]]
        else:
            strips += own
        before = block if own or isinstance(block, PageBreak) else before
    return strips


def _spaced_after(before: Block, last: Strip, strip: Strip) -> Strip:
    """Adjust the gap and the break before a strip to suit the block that it follows."""
    if last.wide != strip.wide:
        strip = replace(strip, above=max(strip.above, 1.7 * GAP))
    match before:
        case PageBreak():
            return replace(strip, breaks=Break.FORCED)
        case Heading(level):
            gap = 1.3 * GAP if level == 1 else max(0.5 * GAP, strip.above - GAP)
            return replace(strip, above=gap, breaks=Break.STRANDING)
        case Paragraph() if last.wide:
            return replace(strip, breaks=Break.STRANDING)
        case Paragraph([*_, end]) if end.text.endswith(":"):
            return replace(strip, above=0.6 * strip.above, breaks=Break.STRANDING)
    return strip


def _nested_strips(blocks: Sequence[Block], look: SectionStyle, width: float) -> list[Strip]:
    return _join_strips(blocks, map_collecting(lambda block: _set(block, look, width), blocks))


@lru_cache(maxsize=512)  # a book is set again once its page numbers are known
def _set(block: Block, look: SectionStyle, width: float) -> list[Strip]:
    with located_at(block.source):
        return [replace(strip, source=block.source) for strip in _strips(block, look, width)]


def _strips(block: Block, look: SectionStyle, width: float) -> Iterator[Strip]:
    match block:
        case Heading(1):
            yield ornaments.banner(block, look, width)
        case Heading():
            yield ornaments.subheading(block, look, width)
        case Paragraph(runs):
            yield from _paragraph(look.lines(runs, width))
        case Illustration():
            yield _illustration(block, look, width)
        case ItemList():
            yield from (_gallery if block.is_gallery else _listing)(block, look, width)
        case Callout(blocks):
            yield _callout(blocks, look, width)
        case CodeBlock(lines):
            yield from ornaments.fixed_pitch(lines, look, width)
        case Divider():
            yield ornaments.divider(look, width)
        case TableBlock():
            yield from table(block, look, width)
        case ContentsBlock(entries):
            for start in range(0, len(entries), MOST_ENTRIES):
                yield contents(entries[start : start + MOST_ENTRIES], look, width)


def _illustration(block: Illustration, look: SectionStyle, width: float) -> Strip:
    """Set a picture with its caption under it, as one strip."""
    art = block.art
    height = min(art.height, art.height * width / art.width, TALLEST_FIGURE)
    picture = miniature(art, Box(0, 0, width, height))
    if not block.caption:
        return Strip(height, (picture,), GAP, Break.FIGURE)
    small = replace(look, size=max(look.size - 1, SMALLEST), align="centre")
    lines = small.lines([run._replace(italic=not run.italic) for run in block.caption], width)
    caption = stacked(lines, 0, height + 0.6 * GAP)
    return Strip(height + GAP + height_of(lines), (picture, *caption), 1.4 * GAP, Break.FIGURE)


def _paragraph(lines: list[StackRow]) -> Iterator[Strip]:
    """Make strips of a paragraph's lines.

    A long one is cut into pieces of two or three lines, so that no line is left on its own.
    """
    count = len(lines)
    starts = list(range(0, count - 1, 2)) if count > WHOLE_LINES else [0] if lines else []
    for start, end in zip(starts, [*starts[1:], count], strict=False):
        piece = Strip(height_of(lines[start:end]), tuple(stacked(lines[start:end], 0, 0)))
        yield replace(piece, breaks=Break.LINE) if start else replace(piece, above=GAP)


def _callout(blocks: Sequence[Block], look: SectionStyle, width: float) -> Strip:
    """Set blocks on a panel, as one strip.

    A narrow picture at its start stands beside the words, and a broad one above them.
    """
    aside = None
    match blocks:
        case [Illustration(art) as first, _, *_] if art.width < width / 3:
            aside, blocks = art, [*first.words, *blocks[1:]]
    indent = 2 * PADDING + aside.width if aside else PADDING
    inner = _nested_strips(blocks, look, width - indent - PADDING)
    box = Box(0, 0, width, max(height_of(inner) - 0.6, aside.height if aside else 0) + 2 * PADDING)
    shapes = [ornaments.panel(box, look), *centred(inner, indent, box.height)]
    if aside:
        shapes.append(miniature(aside, Box(PADDING, 0, aside.width, box.height)))
    return Strip(box.height, tuple(shapes), 1.4 * GAP, Break.FIGURE)


def _listing(block: ItemList, look: SectionStyle, width: float) -> Iterator[Strip]:
    indent, gap = (4.4, 0.55 * GAP) if block.start is None else (7.8, GAP)
    for n, item in enumerate(block.items):
        first, *rest = _nested_strips(item, look, width - indent) or [Strip(look.line, ())]
        mark = ornaments.bullet(None if block.start is None else block.start + n, look)
        breaks = Break.ITEM if n else Break.FIGURE
        yield replace(first.indented(indent, mark), above=gap if n else GAP, breaks=breaks)
        yield from (strip.indented(indent) for strip in rest)


def _gallery(block: ItemList, look: SectionStyle, width: float) -> Iterator[Strip]:
    """Set pictures in rows, each over its caption."""
    count = len(block.items)
    across = 3 if count in (3, 5, 6, 9) else min(max(count, 2), 4)
    cell = Box(0, 0, width, 0).columns(across, GUTTER / 2)[0].width
    look = replace(look, align="centre")
    for start in range(0, count, across):
        items = block.items[start : start + across]
        shown = [(item[0], item[1:]) for item in items if isinstance(item[0], Illustration)]
        arts = [first.art for first, _ in shown]
        captions = [
            _nested_strips([*first.words, *rest], look, cell - 2 * GAP) for first, rest in shown
        ]
        stage = min(max(art.height * min(1, (cell - 2 * GAP) / art.width) for art in arts), 48)
        height = stage + max(map(height_of, captions)) + 3.2 * GAP
        length = len(items) * (cell + GUTTER / 2) - GUTTER / 2
        boxes = Box.around((width / 2, height / 2), length, height).columns(len(items), GUTTER / 2)
        shapes: list[Shape] = []
        for art, caption, box in zip(arts, captions, boxes, strict=True):
            picture = Box(box.x + GAP, 1.2 * GAP, cell - 2 * GAP, stage)
            natural = Box.around(picture.centre, art.width, art.height)
            shapes += [
                ornaments.panel(box, look),
                miniature(art, picture.overlap(natural) or picture),
                *stacked(caption, picture.x, picture.bottom + GAP),
            ]
        yield Strip(height, tuple(shapes), GUTTER / 2, Break.LINE if start else Break.FIGURE)

"""Pages to read: in order, and imposed as a booklet to fold and staple."""

from collections.abc import Iterator, Sequence

from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import joined, polyline
from playpress.layouts.drawing.shapes import Component, Group, Shape, drawing, group, stroke
from playpress.layouts.drawing.text import fit
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import Page, PageSide, PrintContext, hairlines
from playpress.layouts.sheets.printing import STRIP, printable

BOOKLET_SCALE = 0.7  # at which type of 10 pt is still 7 pt
FOOT = STRIP + 1.6  # under a page, for the version code


def leaves_per_page(leaf: Component, context: PrintContext) -> int:
    """Count the leaves that go on a page: two if they fit side by side, or else one."""
    return 2 if 2 * leaf.drawing.width <= printable(context.printing.sideways).width else 1


def reading_pages(
    leaves: Sequence[Component], part: str, context: PrintContext, side: PageSide = "either"
) -> list[Page]:
    """Put the leaves on pages at full size, each with the version code under it."""
    if not leaves:
        return []
    together = min(leaves_per_page(leaves[0], context), len(leaves))
    paper = context.printing.sideways if together == 2 else context.printing.upright
    pages = []
    for first in range(0, len(leaves), together):
        places = zip(leaves[first:], paper.columns(together), strict=False)
        laid = (_leaf(leaf, half, 1, context) for leaf, half in places)
        pages.append(Page(drawing(paper, *laid), part, side))
    return pages


def _leaf(leaf: Component, half: Box, scale: float, context: PrintContext) -> Group:
    width, height = leaf.drawing.width * scale, leaf.drawing.height * scale
    box, foot = Box.around(half.centre, width, height + FOOT).split_top(height, FOOT - STRIP)
    return group(leaf.at(box, scale), context.imprint(foot))


def folding_order(count: int) -> list[tuple[int, int]]:
    """List the left and right page of each side of each sheet of a booklet.

    Pages are counted from 0, and `count` is a multiple of four.
    """
    return [(n, count - 1 - n) if n % 2 else (count - 1 - n, n) for n in range(count // 2)]


def in_fours(leaves: Sequence[Component]) -> list[Component | None]:
    """Make the leaves up to a multiple of four, with spare ones before the last."""
    spare: list[Component | None] = [None] * (-len(leaves) % 4)
    return [*leaves[:-1], *spare, leaves[-1]] if len(leaves) > 1 else [*leaves, *spare]


def booklet(leaves: Sequence[Component], context: PrintContext) -> list[Page]:
    """Impose the leaves as a booklet to print two-sided, turned on the short edge.

    Spare pages come before the last, and are for notes.
    """
    paper = context.printing.sideways
    scale = 1 if leaves_per_page(leaves[0], context) == 2 else BOOKLET_SCALE
    order, area = in_fours(leaves), printable(paper)
    x = paper.centre[0]
    fold = hairlines([((x, y), (x, y + 3)) for y in (area.y, area.bottom - 3)], context.theme.dark)
    pages = []
    for n, pair in enumerate(folding_order(len(order))):
        halves = (
            _leaf(leaf, half, scale, context) if leaf else group(*_notes(half, context))
            for leaf, half in zip((order[number] for number in pair), area.columns(2), strict=True)
        )
        side: PageSide = "back" if n % 2 else "front"
        pages.append(Page(drawing(paper, *halves, fold), KitPart.BOOKLET, side))
    return pages


def _notes(half: Box, context: PrintContext) -> Iterator[Shape]:
    theme = context.theme
    heading, rest = half.inset(8).split_top(10, 2)
    yield fit(theme.words("sheets.notes"), heading, theme.display(18), "left")
    lines = (polyline(row.at(0, 1), row.at(1, 1)) for row in rest.rows(int(rest.height // 10)))
    yield stroke(joined(lines), lighter(theme.dark, 0.65), 0.2)

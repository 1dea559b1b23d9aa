"""A two-sided test sheet, from which the offset for the backs is read against a window."""

from collections.abc import Iterator

from playpress.layouts.drawing.colours import BLACK
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.outlines import joined, polyline
from playpress.layouts.drawing.shapes import Shape, drawing, stroke
from playpress.layouts.drawing.text import fit, label
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.pages import Page, PrintContext, hairlines
from playpress.layouts.sheets.printing import MOST_OFFSET

REACH = 52.0  # of the front's cross
STEP = 3.6  # along a line, from one mark of its scale to the next


def alignment_sheet(context: PrintContext) -> list[Page]:
    """Draw the test sheet, with a cross on its front and two scales on its back."""
    paper, theme = context.printing.upright, context.theme
    words = theme.words
    x, y = paper.centre
    level, upright = ((x - REACH, y), (x + REACH, y)), ((x, y - REACH), (x, y + REACH))
    cross = joined([polyline(*level), polyline(*upright)])
    above, below = (Box.around((x, y + side * 94), 160, 62) for side in (-1, 1))
    # Held to the light, the words on one side must not lie behind those on the other.
    heading, steps = (below if context.printing.flip == "long" else above).split_top(14, 3)
    flip = words(f"guide.flip_{context.printing.flip}")
    title = fit(words("parts.alignment"), heading, theme.display(28))
    how = fit(words("alignment.front", flip=flip), steps, theme.text(13), level="top")
    front = context.sheet(paper, KitPart.ALIGNMENT, 1, 1, title, how, stroke(cross, BLACK, 0.35))
    heading, rest = above.split_top(14, 3)
    steps, result = rest.rows(2, 2)
    back = drawing(
        paper,
        fit(words("alignment.title"), heading, theme.display(28)),
        fit(words("alignment.back"), steps, theme.text(13), level="top"),
        fit(words("alignment.result"), result, theme.bold(13), level="top"),
        *_scale((x, y), words("alignment.across"), context, upright=True),
        *_scale((x, y), words("alignment.down"), context, upright=False),
        context.imprint(below.moved(0, below.height).split_top(3)[0]),
    )
    return [Page(front, KitPart.ALIGNMENT, "front"), Page(back, KitPart.ALIGNMENT, "back")]


def _scale(centre: Point, name: str, context: PrintContext, *, upright: bool) -> Iterator[Shape]:
    """Draw a staircase of marks a millimetre apart, of which the front's cross meets just one.

    If the printer shifts the back by d, the cross shows at -d, which is the offset that undoes it.
    """
    theme, (x, y) = context.theme, centre

    def at(offset: float, along: float) -> Point:
        return (x + offset, y - along) if upright else (x + along, y + offset)

    most = int(MOST_OFFSET)
    marks = []
    for n, offset in enumerate(range(-most, most + 1)):
        start = REACH - (n + 1) * STEP
        marks.append((at(offset, start), at(offset, start + STEP)))
        beside = at(offset + (-3.5 if upright else 3), start + STEP / 2)
        yield label(str(offset), beside, theme.bold(7.5))
    yield hairlines(marks, theme.dark)._replace(width=0.3)
    caption = Box.around(at(-28, 28), 30, 8) if upright else Box.around(at(17, 28), 40, 8)
    yield fit(name, caption, theme.display(16))

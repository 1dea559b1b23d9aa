"""The small things that questions are made of: phrases, signs, arrows, and boxes to write in."""

from collections.abc import Iterable, Sequence

from playpress.content.model.text import Run, SourcedText, source_of
from playpress.content.model.words import BLANK
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import Drawing, Group, Path, drawing, group, moved, stroke
from playpress.layouts.drawing.text import fit, label
from playpress.layouts.drawing.theme import Theme

HANDWRITING = 15.0  # the side of a box that a six-year-old can write a number in


def phrase(theme: Theme, key: str, /, **values: str | int | Drawing) -> Runs:
    """Fill the blanks of one of the handouts' phrases with words, numbers or pictures.

    Any may speak of a `{colour}`, which in black and white is a symbol.
    """
    values["colour"] = theme.words("handouts.symbol" if theme.grey else "handouts.colour")
    counted = {"count": values["count"]} if "count" in values else {}
    text = theme.words(f"handouts.{key}", **counted)
    filled = (values.get(p, f"{{{p}}}") if n % 2 else p for n, p in enumerate(BLANK.split(text)))
    source = source_of(text)
    return runs_of(*(p if isinstance(p, Drawing) else SourcedText(str(p), source) for p in filled))


def sentences(parts: Iterable[Runs], between: str = " ") -> Runs:
    """Join the parts that are not empty."""
    return tuple(run for part in parts if part for run in (Run(between), *part))[1:]


def at(corner: Point, art: Drawing) -> Group:
    """Place a drawing with its top left corner at a point."""
    return moved(corner, *art.shapes)


def lineup(items: Sequence[Drawing], box: Box, gap: float = 2, across: float = 0.5) -> Group:
    """Place the drawings side by side in the box, shrunk alike if they must be.

    `across` is the share of the spare width that goes to their left.
    """
    width = sum(item.width + gap for item in items) - gap
    scale = min(1, box.width / width, box.height / max(item.height for item in items))
    x, placed = 0.0, []
    for item in items:
        placed.append(at((x, -item.height / 2), item))
        x += item.width + gap
    start = (box.x + (box.width - width * scale) * across, box.centre[1])
    return moved(start, *placed, scale=scale)


def sign(text: str, theme: Theme) -> Drawing:
    """Draw a plus, a minus or an equals sign, to stand between cards."""
    box = Box(0, 0, 5, 8)
    return drawing(box, label(text, box.centre, theme.display(22)))


def pointer(theme: Theme, length: float = 7) -> Drawing:
    """Draw an arrow that points to the right."""
    box = Box(0, 0, length, 5)
    tip = (length - 0.5, 2.5)
    head = polyline((length - 2.7, 0.5), tip, (length - 2.7, 4.5))
    lines = (polyline((0.5, 2.5), tip), head)
    return drawing(box, *(stroke(line, theme.dark, 0.8) for line in lines))


def answer_box(box: Box, theme: Theme) -> Path:
    """Draw an empty box to write in."""
    return Path(rectangle(box, 2), WHITE, theme.dark, 0.5)


def captioned_box(caption: Drawing, theme: Theme, side: float = HANDWRITING) -> Drawing:
    """Draw a box to write in, under a picture of what it asks about."""
    box = Box(0, 0, side, side + caption.height + 0.8)
    top, below = box.split_top(caption.height, 0.8)
    return drawing(box, lineup([caption], top), answer_box(below, theme))


def fraction_boxes(theme: Theme) -> Drawing:
    """Draw a box above a bar and a box below it."""
    box = Box(0, 0, 11, 23)
    bar = stroke(polyline(box.at(0, 0.5), box.at(1, 0.5)), theme.dark, 0.7)
    return drawing(box, bar, *(answer_box(half, theme) for half in box.rows(2, 3)))


def as_example(box: Box, theme: Theme) -> tuple[Group, Box]:
    """Say at the top of the box that it holds a worked example, and give the room below."""
    top, below = box.split_top(4.4, 0.4)
    style = theme.bold(10.5, theme.accent.deep)
    return fit(theme.words("handouts.example"), top, style, "left"), below


def writing_line(box: Box, theme: Theme) -> Path:
    """Draw a line to write on, along the foot of the box."""
    return stroke(polyline(box.at(0, 1), box.at(1, 1)), lighter(theme.dark, 0.2), 0.3)


def ring(box: Box, theme: Theme) -> Path:
    """Draw a ring round the box, as a pencil would."""
    return stroke(rectangle(box, 5), theme.accent.deep, 0.9)


def ruled(box: Box, columns: int, rows: int, theme: Theme) -> Group:
    """Draw an empty table with that many columns and rows."""
    upright = (polyline(box.at(n / columns, 0), box.at(n / columns, 1)) for n in range(1, columns))
    level = (polyline(box.at(0, n / rows), box.at(1, n / rows)) for n in range(1, rows))
    inner = (stroke(line, lighter(theme.dark, 0.2), 0.2) for line in (*upright, *level))
    return group(Path(rectangle(box, 1), WHITE), *inner, stroke(rectangle(box, 1), theme.dark, 0.4))

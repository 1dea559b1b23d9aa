"""The small things that questions are made of: signs, arrows, and boxes to write in."""

from collections.abc import Sequence

from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, drawing, group, moved, stroke
from playpress.layouts.drawing.text import label
from playpress.layouts.drawing.theme import Theme

HANDWRITING = 15.0  # the side of a box that a six-year-old can write a number in


def at(corner: Point, art: Drawing) -> Group:
    return moved(corner, *art.shapes)


def lineup(items: Sequence[Drawing], box: Box, gap: float = 2, across: float = 0.5) -> Group:
    """The drawings side by side, shrunk alike if they must be. `across` shares the spare width."""
    width = sum(item.width + gap for item in items) - gap
    scale = min(1, box.width / width, box.height / max(item.height for item in items))
    x, placed = 0.0, []
    for item in items:
        placed.append(at((x, -item.height / 2), item))
        x += item.width + gap
    start = (box.x + (box.width - width * scale) * across, box.centre[1])
    return moved(start, *placed, scale=scale)


def sign(text: str, theme: Theme) -> Drawing:
    """A plus, a minus or an equals sign, to stand between cards."""
    box = Box(0, 0, 5, 8)
    return drawing(box, label(text, box.centre, theme.display(22)))


def pointer(theme: Theme, length: float = 7) -> Drawing:
    box = Box(0, 0, length, 5)
    tip = (length - 0.5, 2.5)
    head = polyline((length - 2.7, 0.5), tip, (length - 2.7, 4.5))
    lines = (polyline((0.5, 2.5), tip), head)
    return drawing(box, *(stroke(line, theme.dark, 0.8) for line in lines))


def answer_box(box: Box, theme: Theme) -> Path:
    return Path(rectangle(box, 2), WHITE, theme.dark, 0.5)


def captioned_box(caption: Drawing, theme: Theme, side: float = HANDWRITING) -> Drawing:
    """A box to write in, under a picture of what it asks about."""
    box = Box(0, 0, side, side + caption.height + 0.8)
    top, below = box.split_top(caption.height, 0.8)
    return drawing(box, lineup([caption], top), answer_box(below, theme))


def writing_line(box: Box, theme: Theme) -> Path:
    """Along the foot of the box."""
    return stroke(polyline(box.at(0, 1), box.at(1, 1)), lighter(theme.dark, 0.2), 0.3)


def ring(box: Box, theme: Theme) -> Path:
    """As a pencil would draw it round something."""
    return stroke(rectangle(box, 5), theme.shades(theme.palette.accent).deep, 0.9)


def ruled(box: Box, columns: int, rows: int, theme: Theme) -> Group:
    upright = (polyline(box.at(n / columns, 0), box.at(n / columns, 1)) for n in range(1, columns))
    level = (polyline(box.at(0, n / rows), box.at(1, n / rows)) for n in range(1, rows))
    inner = (stroke(line, lighter(theme.dark, 0.2), 0.2) for line in (*upright, *level))
    return group(Path(rectangle(box, 1), WHITE), *inner, stroke(rectangle(box, 1), theme.dark, 0.4))

"""Words with pictures in them, and the places where a pupil writes."""

from collections.abc import Iterable, Sequence

from playpress.content.model.words import BLANK
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import PT, Box, Point
from playpress.layouts.drawing.lines import Span, Style, break_long, words_of, wrap
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, drawing, group, moved, stroke
from playpress.layouts.drawing.text import label, set_line
from playpress.layouts.drawing.theme import Theme

Prose = tuple[str | Drawing, ...]
"""Text, with small pictures that stand in it like letters."""

HANDWRITING = 15.0  # the side of a box that a six-year-old can write a number in


def phrase(theme: Theme, key: str, /, **values: str | int | Drawing) -> Prose:
    """One of the handouts' phrases, whose blanks may be filled with pictures.

    Any may speak of a `{colour}`, which in black and white is a symbol.
    """
    values["colour"] = theme.words("handouts.symbol" if theme.grey else "handouts.colour")
    counted = {"count": values["count"]} if "count" in values else {}
    pieces = BLANK.split(theme.words(f"handouts.{key}", **counted))
    filled = (values.get(p, f"{{{p}}}") if n % 2 else p for n, p in enumerate(pieces))
    return tuple(piece if isinstance(piece, Drawing) else str(piece) for piece in filled)


def sentences(parts: Iterable[Prose], between: str = " ") -> Prose:
    return tuple(piece for part in parts if part for piece in (between, *part))[1:]


def spans(prose: Prose, style: Style) -> list[Span]:
    return [
        Span(piece, style) if isinstance(piece, str) else Span("", style, inline=piece)
        for piece in prose
    ]


def paragraph(text: Sequence[Span], width: float, style: Style) -> Drawing:
    """The text at its own size, and as tall as that makes it."""
    lines = wrap(break_long(words_of(text), width), width)
    em = style.size * PT
    pitch = em * style.leading
    shapes = [s for n, line in enumerate(lines) for s in set_line(line, (0, em + n * pitch))]
    return Drawing(width, len(lines) * pitch, tuple(shapes))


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

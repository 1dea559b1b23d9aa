"""Makes a smaller copy of a drawing that is still a component: its text and zones are kept."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from playpress.layouts.drawing.geometry import Transform
from playpress.layouts.drawing.shapes import Drawing, Group, Placed, Shape, Text
from playpress.layouts.drawing.text import SMALLEST


def shrunk(art: Drawing, scale: float) -> Drawing:
    """Scale a drawing down, but only as far as leaves its smallest text legible."""
    legible = SMALLEST / min(_text_sizes(art.shapes), default=SMALLEST / scale)
    return _scaled(art, min(max(scale, legible), 1))


def _text_sizes(shapes: Iterable[Shape]) -> Iterator[float]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.size
        elif isinstance(shape, Group):
            yield from (size * shape.transform.scale for size in _text_sizes(shape.shapes))
        elif isinstance(shape, Placed):
            yield from _text_sizes(shape.drawing.shapes)


def _scaled(art: Drawing, scale: float) -> Drawing:
    def inner(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return shape._replace(shapes=tuple(map(inner, shape.shapes)))
        if isinstance(shape, Placed):  # a component is always placed at its own size
            small = replace(shape.component, drawing=_scaled(shape.component.drawing, scale))
            return Group((Placed(small),), Transform.move(0, 0, 1 / scale))
        return shape

    whole = Group(tuple(map(inner, art.shapes)), Transform.move(0, 0, scale))
    return replace(art, width=art.width * scale, height=art.height * scale, shapes=(whole,))

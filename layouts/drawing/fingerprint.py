"""Gives a drawing a hash that changes exactly when it would print differently."""

from collections.abc import Iterable
from functools import lru_cache

from playpress.content.model.ids import digest
from playpress.layouts.drawing.outlines import notation
from playpress.layouts.drawing.shapes import (
    Component,
    Group,
    Image,
    Path,
    Placed,
    Shape,
    Stamp,
    Text,
)

LENGTH = 16


def fingerprint(component: Component) -> str:
    """Hash a component's front and back.

    A component inside it, like a Spot on a board, counts only as a place.
    """
    art = component.drawing
    back = _back(component.back) if component.back else ""
    size = f"{_numbers((art.width, art.height))}{art.cut_as or ''}"
    return digest(f"{size}{_describe(art.shapes)}{back}", LENGTH)


@lru_cache(maxsize=64)
def _back(back: Component) -> str:
    return fingerprint(back)


@lru_cache(maxsize=8192)
def stamp_name(stamp: Stamp) -> str:
    """Name a stamp by a hash of its art, so that equal stamps share a name."""
    return digest(_numbers(stamp.box) + _describe(stamp.shapes), LENGTH)


def _describe(shapes: Iterable[Shape]) -> str:
    said = []
    for shape in shapes:
        match shape:
            case Path():
                paint = (shape.fill, shape.stroke, shape.round_ends, shape.even_odd)
                said.append(f"{notation(shape.outline)}{paint}{shape.width:.2f}")
                said.append(_numbers(shape.dash))
            case Text(text, (x, y), font, size, colour, right_to_left):
                way = "<" if right_to_left else ""
                said.append(f"{way}{text!r}{x:.2f},{y:.2f}{font.name},{size:.2f}{colour}")
            case Group(inner, transform, clip, opacity):
                numbers = _numbers(transform if opacity == 1 else (*transform, opacity))
                said.append(f"({numbers}{clip and notation(clip)}{_describe(inner)})")
            case Stamp():
                said.append(stamp_name(shape))
            case Image(picture, box, faded):
                said.append(picture.digest + _numbers((*box, faded) if faded else box))
            case Placed():
                said.append(_numbers(shape.drawing.box))
    return ";".join(said)


@lru_cache(maxsize=1024)
def _numbers(numbers: tuple[float, ...]) -> str:
    return ",".join([f"{number:z.3f}" for number in numbers])

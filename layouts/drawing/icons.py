"""Turns emoji and the game's own pictures into shapes."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from playpress.content.model.art import Emoji, Icon, Picture
from playpress.content.model.findings import GameError, Source, error
from playpress.content.reading.image_loader import drawn_emoji
from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.outlines import Outline, outline
from playpress.layouts.drawing.shapes import (
    Drawing,
    Group,
    Image,
    Path,
    Shape,
    Stamp,
    clipped,
    drawing,
)

SIDE = 100  # the longer side of a picture's stamp
RASTER_SIDE = 2400  # pixels: 200 dpi on the longer side of a sheet

_TAG = re.compile(rb"<([A-Za-z][\w:.-]*)")
_PLAIN_TAGS = set(b"svg g path rect circle ellipse line polyline polygon title desc".split())
_EFFECTS = re.compile(rb"opacity|url\(|dasharray|rgba|hsla|miter|linecap|#[0-9a-fA-F]{8}")


def icon(picture: Icon | Stamp | str, box: Box, *, cover: bool = False) -> Group:
    """Draw a picture, or the emoji in a string, whole within the box or cut to cover it."""
    picture = Emoji(picture) if isinstance(picture, str) else picture
    art = picture if isinstance(picture, Stamp) else _art(picture)
    size = art.box.width, art.box.height
    placed = Group((art,), Transform.onto(art.box, (box.covering if cover else box.fitting)(*size)))
    return clipped(box, placed) if cover else placed


@lru_cache(maxsize=256)
def inline_emoji(letters: str) -> Drawing | None:
    """Draw an emoji to stand among words, or give None if the letters are none."""
    box, found = Box(0, 0, 16, 16), drawn_emoji(letters)
    return drawing(box, icon(found, box)) if found else None


@lru_cache(maxsize=2048)
def _art(picture: Icon) -> Stamp | Image:
    if isinstance(picture, Emoji):
        assert picture.file, f"reading lets through only emoji that have a drawing: {picture}"
        return _svg_to_stamp(picture.file.read_bytes(), 1, 1)
    if picture.format != "svg":
        return Image(picture, Box(0, 0, picture.width, picture.height))
    try:
        if _is_plain(picture.content):
            return _svg_to_stamp(picture.content, picture.width, picture.height)
        return _art(_rasterised(picture))
    except (ValueError, TypeError, IndexError, ZeroDivisionError, SyntaxError) as fault:
        message = f"This SVG cannot be drawn: {fault}."
        fix = "Save it again as plain SVG, or as PNG."
        raise GameError(
            error("picture-undrawable", Source(picture.name), message, fix=fix)
        ) from None


def _is_plain(svg: bytes) -> bool:
    """Tell whether an SVG is only flat shapes, which stay vector art."""
    tags = set(_TAG.findall(svg))
    return b"svg" in tags and tags <= _PLAIN_TAGS and not _EFFECTS.search(svg)


def _rasterised(picture: Picture) -> Picture:
    """Render an SVG with gradients, masks or text to a PNG, with a full SVG renderer."""
    import resvg_py

    from playpress.layouts.drawing.typefaces import text_font_files

    scale = RASTER_SIDE / max(picture.width, picture.height)
    width, height = (max(1, round(side * scale)) for side in (picture.width, picture.height))
    png = resvg_py.svg_to_bytes(
        svg_string=picture.content.decode("utf-8-sig"),
        width=width,
        height=height,
        dpi=96,
        skip_system_fonts=True,
        font_files=text_font_files(),
        font_family="Fira Sans",
        serif_family="Fira Sans",
        sans_serif_family="Fira Sans",
    )
    return Picture(picture.name, bytes(png), "png", width, height)


def _svg_to_stamp(svg: bytes, width: float, height: float) -> Stamp:
    import svgelements

    box = Box(0, 0, SIDE, SIDE).fitting(width, height)._replace(x=0, y=0)
    document = svgelements.SVG.parse(io.BytesIO(svg), reify=False, on_error="raise")
    page = Box(0, 0, document.width, document.height).fitting(width, height)
    onto_stamp = Transform.onto(page, box)
    shapes: list[Shape] = []
    for element in document.elements():
        if isinstance(element, svgelements.Shape) and element.values.get("visibility") != "hidden":
            path = element if isinstance(element, svgelements.Path) else svgelements.Path(element)
            transform = Transform(*(path.transform[n] for n in range(6))).then(onto_stamp)
            fill, rim = (
                _opaque_colour(element.fill, element),
                _opaque_colour(element.stroke, element),
            )
            if len(path) and (fill or rim):
                traced = _outline(path).transformed(transform)
                even_odd = element.values.get("fill-rule") == "evenodd"
                thickness = (element.stroke_width or 0) * transform.scale
                shapes.append(Path(traced, fill, rim, thickness, even_odd=even_odd))
    return Stamp(tuple(shapes), box)


def _opaque_colour(colour: Any, element: Any) -> str | None:
    """Give an SVG element's fill or stroke as an opaque colour, or None if it has none.

    Paper has no transparency to offer, so the few translucent parts of emoji are made paler.
    """
    if colour is None or colour.value is None:
        return None
    opacity = colour.opacity * float(element.values.get("opacity", 1))
    return lighter(colour.hexrgb, 1 - opacity) if opacity else None


def _outline(path: Any) -> Outline:
    steps = [step for segment in path.segments(transformed=False) for step in _steps(segment)]
    points = [(float(point.x), float(point.y)) for _, step in steps for point in step]
    return outline("".join(verb for verb, _ in steps), points)


def _steps(segment: Any) -> Iterator[tuple[str, list[Any]]]:
    match type(segment).__name__:
        case "Move":
            yield "M", [segment.end]
        case "Line":
            yield "L", [segment.end]
        case "Close":
            yield "Z", []
        case "CubicBezier":
            yield "C", [segment.control1, segment.control2, segment.end]
        case "QuadraticBezier":
            handles = (
                end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end)
            )
            yield "C", [*handles, segment.end]
        case "Arc":
            for curve in segment.as_cubic_curves():
                yield from _steps(curve)


def faded(shape: Shape, share: float) -> Shape:
    """Give the same art with its colours that much nearer to white."""
    match shape:
        case Path(_, fill, rim):
            return shape._replace(
                fill=fill and lighter(fill, share), stroke=rim and lighter(rim, share)
            )
        case Group(shapes):
            return shape._replace(shapes=tuple(faded(inner, share) for inner in shapes))
        case Stamp():
            return _faded_stamp(shape, share)
    return shape


@lru_cache(maxsize=2048)
def _faded_stamp(stamp: Stamp, share: float) -> Stamp:
    return Stamp(tuple(faded(inner, share) for inner in stamp.shapes), stamp.box)


def with_faded_pictures(shape: Shape, share: float) -> Shape:
    """Fade the emoji and miniatures among the shapes, but not their text or lines."""
    if isinstance(shape, Group):
        return shape._replace(shapes=tuple(with_faded_pictures(s, share) for s in shape.shapes))
    return faded(shape, share) if isinstance(shape, Stamp) else shape

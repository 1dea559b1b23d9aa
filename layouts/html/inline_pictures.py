"""Puts drawings inside a web page, with shared art stored once and photographs made small."""

import io
from dataclasses import replace
from functools import lru_cache

from markupsafe import Markup

from playpress.content.model.art import Picture
from playpress.layouts.drawing.shapes import Component, Drawing, Group, Image, Placed, Shape, Stamp
from playpress.layouts.render.rasters import upright
from playpress.layouts.render.svg import render_definitions

PIXELS_A_MILLIMETRE = 4
MOST_PIXELS_OPENED = 40_000_000  # which bounds the time that photographs take
MOST_PICTURE_BYTES = 3_000_000  # and the room


class InlinePictures:
    """Hands out the addresses of pictures, and at the end the `definitions` that they point to."""

    def __init__(self, *, grey: bool) -> None:
        self._grey = grey
        self._drawings: dict[str, Drawing] = {}
        self._names: dict[str, str] = {}
        self._thumbnails: dict[str, Picture] = {}
        self._stamps: dict[Stamp, Stamp] = {}
        self._opened = self._bytes = 0

    def address(self, component: Component) -> str | None:
        """Give the address of its art, or None once photographs have filled a light page."""
        art = component.drawing
        if component.id not in self._names:
            if self._opened > MOST_PIXELS_OPENED or self._bytes > MOST_PICTURE_BYTES:
                return None
            name = self._names[component.id] = f"art-{len(self._names)}"
            pixels = round(max(art.width, art.height) * PIXELS_A_MILLIMETRE)
            self._drawings[name] = replace(art, shapes=self._with_thumbnails(art.shapes, pixels))
        return f"#{self._names[component.id]}"

    def definitions(self) -> Markup:
        """Give the SVG of all the art that has an address."""
        return Markup(render_definitions(self._drawings, grey=self._grey))

    def _with_thumbnails(self, shapes: tuple[Shape, ...], pixels: int) -> tuple[Shape, ...]:
        """Replace the photographs among the shapes with thumbnails.

        If there are none, the very same tuple is returned, so that a stamp keeps its name.
        """
        lighter = tuple([self._shape_with_thumbnails(shape, pixels) for shape in shapes])
        return shapes if all(a is b for a, b in zip(lighter, shapes, strict=True)) else lighter

    def _shape_with_thumbnails(self, shape: Shape, pixels: int) -> Shape:
        match shape:
            case Image(picture):
                return shape._replace(picture=self._thumbnail(picture, pixels))
            case Group(inner) if (lighter := self._with_thumbnails(inner, pixels)) is not inner:
                return shape._replace(shapes=lighter)
            case Placed():
                return Group(self._with_thumbnails(shape.drawing.shapes, pixels))
            case Stamp():
                if shape not in self._stamps:
                    lighter = self._with_thumbnails(shape.shapes, pixels)
                    same = lighter is shape.shapes
                    self._stamps[shape] = shape if same else Stamp(lighter, shape.box)
                return self._stamps[shape]
        return shape

    def _thumbnail(self, picture: Picture, pixels: int) -> Picture:
        if picture.digest not in self._thumbnails:
            small = self._thumbnails[picture.digest] = thumbnail(picture, pixels)
            # A JPEG is decoded at an eighth of its size, for a fraction of the work.
            share = 0.2 if picture.format == "jpeg" else 1
            self._opened += round(picture.width * picture.height * share)
            self._bytes += len(small.content)
        return self._thumbnails[picture.digest]


@lru_cache(maxsize=128)
def thumbnail(picture: Picture, pixels: int) -> Picture:
    """Shrink a picture to no more than that many pixels each way."""
    if max(picture.width, picture.height) <= pixels:
        return picture
    from PIL import Image as Raster

    with Raster.open(io.BytesIO(picture.content)) as opened:
        opened.draft(None, (pixels, pixels))
        transparent = opened.has_transparency_data
        image = upright(opened)
    image = image.convert("RGBA" if transparent else "RGB")
    image.thumbnail((pixels, pixels))
    saved = io.BytesIO()
    image.save(saved, "png" if transparent else "jpeg", quality=80)
    return Picture(picture.name, saved.getvalue(), "png" if transparent else "jpeg", *image.size)

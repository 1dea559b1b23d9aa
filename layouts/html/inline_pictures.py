"""Puts drawings inside a web page, with shared art stored once and photographs made small."""

from markupsafe import Markup

from playpress.layouts.drawing.miniature import as_cut_out
from playpress.layouts.drawing.shapes import Component, Drawing
from playpress.layouts.render.picture_uses import picture_uses
from playpress.layouts.render.rasters import raster_for
from playpress.layouts.render.svg import render_definitions

SCREEN_DPI = 100
MOST_PIXELS_OPENED = 40_000_000  # which bounds the time that photographs take
MOST_PICTURE_BYTES = 3_000_000  # and the room


class InlinePictures:
    """Hands out the addresses of pictures, and at the end the `definitions` that they point to."""

    def __init__(self, *, grey: bool) -> None:
        self._grey = grey
        self._drawings: dict[str, Drawing] = {}
        self._names: dict[str, str] = {}
        self._counted: set[str] = set()
        self._opened = self._bytes = 0

    def address(self, component: Component) -> str | None:
        """Give the address of its art, or None once photographs have filled a light page."""
        if component.id not in self._names:
            if self._opened > MOST_PIXELS_OPENED or self._bytes > MOST_PICTURE_BYTES:
                return None
            name = self._names[component.id] = f"art-{len(self._names)}"
            self._drawings[name] = as_cut_out(component.drawing)
            self._count(component.drawing)
        return f"#{self._names[component.id]}"

    def definitions(self) -> Markup:
        """Give the SVG of all the art that has an address."""
        return Markup(render_definitions(self._drawings, SCREEN_DPI, grey=self._grey))

    def _count(self, art: Drawing) -> None:
        for name, use in picture_uses([art]).items():
            if name not in self._counted:
                self._counted.add(name)
                # A JPEG is decoded at an eighth of its size, for a fraction of the work.
                share = {"jpeg": 0.2, "svg": 0}.get(use.picture.format, 1)
                self._opened += round(use.picture.width * use.picture.height * share)
                self._bytes += len(raster_for(use, SCREEN_DPI, grey=self._grey).content)

"""Gives a web page the addresses of drawings, which are inside it or are served beside it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from markupsafe import Markup

from playpress.content.model.ids import digest
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.miniature import as_cut_out
from playpress.layouts.drawing.shapes import Component, Drawing, Placed
from playpress.layouts.drawing.traverse import placements
from playpress.layouts.render.picture_uses import picture_uses
from playpress.layouts.render.rasters import raster_for
from playpress.layouts.render.svg import render_definitions, render_svg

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


class ServedPictures:
    """Hands out addresses in one thread, and the SVG at an address in any."""

    def __init__(self) -> None:
        self._art: dict[str, Callable[[], bytes]] = {}
        self._fingerprints: Mapping[Component, str] = {}

    def reuse(self, fingerprints: Mapping[Component, str]) -> None:
        """Take the fingerprints of the components to be shown next, to save working them out."""
        self._fingerprints = fingerprints

    def address(self, component: Component) -> str:
        """Give an address that changes with the art, so that a browser fetches only what is new."""
        shown = (copy.component for copy, _ in placements([Placed(component)]))
        looks = (self._fingerprints.get(each) or fingerprint(each) for each in shown)
        address = f"/art/{digest(''.join(looks), 16)}.svg"
        if address not in self._art:
            self._art[address] = cache(partial(render_svg, as_cut_out(component.drawing)))
        return address

    def svg(self, address: str) -> bytes | None:
        """Give the art at that address, if there is any."""
        render = self._art.get(address)
        return render() if render else None

    def prepare(self, components: Iterable[Component]) -> None:
        """Render these now, so that they need not wait behind the work that follows."""
        for component in components:
            self.svg(self.address(component))

    def keep_only_those_in(self, page: str) -> None:
        """Forget the pictures that the page no longer shows."""
        self._art = {address: art for address, art in self._art.items() if address in page}

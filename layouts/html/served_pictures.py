"""Serves drawings to a web page, each at an address that changes with its art."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from playpress.content.model.ids import digest
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.miniature import as_cut_out
from playpress.layouts.drawing.shapes import Component, Placed
from playpress.layouts.drawing.traverse import placements
from playpress.layouts.render.svg import render_svg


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

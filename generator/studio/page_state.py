"""What the preview shows at this moment. One thread changes it, and the server's threads read."""

import threading
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial

from playpress.content.model.ids import digest
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.shapes import Component, Placed
from playpress.layouts.drawing.traverse import placements
from playpress.layouts.render.svg import render_svg
from playpress.report.markup import Html, tag

PANELS = ("title", "status", "error", "changes", "findings", "components", "rulebook", "credit")


class PageState:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._panels: Mapping[str, str] = dict.fromkeys(PANELS, "")
        self._art: dict[str, Callable[[], bytes]] = {}
        self._closed = False

    @property
    def panels(self) -> Mapping[str, str]:
        """The markup in each part of the page, by the id of that part."""
        return self._panels

    def show(self, **panels: str) -> None:
        with self._changed:
            self._panels = {**self._panels, **panels}
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def news(self, known: Mapping[str, str], patience: float) -> dict[str, str] | None:
        """The panels that differ from those known, as soon as there are any. None at the end."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._panels != known, patience)
            news = {name: html for name, html in self._panels.items() if known.get(name) != html}
            return None if self._closed else news

    def picture(self, component: Component) -> Html:
        """Its address names its look, so that a browser fetches only what has changed."""
        art = component.drawing
        size = {"width": round(art.width * 10), "height": round(art.height * 10)}
        return tag("img", src=self._address(component), alt=component.name, **size)

    def prepare(self, components: Iterable[Component]) -> None:
        """Render these now, so that they need not wait behind the work that follows."""
        for component in components:
            self.art(self._address(component))

    def art(self, address: str) -> bytes | None:
        render = self._art.get(address)
        return render() if render else None

    def tidy(self) -> None:
        """Forget the pictures that no panel shows any more."""
        page = "".join(self._panels.values())
        self._art = {address: art for address, art in self._art.items() if address in page}

    def _address(self, component: Component) -> str:
        looks = (fingerprint(copy.component) for copy, _ in placements([Placed(component)]))
        address = f"/art/{digest(''.join(looks), 16)}.svg"
        if address not in self._art:
            self._art[address] = cache(partial(render_svg, component.drawing))
        return address

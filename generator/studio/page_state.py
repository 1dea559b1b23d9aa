"""What the preview shows at this moment. One thread changes it, and the server's threads read."""

import threading
from collections.abc import Mapping

PANELS = ("title", "status", "error", "changes", "findings", "components", "rulebook", "credit")


class PageState:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._panels: Mapping[str, str] = dict.fromkeys(PANELS, "")
        self._closed = False

    @property
    def panels(self) -> Mapping[str, str]:
        """The markup in each part of the page, by the id of that part."""
        return self._panels

    def show(self, panels: Mapping[str, str]) -> None:
        with self._changed:
            self._panels = {**self._panels, **panels}
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def news(self, known: Mapping[str, str], timeout: float) -> dict[str, str] | None:
        """The panels that differ from those known, as soon as there are any. None at the end."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._panels != known, timeout)
            news = {name: html for name, html in self._panels.items() if known.get(name) != html}
            return None if self._closed else news

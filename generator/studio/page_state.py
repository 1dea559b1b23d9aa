"""What the preview shows at this moment. One thread changes it, and the server's threads read."""

import threading
from collections.abc import Mapping

PANELS = ("title", "status", "error", "changes", "findings", "components", "rulebook", "credit")


class PageState:
    """The markup of the preview's panels, which any thread may read or wait on."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._panels: Mapping[str, str] = dict.fromkeys(PANELS, "")
        self._closed = False

    @property
    def panels(self) -> Mapping[str, str]:
        """The markup in each part of the page, by the id of that part."""
        return self._panels

    def show(self, panels: Mapping[str, str]) -> None:
        """Replace the markup of these panels, and wake the threads that wait for a change."""
        with self._changed:
            self._panels = {**self._panels, **panels}
            self._changed.notify_all()

    def close(self) -> None:
        """Tell the threads that wait for a change that no more will come."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def updates(self, known: Mapping[str, str], timeout: float) -> dict[str, str] | None:
        """Wait up to `timeout` seconds for panels to differ from those known, and give them.

        Once the state is closed, it gives None.
        """
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._panels != known, timeout)
            updates = {name: html for name, html in self._panels.items() if known.get(name) != html}
            return None if self._closed else updates

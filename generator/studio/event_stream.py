"""Sends the panels of a page to the browser as they change."""

import json
from collections.abc import Callable, Iterator

from flask import Response

from playpress.studio.page_state import PageState

HEARTBEAT_S = 3.0  # after which a page that was closed is noticed


def event_stream(state: PageState, keep_alive: Callable[[], None] = lambda: None) -> Response:
    """Stream server-sent events: every panel at first, and then each that changes.

    `keep_alive` is called with each event, for as long as a page listens.
    """

    def events() -> Iterator[str]:
        yield "retry: 1000\n\n"
        known: dict[str, str] = {}
        while (updates := state.updates(known, HEARTBEAT_S)) is not None:
            keep_alive()
            yield f"data: {json.dumps(updates)}\n\n"
            known |= updates

    return Response(events(), mimetype="text/event-stream")

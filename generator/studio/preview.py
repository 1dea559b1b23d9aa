"""The studio's view of one game, wherever that is kept. Nothing here writes."""

from collections.abc import Callable

from flask import Flask, Response

from playpress.studio.base_app import TEMPLATES, base_app
from playpress.studio.event_stream import event_stream
from playpress.studio.page_state import PageState


def preview_app(state: PageState, pictures: Callable[[str], bytes | None]) -> Flask:
    """Make the app that shows these panels as they change."""
    app = base_app(pictures)

    @app.get("/")
    def page() -> Response:
        return Response(TEMPLATES.page("preview.html", panels=state.panels), mimetype="text/html")

    @app.get("/news")
    def stream() -> Response:
        return event_stream(state)

    return app

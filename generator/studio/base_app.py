"""What the studio and the preview both serve: guards, scripts and styles, art and error pages."""

import secrets
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, abort, current_app, jsonify, request
from jinja2 import TemplateNotFound
from werkzeug.exceptions import HTTPException

from playpress.content.model.findings import GameError
from playpress.layouts.html.environment import HtmlTemplates, heading_font
from playpress.studio import wording
from playpress.studio.forms import MEGABYTE, MOST_BYTES, FieldError
from playpress.studio.wording import UNEXPECTED, plain_finding

TEMPLATES = HtmlTemplates(
    Path(__file__).with_name("templates"), Path(__file__).with_name("static"), wording=wording
)
MEDIA = {".js": "text/javascript", ".css": "text/css"}  # Windows' own list is often wrong
SAID = {
    404: "There is no such page. It may be from before the studio was started.",
    413: f"That is too large. The studio takes files of up to {MOST_BYTES // MEGABYTE} MB.",
    500: UNEXPECTED,
}

TOKEN_HEADER = "X-Playpress-Token"
OWN_HOSTS = ("127.0.0.1", "localhost")
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def base_app(pictures: Callable[[str], bytes | None]) -> Flask:
    """Make a guarded app, in which `pictures` gives the SVG at an address."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.config["TOKEN"] = guard(app)

    @app.get("/static/display.ttf")
    def font() -> Response:
        caching = {"Cache-Control": "max-age=86400"}
        return Response(heading_font(), mimetype="font/ttf", headers=caching)

    @app.get("/static/<name>")
    def static_file(name: str) -> Response:
        media = MEDIA.get(Path(name).suffix) or abort(404)
        try:
            return Response(TEMPLATES.asset(name), mimetype=media)
        except TemplateNotFound:
            abort(404)

    @app.get("/art/<name>")
    def art(name: str) -> Response:
        caching = {"Cache-Control": "private, max-age=3600, immutable"}
        svg = pictures(request.path) or abort(404)
        return Response(svg, mimetype="image/svg+xml", headers=caching)

    @app.errorhandler(FieldError)
    def refuse_field(fault: FieldError) -> Response:
        return _refusal(422, fault.message, fault.field)

    @app.errorhandler(GameError)
    def refuse_game(refusal: GameError) -> Response:
        is_conflict = any(found.code == "edit-conflict" for found in refusal.findings)
        said = " ".join(map(plain_finding, refusal.findings[:3]))
        return _refusal(409 if is_conflict else 422, said)

    @app.errorhandler(HTTPException)
    def refuse(fault: HTTPException) -> Response:
        status = fault.code or 500
        return _refusal(status, SAID.get(status) or str(fault.description))

    return app


def page(template: str, **values: object) -> Response:
    """Fill in one of the studio's pages."""
    html = TEMPLATES.page(template, token=current_app.config["TOKEN"], path=request.path, **values)
    return Response(html, mimetype="text/html")


def _refusal(status: int, text: str, field: str = "") -> Response:
    if request.path.startswith("/api/"):
        response = jsonify(faults=[{"field": field, "text": text, "is_error": True}])
    else:
        response = Response(TEMPLATES.page("refusal.html", text=text), mimetype="text/html")
    response.status_code = status
    return response


def guard(app: Flask) -> str:
    """Put the guards on an app, and give the token of this launch."""
    token = secrets.token_urlsafe(32)

    @app.before_request
    def admit() -> None:
        port = request.environ["SERVER_PORT"]
        hosts = {f"{name}:{port}" for name in OWN_HOSTS} | set(OWN_HOSTS if port == "80" else ())
        # A site that points its own name at this computer still sends that name.
        if (host := request.headers.get("Host", "").lower()) not in hosts:
            abort(403, "This address is not the studio's own.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
            abort(403, "Another site may not use the studio.")
        # A link from elsewhere may open a page, but nothing else may be fetched from there.
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if is_foreign and request.headers.get("Sec-Fetch-Dest") != "document":
            abort(403, "Another site may not use the studio.")
        needs_token = request.method not in ("GET", "HEAD") or request.path.startswith("/api/")
        given = request.headers.get(TOKEN_HEADER, "")
        if needs_token and not secrets.compare_digest(given.encode(), token.encode()):
            abort(403, "This page is from before the studio was started. Load it again.")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        if not response.cache_control.max_age:
            response.headers["Cache-Control"] = "no-store"
        if response.mimetype != "application/pdf":  # which a browser's own viewer must show
            response.headers["Content-Security-Policy"] = POLICY
        return response

    return token

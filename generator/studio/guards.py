"""Keeps other sites out: every request must name this server, and a write must carry its token."""

import secrets

from flask import Flask, Response, abort, request

TOKEN_HEADER = "X-Playpress-Token"
NAMES = ("127.0.0.1", "localhost")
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


def guard(app: Flask) -> str:
    """Put the guards on an app, and give the token of this launch."""
    token = secrets.token_urlsafe(32)

    @app.before_request
    def admit() -> None:
        port = request.environ["SERVER_PORT"]
        hosts = {f"{name}:{port}" for name in NAMES} | set(NAMES if port == "80" else ())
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

"""Serves the preview from memory, to this computer alone. No address leads to a file."""

import json
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.layouts.html.environment import asset, render_page
from playpress.studio.page_state import PageState

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642  # the same at each start, so that a page left open finds the preview again
HEARTBEAT_S = 15.0  # after which a page that was closed is noticed
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
}

Pictures = Callable[[str], bytes | None]
"""Gives the SVG at an address, if there is one."""


class Server(ThreadingTCPServer):
    """Listens on the loopback address, and answers each request in a thread of its own."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use

    def __init__(self, port: int, state: PageState, pictures: Pictures) -> None:
        super().__init__((LOOPBACK, port), RequestHandler)
        self.state, self.pictures = state, pictures
        self.port: int = self.server_address[1]

    def answers_to(self, host: str) -> bool:
        """Tell whether a Host header names this server, by its address or as localhost.

        A site that points its own name at this computer still sends that name, and is refused.
        """
        ports = (":80", "") if self.port == 80 else (f":{self.port}",)
        return host.lower() in {name + port for name in (LOOPBACK, "localhost") for port in ports}


class RequestHandler(BaseHTTPRequestHandler):
    """Serves the preview's page, its script, its pictures and its stream of updates."""

    server: Server
    timeout = 2 * HEARTBEAT_S

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed
            super().handle()

    def do_GET(self) -> None:
        state, path = self.server.state, self.path.partition("?")[0]
        hosts = self.headers.get_all("Host") or []
        if len(hosts) != 1 or not self.server.answers_to(hosts[0]):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/":
            self._send("text/html; charset=utf-8", render_page("preview.html", panels=state.panels))
        elif path == "/preview.js":
            self._send("text/javascript; charset=utf-8", asset("preview.js").encode())
        elif path == "/news":
            self._send_updates()
        elif art := self.server.pictures(path):
            self._send("image/svg+xml", art, "private, max-age=3600, immutable")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, media: str, body: bytes | None, caching: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        length = {} if body is None else {"Content-Length": str(len(body))}
        headers = {"Content-Type": media, "Cache-Control": caching, **length, **HEADERS}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body or b"")

    def _send_updates(self) -> None:
        """Stream server-sent events: every panel at first, and then each that changes."""
        self._send("text/event-stream", None)
        self.wfile.write(b"retry: 1000\n\n")
        known: dict[str, str] = {}
        while (updates := self.server.state.updates(known, HEARTBEAT_S)) is not None:
            self.wfile.write(f"data: {json.dumps(updates)}\n\n".encode())
            known |= updates

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, so that the preview's address stays in view in the terminal."""


@contextmanager
def serving(state: PageState, pictures: Pictures, port: int | None = None) -> Iterator[str]:
    """Serve the preview for the length of the block, and give the page's address.

    Without a port it takes the usual one, or else any that is free.
    """
    with _bound(state, pictures, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.port}/"
        finally:
            state.close()
            server.shutdown()


def _bound(state: PageState, pictures: Pictures, port: int | None) -> Server:
    if port is None:
        with suppress(OSError):
            return Server(USUAL_PORT, state, pictures)
    try:
        return Server(port or 0, state, pictures)
    except OSError as fault:
        message = f"The preview cannot listen on port {port or 0}: {fault.strerror}."
        fix = "Choose another --port, or leave it out."
        raise GameError(error("port-unavailable", NOWHERE, message, fix=fix)) from None

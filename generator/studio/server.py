"""Serves the preview from memory, to this computer alone. No address leads to a file."""

import json
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.studio import panels
from playpress.studio.page_state import PageState

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642  # the same at each start, so that a page left open finds the preview again
HEARTBEAT = 15.0  # seconds, after which a page that was closed is noticed
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use

    def __init__(self, port: int, state: PageState) -> None:
        super().__init__((LOOPBACK, port), RequestHandler)
        self.state = state
        self.port: int = self.server_address[1]
        self.script = Path(__file__).with_name("preview.js").read_bytes()

    def answers_to(self, host: str) -> bool:
        """A site that points its own name at this computer still sends that name."""
        ports = (f":{self.port}", *[""] * (self.port == 80))
        return host.lower() in {name + port for name in (LOOPBACK, "localhost") for port in ports}


class RequestHandler(BaseHTTPRequestHandler):
    server: Server
    timeout = 2 * HEARTBEAT

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed
            super().handle()

    def do_GET(self) -> None:
        state, path = self.server.state, self.path.partition("?")[0]
        hosts = self.headers.get_all("Host") or []
        if len(hosts) != 1 or not self.server.answers_to(hosts[0]):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/":
            self._send("text/html; charset=utf-8", panels.page(state.panels))
        elif path == panels.SCRIPT:
            self._send("text/javascript; charset=utf-8", self.server.script)
        elif path == "/news":
            self._send_news()
        elif art := state.art(path):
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

    def _send_news(self) -> None:
        """Server-sent events: every panel at first, and then each that changes."""
        self._send("text/event-stream", None)
        self.wfile.write(b"retry: 1000\n\n")
        known: dict[str, str] = {}
        while (news := self.server.state.news(known, HEARTBEAT)) is not None:
            self.wfile.write(f"data: {json.dumps(news)}\n\n".encode())
            known |= news

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the address."""


@contextmanager
def serving(state: PageState, port: int | None = None) -> Iterator[str]:
    """Gives the page's address. Without a port it takes the usual one, or else any that is free."""
    with _bound(state, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.port}/"
        finally:
            state.close()
            server.shutdown()


def _bound(state: PageState, port: int | None) -> Server:
    if port is None:
        with suppress(OSError):
            return Server(USUAL_PORT, state)
    try:
        return Server(port or 0, state)
    except OSError as fault:
        message = f"The preview cannot listen on port {port or 0}: {fault.strerror}."
        fix = "Choose another --port, or leave it out."
        raise GameError(error("port-unavailable", NOWHERE, message, fix=fix)) from None

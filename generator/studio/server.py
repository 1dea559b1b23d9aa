"""Serves a web app to this computer alone, with waitress."""

import logging
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socket import create_server as listening_socket
from socket import socket
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.studio.forms import MOST_BYTES

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642  # the same at each start, so that a page left open finds its server again
THREADS = 24  # an open game holds one for each page that follows it


@contextmanager
def serving(app: Flask, port: int | None = None) -> Iterator[str]:
    """Serve the app for the length of the block, and give its address.

    Without a port it takes the usual one, or else any that is free.
    """
    with _bound(port) as listening:
        channels: dict[int, Any] = {}
        server: Any = create_server(
            app,
            map=channels,
            sockets=[listening],
            threads=THREADS,
            max_request_body_size=2 * MOST_BYTES,
            inbuf_overflow=2 * MOST_BYTES + 1,  # so that no class list ever passes through a file
            outbuf_overflow=2 * MOST_BYTES,
            channel_request_lookahead=1,  # so that a stream learns at once that its page has gone
            ident="playpress",
        )
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        stopping = threading.Event()
        loop = threading.Thread(target=_poll, args=(channels, stopping), daemon=True)
        loop.start()
        try:
            yield f"http://{LOOPBACK}:{listening.getsockname()[1]}/"
        finally:
            stopping.set()
            server.pull_trigger()
            loop.join()
            for channel in list(server.active_channels.values()):
                channel.handle_close()
            threading.Thread(target=_close_when_idle, args=(server,), daemon=True).start()


def _poll(channels: dict[int, Any], stopping: threading.Event) -> None:
    while not stopping.is_set():
        wasyncore.loop(timeout=1, map=channels, count=1)


def _close_when_idle(server: Any) -> None:
    """Close the server after its last request, since each ends by writing to the server's pipe."""
    server.task_dispatcher.shutdown(cancel_pending=False, timeout=math.inf)
    server.close()


def _bound(port: int | None) -> socket:
    if port is None:
        with suppress(OSError):
            return listening_socket((LOOPBACK, USUAL_PORT))
    try:
        return listening_socket((LOOPBACK, port or 0))
    except OSError as fault:
        message = f"playpress cannot listen on port {port or 0}: {fault.strerror}."
        fix = "Choose another --port, or leave it out."
        raise GameError(error("port-unavailable", NOWHERE, message, fix=fix)) from None

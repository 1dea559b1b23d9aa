"""Puts the studio together, starts it with a terminal or without one, and takes it down again."""

import json
import os
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import chdir, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from flask import Flask, Response, jsonify

from playpress.content.model.findings import GameError
from playpress.content.model.ids import digest
from playpress.studio.base_app import base_app
from playpress.studio.folder import StudioFolder, usual_folder
from playpress.studio.forms import Uploads
from playpress.studio.jobs import Jobs
from playpress.studio.live import LiveGames
from playpress.studio.routes import (
    editor_routes,
    job_routes,
    made_routes,
    page_routes,
    upload_routes,
)
from playpress.studio.server import LOOPBACK, USUAL_PORT, serving


def open_browser(address: str) -> None:
    """Open the address without waiting, since a browser in a terminal returns only when closed."""
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def run_studio(
    folder: Path | None, port: int | None, announce: Callable[[str, Path], None]
) -> None:
    """Serve the studio until it is quit. `announce` is told its address and its folder."""
    folder, ended = (folder or usual_folder()).absolute(), threading.Event()
    sys.setswitchinterval(0.001)  # so that a page need not wait behind the bots of an open game
    with studio_app(folder, ended) as app, serving(app, port) as address:
        announce(address, folder)
        while not ended.wait(0.5):  # Windows notices Ctrl-C only between waits
            pass


def is_running(folder: Path, port: int = USUAL_PORT) -> bool:
    """Tell whether this folder's studio is already at that port."""
    with (
        suppress(OSError, HTTPException, ValueError, LookupError, TypeError),
        closing(HTTPConnection(LOOPBACK, port, timeout=2)) as connection,
    ):
        connection.request("GET", "/launch")
        return bool(json.loads(connection.getresponse().read(999))["folder"] == folder_mark(folder))
    return False


def main() -> None:
    """Open the studio with no terminal, in any folder that is given. A second click reuses it."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    folder = Path(sys.argv[1]) if sys.argv[1:] else usual_folder()
    if is_running(folder):
        webbrowser.open(f"http://{LOOPBACK}:{USUAL_PORT}/")
        return
    try:
        with suppress(KeyboardInterrupt):
            run_studio(folder, None, lambda address, _: open_browser(address))
    except GameError as refusal:
        _show_in_a_window(str(refusal))
        sys.exit(str(refusal))


def _show_in_a_window(message: str) -> None:
    with suppress(Exception):  # Tk may be missing, or have no screen
        from tkinter import messagebox

        messagebox.showerror("playpress", message)


def folder_mark(path: Path) -> str:
    """Give a short text by which a studio's folder can be recognised, but not found."""
    return digest(os.path.realpath(path), 16)


@contextmanager
def studio_app(path: Path, ended: threading.Event) -> Iterator[Flask]:
    """Give the studio of a folder for the length of the block. Its Quit button sets `ended`."""
    folder, uploads = StudioFolder(path), Uploads()
    with _working_in(folder), closing(Jobs()) as jobs, closing(LiveGames()) as live:
        app = base_app(live.picture)
        for routes in (
            page_routes(folder, jobs),
            upload_routes(uploads),
            job_routes(jobs, folder, uploads),
            made_routes(folder),
            editor_routes(folder, live),
        ):
            app.register_blueprint(routes)

        @app.get("/launch")
        def launch() -> Response:
            """Tell a page from before a restart the new token. No other site can read this."""
            return jsonify(token=app.config["TOKEN"], folder=folder_mark(folder.path))

        @app.post("/api/quit")
        def quit_studio() -> Response:
            threading.Timer(0.2, ended.set).start()  # once the page has had its answer
            return jsonify({})

        yield app


@contextmanager
def _working_in(folder: StudioFolder) -> Iterator[None]:
    """Keep the scratch files of this process and of its workers within the folder.

    The current folder is an empty one, so that no version's code can be taken for a path.
    """
    before = tempfile.tempdir, dict(os.environ)
    with (
        tempfile.TemporaryDirectory(dir=folder.scratch, ignore_cleanup_errors=True) as scratch,
        chdir(scratch),
    ):
        tempfile.tempdir = os.environ["TMPDIR"] = scratch
        try:
            yield
        finally:
            tempfile.tempdir = before[0]
            os.environ.pop("TMPDIR")
            os.environ.update(before[1])

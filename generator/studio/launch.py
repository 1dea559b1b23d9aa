"""Starts the studio and opens a browser on it, with a terminal or without one."""

import json
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from playpress.content.model.findings import GameError
from playpress.studio.app import folder_mark, studio_app
from playpress.studio.folder import usual_folder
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

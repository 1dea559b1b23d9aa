"""`playpress studio` does everything in a browser, and `preview` follows one game there."""

import signal
from contextlib import closing, suppress
from pathlib import Path
from threading import Event
from typing import Any

import click

from playpress.cli import options
from playpress.cli.terminal import exit_on_error, say


@click.command()
@click.argument("folder", required=False, type=options.PATH)
@options.server_options
def studio(folder: Path | None, port: int | None, no_open: bool) -> None:
    """Print, teach, make and change games in a browser.

    FOLDER holds your games, and what is printed of them. It is playpress in your documents unless
    you name another.
    """
    from playpress.studio.launch import open_browser, run_studio

    def announce(address: str, home: Path) -> None:
        say(f"The studio is at {address} until you press Ctrl-C.", colour="green")
        say(f"Your games are in {home}.")
        if not no_open:
            open_browser(address)

    with exit_on_error(), suppress(KeyboardInterrupt):
        run_studio(folder, port, announce)


@click.command()
@click.argument("game")
@options.server_options
@options.reading_options
def preview(game: str, port: int | None, no_open: bool, **reading: Any) -> None:
    """Show GAME in a browser, and update it whenever one of its files is saved."""
    from concurrent.futures import CancelledError

    from playpress import api
    from playpress.studio.launch import open_browser
    from playpress.studio.preview import PageState, preview_app
    from playpress.studio.server import serving

    with exit_on_error(), suppress(CancelledError, KeyboardInterrupt):
        state = PageState()
        live = api.preview(game, state.show, _set_by_ctrl_c(), **reading)
        with serving(preview_app(state, live.picture), port) as address, closing(state):
            say(f"The preview is at {address} until you press Ctrl-C.", colour="green")
            if not no_open:
                open_browser(address)
            live.follow()


def _set_by_ctrl_c() -> Event:
    """Have Ctrl-C cancel the work at its next step, and a second one stop it at once.

    Python drops an interrupt that comes during a finalizer, and the preview would then never end.
    """
    pressed = Event()

    def note(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        pressed.set()

    signal.signal(signal.SIGINT, note)
    return pressed

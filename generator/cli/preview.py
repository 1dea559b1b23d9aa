"""`playpress preview`: a page that follows a game's tables as they are saved."""

from contextlib import suppress
from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, say


@click.command()
@click.argument("game")
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535),
    help="The port to listen on, or 0 for any.  [default: 8642 if it is free]",
)  # fmt: skip
@click.option("--no-open", is_flag=True, help="Print the address, but open no browser.")
@options.reading_options
def preview(game: str, port: int | None, no_open: bool, **reading: Any) -> None:
    """Show GAME in a browser, and update it whenever one of its files is saved."""
    import threading
    import webbrowser

    from playpress.studio.page_state import PageState
    from playpress.studio.server import serving

    state = PageState()
    with exit_on_error(), suppress(KeyboardInterrupt):
        live = api.preview(game, state.show, **reading)
        with serving(state, live.picture, port) as address:
            say(f"The preview is at {address} until you press Ctrl-C.", colour="green")
            if not no_open:  # a browser in the terminal does not return until it is closed
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            live.follow()

"""`playpress studio`: everything in a browser, for those who would rather not type commands."""

from contextlib import suppress
from pathlib import Path

import click

from playpress.cli import options
from playpress.cli.terminal import exit_on_error, say


@click.command()
@click.argument("folder", required=False, type=click.Path(readable=False, path_type=Path))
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

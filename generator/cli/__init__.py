"""The command line. Each command is a thin function that imports the heavy work when it runs."""

import atexit
import errno
import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = {
    "studio": "studio",
    "build": "build",
    "check": "build",
    "simulate": "simulate",
    "sweep": "simulate",
    "odds": "odds",
    "new": "new",
    "diff": "diff",
    "versions": "diff",
    "balance": "balance",
    "preview": "studio",
    "handouts": "handouts",
    "export": "export",
}
"""The module of each, in the order of the help."""


class Commands(click.Group):
    """Imports a command's module only when that command is wanted."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        _restart_in_utf8_mode()
        try:
            return super().main(*arguments, **options)
        except OSError as fault:
            if fault.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            # What is still in the buffer would fail once more on the way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit("error: The disk is full. Make room, and run this again. [disk-full]")

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


def _restart_in_utf8_mode() -> None:
    """Start again if Python could name no file with an accent, as under LC_ALL=C."""
    if sys.getfilesystemencoding() == "ascii" and not sys.flags.utf8_mode:
        # The first -X utf8 is the one that counts.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playpress")
def main() -> None:
    """Turn content tables into a board game that is ready to print.

    GAME is just-go, lets-go, a game folder, a workbook or a lone table of cards.
    Start with `playpress studio` or `playpress build`.
    """
    # Drawings are many small tuples that all stay alive, so looking for garbage often is a waste.
    gc.set_threshold(250_000, 20, 100)
    atexit.register(gc.freeze)  # and so is taking them apart one by one on the way out
    # numpy's own threads would spin on the cores that the workers need, and its arrays are small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

"""Prints what every command shows in the same way: tables, findings, JSON and progress."""

from __future__ import annotations

import io
import json
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from playpress.api import Progress
    from playpress.content.model.findings import Finding


WIDEST_TABLE = 400  # so that no figure is cut short in a narrow terminal
PROGRESS_DELAY_S = 0.5  # seconds of work before a progress bar appears


def say(line: str = "", *, err: bool = False, colour: str | None = None) -> None:
    """Print one line. A user's text cannot steer the terminal, nor crash a narrow encoding."""
    shown = "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in line
    )
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    if not "→".encode(encoding, "ignore"):
        shown = shown.replace("→", "->")
    click.secho(shown.encode(encoding, "replace").decode(encoding), err=err, fg=colour)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]], *, figures: int) -> None:
    """Print an indented table: a column of labels, that many of `figures`, and then remarks."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, padding=(0, 1, 0, 2), show_header=any(headings))
    for place, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if 0 < place <= figures else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console(file=io.StringIO(), width=WIDEST_TABLE)
    for line in console.render_lines(table, pad=False):
        say("".join(segment.text for segment in line).rstrip())


def say_json(answer: object) -> None:
    """Print a value as indented JSON."""
    click.echo(json.dumps(answer, indent=2))


def say_findings(findings: Iterable[Finding], *, err: bool = False) -> None:
    """Print each finding, an error in red and a warning in yellow."""
    for finding in findings:
        say(str(finding), err=err, colour="red" if finding.is_error else "yellow")


@contextmanager
def exit_on_error(*, as_json: bool = False) -> Iterator[None]:
    """End the command with its findings and exit status 1 if the work inside is refused.

    An option that the API refuses ends it as click's own refusals do, with exit status 2.
    """
    from playpress.content.model.findings import GameError
    from playpress.content.model.options import OptionError

    try:
        yield
    except OptionError as fault:
        raise click.UsageError(str(fault)) from None
    except GameError as refusal:
        if as_json:
            say_json({"ok": False, "findings": [found.as_json() for found in refusal.findings]})
        else:
            say_findings(refusal.findings, err=True)
        raise SystemExit(1) from None


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Show long work on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield lambda doing, done, total: None
        return

    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,  # a refresh thread would make it unsafe to fork workers
    )
    task = bar.add_task("")
    next_refresh = time.monotonic() + PROGRESS_DELAY_S

    def show(doing: str, done: int, total: int) -> None:
        nonlocal next_refresh
        if time.monotonic() >= next_refresh:
            next_refresh = time.monotonic() + 0.1
            bar.start()
            bar.update(task, description=doing, completed=done, total=total, refresh=True)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()

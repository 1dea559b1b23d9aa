"""`playpress new`: start a game of one's own."""

from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_findings

SHOWN_ENTRIES = 5
LONGEST_SHOWN = (48, 32, 24)  # letters of a question, its choices and its answer


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--from", "from_", metavar="GAME",
    help="The game to copy.  [default: lets-go, or just-go for a track]",
)  # fmt: skip
@options.design_option("Write out this design for the cards of --from, to edit.")
@click.option(
    "--places", metavar="FILE",
    help="Make a map of these places: a list of names, or a table with positions and icons.",
)  # fmt: skip
@click.option("--squares", metavar="N", type=int, help="Make a track of this many squares.")
@click.option(
    "--questions", metavar="FILE",
    help="Make a track of these words or sums, or of these questions and answers.",
)  # fmt: skip
@options.list_options
@options.practice_option
@click.option("--level", metavar="1|2|3", type=int, help="How hard the practice is.  [default: 2]")
@click.option("--ladders", metavar="N", type=int, help="Add this many ladders, and as many snakes.")
@click.option("--minutes", metavar="M", type=int, help="Fit the track to this time.")
@options.maths_options
@options.language_option
@options.seed_option("Another seed gives another map or track.")
@click.option(
    "--rules", is_flag=True, help="Start a game of cards with a rules.py, for bots to play."
)
@click.option("--workbook", is_flag=True, help="Put the tables in one .xlsx, with drop-down lists.")
@click.option("--tables-only", is_flag=True, help="Leave out words.toml and rulebook.md.")
@click.option(
    "--write-out", metavar="rulebook,words", multiple=True, callback=options.comma_separated,
    help="Copy the whole shipped template, or every phrase, into the game.",
)  # fmt: skip
def new(folder: str, **chosen: Any) -> None:
    """Start a game in DIR, for you to edit: a copy, your own town, or a track of your questions.

    DIR must be new or empty.
    """
    with exit_on_error(), progress_bar() as progress:
        made = api.new(folder, progress=progress, **chosen)
    if made.understood:
        _show(made.understood)
    if made.summary:
        say(f"Laid out {made.summary}.")
    say_findings(made.findings)
    shown = dict.fromkeys("".join(name.partition("/")[:2]) for name in made.files)
    say(f"Made {folder}: {', '.join(shown)}")
    argument = f'"{folder}"' if " " in folder or "'" in folder else folder
    command = "simulate" if chosen["rules"] else "build"
    say(f"Edit what you like, then run: playpress {command} {argument}")


def _show(understood: "api.Understood") -> None:
    """Name the list's format, and show its first entries for the user to check."""
    entries = understood.entries
    answered = sum(bool(answer) for *_, answer in entries)
    count = f"{len(entries):,} {'entry' if len(entries) == 1 else 'entries'}"
    say(f'Read the list as "{understood.format}": {count}, {answered:,} with an answer.')
    rows = [("Question", "Choices", "Answer"), *entries[:SHOWN_ENTRIES]]
    columns = [
        [_shortened(cell, most) for cell in column]
        for column, most in zip(zip(*rows, strict=True), LONGEST_SHOWN, strict=True)
        if any(column[1:])
    ]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        say("  " + "  ".join(map(str.ljust, row, widths)).rstrip())


def _shortened(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"

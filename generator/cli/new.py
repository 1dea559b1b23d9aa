"""`playpress new`: start a game of one's own."""

from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_findings


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--from", "from_", metavar="GAME",
    help="The game to copy.  [default: lets-go, or just-go for a track]",
)  # fmt: skip
@click.option(
    "--places", metavar="FILE",
    help="Make a map of these places: a list of names, or a table with positions and icons.",
)  # fmt: skip
@click.option("--squares", metavar="N", type=int, help="Make a track of this many squares.")
@click.option(
    "--questions", metavar="FILE",
    help="Make a track of these words or sums, or of these questions and answers.",
)  # fmt: skip
@click.option("--ladders", metavar="N", type=int, help="Add this many ladders, and as many snakes.")
@click.option("--minutes", metavar="M", type=int, help="Fit the track to this time.")
@options.maths_options
@options.language_option
@options.seed_option("Another seed gives another map or track.")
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
    if made.summary:
        say(f"Laid out {made.summary}.")
    say_findings(made.findings)
    shown = dict.fromkeys("".join(name.partition("/")[:2]) for name in made.files)
    say(f"Made {folder}: {', '.join(shown)}")
    argument = f'"{folder}"' if " " in folder or "'" in folder else folder
    say(f"Edit what you like, then run: playpress build {argument}")

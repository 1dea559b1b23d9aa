"""`playpress new`"""

import click

from playpress.cli import options
from playpress.cli.terminal import progress_bar, refusals, say, say_findings

SQUARES = click.IntRange(5, 200)


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--from", "original", metavar="GAME",
    help="The game to copy.  [default: lets-go, or just-go with --squares]",
)  # fmt: skip
@click.option(
    "--places", metavar="FILE",
    help="Make a map of these places: a list of names, or a table with positions and icons.",
)  # fmt: skip
@click.option("--squares", metavar="N", type=SQUARES, help="Make a track of this many squares.")
@options.seed_option("Another seed gives another map or track.")
@click.option("--workbook", is_flag=True, help="Put the tables in one .xlsx, with drop-down lists.")
@click.option("--tables-only", is_flag=True, help="Leave out the shipped rulebook and words.")
def new(
    folder: str,
    original: str | None,
    places: str | None,
    squares: int | None,
    seed: int,
    workbook: bool,
    tables_only: bool,
) -> None:
    """Start a game in DIR, for you to edit: a copy, your own town or a track of any length.

    DIR must be new or empty.
    """
    if places is not None and squares:
        raise click.UsageError("--places makes a map and --squares a track. Give one of them.")
    if original is None:
        original = "just-go" if squares else "lets-go"

    with refusals():
        if places is None and not squares:
            from playpress.new import new as copy

            names = copy(folder, original, workbook=workbook, tables_only=tables_only)
        else:
            from playpress.founding import Founder

            with progress_bar() as progress:
                founder = Founder(folder, original, seed, workbook, tables_only, progress=progress)
                founded = founder.track(squares or 0) if places is None else founder.town(places)
            names = founded.files
            say(f"Laid out {founded.summary}.")
            say_findings(founded.warnings)
    shown = dict.fromkeys("".join(name.partition("/")[:2]) for name in names)
    say(f"Made {folder}: {', '.join(shown)}")
    argument = f'"{folder}"' if " " in folder or "'" in folder else folder
    say(f"Edit what you like, then run: playpress build {argument}")

"""`playpress handouts`: everything for one lesson."""

from pathlib import Path
from typing import Any

import click

from playpress.cli import options
from playpress.cli.terminal import progress_bar, refusals, say, say_findings

CLASS = 30
COUNT = click.IntRange(1, 1000)


@click.command()
@click.argument("game")
@click.option("--pupils", metavar="N", type=COUNT, help=f"The class's size.  [default: {CLASS}]")
@click.option(
    "--names", metavar="FILE", type=click.Path(readable=False, path_type=Path),
    help="A list of names, or a table with the columns name and level.",
)  # fmt: skip
@click.option(
    "--versions", metavar="N", type=COUNT,
    help="Set only N different sheets, to photocopy and mark together.",
)  # fmt: skip
@click.option(
    "--level", metavar="L", type=click.IntRange(1, 3), default=2, show_default=True,
    help="1 for ages 5 to 6, 2 for 7 to 8, 3 for 9 to 11. A level in --names comes first.",
)  # fmt: skip
@click.option("--mode", metavar="M", help="The mode to teach.  [default: the first]")
@options.seed_option("The same seed gives the same sheets.")
@options.out_option
@options.paper_option
@options.ink_option
def handouts(
    game: str,
    pupils: int | None,
    names: Path | None,
    versions: int | None,
    level: int,
    mode: str | None,
    seed: int,
    out: Path,
    **printing: Any,
) -> None:
    """Write worksheets, answers and a lesson plan for GAME."""
    if pupils and names:
        raise click.UsageError("Give --pupils or --names, not both: the list says how many.")

    from playpress.handouts.lesson import Request, write_handouts
    from playpress.handouts.roll import Pupil, read_names
    from playpress.layouts.sheets.printing import Printing

    with refusals(), progress_bar() as progress:
        unnamed = [Pupil(level)] * (pupils or CLASS)
        roll, doubts = read_names(names, level) if names else (unnamed, [])
        request = Request(roll, versions, mode, seed, Printing(**printing))
        written = write_handouts(game, out, request, progress)
    say_findings([*doubts, *written.findings], err=True)
    for name, pages in written.pages.items():
        say(f"Wrote {written.folder / name}, {pages} page{'s' * (pages > 1)}.")
    say(f"Start with {written.folder / 'teacher.pdf'}. It says what to print.", colour="green")

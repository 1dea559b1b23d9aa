"""`playpress handouts`: everything for one lesson."""

from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_findings
from playpress.content.model.messages import counted


@click.command()
@click.argument("game", metavar="[GAME|LIST]", required=False)
@click.option(
    "--activities", metavar="A,...", multiple=True, callback=options.comma_separated,
    help="Make only these of a list: bingo, loop, dominoes, pairs, jigsaw, wordsearch, worksheet, "
    "flash, track.",
)  # fmt: skip
@options.practice_option
@options.list_options
@click.option("--pupils", metavar="N", type=int, help="The class's size.  [default: 30]")
@click.option(
    "--names", metavar="FILE", type=options.PATH,
    help="A list of names, or a table with the columns name and level.",
)  # fmt: skip
@click.option(
    "--name-columns", metavar="COLUMN=ROLE,...", multiple=True, callback=options.comma_separated,
    help='Say where the names are, as in "column A=last,column B=first". Also: name, level.',
)  # fmt: skip
@click.option(
    "--versions", metavar="N", type=int,
    help="Set only N different sheets, to photocopy and mark together.",
)  # fmt: skip
@click.option(
    "--level", metavar="L", type=int, default=2, show_default=True,
    help="1 for ages 5 to 6, 2 for 7 to 8, 3 for 9 to 11. A level in --names comes first.",
)  # fmt: skip
@click.option("--mode", metavar="M", help="The mode to teach.  [default: the first]")
@options.maths_options
@click.option(
    "--topics", metavar="T,...", multiple=True, callback=options.comma_separated,
    help="Ask only these kinds of question, such as sums,missing,grid.",
)  # fmt: skip
@click.option(
    "--lessons", metavar="N", type=int, help="Write a unit of lessons that build on each other."
)
@options.language_option
@options.seed_option("The same seed gives the same sheets.")
@options.out_option
@options.paper_option
@options.ink_option
def handouts(game: str | None, **chosen: Any) -> None:
    """Write a lesson on a GAME, or class games and worksheets on a LIST."""
    with exit_on_error(), progress_bar() as progress:
        written = api.handouts(game, progress=progress, **chosen)
    say_findings(written.findings, err=True)
    for name, pages in written.pages.items():
        say(f"Wrote {written.folder / name}, {counted(pages, 'page')}.")
    for earlier in written.kept:
        say(f"Kept the earlier answers as {earlier}.")
    first = written.folder / next(iter(written.pages))
    say(f"Start with {first}. It says what to print.", colour="green")

"""`playpress export`: pictures for a print shop, a virtual table or any other program."""

from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_findings
from playpress.content.model.messages import counted

USUAL_BLEED = 3.0


@click.command()
@click.argument("game")
@click.option(
    "--for", "for_", type=options.AnySpellingChoice("tts", "tgc", "mpc", "png", "print"),
    required=True,
    help="Tabletop Simulator, The Game Crafter, MakePlayingCards, plain pictures, "
    "or PDFs for a local print shop.",
)  # fmt: skip
@options.out_option
@click.option("--dpi", metavar="N", type=int, help="For png: pixels to an inch.  [default: 300]")
@click.option(
    "--bleed", metavar="[MM]", type=float, is_flag=False, flag_value=USUAL_BLEED,
    help=f"For png: let the cards' art run on past the cut, by {USUAL_BLEED:g} mm unless told.",
)  # fmt: skip
@click.option(
    "--base-url", metavar="URL",
    help="For tts: where you will put the pictures, so that other players can see them.",
)  # fmt: skip
@options.reading_options
def export(game: str, **chosen: Any) -> None:
    """Write GAME as pictures or PDFs, for a print shop or a virtual table."""
    with exit_on_error(), progress_bar() as progress:
        done = api.export(game, progress=progress, **chosen)
    say_findings(done.findings, err=True)
    written = {"picture": done.pictures, "PDF": done.pdfs}
    what = " and ".join(counted(count, noun) for noun, count in written.items() if count)
    read = f", and read back {counted(done.pages_read, 'page')}" if done.pages_read else ""
    say(f"{done.game}: wrote {what} to {done.folder}{read}.")
    say(f"  Start with {done.folder / done.index}.", colour="green")

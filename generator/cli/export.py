"""`playpress export`: pictures for a print shop, a virtual table or any other program."""

import re
from pathlib import Path
from typing import Any

import click

from playpress.cli import options
from playpress.cli.terminal import progress_bar, refusals, say, say_findings
from playpress.counting import counted

BELONGS_TO = {"dpi": "png", "bleed": "png", "base_url": "tts"}
USUAL_BLEED, MOST_BLEED = 3.0, 4.0


def web_address(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    if given is not None and not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", given):
        raise click.BadParameter("give a folder's web address, such as https://example.org/game/")
    return given


@click.command()
@click.argument("game")
@click.option(
    "--for", "target", type=options.Spelling("tts", "tgc", "mpc", "png"), required=True,
    help="Tabletop Simulator, The Game Crafter, MakePlayingCards, or plain pictures.",
)  # fmt: skip
@options.out_option
@click.option(
    "--dpi", metavar="N", type=click.IntRange(10, 2400),
    help="For png: pixels to an inch.  [default: 300]",
)  # fmt: skip
@click.option(
    "--bleed", metavar="[MM]", type=float, is_flag=False, flag_value=USUAL_BLEED,
    help=f"For png: let the cards' art run on past the cut, by {USUAL_BLEED:g} mm unless told.",
)  # fmt: skip
@click.option(
    "--base-url", metavar="URL", callback=web_address,
    help="For tts: where you will put the pictures, so that other players can see them.",
)  # fmt: skip
def export(game: str, target: str, out: Path, **choices: Any) -> None:
    """Write GAME as pictures for a print shop or a virtual table."""
    given = {name: value for name, value in choices.items() if value is not None}
    for name in given:
        if BELONGS_TO[name] != target:
            option = name.replace("_", "-")
            raise click.UsageError(f"--{option} goes only with --for {BELONGS_TO[name]}.")
    if not 0 <= given.get("bleed", 0) <= MOST_BLEED:
        raise click.UsageError(f"--bleed is from 0 to {MOST_BLEED:g} mm.")
    from playpress.export import export_game
    from playpress.export.consignment import Request

    with refusals(), progress_bar() as progress:
        done = export_game(game, target, out, Request(**given), progress)
    say_findings(done.findings, err=True)
    say(f"{done.game}: wrote {counted(done.pictures, 'picture')} to {done.folder}.")
    say(f"  Start with {done.folder / done.index}.", colour="green")

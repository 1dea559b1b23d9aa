"""`playpress build` checks a game and writes its kit, and `playpress check` keeps none."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import click
from click.core import ParameterSource

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_findings, say_json
from playpress.content.model.messages import counted
from playpress.content.model.theme import DESIGNS


def two_lengths(ctx: click.Context, param: click.Parameter, given: str) -> tuple[float, float]:
    """Parse an option's `ACROSS,DOWN` into two lengths in millimetres."""
    try:
        across, down = map(float, given.split(","))
    except ValueError:
        raise click.BadParameter("give two lengths in millimetres, such as -1,2.5") from None
    return across, down


@click.command()
@options.games_argument
@click.option(
    "--compact", is_flag=True,
    help="The first mode, on a few sheets of plain paper, with nothing to glue.",
)  # fmt: skip
@options.out_option
@options.paper_option
@click.option(
    "--backs", type=options.AnySpellingChoice("duplex", "fold", "none"),
    default="duplex", show_default=True,
    help="Card backs on the reverse, beside their fronts to fold and glue, or left out.",
)  # fmt: skip
@options.ink_option
@click.option(
    "--flip", type=options.AnySpellingChoice("long", "short"), default="long", show_default=True,
    help="The edge on which your printer turns a sheet.",
)  # fmt: skip
@click.option(
    "--back-offset", metavar="ACROSS,DOWN", default="0,0", callback=two_lengths,
    help="Move the backs by the millimetres that alignment.pdf shows.",
)  # fmt: skip
@click.option(
    "--card-thickness", metavar="MM", type=float, default=0.3, show_default=True,
    help="Of one sheet of your card, to size the boxes.",
)  # fmt: skip
@click.option(
    "--gutter", metavar="MM", type=float, default=0.0,
    help="Leave this much between cards and between pieces, which otherwise share their cuts.",
)  # fmt: skip
@click.option(
    "--bleed", metavar="MM", type=float, default=0.0,
    help="Let each card and piece run on this far past its cut, for a guillotine.",
)  # fmt: skip
@click.option(
    "--only", metavar="PART,...", multiple=True, callback=options.comma_separated,
    help="Just these: board, cards, pieces, tokens, box, score, rulebook, booklet, alignment, "
    "answers, a deck, set or board by its name, or a component's id.",
)  # fmt: skip
@click.option(
    "--format", "formats", metavar="pdf,svg", multiple=True, default=["pdf,svg"],
    callback=options.comma_separated, help="The kinds of file to write.  [default: both]",
)  # fmt: skip
@click.option("--mode", metavar="M", help="Print only what this mode needs, or all.")
@options.players_option("Print only what N players need.")
@click.option(
    "--since", metavar="OLD",
    help="Also write reprint.pdf, with what changed since this kit, game or version code. "
    "Options that you leave out are that kit's.",
)  # fmt: skip
@click.option(
    "--essential", is_flag=True, help="With --since, reprint only what changes how the game plays."
)
@options.set_option
@options.reading_options
@click.option(
    "--order", type=options.AnySpellingChoice("content", "rows"), default="content",
    show_default=True, help="Sort the cards by what is on them, or keep the order of the rows.",
)  # fmt: skip
@options.trust_option
@click.option("--no-check", is_flag=True, help="Build whatever can be drawn, unchecked.")
def build(named: tuple[str, ...], since: str | None, no_check: bool, **chosen: Any) -> None:
    """Check each GAME, and write a kit that is ready to print."""
    # What was not typed is left to the function, which takes it from the kit of `since`.
    source = click.get_current_context().get_parameter_source
    chosen = {key: value for key, value in chosen.items() if source(key) != ParameterSource.DEFAULT}
    with exit_on_error(), progress_bar() as progress:
        outcomes = api.build_each(
            named, since=since, check=not no_check, progress=progress, **chosen
        )
    for game, outcome in outcomes.items():
        say_findings(outcome.findings, err=True)
        if isinstance(outcome, Exception):
            say(f"{game}: nothing was written, and any earlier kit is as it was.", err=True)
        else:
            _announce(outcome, since)
    raise SystemExit(int(any(isinstance(outcome, Exception) for outcome in outcomes.values())))


def _announce(kit: api.Kit, since: str | None) -> None:
    say(f"{kit.game}, version {kit.version}: {kit.summary}.")
    if since is not None:
        _announce_reprint(kit, since)
        return
    if designs := list(dict.fromkeys(kit.designs.values())):
        decks = (f"{design} for {deck}" for deck, design in kit.designs.items())
        others = ", ".join(name for name in DESIGNS if [name] != designs)
        say(f"  Design: {', '.join(decks) if designs[1:] else designs[0]}. --design has {others}.")
    documents = [name for name in kit.files if name.endswith(".pdf")]
    if "kit.pdf" in documents:
        say(f"  Print {kit.folder / 'kit.pdf'}. Its first page says how.", colour="green")
    for name in () if "kit.pdf" in documents else documents or ["svg"]:
        say(f"  Wrote {kit.folder / name}", colour="green")


def _announce_reprint(kit: api.Kit, since: str) -> None:
    if kit.skipped:
        say(f"  Skipped, as only the look has changed: {_in_words(kit.skipped)}.")
    if not (reprint := kit.reprint):
        what = "in play" if kit.skipped else "on paper"
        say(f"  Nothing changed {what} since {since}: there is nothing to reprint.", colour="green")
        return
    new, old = _in_words(reprint.counts), _in_words(reprint.counts_out)
    work = [f"{things} to {do}" for things, do in ((new, "print"), (old, "take out")) if things]
    say(f"  Since version {reprint.since}: {', and '.join(work)}.")
    if reprint.catches_up:
        say("  That takes in what an earlier essential reprint left in its old look.")
    for box in reprint.outgrown:
        say(f"  {box}: the deck has outgrown it. A new one is in box.pdf.")
    say(f"  Print {kit.folder / 'reprint.pdf'}. Its first page says what to do.", colour="green")


def _in_words(counts: Mapping[str, int]) -> str:
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


@click.command()
@options.games_argument
@click.option(
    "--kit", metavar="DIR", type=options.PATH,
    help="Hold the kit in DIR against the tables, instead of drawing a new one.",
)  # fmt: skip
@options.games_option(200, "Games to play of each mode at each player count.")
@options.seed_option()
@options.reading_options
@options.trust_option
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@options.json_option("lines")
def check(named: tuple[str, ...], as_json: bool, **chosen: Any) -> None:
    """Check each GAME's tables, read its printed pages back, and have bots play it."""
    with exit_on_error(), progress_bar() as progress:
        results = api.check_each(named, progress=progress, **chosen)
    ok = all(result.ok for result in results)
    if as_json:
        findings = [finding.as_json() for result in results for finding in result.findings]
        say_json({"ok": ok, "findings": findings})
    for result in () if as_json else results:
        say_findings(result.findings)
        say(f"{result.game}: {result.summary}.")
    raise SystemExit(int(not ok))

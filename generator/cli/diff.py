"""`playpress diff` and `versions`: what differs between versions of a game, and which are kept."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_json, say_table

FIGURES = {
    "mean_turns": "Turns in all",
    "stalled_share": "Games stalled",
    "discard_share": "Turns discarding or passing",
}


@click.command()
@click.argument("old")
@click.argument("new")
@options.kept_option
@click.option("--simulate", is_flag=True, help="Also have bots play both, on the same seeds.")
@click.option(
    "--mode", metavar="M", help="The mode to play.  [default: the first, and any that changed]"
)
@options.players_option()
@options.games_option(1000, "How many games of each version to play.")
@options.seed_option()
@options.trust_option
@options.json_option("a list")
def diff(old: str, new: str, simulate: bool, as_json: bool, **chosen: Any) -> None:
    """List what was added, removed and changed from OLD to NEW.

    Each is a game, a kit, a kit's manifest.json, or the version code printed on a kit.
    """
    # The function passes these over without `simulate`, since it cannot tell that they were typed.
    source = click.get_current_context().get_parameter_source
    for option in () if simulate else ("mode", "players", "games", "seed"):
        if source(option) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{option} says how to play, so it needs --simulate.")
    with exit_on_error(as_json=as_json), progress_bar() as progress:
        found = api.diff(old, new, simulate=simulate, progress=progress, **chosen)
    if as_json:
        say_json(found.as_json())
        return
    for line in _changes(found):
        say(line)
    if found.odds:
        rows = (
            (now.question.name, was.percent if was else "unknown", now.percent)
            for was, now in found.odds
        )
        say()
        say_table(("Odds", "old", "new"), rows, figures=2)
    for played in found.simulations:
        run = played.new
        say()
        say(f"{run.mode}, {run.players} players: {run.games:,} games of each from seed {run.seed}")
        say_table(("", "old", "new", "change", ""), _side_by_side(played), figures=3)
    for caveat in dict.fromkeys(c for played in found.simulations for c in played.new.caveats):
        say(caveat)


def _changes(found: api.Diff) -> Iterator[str]:
    counts = {"added": found.added, "removed": found.removed, "changed": found.changed}
    tally = ", ".join(f"{len(ids)} {word}" for word, ids in counts.items() if ids)
    same = "no component changed" if found.descriptions or found.settings else "nothing changed"
    yield f"Version {found.old_version} → {found.new_version}: {tally or same}."
    if found.rules:
        yield from ("", "Rules and settings", *(f"  {said}" for said in found.rules))
    for kind, alike in groupby(found.in_play, lambda said: said.kind):
        yield from ("", found.headings[kind])
        yield from (f"  {said.text}" for said in alike)
    if found.reworded:
        yield from ("", found.reworded)
    if found.look:
        yield from ("", f"Look only: {found.look}")
    if found.settings is None and found.old_version != found.new_version:
        yield ""
        yield "The tables of one version were not found, so rules and settings were not compared."


def _side_by_side(played: api.PlayComparison) -> Iterator[tuple[str, ...]]:
    seats = (f"Seat {seat} wins" for seat in range(1, played.new.players + 1))
    for figure in played.figures():
        form = ",.2f" if figure.name == "mean_turns" else ".1%"
        old, new = figure.old.value, figure.new.value
        noise = "" if old == new else "beyond noise" if figure.beyond_noise else "within noise"
        label = FIGURES.get(figure.name) or next(seats)
        yield label, f"{old:{form}}", f"{new:{form}}", f"{new - old:+{form}}", noise


@click.command()
@options.kept_option
@options.json_option("a table")
def versions(out: Path, as_json: bool) -> None:
    """List the version codes that builds have kept, the newest first."""
    with exit_on_error(as_json=as_json):
        kept = api.versions(out)
    if as_json:
        say_json({"versions": [version.as_json() for version in kept]})
    elif not kept:
        say(f"No version is kept in {out}. Every build keeps one in its --out.")
    else:
        rows = (
            (
                version.code,
                version.title or "(damaged)",
                f"{version.first_built:%Y-%m-%d %H:%M}",
                ", ".join(str(out / kit) for kit in version.kits),
            )
            for version in kept
        )
        say_table(("Code", "Game", "First built", "Its kit now"), rows, figures=0)

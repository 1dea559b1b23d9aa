"""`playpress simulate`: how long a game takes, who wins it, and whether it stalls."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_json, say_table
from playpress.content.model.messages import counted

if TYPE_CHECKING:
    from playpress.api import Estimate, Simulation


@click.command()
@click.argument("game")
@click.option("--mode", metavar="M", help="The mode to play.  [default: the first]")
@options.players_option()
@options.games_option(1000, "How many games to play.")
@options.seed_option()
@click.option(
    "--bot", type=click.Choice(["sensible", "blocker", "random"]), default="sensible",
    show_default=True, help="Who plays every seat.",
)  # fmt: skip
@click.option(
    "--clear-roads", type=click.Choice(["stands", "undoes"]),
    help="What becomes of a completed card that Clear Roads cuts.  [default: as the mode says]",
)  # fmt: skip
@click.option("--exact", is_flag=True, help="Solve a dice race instead of sampling it.")
@click.option(
    "--log", metavar="FILE", type=click.Path(readable=False, path_type=Path),
    help="Write every turn to FILE as JSON Lines.",
)  # fmt: skip
@click.option(
    "--workers", metavar="N", type=click.IntRange(min=1), help="Processes.  [default: one a core]"
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def simulate(game: str, log: Path | None, as_json: bool, **chosen: Any) -> None:
    """Have bots play GAME, and show its length, wins by seat and stalls."""
    with exit_on_error(as_json=as_json), progress_bar() as progress:
        result = api.simulate(game, log=log, progress=progress, **chosen)
    if as_json:
        say_json(result.as_json())
        return
    say(_heading(result))
    say()
    say_table(("", "", "95% interval" if result.games > 1 else ""), _rows(result), figures=1)
    say()
    for line in _remarks(result):
        say(line)
    if log:
        say(f"Every turn is in {log}.")


def _heading(result: Simulation) -> str:
    what = ", ".join([result.game, result.mode, *(each.description for each in result.agreements)])
    games = counted(result.games, "game")
    bots = f" by the {result.bot} bot" if result.terms.has_choices else ""
    how = "solved exactly" if result.exact else f"{games}{bots} from seed {result.seed}"
    return f"{what}, {result.players} players: {how}"


def _rows(result: Simulation) -> Iterator[tuple[str, ...]]:
    sampled = result.games > 1

    def row(label: str, estimate: Estimate, form: str, each: int = 1) -> tuple[str, ...]:
        low, high = (format(bound / each, form) for bound in estimate.interval())
        interval = f"{low} to {high}" if sampled else ""
        value = format(estimate.value / each, form).replace("inf", "endless")
        return label, value, interval

    yield row("Turns in all", result.turns, ",.2f")
    yield row("Turns a player", result.turns, ",.2f", result.players)
    for seat, wins in enumerate(result.wins, 1):
        yield row(f"Seat {seat} wins", wins, ".1%")
    if result.ties.value:
        yield row("Wins shared", result.ties, ".1%")
    yield row("Games stalled", result.stalled, ".1%")
    if result.can_discard:
        yield row("Turns discarding", result.discarding, ".1%")


def _remarks(result: Simulation) -> Iterator[str]:
    if len(result.actions) > 1:
        shares = (f"{action} {share:.1%}" for action, share in result.actions.items() if share)
        yield f"Turns by action: {', '.join(shares)}."
    for stall in result.stalls:
        replay = f"Replay one with --games 1 --seed {stall.seed}."
        yield f"{stall.share:.1%} of games stall because {stall.reason}. {replay}"
    if result.can_always_end:
        yield "Every game can end: a win can be reached from every position that can arise."
    elif result.exact:
        yield f"{1 - sum(result.win_share):.3%} of games reach a position that nobody can win from."

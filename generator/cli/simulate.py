"""`playpress simulate` and `sweep`: how a game plays, as it is and as a number changes."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, progress_bar, say, say_json, say_table

ELSEWHERE = ("mean_turns", "minutes", "tie_share")  # a sweep leaves these to its files
COLUMNS = 3  # of figures in each of a sweep's tables


@click.command()
@options.played_argument
@options.mode_option
@options.players_option()
@options.games_option(1000, "How many games to play.")
@options.seed_option()
@options.bot_option
@options.set_option
@click.option("--skill", is_flag=True, help="Also match the bots, to see how much skill matters.")
@click.option(
    "--clear-roads", type=click.Choice(["stands", "undoes"]),
    help="What becomes of a completed card that Clear Roads cuts.  [default: as the mode says]",
)  # fmt: skip
@click.option("--exact", is_flag=True, help="Solve a dice race instead of sampling it.")
@click.option(
    "--log", metavar="FILE", type=options.PATH,
    help="Write every turn to FILE as JSON Lines.",
)  # fmt: skip
@click.option(
    "--out", metavar="DIR", type=options.PATH,
    help="Write a page of charts into DIR, with every card and Spot.",
)  # fmt: skip
@options.workers_option
@options.trust_option
@options.json_option("a table")
def simulate(game: str, log: Path | None, out: Path | None, as_json: bool, **chosen: Any) -> None:
    """Have bots play GAME, and show its length, its wins by seat and what stands out."""
    with exit_on_error(as_json=as_json), progress_bar() as progress:
        result = api.simulate(game, log=log, out=out, progress=progress, **chosen)
    if as_json:
        say_json(result.as_json())
        return
    say(result.heading + "".join(f", with {setting}" for setting in chosen["set"]))
    say()
    say_table(("", "", "95% interval" if result.games > 1 else ""), _rows(result), figures=1)
    say()
    remarks, insights = list(_remarks(result)), list(_insights(result))
    for line in [*remarks, *insights] if remarks else insights[1:]:
        say(line)
    if log:
        say(f"Every turn is in {log}.")
    if out:
        say(f"The charts are in {out / 'simulation.html'}.")


def _rows(result: api.Simulation) -> Iterator[tuple[str, ...]]:
    for figure in result.figures:
        if figure.value or figure.name != "tie_share":
            interval = figure.interval if result.games > 1 else ""
            yield figure.label, figure.show(figure.value), interval


def _insights(result: api.Simulation) -> Iterator[str]:
    if not (found := result.insights) or result.games == 1:
        return
    terms = result.terms
    nouns = terms.goal, terms.place, terms.card
    for noun, effects in zip(
        nouns, (found.goal_effects, found.place_effects, found.card_effects), strict=True
    ):
        if len(ranked := sorted(effects.items(), key=lambda pair: -pair[1].value)) > 1:
            yield from (
                "",
                f"A {noun}'s effect on its holder's chance to win, in percentage points:",
            )
            for word, (name, effect) in (("Most", ranked[0]), ("Least", ranked[-1])):
                value, low, high = (f"{100 * n:+.0f}" for n in (effect.value, *effect.interval()))
                yield f"  {word}: {found.labels[name]}, {value} ({low} to {high})"
    if ranked_cards := sorted(found.cards.items(), key=lambda pair: -pair[1].thrown_share.value):
        yield from ("", f"How often a {terms.card} is thrown away, and not played:")
        for word, (name, use) in (("Most", ranked_cards[0]), ("Least", ranked_cards[-1])):
            thrown = use.thrown_share
            value, low, high = (f"{n:.0%}" for n in (thrown.value, *thrown.interval()))
            yield f"  {word}: {found.labels[name]}, {value} ({low} to {high})"
    yield from ("", "What stands out:")
    yield from (f"  {each.sentence}" for each in found.standouts)
    if not found.standouts:
        yield f"  Nothing is far enough out for {result.games:,} games to be sure of it."


def _remarks(result: api.Simulation) -> Iterator[str]:
    if len(result.actions) > 1:
        shares = (f"{action} {share:.1%}" for action, share in result.actions.items() if share)
        yield f"Turns by action: {', '.join(shares)}."
    for stall in result.stalls:
        replay = f"Replay one with --games 1 --seed {stall.seed}."
        yield f"{stall.share:.1%} of games stall because {stall.reason}. {replay}"
    yield from result.caveats
    if result.can_always_end:
        yield "Every game can end: a win can be reached from every position that can arise."
    elif result.exact:
        yield f"{1 - sum(result.win_share):.3%} of games reach a position that nobody can win from."


@click.command()
@options.played_argument
@click.option(
    "--vary", metavar="KEY=VALUES", multiple=True, required=True,
    help="What to try: target=6..12, journey/wild=4,8,12 or players=2..4. Two make a grid.",
)  # fmt: skip
@options.mode_option
@options.players_option()
@options.bot_option
@options.games_option(1000, "How many games to play with each value.")
@options.seed_option()
@options.set_option
@click.option(
    "--out", metavar="DIR", type=options.PATH,
    help="Write sweep.csv and a page of charts into DIR.",
)  # fmt: skip
@options.workers_option
@options.trust_option
@options.json_option("tables")
def sweep(game: str, as_json: bool, **chosen: Any) -> None:
    """Play GAME with each value of a setting, all on the same seeds."""
    with exit_on_error(as_json=as_json), progress_bar() as progress:
        result = api.sweep(game, progress=progress, **chosen)
    if as_json:
        say_json(result.as_json())
        return
    say(f"{result.heading}, for each value. The 95% intervals are in brackets.")
    _say_tables(result)
    for line in result.remarks:
        say(line)
    for file in result.files:
        say(f"Wrote {file}", colour="green")


def _say_tables(result: api.Sweep) -> None:
    telling = (
        each for each in result.columns if each.name == "stalled_share" or result.has_any(each)
    )
    shown = [figure for figure in telling if figure.name not in ELSEWHERE]
    for first in range(0, len(shown), COLUMNS):
        columns = shown[first : first + COLUMNS]
        rows = (
            (*row.values, *(row.cell(figure.name) for figure in columns)) for row in result.rows
        )
        say()
        headings = (*result.keys, *(figure.label for figure in columns))
        say_table(headings, rows, figures=len(headings) - 1)
    say()

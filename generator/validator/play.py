"""Plays a game many times, and reports what goes wrong.

A figure is reported only when its whole 99.9% interval is past the threshold, so that luck does not
fail a sound game. Each trouble is reported once, for the run that shows it worst.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from playpress.content.model.findings import Finding, GameError, Source, error, of_game, warning
from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.runtime.progress import Progress
from playpress.simulation.log import replay_command
from playpress.simulation.matches import TOO_LONG
from playpress.simulation.options import PlayOptions
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner, every_run

MOST_STALLS = 0.05
MOSTLY = 0.5
MOST_ADVANTAGE = 0.15  # of the wins, beyond a seat's fair share
TURNS_A_PLAYER = (3, 60)
FEWEST_GAMES = 10  # whose spread says anything about a mean


class Cause(NamedTuple):
    """Why play goes wrong: the table to blame, its telling figures, and the remedy."""

    source: Source
    figures: str
    fix: str


@dataclass(frozen=True)
class PlayProblem:
    """Something that went wrong in one run, with the seed of a game that shows it."""

    finding: Finding
    magnitude: float
    """Compared only between runs with the same trouble."""
    seed: int | None = None
    cause: str = ""


PlayCheck = Callable[[Any, Any, Simulation], Iterator[PlayProblem]]
Explain = Callable[[Any, Any, Simulation], Cause]


@dataclass(frozen=True)
class PlayChecks:
    """What a kind adds to the checks of stalls, length and seats that every game gets.

    Each function takes the game, the mode and what was played.
    """

    explain_length: Explain
    """Its remedy has a blank for "Raise" or "Lower"."""
    explain_stalls: Mapping[str, Explain]
    """By cause."""
    others: Sequence[PlayCheck] = ()


def check_play(
    runner: SimulationRunner, checks: PlayChecks, play: PlayOptions, progress: Progress
) -> tuple[list[Finding], list[Simulation]]:
    """Play each mode at each player count, and say what goes wrong."""
    game = runner.game
    runs = []
    cannot_start: dict[object, Finding] = {}
    for run in every_run(runner, play):
        try:
            runner.factory(run.mode).check(run.players)
            runs.append(run)
        except GameError as refusal:
            cannot_start.setdefault(refusal.findings[0].source, refusal.findings[0])
    every_check: list[PlayCheck] = [partial(stalls, checks), partial(length, checks), seats]
    simulations = runner.play(runs, play.workers, progress)
    problems = [
        (problem, played)
        for run, played in zip(runs, simulations, strict=True)
        for check in (*every_check, *checks.others)
        for problem in check(game, run.mode, played)
    ]
    return of_game(game.name, [*cannot_start.values(), *worst_of_each(game, problems)]), simulations


def stalls(
    checks: PlayChecks, game: AnyGame, mode: Mode, played: Simulation
) -> Iterator[PlayProblem]:
    """Report a run in which too many games stall, as an error if most of them do."""
    if not played.stalled.surely_above(MOST_STALLS):
        return
    stall = played.stalls[0]
    if stall.cause == TOO_LONG:
        source, figures, fix = checks.explain_length(game, mode, played)
        fix = fix.format("Lower")
    else:
        source, figures, fix = checks.explain_stalls[stall.cause](game, mode, played)
    message = (
        f"{played.stalled_share:.0%} of {describe_games(played)} stall: {stall.reason} ({figures})."
    )
    if played.stalled.surely_above(MOSTLY):
        finding = error("play-unfinishable", source, message, fix=fix)
    else:
        finding = warning("play-stalls", source, message, fix=fix)
    yield PlayProblem(finding, played.stalled_share, stall.seed, stall.cause)


def length(
    checks: PlayChecks, game: AnyGame, mode: Mode, played: Simulation
) -> Iterator[PlayProblem]:
    """Warn of games that take too many turns or too few.

    A run that stalls is passed over: its games are long too, but the stall is the cause to report.
    """
    if played.games < FEWEST_GAMES or played.stalled.surely_above(MOST_STALLS):
        return
    fewest, most = (turns * played.players for turns in TURNS_A_PLAYER)
    source, figures, fix = checks.explain_length(game, mode, played)
    taken = f"{played.turns_a_player:.1f} turns a player ({figures})"
    if played.turns.surely_above(most):
        message = f"{describe_games(played)} drag on for {taken}."
        finding = warning("play-too-long", source, message, fix=fix.format("Lower"))
        yield PlayProblem(finding, played.turns_a_player, played.seeds["longest"])
    elif played.turns.surely_below(fewest):
        message = f"{describe_games(played)} are over in {taken}."
        finding = warning("play-too-short", source, message, fix=fix.format("Raise"))
        yield PlayProblem(finding, -played.turns_a_player, played.seeds["shortest"])


def seats(game: AnyGame, mode: Mode, played: Simulation) -> Iterator[PlayProblem]:
    """Warn of a seat that wins far more than its fair share of the games."""
    fair = 1 / played.players
    for seat, wins in enumerate(() if played.teams else played.wins, 1):
        if wins.surely_above(fair + MOST_ADVANTAGE):
            message = (
                f"Seat {seat} wins {wins.value:.0%} of {describe_games(played)}, "
                f"where {fair:.0%} is fair: "
                f"in {played.turns_a_player:.1f} turns a player, the order of play decides."
            )
            fix = "Make the game longer, or take turns at starting."
            yield PlayProblem(
                warning("play-unfair", mode.source, message, fix=fix), wins.value - fair
            )


def worst_of_each(
    game: AnyGame, problems: Sequence[tuple[PlayProblem, Simulation]]
) -> list[Finding]:
    """Report each trouble once, for the run that shows it worst."""
    troubles: dict[tuple[str, str], list[tuple[PlayProblem, Simulation]]] = {}
    for problem, played in problems:
        key = (problem.finding.code if not problem.cause else "", problem.cause)
        troubles.setdefault(key, []).append((problem, played))
    return [_worst(game, alike) for alike in troubles.values()]


def _worst(game: AnyGame, alike: Sequence[tuple[PlayProblem, Simulation]]) -> Finding:
    problem, played = max(alike, key=lambda pair: pair[0].magnitude)
    counts: dict[str, dict[str, None]] = {}
    for _, other in alike:
        if (other.mode, other.players) != (played.mode, played.players):
            counts.setdefault(other.mode, {})[str(other.players)] = None
    others = ", ".join(
        f"{mode} ({'/'.join(seats)} {'player' if list(seats) == ['1'] else 'players'})"
        for mode, seats in counts.items()
    )
    also = f" The same holds for {others}." if others else ""
    found = replace(problem.finding, message=Advice(problem.finding.message, also))
    options = [word for agreed in played.agreements for word in agreed.option]
    if played.bot and played.bot != PlayOptions().bot:
        options += ["--bot", played.bot]
    if problem.seed is None:
        options += ["--games", str(played.games), "--seed", str(played.seed)]
    command = replay_command(game, played.mode, played.players, options, problem.seed)
    return found.adding(AtTerminal(command))


def describe_games(played: Simulation) -> str:
    """Name a run's games in a message, such as `2-player games of basic`."""
    agreement = "".join(f" where {each.description}" for each in played.agreements if each.value)
    return f"{played.players}-player games of {played.mode}{agreement}"

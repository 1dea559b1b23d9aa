"""Simulates one mode of a game, by having bots play it or by solving a race exactly."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from playpress.content.model.findings import GameError, error
from playpress.content.model.game import Mode
from playpress.runtime.progress import Progress, no_progress
from playpress.simulation.log import play_logged
from playpress.simulation.plans import check_sample, count_seats, with_agreements
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner
from playpress.simulation.skill import play_matchups
from playpress.simulation.standouts import standouts
from playpress.simulation.totals import RunPlan


def simulate(
    runner: SimulationRunner,
    *,
    mode: str | Mode | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    exact: bool = False,
    bot: str = "sensible",
    insights: bool = False,
    skill: bool = False,
    agreed: Mapping[str, bool] | None = None,
    log: str | PathLike[str] | None = None,
    workers: int | None = None,
    progress: Progress = no_progress,
) -> Simulation:
    """Play a mode, by default the first, with `players` seats, by default the fewest.

    `agreed` overrides the mode's own agreements. `insights` follows each game more closely, and
    `skill` adds matches between the bots. Raises `GameError` if the game cannot be played as asked.
    """
    game = runner.game
    rules = mode if isinstance(mode, Mode) else game.mode(mode)
    seats = count_seats(game, rules, players, bot)
    rules = with_agreements(runner, rules, agreed or {})
    if exact:
        return _solve(runner, rules, seats, progress)
    run = RunPlan(rules, seats, games, seed, bot, insights or skill)
    check_sample(games, seed, bot)
    if log is None:
        [played] = runner.play([run], workers, progress)
    else:
        played = play_logged(runner, run, Path(log), progress)
    if not played.insights:
        return played
    matchups = play_matchups(runner, run, workers, progress) if skill else ()
    found = replace(played.insights, skill=matchups)
    return replace(played, insights=replace(found, standouts=tuple(standouts(played, found))))


def _solve(runner: SimulationRunner, mode: Mode, players: int, progress: Progress) -> Simulation:
    game = runner.game
    if solved := runner.kind.solve(game, mode, players, progress):
        return solved
    message = f"{game.title} cannot be solved exactly, since its players have choices."
    fix = "Leave out --exact, and sample many games with --games instead."
    raise GameError(error("exact-unsupported", game.source_of("game"), message, fix=fix))

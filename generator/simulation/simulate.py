"""Simulates one mode of a game, by having bots play it or by solving a race exactly."""

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from playpress.content.model.findings import GameError, error
from playpress.content.model.game import Mode
from playpress.runtime.progress import Progress
from playpress.simulation.estimates import share
from playpress.simulation.insights import Matchup
from playpress.simulation.log import play_logged
from playpress.simulation.options import SEED_STEP, PlayOptions, RunPlan
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner, check_sample, count_seats, with_agreements
from playpress.simulation.standouts import standouts

PAIRS = (("expert", "sensible"), ("sensible", "random"))


def simulate(
    runner: SimulationRunner,
    play: PlayOptions,
    progress: Progress,
    *,
    exact: bool = False,
    insights: bool = False,
    skill: bool = False,
    agreed: Mapping[str, bool] | None = None,
    log: Path | None = None,
) -> Simulation:
    """Play a mode, by default the first and with the fewest seats.

    `agreed` overrides the mode's own agreements. `insights` follows each game more closely, and
    `skill` adds matches between the bots. Raises `GameError` if the game cannot be played as asked.
    """
    rules = runner.game.mode(play.mode)
    seats = count_seats(runner.game, rules, play)
    rules = with_agreements(runner, rules, agreed or {})
    if exact:
        return _solve(runner, rules, seats, progress)
    check_sample(play)
    run = RunPlan(rules, seats, play.games, play.seed, play.bot, insights or skill)
    if log is None:
        [played] = runner.play([run], play.workers, progress)
    else:
        played = play_logged(runner, run, log, progress)
    if not played.insights:
        return played
    has_rivals = not played.strength or played.strength.is_alone
    matchups = play_matchups(runner, run, play.workers, progress) if skill and has_rivals else ()
    found = replace(played.insights, skill=matchups)
    return replace(played, insights=replace(found, standouts=tuple(standouts(played, found))))


def _solve(runner: SimulationRunner, mode: Mode, players: int, progress: Progress) -> Simulation:
    game = runner.game
    if solved := runner.kind.solve(game, mode, players, progress):
        return solved
    message = f"{game.title} cannot be solved exactly, since its players have choices."
    fix = "Leave out --exact, and sample many games with --games instead."
    raise GameError(error("exact-unsupported", game.source_of("game"), message, fix=fix))


def play_matchups(
    runner: SimulationRunner, like: RunPlan, workers: int | None, progress: Progress
) -> tuple[Matchup, ...]:
    """Seat each stronger bot alone among weaker ones, equally often in every seat.

    Each seat has seeds of its own, so that all the games are independent.
    """
    factory, seats = runner.factory(like.mode), range(like.players)
    if like.players < 2 or not factory.terms.has_choices:
        return ()

    def matchup(strong: str, weak: str) -> Matchup:
        most = factory.most_expert_games if strong == "expert" else like.games
        games = math.ceil(min(like.games, most) / like.players)
        runs = [
            replace(
                like,
                games=games,
                seed=like.seed + seat * games * SEED_STEP,
                bot=",".join(strong if other == seat else weak for other in seats),
                insights=False,
            )
            for seat in seats
        ]
        played = runner.play(runs, workers, progress)
        wins = sum(run.win_share[seat] * run.games for seat, run in enumerate(played))
        return Matchup(strong, weak, share(wins, sum(run.games for run in played)))

    return tuple(matchup(*pair) for pair in PAIRS)

"""Measures how much skill matters, by matches between stronger and weaker bots."""

import math
from dataclasses import replace

from playpress.runtime.progress import Progress
from playpress.simulation.estimates import share
from playpress.simulation.insights import Matchup
from playpress.simulation.runner import SEED_STEP, SimulationRunner
from playpress.simulation.totals import RunPlan

PAIRS = (("expert", "sensible"), ("sensible", "random"))


def play_matchups(
    runner: SimulationRunner, like: RunPlan, workers: int | None, progress: Progress
) -> tuple[Matchup, ...]:
    """Seat each stronger bot alone among weaker ones, equally often in every seat.

    Each seat has seeds of its own, so that all the games are independent.
    """
    if like.players < 2 or not runner.factory(like.mode).terms.has_choices:
        return ()
    seats, games = range(like.players), math.ceil(like.games / like.players)

    def matchup(strong: str, weak: str) -> Matchup:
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
        wins = sum(run.win_share[seat] * games for seat, run in enumerate(played))
        return Matchup(strong, weak, share(wins, games * like.players))

    return tuple(matchup(*pair) for pair in PAIRS)

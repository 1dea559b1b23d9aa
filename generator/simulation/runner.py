"""Plays many games, each from a seed of its own."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from playpress.content.model.game import AnyGame, Mode
from playpress.runtime.progress import Progress, no_progress
from playpress.runtime.workers import ordered_map
from playpress.simulation.kind import PlayableKind
from playpress.simulation.matches import Match, MatchFactory
from playpress.simulation.result import Simulation
from playpress.simulation.totals import LeadWatcher, RunPlan, RunTotals

SEED_STEP = 1_000_003  # runs with nearby seeds share no game
LONGEST_GAME = 20_000  # turns, after which a game is given up as stalled whatever its mode says
BATCH = 100
SECONDS_A_GAME = 0.001
DOING = "Playing simulated games"


class SimulationRunner:
    """Plays one game's runs, and keeps what it has worked out about each mode."""

    def __init__(self, game: AnyGame, kind: PlayableKind[Any, Any]) -> None:
        self.game, self.kind = game, kind
        self._factories: dict[Mode, MatchFactory] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without the factories, whose caches do not pickle. A worker makes them again."""
        return SimulationRunner, (self.game, self.kind)

    def factory(self, mode: Mode) -> MatchFactory:
        """Give the factory that starts games of a mode, which is made only once."""
        if mode not in self._factories:
            self._factories[mode] = self.kind.match_factory(self.game, mode)
        return self._factories[mode]

    def matches(self, run: RunPlan, numbers: range) -> Iterator[tuple[int, Match]]:
        """Start the games of a run that have these numbers, and yield each with its seed.

        The first game of a run has the run's own seed, so that any game can be replayed.
        """
        factory = self.factory(run.mode)
        for number in numbers:
            seed = run.seed + number * SEED_STEP
            yield seed, factory.deal(run.bots, Random(seed).random)

    def play(
        self, runs: Sequence[RunPlan], workers: int | None = None, progress: Progress = no_progress
    ) -> list[Simulation]:
        """Play the runs in batches, shared out among workers, and sum each run up."""
        for run in runs:
            self.factory(run.mode).check(run.players)
        totals_by_run = {run: RunTotals() for run in runs}
        batches = [
            (run, range(first, min(first + BATCH, run.games)))
            for run in totals_by_run
            for first in range(0, run.games, BATCH)
        ]
        seconds = sum(SECONDS_A_GAME * run.games * (1 + run.bots.count("expert")) for run in runs)
        played = ordered_map(
            self._batch, batches, workers=workers, seconds=seconds, doing=DOING, progress=progress
        )
        for (run, _), totals in zip(batches, played, strict=True):
            totals_by_run[run].add(totals)
        return [totals_by_run[run].sum_up(self.game, run, self.factory(run.mode)) for run in runs]

    def _batch(self, batch: tuple[RunPlan, range]) -> RunTotals:
        totals, names = RunTotals(), self.factory(batch[0].mode).names
        for seed, match in self.matches(*batch):
            state, step = match.state, match.step
            lead = LeadWatcher(match) if batch[0].insights else None
            while not state.ending and state.turns < LONGEST_GAME:
                step()
                if lead:
                    lead.look()
            totals.count(match, seed, names, lead)
        return totals

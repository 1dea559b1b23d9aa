"""Plays many games, each from a seed of its own."""

from collections.abc import Iterator, Sequence
from random import Random

from playpress.content.model.game import AnyGame, Mode
from playpress.kinds import kind_of
from playpress.progress import Progress, unseen
from playpress.simulation.matches import Dealer, Match
from playpress.simulation.result import Simulation
from playpress.simulation.tally import Run, Tally
from playpress.workers import ordered_map

SEED_STEP = 1_000_003  # runs with nearby seeds share no game
LONGEST_GAME = 20_000  # turns, after which a game is given up as stalled whatever its mode says
BATCH = 100
SECONDS_A_GAME = 0.001
DOING = "Playing simulated games"


class Club:
    """Plays one game's runs, and keeps what it has worked out about each mode."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self._dealers: dict[Mode, Dealer] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """A worker works the dealers out again: they hold caches, which do not pickle."""
        return Club, (self.game,)

    def dealer(self, mode: Mode) -> Dealer:
        if mode not in self._dealers:
            self._dealers[mode] = kind_of(self.game).dealer(self.game, mode)
        return self._dealers[mode]

    def matches(self, run: Run, numbers: range) -> Iterator[tuple[int, Match]]:
        """The first game of a run has the run's own seed, so that any game can be replayed."""
        dealer = self.dealer(run.mode)
        for number in numbers:
            seed = run.seed + number * SEED_STEP
            yield seed, dealer.deal(run.players, run.bot, Random(seed).random)

    def play(
        self, runs: Sequence[Run], workers: int | None = None, progress: Progress = unseen
    ) -> list[Simulation]:
        for run in runs:
            self.dealer(run.mode).check(run.players)
        tallies = {run: Tally() for run in runs}
        batches = [
            (run, range(first, min(first + BATCH, run.games)))
            for run in tallies
            for first in range(0, run.games, BATCH)
        ]
        seconds = SECONDS_A_GAME * sum(run.games for run in runs)
        played = ordered_map(
            self._batch, batches, workers=workers, seconds=seconds, doing=DOING, progress=progress
        )
        for (run, _), tally in zip(batches, played, strict=True):
            tallies[run].add(tally)
        return [tallies[run].sum_up(self.game, run, self.dealer(run.mode)) for run in runs]

    def _batch(self, batch: tuple[Run, range]) -> Tally:
        tally = Tally()
        for seed, match in self.matches(*batch):
            state, step = match.state, match.step
            while not state.ending and state.turns < LONGEST_GAME:
                step()
            tally.count(match, seed)
        return tally

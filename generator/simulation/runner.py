"""Plans runs of many games, refuses those that make no sense, and plays each game from its seed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import partial
from itertools import product
from math import ceil
from typing import Any

from playpress.content.files.cache import cached
from playpress.content.model.art import Emoji, Picture
from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame, Colour, Mode, Template
from playpress.content.model.messages import counted
from playpress.content.model.options import Trust
from playpress.content.model.theme import ThemeSettings
from playpress.content.model.words import Words
from playpress.runtime.progress import Progress, no_progress
from playpress.runtime.trust import require_trust
from playpress.runtime.workers import ordered_map
from playpress.simulation.kind import PlayableKind
from playpress.simulation.matches import Match, MatchFactory
from playpress.simulation.options import SEED_STEP, PlayOptions, RunPlan
from playpress.simulation.result import Simulation
from playpress.simulation.totals import LeadWatcher, RunTotals

BATCH, BATCH_SECONDS = 100, 2
DOING = "Playing simulated games"


def as_played(value: object) -> object:
    """Spell out a game, or a part of one, without what only changes its looks."""
    match value:
        case ThemeSettings() | Words() | Template() | Picture() | Emoji():
            return None
        case Colour():
            return value.name
        case Mapping():
            return as_played(list(value.items()))
        case tuple() | list():
            return list(map(as_played, value))
    if is_dataclass(value):
        return {f.name: as_played(getattr(value, f.name)) for f in fields(value) if f.compare}
    return value


class SimulationRunner:
    """Plays one game's runs, and keeps what it has worked out about each mode."""

    def __init__(
        self,
        game: AnyGame,
        kind: PlayableKind[Any, Any],
        trust: Trust = False,
        *,
        remembers: bool = False,
    ) -> None:
        """Raise GameError for a game with no rules, or with a rules.py that may not be run.

        One that `remembers` takes from the cache what was played before. A rules.py may depend on
        anything, so it is always played.
        """
        if not game.is_playable:
            message, fix = f"{game.title} has no rules to play by.", "It needs a rules.py."
            raise GameError(error("mode-unknown", game.source_of("game"), message, fix=fix))
        if game.rules:
            require_trust(game.rules, trust)
        self.game, self.kind = game, kind
        self._remembers = remembers and not game.rules
        self._factories: dict[Mode, MatchFactory] = {}
        self._played: dict[RunPlan, RunTotals] = {}
        """The latest runs, each with its number of games left out."""

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without the factories, whose caches do not pickle. A worker makes them again."""
        return SimulationRunner, (self.game, self.kind, True)

    def factory(self, mode: Mode) -> MatchFactory:
        """Give the factory that starts games of a mode, which is made only once."""
        if mode not in self._factories:
            self._factories[mode] = self.kind.match_factory(self.game, mode)
        return self._factories[mode]

    def prepared(self, run: RunPlan, progress: Progress) -> RunPlan:
        """Get ready for a run, or raise GameError if it cannot be played."""
        factory = self.factory(run.mode)
        if unknown := [name for name in run.bots if name not in factory.bots]:
            message = f"There is no bot {unknown[0]!r}. Choose one of: {', '.join(factory.bots)}."
            raise GameError(error("simulation-invalid", NOWHERE, message))
        factory.check(run.players)
        return factory.prepared(run, progress)

    def matches(self, run: RunPlan, numbers: range) -> Iterator[tuple[int, Match]]:
        """Start the games of a run that have these numbers, and yield each with its seed.

        The first game of a run has the run's own seed, so that any game can be replayed.
        """
        factory, bots = self.factory(run.mode), run.bots
        for number in numbers:
            seed = run.seed + number * SEED_STEP
            yield seed, factory.start(bots, seed)

    def play(
        self, runs: Sequence[RunPlan], workers: int | None = None, progress: Progress = no_progress
    ) -> list[Simulation]:
        """Play the runs in batches, shared out among workers, and sum each run up.

        A run that was just played with fewer games goes on from where that stopped.
        """
        runs = [self.prepared(run, progress) for run in runs]
        play = partial(self._totals, runs, workers, progress)
        totals = cached(play, "played", as_played((self.game, runs))) if self._remembers else play()
        return [
            each.sum_up(self.game, run, self.factory(run.mode))
            for run, each in zip(runs, totals, strict=True)
        ]

    def _totals(
        self, runs: Sequence[RunPlan], workers: int | None, progress: Progress
    ) -> list[RunTotals]:
        totals_by_run = {run: self._so_far(run) for run in runs}
        paces = {run: self.factory(run.mode).seconds_a_game(run.bots) for run in runs}
        batches = [
            (run, range(first, min(first + size, run.games)))
            for run, pace in paces.items()
            for size in [min(BATCH, ceil(BATCH_SECONDS / pace))]
            for first in range(len(totals_by_run[run].outcomes), run.games, size)
        ]
        seconds = sum(paces[run] * len(numbers) for run, numbers in batches)
        played = ordered_map(
            self._batch, batches, workers=workers, seconds=seconds, doing=DOING, progress=progress
        )
        for (run, _), totals in zip(batches, played, strict=True):
            totals_by_run[run].update(totals)
        self._played = {replace(run, games=0): totals for run, totals in totals_by_run.items()}
        return [totals_by_run[run] for run in runs]

    def _so_far(self, run: RunPlan) -> RunTotals:
        totals = self._played.pop(replace(run, games=0), None)
        return totals if totals and len(totals.outcomes) < run.games else RunTotals()

    def _batch(self, batch: tuple[RunPlan, range]) -> RunTotals:
        totals, names = RunTotals(), self.factory(batch[0].mode).names
        for seed, match in self.matches(*batch):
            lead = LeadWatcher(match) if batch[0].insights else None
            match.play(lead.look if lead else None)
            totals.count(match, seed, names, lead)
        return totals


def every_run(runner: SimulationRunner, play: PlayOptions) -> list[RunPlan]:
    """Plan each mode at each player count, under every agreement."""
    check_sample(play)
    return [
        RunPlan(agreed, seats, play.games, play.seed, play.bot)
        for rules in runner.game.modes
        for agreed in _every_agreement(runner, rules)
        for seats in runner.game.player_counts(rules)
    ]


def _every_agreement(runner: SimulationRunner, mode: Mode) -> list[Mode]:
    """Give the mode under every setting of its agreements, its own first."""
    stated = runner.factory(mode).agreements
    ways = product(*([(each.key, each.value), (each.key, not each.value)] for each in stated))
    return [with_agreements(runner, mode, dict(way)) for way in ways]


def with_agreements(runner: SimulationRunner, mode: Mode, agreed: Mapping[str, Any]) -> Mode:
    """Give the mode with the switches that the players have agreed on."""
    for key in agreed.keys() - {each.key for each in runner.factory(mode).agreements}:
        message = f"{key} has no effect in {mode.name}, so there is nothing to agree on."
        raise GameError(error("simulation-invalid", mode.source, message))
    return replace(mode, **agreed)


def check_players(game: AnyGame, mode: Mode, players: int) -> None:
    """Raise GameError unless the mode can be played by that many players."""
    if players not in (seats := game.player_counts(mode)):
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else str(seats[0])
        message = f"{game.title} has {allowed} seats in {mode.name}, not {players}."
        raise GameError(error("play-seats", game.source_of("game"), message))


def check_sample(play: PlayOptions) -> None:
    """Raise GameError for fewer than one game or a negative seed."""
    if play.games < 1:
        message = f"The number of games is {play.games}. Make it 1 or more."
    elif play.seed < 0:
        message = f"The seed is {play.seed}. Make it 0 or more."
    else:
        return
    raise GameError(error("simulation-invalid", NOWHERE, message))


def count_seats(game: AnyGame, mode: Mode, play: PlayOptions) -> int:
    """Give the seats asked for, or else one for each of several bots, or else the fewest."""
    named, players = play.bot.count(",") + 1, play.players
    if players is None:
        seats = game.player_counts(mode)
        players = min(max(named, seats[0]), seats[-1])
    check_players(game, mode, players)
    if named not in (1, players):
        message = f"{named} bots are named for {counted(players, 'seat')}."
        fix = "Name one bot for all the seats, or one for each."
        raise GameError(error("simulation-invalid", NOWHERE, message, fix=fix))
    return players

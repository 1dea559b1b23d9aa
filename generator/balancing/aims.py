"""Defines what a balanced game is, and measures by how much a version of a game misses that."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, NamedTuple

from playpress.content.model.findings import Finding
from playpress.content.model.game import AnyGame, Mode
from playpress.runtime.progress import Progress
from playpress.simulation.estimates import LIKELY
from playpress.simulation.kind import PlayableKind
from playpress.simulation.options import RunPlan
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner
from playpress.validator.tables.run import TableCheck, check_tables

UNPLAYABLE_SHORTFALL = 100.0  # worse than any game that can be played
MOST_FOR_STALLS = 1000  # games of a mode that only must not stall
ERROR_SHORTFALL, WARNING_SHORTFALL = 1.0, 0.1
PARTS = (0.25, 0.5, 1)  # of the games, after which a version may be judged


class Miss(NamedTuple):
    """One way in which a game falls short of the aims."""

    trouble: str
    """A table check's code, a cause of stalls, `too-long`, `too-short`, `discarding` or
    `unfair`.
    """
    size: float
    """About 1 for a miss that spoils the game."""
    words: str


@dataclass(frozen=True)
class Aims:
    """The length, and the shares of stalls and discards, that a balanced game keeps within."""

    mode: Mode
    players: tuple[int, ...]
    turns: tuple[float, float]
    """For each player."""
    also_ending: tuple[Mode, ...] = ()
    """Other modes, which must not stall either."""
    stalled: float = 0.01
    discarding: float = 0.2
    fair: float | None = None
    """How far from its share of the wins each seat may be, if that is aimed for."""

    def with_margin(self) -> "Aims":
        """Give stricter aims, so that what meets them on some seeds meets the true aims on any."""
        low, high = self.turns
        margin = min(0.04 * high, (high - low) / 3)
        turns = (low + margin * low / high, high - margin)
        return replace(
            self, turns=turns, stalled=self.stalled / 3, discarding=self.discarding * 0.94
        )

    def modes_and_players(self) -> list[tuple[Mode, int]]:
        """List each mode and player count that must be played to test the aims."""
        extremes = sorted({self.players[0], self.players[-1]})
        others = [(mode, players) for mode in self.also_ending for players in extremes]
        return [(self.mode, players) for players in self.players] + others

    def misses(self, played: Simulation, doubt: float = 0) -> Iterator[Miss]:
        """Yield each way in which a simulation falls short of the aims.

        Each figure may be given the benefit of the `doubt`, which is in standard errors.
        """
        games = f"{played.players}-player games of {played.mode}"
        excess = played.stalled.interval(doubt)[0] - self.stalled
        for stall in played.stalls if excess > 0 else ():
            words = f"{percent(stall.share)} of {games} stall: {stall.reason}."
            yield Miss(stall.cause, 5 * excess * stall.share / played.stalled_share, words)
        if played.mode != self.mode.name:
            return
        low, high = self.turns
        fewest, most = (turns / played.players for turns in played.turns.interval(doubt))
        words = f"{games} take {played.turns_a_player:.1f} turns a player."
        if fewest > high:
            yield Miss("too-long", 2 * (1 - high / fewest), words)
        if most < low:
            yield Miss("too-short", 2 * (1 - most / low), words)
        if (excess := played.discarding.interval(doubt)[0] - self.discarding) > 0:
            words = f"{percent(played.discard_share)} of the turns in {games} go on discarding."
            yield Miss("discarding", 4 * excess, words)
        if self.fair is not None:
            even = sum(played.win_share) / played.players
            shares = (wins.interval(doubt) for wins in played.wins)
            furthest = max(max(least - even, even - greatest) for least, greatest in shares)
            if furthest > self.fair:
                seats = "/".join(f"{100 * wins:.0f}" for wins in played.win_share)
                words = f"{games} are won {seats} by seat."
                yield Miss("unfair", 5 * (furthest - self.fair), words)


def percent(share: float) -> str:
    """Format a share as a percentage, with one decimal place below 10%."""
    return f"{share:.1%}" if share < 0.1 else f"{share:.0%}"


Settled = Callable[[Sequence[Miss]], object]
"""Tells from the misses that are beyond doubt whether more games would change nothing."""


@dataclass(frozen=True)
class Evaluation:
    """The errors, the simulations and the missed aims of one version of a game."""

    game: AnyGame
    errors: tuple[Finding, ...]
    simulations: tuple[Simulation, ...]
    """Empty if the tables have errors."""
    misses: tuple[Miss, ...]
    """The worst first."""

    @property
    def shortfall(self) -> float:
        """How far the game is from the aims in all, which is 0 if it meets them."""
        return sum(miss.size for miss in self.misses) + (UNPLAYABLE_SHORTFALL if self.errors else 0)

    @property
    def turns_played(self) -> float:
        return sum(played.games * played.mean_turns for played in self.simulations)


@dataclass(frozen=True)
class Evaluator:
    """Checks and plays versions of a game, all from the same seeds, so that luck favours none."""

    kind: PlayableKind[Any, Any]
    checks: Sequence[TableCheck]
    aims: Aims
    mendable: Container[str]
    """The table warnings that count against a game."""
    seed: int
    progress: Progress

    def evaluate(
        self, game: AnyGame, games: int, doing: str, settled: Settled | None = None
    ) -> Evaluation:
        """Check a game's tables, play it unless they have errors, and list its misses.

        Play stops after a quarter or a half of the games, if their sure misses have `settled` it.
        """
        findings = [
            f for f in check_tables(game, self.checks) if f.is_error or f.code in self.mendable
        ]
        errors = tuple(finding for finding in findings if finding.is_error)
        in_tables = [
            Miss(f.code, ERROR_SHORTFALL if f.is_error else WARNING_SHORTFALL, f.message)
            for f in findings
        ]
        runner = SimulationRunner(game, self.kind)
        simulations: list[Simulation] = []

        def misses(doubt: float) -> list[Miss]:
            in_play = (miss for played in simulations for miss in self.aims.misses(played, doubt))
            return sorted([*in_tables, *in_play], key=lambda miss: -miss.size)

        for part in () if errors else PARTS if settled else [1]:
            runs = [
                RunPlan(game.mode(mode.name), players, ceil(part * count), self.seed)
                for mode, players in self.aims.modes_and_players()
                for count in [games if mode == self.aims.mode else min(games, MOST_FOR_STALLS)]
            ]
            simulations = runner.play(runs, None, lambda _, *done: self.progress(doing, *done))
            if settled and settled(misses(LIKELY)):
                break
        return Evaluation(game, errors, tuple(simulations), tuple(misses(0)))

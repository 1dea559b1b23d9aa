"""Proposes better tables for a game, with as few changes as will do.

The search pulls each lever on until the aims are met, and then back as far as they allow.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path
from typing import Any

from playpress.balancing.aims import Aims, Evaluation, Evaluator, Miss
from playpress.balancing.tuner import Change, Remedy, Tuner
from playpress.content.model.findings import Finding, GameError
from playpress.content.model.game import AnyGame
from playpress.runtime.progress import Progress
from playpress.simulation.kind import PlayableKind
from playpress.validator.tables.run import TableCheck, check_tables

GAMES_BEFORE, GAMES_AFTER = 400, 1000
FAIR_BEFORE, FAIR_AFTER = 4000, 10_000  # which give a seat's share to a point or two
MOST_SHORTFALL_KEPT = 0.75  # of its shortfall, for a game still to count as better
AS_IT_IS = "Playing the game as it is"

ROUGH_GAMES, FINE_GAMES = 80, 600  # of each mode and player count
FAIR_GAMES, FAIR_BUDGET = 3000, 2_500_000  # a seat's share needs many more
# Counted in simulated turns and not in seconds, so that any machine gives the same answer.
ROUGH_BUDGET, FINE_BUDGET = 1_100_000, 1_200_000
STEP_MULTIPLES = (1, 2, 4, 8, 16)  # in a lever's steps
REPRINT_COST = 0.004  # the shortfall that is as bad as one more card to print
WORST_MISSES = 0.25  # of the biggest: smaller ones wait their turn


LeverSettings = tuple[tuple[str, int], ...]
"""Each lever's name, and how far it has been pulled."""


@dataclass(frozen=True)
class Proposal:
    """The changes that `balance` suggests, with the game's figures before and after them."""

    aims: Aims
    before: Evaluation
    after: Evaluation
    """Played, like `before`, on seeds that had no part in choosing the changes."""
    changes: tuple[Change, ...] = ()
    """Empty if nothing better was found."""
    reasons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What called for the changes under each topic."""
    findings: tuple[Finding, ...] = ()
    """Warnings about the copy that was written."""
    folder: Path | None = None
    """Where the copy is, unless nothing better was found."""


def propose(
    tuner: Tuner,
    aims: Aims,
    kind: PlayableKind[Any, Any],
    checks: Sequence[TableCheck],
    seed: int,
    progress: Progress,
) -> Proposal:
    """Search for changes that meet the aims. Raises GameError for an error that none mends."""
    game = tuner.game
    findings = check_tables(game, checks)
    if unfixable := [f for f in findings if f.is_error and f.code not in tuner.remedies]:
        raise GameError(*unfixable)
    fresh = Evaluator(kind, checks, aims, tuner.remedies, 3 * seed + 3, progress)
    few, many = (GAMES_BEFORE, GAMES_AFTER) if aims.fair is None else (FAIR_BEFORE, FAIR_AFTER)
    # Seats take so many games that any miss beyond doubt is reason enough to go on.
    before = fresh.evaluate(game, few, AS_IT_IS, None if aims.fair is None else bool)
    if not before.misses:
        return Proposal(aims, before, before)
    search = Search(tuner, replace(fresh, aims=aims.with_margin(), seed=3 * seed + 1))
    tuned = search.run(before.misses)
    after = before if tuned == game else fresh.evaluate(tuned, many, "Confirming")
    if after.misses and before.simulations and before.simulations[0].games < few:
        before = fresh.evaluate(game, few, AS_IT_IS)  # it now matters how far each falls short
    if after.errors or after.shortfall > MOST_SHORTFALL_KEPT * before.shortfall:
        if before.errors:
            raise GameError(*before.errors)
        return Proposal(aims, before, before)
    return Proposal(aims, before, after, tuple(tuner.changes(tuned)), search.reasons())


class Search:
    """Looks for the lever settings that meet the aims, within a budget of simulated turns."""

    def __init__(self, tuner: Tuner, evaluator: Evaluator) -> None:
        self._tuner, self._evaluator, self._seed = tuner, evaluator, evaluator.seed
        self._settings = tuple((name, 0) for name in tuner.levers)
        self._why: dict[str, Miss] = {}
        self._begin(self._seed, ROUGH_GAMES, ROUGH_BUDGET)

    def run(self, misses: Sequence[Miss]) -> AnyGame:
        """Search on a few games and then on many, and give the best version that was found.

        `misses` are those of the game as it is. Fair seats come last, on still more games.
        """
        aims = self._evaluator.aims
        if any(miss.trouble != "unfair" for miss in misses):
            self._evaluator = replace(self._evaluator, aims=replace(aims, fair=None))
            self._pull_levers()
            self._reduce_levers()
            if self._evaluate(self._settings).shortfall < 1:  # few games do not show rare stalls
                self._begin(self._seed + 1, FINE_GAMES, FINE_BUDGET)
                self._pull_levers()
            misses = ()
        if aims.fair is not None and (remedies := self._tuner.remedies.get("unfair")):
            self._evaluator = replace(self._evaluator, aims=aims)
            self._begin(self._seed + 1, FAIR_GAMES, FAIR_BUDGET)
            if len(remedies) == 1 and self._tuner.levers[remedies[0][0]].is_switch:
                self._switch_if_unfair(remedies[0][0], misses)
            else:
                self._pull_levers(only="unfair")
        return self._pulled(self._settings)

    def reasons(self) -> dict[str, tuple[str, ...]]:
        """Give, by topic, the misses that first called for the levers that stayed pulled."""
        reasons: dict[str, dict[str, str]] = {}
        for name, miss in self._why.items():
            if dict(self._settings)[name]:
                topic = self._tuner.levers[name].topic
                reasons.setdefault(topic, {}).setdefault(miss.trouble, miss.words)
        return {topic: tuple(words.values()) for topic, words in reasons.items()}

    def _begin(self, seed: int, games: int, budget: float) -> None:
        self._evaluator = replace(self._evaluator, seed=seed)
        self._games, self._budget = games, budget
        self._evaluations: dict[LeverSettings, Evaluation] = {}
        self._least_cost = inf

    def _switch_if_unfair(self, lever: str, known: Sequence[Miss]) -> None:
        """Pull a lever that leaves no amount to choose. Only the confirmation need try it."""
        game, doing = self._pulled(self._settings), "Counting each seat's wins"
        misses = known or self._evaluator.evaluate(game, self._games, doing, _of_seats).misses
        if unfair := _of_seats(misses):
            self._settings, self._why[lever] = self._with(lever, 1), unfair[0]

    def _with(self, lever: str, amount: int) -> LeverSettings:
        return tuple((dict(self._settings) | {lever: amount}).items())

    def _pulled(self, settings: LeverSettings) -> AnyGame:
        game = self._tuner.game
        for name, amount in settings:
            game = self._tuner.levers[name].pull(game, amount) if amount else game
        return game

    def _is_worse(self, sure: Sequence[Miss]) -> bool:
        """Tell whether a version with these misses has lost to the best one so far."""
        return sum(miss.size for miss in sure) > self._least_cost

    def _evaluate(self, settings: LeverSettings) -> Evaluation:
        if settings not in self._evaluations:
            game = self._pulled(settings)
            evaluation = next(
                (tried for tried in self._evaluations.values() if tried.game == game), None
            )
            if evaluation is None:
                doing = f"Trying version {len(self._evaluations) + 1} on {self._games} games"
                evaluation = self._evaluator.evaluate(game, self._games, doing, self._is_worse)
                self._budget -= evaluation.turns_played
            self._evaluations[settings] = evaluation
            self._least_cost = min(self._least_cost, self._cost(settings))
        return self._evaluations[settings]

    def _cost(self, settings: LeverSettings) -> float:
        evaluation = self._evaluate(settings)
        reprints = sum(change.reprints for change in self._tuner.changes(evaluation.game))
        return evaluation.shortfall + REPRINT_COST * reprints

    def _pull_levers(self, only: str | None = None) -> None:
        while (now := self._evaluate(self._settings)).misses and self._budget > 0:
            better: dict[LeverSettings, tuple[str, Miss]] = {}
            for remedy, miss in self._remedies(now, only).items():
                better |= dict.fromkeys(self._improvements(remedy), (remedy[0], miss))
                if self._games >= FINE_GAMES and any(not self._evaluate(p).misses for p in better):
                    break
            if not better:
                return
            self._settings = min(better, key=self._cost)
            self._why.setdefault(*better[self._settings])

    def _remedies(self, evaluation: Evaluation, only: str | None) -> dict[Remedy, Miss]:
        remedies: dict[Remedy, Miss] = {}
        troubles = {only} if only else self._tuner.remedies
        mendable = [miss for miss in evaluation.misses if miss.trouble in troubles]
        for miss in mendable:
            if miss.size >= WORST_MISSES * mendable[0].size:
                for remedy in self._tuner.remedies.get(miss.trouble, ()):
                    remedies.setdefault(remedy, miss)
        return remedies

    def _improvements(self, remedy: Remedy) -> Iterator[LeverSettings]:
        """Yield ever longer pulls of one lever, for as long as they help."""
        name, way = remedy
        step = way * self._tuner.levers[name].step
        best, setbacks = self._evaluate(self._settings).shortfall, 0
        for multiple in STEP_MULTIPLES:
            if self._budget <= 0 or not best or setbacks > 1:
                return
            settings = self._with(name, dict(self._settings)[name] + multiple * step)
            shortfall = self._evaluate(settings).shortfall
            if shortfall > best:
                setbacks += 1
            if shortfall < best:
                best = shortfall
                yield settings

    def _reduce_levers(self) -> None:
        """Let each lever back by halves, wherever that loses nothing."""
        self._budget = max(self._budget, ROUGH_BUDGET / 4)
        for name, amount in self._settings:
            enough, too_few, tried = amount, 0, 0
            while enough != tried and self._budget > 0:
                settings = self._with(name, tried)
                if self._evaluate(settings).shortfall <= self._evaluate(self._settings).shortfall:
                    self._settings, enough = settings, tried
                else:
                    too_few = tried
                if abs(enough - too_few) <= max(self._tuner.levers[name].step // 2, 1):
                    break
                tried = (enough + too_few) // 2


def _of_seats(misses: Sequence[Miss]) -> list[Miss]:
    return [miss for miss in misses if miss.trouble == "unfair"]

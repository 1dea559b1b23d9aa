"""Finds how far to pull each lever: on until the aims are met, then back as far as they allow."""

from collections.abc import Iterator
from typing import NamedTuple

from playpress.balance.aims import Aims, Miss
from playpress.balance.trials import Judge, Trial
from playpress.balance.workshop import Remedy, Workshop
from playpress.content.model.game import AnyGame
from playpress.progress import Progress

ROUGH_GAMES, FINE_GAMES = 80, 600  # of each mode and player count
# Counted in simulated turns and not in seconds, so that any machine gives the same answer.
ROUGH_BUDGET, FINE_BUDGET = 1_100_000, 1_200_000
STRIDES = (1, 2, 4, 8, 16)  # in a lever's steps
A_REPRINT = 0.004  # the shortfall that is as bad as one more card to print
WORST_MISSES = 0.25  # of the biggest: smaller ones wait their turn


class Pulls(NamedTuple):
    """How far each lever has been pulled."""

    amounts: tuple[tuple[str, int], ...]

    def of(self, lever: str) -> int:
        return dict(self.amounts)[lever]

    def setting(self, lever: str, amount: int) -> "Pulls":
        return Pulls(tuple((dict(self.amounts) | {lever: amount}).items()))


class Search:
    def __init__(self, workshop: Workshop, aims: Aims, seed: int, progress: Progress) -> None:
        self._workshop, self._aims, self._seed, self._progress = workshop, aims, seed, progress
        self._pulls = Pulls(tuple((name, 0) for name in workshop.levers))
        self._why: dict[str, Miss] = {}
        self._begin(seed, ROUGH_GAMES, ROUGH_BUDGET)

    def run(self) -> AnyGame:
        self._advance()
        self._retreat()
        if self._trial(self._pulls).shortfall < 1:  # few games do not show rare stalls
            self._begin(self._seed + 1, FINE_GAMES, FINE_BUDGET)
            self._advance()
        return self._trial(self._pulls).game

    def reasons(self) -> dict[str, tuple[str, ...]]:
        """By topic, the misses that first called for the levers that stayed pulled."""
        reasons: dict[str, dict[str, str]] = {}
        for name, miss in self._why.items():
            if self._pulls.of(name):
                topic = self._workshop.levers[name].topic
                reasons.setdefault(topic, {}).setdefault(miss.trouble, miss.words)
        return {topic: tuple(words.values()) for topic, words in reasons.items()}

    def _begin(self, seed: int, games: int, budget: float) -> None:
        self._judge = Judge(self._aims, self._workshop.remedies, seed, self._progress)
        self._games, self._budget = games, budget
        self._trials: dict[Pulls, Trial] = {}

    def _trial(self, pulls: Pulls) -> Trial:
        if pulls not in self._trials:
            game = self._workshop.game
            for name, amount in pulls.amounts:
                game = self._workshop.levers[name].pull(game, amount) if amount else game
            trial = next((tried for tried in self._trials.values() if tried.game == game), None)
            if trial is None:
                doing = f"Trying version {len(self._trials) + 1} on {self._games} games"
                trial = self._judge.trial(game, self._games, doing)
                self._budget -= trial.turns_played
            self._trials[pulls] = trial
        return self._trials[pulls]

    def _cost(self, pulls: Pulls) -> float:
        trial = self._trial(pulls)
        reprints = sum(change.reprints for change in self._workshop.changes(trial.game))
        return trial.shortfall + A_REPRINT * reprints

    def _advance(self) -> None:
        while (now := self._trial(self._pulls)).misses and self._budget > 0:
            better: dict[Pulls, tuple[str, Miss]] = {}
            for remedy, miss in self._remedies(now).items():
                better |= dict.fromkeys(self._improvements(remedy), (remedy[0], miss))
                if self._games == FINE_GAMES and any(not self._trial(p).misses for p in better):
                    break
            if not better:
                return
            self._pulls = min(better, key=self._cost)
            self._why.setdefault(*better[self._pulls])

    def _remedies(self, trial: Trial) -> dict[Remedy, Miss]:
        remedies: dict[Remedy, Miss] = {}
        mendable = [miss for miss in trial.misses if miss.trouble in self._workshop.remedies]
        for miss in mendable:
            if miss.size >= WORST_MISSES * mendable[0].size:
                for remedy in self._workshop.remedies[miss.trouble]:
                    remedies.setdefault(remedy, miss)
        return remedies

    def _improvements(self, remedy: Remedy) -> Iterator[Pulls]:
        """Ever longer pulls of one lever, for as long as they help."""
        name, way = remedy
        step = way * self._workshop.levers[name].step
        best, setbacks = self._trial(self._pulls).shortfall, 0
        for stride in STRIDES:
            if self._budget <= 0 or not best or setbacks > 1:
                return
            pulls = self._pulls.setting(name, self._pulls.of(name) + stride * step)
            shortfall = self._trial(pulls).shortfall
            setbacks += shortfall > best
            if shortfall < best:
                best = shortfall
                yield pulls

    def _retreat(self) -> None:
        """Let each lever back by halves, wherever that loses nothing."""
        self._budget = max(self._budget, ROUGH_BUDGET / 4)
        for name, amount in self._pulls.amounts:
            enough, too_few, tried = amount, 0, 0
            while enough != tried and self._budget > 0:
                pulls = self._pulls.setting(name, tried)
                if self._trial(pulls).shortfall <= self._trial(self._pulls).shortfall:
                    self._pulls, enough = pulls, tried
                else:
                    too_few = tried
                if abs(enough - too_few) <= max(self._workshop.levers[name].step // 2, 1):
                    break
                tried = (enough + too_few) // 2

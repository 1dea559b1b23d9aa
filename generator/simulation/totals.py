"""Adds games up in whole numbers, so that it makes no difference who played which."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.messages import listed
from playpress.simulation.estimates import mean, ratio, share
from playpress.simulation.insight_totals import InsightTotals, LeadWatcher
from playpress.simulation.matches import TOO_LONG, CountedNames, Match, MatchFactory
from playpress.simulation.result import PlayTerms, Simulation, Stall
from playpress.simulation.state import Ending

MOST_NAMED = 5


@dataclass(frozen=True)
class RunPlan:
    """Many games of one mode at one player count."""

    mode: Mode
    players: int
    games: int
    seed: int
    bot: str = "sensible"
    insights: bool = False

    @property
    def bots(self) -> list[str]:
        """The bot of each seat."""
        named = self.bot.split(",")
        return named * self.players if len(named) == 1 else named


@dataclass(frozen=True)
class Outcome:
    """How one game went: its length, its discards, and its winners or why it stalled."""

    seed: int
    turns: int
    discards: int
    winners: tuple[int, ...]
    stall: str | None


@dataclass
class RunTotals:
    """The outcomes and counts of the games of a run that have been played so far."""

    outcomes: list[Outcome] = field(default_factory=list)
    actions: Counter[str] = field(default_factory=Counter)
    uses: Counter[int] = field(default_factory=Counter)
    drawn: Counter[int] = field(default_factory=Counter)
    completed: Counter[int] = field(default_factory=Counter)
    flaws: Counter[str] = field(default_factory=Counter)
    insights: InsightTotals = field(default_factory=InsightTotals)

    def count(
        self, match: Match, seed: int, names: CountedNames, lead: LeadWatcher | None
    ) -> Outcome:
        """Add a game that is over, or that has been given up. With `lead` it was followed."""
        state, record = match.state, match.record()
        stall = match.stall_cause() if state.ending is Ending.STALLED else None
        outcome = Outcome(
            seed,
            state.turns,
            sum(record.actions.get(action, 0) for action in names.discards),
            state.winners(),
            stall if state.ending else TOO_LONG,
        )
        self.outcomes.append(outcome)
        self.actions.update(record.actions)
        self.uses.update(record.uses)
        self.drawn.update(record.drawn)
        self.completed.update(record.completed)
        self.flaws.update(record.flaws)
        if lead:
            self.insights.count(match, outcome.winners, lead)
        return outcome

    def add(self, later: "RunTotals") -> None:
        """Add the totals of a later batch of the same run."""
        self.outcomes += later.outcomes
        self.actions += later.actions
        self.uses += later.uses
        self.drawn += later.drawn
        self.completed += later.completed
        self.flaws += later.flaws
        self.insights.add(later.insights)

    def sum_up(self, game: AnyGame, run: RunPlan, factory: MatchFactory) -> Simulation:
        """Turn the totals into the means and shares of a `Simulation`."""
        outcomes, games, names = self.outcomes, len(self.outcomes), factory.names
        lengths = Counter(outcome.turns for outcome in outcomes)
        winners = sorted(Counter(outcome.winners for outcome in outcomes).items())
        return Simulation(
            caveats=tuple(_caveats(game, run)),
            game=game.name,
            mode=run.mode.name,
            players=run.players,
            games=games,
            seed=run.seed,
            bot=run.bot,
            agreements=tuple(factory.agreements),
            terms=factory.terms,
            can_discard=any(action in names.actions for action in names.discards),
            turns=mean(lengths),
            wins=tuple(
                share(sum(count / len(seats) for seats, count in winners if seat in seats), games)
                for seat in range(run.players)
            ),
            ties=share(sum(count for seats, count in winners if len(seats) > 1), games),
            stalled=share(sum(outcome.stall is not None for outcome in outcomes), games),
            discarding=ratio(Counter((outcome.discards, outcome.turns) for outcome in outcomes)),
            stalls=self._stalls(factory.terms),
            seeds={
                "longest": max(outcomes, key=lambda outcome: outcome.turns).seed,
                "shortest": min(outcomes, key=lambda outcome: outcome.turns).seed,
                "most-discarding": max(outcomes, key=lambda o: o.discards / o.turns).seed,
            },
            lengths={turns: count / games for turns, count in sorted(lengths.items())},
            actions={name: self.actions[name] / self.actions.total() for name in names.actions},
            uses={name: self.uses[at] / games for at, name in enumerate(names.places)},
            drawn={name: self.drawn[at] / games for at, name in enumerate(names.goals)},
            completed={name: self.completed[at] / games for at, name in enumerate(names.goals)},
            flaws={flaw: share(self.flaws[flaw], games) for flaw in names.flaws},
            seconds_a_turn=factory.seconds_a_turn,
            insights=self.insights.sum_up(names),
        )

    def _stalls(self, terms: PlayTerms) -> tuple[Stall, ...]:
        seeds: dict[str, list[int]] = {}
        for outcome in self.outcomes:
            if outcome.stall:
                seeds.setdefault(outcome.stall, []).append(outcome.seed)
        reasons = {TOO_LONG: "the end is too far off", **terms.stall_reasons}
        stalls = (
            Stall(why, reasons[why], len(of) / len(self.outcomes), of[0])
            for why, of in seeds.items()
        )
        return tuple(sorted(stalls, key=lambda stall: -stall.share))


def _caveats(game: AnyGame, run: RunPlan) -> Iterator[str]:
    if game.unplayed:
        yield f"The bots play without {listed(game.unplayed, MOST_NAMED)}, so no figure shows that."
    if len(set(run.bot.split(","))) > 1:
        yield "Each bot keeps its seat, so skill and moving first are mixed. --skill swaps seats."

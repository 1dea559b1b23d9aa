"""Adds games up in whole numbers, so that it makes no difference who played which."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from math import lcm

from playpress.content.model.game import MOST_PLAYERS, AnyGame, Mode
from playpress.content.model.messages import listed
from playpress.simulation.estimates import Estimate, effect, mean, ratio, share
from playpress.simulation.insights import CardUse, Insights
from playpress.simulation.matches import TOO_LONG, CountedNames, Match, MatchFactory
from playpress.simulation.result import PlayTerms, Simulation, Stall
from playpress.simulation.state import Ending

MOST_NAMED = 5
WIN = lcm(*range(1, MOST_PLAYERS + 1))  # so that a shared win is a whole number too


class LeadWatcher:
    """Counts how often one game's lead passes to another player. A tie leaves it where it was."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._leader: int | None = None
        self.changes = 0

    def look(self) -> None:
        """Call this after each step. Within a round it is the order of play that leads."""
        state = self._match.state
        if state.seat and not state.ending:
            return
        scores = self._match.standings()
        if scores.count(most := max(scores)) == 1:
            self.changes += self._leader not in (None, scores.index(most))
            self._leader = scores.index(most)


@dataclass
class HolderTotals:
    """For each component, how many players held it and how much they won."""

    holders: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)

    def count(self, by_seat: Sequence[Iterable[int]], winners: Sequence[int]) -> None:
        for seat, held in enumerate(map(set, by_seat)):
            self.holders.update(held)
            if seat in winners:
                self.wins.update(dict.fromkeys(held, WIN // len(winners)))

    def update(self, later: "HolderTotals") -> None:
        self.holders.update(later.holders)
        self.wins.update(later.wins)

    def effects(self, ids: Sequence[str]) -> dict[str, Estimate]:
        """Hold each component against the average one, since winners have more of them all."""
        usual = self.wins.total() / WIN / max(self.holders.total(), 1)
        held = ((name, at) for at, name in enumerate(ids) if self.holders[at])
        return {name: effect(self.wins[at] / WIN, self.holders[at], usual) for name, at in held}


@dataclass
class InsightTotals:
    """The counts of the games of a run that have been followed so far."""

    margins: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    goals: HolderTotals = field(default_factory=HolderTotals)
    places: HolderTotals = field(default_factory=HolderTotals)
    unaided: Counter[int] = field(default_factory=Counter)
    played: Counter[int] = field(default_factory=Counter)
    thrown_away: Counter[int] = field(default_factory=Counter)

    def count(self, match: Match, winners: Sequence[int], lead: LeadWatcher) -> None:
        """Add a game that is over, or that has been given up."""
        detail, scores = match.detail(), sorted(match.standings())[-2:]
        self.margins[scores[-1] - scores[0]] += 1
        self.lead_changes[lead.changes] += 1
        self.goals.count(detail.goals, winners)
        self.places.count(detail.places, winners)
        self.unaided.update(set(detail.unaided))
        self.played.update(detail.played)
        self.thrown_away.update(detail.thrown_away)

    def add(self, later: "InsightTotals") -> None:
        """Add the totals of a later batch of the same run."""
        for each in fields(self):
            getattr(self, each.name).update(getattr(later, each.name))

    def sum_up(self, names: CountedNames) -> Insights | None:
        """Turn the totals into estimates, or give None if no game was followed."""
        if not (games := self.margins.total()):
            return None
        taken = enumerate(names.places if self.unaided else ())
        uses = ((name, self.played[n], self.thrown_away[n]) for n, name in enumerate(names.cards))
        return Insights(
            margin=mean(self.margins),
            margins={margin: count / games for margin, count in sorted(self.margins.items())},
            lead_changes=mean(self.lead_changes),
            goal_effects=self.goals.effects(names.goals),
            place_effects=self.places.effects(names.places),
            unaided={name: share(self.unaided[at], games) for at, name in taken},
            cards={
                name: CardUse(played / games, thrown / games, share(thrown, played + thrown))
                for name, played, thrown in uses
                if played + thrown
            },
            labels=names.labels,
        )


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

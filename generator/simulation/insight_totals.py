"""Follows games closely, and adds up what `Insights` are made from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from math import lcm

from playpress.content.model.game import MOST_PLAYERS
from playpress.simulation.estimates import Estimate, effect, mean, share
from playpress.simulation.insights import CardUse, Insights
from playpress.simulation.matches import CountedNames, Match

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

"""What makes a game good or poor: close results, a lead that changes, and cards that matter."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from playpress.simulation.estimates import Estimate


class CardUse(NamedTuple):
    """What becomes of the copies of a card that leave a hand."""

    played: float
    """Times a game."""
    thrown_away: float
    """Times a game."""
    thrown_share: Estimate


class Matchup(NamedTuple):
    """The share of games that one bot wins, from every seat in turn, against a weaker sort."""

    bot: str
    against: str
    wins: Estimate


class Standout(NamedTuple):
    """Something in the figures that a designer should hear of."""

    code: str
    sentence: str
    ids: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Insights:
    """The figures that `simulate` adds to those of a check. Components go by id."""

    margin: Estimate
    """Between the first and the second at the end."""
    margins: Mapping[int, float] = field(repr=False)
    """The share of games that end with each margin, in order."""
    lead_changes: Estimate
    """In a game, as seen after each round and at the end."""
    goal_effects: Mapping[str, Estimate] = field(repr=False)
    """How much more often those who drew a card win than the holders of the average card."""
    place_effects: Mapping[str, Estimate] = field(repr=False)
    """The same for those who took a place. They chose it, so it need not be the cause."""
    unaided: Mapping[str, Estimate] = field(repr=False)
    """The share of games in which each place is taken without a Wild."""
    cards: Mapping[str, CardUse] = field(repr=False)
    labels: Mapping[str, str] = field(repr=False)
    skill: tuple[Matchup, ...] = ()
    """Only if it was asked for."""
    standouts: tuple[Standout, ...] = ()

    def as_json(self) -> dict[str, object]:
        """Give the fields that these add to the object of `simulate --json`."""
        return {
            "margin": self.margin.as_json(),
            "lead_changes": self.lead_changes.as_json(),
            "effects": {
                name: {**effect.as_json(), "holders": effect.games}
                for name, effect in {**self.goal_effects, **self.place_effects}.items()
            },
            "cards": {
                name: use._asdict() | {"thrown_share": use.thrown_share.as_json()}
                for name, use in self.cards.items()
            },
            "skill": [each._asdict() | {"wins": each.wins.as_json()} for each in self.skill],
            "standouts": [each._asdict() | {"ids": list(each.ids)} for each in self.standouts],
        }

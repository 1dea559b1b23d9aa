"""The worked examples of a game of routes, as the engine played them."""

import math
from dataclasses import dataclass

from playpress.content.kinds.routes.model import Attraction, DestinationCard, JourneyCard, Spot


@dataclass(frozen=True)
class Payment:
    """Cards that are offered for a Spot, and whether the rules accept them."""

    spot: Spot
    cards: tuple[JourneyCard, ...]
    values: tuple[int, ...]
    """What each card counts as: negative if it is subtracted."""
    accepted: bool
    multiplies: bool = False

    @property
    def total(self) -> int:
        return math.prod(self.values) if self.multiplies else sum(self.values)


@dataclass(frozen=True)
class Completion:
    """A Destination Card, and the secured Spots that complete it."""

    card: DestinationCard
    spots: tuple[Spot, ...]
    via: tuple[Attraction, ...]
    """The attractions on the way between the card's two."""


@dataclass(frozen=True)
class FinalScore:
    """A player's Destination Cards at the end of a game, and what they score."""

    completed: tuple[DestinationCard, ...]
    uncompleted: DestinationCard
    score: int


@dataclass(frozen=True)
class Clue:
    """The two cards of a turn of Taboo, and how many words its clue may have."""

    journey: JourneyCard
    destination: DestinationCard
    words: int

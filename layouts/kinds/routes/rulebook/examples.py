"""Worked examples, as an engine played them."""

from dataclasses import dataclass

from playpress.content.kinds.routes.model import Attraction, DestinationCard, JourneyCard, Spot


@dataclass(frozen=True)
class Payment:
    spot: Spot
    cards: tuple[JourneyCard, ...]
    values: tuple[int, ...]
    """What each card counts as: negative if it is subtracted."""
    accepted: bool

    @property
    def total(self) -> int:
        return sum(self.values)


@dataclass(frozen=True)
class Completion:
    card: DestinationCard
    spots: tuple[Spot, ...]
    via: tuple[Attraction, ...]
    """The attractions on the way between the card's two."""


@dataclass(frozen=True)
class Reckoning:
    completed: tuple[DestinationCard, ...]
    uncompleted: DestinationCard
    score: int


@dataclass(frozen=True)
class Clue:
    journey: JourneyCard
    destination: DestinationCard
    words: int

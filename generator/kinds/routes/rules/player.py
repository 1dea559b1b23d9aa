"""Holds one player's cards, markers and score."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import Network, Spots, Town


class Score(NamedTuple):
    """A player's score, ordered so that a tie on points goes to more completed cards."""

    points: int
    completed: int


@dataclass(slots=True)
class PlayerState:
    """The markers and cards of one player or team, with each card given by its index."""

    markers: int
    """Those not on the board."""
    network: Network
    spots: Spots = 0
    routes: Spots = 0
    """Both Spots of every route that the player has a marker on."""
    hand: list[int] = field(default_factory=list)
    destinations: list[int] = field(default_factory=list)
    completed: list[int] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    """Completed cards that Clear Roads has turned face down."""

    def place(self, spot: int, town: Town) -> None:
        """Put a marker on a Spot, without checking that this is allowed."""
        self.markers -= 1
        self.spots |= 1 << spot
        self.routes |= town.route[spot]
        self.network = town.joined(self.network, spot)

    def take_back(self, spot: int, town: Town) -> None:
        """Take the player's marker back from a Spot."""
        self.markers += 1
        self.spots ^= 1 << spot
        self.routes ^= town.route[spot]
        self.network = town.network(self.spots)

    def may_take(self, free: Spots) -> Spots:
        """Give the free Spots that the player may put a marker on, whatever the cards."""
        return free & ~self.routes if self.markers else 0

    def obstacle(self, spot: int, free: Spots) -> str | None:
        """Say why the player may not take this Spot, whatever the cards, or give None."""
        if spot < 0 or not free >> spot & 1:
            return "That Spot is not free."
        if self.routes >> spot & 1:
            return "Nobody may hold both Spots of a route."
        return None if self.markers else "You have no marker left."

    def connected(self, cards: list[int], town: Town) -> list[int]:
        """List those of the Destination Cards that the player's markers connect."""
        return [card for card in cards if town.connects(self.network, card)]

    def scoring(self, setup: Setup) -> list[int]:
        """List the cards that would count as completed if the game ended now."""
        if setup.mode.ending == "target":
            return self.completed
        return self.completed + self.connected(self.destinations, setup.town)

    def score(self, setup: Setup) -> Score:
        """Work out the score, less any cards left unconnected unless the game is to a target."""
        done = self.scoring(setup)
        points = setup.worth(done)
        if setup.mode.ending != "target":
            points -= setup.worth(self.completed + self.destinations) - setup.worth(done)
        return Score(points, len(done))

    def known_destinations(self) -> list[int]:
        """List every Destination Card that the player has, in hand or laid down."""
        return self.destinations + self.completed + self.undone

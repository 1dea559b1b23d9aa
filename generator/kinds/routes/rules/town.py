"""Holds the map as bit masks, which lets one readable engine play a game in a millisecond.

A set of Spots is an int with a bit for each of `game.spots`. A *network* tells how one player's
markers join the attractions: for each attraction, the Spots on every route that leaves or lies
within the group that it is joined to. Two attractions are connected when their entries are equal.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from playpress.content.kinds.routes.model import Ends, RouteGame

Spots = int
Network = Sequence[int]
Ring = tuple[Spots, list[int]]
"""The Spots at one distance from an attraction, and the groups that they touch."""

CONNECTED = (0, 0)
NO_WAY = (-1, 0)
CACHE_SIZE = 1 << 14


def members(spots: Spots) -> list[int]:
    """List the indices of the Spots in a set, the highest first."""
    found = []
    while spots:
        found.append(spots.bit_length() - 1)
        spots ^= 1 << found[-1]
    return found


class Town:
    """A game's map, for finding what markers connect and the shortest ways that are left."""

    def __init__(self, game: RouteGame) -> None:
        places = {attraction: place for place, attraction in enumerate(game.attractions)}
        self.spot_ends = [(places[s.ends[0]], places[s.ends[1]]) for s in game.spots]
        self.card_ends = [(places[c.ends[0]], places[c.ends[1]]) for c in game.destination_cards]
        self.spots: Spots = (1 << len(game.spots)) - 1
        # A bit of its own, above the Spots', keeps each attraction unequal to every other.
        self.unjoined = [1 << (len(game.spots) + place) for place in places.values()]
        """The network of a player with no marker on the board."""
        self._own_bits = sum(self.unjoined)
        lanes: dict[Ends, Spots] = {}
        for index, spot in enumerate(game.spots):
            lanes[spot.ends] = lanes.get(spot.ends, 0) | 1 << index
            for place in self.spot_ends[index]:
                self.unjoined[place] |= 1 << index
        self.route = [lanes[spot.ends] for spot in game.spots]
        """For each Spot, both Spots of its route."""
        self._places_on = _place_finder(*self.unjoined)

    def joined(self, network: Network, spot: int) -> list[int]:
        """Give the network with one more Spot secured."""
        start, end = self.spot_ends[spot]
        both = network[start] | network[end]
        joined = list(network)
        for place in self._places_on(both & self._own_bits):
            joined[place] = both
        return joined

    def network(self, secured: Spots) -> list[int]:
        """Work out the network that markers on these Spots make."""
        network = self.unjoined
        for spot in members(secured):
            network = self.joined(network, spot)
        return network

    def routes(self, spots: Spots) -> Spots:
        """Give these Spots together with the others on their routes."""
        routes = 0
        for spot in members(spots):
            routes |= self.route[spot]
        return routes

    def connects(self, network: Network, card: int) -> bool:
        """Tell whether a network connects the two attractions of a Destination Card."""
        start, goal = self.card_ends[card]
        return network[start] == network[goal]

    def ways(self, network: Network, card: int, free: Spots) -> tuple[int, Spots]:
        """Count the fewest `free` Spots that would connect a card, and give all on such a way.

        Gives `CONNECTED` if the card needs no more, and `NO_WAY` if none would do.
        """
        start, end = self.card_ends[card]
        reached, far_reached = network[start], network[end]
        if reached == far_reached:
            return CONNECTED
        ring, far_ring = reached & free, far_reached & free
        if met := ring & far_ring:
            return 1, met
        # Rings of Spots spread from both ends in turn, until they meet.
        rings: list[Ring] = []
        far_rings: list[Ring] = []
        while not met:
            if not ring:
                return NO_WAY
            groups, around = [], reached
            for place in self._places_on(reached):
                if (group := network[place]) & ring:
                    groups.append(group)
                    around |= group
            rings.append((ring, groups))
            ring, far_ring = far_ring, (around ^ reached) & free
            reached, far_reached = far_reached, around
            rings, far_rings = far_rings, rings
            met = ring & far_ring
        wanted = met | _way_back(met, far_rings)
        return len(rings) + len(far_rings) + 1, wanted | _way_back(met, rings) if rings else wanted


@lru_cache(maxsize=4)  # so that the modes of a game share what was found
def _place_finder(*unjoined: int) -> Callable[[int], list[int]]:
    """Make a function that lists the attractions that have any of these bits."""

    @lru_cache(CACHE_SIZE)
    def places_on(bits: int) -> list[int]:
        return [place for place, own in enumerate(unjoined) if own & bits]

    return places_on


def _way_back(step: Spots, rings: list[Ring]) -> Spots:
    """Give the Spots of each ring that lead on to these, which lie just outside the last."""
    way = 0
    for ring, groups in reversed(rings):
        around = 0
        for group in groups:
            if group & step:
                around |= group
        step = around & ring
        way |= step
    return way

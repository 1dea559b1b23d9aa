"""Holds the map as bit masks, which lets one readable engine play a game in a millisecond.

A set of Spots is an int with a bit for each of `game.spots`. A *network* tells how one player's
markers join the attractions: for each attraction, the Spots on every route that leaves or lies
within the group that it is joined to. Two attractions are connected when their entries are equal.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations

from playpress.content.kinds.routes.model import Ends, RouteGame

Spots = int
Network = Sequence[int]
Trail = tuple[Spots, list[int], "Trail"] | None
"""The Spots at one distance from an attraction, the groups that they touch, and those nearer."""

CONNECTED = (0, 0)
NO_WAY = (-1, 0)
CACHE_SIZE = 1 << 14


def members(spots: Spots) -> list[int]:
    """List the indices of the Spots in a set, the highest first."""
    found = []
    while spots:
        spot = spots.bit_length() - 1
        found.append(spot)
        spots ^= 1 << spot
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
        lanes: dict[Ends, Spots] = {}
        neighbours = [0] * len(places)
        for index, spot in enumerate(game.spots):
            lanes[spot.ends] = lanes.get(spot.ends, 0) | 1 << index
            for place, other in permutations(self.spot_ends[index]):
                self.unjoined[place] |= 1 << index
                neighbours[place] |= 1 << other
        self.route = [lanes[spot.ends] for spot in game.spots]
        """For each Spot, both Spots of its route."""
        self._places = _place_finder(len(game.spots), *neighbours)

    def joined(self, network: Network, spot: int) -> list[int]:
        """Give the network with one more Spot secured."""
        start, end = self.spot_ends[spot]
        both = network[start] | network[end]
        joined = [*network]
        for place in self._places(both)[0]:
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

    def around(self, network: Network, secured: Spots) -> Spots:
        """Give the Spots at every attraction that a network's markers on these Spots reach."""
        around = 0
        for spot in members(secured):
            around |= network[self.spot_ends[spot][0]]
        return around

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
        # Rings of Spots spread from both ends in turn, until one group touches the two.
        trail: Trail = None
        far_trail: Trail = None
        length = 1
        while ring:
            length += 1
            groups, around = [], reached
            for place in self._places(reached)[1]:
                if (group := network[place]) & ring:
                    if group & far_ring:
                        met |= group
                    elif not met:
                        groups.append(group)
                        around |= group
            if met:
                if not far_trail:
                    return length, met & (ring | far_ring)
                return length, _way_back(met & ring, trail) | _way_back(met & far_ring, far_trail)
            trail, far_trail = far_trail, (ring, groups, trail)
            ring, far_ring = far_ring, (around ^ reached) & free
            reached, far_reached = far_reached, around
        return NO_WAY


@lru_cache(maxsize=4)  # so that the modes of a game share what was found
def _place_finder(spots: int, *neighbours: int) -> Callable[[int], tuple[list[int], list[int]]]:
    """Make a function that lists the attractions within some groups, and those next to them."""

    @lru_cache(CACHE_SIZE)
    def places(groups: int) -> tuple[list[int], list[int]]:
        own_bits, around = groups >> spots, 0
        within = members(own_bits)
        for place in within:
            around |= neighbours[place]
        return within, members(around & ~own_bits)

    return places


def _way_back(step: Spots, trail: Trail) -> Spots:
    """Give these Spots, which lie just outside the trail, and all on it that lead to them."""
    way = step
    while trail:
        ring, groups, trail = trail
        around = 0
        for group in groups:
            if group & step:
                around |= group
        step = around & ring
        way |= step
    return way

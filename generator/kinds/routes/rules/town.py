"""Holds the map as bit masks, which lets one readable engine play a game in a millisecond.

A set of Spots is an int with a bit for each of `game.spots`. A *network* tells how one player's
markers join the attractions: for each attraction, the Spots on every route that leaves or lies
within the group that it is joined to. Two attractions are connected when their entries are equal.
"""

from collections.abc import Sequence

from playpress.content.kinds.routes.model import Ends, RouteGame

Spots = int
Network = Sequence[int]

CONNECTED = (0, 0)
NO_WAY = (-1, 0)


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
        lanes: dict[Ends, Spots] = {}
        for index, spot in enumerate(game.spots):
            lanes[spot.ends] = lanes.get(spot.ends, 0) | 1 << index
            for place in self.spot_ends[index]:
                self.unjoined[place] |= 1 << index
        self.route = [lanes[spot.ends] for spot in game.spots]
        """For each Spot, both Spots of its route."""

    def joined(self, network: Network, spot: int) -> list[int]:
        """Give the network with one more Spot secured."""
        start, end = self.spot_ends[spot]
        one, other = network[start], network[end]
        both = one | other
        # A group is one object wherever it stands, and `is` is much quicker than `==`.
        return [both if group is one or group is other else group for group in network]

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
        goal = network[end]
        if network[start] == goal:
            return CONNECTED
        # The Spots one step from the start, two steps, and so on, with the groups that they touch.
        rings = []
        ring = network[start] & free
        while not ring & goal:
            if not ring:
                return NO_WAY
            groups, around = [], 0
            for group in network:
                if group & ring:
                    groups.append(group)
                    around |= group
            rings.append((ring, groups))
            free ^= ring
            ring = around & free
        wanted = step = ring & goal
        for ring, groups in reversed(rings):
            around = 0
            for group in groups:
                if group & step:
                    around |= group
            step = around & ring
            wanted |= step
        return len(rings) + 1, wanted

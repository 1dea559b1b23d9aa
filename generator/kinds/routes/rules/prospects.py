"""Works out how far a player is from every Destination Card, and what each route would change."""

from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playpress.kinds.routes.rules.town import Spots, Town, members

Distances = NDArray[np.int8]
Worths = NDArray[np.float64]
"""Whole numbers, whose sums are exact and so the same on every machine."""

WHOLE = 10_000
FAR = 40  # markers, which stands for any more than that and for no way at all
CACHE_BYTES = 16 << 20


class Prospects(NamedTuple):
    """How near a player is to each design of Destination Card."""

    needs: list[int]
    """By card, the markers that would connect it."""
    nearness: Worths
    """By card, from `WHOLE` if it is connected down to 0 if it is out of reach."""
    gains: Worths
    """By route and card, how much nearer a marker on that route would bring the card."""
    distances: Distances
    """Between each two attractions. A player's own routes are free to travel."""


class ProspectFinder:
    """Measures a town for any player. A card keeps `fading` of its nearness a marker away.

    Here a set of routes holds the first Spot of each. A route's other Spots follow that one.
    """

    def __init__(self, town: Town, markers: int, fading: float) -> None:
        self.routes = list(dict.fromkeys(town.route))
        """The Spots of each route, in the order of `Prospects.gains`."""
        self._town, self._markers = town, markers
        self._row = {members(route)[-1]: row for row, route in enumerate(self.routes)}
        self._firsts = sum(1 << spot for spot in self._row)
        ends = [town.spot_ends[spot] for spot in self._row]
        self._route_ends = np.array(ends, dtype=np.intp).reshape(-1, 2).T
        start, goal = np.array(town.card_ends, dtype=np.intp).reshape(-1, 2).T
        # Cells of the flattened distances: each card's own, and its legs over each route.
        places = len(town.unjoined)
        one, other = self._route_ends[:, :, None] * places
        self._cards = start * places + goal
        self._legs = np.array([[one + start, other + start], [other + goal, one + goal]])
        faded = np.round(WHOLE * fading ** np.arange(FAR + 1.0))
        self._nearness = [np.where(np.arange(FAR + 1) <= n, faded, 0) for n in range(FAR)]
        self._known: dict[tuple[Spots, Spots], Prospects] = {}
        self._room = CACHE_BYTES // (places**2 + 2 * self._legs.size + 2000) + 8

    def prospects(self, routes: Spots, free: Spots) -> Prospects:
        """Give the prospects of a player who holds these routes, while those Spots are free."""
        usable, firsts = free | routes, self._firsts
        key = routes & firsts, firsts & ~(usable | (usable & ~firsts) >> 1)
        if key not in self._known:
            distances = self._extended(*key)
            if len(self._known) > self._room:
                self._known.clear()
            self._known[key] = self._measure(distances, *key)
        return self._known[key]

    def _measure(self, distances: Distances, own: Spots, closed: Spots) -> Prospects:
        nearness = self._nearness[min(self._markers - own.bit_count(), FAR - 1)]
        now, legs = distances.take(self._cards), distances.take(self._legs)
        either_way = legs[0] + legs[1]
        after = np.minimum(np.minimum(either_way[0], either_way[1]), now)
        for spot in members(closed):
            after[self._row[spot]] = now
        near = nearness.take(now)
        return Prospects(now.tolist(), near, nearness.take(after) - near, distances)

    def _extended(self, own: Spots, closed: Spots) -> Distances:
        """Work the distances out, from those of one route fewer if they are known."""
        for spot in members(own):
            if before := self._known.get((own ^ 1 << spot, closed)):
                return self._joined(before.distances, spot)
        if not own:
            return self._from_scratch(closed)
        distances = self.prospects(0, self._town.spots & ~self._town.routes(closed)).distances
        return reduce(self._joined, members(own), distances)

    def _joined(self, distances: Distances, spot: int) -> Distances:
        one, other = self._town.spot_ends[spot]
        across = distances[:, one, None] + distances[other]
        shortest: Distances = np.minimum(distances, np.minimum(across, across.T))
        return shortest

    def _from_scratch(self, closed: Spots) -> Distances:
        """Find the shortest ways by Floyd and Warshall's method."""
        places = len(self._town.unjoined)
        distances = np.full((places, places), FAR, dtype=np.int8)
        one, other = self._route_ends
        lengths = [FAR if closed >> spot & 1 else 1 for spot in self._row]
        distances[one, other] = distances[other, one] = lengths
        np.fill_diagonal(distances, 0)
        for row in distances:
            np.minimum(distances, np.add.outer(row, row), out=distances)
        return distances

"""Puts the attractions in an order that does not depend on their names."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from playpress.content.kinds.routes.model import Attraction, RouteGame


def in_map_order(game: RouteGame) -> list[Attraction]:
    """Sort the attractions by position, and then by how they are joined.

    Names decide only between those that are alike in both.
    """
    neighbours: dict[Attraction, set[Attraction]] = {place: set() for place in game.attractions}
    for one, other in (route.ends for route in game.routes):
        neighbours[one].add(other)
        neighbours[other].add(one)
    ranks = _ranked({place: place.position or (0, 0) for place in game.attractions})
    while tied := [rank for rank, places in Counter(ranks.values()).items() if places > 1]:
        finer = _ranked(
            {
                place: (rank, *sorted(ranks[other] for other in neighbours[place]))
                for place, rank in ranks.items()
            }
        )
        if finer == ranks:
            first = next(place for place, rank in ranks.items() if rank == min(tied))
            finer = _ranked({place: (rank, place is not first) for place, rank in ranks.items()})
        ranks = finer
    return sorted(ranks, key=ranks.__getitem__)


def _ranked(keys: Mapping[Attraction, tuple[Any, ...]]) -> dict[Attraction, int]:
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
    return {place: ranks[key] for place, key in keys.items()}

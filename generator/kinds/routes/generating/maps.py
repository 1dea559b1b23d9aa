"""Makes a map for a list of places: where each stands on the board, and which are joined."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from playpress.content.kinds.routes.model import Attraction, RouteGame, between
from playpress.content.model.findings import GameError
from playpress.kinds.routes.dealing import deal_spots
from playpress.kinds.routes.generating.roads import Road, lay_roads
from playpress.kinds.routes.generating.sites import bearing_error, choose_sites
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.kinds.routes.town.measures import INSET
from playpress.layouts.kinds.routes.town.plan import boards, plan_town
from playpress.layouts.kinds.routes.town.spacing import Points

DRAFTS = 8  # for each size of board
AREA_PER_PLACE = 6700.0  # the square millimetres that a place needs, with its share of the roads
DEGREES_A_THIRD_ROAD = 1.0  # of bearing, worth giving up so that one more place has three roads


def with_new_map(base: RouteGame, places: Sequence[Attraction], rng: Random) -> RouteGame:
    """Give `base` a new map of these places, on the smallest board that takes them.

    The game has Spots, but no Destination Cards.
    """
    known = [place.position for place in places if place.position]
    given = np.array(known) if len(set(known)) > 1 else None
    refusal = GameError()
    for board in _roomy_boards(len(places), base):
        for sites, roads in _drafts(len(places), given, board, rng):
            placed = [
                replace(place, position=(x, y))
                for place, (x, y) in zip(places, sites.round().tolist(), strict=True)
            ]
            routes = [between(placed[a], placed[b]) for a, b in roads]
            spots = tuple(deal_spots(routes, base.spots, rng))
            game = replace(base, attractions=tuple(placed), spots=spots, destination_cards=())
            try:
                plan = plan_town(game)
            except GameError as crowded:
                refusal = crowded
                continue
            if plan.board.width <= board.width and not plan.crossings:
                return game
    raise refusal


def _roomy_boards(count: int, base: RouteGame) -> list[Box]:
    *smaller, largest = boards(count, base.look.board_size)
    roomy = (
        box
        for box in smaller
        if box.width * box.height - 2 * INSET**2 >= count * AREA_PER_PLACE * 1.2
    )
    return [*roomy, largest]


def _drafts(
    count: int, given: Points | None, board: Box, rng: Random
) -> Iterator[tuple[Points, list[Road]]]:
    """Yield trial maps, first those that are truest to the given positions and best joined."""
    numpy_rng = np.random.default_rng(rng.getrandbits(64))
    drafts = []
    for _ in range(DRAFTS):
        sites = choose_sites(count, given, board, numpy_rng)
        roads = lay_roads(sites, numpy_rng)
        ill_joined = int((np.bincount(np.ravel(roads)) < 3).sum())
        untrue = 0.0 if given is None else bearing_error(sites, given)
        drafts.append((untrue + DEGREES_A_THIRD_ROAD * ill_joined, sites, roads))
    for _, sites, roads in sorted(drafts, key=lambda draft: draft[0]):
        yield sites, roads

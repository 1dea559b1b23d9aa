"""Sets questions about the map, each on a district that is small enough to print legibly."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from random import Random
from typing import TypeVar

import networkx as nx

from playpress.content.kinds.routes.model import Attraction, Route, RouteGame, RouteMode, between
from playpress.kinds.routes.rules.actions import Complete
from playpress.kinds.routes.rules.arranging import Seat, arrange
from playpress.layouts.kinds.routes.lessons.map_questions import (
    CheapestWay,
    FinishedGame,
    ReadTheGrid,
    ShortestWay,
    Walk,
)
from playpress.layouts.kinds.routes.lessons.maps import VERGE, District
from playpress.layouts.kinds.routes.town.plan import TownPlan
from playpress.lessons.source import Attempt, best

T = TypeVar("T")
Size = tuple[float, float]
"""Of a window on the board, in its own millimetres."""

CLOSE = 72.0  # as near as two attractions usually come on a board
ROOMY = 0.72  # a district is worth using if it has this share of the fullest one's routes

# The most of the board that each question's map can show and still be read with ease.
PLAIN, WITH_SPOTS, SCORED = (380, 186), (284, 176), (340, 215)
# For a town whose roads are so long that too little of it would show.
WINDOW_SCALES = (1, 1.15, 1.3)
GRID = (5, 3)  # columns and rows
MOST_WALKS = 4  # that a teacher should have to check a pupil's against
FEW = 6  # attractions
TRIES = 60


class DistrictFinder:
    """Finds the districts of a town that fit in a window of a given size."""

    def __init__(self, game: RouteGame, plan: TownPlan) -> None:
        self._game, self.plan = game, plan
        self._town = route_graph(game.routes)
        self.districts: Callable[[Size, float], list[District]] = cache(self._districts)
        gaps = (math.dist(*pair) for pair in combinations(plan.places.values(), 2))
        self.spread = max(1.0, round(min(gaps, default=0) / CLOSE, 2))
        """How much further apart the attractions lie than they need to."""

    def _districts(self, size: Size, zoom: float) -> list[District]:
        """List the connected districts that make good use of such a window, the fullest first."""
        width, height = ((side - 2 * VERGE) * zoom for side in size)
        at = {place: self.plan.places[place] for place in self._game.attractions}
        windows = dict.fromkeys(
            tuple(place for place in column if top <= at[place][1] <= top + height)
            for left, _ in at.values()
            if (column := [place for place in at if left <= at[place][0] <= left + width])
            for top in [at[place][1] for place in column]
        )
        # Sets would come out in an order that differs from run to run.
        groups = {
            tuple(place for place in window if place in joined)
            for window in windows
            for joined in nx.connected_components(self._town.subgraph(window))
        }
        found = [self._district(places, zoom) for places in groups if len(places) > 1]
        found.sort(key=lambda one: (-len(one.routes), [place.name for place in one.places]))
        return [one for one in found if len(one.routes) >= ROOMY * len(found[0].routes)]

    def _district(self, places: tuple[Attraction, ...], zoom: float) -> District:
        within = set(places)
        routes = tuple(route for route in self._game.routes if within.issuperset(route.ends))
        return District(places, routes, self.plan, zoom)


def route_graph(routes: Iterable[Route]) -> nx.Graph:
    """Make a graph of the routes, in which each costs what its cheaper Spot does."""
    town = nx.Graph()
    for route in routes:
        town.add_edge(*route.ends, cost=min(spot.number for spot in route.spots))
    return town


def best_walks(
    town: nx.Graph, start: Attraction, end: Attraction, by: str = ""
) -> tuple[Walk, ...]:
    """List every way with the fewest routes, or with the least total of the attribute `by`."""
    walks = map(tuple, nx.all_shortest_paths(town, start, end, weight=by or None))
    return tuple(sorted(walks, key=lambda walk: [place.name for place in walk]))


class MapQuestions:
    """Sets questions about the map, or gives None for one that the town cannot support."""

    def __init__(self, game: RouteGame, mode: RouteMode, finder: DistrictFinder) -> None:
        self._game, self._finder = game, finder
        self._mode = replace(mode, taboo=False, dice=False)

    def grid(self, rng: Random) -> ReadTheGrid | None:
        """Set a question on a block of the board's grid squares, with one attraction in each."""
        plan = self._finder.plan

        def stretch(names: list[str], most: int) -> tuple[str, ...]:
            first = rng.randint(0, max(len(names) - most, 0))
            return tuple(names[first : first + most])

        def attempt() -> Attempt[ReadTheGrid]:
            columns, rows = stretch(list(plan.columns), GRID[0]), stretch(list(plan.rows), GRID[1])
            squares = {column + row for column in columns for row in rows}
            within = {plan.grid_square(place): place for place in self._game.attractions}
            shown = tuple((place, square) for square, place in within.items() if square in squares)
            asked = tuple(rng.sample(shown, min(3, len(shown))))
            if len(asked) < 2:
                return None
            return ReadTheGrid(columns, rows, shown, asked), max(FEW - len(shown), 0)

        return best(attempt, TRIES)

    def shortest(self, rng: Random, roads: int) -> ShortestWay | None:
        """Set a question on the shortest way between two attractions about `roads` roads apart."""

        def attempt(district: District) -> Attempt[ShortestWay]:
            start, end = rng.sample(district.places, 2)
            walks = best_walks(route_graph(district.routes), start, end)
            if len(walks[0]) < 3 or len(walks) > MOST_WALKS:
                return None
            return ShortestWay(district, walks), abs(len(walks[0]) - 1 - roads)

        return self._search(PLAIN, attempt, rng, self._finder.spread)

    def cheapest(self, rng: Random) -> CheapestWay | None:
        """Set a question on the cheapest way between two attractions.

        The best one has three roads or more, and none of its shortest ways is the cheapest.
        """

        def attempt(district: District) -> Attempt[CheapestWay]:
            town, (start, end) = route_graph(district.routes), rng.sample(district.places, 2)
            short, cheap = best_walks(town, start, end), best_walks(town, start, end, "cost")
            if len(short[0]) < 3 or max(len(short), len(cheap)) > MOST_WALKS:
                return None
            unwanted = (
                (1 if set(short) & set(cheap) else 0)
                + (1 if set(short) <= set(cheap) else 0)
                + (0.5 if len(cheap[0]) < 4 else 0)
            )
            cost = int(nx.path_weight(town, cheap[0], "cost"))
            return CheapestWay(district, short, cheap, cost), unwanted

        return self._search(WITH_SPOTS, attempt, rng)

    def finished(self, rng: Random) -> FinishedGame | None:
        """Set a question on scoring a finished game.

        At best it has three of the deck's own cards, of which the markers connect one or two.
        """
        game, gaps = self._game, rng.randint(1, 2)

        def attempt(district: District) -> Attempt[FinishedGame]:
            within, town = set(district.places), route_graph(district.routes)
            cards = {c.ends: c for c in game.destination_cards if within.issuperset(c.ends)}
            held = rng.sample(list(cards.values()), min(3, len(cards)))
            if len(held) < 2:
                return None
            walks = [rng.choice(best_walks(town, *card.ends)) for card in held]
            roads = [[between(*step) for step in pairwise(walk)] for walk in walks]
            missing = {rng.choice(walk) for walk in roads[-gaps:]}
            taken = {ends for walk in roads for ends in walk} - missing
            spots = [route.spots[0] for route in district.routes if route.ends in taken]
            if len(spots) > game.markers_printed:
                return None
            rng.shuffle(held)
            question = self._scored(district, Seat(destinations=held, spots=spots))
            joined = sum(connected for _, connected in question.cards)
            return question, 3 - len(held) + abs(len(held) - gaps - joined)

        return self._search(SCORED, attempt, rng, self._finder.spread)

    def _scored(self, district: District, seat: Seat) -> FinishedGame:
        state = arrange(self._game, self._mode, seat)
        player, penalties = state.players[0], self._mode.ending != "target"
        joined = [state.town.connects(player.network, card) for card in player.destinations]
        if any(joined) and not penalties:
            state.apply(Complete())
        cards = tuple(zip(seat.destinations, joined, strict=True))
        taken = tuple(spot.ends for spot in seat.spots)
        return FinishedGame(district, taken, cards, penalties, state.scores()[0].points)

    def _search(
        self, size: Size, attempt: Callable[[District], Attempt[T]], rng: Random, zoom: float = 1
    ) -> T | None:
        def at_random() -> Attempt[T]:
            return attempt(rng.choice(districts))

        for scale in WINDOW_SCALES:
            districts = self._finder.districts((size[0] * scale, size[1] * scale), zoom)
            if not districts or (len(districts[0].places) < FEW and scale < WINDOW_SCALES[-1]):
                continue
            if found := best(at_random, TRIES):
                return found
        return None

"""Where everything on a town's board goes.

The plan depends on the attractions' positions and on which of them are joined, and on nothing
else. So a new name, colour or number moves nothing, and costs no more than a sticker.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np

from playpress.content.kinds.routes.model import Attraction, Ends, RouteGame
from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.theme import Size
from playpress.layouts.components.seams import seams
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.kinds.routes.town import measures, spacing
from playpress.layouts.kinds.routes.town.spacing import Points, Roads, lengths, off_box, place_spots

# Multiples of the usual board. Those at 1.5, 2 and 3 fill their sheets exactly.
GROWTH = (1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4)
USUAL_ATTRACTIONS = 23  # more than this never fit the usual board
SMALL_TOWN = 14
IN_A_ROW = 4  # as many attractions as may stay in one line
THIN = 0.03  # a map this wide for its length is a line
STRETCH = 1.45  # how far a map may be pulled out of shape to fill the board
OFF_SEAM, OFF_GRID_LINE = 25.0, 13.0


@dataclass(frozen=True, eq=False)
class TownPlan:
    """The size of a town's board, and where its title, key, attractions and Spots lie."""

    board: Box
    title: Box
    key: Box
    places: Mapping[Attraction, Point]
    lanes: Mapping[Ends, tuple[Point, Point]]
    """The middles of each route's two Spots."""

    @property
    def roads(self) -> list[tuple[Point, Point]]:
        """The two ends of each road, in an order that does not depend on any name."""
        ends = ([self.places[one], self.places[other]] for one, other in self.lanes)
        return sorted((min(pair), max(pair)) for pair in ends)

    @property
    def footprint(self) -> tuple[object, ...]:
        """All that the land and its scenery must keep clear of, without any name."""
        spots = sorted(spot for pair in self.lanes.values() for spot in pair)
        places = sorted(self.places.values())
        return self.board, self.title, self.key, tuple(places), tuple(self.roads), tuple(spots)

    @property
    def crossings(self) -> list[tuple[Ends, Ends]]:
        routes = list(self.lanes)
        ends = np.array([self.places[place] for route in routes for place in route]).reshape(-1, 2)
        crossed = spacing.crossing(ends, np.arange(len(ends)).reshape(-1, 2))
        return [(routes[one], routes[other]) for one, other in np.argwhere(np.triu(crossed))]

    @property
    def columns(self) -> dict[str, Box]:
        return dict(zip(ascii_uppercase, _grid(self.board)[0], strict=False))

    @property
    def rows(self) -> dict[str, Box]:
        return {str(number): row for number, row in enumerate(_grid(self.board)[1], 1)}

    def grid_square(self, attraction: Attraction) -> str:
        """Name the grid square that an attraction lies in, such as `C2`."""
        return "".join(
            next(name for name, strip in strips.items() if strip.holds(self.places[attraction]))
            for strips in (self.columns, self.rows)
        )


class _Attempt(NamedTuple):
    board: Box
    panels: tuple[Box, Box]
    places: Points
    spots: Points
    crowded: list[int]
    """The attractions that lack room, or whose roads do."""


def plan_town(game: RouteGame) -> TownPlan:
    """Lay out the town on the smallest board that has room, or raise `GameError`."""
    attractions = _in_map_order(game)
    number = {place: n for n, place in enumerate(attractions)}
    joins = {
        route.ends: (min(ends), max(ends))
        for route in game.routes
        if len(ends := {number[place] for place in route.ends}) == 2
    }
    roads = tuple(sorted(joins.values()))
    positions = tuple(place.position for place in attractions)
    attempt = _smallest_layout(positions, roads, game.look.board_size)
    if attempt.crowded:
        raise GameError(_crowded(game, [attractions[n] for n in attempt.crowded], attempt.board))
    places = dict(zip(attractions, map(tuple, attempt.places.tolist()), strict=True))
    spots = ((tuple(one), tuple(other)) for one, other in attempt.spots.tolist())
    pairs = dict(zip(roads, spots, strict=True))
    lanes = {ends: pairs[road] for ends, road in joins.items()}
    return TownPlan(attempt.board, *attempt.panels, places, lanes)


def _crowded(game: RouteGame, places: list[Attraction], board: Box) -> Finding:
    names = ", ".join(place.name for place in places[:4])
    size = f"{board.width:.0f} × {board.height:.0f} mm"
    fix = "Move these attractions apart, or take out a route that crosses or runs beside another."
    if game.look.board_size:
        fix = "Make board_size larger, or leave it out so that the board can grow."
    message = f"On a board of {size} there is no room for the roads and Spots around {names}."
    return error("board-crowded", places[0].source, message, fix=fix)


@lru_cache(maxsize=16)
def _smallest_layout(
    positions: tuple[Point | None, ...], roads: tuple[tuple[int, int], ...], size: Size | None
) -> _Attempt:
    """Lay out the smallest board that has room for everything, or else the largest tried."""
    joins = np.array(roads, dtype=np.intp).reshape(-1, 2)
    sketched = _sketched(positions, joins)
    for board in boards(len(positions), size):
        attempt = _attempt(sketched, joins, board)
        if not attempt.crowded:
            break
    return attempt


def _sketched(positions: tuple[Point | None, ...], roads: Roads) -> Points:
    """Give the table's positions, or made-up ones if those make no map.

    They make none if they are missing, mostly the same, or all in a line.
    """
    given = np.array([position or (0, 0) for position in positions], dtype=float)
    telling = len(set(positions)) > len(positions) / 2
    if len(given) == 1 or (telling and not in_a_line(given)):
        return given
    from playpress.layouts.kinds.routes.town.sketch import off_the_line, sketch

    return off_the_line(given, roads) if telling else sketch(len(given), roads)


def in_a_line(places: Points) -> bool:
    """Tell whether the places are too many, on too thin a strip, to stay as they are."""
    long, wide = np.linalg.svd(places - places.mean(0), compute_uv=False)
    return len(places) > IN_A_ROW and bool(wide <= THIN * long)


def boards(attractions: int, size: Size | None) -> Iterator[Box]:
    """List the boards that might hold so many attractions, from the smallest up."""
    if size:
        yield Box(0, 0, *size)
        return
    least = min(math.sqrt(attractions / USUAL_ATTRACTIONS), GROWTH[-1])
    width, height = measures.BOARD
    yield from (Box(0, 0, width * times, height * times) for times in GROWTH if times >= least)


def town_limits(attractions: int, board: Box) -> Box:
    """Give the box that the map is scaled to.

    A small town keeps its roads short, and has more sea round it.
    """
    inland = board.inset(measures.INSET)
    fullness = math.sqrt(attractions / SMALL_TOWN) * measures.BOARD[0] / board.width
    shrunk = min(1.0, max(fullness, 0.7)) if attractions < SMALL_TOWN else 1.0
    return Box.around(inland.centre, inland.width * shrunk, inland.height * shrunk)


def _attempt(sketched: Points, roads: Roads, board: Box) -> _Attempt:
    places = scaled(sketched, town_limits(len(sketched), board))
    panels = corner_panels(places, board)
    board_seams = seams(board.width, board.height)
    columns, rows = _grid(board)
    lines = [(axis, at, OFF_SEAM) for axis in (0, 1) for at in board_seams[axis]]
    lines += [(0, column.x, OFF_GRID_LINE) for column in columns[1:]]
    lines += [(1, row.y, OFF_GRID_LINE) for row in rows[1:]]
    places = spacing.spread(places, roads, board.inset(measures.INSET), panels, lines)
    spots, tight = place_spots(places, roads, panels, board_seams)
    crowded = {*roads[tight].ravel().tolist(), *_touching(places, roads, panels)}
    return _Attempt(board, panels, places, spots, sorted(crowded))


def scaled(sketched: Points, box: Box) -> Points:
    """Scale the positions into the middle of the box, pulling them out of shape only a little."""
    low, high = sketched.min(0), sketched.max(0)
    scales = (box.width, box.height) / np.maximum(high - low, 1e-9)
    centred: Points = (sketched - (low + high) / 2) * np.minimum(scales, scales.min() * STRETCH)
    return centred + box.centre


def corner_panels(places: Points, board: Box) -> tuple[Box, Box]:
    """Give boxes for the title and the key, in the emptiest corners."""
    inner = board.inset(measures.FRAME + 4)

    def corners(width: float, height: float) -> list[Box]:
        xs, ys = (inner.x, inner.right - width), (inner.y, inner.bottom - height)
        return [Box(x, y, width, height) for y in ys for x in xs]

    def in_the_way(panel: Box) -> float:
        return float(np.maximum(spacing.OFF_PANEL + 10 - lengths(off_box(places, panel)), 0).sum())

    title = min(corners(*measures.TITLE), key=in_the_way)
    free = [box for box in reversed(corners(*measures.KEY)) if not box.overlap(title)]
    return title, min(free or corners(*measures.KEY), key=in_the_way)


def _touching(places: Points, roads: Roads, panels: tuple[Box, Box]) -> list[int]:
    """List the attractions that touch another, a panel or a road that is not theirs."""
    reach = measures.RIBBON.right + 2
    apart = lengths(places[:, None] - places) + np.diag(np.full(len(places), np.inf))
    beside = spacing.clearances(places, roads)
    touching = (apart < 2 * reach + 2).any(1) | (beside < reach + measures.ROAD / 2).any(1)
    for panel in panels:
        touching |= lengths(off_box(places, panel)) < reach
    return [int(n) for n in np.flatnonzero(touching)]


def _grid(board: Box) -> tuple[list[Box], list[Box]]:
    width, height = measures.GRID_SQUARE
    columns = min(max(round(board.width / width), 1), len(ascii_uppercase))
    return board.columns(columns), board.rows(max(round(board.height / height), 1))


def _in_map_order(game: RouteGame) -> list[Attraction]:
    """Sort the attractions by position, and then by how they are joined.

    Names decide only between those that are alike in both.
    """
    neighbours: dict[Attraction, set[Attraction]] = {place: set() for place in game.attractions}
    for one, other in (route.ends for route in game.routes):
        neighbours[one].add(other)
        neighbours[other].add(one)
    ranks = _ranked({place: place.position or (0, 0) for place in game.attractions})
    while tied := [rank for rank, places in Counter(ranks.values()).items() if places > 1]:
        around = {place: sorted(ranks[other] for other in neighbours[place]) for place in ranks}
        finer = _ranked({place: (rank, *around[place]) for place, rank in ranks.items()})
        if finer == ranks:
            first = next(place for place, rank in ranks.items() if rank == min(tied))
            finer = _ranked({place: (rank, place is not first) for place, rank in ranks.items()})
        ranks = finer
    return sorted(ranks, key=ranks.__getitem__)


def _ranked(keys: Mapping[Attraction, tuple[Any, ...]]) -> dict[Attraction, int]:
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
    return {place: ranks[key] for place, key in keys.items()}

"""Checks the map as it is printed: what each road joins, the Spots on it, and the grid."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from playpress.content.kinds.routes.model import Ends, RouteGame
from playpress.content.model.findings import Finding, error
from playpress.layouts.drawing.geometry import Point
from playpress.validator.readback.messages import LAYOUT_FAULT, letters, quoted
from playpress.validator.readback.observations import Observation, PartObservations

# A reader knows a road by its width, and the grid's labels by how near they are to the edge.
# Those shrink with the attractions on a compact board.
ROAD, FRAME, ATTRACTION = 18.0, 8.0, 44.0
ON_THE_LINE = 1.5  # an attraction this near a line of the grid lies in either square


class Road(NamedTuple):
    """A road as it is printed, with the attractions at its ends."""

    points: tuple[Point, ...]
    names: tuple[str, ...]
    """As the ribbons at its ends read."""

    @property
    def joins(self) -> frozenset[str]:
        return frozenset(map(letters, self.names))

    def __str__(self) -> str:
        return " to ".join(sorted(self.names))


def check_town(game: RouteGame, seen_by_part: Mapping[str, PartObservations]) -> Iterator[Finding]:
    """Report printed roads, Spots and grid squares that disagree with the tables or the board."""
    town = seen_by_part.get("board", PartObservations())
    if not (places := town.of("attraction")):
        return
    scale = places[0].box.width / ATTRACTION
    roads = [
        Road(mark.points, tuple(_name_at(end, places) for end in mark.points))
        for mark in town.marks
        if len(mark.points) == 2 and abs(mark.width - ROAD * scale) < 0.05
    ]
    yield from _check_roads(game, roads, places[0])
    yield from _check_spots(game, roads, town.of("spot"))
    cards = seen_by_part.get("cards", PartObservations()).of("destination")
    yield from _check_grid(town, cards, FRAME * scale)


def _name_at(end: Point, places: Sequence[Observation]) -> str:
    place = min(places, key=lambda place: math.dist(place.box.centre, end))
    return place.text("name") if math.dist(place.box.centre, end) < ROAD / 2 else "nowhere"


def _joins(ends: Ends) -> frozenset[str]:
    return frozenset(letters(place.name) for place in ends)


def _check_roads(game: RouteGame, roads: Sequence[Road], near: Observation) -> Iterator[Finding]:
    routes = {_joins(route.ends): route for route in game.routes}
    printed = {road.joins: road for road in roads}
    for route in (route for joins, route in routes.items() if joins not in printed):
        yield error(
            "road-wrong", near.where, f"No road can be seen from {route}.", fix=LAYOUT_FAULT
        )
    for road in (road for joins, road in printed.items() if joins not in routes):
        message = f"A road leads from {road}, but the tables have no such route."
        yield error("road-wrong", near.where, message, fix=LAYOUT_FAULT)


def _check_spots(
    game: RouteGame, roads: Sequence[Road], spots: Sequence[Observation]
) -> Iterator[Finding]:
    if not roads:
        return
    wanted = dict(zip(game.spot_ids, game.spots, strict=True))
    starts, ends = np.array([[complex(*point) for point in road.points] for road in roads]).T
    for seen in (seen for seen in spots if seen.id in wanted):
        along = (complex(*seen.box.centre) - starts) / (ends - starts)
        gaps = np.abs(along - along.real.clip(0, 1)) * np.abs(ends - starts)
        road, spot = roads[int(gaps.argmin())], wanted[seen.id]
        touches = gaps.min() < (ROAD + seen.box.width) / 2
        if not touches or road.joins != _joins(spot.ends):
            lies = f"the road from {road}" if touches else "no road"
            message = f"The Spot {spot} from {spot.ends[0]} to {spot.ends[1]} lies on {lies}."
            yield error("spot-misplaced", seen.where, message, fix=LAYOUT_FAULT)


def _check_grid(
    town: PartObservations, cards: Sequence[Observation], frame: float
) -> Iterator[Finding]:
    """Report each grid square on a card that is not where the frame's labels put its attraction."""
    for board in town.of("board"):
        inner = board.box.inset(frame)
        labels = [
            (letters(run.text), run.box.centre)
            for run in town.runs
            if board.box.holds(run.box.centre) and not inner.holds(run.box.centre)
        ]
        columns = [(name, x) for name, (x, _) in labels if name.isalpha()]
        rows = [(name, y) for name, (_, y) in labels if name.isdecimal()]
        squares = {
            letters(place.text("name")): sorted(
                column + row
                for column in _nearest(columns, place.box.centre[0])
                for row in _nearest(rows, place.box.centre[1])
            )
            for place in town.of("attraction")
        }
        for card, end in ((card, end) for card in cards for end in ("from", "to")):
            name, said = card.text(end), card.text(f"{end}-grid")
            if letters(said) not in (right := squares.get(letters(name), [letters(said)])):
                lies = " or ".join(right) or "no square"
                message = f"A card puts {name} in {quoted(said)}, but on the board it is in {lies}."
                yield error("grid-wrong", card.where, message, fix=LAYOUT_FAULT)


def _nearest(labels: Sequence[tuple[str, float]], at: float) -> set[str]:
    least = min((abs(middle - at) for _, middle in labels), default=0)
    return {name for name, middle in labels if abs(middle - at) <= least + 2 * ON_THE_LINE}

"""Nudging attractions apart until there is room for every road and Spot."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from playpress.layouts.components.town.measures import MEDALLION, ROAD, SPOT
from playpress.layouts.drawing.geometry import Box

Points = NDArray[np.float64]
Roads = NDArray[np.intp]

SHORTEST_ROAD = MEDALLION + 2 * SPOT + 8
NEIGHBOURS = MEDALLION + 22  # between attractions that no road joins
BESIDE_ROAD = MEDALLION / 2 + ROAD / 2 + 12  # from an attraction to another's road
BETWEEN_ROADS = ROAD + SPOT - 3  # from the middle of a road to any other
OFF_PANEL = MEDALLION / 2 + 14
ROAD_OFF_PANEL = ROAD + 4
STEP = 2.0  # the furthest move in a round: too short to hop over a road
ROUNDS = 400


def nearest_on_roads(points: Points, starts: Points, ends: Points) -> tuple[Points, Points]:
    """For each point and road: the offset from the road's nearest point, and its share along."""
    run = ends - starts
    offsets = points[:, None] - starts
    shares = np.clip((offsets * run).sum(-1) / np.maximum((run * run).sum(-1), 1e-9), 0, 1)
    return offsets - shares[..., None] * run, shares


def off_box(points: Points, box: Box) -> Points:
    """The offset of each point from the nearest point of the box."""
    return points - np.clip(points, (box.x, box.y), (box.right, box.bottom))


def lengths(offsets: Points) -> Points:
    return np.hypot(offsets[..., 0], offsets[..., 1])


def crossing(places: Points, roads: Roads) -> NDArray[np.bool_]:
    """For each two roads, whether they cross."""
    starts, run = places[roads[:, 0]], places[roads[:, 1]] - places[roads[:, 0]]
    offsets = places[:, None] - starts
    sides = np.sign(offsets[..., 0] * run[:, 1] - offsets[..., 1] * run[:, 0])
    straddles = sides[roads[:, 0]] * sides[roads[:, 1]] < 0
    crossed: NDArray[np.bool_] = straddles & straddles.T
    return crossed


def spread(
    places: Points,
    roads: Roads,
    within: Box,
    panels: Sequence[Box],
    lines: Sequence[tuple[int, float, float]],
) -> Points:
    """Places that keep their distances, moved as little as will do and never across a road.

    Each of `lines` is an axis, a position on it and how far to stay away if there is room.
    """
    places = places + _tie_breaks(places)
    for done in range(ROUNDS):
        push = (
            _apart(places, roads) + _off_roads(places, roads) + _off_panels(places, roads, panels)
        )
        if done < ROUNDS * 0.8:
            push += 0.25 * _off_lines(places, lines)
        push *= np.minimum(0.3, STEP / np.maximum(lengths(push), 1e-9))[:, None]
        moved = np.clip(places + push, (within.x, within.y), (within.right, within.bottom))
        if np.abs(moved - places).max() < 0.02:
            break
        places = moved
    return places.round(1)


def _tie_breaks(places: Points) -> Points:
    """A hair's shift, without which places at one point or in one line could never part."""
    turns = np.arange(len(places)) * 2.4
    return 0.02 * np.column_stack([np.cos(turns), np.sin(turns)])


def _shortfall(offsets: Points, wanted: float | Points) -> Points:
    """The push that would stretch each offset to the wanted length."""
    length = np.maximum(lengths(offsets), 1e-9)
    return offsets * (np.maximum(wanted - length, 0) / length)[..., None]


def _apart(places: Points, roads: Roads) -> Points:
    wanted = np.full((len(places), len(places)), NEIGHBOURS)
    wanted[roads[:, 0], roads[:, 1]] = wanted[roads[:, 1], roads[:, 0]] = SHORTEST_ROAD
    push: Points = _shortfall(places[:, None] - places, wanted).sum(1)
    return push


def _off_roads(places: Points, roads: Roads) -> Points:
    """Attractions and the middles of roads push away from roads, and the roads give way too."""
    starts, ends = places[roads[:, 0]], places[roads[:, 1]]
    count = len(places)
    offsets, shares = nearest_on_roads(np.vstack([places, (starts + ends) / 2]), starts, ends)
    wanted = np.repeat([BESIDE_ROAD, BETWEEN_ROADS], [count, len(roads)])[:, None]
    pushes = _shortfall(offsets, wanted.astype(float))
    own = np.arange(len(roads))
    for row in (roads[:, 0], roads[:, 1], count + own):
        pushes[row, own] = 0
    push: Points = pushes[:count].sum(1)
    for end, share in ((0, 1 - shares), (1, shares)):
        np.add.at(
            push, roads[:, end], pushes[count:].sum(1) / 2 - (pushes * share[..., None]).sum(0)
        )
    return push


def _off_panels(places: Points, roads: Roads, panels: Sequence[Box]) -> Points:
    push = np.zeros_like(places)
    starts, ends = places[roads[:, 0]], places[roads[:, 1]]
    for panel in panels:
        push += _out_of(panel, places, OFF_PANEL, places.mean(0))
        for share in (0.25, 0.5, 0.75):
            aside = _out_of(panel, starts + share * (ends - starts), ROAD_OFF_PANEL, places.mean(0))
            np.add.at(push, roads[:, 0], aside * (1 - share))
            np.add.at(push, roads[:, 1], aside * share)
    return push


def _out_of(panel: Box, points: Points, wanted: float, inland: Points) -> Points:
    offsets = off_box(points, panel)
    inside = lengths(offsets) == 0
    offsets[inside] = np.sign(inland - panel.centre) * (1e-3, 2e-3)
    return _shortfall(offsets, wanted)


def _off_lines(places: Points, lines: Sequence[tuple[int, float, float]]) -> Points:
    push = np.zeros_like(places)
    for axis, position, wanted in lines:
        offset = places[:, axis] - position
        push[:, axis] += np.where(offset < 0, -1, 1) * np.maximum(wanted - np.abs(offset), 0)
    return push

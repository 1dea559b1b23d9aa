"""Makes room on a town's board: nudges attractions apart, and sets the Spots on each road."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playpress.layouts.components.seams import Seams
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.kinds.routes.town.measures import MEDALLION, RIBBON, ROAD, SPOT

Points = NDArray[np.float64]
Roads = NDArray[np.intp]
Line = tuple[int, float, float]
"""An axis, a position on it and how far to stay away if there is room."""

SHORTEST_ROAD = MEDALLION + 2 * SPOT + 8
NEIGHBOURS = MEDALLION + 22  # between attractions that no road joins
BESIDE_ROAD = MEDALLION / 2 + ROAD / 2 + 12  # from an attraction to another's road
BETWEEN_ROADS = ROAD + SPOT - 3  # from the middle of a road to any other
OFF_PANEL = MEDALLION / 2 + 14
ROAD_OFF_PANEL = ROAD + 4
STEP = 2.0  # the furthest move in a round
ROUNDS = 400
NEAR_PAIRS_EVERY = 8  # rounds, after which it is worked out afresh what lies near what
TINY_MOVE = 0.02

LEAST_GAP = 1.0  # the least gap between a Spot and anything else
CLASH = 1000.0  # the cost of each millimetre of overlap
ON_A_SEAM = 40.0
# How far each Spot lies along and across the road from the pair's middle, and what that costs.
SPOT_OFFSETS = ((8.0, 5.0, 0.0), (10.0, 4.5, 1.0), (5.5, 7.5, 4.0), (0.0, 9.3, 8.0))


def off_road(points: Points, starts: Points, ends: Points) -> tuple[Points, Points]:
    """Give each point's offset from the nearest point of its road, and how far along that lies."""
    run, offsets = ends - starts, points - starts
    shares = np.clip(_dot(offsets, run) / np.maximum(_dot(run, run), 1e-9), 0, 1)
    return offsets - shares[..., None] * run, shares


def road_distances(points: Points, places: Points, roads: Roads) -> Points:
    """Measure the distance from each point to each road."""
    return lengths(off_road(points[:, None], places[roads[:, 0]], places[roads[:, 1]])[0])


def clearances(places: Points, roads: Roads) -> Points:
    """Measure the distance from each attraction to each road, which is infinite for its own."""
    beside = road_distances(places, places, roads)
    beside[roads.T, np.arange(len(roads))] = np.inf
    return beside


def off_box(points: Points, box: Box) -> Points:
    """Give the offset of each point from the nearest point of the box."""
    nearest: Points = np.clip(points, (box.x, box.y), (box.right, box.bottom))
    return points - nearest


def lengths(offsets: Points) -> Points:
    """Measure the length of each offset."""
    return np.sqrt(_dot(offsets, offsets))


def _dot(one: Points, other: Points) -> Points:
    return one[..., 0] * other[..., 0] + one[..., 1] * other[..., 1]


def crossing(places: Points, roads: Roads) -> NDArray[np.bool_]:
    """Tell whether each two roads cross."""
    starts, run = places[roads[:, 0]], places[roads[:, 1]] - places[roads[:, 0]]
    offsets = places[:, None] - starts
    sides = np.sign(offsets[..., 0] * run[:, 1] - offsets[..., 1] * run[:, 0])
    straddles = sides[roads[:, 0]] * sides[roads[:, 1]] < 0
    crossed: NDArray[np.bool_] = straddles & straddles.T
    return crossed


class _NearPairs(NamedTuple):
    """Pairs of a point and a road that it may come too close to."""

    point: Roads
    """Twice an attraction, or the two whose road it is the middle of."""
    road: Roads


def spread(
    places: Points, roads: Roads, within: Box, panels: Sequence[Box], lines: Sequence[Line]
) -> Points:
    """Move the places apart until they have room, as little as will do and never over a road."""
    places = places + _tie_breaks(places, roads)
    wanted = np.full((len(places), len(places)), NEIGHBOURS)
    wanted[roads[:, 0], roads[:, 1]] = wanted[roads[:, 1], roads[:, 0]] = SHORTEST_ROAD
    for done in range(ROUNDS):
        if done % NEAR_PAIRS_EVERY == 0:
            near = _near_pairs(places, roads)
        offsets, shares = off_road(_middles(places, near.point), *places[near.road.T])
        push = shortfall(places[:, None] - places, wanted).sum(1)
        push += _off_roads(len(places), near, offsets, shares) + _off_panels(places, roads, panels)
        if done < ROUNDS * 0.8:
            push += 0.25 * _off_lines(places, lines)
        push *= np.minimum(0.3, STEP / np.maximum(lengths(push), 1e-9))[:, None]
        push -= off_box(places + push, within)
        if np.abs(push).max() < TINY_MOVE:
            break
        places = places + _short_of_roads(push, near, offsets)
    return places.round(1)


def _tie_breaks(places: Points, roads: Roads) -> Points:
    """Give each place a tiny shift, without which those at one point or in line never part."""
    turns = np.arange(len(places)) * 2.4
    shifts: Points = TINY_MOVE * np.column_stack([np.cos(turns), np.sin(turns)])
    # Those at one point each set off towards their own neighbours, or their roads would cross.
    run = places[roads[:, 1]] - places[roads[:, 0]]
    ahead = run / np.maximum(lengths(run), 1e-9)[:, None]
    shared = (lengths(places[:, None] - places) == 0).sum(1) > 1
    shifts[shared] += 20 * TINY_MOVE * _summed_pushes(len(places), roads, ahead, -ahead)[shared]
    nearest = clearances(places, roads).min(1, initial=np.inf)
    room = np.where(nearest > 1e-6, np.minimum(nearest / (4 * TINY_MOVE), 1), 1)
    shifts *= room[:, None]
    return shifts


def _middles(places: Points, pairs: Roads) -> Points:
    return (places[pairs[:, 0]] + places[pairs[:, 1]]) / 2


def _near_pairs(places: Points, roads: Roads) -> _NearPairs:
    middles = road_distances(_middles(places, roads), places, roads)
    np.fill_diagonal(middles, np.inf)
    slack = 2 * STEP * NEAR_PAIRS_EVERY
    spare = np.vstack([clearances(places, roads) - BESIDE_ROAD, middles - BETWEEN_ROADS])
    point, road = np.nonzero(spare < slack)
    points = np.vstack([np.arange(len(places)).repeat(2).reshape(-1, 2), roads])
    return _NearPairs(points[point], roads[road])


def shortfall(offsets: Points, wanted: float | Points) -> Points:
    """Give the push that would stretch each offset to the wanted length."""
    length = np.maximum(lengths(offsets), 1e-9)
    return offsets * (np.maximum(wanted - length, 0) / length)[..., None]


def _summed_pushes(count: int, pairs: Roads, on_first: Points, on_second: Points) -> Points:
    """Add up the pushes on each attraction."""
    pushed, pushes = pairs.T.ravel(), np.vstack([on_first, on_second])
    sums = [np.bincount(pushed, pushes[:, axis], count) for axis in (0, 1)]
    return np.column_stack(sums).astype(float)


def _off_roads(count: int, near: _NearPairs, offsets: Points, shares: Points) -> Points:
    """Give the pushes that keep attractions and the middles of roads away from other roads.

    Those roads give way too.
    """
    wanted = np.where(near.point[:, 0] == near.point[:, 1], BESIDE_ROAD, BETWEEN_ROADS)
    pushes = shortfall(offsets, wanted)
    far_end = pushes * shares[:, None]
    giving_way = _summed_pushes(count, near.road, pushes - far_end, far_end)
    return _summed_pushes(count, near.point, pushes / 2, pushes / 2) - giving_way


def _short_of_roads(push: Points, near: _NearPairs, offsets: Points) -> Points:
    """Limit the pushes, so that an attraction and a road each close at most a third of a gap."""
    close = (near.point[:, 0] == near.point[:, 1]) & (lengths(offsets) < 3 * STEP)
    if not close.any():
        return push
    gaps, allowed = offsets[close], np.ones(len(push))
    for movers, sign in ((near.point[close, 0], -1), *((end, 1) for end in near.road[close].T)):
        closing = np.maximum(sign * _dot(push[movers], gaps), 1e-18)
        np.minimum.at(allowed, movers, np.maximum(_dot(gaps, gaps), 1e-12) / 3 / closing)
    return push * allowed[:, None]


def _off_panels(places: Points, roads: Roads, panels: Sequence[Box]) -> Points:
    shares = np.array([0.25, 0.5, 0.75])[:, None, None]
    starts, ends = places[roads.T]
    along, inland = starts + shares * (ends - starts), places.mean(0)
    push, aside = np.zeros_like(places), np.zeros_like(along)
    for panel in panels:
        push += out_of(panel, places, OFF_PANEL, inland)
        aside += out_of(panel, along, ROAD_OFF_PANEL, inland)
    far_end = (aside * shares).sum(0)
    return push + _summed_pushes(len(places), roads, aside.sum(0) - far_end, far_end)


def out_of(panel: Box, points: Points, wanted: float, inland: Points) -> Points:
    """Give the push that would take each point that far from the panel."""
    offsets = off_box(points, panel)
    inside = lengths(offsets) == 0
    offsets[inside] = np.sign(inland - panel.centre) * (1e-3, 2e-3)
    return shortfall(offsets, wanted)


def _off_lines(places: Points, lines: Sequence[Line]) -> Points:
    push = np.zeros_like(places)
    for axis, position, wanted in lines:
        offset = places[:, axis] - position
        push[:, axis] += np.copysign(np.maximum(wanted - np.abs(offset), 0), offset)
    return push


def place_spots(
    places: Points, roads: Roads, panels: Sequence[Box], seams: Seams
) -> tuple[Points, list[int]]:
    """Find the middles of both Spots of each road, and the roads whose Spots have no room."""
    options = [_options(places, roads, road, panels, seams) for road in range(len(roads))]
    chosen = np.array([pairs[costs.argmin()] for pairs, costs in options]).reshape(-1, 2, 2)
    paid = np.zeros(len(roads))
    for _ in range(3):
        for road, (pairs, costs) in enumerate(options):
            others = np.delete(chosen, road, axis=0).reshape(-1, 2)
            gaps = lengths(pairs[:, :, None] - others) - SPOT
            total = costs + _crowding(gaps).sum((1, 2))
            chosen[road], paid[road] = pairs[total.argmin()], total.min()
    return chosen.round(2), np.flatnonzero(paid >= CLASH / 2).tolist()


def _options(
    places: Points, roads: Roads, road: int, panels: Sequence[Box], seams: Seams
) -> tuple[Points, Points]:
    """List each way to set a road's Spots, and its cost before other Spots are counted."""
    start, end = places[roads[road]]
    length = max(float(lengths(end - start)), 1e-9)
    ahead = (end - start) / length
    aside = np.array([-ahead[1], ahead[0]])
    slack = max(length / 2 - MEDALLION / 2 - SPOT / 2, 0)
    offsets = [
        (shift * ahead, along * ahead + side * across * aside, cost + abs(shift) * 0.4)
        for shift in np.linspace(-slack, slack, 17)
        for along, across, cost in SPOT_OFFSETS
        for side in (1, -1)
    ]
    shifts, reaches, costs = (np.array(column) for column in zip(*offsets, strict=True))
    middles = (start + end) / 2 + shifts
    pairs = np.stack([middles - reaches, middles + reaches], axis=1)
    spots = pairs.reshape(-1, 2)

    to_places = spots[:, None] - places
    gaps = [
        road_distances(spots, places, np.delete(roads, road, axis=0)) - ROAD / 2,
        lengths(to_places) - MEDALLION / 2,
        lengths(off_box(to_places, RIBBON)),
        *(lengths(off_box(spots, panel)) for panel in panels),
    ]
    each = _crowding(np.column_stack(gaps) - SPOT / 2).sum(1)
    for axis, positions in enumerate(seams):
        for seam in positions:
            each += np.where(np.abs(spots[:, axis] - seam) < SPOT / 2 + 0.4, ON_A_SEAM, 0)
    return pairs, costs + each.reshape(-1, 2).sum(1)


def _crowding(gaps: Points) -> Points:
    """Give the cost of each gap: huge for an overlap, and small for a tight squeeze."""
    return CLASH * np.maximum(LEAST_GAP - gaps, 0) + np.maximum(4 - gaps, 0)

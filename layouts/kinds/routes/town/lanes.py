"""Where on its road each pair of Spots goes."""

from collections.abc import Sequence

import numpy as np

from playpress.layouts.components.seams import Seams
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.kinds.routes.town import spacing
from playpress.layouts.kinds.routes.town.measures import MEDALLION, RIBBON, ROAD, SPOT
from playpress.layouts.kinds.routes.town.spacing import Points, Roads, lengths

LEAST_GAP = 1.0  # the least gap between a Spot and anything else
CLASH = 1000.0  # the cost of each millimetre of overlap
ON_A_SEAM = 40.0
# How far each Spot lies along and across the road from the pair's middle, and what that costs.
SPOT_OFFSETS = ((8.0, 5.0, 0.0), (10.0, 4.5, 1.0), (5.5, 7.5, 4.0), (0.0, 9.3, 8.0))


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
        spacing.road_distances(spots, places, np.delete(roads, road, axis=0)) - ROAD / 2,
        lengths(to_places) - MEDALLION / 2,
        lengths(spacing.off_box(to_places, RIBBON)),
        *(lengths(spacing.off_box(spots, panel)) for panel in panels),
    ]
    each = _crowding(np.column_stack(gaps) - SPOT / 2).sum(1)
    for axis, positions in enumerate(seams):
        for seam in positions:
            each += np.where(np.abs(spots[:, axis] - seam) < SPOT / 2 + 0.4, ON_A_SEAM, 0)
    return pairs, costs + each.reshape(-1, 2).sum(1)


def _crowding(gaps: Points) -> Points:
    """Give the cost of each gap: huge for an overlap, and small for a tight squeeze."""
    return CLASH * np.maximum(LEAST_GAP - gaps, 0) + np.maximum(4 - gaps, 0)

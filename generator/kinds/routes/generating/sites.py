"""Spreads places evenly over a board, and keeps the way that each lies from the others."""

import math

import numpy as np
from scipy.optimize import linear_sum_assignment, minimize
from scipy.spatial import KDTree

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.kinds.routes.town.plan import corner_panels, scaled, town_limits
from playpress.layouts.kinds.routes.town.spacing import (
    OFF_PANEL,
    SHORTEST_ROAD,
    Points,
    lengths,
    off_box,
    out_of,
    shortfall,
)

SETTLING_ROUNDS = 25
SAMPLES = 60  # of the ground, for each site
ROUNDNESS = 3.2  # the island's outline: 2 is an ellipse, and ever more is ever squarer
CROWDING_COST = 0.02  # what a square millimetre of crowding costs, beside a squared turn in radians
STRAYING_COST = 2e-4  # and one of straying from a site, which keeps holes out of the map
LEAST_SPACING = 0.9  # of the even spacing, which leaves the rest for keeping bearings


def choose_sites(count: int, given: Points | None, board: Box, rng: np.random.Generator) -> Points:
    """Choose a position on the board for each place, true to the bearings of `given` ones.

    Without `given` positions, any order will do.
    """
    limits = town_limits(count, board)
    evened = None if given is None else scaled(_evened(given), limits)
    panels = corner_panels(np.empty((0, 2)) if evened is None else evened, board)
    sites = _even_sites(count, limits, panels, rng)
    if given is None or evened is None:
        return sites
    _, nearest = linear_sum_assignment(lengths(evened[:, None] - sites) ** 2)
    return _restore_bearings(sites[nearest], given, limits, panels)


def bearing_error(places: Points, given: Points) -> float:
    """Measure by how many degrees the bearing between two places has changed, on average."""
    was = given[:, None] - given
    return math.degrees(np.abs(_turns(was, places[:, None] - places)[lengths(was) > 0]).mean())


def _evened(given: Points) -> Points:
    """Spread positions mostly by their rank along each axis, which opens up a crowded centre."""
    ranks = (given[:, None] > given).mean(1) + (given[:, None] == given).mean(1) / 2
    evened: Points = 3 * ranks + (given - given.min(0)) / np.ptp(given, axis=0).max()
    return evened * (4, 3)


def _even_sites(
    count: int, limits: Box, panels: tuple[Box, Box], rng: np.random.Generator
) -> Points:
    """Spread sites evenly over the island by Lloyd's relaxation.

    In each round, every site moves to the middle of the ground that is nearest to it.
    """
    margin = math.sqrt(limits.width * limits.height / count) / 2
    ground = rng.uniform(-1, 1, (count * SAMPLES, 2))
    ground = ground[(np.abs(ground) ** (ROUNDNESS + count / 8)).sum(1) < 1]
    ground = ground * (limits.width / 2 + margin, limits.height / 2 + margin) + limits.centre
    for panel in panels:
        ground = ground[lengths(off_box(ground, panel.inset(-4))) > 0]
    sites = ground[:count]
    for _ in range(SETTLING_ROUNDS):
        owners = KDTree(sites).query(ground)[1]
        sums = np.column_stack([np.bincount(owners, axis, count) for axis in ground.T])
        sites = (sums + sites) / (np.bincount(owners, minlength=count) + 1)[:, None]
    return scaled(sites, limits)


def _weights(was: Points) -> Points:
    """Weigh the bearing between each two places, which matters most between near neighbours."""
    nearness = lengths(was).argsort(1, kind="stable").argsort(1) + 2.0
    weights: Points = (lengths(was) > 0) * (1 / nearness + 1 / nearness.T)
    return weights


def _turns(was: Points, now: Points) -> Points:
    """Measure the angle from each offset as it was to the same one as it is."""
    (x, y), (across, down) = np.moveaxis(was, -1, 0), np.moveaxis(now, -1, 0)
    turns: Points = np.arctan2(x * down - y * across, x * across + y * down)
    return turns


def _restore_bearings(sites: Points, given: Points, limits: Box, panels: tuple[Box, Box]) -> Points:
    """Shift the sites to restore the bearings, as far as the room between them allows."""
    spacing = np.median(KDTree(sites).query(sites, 2)[0][:, 1])
    apart = max(LEAST_SPACING * spacing, SHORTEST_ROAD + 4)
    was = given[:, None] - given
    weights = _weights(was)

    def cost_and_gradient(flat: Points) -> tuple[float, Points]:
        places = flat.reshape(-1, 2)
        offsets = places[:, None] - places
        turns = _turns(was, offsets)
        torque = 2 * weights * turns / np.maximum(lengths(offsets) ** 2, 1)
        slope = 2 * (torque[..., None] * offsets[..., ::-1] * (-1, 1)).sum(1)
        crowding = shortfall(offsets, apart)
        cost = (weights * turns**2).sum() + CROWDING_COST * (crowding**2).sum() / 2
        slope -= 2 * CROWDING_COST * crowding.sum(1)
        cost += STRAYING_COST * ((places - sites) ** 2).sum()
        slope += 2 * STRAYING_COST * (places - sites)
        for panel in panels:
            intrusion = out_of(panel, places, OFF_PANEL + 4, np.array(limits.centre))
            cost += CROWDING_COST * (intrusion**2).sum()
            slope -= 2 * CROWDING_COST * intrusion
        return cost, slope.ravel()

    bounds = [(limits.x, limits.right), (limits.y, limits.bottom)] * len(sites)
    # TNC, since L-BFGS calls on threads that crawl when the machine is busy.
    eased = minimize(
        cost_and_gradient, sites.ravel(), (), "TNC", True, bounds=bounds, options={"maxfun": 300}
    )
    return np.array(eased.x).reshape(-1, 2)

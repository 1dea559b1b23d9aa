"""Maps of many shapes, as users might draw them."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.spatial import Delaunay

from playpress.content.kinds.routes.model import Attraction, Spot, between


def town(game, positions, roads):
    places = [
        Attraction(f"Place {n}", at and (float(at[0]), float(at[1])))
        for n, at in enumerate(positions)
    ]
    spots = [
        Spot(between(places[a], places[b]), colour, 4)
        for a, b in roads
        for colour in game.colours[:2]
    ]
    return replace(game, attractions=tuple(places), spots=tuple(spots), destination_cards=())


def neighbours(points):
    """Roads that cross nowhere: those of a triangulation that face no angle over 100 degrees."""
    roads, blunt = set(), set()
    for corners in Delaunay(points).simplices.tolist():
        for corner in corners:
            road = tuple(sorted(set(corners) - {corner}))
            one, other = (points[end] - points[corner] for end in road)
            roads.add(road)
            if one @ other < -0.17 * np.hypot(*one) * np.hypot(*other):
                blunt.add(road)
    return sorted(roads - blunt)


def scattered(count, seed):
    points = np.random.default_rng(seed).random((count, 2)) * (4, 3)
    return list(map(tuple, points)), neighbours(points)


def bunched(count, seed):
    """Three in four lie in a centre that is a thirtieth as wide as the whole."""
    points = np.random.default_rng(seed).normal(size=(count, 2))
    points[: count // 4] *= 30
    return list(map(tuple, points)), neighbours(points)


def unplaced(count, seed):
    return [None] * count, scattered(count, seed)[1]


def coincident(count, seed):
    return [(5, 5)] * count, scattered(count, seed)[1]


def doubled(count, seed):
    """Two neighbours have been given the same position."""
    points, roads = scattered(count, seed)
    one, other = min(roads, key=lambda road: np.hypot(*np.subtract(*(points[n] for n in road))))
    points[one] = points[other]
    return points, roads


def street(count, seed):
    return [(n, n * seed) for n in range(count)], list(pairwise(range(count)))


def street_with_bypasses(count, seed):
    points, roads = street(count, seed)
    return points, roads + [(n, n + 2) for n in range(count - 2)]


def tree(count, seed):
    rng = np.random.default_rng(seed)
    return [None] * count, [(int(rng.integers(max(n - 4, 0), n)), n) for n in range(1, count)]


SHAPES = (scattered, bunched, unplaced, coincident, doubled, street, street_with_bypasses, tree)

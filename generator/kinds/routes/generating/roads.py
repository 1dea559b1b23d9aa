"""Joins places by roads that never cross, and leave room for their Spots."""

from itertools import combinations

import networkx as nx
import numpy as np
from scipy.spatial import Delaunay

from playpress.layouts.kinds.routes.town.spacing import BESIDE_ROAD, Points, clearances, lengths

ROADS_A_PLACE = 1.9
FEWEST_AT_A_PLACE = 3  # where the coast allows it, so that rivals cannot soon shut a place off
SHARPEST_FORK = 36.0  # degrees
LONGEST_ROAD = 1.9  # times the usual one

Road = tuple[int, int]


def lay_roads(places: Points, rng: np.random.Generator) -> list[Road]:
    """Choose the roads: a triangulation of the places, less its awkward and longest edges.

    No road is taken out if one place could then cut the map in two.
    """
    triangles = Delaunay(places, qhull_options="QJ").simplices.tolist()
    roads = sorted({(a, b) for corners in triangles for a, b in combinations(sorted(corners), 2)})
    spans = lengths(np.subtract(*places[np.array(roads).T]))
    grazing = clearances(places, np.array(roads)).min(0) < BESIDE_ROAD
    awkward = grazing | (spans > LONGEST_ROAD * np.median(spans))
    longest_first = np.argsort(-spans * rng.uniform(0.9, 1.1, len(roads)))
    town = nx.Graph(roads)
    for n in longest_first:
        if awkward[n] or _forks_sharply(town, roads[n], places):
            _close(town, roads[n])
    for n in longest_first:
        spare = all(town.degree[end] > FEWEST_AT_A_PLACE for end in roads[n])
        if spare and town.has_edge(*roads[n]) and town.size() > ROADS_A_PLACE * len(places):
            _close(town, roads[n])
    return [road for road in roads if town.has_edge(*road)]


def _forks_sharply(town: nx.Graph, road: Road, places: Points) -> bool:
    for start, end in (road, road[::-1]):
        ways = places[[end, *(other for other in town[start] if other != end)]] - places[start]
        ways /= np.maximum(lengths(ways), 1e-9)[:, None]
        if (ways[1:] @ ways[0] > np.cos(np.radians(SHARPEST_FORK))).any():
            return True
    return False


def _close(town: nx.Graph, road: Road) -> None:
    town.remove_edge(*road)
    if not nx.is_biconnected(town):
        town.add_edge(*road)

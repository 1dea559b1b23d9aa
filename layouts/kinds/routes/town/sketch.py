"""Where attractions go when their table does not say, or puts them all in one line."""

import math
from collections.abc import Iterator
from typing import Any

import networkx as nx
import numpy as np

from playpress.layouts.kinds.routes.town.measures import BOARD
from playpress.layouts.kinds.routes.town.spacing import Points, Roads, clearances, crossing

SHUFFLES = 8
ON_A_ROAD = 1e-3  # of the map's width


def sketch(count: int, roads: Roads) -> Points:
    """Make up positions in any unit, with roads of like length that cross only if they must."""
    graph = nx.Graph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(roads.tolist())
    # Islands would drift apart without end, so they are tied together.
    nx.add_path(graph, sorted(min(island) for island in nx.connected_components(graph)))
    tried = []
    for layout in _layouts(graph):
        tried.append(_landscape(np.array([layout[n] for n in range(count)], dtype=float)))
        if not count_crossings(tried[-1], roads):
            break
    return min(tried, key=lambda places: count_crossings(places, roads))


def off_the_line(places: Points, roads: Roads) -> Points:
    """Rearrange places that lie in a line.

    They keep their order along winding rows or a zigzag, if the roads allow.
    """
    across = math.ceil(math.sqrt(len(places) * BOARD[0] / BOARD[1]))
    order = np.lexsort(places.T[::-1]).argsort()
    row, step = np.divmod(order, across)
    column = np.where(row % 2, across - 1 - step, step)
    winding: Points = np.column_stack([column, row + 0.25 * (column % 2)]).astype(float)
    zigzag: Points = np.column_stack([order, order % 2 * math.sqrt(3)]).astype(float)
    for shape in (winding, zigzag):
        if not count_crossings(shape, roads):
            return shape
    return sketch(len(places), roads)


def count_crossings(places: Points, roads: Roads) -> int:
    """Count how often a road crosses another, or runs through an attraction."""
    run_over = clearances(places, roads) <= ON_A_ROAD * np.ptp(places, axis=0).max()
    return int(crossing(places, roads).sum() // 2 + run_over.sum())


def _layouts(graph: Any) -> Iterator[Any]:
    """List layouts of the graph, the better looking first.

    For a planar graph the last is cramped, but cannot have a crossing.
    """
    distances = dict(nx.all_pairs_shortest_path_length(graph))
    yield nx.kamada_kawai_layout(graph, distances)
    planar, embedding = nx.check_planarity(graph)
    if planar:
        taut = _tutte_layout(graph, embedding)
        yield nx.kamada_kawai_layout(graph, distances, taut)
        yield nx.spring_layout(graph, pos=taut, seed=0, iterations=200)
    for seed in range(SHUFFLES):
        yield nx.spring_layout(graph, seed=seed, iterations=200)
    if planar:
        yield taut
        yield nx.planar_layout(graph)


def _tutte_layout(graph: Any, embedding: Any) -> dict[int, Points]:
    """Make Tutte's layout, with the longest face on a circle and all else amid its neighbours."""
    faces = ([*dict.fromkeys(embedding.traverse_face(*edge))] for edge in sorted(embedding.edges))
    coast = max(faces, key=len)
    joins = nx.to_numpy_array(graph)
    pulls, anchors = np.diag(joins.sum(1)) - joins, np.zeros((len(graph), 2))
    turns = np.linspace(0, math.tau, len(coast), endpoint=False)
    pulls[coast] = np.eye(len(graph))[coast]
    anchors[coast] = np.column_stack([np.cos(turns), np.sin(turns)])
    apart = np.random.default_rng(0).random(anchors.shape) * 1e-4  # a dead end lies on its root
    return dict(enumerate(np.linalg.solve(pulls, anchors) + apart))


def _landscape(places: Points) -> Points:
    """Turn the places so that the long way of the map is that of the board."""
    x, y = (places - places.mean(0)).T
    tilt = math.atan2(2 * round(x @ y, 6), round(x @ x - y @ y, 6)) / 2
    cos, sin = math.cos(tilt), math.sin(tilt)
    return np.column_stack([x * cos + y * sin, y * cos - x * sin]).round(6)

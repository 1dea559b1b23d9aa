"""Where attractions go when their table does not say."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import networkx as nx
import shapely

from playpress.layouts.drawing.geometry import Point

TRIES = 12


def sketch(count: int, roads: Sequence[tuple[int, int]]) -> list[Point]:
    """Positions in any unit, at which the roads are of like length and, if they can, never cross."""
    graph = nx.Graph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(roads)
    # Islands would drift apart without end, so they are tied together.
    firsts = sorted(min(island) for island in nx.connected_components(graph))
    nx.add_path(graph, firsts)
    best: tuple[int, list[Point]] | None = None
    for layout in _layouts(graph):
        points = [(float(layout[n][0]), float(layout[n][1])) for n in range(count)]
        crossings = _crossings(points, roads)
        if best is None or crossings < best[0]:
            best = crossings, points
        if not crossings:
            break
    assert best is not None
    return best[1]


def _layouts(graph: Any) -> Iterator[Any]:
    yield nx.kamada_kawai_layout(graph)
    for seed in range(TRIES):
        yield nx.spring_layout(graph, seed=seed, iterations=200)
    if nx.is_planar(graph):
        yield nx.planar_layout(graph)


def _crossings(points: Sequence[Point], roads: Sequence[tuple[int, int]]) -> int:
    lines = [shapely.LineString([points[a], points[b]]) for a, b in roads]
    return sum(one.crosses(other) for one, other in combinations(lines, 2))

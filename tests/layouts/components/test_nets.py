"""The box and the die are folded in three dimensions, along the lines that they print."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
import shapely

from playpress.layouts.components.die import die
from playpress.layouts.components.tuck_box import tuck_box
from playpress.layouts.drawing.geometry import UNMOVED
from playpress.layouts.drawing.shapes import Group, Path
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import placements
from tests.paper import pixels
from tests.with_kind import drawings_of


def lines(shapes, dashed):
    for shape in shapes:
        if isinstance(shape, Group) and shape.transform is UNMOVED and not shape.clip:
            yield from lines(shape.shapes, dashed)
        elif isinstance(shape, Path) and shape.width == 0.25 and bool(shape.dash) == dashed:
            points = shape.outline.points
            closed = points[:1] * shape.outline.verbs.endswith("Z")
            yield shapely.LineString(np.round(points + closed, 6))


def folded(art):
    """Each panel, with the function that takes its points to where they lie once it is folded."""
    folds = list(lines(art.shapes, dashed=True))
    edges = shapely.unary_union([*folds, *lines(art.shapes, dashed=False)])
    panels = sorted(shapely.polygonize([edges]).geoms, key=lambda panel: -panel.area)
    poses = {panels[0]: np.eye(4)}
    for panel in (queue := [panels[0]]):
        for fold in folds:
            for other in panels:
                hinged = all(side.boundary.buffer(1e-4).covers(fold) for side in (panel, other))
                if hinged and other not in poses:
                    poses[other] = poses[panel] @ quarter_fold(fold, other)
                    queue.append(other)
    assert len(poses) == len(panels)
    return {
        panel: np.array([(pose @ (x, y, 0, 1))[:3] for x, y in panel.exterior.coords]).round(4)
        for panel, pose in poses.items()
    }


def quarter_fold(fold, panel):
    start, end = (np.array([*point, 0]) for point in fold.coords)
    along = (end - start) / fold.length
    out = np.array([*panel.centroid.coords[0], 0]) - start
    out -= along * (out @ along)
    out, down = out / np.linalg.norm(out), np.array([0, 0, 1])
    pose = np.eye(4)
    pose[:3, :3] = np.outer(along, along) + np.outer(down, out) - np.outer(out, down)
    pose[:3, 3] = start - pose[:3, :3] @ start
    return pose


def cuboid(panels):
    """Its measures, once each of its six sides is shown to be one whole panel."""
    corners = np.vstack(list(panels.values()))
    low, high = corners.min(0), corners.max(0)
    sides = set()
    for panel, points in panels.items():
        [axis] = np.flatnonzero(np.ptp(points, axis=0) == 0)
        assert points[0, axis] in (low[axis], high[axis])  # a tab lies flat against a side
        if panel.area == pytest.approx(np.delete(high - low, axis).prod()):
            sides.add((axis, points[0, axis]))
    assert len(sides) == 6
    return sorted(high - low)


def test_the_die_folds_into_a_cube_whose_opposite_faces_add_up_to_seven(just_go):
    art = die(Theme(just_go)).drawing
    panels = folded(art)
    assert cuboid(panels) == [22, 22, 22]
    assert len(panels) == 6 + 7  # seven pairs of edges meet, and each has a tab
    dark = pixels(art).max(axis=2) < 100
    middles = {}
    for copy, onto in placements(art.shapes):
        box = onto.box(copy.drawing.box).inset(2)
        inked = dark[
            round(box.y * 4) : round(box.bottom * 4), round(box.x * 4) : round(box.right * 4)
        ]
        pips = round(inked.sum() / 16 / (np.pi * 1.94**2))
        [points] = (
            points for panel, points in panels.items() if panel.contains(shapely.Point(box.centre))
        )
        middles[pips] = (points.min(0) + points.max(0)) / 2
    for pips in (1, 2, 3):
        assert np.linalg.norm(middles[pips] - middles[7 - pips]) == pytest.approx(22)


def test_no_two_tabs_of_the_die_meet_at_one_edge(just_go):
    tabs = [
        points for panel, points in folded(die(Theme(just_go)).drawing).items() if panel.area < 400
    ]
    hinges = {
        frozenset(max(pairwise(map(tuple, tab)), key=lambda ends: math.dist(*ends))) for tab in tabs
    }
    assert len(hinges) == 7


@pytest.mark.parametrize(
    ("copies", "thickness", "boxes"), [(1, 0.3, 1), (72, 0.3, 1), (72, 0.6, 2), (400, 0.3, 4)]
)
def test_a_box_folds_shut_round_its_deck(lets_go, copies, thickness, boxes):
    edition = drawings_of(lets_go)
    deck = edition.parts.decks[0]
    deck = replace(deck, cards=(replace(deck.cards[0], count=copies),))
    box = tuck_box(deck, edition.game, thickness, edition.theme)
    depth, width, height = cuboid(folded(box.drawing))
    assert box.count == boxes
    assert 63 < width < 66
    assert 88 < height < 91
    assert 0 < depth - copies / boxes * thickness < 9

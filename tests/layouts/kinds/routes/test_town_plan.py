import math
from dataclasses import replace
from itertools import combinations

import pytest
import shapely

from playpress.content.kinds.routes.model import between
from playpress.content.model.findings import GameError
from playpress.layouts.kinds.routes.town.measures import BOARD, MEDALLION, ROAD, SPOT
from playpress.layouts.kinds.routes.town.plan import plan_town
from tests.layouts.kinds.routes.towns import SHAPES, bunched, coincident, scattered, town, unplaced

QUICK = [(shape, count, 0) for shape in SHAPES for count in (3, 12)] + [(bunched, 40, 0)]
SWEEP = [
    pytest.param(shape, count, seed, marks=pytest.mark.full)
    for shape in SHAPES
    for count in (5, 20, 40, 60)
    for seed in (1, 2)
    if count < 60 or "bypasses" not in shape.__name__  # that strip is longer than any board
]


@pytest.mark.parametrize(("shape", "count", "seed"), QUICK + SWEEP)
def test_nothing_overlaps_on_a_map_of_any_shape(lets_go, shape, count, seed):
    plan = plan_town(town(lets_go, *shape(count, seed)))
    roads = {ends: shapely.LineString([plan.places[end] for end in ends]) for ends in plan.lanes}
    spots = [(at, ends) for ends, pair in plan.lanes.items() for at in pair]
    discs = [(at, MEDALLION / 2, {e for e in roads if p in e}) for p, at in plan.places.items()]
    discs += [(at, SPOT / 2, {ends}) for at, ends in spots]
    assert not any(one.crosses(other) for one, other in combinations(roads.values(), 2))
    for (here, radius, _), (there, other_radius, _) in combinations(discs, 2):
        assert math.dist(here, there) >= radius + other_radius
    for at, radius, own in discs:
        assert plan.board.inset(radius).holds(at)
        assert not any(panel.inset(-radius / 2).holds(at) for panel in (plan.title, plan.key))
        others = [road for ends, road in roads.items() if ends not in own]
        assert all(shapely.distance(shapely.Point(at), others) >= radius + ROAD / 2)


def test_the_shipped_town_lies_on_four_sheets_where_its_table_puts_it(lets_go):
    plan = plan_town(lets_go)
    assert (plan.board.width, plan.board.height) == BOARD
    assert all(math.dist(at, place.position) < 10 for place, at in plan.places.items())


@pytest.mark.parametrize("shape", [scattered, unplaced, coincident])
def test_names_colours_and_numbers_move_nothing(lets_go, shape):
    game = town(lets_go, *shape(14, 3))
    renamed = {place: replace(place, name=f"{99 - n}") for n, place in enumerate(game.attractions)}
    spots = [
        replace(s, ends=between(*map(renamed.get, s.ends)), colour=game.colours[3], number=9)
        for s in game.spots
    ]
    other = replace(game, attractions=tuple(renamed.values()), spots=tuple(spots))
    before, after = plan_town(game), plan_town(other)
    assert {renamed[place]: at for place, at in before.places.items()} == after.places
    assert sorted(before.lanes.values()) == sorted(after.lanes.values())


def test_the_diagonals_of_a_square_cross_and_its_sides_do_not(lets_go):
    corners = [(0, 0), (4, 0), (4, 3), (0, 3)]
    plan = plan_town(town(lets_go, corners, list(combinations(range(4), 2))))
    (crossing,) = plan.crossings
    assert [[place.name[-1] for place in ends] for ends in crossing] == [["0", "2"], ["1", "3"]]


def test_a_board_of_a_set_size_that_is_too_small_is_refused(lets_go):
    with pytest.raises(GameError, match=r"board_size.*board-crowded"):
        plan_town(replace(lets_go, look=replace(lets_go.look, board_size=(297, 210))))

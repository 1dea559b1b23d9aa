import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from playpress.content.kinds.race.model import Square
from playpress.content.model.findings import GameError
from playpress.layouts.kinds.race.plan import HEADER, plan_track


def snake(n):
    row, step = divmod(n, 10)
    return (9 - step if row % 2 else step, row)


SHAPES = {
    "unplaced": lambda n: None,
    "one point": lambda n: (1, 1),
    "straight": lambda n: (0, n),
    "snake": snake,
    "spiral": lambda n: (math.cos(a := math.sqrt(49 + 10 * n)) * a, math.sin(a) * a),
    "two at one point": lambda n: snake(max(n - 1, 0)),
}


def race(game, positions):
    squares = (Square(n, game.colours[n % 5], at) for n, at in enumerate(positions, 1))
    return replace(game, squares=tuple(squares))


@pytest.mark.parametrize("count", [5, 31, 200])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_square_has_room_on_a_track_of_any_shape(just_go, shape, count):
    plan = plan_track(race(just_go, map(SHAPES[shape], range(count))))
    assert len(plan.middles) == count + 2
    assert plan.size >= 20
    field = plan.board.split_top(HEADER)[1].inset(plan.size / 2)
    assert all(map(field.holds, plan.middles))
    assert all(math.dist(*pair) > plan.size for pair in combinations(plan.middles, 2))


def test_squares_keep_the_directions_that_their_table_gives(just_go):
    positions = [snake(n) for n in range(25)]
    stops = plan_track(race(just_go, positions)).middles[1:-1]
    for (a, b), (c, d) in zip(pairwise(positions), pairwise(stops), strict=True):
        step = math.dist(c, d)
        assert (d[0] - c[0]) / step == pytest.approx(b[0] - a[0], abs=0.01)
        assert (d[1] - c[1]) / step == pytest.approx(b[1] - a[1], abs=0.01)


def test_the_shipped_track_fits_one_sheet_whatever_its_colours(just_go):
    plan = plan_track(just_go)
    assert plan.board.width <= 254
    assert plan == plan_track(race(just_go, [None] * 30))


def test_a_track_that_runs_back_over_itself_is_refused(just_go):
    with pytest.raises(GameError, match=r"leave out x and y.*board-crowded"):
        plan_track(race(just_go, [(abs(n - 5), 0) for n in range(11)]))


def test_no_square_hides_an_arrow_where_the_track_crosses_itself(just_go):
    angles = (1.7 + n * 0.22 for n in range(26))
    plan = plan_track(race(just_go, [(10 * math.sin(a), 5 * math.sin(2 * a)) for a in angles]))
    for one, other in pairwise(plan.middles):
        x, y = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
        others = set(plan.middles) - {one, other}
        assert all(max(abs(x - a), abs(y - b)) > plan.size / 2 + 2 for a, b in others)


def test_a_step_that_would_pass_under_a_square_is_refused(just_go):
    positions = [(0, 0), (1, 1), (2, 2), (2, 1), (2, 0), (1.5, 0.4), (0, 2), (0, 9)]
    with pytest.raises(GameError, match="board-crowded"):
        plan_track(race(just_go, positions))

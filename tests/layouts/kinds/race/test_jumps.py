from random import Random

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Group
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import bounds
from playpress.layouts.kinds.race.jumps import Jump, jump_art


def test_a_snake_keeps_to_its_curve_however_its_length_is_rounded(just_go):
    chance = Random(0)
    for _ in range(40):
        points = [(chance.uniform(0, 2), 3.0 * step) for step in range(30)]
        snake = jump_art(Jump(9, 2, tuple(points)), 0, Theme(just_go))
        assert Box.holding(points).inset(-15).encloses(bounds(Group(snake)))

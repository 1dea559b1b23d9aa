"""The ground and the road that the pictures on covers are set on."""

from collections.abc import Iterator, Sequence

from playpress.layouts.drawing.colours import darker
from playpress.layouts.drawing.geometry import Point, bearing, polar
from playpress.layouts.drawing.outlines import Outline, smooth
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.rulebook.cover import HORIZON
from playpress.layouts.rulebook.landscape import hill
from playpress.layouts.typesetting.book import PAGE


def countryside(theme: Theme) -> Iterator[Shape]:
    """Draw the rolling hills of a cover, from the horizon down."""
    land = theme.palette.land
    yield hill(PAGE, HORIZON - 9, 5, 2.2, darker(land, 0.14), theme)
    yield hill(PAGE, HORIZON, 3, 0.4, land, theme)
    if theme.floods:
        yield hill(PAGE, 176, 7, 3.4, darker(land, 0.05), theme)
        yield hill(PAGE, 228, 5, 1, darker(land, 0.14), theme)


def widening_road(stretches: Sequence[tuple[float, float, float]], extra: float = 0) -> Outline:
    """Make the outline of a road that widens as it nears the reader.

    Each stretch is an x, a y and a width. `extra` is a share to add to every width.
    """
    middles: list[Point] = [(x, y) for x, y, _ in stretches]
    sides: list[list[Point]] = [[], []]
    for n, (x, y, width) in enumerate(stretches):
        ahead = bearing(middles[max(n - 1, 0)], middles[min(n + 1, len(middles) - 1)])
        for side, turn in zip(sides, (90, -90), strict=True):
            side.append(polar((x, y), width / 2 * (1 + extra), ahead + turn))
    there, back = smooth(sides[0]), smooth(sides[1][::-1])
    return Outline(f"{there.verbs}L{back.verbs[1:]}Z", there.numbers + back.numbers)

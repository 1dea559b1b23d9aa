"""Draws a ladder with its rungs, and a snake with its face."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from playpress.layouts.drawing.colours import BLACK, WHITE, darker, lighter
from playpress.layouts.drawing.geometry import Box, Point, Transform, bearing
from playpress.layouts.drawing.outlines import circle, ellipse, joined, polygon, polyline
from playpress.layouts.drawing.shapes import Group, Path, Shape, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.jump_routes import Jump
from playpress.layouts.kinds.race.plan import evenly_along

# The read-back knows a ladder by its two rails, and a snake by the stripe from its head down.
RAIL, STRIPE = 1.15, 0.85
RAILS_APART, RUNGS_APART = 4.8, 4.2
BODY, TAIL = 4.8, 1.2
WOOD = "#9a5a22"
SKINS = ("#e8483f", "#2f9e55", "#8d55c8", "#f08a1c", "#2183d4", "#e2509c", "#12a3a0")
TONGUE = "#d81e3c"


def jump_art(jump: Jump, number: int, theme: Theme) -> tuple[Shape, ...]:
    """Draw a ladder, or a snake in the colour of that number."""
    if jump.is_ladder:
        return tuple(_ladder(jump.points, theme))
    return tuple(_snake(jump.points, SKINS[number % len(SKINS)], theme))


def _beside(points: Sequence[Point], offsets: Sequence[float]) -> list[Point]:
    """Move each point of a curve sideways by its own offset."""
    curve = [complex(*point) for point in points]
    moved = []
    for n, (at, offset) in enumerate(zip(curve, offsets, strict=True)):
        ahead = curve[min(n + 1, len(curve) - 1)] - curve[max(n - 1, 0)]
        moved.append(at + cmath.rect(offset, cmath.phase(ahead) + math.pi / 2))
    return [(at.real, at.imag) for at in moved]


def _length(points: Sequence[Point]) -> float:
    return sum(math.dist(*step) for step in pairwise(points))


def _ladder(points: Sequence[Point], theme: Theme) -> Iterator[Path]:
    def sides(curve: Sequence[Point]) -> list[list[Point]]:
        return [_beside(curve, [side * RAILS_APART / 2] * len(curve)) for side in (1, -1)]

    rails = [polyline(*side) for side in sides(points)]
    halves = evenly_along(points, 2 * max(2, round(_length(points) / RUNGS_APART)) + 1)
    rungs = joined(polyline(*ends) for ends in list(zip(*sides(halves), strict=True))[1::2])
    wood = BLACK if theme.grey else WOOD
    yield stroke(joined([rungs, *rails]), WHITE, RAIL + 0.9)
    yield stroke(rungs, wood if theme.grey else lighter(wood, 0.18), 0.72)
    yield from (stroke(rail, wood, RAIL) for rail in rails)


def _snake(points: Sequence[Point], skin: str, theme: Theme) -> Iterator[Shape]:
    passed = [0.0, *accumulate(math.dist(*step) for step in pairwise(points))]
    length = passed[-1]  # `sum` rounds otherwise from Python 3.12 on, and may fall short of it
    taper = min(length * 0.55, 30)
    widths = [TAIL + (BODY - TAIL) * min(1, (length - far) / taper) ** 0.7 for far in passed]
    left, right = (_beside(points, [side * width / 2 for width in widths]) for side in (1, -1))
    body = polygon(*left, *right[::-1])
    fill = WHITE if theme.grey else skin if theme.floods else lighter(skin, 0.6)
    edge = BLACK if theme.grey else darker(skin, 0.4)
    marks = BLACK if theme.grey else lighter(skin, 0.72) if theme.floods else skin
    spots = evenly_along(points, max(3, round(length / 4.5)))[1:-1]
    fading = [min(1, (len(spots) - n) * 4.5 / taper) for n in range(len(spots))]
    yield stroke(body, WHITE, 1.4)
    yield Path(body, fill, edge, 0.4)
    yield stroke(polyline(*points), marks, STRIPE)
    blotches = (circle(at, 0.45 + 0.75 * size) for at, size in zip(spots, fading, strict=True))
    yield Path(joined(blotches), marks)
    onto = Transform.turn(bearing(points[2], points[0])).then(Transform.move(*points[0]))
    yield Group(tuple(_head(fill, edge, theme)), onto)


def _head(fill: str, edge: str, theme: Theme) -> Iterator[Path]:
    """Draw a head that faces right."""
    skull = ellipse(Box.around((-0.6, 0), 8, 6.8))
    fork = joined([polyline((3, 0), (4.7, 0), (5.6, -0.7)), polyline((4.7, 0), (5.6, 0.7))])
    yield stroke(fork, BLACK if theme.grey else TONGUE, 0.45)
    yield Path(skull, fill, edge, 0.4)
    for side in (1, -1):
        yield Path(circle((-0.7, side * 1.65), 1.45), WHITE, edge, 0.25)
        yield Path(circle((-0.3, side * 1.5), 0.72), BLACK)
        yield Path(circle((2.2, side * 0.65), 0.24), edge)

"""Ladders and snakes: a way for each that keeps clear of numbers and words, and its drawing.

Many curves are tried for each, on a map of what it would cost to cover each square millimetre.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playpress.content.kinds.race.model import RaceGame
from playpress.layouts.drawing.colours import BLACK, WHITE, darker, lighter
from playpress.layouts.drawing.geometry import Box, Point, Transform, bearing, towards
from playpress.layouts.drawing.outlines import circle, ellipse, joined, polygon, polyline
from playpress.layouts.drawing.shapes import Group, Path, Shape, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.plan import TrackPlan, distances_along, evenly_along
from playpress.layouts.kinds.race.squares import square_boxes

Curves = NDArray[np.complex128]
"""A row of points for each curve."""

HALF_WIDTH = 2.8
INSIDE = 5.2  # how far within its square an end lies, at the least
TRIED_POINTS, STEP = 40, 2.0  # along a curve while it is tried, and between points as it is drawn
# What it costs to cover something, for each millimetre of a curve.
NUMBER, WORDS, ACTION, ARROW, OTHER, OTHER_END, OUTSIDE = 4, 5, 9, 8, 3, 14, 40
END_WEIGHT, LENGTH_COST, OFF_CENTRE_COST, BEND_COST = 9, 0.25, 2.0, 1.6
LADDER_BENDS, SNAKE_BENDS = (0, -9, 9, -16, 16), (0, -7, 7, -15, 15)
WAVE_LENGTH, WAVE_HEIGHT = 21.0, 4.6

# The read-back knows a ladder by its two rails, and a snake by the stripe from its head down.
RAIL, STRIPE = 1.15, 0.85
RAILS_APART, RUNGS_APART = 4.8, 4.2
BODY, TAIL = 4.8, 1.2
WOOD = "#9a5a22"
SKINS = ("#e8483f", "#2f9e55", "#8d55c8", "#f08a1c", "#2183d4", "#e2509c", "#12a3a0")
TONGUE = "#d81e3c"


class Jump(NamedTuple):
    """A ladder from its foot to its top, or a snake from its head to its tail."""

    start: int
    end: int
    points: tuple[Point, ...]

    @property
    def is_ladder(self) -> bool:
        return self.end > self.start


def route_jumps(game: RaceGame, plan: TrackPlan) -> tuple[Jump, ...]:
    """Route every ladder and snake. What a square's words say makes no difference to them."""
    if not game.jumps:
        return ()
    obstacles = []
    for square, stop in zip(game.squares, plan.stops[1:], strict=False):
        tab, text, icon, sign, action = square_boxes(square, stop)
        costs = ((tab, NUMBER), (text, WORDS), (icon, WORDS), (sign, ACTION), (action, ACTION))
        obstacles += [(box, cost) for box, cost in costs if box]
    arrows = (towards(one.centre, other.centre, 0.5) for one, other in pairwise(plan.stops))
    obstacles += [(Box.around(at, 4), ARROW) for at in arrows]
    obstacles.append((plan.stops[-1].part(0, 0.3, 1, 0.4), ACTION))
    return _routed(tuple(game.jumps.items()), plan, tuple(obstacles))


@lru_cache(maxsize=8)
def _routed(
    jumps: Sequence[tuple[int, int]], plan: TrackPlan, obstacles: Sequence[tuple[Box, int]]
) -> tuple[Jump, ...]:
    costs = np.full((int(plan.board.height) + 1, int(plan.board.width) + 1), OUTSIDE, np.int32)
    field = Box.holding(corner for stop in plan.stops[1:] for corner in stop.corners)
    costs[_area(field.inset(-1))] = 0
    for box, cost in obstacles:
        costs[_area(box)] += cost
    chosen: dict[tuple[int, int], Curves] = {}
    # Ladders are the stiffer, so they choose first. Then each chooses again, knowing all others.
    for jump in sorted(jumps, key=lambda jump: (jump[1] < jump[0], -abs(jump[1] - jump[0]))) * 2:
        if jump in chosen:
            _cover(costs, chosen[jump], -1)
        chosen[jump] = _cheapest(plan.stops[jump[0]], plan.stops[jump[1]], jump[1] > jump[0], costs)
        _cover(costs, chosen[jump], 1)
    return tuple(
        Jump(*jump, tuple((round(at.real, 2), round(at.imag, 2)) for at in chosen[jump].tolist()))
        for jump in sorted(chosen, key=lambda jump: (jump[1] < jump[0], jump))
    )


def _area(box: Box) -> tuple[slice, slice]:
    top, left = max(round(box.y), 0), max(round(box.x), 0)
    return slice(top, round(box.bottom)), slice(left, round(box.right))


def _cover(costs: NDArray[np.int32], curve: Curves, times: int) -> None:
    """Add a curve's own ground to the map, or with `times` of -1 take it off again."""
    covered = np.zeros(costs.shape, costs.dtype)
    for points, side, cost in ((curve, 2 * HALF_WIDTH + 2, OTHER), (curve[[0, -1]], 11, OTHER_END)):
        for at in points.tolist():
            covered[_area(Box.around((at.real, at.imag), side))] = cost
    around = _area(Box.holding((at.real, at.imag) for at in curve.tolist()).inset(-11))
    costs[around] += times * covered[around]


def _cheapest(start: Box, end: Box, is_ladder: bool, costs: NDArray[np.int32]) -> Curves:
    shapes = product(LADDER_BENDS, [0]) if is_ladder else product(SNAKE_BENDS, (1, -1))
    options = np.array(
        [(*ends, *shape) for shape in shapes for ends in product(_ends(start), _ends(end))]
    )
    curves = _curves(options, TRIED_POINTS)
    ahead = np.gradient(curves, axis=1)
    aside = 1j * ahead / np.abs(ahead).clip(1e-9) * HALF_WIDTH

    def cost_at(points: Curves) -> NDArray[np.int32]:
        rows, columns = (
            part.round(3).astype(int).clip(0, most - 1)
            for part, most in zip((points.imag, points.real), costs.shape, strict=True)
        )
        return np.asarray(costs[rows, columns])

    covered = (cost_at(curves) + cost_at(curves + aside) + cost_at(curves - aside)) / 3
    ends = curves[:, [0, -1]]
    round_ends = [cost_at(ends + way * HALF_WIDTH) for way in (0, 1, -1, 1j, -1j)]
    total = (
        ((covered + LENGTH_COST) * np.abs(ahead)).sum(1)
        + END_WEIGHT * np.mean(round_ends, 0).sum(1)
        + OFF_CENTRE_COST * np.abs(ends - [complex(*start.centre), complex(*end.centre)]).sum(1)
        + BEND_COST * np.abs(options[:, 2]) * (3 if is_ladder else 0.3)
    )
    best = options[[total.round(3).argmin()]]
    return np.asarray(_curves(best, max(12, round(abs(best[0, 1] - best[0, 0]) / STEP)))[0])


def _ends(square: Box) -> list[complex]:
    inner, shares = square.inset(INSIDE), (0, 1 / 3, 2 / 3, 1)
    return [complex(*inner.at(across, down)) for across in shares for down in shares]


def _curves(options: Curves, points: int) -> Curves:
    """Make a curve of each row: its two ends, how far it bends, and which way it first waves."""
    start, end, bend, wave = (options[:, [column]] for column in range(4))
    along, length = np.linspace(0, 1, points), np.abs(end - start).clip(1e-9)
    waves = np.maximum(2, (length / WAVE_LENGTH).round())
    swing = wave * np.minimum(WAVE_HEIGHT, length / 9) * np.sin(np.pi * waves * along)
    aside = bend * np.minimum(1, length / 60) * 4 * along * (1 - along) + swing
    return np.asarray(start + (end - start) * (along + 1j * aside / length))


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


def _ladder(points: Sequence[Point], theme: Theme) -> Iterator[Path]:
    def sides(curve: Sequence[Point]) -> list[list[Point]]:
        return [_beside(curve, [side * RAILS_APART / 2] * len(curve)) for side in (1, -1)]

    rails = [polyline(*side) for side in sides(points)]
    halves = evenly_along(points, 2 * max(2, round(distances_along(points)[-1] / RUNGS_APART)) + 1)
    rungs = joined(polyline(*ends) for ends in list(zip(*sides(halves), strict=True))[1::2])
    wood = BLACK if theme.grey else WOOD
    yield stroke(joined([rungs, *rails]), WHITE, RAIL + 0.9)
    yield stroke(rungs, wood if theme.grey else lighter(wood, 0.18), 0.72)
    yield from (stroke(rail, wood, RAIL) for rail in rails)


def _snake(points: Sequence[Point], skin: str, theme: Theme) -> Iterator[Shape]:
    passed = distances_along(points)
    length = passed[-1]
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

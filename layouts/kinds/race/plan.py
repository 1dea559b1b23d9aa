"""Where the squares of a race go: along a winding path, or where their table puts them."""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations, pairwise, product

from playpress.content.kinds.race.model import RaceGame
from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.theme import Size
from playpress.layouts.drawing.geometry import Box, Point, Transform, bearing, polar, towards

BOARDS = ((254, 188), (370, 274), (492, 364), (738, 546), (984, 728), (1476, 1092))
HEADER = 41.0  # above the track, for the title and the rules
EDGE, WIDEST_HEAD = 8.0, 330.0
SIZES = range(32, 19, -1)  # of a square, from the roomiest down to what a token needs
ROUNDING = 0.24  # the radius of a square's corners, as a share of its size
GAP = 6.0  # between two squares, for the arrow
IN_A_ROW = 15  # as many squares as may stay in one straight line
APART = 3.0  # between squares that do not follow one another


@dataclass(frozen=True)
class TrackPlan:
    """The size of a race's board, where its rules go, and where each square lies."""

    board: Box
    middles: tuple[Point, ...]
    """Of START, each square and the finish."""
    stops: tuple[Box, ...]
    """The boxes of the same."""
    sky: float
    """The height above the track."""
    head: Box
    """In the sky, for the title and the chief rules."""
    foot: Box | None = None
    """For the key to what the squares do. Without one, the board is as plain as Just Go's."""
    columns: int = 0
    """Of its rows, if it has those."""

    @property
    def is_plain(self) -> bool:
        return self.foot is None

    @property
    def size(self) -> float:
        """The shortest side of any square."""
        return min(min(stop.width, stop.height) for stop in self.stops)


def plan_track(game: RaceGame) -> TrackPlan:
    """Lay out a plain track on the smallest board that holds it, or raise `GameError`."""
    positions = tuple(square.position for square in game.squares if square.position)
    own = game.look.board_size
    for placed, size in product(candidate_positions(positions), (own,) if own else BOARDS):
        if plan := plan_on(len(game.squares), placed, size):
            return plan
    raise GameError(crowded(game, size))


def crowded(game: RaceGame, size: Size) -> Finding:
    """Make the error for a track that does not fit the largest board that was tried."""
    fix = "Move apart the stretches that lie close, or leave out x and y for a winding track."
    if not any(square.position for square in game.squares):
        fix = "Use fewer squares."
    if game.look.board_size:
        fix = "Make board_size larger, or leave it out so that the board can grow."
    message = f"The track does not fit a board of {size[0]:.0f} × {size[1]:.0f} mm."
    return error("board-crowded", game.source_of("squares"), message, fix=fix)


def candidate_positions(positions: tuple[Point, ...]) -> list[tuple[Point, ...]]:
    """List the sets of positions to try: those that are given, and then the same evenly spaced.

    One point or a long straight line gives no shape, and so only an empty set.
    """
    if len(set(positions)) < 2:
        return [()]
    length = distances_along(positions)[-1]
    if len(positions) > IN_A_ROW and math.isclose(length, math.dist(positions[0], positions[-1])):
        return [()]
    return [positions, evenly_along(positions, len(positions))]


def distances_along(path: Sequence[Point]) -> list[float]:
    """Measure the way to each point of a path. From Python 3.12 on, `sum` would round otherwise."""
    return [0.0, *accumulate(math.dist(*step) for step in pairwise(path))]


def evenly_along(path: Sequence[Point], count: int) -> tuple[Point, ...]:
    """Give that many points at equal steps, from the start of the path to its end."""
    passed, points = distances_along(path), []
    for step in range(count):
        far = passed[-1] * step / (count - 1)
        leg = min(bisect(passed, far), len(path) - 1)
        share = (far - passed[leg - 1]) / (passed[leg] - passed[leg - 1] or 1)
        points.append(towards(path[leg - 1], path[leg], share))
    return tuple(points)


def gap(one: Point, other: Point, size: float) -> float:
    """Measure the clear distance between two squares with these middles."""
    corner = size * ROUNDING
    across, down = (max(abs(a - b) - size + 2 * corner, 0) for a, b in zip(one, other, strict=True))
    return math.hypot(across, down) - 2 * corner


@lru_cache(maxsize=16)
def plan_on(
    count: int, positions: tuple[Point, ...], size: Size, sides: range = SIZES
) -> TrackPlan | None:
    """Lay a track out on a board of this size, with squares of the first side that has room."""
    board = Box(0, 0, *size)
    field = board.inset(EDGE).split_top(HEADER - EDGE + 3)[1]
    head = Box.around((size[0] / 2, HEADER / 2 + 1), min(size[0] - 10, WIDEST_HEAD), HEADER - 8)
    for side in sides:
        room = field.inset(side / 2)
        if min(room.width, room.height) <= 0:
            continue
        winding = _winding_tracks(count + 2, room, side)
        for stops in [_as_placed(positions, room)] if positions else winding:
            if _has_room(stops, side) and (not positions or _arrows_are_clear(stops, side)):
                middles = tuple((round(x, 2), round(y, 2)) for x, y in stops)
                boxes = tuple(Box.around(middle, side) for middle in middles)
                return TrackPlan(board, middles, boxes, HEADER, head)
    return None


def _has_room(stops: Sequence[Point], size: float) -> bool:
    return all(gap(one, other, size) >= GAP - 0.01 for one, other in pairwise(stops)) and all(
        gap(one, other, size) >= APART for one, other in combinations(stops, 2)
    )


def _arrows_are_clear(stops: Sequence[Point], size: float) -> bool:
    """Tell whether every arrow between two stops is clear of other squares and arrows.

    A path may cross itself, but not under a square, nor with one arrow on another.
    """
    arrows = {step: towards(*step, 0.5) for step in pairwise(stops)}
    return all(math.dist(*pair) >= GAP for pair in combinations(arrows.values(), 2)) and not any(
        _distance(stop, *step) < size / 2 or Box.around(stop, size + GAP).holds(arrow)
        for step, arrow in arrows.items()
        for stop in stops
        if stop not in step
    )


def _distance(point: Point, start: Point, end: Point) -> float:
    """Measure from a point to the nearest part of a step."""
    share = ((complex(*point) - complex(*start)) / (complex(*end) - complex(*start))).real
    return math.dist(point, towards(start, end, min(max(share, 0), 1)))


def _as_placed(positions: Sequence[Point], room: Box) -> list[Point]:
    """Scale the table's positions into the room, and add START and the finish.

    Those two go where there is most room beside the ends.
    """
    stops = list(positions)
    for _ in ("finish", "START"):
        last, step = stops[-1], math.dist(stops[-1], stops[-2])
        ahead = bearing(stops[-2], last)
        options = [polar(last, step, ahead + turn) for turn in (0, 90, -90, 45, -45)]
        clear = {at: round(min(math.dist(at, s) for s in stops) / (step or 1), 3) for at in options}
        stops.append(max(clear, key=clear.__getitem__))
        stops.reverse()
    extent = Box.holding(stops).inset(-1e-9)
    onto = Transform.onto(extent, room.fitting(extent.width, extent.height))
    return [onto.point(stop) for stop in stops]


def _winding_tracks(count: int, room: Box, size: float) -> Iterator[list[Point]]:
    """List tracks of evenly spaced stops, on winding paths of more and more rows."""
    for rows in range(2, int(room.height / (size + 9)) + 2):
        longest = 1.02 * rows * room.width + 1.2 * room.height  # with its ripples and its bends
        if longest < (count - 1) * (size + GAP):
            continue
        if len(_walk(path := _serpentine(room, rows), size, GAP)) < count:
            continue
        fits, too_wide = GAP, room.width
        for _ in range(14):
            middle = (fits + too_wide) / 2
            is_enough = len(_walk(path, size, middle)) >= count
            fits, too_wide = (middle, too_wide) if is_enough else (fits, middle)
        yield _walk(path, size, fits)[:count]


def _serpentine(room: Box, rows: int) -> list[Point]:
    """Trace rippling rows that are joined by half circles, in steps of about 0.5 mm."""
    ripple = min(3.5, room.height / rows * 0.12)
    pitch = (room.height - 2 * ripple) / (rows - 1)
    radius = min(pitch / 2, room.width / 3)
    path: list[Point] = []
    for row in range(rows):
        y, heading = room.y + ripple + row * pitch, 1 - 2 * (row % 2)
        near, far = (room.x, room.right)[::heading]
        start = near + heading * radius if row > 0 else near
        end = far - heading * radius if row < rows - 1 else far
        steps = max(1, int(abs(end - start) * 2))
        path += [(start + (end - start) * n / steps, y) for n in range(steps + 1)]
        if row < rows - 1:
            angles = (math.pi * n / int(pitch * 3) for n in range(1, int(pitch * 3)))
            path += [
                (end + heading * radius * math.sin(a), y + pitch / 2 * (1 - math.cos(a)))
                for a in angles
            ]
    return [(x, y + ripple * math.sin((x - room.x) / 21 + 0.6)) for x, y in path]


def _walk(path: Sequence[Point], size: float, wanted: float) -> list[Point]:
    """Place stops along the path, each as soon as it is clear of the last."""
    stops, least = [path[0]], size + wanted
    for point in path:
        if math.dist(stops[-1], point) >= least and gap(stops[-1], point, size) >= wanted:
            stops.append(point)
    return stops

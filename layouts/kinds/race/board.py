"""The whole board of a race: its scenery, its road and squares, its title and its rules."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import shapely

from playpress.content.kinds.race.model import START, RaceGame
from playpress.layouts.components.motifs import arrow, credit_line, logo, plate
from playpress.layouts.components.scenery import PINE, Area, Scenery, rolling_land, scatter
from playpress.layouts.drawing.colours import BLACK, darker, lighter, mix, visible_on
from playpress.layouts.drawing.component_kind import BOARD, ComponentKind
from playpress.layouts.drawing.geometry import Box, Point, towards
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import Outline, circle, joined, polyline, rectangle, smooth
from playpress.layouts.drawing.shapes import Component, Path, Shape, Stamp, drawing, moved, stroke
from playpress.layouts.drawing.text import fit_if_room
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import within
from playpress.layouts.kinds.race.jumps import Jump, jump_art, route_jumps
from playpress.layouts.kinds.race.plan import TrackPlan
from playpress.layouts.kinds.race.rule_panels import aim_panel, legend, picture_rules
from playpress.layouts.kinds.race.squares import square_outline, stop_art, tile

SQUARE = ComponentKind("square", "Squares")
ARROW = 4.2
WIDEST_AIM, MODE_LINE = 170.0, 6.5
REACH = 7.0  # how far a ladder or a snake may lie from its middle line, with its head


def track_board(game: RaceGame, plan: TrackPlan, theme: Theme) -> Component:
    """Draw a race's board, with the rules of its first mode."""
    board, head = plan.board, plan.head
    if plan.is_plain:
        title, beside = head.split_left(head.width * 0.29, 2)
        size, rules = 56, picture_rules(game, beside, theme)
        credit = Box(5, board.bottom - 4.4, board.width - 10, 3.3)
    else:
        title, beside = head.split_left(max(head.width * 0.44, head.width - WIDEST_AIM), 3)
        size, rules = 52, aim_panel(game.modes[0], beside, theme)
        credit = Box(5, board.bottom - 3.9, board.width - 10, 3.2)
    named: list[Shape] = []
    if not _suits_every_mode(game, plan):
        title, below = title.split_top(title.height - MODE_LINE, 0.5)
        said = theme.words("board.mode", mode=theme.mode_title)
        named = [plate(below, theme, 2), fit_if_room(said, below.inset(1.5, 0.3), theme.bold(10))]
    art = drawing(
        board,
        *playing_field(game, plan, theme),
        logo(game.title, title, theme, size, fact="title"),
        *named,
        *rules,
        credit_line(credit, theme),
        *border(board, theme),
    )
    return Component("board", BOARD, art, theme.words("parts.board"))


def _suits_every_mode(game: RaceGame, plan: TrackPlan) -> bool:
    """Tell whether the rules on the board hold in every mode. A plain one states no finish."""
    if plan.is_plain:
        return game.is_plain
    return len({(m.dice, m.finish, m.bump, m.colour_rule) for m in game.modes}) == 1


def playing_field(game: RaceGame, plan: TrackPlan, theme: Theme) -> Iterator[Shape]:
    """Draw all of the board but its head: the scenery, the track, and any rules at its foot."""
    board, middles, shade = plan.board, plan.middles, darker(theme.palette.land, 0.25)
    jumps = {jump: jump_art(jump, n, theme) for n, jump in enumerate(route_jumps(game, plan))}
    rules, panel = legend(game, plan.foot, theme) if plan.foot else ([], None)
    if picture := game.look.board_picture:
        yield icon(picture, board, cover=True)
    else:
        yield from _meadow(board, plan.sky, _taken(plan, list(jumps), panel), theme)
    if plan.is_plain:
        yield from road(smooth(middles), plan.size * 0.68, theme, 1.6 if theme.floods else None)
        yield from arrows(middles, ARROW, BLACK, theme)
        shadows = [tile(stop.moved(0, 0.8)) for stop in plan.stops]
    else:
        yield from road(polyline(*middles), plan.size * 0.56, theme, 1.4 if theme.floods else None)
        shadows = [square_outline(stop.moved(0, 0.7)) for stop in plan.stops[1:-1]]
    yield from [Path(joined(shadows), shade)] if theme.floods else ()
    yield from (shape for shapes in jumps.values() for shape in shapes)
    yield from () if plan.is_plain else _arrows_on_sand(plan, theme)
    yield from _stops(game, plan, jumps, theme)
    yield from rules


def border(board: Box, theme: Theme) -> list[Shape]:
    """Draw a line round a board, unless its colour shows where it ends."""
    return [] if theme.floods else [stroke(rectangle(board.inset(0.15)), theme.dark, 0.3)]


def road(way: Outline, width: float, theme: Theme, verge: float | None = None) -> Iterator[Shape]:
    """Draw the sandy way that the squares lie on, with a soft `verge` or else a fine edge."""
    sand = theme.palette.sand
    yield stroke(way, darker(sand, 0.14 if verge else 0.3), width + (verge or 0.7))
    yield stroke(way, theme.flood(sand), width)


def arrows(points: Sequence[Point], length: float, colour: str, theme: Theme) -> Iterator[Shape]:
    """Draw an arrow on the road, halfway from each point to the next."""
    colour = visible_on(theme.flood(theme.palette.sand), colour)
    for here, there in pairwise(points):
        share = length / 2 / math.dist(here, there)
        yield arrow(towards(here, there, 0.5 - share), towards(here, there, 0.5 + share), colour)


def _arrows_on_sand(plan: TrackPlan, theme: Theme) -> Iterator[Shape]:
    """Draw an arrow in each gap, on a patch of sand that hides any ladder which crosses there."""
    for here, there in pairwise(plan.stops):
        gap = _edge(here, there.centre), _edge(there, here.centre)
        length = min(math.dist(*gap) - 1.1, ARROW)
        yield Path(circle(towards(*gap, 0.5), length / 2 + 1.5), theme.flood(theme.palette.sand))
        yield from arrows(gap, length, BLACK, theme)


def _edge(box: Box, aim: Point) -> Point:
    """Find where the line from a box's middle to a point leaves the box."""
    across, down = (abs(far - own) for far, own in zip(aim, box.centre, strict=True))
    return towards(box.centre, aim, 1 / max(2 * across / box.width, 2 * down / box.height))


def _stops(
    game: RaceGame, plan: TrackPlan, jumps: Mapping[Jump, Sequence[Shape]], theme: Theme
) -> list[Shape]:
    lines = shapely.STRtree([shapely.MultiPoint(jump.points) for jump in jumps])
    arts = list(jumps.values())

    def placed(number: int) -> Shape:
        box = plan.stops[number]
        near = lines.query(shapely.Polygon(box.inset(-REACH).corners), "intersects")
        parts = tuple(part for n in sorted(near) for part in within(box, arts[n]))
        crossing = [moved((-box.x, -box.y), Stamp(parts, plan.board))] if near.size else []
        art = stop_art(number, game, Box(0, 0, *box[2:]), theme, crossing, is_plain=plan.is_plain)
        if end := {START: "start", game.finish: "finish"}.get(number):
            stop = Component(end, ComponentKind(end, end.title()), art, theme.words(f"board.{end}"))
        else:
            square, name = game.squares[number - 1], theme.words("names.square", number=number)
            stop = Component(square.id, SQUARE, art, name, source=square.source)
        return stop.at(box)

    # No two overlap, but their order is part of the fingerprint of every board that was printed.
    first, *squares, last = map(placed, range(game.finish + 1))
    return [first, *squares, last] if plan.is_plain else [first, last, *squares]


def _taken(plan: TrackPlan, jumps: Sequence[Jump], panel: Box | None) -> Area:
    """Give the ground on which no plant or animal may stand."""
    way = shapely.LineString(plan.middles)
    if plan.is_plain:
        squares = shapely.MultiPoint(plan.middles).buffer(plan.size / 2 + 0.5, cap_style="square")
        return way.buffer(plan.size * 0.36 + 1.5) | squares
    boxes = [*plan.stops, *([panel] if panel else [])]
    patches = (shapely.Polygon(box.inset(-0.6).corners) for box in boxes)
    lanes = (shapely.LineString(jump.points).buffer(4, quad_segs=2) for jump in jumps)
    return shapely.union_all([way.buffer(plan.size * 0.28 + 1.5), *patches, *lanes])


def _meadow(board: Box, sky: float, taken: Area, theme: Theme) -> Iterator[Shape]:
    """Draw a sky of that height, hills, and plants and animals wherever the grass is not taken."""
    palette, scenery = theme.palette, Scenery(theme)
    if theme.floods:
        yield Path(rectangle(board), lighter(palette.sea, 0.1))
        for across, y, scale in ((0.05, 7, 1.3), (0.19, 4.5, 0.8), (0.27, 9, 1.1)):
            yield moved((board.width * across, y), scenery.cloud, scale=scale)
        for lift, phase, colour in ((9, 2, mix(palette.land, PINE, 0.4)), (2, 0, palette.land)):
            yield Path(rolling_land(board, sky - lift, 3.5, 23, phase), colour)
    free = shapely.box(1.5, sky + 1, board.right - 1.5, board.bottom - 1.5) - taken
    wildlife = scenery.creatures("🐑🦔🐌🍄🦋🐞", 4.3)
    animals = scatter(free, wildlife, gap=28, most=9 if theme.floods else 3)
    free -= shapely.MultiPoint([animal.transform.point((0, 0)) for animal in animals]).buffer(5.5)
    yield from scatter(free, scenery.meadow, gap=2 if theme.floods else 24)
    yield from animals

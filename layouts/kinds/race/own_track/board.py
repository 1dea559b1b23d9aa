"""The whole board of a track of one's own."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.layouts.components.motifs import arrow, credit_line, logo
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.colours import BLACK, darker, visible_on
from playpress.layouts.drawing.geometry import Box, Point, towards
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import circle, joined, polyline, rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Path,
    Placed,
    Shape,
    Stamp,
    drawing,
    moved,
    stroke,
)
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race import component_kinds
from playpress.layouts.kinds.race.meadow import meadow
from playpress.layouts.kinds.race.own_track.grid_plan import HEAD, GridPlan
from playpress.layouts.kinds.race.own_track.jump_art import jump_art
from playpress.layouts.kinds.race.own_track.jump_routes import Jump, route_jumps
from playpress.layouts.kinds.race.own_track.rule_lists import aim_panel, legend, taught
from playpress.layouts.kinds.race.own_track.square_art import square_art, square_outline
from playpress.layouts.kinds.race.squares import finish, start

LONGEST_ARROW = 4.2
WIDEST_AIM = 170.0
REACH = 7.0  # how far a ladder or a snake may lie from its middle line, with its head


def own_board(game: RaceGame, plan: GridPlan, theme: Theme) -> Component:
    """Draw the board with its title, for the game's first mode."""
    title, aim = plan.head.split_left(max(plan.head.width * 0.44, plan.head.width - WIDEST_AIM), 3)
    art = drawing(
        plan.board,
        *playing_field(game, game.modes[0], plan, theme),
        logo(game.title, title, theme, 52, fact="title"),
        *aim_panel(game.modes[0], aim, theme),
        credit_line(Box(5, plan.board.bottom - 3.9, plan.board.width - 10, 3.2), theme),
    )
    return Component("board", component_kind.BOARD, art, theme.words("parts.board"))


def playing_field(game: RaceGame, mode: RaceMode, plan: GridPlan, theme: Theme) -> Iterator[Shape]:
    """Draw all that lies under the head of the board: scenery, the track and its rules."""
    board, jumps = plan.board, route_jumps(game, plan)
    rules, panel = legend(taught(game, mode), plan.foot, theme)
    drawn = {jump: jump_art(jump, number, theme) for number, jump in enumerate(jumps)}
    width = min(min(stop[2:]) for stop in plan.stops) * 0.56
    way, sand = polyline(*(stop.centre for stop in plan.stops)), theme.palette.sand
    if picture := game.look.board_picture:
        yield icon(picture, board, cover=True)
    else:
        yield from meadow(board, HEAD, _taken(plan, width, jumps, panel), theme)
    yield stroke(
        way, darker(sand, 0.14 if theme.floods else 0.3), width + (1.4 if theme.floods else 0.7)
    )
    yield stroke(way, theme.flood(sand), width)
    if theme.floods:
        shadows = (square_outline(stop.moved(0, 0.7)) for stop in plan.stops[1:-1])
        yield Path(joined(shadows), darker(theme.palette.land, 0.25))
    yield from (shape for shapes in drawn.values() for shape in shapes)
    yield from _arrows(plan, theme)
    yield from _stops(game, plan, {jump: Stamp(art, board) for jump, art in drawn.items()}, theme)
    yield from rules
    yield from () if theme.floods else [stroke(rectangle(board.inset(0.15)), theme.dark, 0.3)]


def _taken(plan: GridPlan, width: float, jumps: Sequence[Jump], panel: Box | None) -> object:
    boxes = [*plan.stops, *([panel] if panel else [])]
    return shapely.union_all(
        [
            shapely.LineString([stop.centre for stop in plan.stops]).buffer(width / 2 + 1.5),
            *(shapely.Polygon(box.inset(-0.6).corners) for box in boxes),
            *(shapely.LineString(jump.points).buffer(4, quad_segs=2) for jump in jumps),
        ]
    )


def _arrows(plan: GridPlan, theme: Theme) -> Iterator[Shape]:
    """Draw an arrow in each gap, on sand, which hides any ladder that crosses there."""
    sand = theme.flood(theme.palette.sand)
    for here, there in pairwise(plan.stops):
        leaves, arrives = _edge(here, there.centre), _edge(there, here.centre)
        gap = math.dist(leaves, arrives)
        share = min(gap - 1.1, LONGEST_ARROW) / 2 / gap
        yield Path(circle(towards(leaves, arrives, 0.5), gap * share + 1.5), sand)
        tail, tip = (towards(leaves, arrives, 0.5 + way * share) for way in (-1, 1))
        yield arrow(tail, tip, visible_on(sand, BLACK))


def _edge(box: Box, aim: Point) -> Point:
    """Find where the line from a box's middle to a point leaves the box."""
    across, down = (abs(far - own) for far, own in zip(aim, box.centre, strict=True))
    return towards(box.centre, aim, 1 / max(2 * across / box.width, 2 * down / box.height))


def _stops(
    game: RaceGame, plan: GridPlan, jumps: dict[Jump, Stamp], theme: Theme
) -> Iterator[Shape]:
    words = theme.words

    def crossing(box: Box) -> list[Shape]:
        near = box.inset(-REACH)
        found = (art for jump, art in jumps.items() if any(map(near.holds, jump.points)))
        return [moved((-box.x, -box.y), art) for art in found]

    def placed(box: Box, component: Component) -> Shape:
        return moved((box.x, box.y), Placed(component))

    first, *boxes, last = plan.stops
    for box, name, kind, art in (
        (first, "start", component_kinds.START, start),
        (last, "finish", component_kinds.FINISH, finish),
    ):
        drawn: Drawing = art(box.width, theme, crossing(box))
        yield placed(box, Component(name, kind, drawn, words(f"board.{name}")))
    for square, box in zip(game.squares, boxes, strict=True):
        drawn = square_art(square, game, box._replace(x=0, y=0), theme, crossing(box))
        name = words("names.square", number=square.number)
        yield placed(
            box, Component(square.id, component_kinds.SQUARE, drawn, name, source=square.source)
        )

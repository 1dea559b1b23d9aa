"""The whole board of a race."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely

from playpress.content.kinds.race.model import RaceGame
from playpress.layouts.components.motifs import arrow, credit_line, logo
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.colours import BLACK, darker, visible_on
from playpress.layouts.drawing.geometry import Box, towards
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import joined, rectangle, smooth
from playpress.layouts.drawing.shapes import Component, Path, Placed, Shape, drawing, moved, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race import component_kinds
from playpress.layouts.kinds.race.meadow import meadow
from playpress.layouts.kinds.race.picture_rules import picture_rules
from playpress.layouts.kinds.race.plan import HEADER, TrackPlan
from playpress.layouts.kinds.race.squares import finish, square, start, tile

ARROW = 4.2
TITLE_SHARE = 0.29
WIDEST_HEADER = 330.0


def track_board(game: RaceGame, plan: TrackPlan, theme: Theme) -> Component:
    """Draw a race's board, with its scenery, track, title and picture rules."""
    board, picture = plan.board, game.look.board_picture
    header = Box.around(
        (board.centre[0], HEADER / 2 + 1), min(board.width - 10, WIDEST_HEADER), HEADER - 8
    )
    title, rules = header.split_left(header.width * TITLE_SHARE, 2)
    art = drawing(
        board,
        *([icon(picture, board, cover=True)] if picture else _meadow(plan, theme)),
        *_path(plan, theme),
        *_stops(game, plan, theme),
        logo(game.title, title, theme, 56, fact="title"),
        *picture_rules(game, rules, theme),
        credit_line(Box(5, board.bottom - 4.4, board.width - 10, 3.3), theme),
        None if theme.floods else stroke(rectangle(board.inset(0.15)), theme.dark, 0.3),
    )
    return Component("board", component_kind.BOARD, art, theme.words("parts.board"))


def _meadow(plan: TrackPlan, theme: Theme) -> Iterator[Shape]:
    taken = shapely.LineString(plan.stops).buffer(plan.size * 0.36 + 1.5)
    taken |= shapely.MultiPoint(plan.stops).buffer(plan.size / 2 + 0.5, cap_style="square")
    return meadow(plan.board, HEADER, taken, theme)


def _path(plan: TrackPlan, theme: Theme) -> Iterator[Shape]:
    """Draw the sandy way that the squares lie on, and the arrows between them."""
    way, width, sand = smooth(plan.stops), plan.size * 0.68, theme.palette.sand
    yield stroke(
        way, darker(sand, 0.14 if theme.floods else 0.3), width + (1.6 if theme.floods else 0.7)
    )
    yield stroke(way, theme.flood(sand), width)
    colour = visible_on(theme.flood(sand), BLACK)
    for here, there in pairwise(plan.stops):
        share = ARROW / 2 / math.dist(here, there)
        yield arrow(towards(here, there, 0.5 - share), towards(here, there, 0.5 + share), colour)


def _stops(game: RaceGame, plan: TrackPlan, theme: Theme) -> Iterator[Shape]:
    size, words = plan.size, theme.words
    components = [
        Component("start", component_kinds.START, start(size, theme), words("board.start")),
        *(
            Component(
                one.id,
                component_kinds.SQUARE,
                square(one.colour, one.number, size, theme),
                words("names.square", number=one.number),
                source=one.source,
            )
            for one in game.squares
            if one.colour
        ),
        Component("finish", component_kinds.FINISH, finish(size, theme), words("board.finish")),
    ]
    boxes = [Box.around(stop, size) for stop in plan.stops]
    if theme.floods:
        yield Path(
            joined(tile(box.moved(0, 0.8)) for box in boxes), darker(theme.palette.land, 0.25)
        )
    for box, component in zip(boxes, components, strict=True):
        yield moved((box.x, box.y), Placed(component))

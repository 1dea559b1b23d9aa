"""The whole board of a race."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely

from playpress.content.kinds.race.model import RaceGame
from playpress.layouts.components.motifs import arrow, logo
from playpress.layouts.components.scenery import PINE, Scenery, scatter
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.colours import BLACK, darker, lighter, mix, visible_on
from playpress.layouts.drawing.geometry import Box, towards
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import joined, outline, rectangle, smooth
from playpress.layouts.drawing.shapes import Component, Path, Placed, Shape, drawing, moved, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race import component_kinds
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
        None if theme.floods else stroke(rectangle(board.inset(0.15)), theme.dark, 0.3),
    )
    return Component("board", component_kind.BOARD, art, theme.words("parts.board"))


def _meadow(plan: TrackPlan, theme: Theme) -> Iterator[Shape]:
    board, palette = plan.board, theme.palette
    scenery = Scenery(theme)
    if theme.floods:
        yield Path(rectangle(board), lighter(palette.sea, 0.1))
        for across, y, scale in ((0.05, 7, 1.3), (0.19, 4.5, 0.8), (0.27, 9, 1.1)):
            yield moved((board.width * across, y), scenery.cloud, scale=scale)
        for lift, phase, colour in ((9, 2, mix(palette.land, PINE, 0.4)), (2, 0, palette.land)):
            xs = [board.width * n / 12 for n in range(13)]
            brow = smooth([(x, HEADER - lift + 3.5 * math.sin(x / 23 + phase)) for x in xs])
            yield Path(joined([brow, outline("LLZ", [board.at(1, 1), board.at(0, 1)])]), colour)
    taken = shapely.LineString(plan.stops).buffer(plan.size * 0.36 + 1.5)
    taken |= shapely.MultiPoint(plan.stops).buffer(plan.size / 2 + 0.5, cap_style="square")
    free = shapely.box(1.5, HEADER + 1, board.right - 1.5, board.bottom - 1.5) - taken
    animals = scatter(
        free, scenery.creatures("🐑🦔🐌🍄🦋🐞", 4.3), gap=28, most=9 if theme.floods else 3
    )
    free -= shapely.MultiPoint([animal.transform.point((0, 0)) for animal in animals]).buffer(5.5)
    yield from scatter(free, scenery.meadow, gap=2 if theme.floods else 24)
    yield from animals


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

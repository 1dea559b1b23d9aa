"""The whole board of a game of routes."""

import math
from collections.abc import Iterator

from playpress.content.kinds.routes.model import Attraction, RouteGame
from playpress.content.model.findings import map_collecting
from playpress.layouts.components.colour_disc import colour_disc
from playpress.layouts.components.motifs import logo, plate
from playpress.layouts.drawing.colours import (
    WHITE,
    contrast,
    darker,
    lighter,
    mix,
    readable_on,
    visible_on,
)
from playpress.layouts.drawing.component_kind import BOARD, ComponentKind
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import miniature, shrunk
from playpress.layouts.drawing.outlines import circle, ellipse, joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Component, Group, Path, Shape, drawing, stroke
from playpress.layouts.drawing.text import fit, label
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.town.island import landscape
from playpress.layouts.kinds.routes.town.landmarks import landmark, landmark_sticker
from playpress.layouts.kinds.routes.town.measures import FRAME, MEDALLION, ROAD, SPOT
from playpress.layouts.kinds.routes.town.plan import TownPlan

DEEP_WATER = "#0b4f9e"
COMPACT = 0.72  # the scale at which the usual board takes two sheets
KERB = 1.3
PLAIN_KERB = 1.8  # the least contrast between a road and its kerb or its markings
BAY = SPOT / 2 + 0.9
ROUNDABOUT = MEDALLION / 2 + 2.2


SPOT_KIND = ComponentKind("spot", "Spots", sticker_cut=lambda box, rim: ellipse(box.inset(-rim)))
ATTRACTION_KIND = ComponentKind(
    "attraction", "Attractions", overhangs=True, sticker_cut=landmark_sticker
)


def town_board(game: RouteGame, plan: TownPlan, theme: Theme) -> Component:
    """Draw the board: the island, its roads, attractions and Spots, the title and the key."""

    def attraction(place: Attraction) -> Group:
        name, art = game.attraction_ids[place], landmark(place, theme)
        whole = Component(name, ATTRACTION_KIND, art, place.name, source=place.source)
        return _at(plan.places[place], whole)

    picture = game.look.board_picture
    art = drawing(
        plan.board,
        *([icon(picture, plan.board, cover=True)] if picture else landscape(plan, theme)),
        _grid_lines(plan, theme),
        *_roads(plan, theme),
        *map_collecting(attraction, plan.places),
        *_spots(game, plan, theme),
        *_frame(plan, theme),
        logo(game.title, plan.title, theme, 92, fact="title"),
        *_key(game, plan.key, theme),
    )
    if theme.is_compact:
        art = shrunk(art, COMPACT)
    return Component("board", BOARD, art, theme.words("parts.board"))


def _at(centre: Point, component: Component) -> Group:
    return component.at(Box.around(centre, component.drawing.width, component.drawing.height))


def _roads(plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    lines = [polyline(*road) for road in plan.roads]
    # The road swells under each Spot, so that it is plain which road a Spot belongs to.
    bays = [circle(at, BAY) for at in sorted(at for pair in plan.lanes.values() for at in pair)]
    roundabouts = joined([*(circle(place, ROUNDABOUT) for place in plan.places.values()), *bays])
    tarmac = theme.palette.road if theme.floods else lighter(theme.palette.road, 0.88)
    kerb, edge = (theme.paper, KERB) if theme.floods else (theme.dark, 0.45)
    if contrast(kerb, tarmac) < PLAIN_KERB:  # the road then shows on any ground, even its own
        kerb, edge = visible_on(tarmac, theme.dark), 0.8
    yield stroke(joined(lines), kerb, ROAD + 2 * edge)
    yield stroke(roundabouts, kerb, 2 * edge)
    # One path to a road, from middle to middle: that is how the read-back knows what it joins.
    yield from (stroke(line, tarmac, ROAD) for line in lines)
    yield Path(roundabouts, tarmac)
    paint = lighter(theme.palette.road, 0.85 if theme.floods else 0.2)
    if contrast(paint, tarmac) < PLAIN_KERB:
        paint = darker(tarmac, 0.45)
    yield stroke(joined(lines), paint, 0.8 if theme.floods else 0.5, dash=(3.2, 3.2))


def _spots(game: RouteGame, plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    free = {ends: list(pair) for ends, pair in plan.lanes.items()}
    placed = []
    for name, price in zip(game.spot_ids, game.spots, strict=True):
        if lanes := free.get(price.ends):
            art = colour_disc(price.colour, price.number, theme)
            one, other = (place.name for place in price.ends)
            title = theme.words("names.spot", spot=price, start=one, end=other)
            spot = Component(name, SPOT_KIND, art, title, source=price.source)
            placed.append((lanes.pop(0), spot))
    placed.sort(key=lambda pair: pair[0])
    if not theme.floods or contrast(theme.palette.road, WHITE) < PLAIN_KERB:
        yield Path(joined(circle(centre, SPOT / 2 + 0.35) for centre, _ in placed), theme.dark)
    yield from (_at(centre, component) for centre, component in placed)


def _grid_lines(plan: TownPlan, theme: Theme) -> Path:
    upright = (polyline(box.at(0, 0), box.at(0, 1)) for box in list(plan.columns.values())[1:])
    level = (polyline(box.at(0, 0), box.at(1, 0)) for box in list(plan.rows.values())[1:])
    colour = lighter(DEEP_WATER, 0.4) if theme.floods else lighter(theme.dark, 0.55)
    return stroke(joined([*upright, *level]), colour, 0.3 if theme.floods else 0.25, (1.6, 1.8))


def _frame(plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    """Draw the band round the board, with the grid's letters and numbers."""
    board, inner = plan.board, rectangle(plan.board.inset(FRAME), 5)
    band = theme.flood(mix(darker(theme.palette.sea, 0.3), DEEP_WATER, 0.75))
    ink = readable_on(band, theme.dark)
    yield Path(joined([rectangle(board), inner]), band, even_odd=True)
    yield stroke(inner, ink, 0.7 if theme.floods else 0.35)
    if not theme.floods:
        yield stroke(rectangle(board.inset(0.15)), ink, 0.3)
    style, middle = theme.display(15, ink), FRAME / 2
    for name, column in plan.columns.items():
        for y in (middle, board.bottom - middle):
            yield label(name, (column.centre[0], y), style)
            if column.x:
                yield Path(circle((column.x, y), 0.8), ink)
    for name, row in plan.rows.items():
        for x in (middle, board.right - middle):
            yield label(name, (x, row.centre[1]), style)
            if row.y:
                yield Path(circle((x, row.y), 0.8), ink)


def _key(game: RouteGame, box: Box, theme: Theme) -> Iterator[Shape]:
    yield plate(box, theme, 5, theme.paper)
    heading, rest = box.inset(3, 1.2).split_top(5, 0.4)
    rest, credit = rest.split_top(rest.height - 4.2)
    size = 10 if theme.is_compact else 7.5
    yield fit(theme.credit, credit, theme.small_print()._replace(size=size))
    yield fit(theme.words("board.key"), heading, theme.display(11))
    count = len(game.colours)
    across = count if count <= 5 else math.ceil(count / 2)
    for colour, cell in zip(game.colours, rest.grid(count, across, 1, 0.5), strict=True):
        sample, name = cell.split_top(cell.height - (4.6 if across == count else 3))
        yield miniature(colour_disc(colour, None, theme), sample)
        yield fit(colour.name, name, theme.bold(10), source=colour.source)

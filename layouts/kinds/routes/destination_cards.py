"""A Destination Card: two attractions, where they lie, and what joining them is worth."""

from collections.abc import Iterator
from functools import lru_cache

from playpress.content.kinds.routes.model import PIN, Attraction, DestinationCard
from playpress.layouts.components.card_face import card_box, card_face, card_scale, panel
from playpress.layouts.components.motifs import numeral
from playpress.layouts.components.scenery import contour
from playpress.layouts.drawing.colours import WHITE, contrast, darker, lighter, visible_on
from playpress.layouts.drawing.geometry import Box, Point, Transform
from playpress.layouts.drawing.icons import round_icon
from playpress.layouts.drawing.outlines import circle, joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, Stamp, clipped, stroke
from playpress.layouts.drawing.symbols import star
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.town.island import coast
from playpress.layouts.kinds.routes.town.landmarks import medallion
from playpress.layouts.kinds.routes.town.plan import TownPlan

TEAL = "#0f7c86"

PLAIN_ROAD = 1.5  # the least contrast between the roads and the land


def destination_card(ticket: DestinationCard, plan: TownPlan, theme: Theme) -> Drawing:
    """Draw the front of a Destination Card."""
    card = card_box(theme)
    face = _no_map if theme.is_compact else _with_map
    return card_face(card, theme, *_frame(card, theme), *face(ticket, card, plan, theme))


def _with_map(ticket: DestinationCard, card: Box, plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    left, right = card.part(0.085, 0.062, 0.83, 0.325).columns(2, 1.5)
    link = polyline(left.at(0.5, 0.33), right.at(0.5, 0.33))
    yield stroke(link, theme.accent.deep, 1, dash=(0.01, 1.9))
    yield from _end(ticket.ends[0], left, "from", plan, theme)
    yield from _end(ticket.ends[1], right, "to", plan, theme)
    yield from _map(ticket, card.part(0.09, 0.392, 0.82, 0.418), plan, theme)
    yield from _points(ticket.points, card, theme)


def _no_map(ticket: DestinationCard, card: Box, plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    """Fill a card that has no room for a map, with one attraction above the other."""
    above, below = card.part(0.11, 0.08, 0.78, 0.71).rows(2, 0.4)
    yield from _end(ticket.ends[0], above, "from", plan, theme)
    yield from _end(ticket.ends[1], below, "to", plan, theme)
    yield from _badge(ticket.points, card.at(0.5, 0.872), 3.7, theme)


def _frame(card: Box, theme: Theme) -> Iterator[Shape]:
    """Draw the card's panel, with a band at its foot for the points."""
    ink = theme.shades(TEAL)
    yield Path(panel(card), theme.paper)
    yield clipped(panel(card), Path(rectangle(card.part(0, 0.845, 1, 0.2)), ink.flood))
    yield stroke(panel(card, 0.4), ink.deep, 0.8 if theme.floods else 0.5)


def _end(place: Attraction, box: Box, fact: str, plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    picture, name = box.split_top(box.height * 0.68, 0.3)
    disc = picture.inset(1.5, 0).fitting(1, 1)
    yield medallion(place, disc.centre, disc.width, theme, f"{fact}-picture")
    yield fit(place.name, name.inset(0.7, 0), theme.display(12.5), fact=fact, source=place.source)
    corner = (1.3, 0.5) if theme.is_compact else (0.03 if fact == "from" else 0.97, 0.9)
    tag = Box.around(disc.at(*corner), 6.6, 4.4)
    ink = theme.shades(TEAL)
    yield Path(rectangle(tag, 2.3), ink.fill, ink.deep, 0.25)
    square = plan.grid_square(place)
    yield fit(square, tag.inset(0.6, 0.5), theme.display(9, ink.on_fill), fact=f"{fact}-grid")


def _map(ticket: DestinationCard, room: Box, plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    box = room.fitting(plan.board.width, plan.board.height)
    onto = Transform.onto(plan.board, box)
    yield clipped(rectangle(box, 2.5), Group((_overview(plan, theme),), onto))
    ends = [onto.point(plan.places[place]) for place in ticket.ends]
    accent, size = theme.accent.deep, box.width * 0.165
    yield stroke(polyline(*ends), WHITE, 1.7)
    yield stroke(polyline(*ends), accent, 0.9, dash=(1.2, 1.6))
    for place, at in zip(ticket.ends, ends, strict=True):
        yield Path(circle(at, size / 2), WHITE, accent, 0.7)
        disc, picture = Box.around(at, size - 0.7), Box.around(at, size * 0.66)
        yield from round_icon(place.icon or PIN, disc, picture).shapes


def _badge(points: int, centre: Point, radius: float, theme: Theme) -> Iterator[Shape]:
    gold = theme.sun
    yield Path(star(centre, radius * 1.06, radius * 0.86, 12, soft=0.6), gold.fill, theme.dark, 0.4)
    figure = Box.around(centre, radius * 1.4)
    yield numeral(points, figure, theme.display(28, gold.on_fill), "points")


def _points(points: int, card: Box, theme: Theme) -> Iterator[Shape]:
    yield from _badge(points, card.at(0.5, 0.886), 6.2 * card_scale(card), theme)
    style = theme.display(9, theme.shades(TEAL).on_flood)
    before, after = (card.part(x, 0.868, 0.29, 0.075) for x in (0.08, 0.63))
    yield fit(theme.words("cards.worth"), before, style, "right")
    yield fit(theme.words("cards.points", count=points), after, style, "left")


@lru_cache(maxsize=4)
def _overview(plan: TownPlan, theme: Theme) -> Stamp:
    """Draw the map in the board's own coordinates, with lines thick enough to shrink to a card."""
    grass, sand = (contour(area, 12) for area in coast(plan))
    palette, unit = theme.palette, plan.board.width / 100
    ground: list[Shape] = [stroke(sand, darker(palette.sea, 0.2), 0.5 * unit)]
    if theme.look.landscape == "inland":
        edge = None if theme.floods else darker(palette.land, 0.2)
        ground = [Path(rectangle(plan.board), theme.flood(palette.land), edge, unit)]
    elif theme.floods:
        sea = Path(rectangle(plan.board), palette.sea)
        ground = [sea, Path(sand, palette.sand), Path(grass, palette.land)]
    road, land = lighter(palette.road, 0.25), theme.flood(palette.land)
    if contrast(road, land) < PLAIN_ROAD:
        road = visible_on(land, theme.dark)
    lines = joined(polyline(*ends) for ends in plan.roads)
    roads = stroke(lines, road, unit * (1.2 if theme.floods else 0.6))
    dots = joined(circle(place, 1.5 * unit) for place in plan.places.values())
    return Stamp((*ground, roads, Path(dots, WHITE, road, 0.6 * unit)), plan.board)

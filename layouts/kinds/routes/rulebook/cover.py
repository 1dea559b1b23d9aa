"""The picture on the cover of the rulebook of a game of routes."""

from collections.abc import Iterator

from playpress.content.kinds.routes.model import PIN, Attraction
from playpress.content.model.theme import PLAYERS, Player
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Point, polar
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import Outline, circle, rectangle, rounded, smooth
from playpress.layouts.drawing.shapes import Path, Shape, clipped, group, moved, stroke, turned
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.rulebook.figures import RouteFigures
from playpress.layouts.kinds.routes.town.island_scenery import IslandScenery
from playpress.layouts.kinds.routes.vehicles import vehicle_colours
from playpress.layouts.rulebook.cover import countryside, widening_road
from playpress.layouts.rulebook.figures import fan
from playpress.layouts.rulebook.landscape import WHOLE_ANIMALS, paint, paler, plants, shadow

# Each of these is an x, a y and a size. Things grow as they near the reader.
ROAD = (
    (108, 119.5, 0.6), (97, 126, 5), (112, 136, 9), (136, 148, 15), (122, 167, 24),
    (76, 186, 34), (30, 206, 44), (-30, 226, 52),
)  # fmt: skip
SIGHTS = ((22, 122, 27), (60, 116, 22), (163, 122, 27), (128, 117, 20), (166, 170, 25))
PEAKS = ((84, 106, 3.6), (104, 109, 2.8), (42, 108, 2.6))
TERRACES = ((41, 121, 2.3), (78, 121, 1.9), (144, 123, 2.1))
TOWN_TREES = (
    (5, 128, 1.6), (122, 130, 1.1), (91, 119, 1.3), (178, 132, 1.3), (152, 137, 1.5),
    (4, 150, 1.6), (146, 174, 2), (4, 172, 2.4), (88, 214, 2.2), (66, 226, 1.8),
)  # fmt: skip


def town_scene(figures: RouteFigures) -> Iterator[Shape]:
    """Draw the players riding a bus through their town, past a hand of cards."""
    game, theme = figures.game, figures.theme
    scenery = IslandScenery(theme)
    yield from (moved((x, y), scenery.mountains[0].art, scale=size) for x, y, size in PEAKS)
    yield from countryside(theme)
    yield from (moved((x, y), scenery.high_street[0].art, scale=size) for x, y, size in TERRACES)
    tarmac = theme.palette.road
    yield paint(widening_road(ROAD, 0.14), theme.palette.paper if theme.floods else tarmac, theme)
    if theme.floods:
        yield Path(widening_road(ROAD), tarmac)
    markings = smooth([(x, y) for x, y, _ in ROAD[1:]])
    yield stroke(markings, WHITE if theme.floods else tarmac, 0.9, (4, 5))
    yield from plants(TOWN_TREES, theme)
    # Those that stand highest on the map stand on the skyline.
    sights = sorted(game.attractions, key=lambda place: (place.position or (0, 0))[::-1])
    for place, (x, y, size) in zip(sights, SIGHTS, strict=False):
        yield _map_pin(place, (x, y), size, theme)
    yield turned(-9, (66, 178), moved((9, 141), _bus(figures)))
    yield turned(-6, (141, 207), fan(figures.hand(3), Box(106, 181, 76, 47)))


def _map_pin(place: Attraction, foot: Point, width: float, theme: Theme) -> Shape:
    """Draw a map pin with the attraction's picture, since not every picture can stand on a hill."""
    x, y = foot
    middle, sun = (x, y - width * 0.75), theme.palette.sun
    point = rounded([polar(middle, width / 2, 42), foot, polar(middle, width / 2, 138)], 1)
    disc, box = Box.around(middle, width * 0.86), Box.around(middle, width * 0.6)
    picture = round_icon(place.icon or PIN, disc, box).shapes[0]
    return group(
        shadow(foot, width * 0.45, theme.palette.land, theme),
        paint(point, sun, theme),
        paint(circle(middle, width / 2), sun, theme),
        Path(circle(middle, width * 0.43), WHITE),
        paler(picture, theme),
    )


def _bus(figures: RouteFigures) -> Shape:
    """Draw a bus that drives to the left, with a player at each window."""
    theme, players = figures.theme, PLAYERS[: min(max(figures.game.players[1], 3), 4)]
    colours, red = figures.game.colours[:4], vehicle_colours(theme.palette.accent, theme)
    line = 0.9 if theme.floods else 0.5
    body = rounded([(-1, 50), (-1, 26), (4, -5), (101, -5), (101, 50)], 11)
    windows = Box(7, 1, 90, 24).columns(len(players), 2.2)
    wheels = [(19, 49), (81, 49)]
    emblems = Box(31, 35, 38, 9).columns(len(colours), 0.6)

    def part(shape: Outline, colour: str) -> Path:
        return Path(shape, theme.flood(colour), red.line, line)

    return group(
        part(body, red.body),
        clipped(
            body,
            part(rectangle(Box(-3, -7, 106, 35)), theme.palette.paper),
            part(rectangle(Box(-3, 28, 106, 3)), theme.palette.sun),
            *(part(circle(wheel, 11.5), red.trim) for wheel in wheels),
        ),
        stroke(body, red.line, line),
        *(part(rectangle(window, 4), lighter(theme.palette.sea, 0.45)) for window in windows),
        *(_passenger(*seat, theme) for seat in zip(players, windows, strict=True)),
        *(stroke(rectangle(window, 4), red.line, line) for window in windows),
        part(circle((3.5, 37), 3.2), lighter(theme.palette.sun, 0.6)),
        *(part(rectangle(Box(x, 45.5, 10, 5), 2.5), WHITE) for x in (-4, 94)),
        *map(miniature, map(figures.colour, colours), emblems),
        *(part(circle(wheel, 9), red.tyre) for wheel in wheels),
        *(part(circle(wheel, 4.8), WHITE) for wheel in wheels),
        *(Path(circle(wheel, 1.5), red.line) for wheel in wheels),
    )


def _passenger(player: Player, window: Box, theme: Theme) -> Shape:
    pane, head = rectangle(window, 4), Box.around(window.at(0.5, 0.47), 18.5)
    if player.animal in WHOLE_ANIMALS:
        return clipped(pane, paler(icon(player.emoji, head.inset(-4).moved(0, 5)), theme))
    shoulders = paint(circle(window.at(0.5, 1.08), 8.5), player.colour, theme)
    return clipped(pane, shoulders, paler(icon(player.emoji, head), theme))

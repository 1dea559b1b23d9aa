"""What a cover shows. Each scene is made of its game's own components."""

from collections.abc import Iterator, Sequence

from playpress.content.model.race import START
from playpress.content.model.routes import Attraction
from playpress.layouts.components.die import die_face
from playpress.layouts.components.players import PLAYERS, Player
from playpress.layouts.components.town.island_scenery import IslandScenery
from playpress.layouts.components.town.landmarks import PIN
from playpress.layouts.components.vehicles import livery
from playpress.layouts.documents.book import PAGE
from playpress.layouts.documents.rulebook.cover import HORIZON
from playpress.layouts.documents.rulebook.figures import Figures, fan
from playpress.layouts.documents.rulebook.landscape import (
    WHOLE_ANIMALS,
    hill,
    mascot,
    paint,
    planted,
    shadow,
    tinted,
)
from playpress.layouts.documents.rulebook.race_figures import RaceFigures
from playpress.layouts.documents.rulebook.route_figures import RouteFigures
from playpress.layouts.drawing.colours import WHITE, darker, lighter
from playpress.layouts.drawing.geometry import Box, Point, bearing, polar
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import (
    Outline,
    circle,
    joined,
    polyline,
    rectangle,
    rounded,
    smooth,
)
from playpress.layouts.drawing.shapes import (
    Group,
    Path,
    Shape,
    clipped,
    group,
    moved,
    stroke,
    turned,
)
from playpress.layouts.drawing.theme import Theme

# Each of these is an x, a y and a size. Things grow as they near the reader.
# fmt: off
ROAD = (
    (108, 119.5, 0.6), (97, 126, 5), (112, 136, 9), (136, 148, 15), (122, 167, 24),
    (76, 186, 34), (30, 206, 44), (-30, 226, 52),
)
SIGHTS = ((22, 122, 27), (60, 116, 22), (163, 122, 27), (128, 117, 20), (166, 170, 25))
PEAKS = ((84, 106, 3.6), (104, 109, 2.8), (42, 108, 2.6))
TERRACES = ((41, 121, 2.3), (78, 121, 1.9), (144, 123, 2.1))
TOWN_TREES = (
    (5, 128, 1.6), (122, 130, 1.1), (91, 119, 1.3), (178, 132, 1.3), (152, 137, 1.5),
    (4, 150, 1.6), (146, 174, 2), (4, 172, 2.4), (88, 214, 2.2), (66, 226, 1.8),
)
TRACK = (
    (26, 208, 36), (68, 211, 35), (109, 207, 33), (147, 195, 30), (163, 165, 25),
    (141, 146, 21), (117, 143, 18), (96, 139, 15), (84, 128, 12), (93, 117, 10),
)
TRACK_TREES = (
    (12, 120, 2.2), (48, 132, 1.5), (112, 126, 1.4), (33, 119, 1.9), (177, 119, 1.6),
    (106, 165, 1.6), (64, 124, 1.4), (7, 140, 2), (56, 111, 1.3), (175, 218, 2.2),
)
# No two runners stand on one colour, which the rules would not allow.
# Where each runner's feet are, how tall the runner is, and the degrees of a lean.
RUNNERS = (((67, 195), 56, 4), ((165, 154), 34, 3), ((25, 192), 47, -6), ((140, 137), 28, -4))
# fmt: on


def _land(theme: Theme) -> Iterator[Shape]:
    land = theme.palette.land
    yield hill(PAGE, HORIZON - 9, 5, 2.2, darker(land, 0.14), theme)
    yield hill(PAGE, HORIZON, 3, 0.4, land, theme)
    if theme.floods:
        yield hill(PAGE, 176, 7, 3.4, darker(land, 0.05), theme)
        yield hill(PAGE, 228, 5, 1, darker(land, 0.14), theme)


def _way(stretches: Sequence[tuple[float, float, float]], extra: float = 0) -> Outline:
    """The edges of a way that widens as it nears."""
    middles: list[Point] = [(x, y) for x, y, _ in stretches]
    sides: list[list[Point]] = [[], []]
    for n, (x, y, width) in enumerate(stretches):
        ahead = bearing(middles[max(n - 1, 0)], middles[min(n + 1, len(middles) - 1)])
        for side, turn in zip(sides, (90, -90), strict=True):
            side.append(polar((x, y), width / 2 * (1 + extra), ahead + turn))
    there, back = smooth(sides[0]), smooth(sides[1][::-1])
    return Outline(f"{there.verbs}L{back.verbs[1:]}Z", there.numbers + back.numbers)


def town_scene(figures: RouteFigures) -> Iterator[Shape]:
    """The players ride a bus through their town, past a hand of cards."""
    game, theme = figures.game, figures.theme
    scenery = IslandScenery(theme)
    yield from (moved((x, y), scenery.mountains[0].art, scale=size) for x, y, size in PEAKS)
    yield from _land(theme)
    yield from (moved((x, y), scenery.high_street[0].art, scale=size) for x, y, size in TERRACES)
    yield paint(
        _way(ROAD, 0.14), theme.palette.paper if theme.floods else theme.palette.road, theme
    )
    if theme.floods:
        yield Path(_way(ROAD), theme.palette.road)
    yield stroke(
        smooth([(x, y) for x, y, _ in ROAD[1:]]),
        WHITE if theme.floods else theme.palette.road,
        0.9,
        (4, 5),
    )
    yield from planted(TOWN_TREES, theme)
    # Those that stand highest on the map stand on the skyline.
    sights = sorted(game.attractions, key=lambda place: (place.position or (0, 0))[::-1])
    for place, (x, y, size) in zip(sights, SIGHTS, strict=False):
        yield _signpost(place, (x, y), size, theme)
    yield turned(-9, (66, 178), moved((9, 141), _bus(figures)))
    yield turned(-6, (141, 207), fan(figures.hand(3), Box(106, 181, 76, 47)))


def _signpost(place: Attraction, foot: Point, width: float, theme: Theme) -> Group:
    """A map's pin with the attraction's picture, since not every picture can stand on a hill."""
    x, y = foot
    middle, sun = (x, y - width * 0.75), theme.palette.sun
    point = rounded([polar(middle, width / 2, 42), foot, polar(middle, width / 2, 138)], 1)
    return group(
        shadow(foot, width * 0.45, theme.palette.land, theme),
        paint(point, sun, theme),
        paint(circle(middle, width / 2), sun, theme),
        Path(circle(middle, width * 0.43), WHITE),
        tinted(place.icon or PIN, Box.around(middle, width * 0.6), theme),
    )


def _bus(figures: RouteFigures) -> Group:
    """A bus that drives to the left, with a player at each window."""
    theme, players = figures.theme, PLAYERS[: min(max(figures.game.players[1], 3), 4)]
    colours, red = figures.game.colours[:4], livery(theme.palette.accent, theme)
    line = 0.9 if theme.floods else 0.5
    body = rounded([(-1, 50), (-1, 26), (4, -5), (101, -5), (101, 50)], 11)
    windows = Box(7, 1, 90, 24).columns(len(players), 2.2)
    wheels = [(19, 49), (81, 49)]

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
        *map(
            miniature, map(figures.colour, colours), Box(31, 35, 38, 9).columns(len(colours), 0.6)
        ),
        *(part(circle(wheel, 9), red.tyre) for wheel in wheels),
        *(part(circle(wheel, 4.8), WHITE) for wheel in wheels),
        *(Path(circle(wheel, 1.5), red.line) for wheel in wheels),
    )


def _passenger(player: Player, window: Box, theme: Theme) -> Group:
    head = Box.around(window.at(0.5, 0.47), 18.5)
    if player.animal in WHOLE_ANIMALS:
        return clipped(
            rectangle(window, 4), tinted(player.emoji, head.inset(-4).moved(0, 5), theme)
        )
    shoulders = paint(circle(window.at(0.5, 1.08), 8.5), player.colour, theme)
    return clipped(rectangle(window, 4), shoulders, tinted(player.emoji, head, theme))


def track_scene(figures: RaceFigures) -> Iterator[Shape]:
    """The players race over the first squares towards a finish far away, under a tumbling die."""
    game, theme = figures.game, figures.theme
    yield from _land(theme)
    way = [(x, y, size * 0.7) for x, y, size in ((-20, 200, 38), *TRACK)]
    yield paint(_way(way, 0.1), darker(theme.palette.sand, 0.14), theme)
    if theme.floods:
        yield Path(_way(way), theme.palette.sand)
    yield from planted(TRACK_TREES, theme)
    for n, (x, y, size) in reversed(list(enumerate(TRACK))):
        number = game.finish if n == len(TRACK) - 1 else min(START + n, game.finish - 1)
        yield miniature(
            figures.square(number), Box.around((x, y), size), tilt=(-5, 3, -6, -14)[n % 4]
        )
    yield icon("🏁", Box.around((99, 104), 16))
    for n, (feet, height, lean) in enumerate(RUNNERS[: max(game.players[1], 2)]):
        yield turned(lean, feet, mascot(PLAYERS[n], feet, height, theme, cheers=n != 2))
    yield from _tumbling_die((131, 95), theme)


def _tumbling_die(at: Point, theme: Theme) -> Iterator[Shape]:
    streaks = (
        polyline(polar(at, 20, angle), polar(at, reach, angle))
        for angle, reach in ((-25, 27), (-5, 30), (15, 27))
    )
    yield stroke(
        joined(streaks), WHITE if theme.floods else theme.dark, 1.6 if theme.floods else 0.6
    )
    yield miniature(die_face(5, theme), Box.around(at, 26), tilt=18)


def card_scene(figures: Figures) -> Iterator[Shape]:
    """A big hand of the game's cards."""
    yield from _land(figures.theme)
    cards = figures.parts.cards
    shown = cards[:: max(len(cards) // 5, 1)][:5]
    yield fan([card.drawing for card in shown], Box(0, 104, 184, 116))

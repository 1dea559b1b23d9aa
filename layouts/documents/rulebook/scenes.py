"""What a cover shows. Each scene is made of its game's own components."""

from collections.abc import Iterator, Sequence

from playpress.content.model.race import START
from playpress.layouts.components.die import die_face
from playpress.layouts.components.players import PLAYERS
from playpress.layouts.components.town.landmarks import PIN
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
SIGHTS = ((26, 121, 33), (63, 116, 27), (161, 116, 30), (130, 120, 21), (165, 161, 27))
TOWN_TREES = (
    (5, 134, 1.6), (49, 130, 1.1), (84, 124, 1.3), (146, 130, 1.3), (178, 133, 1.8),
    (5, 154, 1.6), (142, 177, 2), (6, 172, 2.4), (84, 212, 2.4), (66, 224, 1.8),
)
TRACK = (
    (26, 208, 36), (68, 211, 35), (109, 207, 33), (147, 195, 30), (163, 165, 25),
    (141, 146, 21), (117, 143, 18), (96, 139, 15), (84, 128, 12), (93, 117, 10),
)
TRACK_TREES = (
    (12, 120, 2.2), (48, 132, 1.5), (112, 126, 1.4), (33, 119, 1.9), (177, 119, 1.6),
    (106, 165, 1.6), (64, 124, 1.4), (7, 140, 2), (56, 111, 1.3), (175, 218, 2.2),
)
# Where each runner's feet are, how tall the runner is, and the degrees of a lean.
RUNNERS = (((67, 195), 56, 4), ((165, 154), 34, 3), ((25, 192), 47, -6), ((117, 135), 27, 5))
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
    yield from _land(theme)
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
        yield shadow((x, y + size * 0.08), size, theme.palette.land, theme)
        yield tinted(place.icon or PIN, Box.around((x, y - size * 0.4), size), theme)
    yield turned(-9, (66, 178), moved((14, 138), _bus(figures)))
    yield turned(-6, (141, 207), fan(figures.hand(3), Box(103, 179, 78, 48)))


def _bus(figures: RouteFigures) -> Group:
    """An open-top bus that drives to the left, with a player at each seat."""
    theme, players = figures.theme, PLAYERS[: min(max(figures.game.players[1], 3), 4)]
    colours = figures.game.colours[:4]
    red, dark = theme.palette.accent, theme.dark
    body = rounded([(0, 50), (1, 22), (100, 22), (100, 50)], 7)
    seats = Box(11, 0, 90, 1).columns(len(players))
    wheels = [(20, 50), (79, 50)]
    return group(
        Path(
            rounded([(1, 26), (5, 6), (8, 6.5), (7, 26)], 1.5),
            theme.flood(lighter(theme.palette.sea, 0.7)),
            dark,
            0.7,
        ),
        *(
            mascot(
                player,
                (seat.centre[0], 25 if player.animal in WHOLE_ANIMALS else 30),
                37,
                theme,
                cheers=n % 2 == 1,
            )
            for n, (player, seat) in enumerate(zip(players, seats, strict=True))
        ),
        paint(body, red, theme, 0.8),
        clipped(
            body,
            paint(rectangle(Box(-1, 29, 102, 5)), theme.palette.sun, theme),
            paint(rectangle(Box(-1, 44, 102, 7)), darker(red, 0.18), theme),
        ),
        paint(rectangle(Box(-0.5, 20.5, 101.5, 3.2), 1.6), lighter(red, 0.85), theme),
        Path(circle((4.5, 39), 3), theme.flood(lighter(theme.palette.sun, 0.6)), dark, 0.5),
        *(
            paint(rectangle(Box(x, 45.5, 11, 5), 2.5), lighter(dark, 0.75), theme)
            for x in (-2.5, 92)
        ),
        *map(
            miniature, map(figures.colour, colours), Box(31, 27, 38, 9).columns(len(colours), 0.6)
        ),
        *(paint(circle(wheel, 9), dark, theme, 0.8) for wheel in wheels),
        *(paint(circle(wheel, 4.6), lighter(dark, 0.85), theme) for wheel in wheels),
        *(Path(circle(wheel, 1.5), dark) for wheel in wheels),
    )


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
    yield from _tumbling_die((134, 97), theme)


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

"""The picture on the cover of a race's rulebook."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import START
from playpress.content.model.theme import PLAYERS
from playpress.layouts.components.die import die_face
from playpress.layouts.drawing.colours import WHITE, darker
from playpress.layouts.drawing.geometry import Box, Point, polar
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import joined, polyline
from playpress.layouts.drawing.shapes import Path, Shape, stroke, turned
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.rulebook.figures import RaceFigures
from playpress.layouts.rulebook.cover import countryside, widening_road
from playpress.layouts.rulebook.landscape import mascot, paint, plants

TRACK = (
    (26, 208, 36), (68, 211, 35), (109, 207, 33), (147, 195, 30), (163, 165, 25),
    (141, 146, 21), (117, 143, 18), (96, 139, 15), (84, 128, 12), (93, 117, 10),
)  # fmt: skip
TRACK_TREES = (
    (12, 120, 2.2), (48, 132, 1.5), (112, 126, 1.4), (33, 119, 1.9), (177, 119, 1.6),
    (106, 165, 1.6), (64, 124, 1.4), (7, 140, 2), (56, 111, 1.3), (175, 218, 2.2),
)  # fmt: skip
# No two runners stand on one colour, which the rules would not allow.
# Where each runner's feet are, how tall the runner is, and the degrees of a lean.
RUNNERS = (((67, 195), 56, 4), ((165, 154), 34, 3), ((25, 192), 47, -6), ((140, 137), 28, -4))


def track_scene(figures: RaceFigures) -> Iterator[Shape]:
    """Draw the players racing towards a finish far away, under a tumbling die."""
    game, theme = figures.game, figures.theme
    yield from countryside(theme)
    way = [(x, y, size * 0.7) for x, y, size in ((-20, 200, 38), *TRACK)]
    yield paint(widening_road(way, 0.1), darker(theme.palette.sand, 0.14), theme)
    if theme.floods:
        yield Path(widening_road(way), theme.palette.sand)
    yield from plants(TRACK_TREES, theme)
    for n, (x, y, size) in reversed(list(enumerate(TRACK))):
        number = game.finish if n == len(TRACK) - 1 else min(START + n, game.finish - 1)
        tilt = (-5, 3, -6, -14)[n % 4]
        yield miniature(figures.square(number), Box.around((x, y), size), tilt=tilt)
    yield icon("🏁", Box.around((99, 104), 16))
    for n, (feet, height, lean) in enumerate(RUNNERS[: max(game.players[1], 2)]):
        yield turned(lean, feet, mascot(PLAYERS[n], feet, height, theme, cheers=n != 2))
    yield from _tumbling_die((131, 95), theme)


def _tumbling_die(at: Point, theme: Theme) -> Iterator[Shape]:
    reaches = {-25: 27, -5: 30, 15: 27}  # by the angle of each streak
    streaks = joined(polyline(polar(at, 20, a), polar(at, far, a)) for a, far in reaches.items())
    yield stroke(streaks, WHITE if theme.floods else theme.dark, 1.6 if theme.floods else 0.6)
    yield miniature(die_face(5, theme), Box.around(at, 26), tilt=18)

"""A whole race on one page, with nothing to cut out."""

import math
from collections.abc import Iterator
from itertools import cycle, pairwise

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.layouts.components.motifs import arrow, plate
from playpress.layouts.drawing.colours import darker, lighter, visible_on
from playpress.layouts.drawing.geometry import Box, towards
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, stroke
from playpress.layouts.drawing.text import fit
from playpress.layouts.handouts.elements import at
from playpress.layouts.handouts.page import Handout
from playpress.layouts.kinds.race.handouts.strips import stop
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails
from playpress.layouts.kinds.race.picture_rules import picture_rules

MOST_SQUARES = 99  # more would be too small to stand a token on
RULES, GOAL = 34.0, 15.0
FILL = 0.8  # the share of its place that a square takes, which leaves room for the arrows
LARGEST = 36.0
SPECTATORS = "🏆🌳🐑🌲🦔🌳🐌"  # who fill the last row


def one_page(game: RaceGame, mode: RaceMode, paper: Box, thumbnails: RaceThumbnails) -> Drawing:
    """Draw a race's rules and its whole track on one page."""
    handout, theme = Handout(paper, thumbnails), thumbnails.theme
    words = theme.words
    rules, rest = handout.body.split_top(RULES, 2)
    field, goal = rest.split_top(rest.height - GOAL - 2, 2)
    keys = ["no_tokens", "win_exact_rule" if mode.exact_finish else "win_rule"]
    if theme.grey:
        keys.append("symbols")
    said = " ".join(words(f"handouts.race.{key}") for key in keys)
    return handout.page(
        [
            *handout.heading(
                words("handouts.one_page.title"), words("handouts.race.nothing_to_cut")
            ),
            *picture_rules(game, rules, theme),
            Path(rectangle(field, 3), theme.flood(lighter(theme.palette.land, 0.3))),
            *_track(game, field.inset(1), thumbnails),
            plate(goal, theme),
            fit(said, goal.inset(3, 1.5), theme.bold(11)),
        ]
    )


def _track(game: RaceGame, box: Box, thumbnails: RaceThumbnails) -> Iterator[Shape]:
    count, theme = game.finish + 1, thumbnails.theme

    def pitch(across: int) -> float:
        return min(box.width / across, box.height / math.ceil(count / across))

    across = max(range(2, count + 1), key=lambda n: (round(pitch(n)), -(-count % n)))
    size = min(pitch(across) * FILL, LARGEST)
    rows = enumerate(box.rows(math.ceil(count / across)))
    cells = [cell for n, row in rows for cell in row.columns(across)[:: -1 if n % 2 else 1]]
    stops = [cell.centre for cell in cells[:count]]
    for cell, emoji in zip(cells[count:], cycle(SPECTATORS)):
        yield icon(emoji, Box.around(cell.centre, size * 0.6))
    way, sand = polyline(*stops), theme.palette.sand
    yield stroke(way, darker(sand, 0.3), size * 0.5 + 0.7)
    yield stroke(way, theme.flood(sand), size * 0.5)
    colour = visible_on(theme.flood(sand), theme.dark)
    for here, there in pairwise(stops):
        share = size * 0.075 / math.dist(here, there)
        yield arrow(towards(here, there, 0.5 - share), towards(here, there, 0.5 + share), colour)
    for number, middle in enumerate(stops):
        cell = Box.around(middle, size)
        yield at((cell.x, cell.y), stop(number, size, thumbnails, game))

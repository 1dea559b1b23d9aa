"""A stretch of track in a straight line, with arrows that hop along it to show a turn.

The board's picture rules, the rulebook's figures and the handouts' questions all draw with it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import RaceGame
from playpress.layouts.components.die import thrown
from playpress.layouts.components.motifs import arrow
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Point, bearing, polar
from playpress.layouts.drawing.icons import faded, icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import Outline, circle, outline, polyline
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, drawing, group, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.squares import USUAL_SIDE, small_stop

TOKEN = 8.4
ABOVE, BELOW = -1, 1

LANE, DIE = 14.5, 11.0
LARGEST = 17.0
SHOWN = 7  # squares in a figure of Just Go's rulebook, unless its move needs more
MOST_HOPS = 5  # that are drawn one by one


@dataclass(frozen=True)
class TrackStrip:
    """Draws a stretch of track, given the box of each square by its number."""

    cells: Mapping[int | None, Box]
    """None stands for squares that are left out."""
    theme: Theme
    line: float = 0.55
    """The width of an arrow."""

    def squares(self, draw: Callable[[int, Box], Shape]) -> Iterator[Shape]:
        """Draw each square in its cell, and three dots where some are left out."""
        for number, cell in self.cells.items():
            if number is None:
                dots = (circle(cell.at(across, 0.5), 0.6) for across in (0.25, 0.5, 0.75))
                yield group(*(Path(dot, self.theme.dark) for dot in dots))
            else:
                yield draw(number, cell)

    def hop(self, start: int, end: int, *, aside: float = 0.12, highest: float = 7.0) -> Group:
        """Draw an arrow over the squares, from one to another.

        It keeps `aside` of a square's width from each middle.
        """
        heading = 1 if end > start else -1
        x, y = self.cells[start].at(0.5 + heading * aside, -0.08)
        to, _ = self.cells[end].at(0.5 - heading * aside, 0)
        crest = y - min(highest, abs(to - x) * 0.7)
        barbs = polyline((to - heading * 1.7, y - 1.1), (to, y), (to + heading * 0.8, y - 1.8))
        colour = self.theme.accent.deep
        arch = _arch((x, y), (to, y), crest, heading)
        return group(stroke(arch, colour, self.line), stroke(barbs, colour, self.line))

    def _token_hop(self, start: Point, end: Point, crest: float, colour: str) -> Group:
        """Draw an arrow between two tokens, above or below the squares.

        It may land at any slant, so its head is a solid one that turns with it.
        """
        heading = 1 if end[0] > start[0] else -1
        start, end = (start[0] + heading * 0.9, start[1]), (end[0] - heading * 0.9, end[1])
        lean = (end[0] - start[0]) * 0.2
        tail = polar(end, 1.7, bearing(end, (end[0] - lean, crest)))
        arch = stroke(_arch(start, end, crest, lean), colour, self.line)
        return group(arch, arrow(tail, end, colour))

    def token_path(self, seat: int, squares: Iterable[int], side: int) -> Iterator[Shape]:
        """Draw a token faintly where it stood, then its hops, and the token where it ends."""
        theme, player = self.theme, self.theme.look.seats[seat]
        edges = (self.cells[square].at(0.5, 0 if side == ABOVE else 1) for square in squares)
        stops = [(x, y + side * TOKEN / 2 + side * 0.6) for x, y in edges]
        colour = theme.dark if seat == 0 else theme.accent.deep
        yield stroke(circle(stops[0], TOKEN / 2 - 0.2), lighter(theme.dark, 0.4), 0.25, (0.7, 0.9))
        yield faded(icon(player.face, Box.around(stops[0], TOKEN * 0.7)), 0.55)
        # Hops leave and reach the token's rim, and touch down on the squares between.
        lifts = [TOKEN / 2 + 0.3, *[-2.6] * (len(stops) - 2), TOKEN / 2 + 0.3]
        touches = [(x, y + side * lift) for (x, y), lift in zip(stops, lifts, strict=True)]
        crest = touches[0][1] + side * 3.4
        yield from (self._token_hop(*hop, crest, colour) for hop in pairwise(touches))
        yield Path(
            circle(stops[-1], TOKEN / 2 - 0.2), WHITE, theme.shades(player.colour).solid, 0.6
        )
        yield icon(player.face, Box.around(stops[-1], TOKEN * 0.7))


def _arch(start: Point, end: Point, crest: float, lean: float) -> Outline:
    return outline("MC", [start, (start[0] + lean, crest), (end[0] - lean, crest), end])


@dataclass(frozen=True)
class ExampleTurn:
    """One throw, as the engine played it. START is square 0."""

    rule: str
    """The one that it shows."""
    dice: Dice
    throw: int
    origin: int
    landing: int
    """Where the throw itself led."""
    end: int
    missed: int = 0
    rival: int | None = None
    rival_after: int | None = None

    @property
    def rivals_move(self) -> tuple[int, ...]:
        """Where any rival stood, and where it ends up."""
        return tuple(square for square in (self.rival, self.rival_after) if square is not None)


def turn_picture(turn: ExampleTurn, game: RaceGame, width: float, theme: Theme) -> Drawing:
    """Draw the throw above the squares, and below them whatever it sets off."""
    hops = _hops(turn, game.finish)
    stops = list(_with_gaps(sorted({*hops, turn.end, *turn.rivals_move})))
    dice = DIE * (1 + 0.6 * (turn.dice.number - 1))
    shares = [0.45 if stop is None else 1 for stop in stops]
    size = min((width - dice - 1.5) / sum(shares) - 0.8, LARGEST)
    x = dice + 1.5 + (width - dice - 1.5 - sum(size * share + 0.8 for share in shares)) / 2
    cells, die = {}, Box(x - dice - 1.5, LANE + size / 2 - DIE / 2, dice, DIE)
    gaps = []
    for stop, share in zip(stops, shares, strict=True):
        cell, x = Box(x, LANE, size * share, size), x + size * share + 0.8
        if stop is None:
            gaps.append(TrackStrip({None: cell}, theme))
        else:
            cells[stop] = cell
    strip = TrackStrip(dict(cells.items()), theme, line=0.5)
    shapes: list[Shape] = [miniature(thrown(turn.throw, *turn.dice, theme), die, tilt=-8)]
    for each in (strip, *gaps):
        shapes += each.squares(lambda n, at: miniature(small_stop(n, game, USUAL_SIDE, theme), at))
    shapes += strip.token_path(0, hops, ABOVE)
    moved = turn.rivals_move or (hops[-1], turn.end)
    if moved[0] == moved[1]:
        return drawing(Box(0, 0, width, LANE + size + 0.5), *shapes)
    shapes += strip.token_path(0 if turn.rival is None else 1, moved, BELOW)
    return drawing(Box(0, 0, width, 2 * LANE + size - 1.5), *shapes)


def _hops(turn: ExampleTurn, last: int) -> list[int]:
    """List the squares that the throw touches. One that is too high runs as far as the finish."""
    far = min(turn.origin + turn.throw, last)
    return [*range(turn.origin, far + 1)] if far - turn.origin <= MOST_HOPS else [turn.origin, far]


def _with_gaps(numbers: list[int]) -> Iterator[int | None]:
    yield numbers[0]
    for before, number in pairwise(numbers):
        yield from [number] if number == before + 1 else [None, number]

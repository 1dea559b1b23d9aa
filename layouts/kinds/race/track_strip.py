"""A stretch of track in a straight line, with arrows that hop along it.

The board's picture rules, the rulebook's figures and the handouts' questions all draw with it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from playpress.layouts.components.motifs import arrow
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Point, bearing, polar
from playpress.layouts.drawing.icons import faded, icon
from playpress.layouts.drawing.outlines import Outline, circle, outline, polyline
from playpress.layouts.drawing.shapes import Group, Path, Shape, group, stroke
from playpress.layouts.drawing.theme import Theme

TOKEN = 8.4
ABOVE, BELOW = -1, 1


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

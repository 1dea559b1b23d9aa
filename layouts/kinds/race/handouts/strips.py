"""A stretch of the track in a straight line, with tokens above their squares."""

from collections.abc import Iterator
from dataclasses import dataclass

from playpress.content.kinds.race.model import START, RaceGame
from playpress.layouts.components.motifs import arrow
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import outline, polyline
from playpress.layouts.drawing.shapes import Drawing, Group, Shape, group, stroke
from playpress.layouts.handouts.pen import at, lineup
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails

GAP = 2.0
LARGEST = 19.0

Tokens = tuple[int, ...]


@dataclass(frozen=True)
class Turn:
    """Where the tokens stand before and after the first of them throws."""

    squares: range
    """Those to show, which hold all that happens."""
    before: Tokens
    throws: tuple[int, ...]
    after: Tokens


def stop(
    number: int, size: float, thumbnails: RaceThumbnails, game: RaceGame | None = None
) -> Drawing:
    """START, a square or the finish."""
    track = game or thumbnails.game
    assert isinstance(track, RaceGame)
    if number == START:
        return thumbnails.start(size)
    if number == track.finish:
        return thumbnails.finish(size)
    return thumbnails.square(track.squares[number - 1].colour, number, size)


class TrackStrip:
    def __init__(self, squares: range, box: Box, thumbnails: RaceThumbnails) -> None:
        self.thumbnails = thumbnails
        self.size = min((box.width + GAP) / len(squares) - GAP, box.height * 0.6, LARGEST)
        self.token = min(self.size * 0.75, box.height - self.size - 1)
        top = box.centre[1] + (self.token + 1 - self.size) / 2
        self.cells = {
            number: Box(box.x + n * (self.size + GAP), top, self.size, self.size)
            for n, number in enumerate(squares)
        }

    def track(self) -> Iterator[Shape]:
        for number, cell in self.cells.items():
            yield at((cell.x, cell.y), stop(number, self.size, self.thumbnails))
            if number + 1 in self.cells:
                x, y = cell.at(1, 0.5)
                yield arrow((x + 0.45, y), (x + GAP - 0.35, y), self.thumbnails.theme.dark)

    def tokens(self, tokens: Tokens) -> Iterator[Shape]:
        for square in dict.fromkeys(tokens):
            here = [
                self.thumbnails.token(n, self.token) for n, on in enumerate(tokens) if on == square
            ]
            cell = self.cells[square]
            yield lineup(here, Box(cell.x, cell.y - self.token - 0.4, cell.width, self.token), 0)

    def hop(self, start: int, end: int) -> Group:
        """An arrow over the squares, which keeps clear of a token on either."""
        heading, aside = (1 if end > start else -1), 0.42 if abs(end - start) > 1 else 0.3
        x, y = self.cells[start].at(0.5 + heading * aside, -0.06)
        to = self.cells[end].at(0.5 - heading * aside, 0)[0]
        top = y - min(self.token * 1.2, abs(to - x) * 0.7)
        arc = outline("MC", [(x, y), (x + heading, top), (to - heading, top), (to, y)])
        barbs = polyline((to - heading * 1.7, y - 1.1), (to, y), (to + heading * 0.8, y - 1.8))
        theme = self.thumbnails.theme
        colour = theme.shades(theme.palette.accent).deep
        return group(stroke(arc, colour, 0.6), stroke(barbs, colour, 0.6))

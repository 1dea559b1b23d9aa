"""A stretch of the track in a straight line, with tokens above their squares."""

from collections.abc import Iterator
from dataclasses import dataclass

from playpress.content.kinds.race.model import START, RaceGame
from playpress.layouts.components.motifs import arrow
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Group, Shape
from playpress.layouts.handouts.elements import at, lineup
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails
from playpress.layouts.kinds.race.track_strip import TrackStrip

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
    """Draw START, the finish or the square with this number."""
    track = game or thumbnails.game
    assert isinstance(track, RaceGame)
    if number == START:
        return thumbnails.start(size)
    if number == track.finish:
        return thumbnails.finish(size)
    colour = track.squares[number - 1].colour
    if colour and track.is_plain:
        return thumbnails.square(colour, number, size)
    return thumbnails.own_square(number, size)


class HandoutStrip:
    """Lays some squares out in a box, as large as leaves room for tokens above them."""

    def __init__(self, squares: range, box: Box, thumbnails: RaceThumbnails) -> None:
        self.thumbnails = thumbnails
        self.size = min((box.width + GAP) / len(squares) - GAP, box.height * 0.6, LARGEST)
        self.token = min(self.size * 0.75, box.height - self.size - 1)
        top = box.centre[1] + (self.token + 1 - self.size) / 2
        self.cells: dict[int | None, Box] = {
            number: Box(box.x + n * (self.size + GAP), top, self.size, self.size)
            for n, number in enumerate(squares)
        }
        self._strip = TrackStrip(self.cells, thumbnails.theme, line=0.6)

    def track(self) -> Iterator[Shape]:
        """Draw the squares, with the board's small arrows between them."""
        yield from self._strip.squares(
            lambda number, cell: at((cell.x, cell.y), stop(number, self.size, self.thumbnails))
        )
        for cell in list(self.cells.values())[:-1]:
            x, y = cell.at(1, 0.5)
            yield arrow((x + 0.45, y), (x + GAP - 0.35, y), self.thumbnails.theme.dark)

    def tokens(self, tokens: Tokens) -> Iterator[Shape]:
        """Draw each player's token above its square."""
        for square in dict.fromkeys(tokens):
            here = [
                self.thumbnails.token(n, self.token) for n, on in enumerate(tokens) if on == square
            ]
            cell = self.cells[square]
            yield lineup(here, Box(cell.x, cell.y - self.token - 0.4, cell.width, self.token), 0)

    def hop(self, start: int, end: int) -> Group:
        """Draw an arrow over the squares, which keeps clear of a token on either."""
        aside = 0.42 if abs(end - start) > 1 else 0.3
        return self._strip.hop(start, end, aside=aside, highest=self.token * 1.2)

"""Small pictures of a race for handouts: its squares, and stretches of them with tokens."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import RaceGame
from playpress.content.kinds.race.rules import action_words
from playpress.layouts.components.die import fallen, thrown
from playpress.layouts.components.motifs import arrow
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Group, Shape
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.squares import small_stop
from playpress.layouts.kinds.race.track_strip import TrackStrip
from playpress.layouts.lessons.elements import Thumbnails, has_numeral, lineup

SQUARE = 24.0
GAP = 2.0
LARGEST = 19.0

Tokens = tuple[int, ...]


class RaceThumbnails(Thumbnails):
    """Draws each square once, at whatever size it is asked for."""

    game: RaceGame

    def stop(self, number: int, size: float) -> Drawing:
        """Draw START, the finish or the square with this number."""
        return self.scaled(self._drawn(self._stop, number), size)

    def _stop(self, number: int, theme: Theme) -> Drawing:
        return small_stop(number, self.game, SQUARE, theme)

    def on_squares(self, numbers: range) -> Iterator[str]:
        """Yield the numerals of these squares: any in what one does, and then its own."""
        for square in self.game.squares[max(numbers.start - 1, 0) : numbers.stop - 1]:
            yield from filter(
                has_numeral, (action_words(square, self.theme.words), str(square.number))
            )

    def on_dice(self, throws: Iterable[int]) -> list[str]:
        """List what each die shows in these throws."""
        count = self.game.modes[0].dice.number
        return [str(face) for throw in throws for face in fallen(throw, count)]

    def die(self, number: int, size: float = 11) -> Drawing:
        dice = self.game.modes[0].dice
        if dice == Dice():
            return super().die(number, size)
        return self.scaled(self._drawn(thrown, number, *dice), size)


@dataclass(frozen=True)
class Turn:
    """Where the tokens stand before and after the first of them throws."""

    squares: range
    """Those to show, which hold all that happens."""
    before: Tokens
    throws: tuple[int, ...]
    after: Tokens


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

    def holding(self, tokens: Tokens) -> Iterator[Shape]:
        """Draw the squares, the board's small arrows between them, and the tokens above them."""
        yield from self._strip.squares(lambda n, cell: self.thumbnails.stop(n, self.size).at(cell))
        for cell in list(self.cells.values())[:-1]:
            x, y = cell.at(1, 0.5)
            yield arrow((x + 0.45, y), (x + GAP - 0.35, y), self.thumbnails.theme.dark)
        for square in dict.fromkeys(tokens):
            cell, seats = self.cells[square], (n for n, on in enumerate(tokens) if on == square)
            here = [self.thumbnails.token(seat, self.token) for seat in seats]
            yield lineup(here, Box(cell.x, cell.y - self.token - 0.4, cell.width, self.token), 0)

    def hop(self, start: int, end: int) -> Group:
        """Draw an arrow over the squares, which keeps clear of a token on either."""
        aside = 0.42 if abs(end - start) > 1 else 0.3
        return self._strip.hop(start, end, aside=aside, highest=self.token * 1.2)

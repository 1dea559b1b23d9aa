"""Small pictures of a race's squares, for handouts."""

from playpress.content.kinds.race.model import RaceGame
from playpress.content.model.game import Colour
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.handouts.thumbnails import Thumbnails, scaled_to
from playpress.layouts.kinds.race.squares import finish, square, start

SQUARE = 24.0


class RaceThumbnails(Thumbnails):
    """Draws each square once, at whatever size it is asked for."""

    game: RaceGame

    def square(self, colour: Colour, number: int, size: float) -> Drawing:
        """Draw a square with its colour and number."""
        return scaled_to(self._drawn(square, colour, number, SQUARE), size)

    def start(self, size: float) -> Drawing:
        """Draw START."""
        return scaled_to(self._drawn(start, SQUARE), size)

    def finish(self, size: float) -> Drawing:
        """Draw the finish."""
        return scaled_to(self._drawn(finish, SQUARE), size)

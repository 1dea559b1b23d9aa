"""Small pictures of a race's squares, for handouts."""

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import RaceGame
from playpress.content.model.game import Colour
from playpress.layouts.components.die import thrown
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.thumbnails import Thumbnails, scaled_to
from playpress.layouts.kinds.race.own_track.turn_pictures import bare_stop
from playpress.layouts.kinds.race.squares import finish, square, start

SQUARE = 24.0


class RaceThumbnails(Thumbnails):
    """Draws each square once, at whatever size it is asked for."""

    game: RaceGame

    def square(self, colour: Colour, number: int, size: float) -> Drawing:
        """Draw a square with its colour and number."""
        return scaled_to(self._drawn(square, colour, number, SQUARE), size)

    def own_square(self, number: int, size: float) -> Drawing:
        """Draw a square of a track of one's own, with what it does."""
        return scaled_to(self._drawn(self._bare_stop, number), size)

    def _bare_stop(self, number: int, theme: Theme) -> Drawing:
        return bare_stop(number, self.game, theme)

    def die(self, number: int, size: float = 11) -> Drawing:
        dice = self.game.modes[0].dice
        return (
            super().die(number, size)
            if dice == Dice()
            else scaled_to(self._drawn(thrown, number, *dice), size)
        )

    def start(self, size: float) -> Drawing:
        """Draw START."""
        return scaled_to(self._drawn(start, SQUARE), size)

    def finish(self, size: float) -> Drawing:
        """Draw the finish."""
        return scaled_to(self._drawn(finish, SQUARE), size)

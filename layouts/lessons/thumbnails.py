"""The game's own components as small pictures. Each is drawn once, however often it is used."""

from collections.abc import Callable
from functools import lru_cache

from playpress.content.model.art import Icon
from playpress.content.model.game import AnyGame
from playpress.content.model.theme import PLAYERS
from playpress.layouts.components.die import die_face
from playpress.layouts.components.pieces import badge
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import circle
from playpress.layouts.drawing.shapes import Drawing, Path, drawing
from playpress.layouts.drawing.theme import Theme


class Thumbnails:
    """Draws small pictures of the components that every kind of game has."""

    def __init__(self, game: AnyGame, theme: Theme) -> None:
        self.game = game
        self.theme = theme
        self._drawn: Callable[..., Drawing] = lru_cache(maxsize=None)(
            lambda draw, *arguments: draw(*arguments, theme)
        )

    def die(self, number: int, size: float = 11) -> Drawing:
        """Draw the face of the die that shows this number."""
        return scaled_to(self._drawn(die_face, number), size)

    def animal(self, seat: int, size: float = 9) -> Drawing:
        """Draw the animal of the player in this seat."""
        return picture(PLAYERS[seat].emoji, size)

    def token(self, seat: int, size: float) -> Drawing:
        """Draw a player's animal in a ring, since a copier loses a pale face."""
        box = Box(0, 0, size, size)
        disc = Path(circle(box.centre, size / 2 - 0.2), WHITE, self.theme.dark, 0.35)
        return drawing(box, disc, icon(PLAYERS[seat].emoji, box.inset(size * 0.15)))

    def marker(self, seat: int, size: float = 15) -> Drawing:
        """Draw the marker of the player in this seat."""
        box = Box(0, 0, 15, 15)
        return scaled_to(drawing(box, badge(self.theme.look.seats[seat], box, self.theme)), size)


def picture(emblem: Icon | str, size: float) -> Drawing:
    """Draw an icon or an emoji in a square of that size."""
    box = Box(0, 0, size, size)
    return drawing(box, icon(emblem, box))


def scaled_to(art: Drawing, height: float) -> Drawing:
    """Scale a drawing to that height, as plain art."""
    box = Box(0, 0, height * art.width / art.height, height)
    return drawing(box, miniature(art, box))

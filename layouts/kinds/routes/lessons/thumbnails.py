"""Journey Cards and Spots for handouts, with only what a copier keeps: a number and a symbol."""

from playpress.content.kinds.routes.model import CardType, JourneyCard, RouteGame, Spot
from playpress.layouts.components.motifs import colour_emblem
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import circle, joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Path, drawing, stroke
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails

CARD = Box(0, 0, 15.5, 22)
SPOT = Box(0, 0, 19, 19)
EMBLEMS = {CardType.FASTER_FASTER: "🏍", CardType.CLEAR_ROADS: "🧹"}


class RouteThumbnails(Thumbnails):
    """Draws each card and Spot once."""

    game: RouteGame

    def card(self, card: JourneyCard) -> Drawing:
        """Draw a Journey Card."""
        return self.scaled(self._drawn(_plain_card, card, self.emblem(card)), CARD.height)

    def emblem(self, card: JourneyCard) -> str | None:
        """Give the picture of a card that the game's first mode plays as an action."""
        return EMBLEMS.get(card.type) if self.game.modes[0].special_cards == "actions" else None

    def spot(self, spot: Spot) -> Drawing:
        """Draw a Spot."""
        return self.scaled(self._drawn(_plain_spot, spot), SPOT.height)


def _plain_card(card: JourneyCard, emblem: str | None, theme: Theme) -> Drawing:
    edge, inner = rectangle(CARD.inset(0.4), 2), CARD.inset(1.3)
    if not card.colour:
        face = icon(emblem, inner.inset(0.6)) if emblem else fit("?", inner, theme.display(32))
        return drawing(CARD, Path(edge, WHITE, theme.dark, 0.7), face)
    ink, (number, below) = theme.ink(card.colour), inner.split_top(12.4)
    return drawing(
        CARD,
        Path(edge, WHITE, ink.deep, 0.7),
        fit(str(card.number), number, theme.display(30), fact="number"),
        colour_emblem(card.colour, below.fitting(1, 1).inset(0.3), theme),
    )


def _plain_spot(spot: Spot, theme: Theme) -> Drawing:
    ink, emblem = theme.ink(spot.colour), Box.around(SPOT.at(0.5, 0.76), 5)
    price = Box.around(SPOT.at(0.5, 0.38), 13, 9.4)
    return drawing(
        SPOT,
        Path(circle(SPOT.centre, SPOT.width / 2 - 0.7), ink.pale, ink.deep, 1.3),
        fit(str(spot.number), price, theme.display(26), fact="number"),
        colour_emblem(spot.colour, emblem, theme),
    )


def pencil_mark(seat: int, theme: Theme) -> Drawing:
    """Draw the mark with which a player takes a Spot: a cross for one, and a ring for the other."""
    box = Box(0, 0, 10, 10)
    inner = box.inset(1.4)
    cross = joined(polyline(inner.at(0, y), inner.at(1, 1 - y)) for y in (0, 1))
    return drawing(box, stroke(circle(box.centre, 4) if seat else cross, theme.dark, 1.2))

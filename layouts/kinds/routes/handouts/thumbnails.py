"""Small pictures of Journey Cards and Spots, for handouts."""

from playpress.content.kinds.routes.model import JourneyCard, RouteGame
from playpress.content.model.game import Colour
from playpress.layouts.components.colour_disc import colour_disc
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.thumbnails import Thumbnails, scaled_to
from playpress.layouts.kinds.routes.journey_cards import journey_card

CARD = 32.0  # high
SPOT = 19.0


class RouteThumbnails(Thumbnails):
    """Draws each card and Spot once, at whatever size it is asked for."""

    game: RouteGame

    def card(self, card: JourneyCard, height: float = CARD) -> Drawing:
        """Draw a Journey Card at that height."""
        return scaled_to(self._drawn(self._journey_card, card), height)

    def spot(self, colour: Colour, number: int | None, size: float = SPOT) -> Drawing:
        """Draw a Spot of this colour and number."""
        return scaled_to(self._drawn(colour_disc, colour, number), size)

    def _journey_card(self, card: JourneyCard, theme: Theme) -> Drawing:
        return journey_card(card, self.game, theme)

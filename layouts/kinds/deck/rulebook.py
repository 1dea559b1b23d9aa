"""The picture on the cover of the rulebook of a game of cards."""

from collections.abc import Iterator

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.rulebook.backdrop import countryside
from playpress.layouts.rulebook.figures import Figures, fan


def card_scene(figures: Figures) -> Iterator[Shape]:
    """Draw a big hand of the game's cards in front of some hills."""
    yield from countryside(figures.theme)
    cards = figures.parts.cards
    shown = cards[:: max(len(cards) // 5, 1)][:5]
    yield fan([card.drawing for card in shown], Box(0, 104, 184, 116))

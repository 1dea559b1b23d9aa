"""What all cards share: a border that runs on past the cut, and a rounded panel within it."""

from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import Outline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, drawing
from playpress.layouts.drawing.theme import Theme

BLEED = 4.0  # backs drift by up to this much, and print shops ask for less
BORDER = 3.0
CORNER = 3.5


def card_box(theme: Theme) -> Box:
    """Give the box of a card of the game's size."""
    return Box(0, 0, *theme.look.card_size)


def card_scale(card: Box) -> float:
    """Give the card's size as a multiple of a poker card's, for which type sizes are chosen."""
    return min(card.width / 63, card.height / 88)


def panel(card: Box, inset: float = 0) -> Outline:
    """Make the outline of the rounded panel within a card's border."""
    return rectangle(card.inset(BORDER + inset), CORNER - inset)


def card_face(card: Box, theme: Theme, *shapes: Shape | None) -> Drawing:
    """Draw a card's front from the shapes, on the game's border colour.

    Every front has the same border, so a cut that is a millimetre off does not show.
    """
    border = theme.flood(theme.palette.border)
    ground = None if border == WHITE else Path(rectangle(card.inset(-BLEED)), border)
    return drawing(card, ground, *shapes, bleed=BLEED)

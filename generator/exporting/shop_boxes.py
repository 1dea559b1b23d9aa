"""Draws a deck's box on The Game Crafter's template for a poker tuck box."""

from typing import NamedTuple

from playpress.content.model.game import AnyGame
from playpress.exporting.files import PIXEL, ExportImage
from playpress.layouts.components.parts import Deck
from playpress.layouts.components.tuck_box import box_artwork
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Path, moved
from playpress.layouts.drawing.theme import Theme

PANEL = (759, 1058)  # pixels, of the front and the back
CARDS = "Poker"


class BoxTemplate(NamedTuple):
    """One size of box, in pixels. Its walls run: a side, the back, a side, the front."""

    cards: int
    width: int
    height: int
    back_left: int
    top: int
    depth: int


TEMPLATES = (
    BoxTemplate(36, 2100, 1800, 202, 350, 166),
    BoxTemplate(54, 2325, 1950, 279, 429, 242),
    BoxTemplate(72, 2550, 1950, 360, 512, 325),
    BoxTemplate(90, 2775, 2100, 441, 596, 404),
    BoxTemplate(108, 3075, 2250, 555, 672, 479),
)


def template_for(cards: int) -> tuple[BoxTemplate, int]:
    """Choose the fewest boxes that hold so many cards, and the smallest that will do."""
    boxes = -(-cards // TEMPLATES[-1].cards)
    return next(each for each in TEMPLATES if each.cards * boxes >= cards), boxes


def box_picture(deck: Deck, template: BoxTemplate, game: AnyGame, theme: Theme) -> ExportImage:
    """Draw the four walls on the deck's colour, which also covers the lids and the flaps."""
    width, height = (side * PIXEL for side in PANEL)
    depth = template.depth * PIXEL
    back = Box(template.back_left * PIXEL, template.top * PIXEL, width, height)
    left, right = (Box(x, back.y, depth, height) for x in (back.x - depth, back.right))
    walls = [back, right, back.moved(width + depth, 0), left]
    ground = Path(rectangle(Box(0, 0, template.width, template.height)), deck.colour)
    art = moved((0, 0), *box_artwork(walls, (), deck, game, theme), scale=1 / PIXEL)
    return ExportImage(template.width, template.height, (ground, art))

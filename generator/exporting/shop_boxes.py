"""Draws a deck's box on The Game Crafter's template for a tuck box."""

from typing import NamedTuple

from playpress.content.model.game import AnyGame
from playpress.exporting.files import PIXEL, ExportImage
from playpress.layouts.components.parts import Deck
from playpress.layouts.components.tuck_box import box_artwork
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Path, moved
from playpress.layouts.drawing.theme import Theme

PANELS = {
    "Bridge": (683, 1058),
    "Poker": (759, 1058),
    "Square": (1058, 1133),
    "Tarot": (833, 1433),
    "Jumbo": (1058, 1659),
}
"""The pixels of a box's front and back, by the cards that it is made for, the smallest first."""


class BoxTemplate(NamedTuple):
    """One size of box, in pixels. Its walls run: a side, the back, a side, the front."""

    name: str
    cards: int
    width: int
    height: int
    back_left: int
    top: int
    depth: int


TEMPLATES = (
    BoxTemplate("Bridge", 54, 2175, 1800, 298, 448, 243),
    BoxTemplate("Bridge", 108, 2925, 2250, 551, 671, 485),
    BoxTemplate("Poker", 36, 2100, 1800, 202, 350, 166),
    BoxTemplate("Poker", 54, 2325, 1950, 279, 429, 242),
    BoxTemplate("Poker", 72, 2550, 1950, 360, 512, 325),
    BoxTemplate("Poker", 90, 2775, 2100, 441, 596, 404),
    BoxTemplate("Poker", 108, 3075, 2250, 555, 672, 479),
    BoxTemplate("Square", 48, 2850, 1800, 274, 409, 216),
    BoxTemplate("Square", 96, 3525, 2250, 503, 634, 432),
    BoxTemplate("Tarot", 40, 2325, 2025, 254, 373, 180),
    BoxTemplate("Tarot", 90, 3000, 2475, 479, 596, 405),
    BoxTemplate("Jumbo", 90, 3450, 2700, 479, 598, 405),
)


def template_for(card: Box, count: int) -> tuple[BoxTemplate, int]:
    """Choose the fewest boxes that hold so many such cards, and the smallest that will do."""
    name = next(name for name, (w, h) in PANELS.items() if w >= card.width and h >= card.height)
    templates = [each for each in TEMPLATES if each.name == name]
    boxes = -(-count // templates[-1].cards)
    return next(each for each in templates if each.cards * boxes >= count), boxes


def box_picture(deck: Deck, template: BoxTemplate, game: AnyGame, theme: Theme) -> ExportImage:
    """Draw the four walls on the deck's colour, which also covers the lids and the flaps."""
    width, height = (side * PIXEL for side in PANELS[template.name])
    depth = template.depth * PIXEL
    back = Box(template.back_left * PIXEL, template.top * PIXEL, width, height)
    left, right = (Box(x, back.y, depth, height) for x in (back.x - depth, back.right))
    walls = [back, right, back.moved(width + depth, 0), left]
    ground = Path(rectangle(Box(0, 0, template.width, template.height)), deck.colour)
    art = moved((0, 0), *box_artwork(walls, (), deck, game, theme), scale=1 / PIXEL)
    return ExportImage(template.width, template.height, (ground, art))

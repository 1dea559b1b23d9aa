"""Lays a picture over a whole card, at its true size if it was made for that card."""

from playpress.content.model.art import Picture
from playpress.layouts.components.card_face import BLEED
from playpress.layouts.drawing.bleed import mirror_images
from playpress.layouts.drawing.geometry import INCH, Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.shapes import Group, Zone, clipped, group

USUAL_DPI = (300, 600, 150, 200, 400, 800, 1200)
NO_BLEED, MOST_BLEED = 0.6, 5.0
"""A picture that stands out less than the first is of the card alone, in a size much like it."""
UNEVEN = 0.35  # by which its bleed may differ from one side to the next
LEAST_OBLONG = 5.0  # the difference of a card's sides, below which proportions tell nothing


def stated_bleed(picture: Picture, card: Box) -> float | None:
    """Give a picture's bleed, if at a usual resolution it is the card with an even margin."""
    for dpi in (96,) if picture.format == "svg" else USUAL_DPI:
        across = (picture.width / dpi * INCH - card.width) / 2
        down = (picture.height / dpi * INCH - card.height) / 2
        if abs(across - down) <= UNEVEN and -NO_BLEED <= across <= MOST_BLEED:
            return min(across, down)
    return None


def _likely_bleed(picture: Picture, card: Box) -> float | None:
    """Give the margin that would make the card the picture's shape, if that could be a bleed."""
    if abs(card.width - card.height) < LEAST_OBLONG or picture.width == picture.height:
        fitted = card.fitting(picture.width, picture.height)
        return 0 if fitted.encloses(card.inset(UNEVEN)) else None
    stands_out = card.height * picture.width - card.width * picture.height
    bleed = stands_out / (2 * (picture.height - picture.width))
    return bleed if -2 * NO_BLEED <= bleed <= MOST_BLEED else None


def whole_card(picture: Picture, card: Box, fact: str) -> Group:
    """Cover the card and its bleed with a picture.

    One that has the card's shape is not enlarged. Whatever bleed it lacks is its mirror image.
    """
    bleed = stated_bleed(picture, card)
    bleed = _likely_bleed(picture, card) if bleed is None else bleed
    reach = card.inset(-BLEED if bleed is None else 0 if bleed < NO_BLEED else -bleed)
    whole, art = card.inset(-BLEED), icon(picture, reach, cover=True)
    zone = Zone(fact, "picture", reach.covering(picture.width, picture.height))
    if reach == whole:
        return group(art, zone)
    beyond = [] if reach.encloses(whole) else mirror_images(art, reach)
    return group(clipped(whole, *beyond, art), zone)

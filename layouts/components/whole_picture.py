"""Lays a picture over a whole card or piece, at its true size if it was made for that."""

from collections.abc import Sequence

from playpress.content.model.art import Picture
from playpress.content.model.theme import PieceShape
from playpress.layouts.components.card_face import BLEED
from playpress.layouts.drawing.bleed import mirror_images
from playpress.layouts.drawing.geometry import INCH, Box, polar
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Group, Path, Shape, Zone, clipped, group, turned
from playpress.layouts.drawing.tones import colour_within, is_opaque_at, rounded_corners

USUAL_DPI = (300, 600, 150, 200, 400, 800, 1200)
NO_BLEED, MOST_BLEED = 0.6, 5.0
"""A picture that stands out less than the first is of the card alone, in a size much like it."""
UNEVEN = 0.35  # by which its bleed may differ from one side to the next
LEAST_OBLONG = 5.0  # the difference of a card's sides, below which proportions tell nothing

SHOP_DPI, SHOP_BLEEDS = (300, 600), (3.0, INCH / 8)
NEAR = 0.12  # millimetres
MOST_CROPPED = 0.3  # a picture that would lose more of itself is shown whole
POINTED = (0.84, 0.89)  # the proportions of a hexagon that stands on a corner
CORNER = (0.02, 0.02)
ROUNDEST = 0.17  # of a picture's size: the largest radius of a corner that is filled in
NEAR_THE_RIM = [polar((0.5, 0.5), 0.4, degrees) for degrees in range(0, 360, 30)]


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
    own = reach.covering(picture.width, picture.height)
    zone, corners = Zone(fact, "picture", own), _corner_grounds(picture, own)
    if reach == whole and not corners:
        return group(art, zone)
    beyond = [] if reach.encloses(whole) else mirror_images(art, reach)
    return group(clipped(whole, *corners, *beyond, art), zone)


def _corner_grounds(picture: Picture, own: Box) -> list[Path]:
    """Lay the edge's colour under each rounded corner and its mirror images, or they show white."""
    size = 2 * ROUNDEST * own.width, 2 * ROUNDEST * own.height
    corners = rounded_corners(picture).items()
    return [Path(rectangle(Box.around(own.at(*at), *size)), colour) for at, colour in corners]


def can_fill(picture: Picture, shape: PieceShape, piece: Box) -> bool:
    """Tell whether a picture can cover a piece: it is no cut-out, and loses little of itself."""
    cover = piece.covering(picture.width, picture.height)
    kept = piece.width * piece.height / (cover.width * cover.height)
    is_scenery = picture.is_photo and shape != "standee"
    is_alike = kept >= 1 - MOST_CROPPED or is_scenery or _stands_on_a_corner(picture, shape)
    return is_alike and is_opaque_at(picture, NEAR_THE_RIM)


def whole_piece(picture: Picture, shape: PieceShape, piece: Box, fact: str) -> Group:
    """Cover a piece with a picture. Its bleed is its mirror image, or else the colour of its rim.

    On something so small, a size in pixels shows a bleed only if that is just what shops ask for.
    """
    turn = 90 if _stands_on_a_corner(picture, shape) else 0
    upright = Box.around(piece.centre, piece.height, piece.width) if turn else piece
    own = upright.inset(-_shop_bleed(picture, upright)).covering(picture.width, picture.height)
    shown, beyond = icon(picture, own), upright.inset(-BLEED)
    beneath: Sequence[Shape] = []
    if (corners := _corner_grounds(picture, own)) or is_opaque_at(picture, [CORNER]):
        beneath = [*corners, *([] if own.encloses(beyond) else mirror_images(shown, own))]
    elif is_opaque_at(picture, NEAR_THE_RIM):
        rim = Box.around((0.5, 0.03) if not turn else (0.03, 0.5), 0.02)
        beneath = [Path(rectangle(beyond), colour_within(picture, rim))]
    art = group(clipped(beyond, *beneath), shown, Zone(fact, "picture", own))
    return turned(turn, piece.centre, art) if turn else art


def _stands_on_a_corner(picture: Picture, shape: PieceShape) -> bool:
    if shape != "hex" or not POINTED[0] <= picture.width / picture.height <= POINTED[1]:
        return False
    return not is_opaque_at(picture, [CORNER])


def _shop_bleed(picture: Picture, piece: Box) -> float:
    sizes = ((picture.width / dpi * INCH, picture.height / dpi * INCH) for dpi in SHOP_DPI)
    margins = (((width - piece.width) / 2, (height - piece.height) / 2) for width, height in sizes)
    fitting = (b for pair in margins for b in SHOP_BLEEDS if all(abs(m - b) <= NEAR for m in pair))
    return next(fitting, 0)

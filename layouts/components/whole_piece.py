"""Lays a picture over a whole piece, at its true size if it was made for that piece."""

from collections.abc import Sequence

from playpress.content.model.art import Picture
from playpress.content.model.theme import PieceShape
from playpress.layouts.components.card_face import BLEED
from playpress.layouts.drawing.bleed import mirror_images
from playpress.layouts.drawing.geometry import INCH, Box, polar
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Group, Path, Shape, Zone, clipped, group, turned
from playpress.layouts.drawing.tones import colour_within, is_opaque_at

SHOP_DPI, SHOP_BLEEDS = (300, 600), (3.0, INCH / 8)
NEAR = 0.12  # millimetres
MOST_CROPPED = 0.3  # a picture that would lose more of itself is shown whole
POINTED = (0.84, 0.89)  # the proportions of a hexagon that stands on a corner
CORNER = (0.02, 0.02)
NEAR_THE_RIM = [polar((0.5, 0.5), 0.4, degrees) for degrees in range(0, 360, 30)]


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
    if is_opaque_at(picture, [CORNER]):
        beneath = [] if own.encloses(beyond) else mirror_images(shown, own)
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

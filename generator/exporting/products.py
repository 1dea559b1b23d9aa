"""What the print shops sell, and how a component is fitted to the nearest product."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from playpress.exporting.files import PIXEL, PRINT_DPI
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.shapes import Drawing

SCALES = (0.98, 1.35)  # any smaller, and text of 7 pt would shrink too far
LEAST_BORDERED_SCALE = 0.9
LEAST_COVER = 0.4  # of a product, which has a border where the component does not reach
UPRIGHT = ("booklet", "pad", "standee")
"""The sorts that are never turned or filled to the cut, and that take a component of any size."""


class Product(NamedTuple):
    """One thing that a shop sells. Its sizes are in pixels."""

    sort: str
    """`card`, `board`, `mat`, `booklet`, `pad`, `die`, or the shape of a piece."""
    name: str
    cut: tuple[float, float]
    picture: tuple[int, int] | None = None
    """If it is other than the cut with the shop's margin round it."""
    window: Box | None = None
    """The part of a picture that art can have, if the cut is not a box in its middle."""


class Shop(NamedTuple):
    """A print shop, with its margin and its products."""

    name: str
    margin: float
    """In pixels: from a picture's edge to the cut, and again from the cut to the safe area."""
    products: Sequence[Product]
    has_boxes: bool = False
    reads_names: bool = False
    """Whether its bulk upload takes each picture's side and quantity from the file's name."""

    def selling(self, sort: str) -> list[Product]:
        """List its products for one sort of thing, the smallest first, and then any mats."""
        sorts = (sort, "mat") if sort in ("board", "square") else (sort,)
        sold = (product for product in self.products if product.sort in sorts)
        return sorted(sold, key=lambda product: (product.sort == "mat", sum(product.cut)))


def _in_inches(
    sort: str, sizes: Mapping[str, tuple[float, float]], noun: str = ""
) -> list[Product]:
    return [
        Product(sort, f"{name} {noun}".strip(), (width * PRINT_DPI, height * PRINT_DPI))
        for name, (width, height) in sizes.items()
    ]


_CARDS_AT_BOTH = {
    "Poker": (2.5, 3.5),
    "Bridge": (2.25, 3.5),
    "Mini": (1.75, 2.5),
    "Micro": (1.25, 1.75),
    "Tarot": (2.75, 4.75),
    "Domino": (1.75, 3.5),
    "Business": (2.0, 3.5),
}
_BOARDS_AND_MATS = {
    "Small Square": (4, 4),
    "Quarter": (5, 5),
    "Sliver": (2, 8),
    "Strip": (2, 10),
    "Domino": (4, 8),
    "Skinny": (4, 10),
    "Half": (5, 10),
    "Square": (8, 8),
    "Large Square": (10, 10),
}
_FOLDING_BOARDS = {
    "Accordion": (8, 16),
    "Bi-Fold": (9, 18),
    "Medium Six-Fold": (16, 16),
    "Quad-Fold": (18, 18),
    "Large Quad-Fold": (20, 20),
    "Six-Fold": (27, 18),
}
_MATS = {
    "Placard": (3, 4),
    "US Game": (3.25, 4.5),
    "Invader": (3.5, 4),
    "Postcard": (4, 6),
    "Big": (10, 16),
    "Quad-Fold": (11, 17),
}
_CHITS = {"Small": (0.5, 0.5), "Medium": (0.75, 0.75), "Large": (1, 1)}
_TILES = {"Mini": (1.25, 1.25), "Small": (2, 2), "Medium": (2.5, 2.5), "Large": (3.5, 3.5)}
_PADS = {"Small": (3.5, 5.5), "Medium": (4.5, 8), "Large": (8, 10)}
GAME_CRAFTER = Shop(
    "The Game Crafter",
    37.5,
    [
        *_in_inches("card", _CARDS_AT_BOTH),
        *_in_inches("card", {"Small Square": (2.5, 2.5), "Euro Square": (2.75, 2.75)}),
        *_in_inches("card", {"Square": (3.5, 3.5), "Jumbo": (3.5, 5.5)}),
        *_in_inches("board", {**_BOARDS_AND_MATS, **_FOLDING_BOARDS}, "Board"),
        *_in_inches("mat", {**_BOARDS_AND_MATS, **_MATS}, "Mat"),
        *_in_inches("square", _CHITS, "Square Chit"),
        *_in_inches("square", _TILES, "Square Tile"),
        *_in_inches("square", {"Domino Chit": (1, 2), "Strip Chit": (1, 3), "Domino Tile": (2, 4)}),
        *_in_inches("round", _CHITS, "Circle Chit"),
        *_in_inches("round", {"Mini Circle Tile": (1.25, 1.25)}),
        Product("hex", "Hex Shard", (225, 194.9), (300, 300)),
        Product("hex", "Mini Hex Tile", (375, 324.8), (450, 450)),
        Product("hex", "Small Hex Tile", (600, 519.6), (675, 600)),
        Product("hex", "Medium Hex Tile", (750, 649.5), (825, 750)),
        Product("hex", "Large Hex Tile", (1125, 974.3), (1200, 1050)),
        Product("standee", "Small Standee", (150, 450), window=Box(45, 80, 135, 257)),
        Product("standee", "Medium Standee", (225, 675), window=Box(50, 92, 200, 384)),
        Product("standee", "Large Standee", (300, 900), window=Box(52, 130, 270, 506)),
        Product("die", "Custom Color D6", (180, 180), (180, 180)),
        *_in_inches("pad", _PADS, "Score Pad"),
        *_in_inches("booklet", {"Jumbo Booklet": (8, 10)}),
    ],
    has_boxes=True,
    reads_names=True,
)
MAKE_PLAYING_CARDS = Shop(
    "MakePlayingCards",
    36,
    [
        *_in_inches("card", _CARDS_AT_BOTH),
        *_in_inches("card", {"Small Square": (2.0, 2.0), "Square 2.5 in": (2.5, 2.5)}),
        *_in_inches("card", {"Square 70 mm": (2.75, 2.75), "Large Square": (3.5, 3.5)}),
        *_in_inches("card", {"Large": (3.5, 5.75)}),
        Product("card", "41 × 63 mm", (483, 744)),
        Product("card", "44 × 67 mm", (519, 792)),
    ],
)


class ProductFit(NamedTuple):
    """How a component lies on one of a shop's products. Its boxes are in pixels."""

    product: str
    whole: Box
    cut: Box
    art: Box
    """Where the component's own cut comes to lie."""
    is_turned: bool
    scale: float
    """The factor by which the component is enlarged."""
    has_border: bool = False

    def onto(self, art: Drawing, quarter: int = 90) -> Transform:
        """Give the transform that puts one side in its place, turned by `quarter` if it must be."""
        turn = Transform.turn(quarter if self.is_turned else 0)
        return turn.then(Transform.onto(turn.box(art.box), self.art))


def placed_on(
    product: Product, shop: Shop, art: Drawing, *, within_border: bool = False
) -> ProductFit:
    """Make a component as large as fits a product, or within a border no larger than it is."""
    width, height = product.cut
    whole = Box(0, 0, *(product.picture or (width + 2 * shop.margin, height + 2 * shop.margin)))
    cut = Box.around(whole.centre, width, height)
    is_turned = (art.width - art.height) * (width - height) < 0 and product.sort not in UPRIGHT
    size = (art.height, art.width) if is_turned else (art.width, art.height)
    place = (product.window or cut.inset(shop.margin if within_border else 0)).fitting(*size)
    if within_border and place.width * PIXEL > size[0]:
        place = Box.around(place.centre, size[0] / PIXEL, size[1] / PIXEL)
    scale = place.width * PIXEL / size[0]
    return ProductFit(product.name, whole, cut, place, is_turned, scale, within_border)


def nearest_product(shop: Shop, sort: str, art: Drawing) -> ProductFit | None:
    """Choose the smallest product that a component fills, bleed and all, without being stretched.

    What is rectangular and no card may instead get a border, on the smallest that it nearly fits.
    """
    products = shop.selling(sort)
    for fit in (placed_on(product, shop, art) for product in products if sort not in UPRIGHT):
        covered = fit.onto(art).box(art.box.inset(-art.bleed))
        if SCALES[0] <= fit.scale <= SCALES[1] and covered.encloses(fit.cut.inset(-shop.margin)):
            return fit
    bordered = [placed_on(product, shop, art, within_border=True) for product in products]
    nearly = (fit for fit in bordered if fit.scale >= LEAST_BORDERED_SCALE)
    if sort in UPRIGHT:
        return next(nearly, bordered[-1])
    for fit in nearly if sort in ("board", "square") else ():
        if fit.art.width * fit.art.height >= LEAST_COVER * fit.cut.width * fit.cut.height:
            return fit
    return None

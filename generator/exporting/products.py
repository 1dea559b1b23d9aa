"""What the print shops sell, and how a component is fitted to the nearest product."""

from collections.abc import Sequence
from typing import NamedTuple

from playpress.exporting.files import PIXEL, PRINT_DPI
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.shapes import Drawing

SCALES = (0.98, 1.35)  # any smaller, and text of 7 pt would shrink too far
LEAST_BOARD_SCALE = 0.9
LEAST_COVER = 0.4  # of a shop's board, which has a border where the game's does not reach


class Product(NamedTuple):
    """One thing that a shop sells. Its sizes are in pixels."""

    sort: str
    """`card`, `board`, `booklet`, or the shape of a piece."""
    name: str
    cut: tuple[float, float]
    picture: tuple[int, int] | None = None
    """If it is other than the cut with the shop's margin round it."""


class Shop(NamedTuple):
    """A print shop, with its margin and its products."""

    name: str
    margin: float
    """In pixels: from a picture's edge to the cut, and again from the cut to the safe area."""
    products: Sequence[Product]
    has_boxes: bool = False

    def selling(self, sort: str) -> list[Product]:
        """List its products of one sort, the smallest first."""
        return sorted((p for p in self.products if p.sort == sort), key=lambda p: sum(p.cut))


def _in_inches(sort: str, sizes: dict[str, tuple[float, float]]) -> list[Product]:
    return [Product(sort, name, (w * PRINT_DPI, h * PRINT_DPI)) for name, (w, h) in sizes.items()]


_CARDS_AT_BOTH = {
    "Poker": (2.5, 3.5),
    "Bridge": (2.25, 3.5),
    "Mini": (1.75, 2.5),
    "Micro": (1.25, 1.75),
    "Tarot": (2.75, 4.75),
    "Domino": (1.75, 3.5),
    "Business": (2.0, 3.5),
}
_CHITS = {"Small": 0.5, "Medium": 0.75, "Large": 1.0}
GAME_CRAFTER = Shop(
    "The Game Crafter",
    37.5,
    [
        *_in_inches("card", _CARDS_AT_BOTH),
        *_in_inches("card", {"Small Square": (2.5, 2.5), "Euro Square": (2.75, 2.75)}),
        *_in_inches("card", {"Square": (3.5, 3.5), "Jumbo": (3.5, 5.5)}),
        *_in_inches(
            "board",
            {
                "Small Square Board": (4, 4),
                "Quarter Board": (5, 5),
                "Domino Board": (4, 8),
                "Half Board": (5, 10),
                "Square Board": (8, 8),
                "Large Square Board": (10, 10),
                "Accordion Board": (8, 16),
                "Bi-Fold Board": (9, 18),
                "Quad-Fold Board": (18, 18),
                "Large Quad-Fold Board": (20, 20),
                "Six-Fold Board": (27, 18),
            },
        ),
        *_in_inches("square", {f"{name} Square Chit": (n, n) for name, n in _CHITS.items()}),
        *_in_inches("round", {f"{name} Circle Chit": (n, n) for name, n in _CHITS.items()}),
        Product("hex", "Small Hex Tile", (600, 519.6), (675, 600)),
        Product("hex", "Medium Hex Tile", (750, 649.5), (825, 750)),
        Product("hex", "Large Hex Tile", (1125, 974.3), (1200, 1050)),
        *_in_inches("booklet", {"Jumbo Booklet": (8, 10)}),
    ],
    has_boxes=True,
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
    is_turned = (art.width - art.height) * (width - height) < 0 and product.sort != "booklet"
    size = (art.height, art.width) if is_turned else (art.width, art.height)
    place = (cut.inset(shop.margin) if within_border else cut).fitting(*size)
    if within_border and place.width * PIXEL > size[0]:
        place = Box.around(cut.centre, size[0] / PIXEL, size[1] / PIXEL)
    scale = place.width * PIXEL / size[0]
    return ProductFit(product.name, whole, cut, place, is_turned, scale, within_border)


def nearest_product(shop: Shop, sort: str, art: Drawing) -> ProductFit | None:
    """Choose the smallest product that a component fills, bleed and all, without being stretched.

    A board that fills none gets a border, on the smallest that it nearly fits.
    """
    for product in shop.selling(sort):
        fit = placed_on(product, shop, art)
        covered = fit.onto(art).box(art.box.inset(-art.bleed))
        if SCALES[0] <= fit.scale <= SCALES[1] and covered.encloses(fit.cut.inset(-shop.margin)):
            return fit
    for product in shop.selling(sort) if sort == "board" else ():
        fit = placed_on(product, shop, art, within_border=True)
        cover = fit.art.width * fit.art.height / (fit.cut.width * fit.cut.height)
        if fit.scale >= LEAST_BOARD_SCALE and cover >= LEAST_COVER:
            return fit
    return None

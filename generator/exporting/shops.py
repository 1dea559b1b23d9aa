"""Exports cards as the pictures that a print shop asks for."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from playpress.content.model.findings import (
    Finding,
    GameError,
    Source,
    error,
    map_collecting,
    warning,
)
from playpress.content.writing.notation import csv_file
from playpress.exporting.files import (
    PIXEL,
    PRINT_DPI,
    ExportFiles,
    ExportImage,
    ExportOptions,
    backs_of,
    decks_of,
    picture_names,
)
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import file_name
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.geometry import PT, Box, Transform
from playpress.layouts.drawing.shapes import Component, Drawing, Group, Shape, Text
from playpress.layouts.drawing.traverse import bounds

SCALES = (0.98, 1.35)  # any smaller, and text of 7 pt would shrink too far
NOTICEABLE = 1.03
BLANK_BACK = "blank-back.png"
COLUMNS = ("deck", "product", "id", "name", "quantity", "face", "back")


class Shop(NamedTuple):
    """A print shop, with its margin and the sizes of card that it sells."""

    name: str
    margin: float
    """In pixels: from a picture's edge to the cut, and again from the cut to the safe area."""
    products: Mapping[str, tuple[float, float]]
    """Each size of card in inches, as it is cut."""


_AT_BOTH = {
    "Poker": (2.5, 3.5),
    "Bridge": (2.25, 3.5),
    "Mini": (1.75, 2.5),
    "Micro": (1.25, 1.75),
    "Tarot": (2.75, 4.75),
    "Domino": (1.75, 3.5),
    "Business": (2.0, 3.5),
}
GAME_CRAFTER = Shop(
    "The Game Crafter",
    37.5,
    {
        **_AT_BOTH,
        "Small Square": (2.5, 2.5),
        "Euro Square": (2.75, 2.75),
        "Square": (3.5, 3.5),
        "Jumbo": (3.5, 5.5),
    },
)
MAKE_PLAYING_CARDS = Shop(
    "MakePlayingCards",
    36,
    {**_AT_BOTH, "Small Square": (2.0, 2.0), "Large Square": (3.5, 3.5), "Large": (3.5, 5.75)},
)


class ProductFit(NamedTuple):
    """How a deck's cards lie on one of a shop's products. Its boxes are in pixels."""

    product: str
    cut: Box
    whole: Box
    card: Box
    """In millimetres, and upright."""

    @property
    def scale(self) -> float:
        """The factor by which a card is enlarged to fit the product."""
        return PIXEL * min(self.cut.width / self.card.width, self.cut.height / self.card.height)

    def onto(self, art: Drawing, quarter: int) -> Transform:
        """Give the transform that puts a card within the cut, turned by `quarter` if it is wide.

        Where the proportions differ, bleed fills the gap.
        """
        turn = Transform.turn(quarter if art.width > art.height else 0)
        upright = turn.box(art.box)
        return turn.then(Transform.onto(upright, self.cut.fitting(upright.width, upright.height)))


def export_for_shop(shop: Shop, drawings: GameDrawings, options: ExportOptions) -> ExportFiles:
    """Export each deck's faces and backs at the shop's nearest size, with their quantities."""
    decks, settings = decks_of(drawings), drawings.game.source_of("game")
    fittings = map_collecting(lambda deck: _choose_product(shop, deck, settings), decks)
    pictures: dict[str, ExportImage] = {}
    rows: list[tuple[object, ...]] = []
    findings: list[Finding] = []
    for deck, fitting in zip(decks, fittings, strict=True):
        # A card that lies on its side turns one way and its back the other, to come up alike.
        sides = dict.fromkeys(deck.cards, 90) | dict.fromkeys(backs_of(deck.cards), -90)
        onto = {side: fitting.onto(side.drawing, quarter) for side, quarter in sides.items()}
        folder = file_name(f"deck/{deck.name}")
        names = {each: f"{folder}/{name}" for each, name in picture_names(sides).items()}
        size = round(fitting.whole.width), round(fitting.whole.height)
        for side in sides:
            pictures[names[side.id]] = ExportImage(*size, (Group(side.drawing.shapes, onto[side]),))
        for card in deck.cards:
            back = names[card.back.id] if card.back else f"{folder}/{BLANK_BACK}"
            pictures.setdefault(back, ExportImage(*size, ()))
            rows.append(
                (deck.name, fitting.product, card.id, card.name, card.count, names[card.id], back)
            )
        findings += _unsafe_text(shop, onto, fitting)
        findings += _enlarged(shop, deck, fitting, settings)
    return ExportFiles(pictures, {"quantities.csv": csv_file([COLUMNS, *rows])}, tuple(findings))


def _choose_product(shop: Shop, deck: Deck, settings: Source) -> ProductFit:
    """Choose the smallest product that the cards fill, bleed and all, without being stretched."""
    art = deck.cards[0].drawing
    card = Box(0, 0, *sorted((art.width, art.height)))
    fittings = []
    for product, (across, down) in shop.products.items():
        cut = Box(shop.margin, shop.margin, across * PRINT_DPI, down * PRINT_DPI)
        fitting = ProductFit(product, cut, cut.inset(-shop.margin), card)
        covered = fitting.onto(art, 90).box(art.box.inset(-art.bleed))
        if SCALES[0] <= fitting.scale <= SCALES[1] and covered.encloses(fitting.whole):
            fittings.append(fitting)
    if not fittings:
        sizes = ", ".join(
            f"[{across * PRINT_DPI * PIXEL:.4g}, {down * PRINT_DPI * PIXEL:.5g}]"
            for across, down in shop.products.values()
        )
        message = f"{shop.name} has no card like the {_size(card)} of the deck {deck.name}."
        fix = f"Set card_size to one of {sizes}, or export --for png."
        raise GameError(error("size-not-sold", settings, message, fix=fix))
    return min(fittings, key=lambda fitting: fitting.cut.width + fitting.cut.height)


def _enlarged(shop: Shop, deck: Deck, fitting: ProductFit, settings: Source) -> Iterator[Finding]:
    if fitting.scale > NOTICEABLE:
        message = (
            f"{shop.name} has no card of {_size(fitting.card)}, so the deck {deck.name} is "
            f"enlarged by {fitting.scale - 1:.0%} to its {fitting.product} size."
        )
        yield warning("card-enlarged", settings, message, fix="Change card_size if that matters.")


def _size(card: Box) -> str:
    return f"{card.width:g} × {card.height:g} mm"


def _unsafe_text(
    shop: Shop, sides: Mapping[Component, Transform], fitting: ProductFit
) -> Iterator[Finding]:
    """Warn of text outside the shop's safe area, once a deck, since its cards share a layout."""
    safe = fitting.cut.inset(shop.margin)
    strays = [
        (side, stray)
        for side, onto in sides.items()
        if (stray := next(_outside(safe, side.drawing.shapes, onto), None))
    ]
    if strays:
        side, stray = strays[0]
        others = f" The same goes for {len(strays) - 1} more in its deck." if strays[1:] else ""
        message = f"On {side.name}, {stray.text!r} is outside the safe area of {shop.name}.{others}"
        fix = f"Keep text {shop.margin * PIXEL:.1f} mm from the card's edge, or it may be cut."
        yield warning("text-unsafe", side.source, message, fix=fix)


def _outside(safe: Box, shapes: Iterable[Shape], onto: Transform) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _outside(safe, shape.shapes, shape.transform.then(onto))
        elif isinstance(shape, Text) and not safe.encloses(onto.box(bounds(shape) or safe)):
            # Only now is it worth finding where the letters' ink really ends.
            letters = Transform.move(*shape.at, shape.size * PT / 1000).then(onto)
            ink = shape.outline.transformed(letters)
            if not all(map(safe.holds, ink.points)):
                yield shape

"""Exports a game as the pictures that a print shop asks for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from playpress.content.model.findings import Finding, GameError, Source, warning
from playpress.content.model.messages import listed
from playpress.content.writing.notation import csv_file
from playpress.exporting.files import (
    PIXEL,
    ExportFiles,
    ExportImage,
    ExportOptions,
    backs_of,
    decks_of,
    picture_names,
)
from playpress.exporting.products import ProductFit, Shop, nearest_product, placed_on
from playpress.exporting.shop_boxes import CARDS, box_picture, template_for
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import file_name
from playpress.layouts.components.card_face import BLEED
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.bleed import with_bleed
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.geometry import PT, Box, Transform
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Component, Drawing, Group, Path, Shape, Text
from playpress.layouts.drawing.traverse import bounds
from playpress.layouts.sheets.book_sheets import in_fours

NOTICEABLE = 0.03  # of a component's size
MOST_BOOKLET_PAGES = 40
MOST_NAMED = 24
BLANK_BACK = "blank-back.png"
COLUMNS = ("deck", "product", "id", "name", "quantity", "face", "back")
ELSEWHERE = "Print that from the kit, or export --for print."


def export_for_shop(shop: Shop, drawings: GameDrawings, options: ExportOptions) -> ExportFiles:
    """Export all that the shop sells at its nearest size, and warn of the rest."""
    order, parts = ShopOrder(shop, drawings), drawings.parts
    for deck in decks_of(drawings):
        fit = order.add("card", f"deck/{deck.name}", deck.name, deck.cards)
        if fit and deck in parts.decks:
            order.add_box(deck, fit)
    for pieces in parts.piece_sets:
        art = pieces.cards[0].drawing
        shape = "square" if art.cut_as == "rectangle" else art.cut_as
        order.add(str(shape), f"pieces/{pieces.name}", pieces.name, pieces.cards)
    if counters := [piece for piece in parts.pieces if piece.kind.form is Form.COUNTER]:
        order.add("square", "pieces/markers", "markers", counters)
    for board in parts.all_boards:
        order.add("board", board.id, board.id.rpartition("/")[2], [board])
    order.add_booklet(drawings.leaves)
    others = (*parts.pieces, parts.score_sheet, *drawings.answers[:1])
    order.unsold += [c.name for c in others if c and c.kind.form not in (Form.CARD, Form.COUNTER)]
    return order.files()


class ShopOrder:
    """Gathers the pictures, the quantities and the warnings of one export."""

    def __init__(self, shop: Shop, drawings: GameDrawings) -> None:
        self._shop, self._drawings = shop, drawings
        self._settings = drawings.game.source_of("game")
        self._pictures: dict[str, ExportImage] = {}
        self._rows: list[tuple[object, ...]] = []
        self._findings: list[Finding] = []
        self.unsold: list[str] = []
        """The names of what the shop sells in no size."""

    def add(
        self, sort: str, path: str, name: str, components: Sequence[Component]
    ) -> ProductFit | None:
        """Add components of one size, as the nearest product of a sort, if the shop has one."""
        shop, sample = self._shop, with_bleed(components[0].drawing, BLEED)
        if not shop.selling(sort):
            self.unsold.append(name)
            return None
        if not (fit := nearest_product(shop, sort, sample)):
            self._findings.append(_not_sold(shop, sort, name, sample, self._settings))
            return None
        # A card that lies on its side turns one way and its back the other, to come up alike.
        sides = dict.fromkeys(components, 90) | dict.fromkeys(backs_of(components), -90)
        onto = {side: fit.onto(side.drawing, quarter) for side, quarter in sides.items()}
        folder = file_name(path)
        files = {each: f"{folder}/{file}" for each, file in picture_names(sides).items()}
        for side in sides:
            self._pictures[files[side.id]] = self._picture(side.drawing, onto[side], fit)
        for each in components:
            back = files[each.back.id] if each.back else f"{folder}/{BLANK_BACK}"
            self._pictures.setdefault(back, _image(fit))
            self._rows.append(
                (name, fit.product, each.id, each.name, each.count, files[each.id], back)
            )
        self._findings += _unsafe_text(shop, onto, fit) if sort in ("card", "board") else ()
        self._findings += _resized(shop, sort, name, sample, fit, self._settings)
        return fit

    def _picture(self, art: Drawing, onto: Transform, fit: ProductFit) -> ExportImage:
        if not fit.has_border:
            return _image(fit, Group(with_bleed(art, BLEED).shapes, onto))
        border = Path(rectangle(fit.whole), self._drawings.theme.palette.ink)
        paper = Path(rectangle(art.box), WHITE)
        return _image(fit, border, Group((paper, *art.shapes), onto, rectangle(art.box)))

    def add_box(self, deck: Deck, cards: ProductFit) -> None:
        """Add a deck's tuck box, if the shop has one for its cards."""
        game, theme = self._drawings.game, self._drawings.theme
        name = theme.words("names.box", deck=deck.title or game.title)
        if not self._shop.has_boxes or cards.product != CARDS:
            self.unsold.append(name)
            return
        (template, count), file = template_for(deck.count), f"{file_name(f'box/{deck.name}')}.png"
        self._pictures[file] = box_picture(deck, template, game, theme)
        product = f"Poker Tuck Box ({template.cards} cards)"
        self._rows.append((deck.name, product, f"box/{deck.name}", name, count, file, None))

    def add_booklet(self, leaves: Sequence[Component]) -> None:
        """Add the rulebook's pages, with blank ones before the last to make a multiple of four."""
        products = self._shop.selling("booklet")
        if not products or not 0 < len(leaves) <= MOST_BOOKLET_PAGES:
            self.unsold += [f"the rulebook of {len(leaves)} pages"] if leaves else []
            return
        fit = placed_on(products[-1], self._shop, leaves[0].drawing, within_border=True)
        for number, leaf in enumerate(in_fours(leaves), 1):
            file = f"booklet/page-{number:02}.png"
            shapes = [Group(leaf.drawing.shapes, fit.onto(leaf.drawing))] if leaf else []
            self._pictures[file] = _image(fit, *shapes)
            row = (leaf.id, leaf.name) if leaf else (None, None)
            self._rows.append(("rulebook", fit.product, *row, 1, file, None))

    def files(self) -> ExportFiles:
        """Give the export, or raise GameError if the shop sells nothing in it."""
        findings = list(self._findings)
        if self.unsold:
            names = listed(self.unsold, MOST_NAMED)
            message = f"Left out, as {self._shop.name} has nothing like it: {names}."
            findings.append(warning("part-not-sold", self._settings, message, fix=ELSEWHERE))
        if not self._pictures:
            raise GameError(*(replace(found, severity="error") for found in findings))
        quantities = {"quantities.csv": csv_file([COLUMNS, *self._rows])}
        return ExportFiles(self._pictures, quantities, tuple(findings))


def _image(fit: ProductFit, *shapes: Shape) -> ExportImage:
    return ExportImage(round(fit.whole.width), round(fit.whole.height), shapes)


def _called(sort: str) -> str:
    return {"card": "card", "board": "board", "hex": "hex tile"}.get(sort, "chit")


def _size(art: Drawing) -> str:
    return f"{art.width:.4g} × {art.height:.4g} mm"


def _not_sold(shop: Shop, sort: str, name: str, art: Drawing, settings: Source) -> Finding:
    cuts = ([side * PIXEL for side in product.cut] for product in shop.selling(sort))
    sizes = ", ".join(
        f"[{across:.4g}, {down:.5g}]" if sort in ("card", "board") else f"{down:.3g}"
        for across, down in cuts
    )
    message = (
        f"{shop.name} has no {_called(sort)} like the {_size(art)} of {name}, which is left out."
    )
    key = "card_size" if sort == "card" else "size"
    fix = f"Set its {key} to one of {sizes}, or export --for print."
    return warning("size-not-sold", settings, message, fix=fix)


def _resized(
    shop: Shop, sort: str, name: str, art: Drawing, fit: ProductFit, settings: Source
) -> Iterator[Finding]:
    change = fit.scale - 1
    resized = f"is {'enlarged' if change > 0 else 'shrunk'} by {abs(change):.0%}"
    how = [resized] if abs(change) > NOTICEABLE else []
    how += ["gets a border"] if fit.has_border else []
    if how:
        message = (
            f"{shop.name} has no {_called(sort)} of {_size(art)}, so {name} "
            f"{' and '.join(how)} to fit its {fit.product} size."
        )
        if sort == "card":
            yield warning("card-enlarged", settings, message, fix="Change card_size if it matters.")
        else:
            yield warning("part-resized", settings, message, fix="Change its size if it matters.")


def _unsafe_text(
    shop: Shop, sides: Mapping[Component, Transform], fit: ProductFit
) -> Iterator[Finding]:
    """Warn of text outside the shop's safe area, once a deck, since its cards share a layout."""
    safe = fit.cut.inset(shop.margin)
    strays = [
        (side, stray)
        for side, onto in sides.items()
        if (stray := next(_outside(safe, side.drawing.shapes, onto), None))
    ]
    if strays:
        side, stray = strays[0]
        others = f" The same goes for {len(strays) - 1} more in its deck." if strays[1:] else ""
        message = f"On {side.name}, {stray.text!r} is outside the safe area of {shop.name}.{others}"
        fix = f"Keep text {shop.margin * PIXEL:.1f} mm from the edge, or it may be cut."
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

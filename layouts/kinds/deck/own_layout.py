"""A card, a piece or a board in a layout of the game's own."""

import math
from collections.abc import Iterator
from dataclasses import replace

from playpress.content.kinds.deck.model import Element, FilledLayout
from playpress.content.model.art import FontFamily, Picture
from playpress.content.model.findings import GameError, Source, map_collecting
from playpress.content.model.remedies import Advice
from playpress.content.model.theme import PieceShape
from playpress.layouts.components.card_face import BLEED
from playpress.layouts.components.whole_picture import whole_card, whole_piece
from playpress.layouts.drawing.colours import (
    WHITE,
    darkened_to_read,
    darker,
    luminance,
    readable_on,
    visible_on,
)
from playpress.layouts.drawing.cuts import cut_outline, grown_box
from playpress.layouts.drawing.geometry import UNMOVED, Box, Transform
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import Outline, ellipse, rectangle
from playpress.layouts.drawing.runs import spans
from playpress.layouts.drawing.shapes import (
    Drawing,
    Group,
    Path,
    Shape,
    Zone,
    clipped,
    group,
    moved,
    stroke,
    turned,
)
from playpress.layouts.drawing.symbols import hatching, symbol
from playpress.layouts.drawing.text import fit, halo
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.tones import colour_within
from playpress.layouts.drawing.typefaces import typefaces
from playpress.layouts.kinds.deck.boxes import (
    OUTLINE,
    SMALL_AREA,
    TOUCHING,
    TellingFills,
    bare_spots,
    box_of,
    icon_boxes,
    inner_box,
    printed_fill,
)

FAINT = 0.7  # the luminance above which a fill that is left out needs no line in its place
GROUND_BAND, BAND = 2.5, 1.4  # round a whole card, and round a box on it
MOSTLY_OPAQUE = 0.5
NEARLY = 0.5
HATCHING = "#808080"  # on which black text can still be read


def designed_card(
    design: FilledLayout,
    card: Box,
    theme: Theme,
    telling: TellingFills,
    source: Source,
    cut_as: PieceShape | None = None,
) -> Drawing:
    """Draw one side of a card from the boxes of the game's own layout."""
    shown, spots = list(design.elements), bare_spots(design, card, theme, cut_as)

    def draw(place: int) -> Group:
        element = shown[place]
        try:
            art = _element(element, shown[: place + 1], card, theme, telling, cut_as)
        except GameError as refusal:
            said = ((found, f"In the box [{element.name}]: ") for found in refusal.findings)
            raise GameError(
                *(replace(f, source=source, message=Advice(start, f.message)) for f, start in said)
            ) from None
        slant = Transform.turn(element.slant, box_of(element, card).centre)
        return art._replace(transform=slant if element.slant else UNMOVED, opacity=element.opacity)

    swatches = (Zone(f"{name}.fill", "colour", spot) for name, spot in spots.items())
    shapes: tuple[Shape, ...] = (*map_collecting(draw, range(len(shown))), *swatches)
    return Drawing(card.width, card.height, shapes, BLEED, cut_as)


def _element(
    element: Element,
    below: list[Element],
    card: Box,
    theme: Theme,
    telling: TellingFills,
    cut_as: PieceShape | None,
) -> Group:
    """Draw one box of a layout, before any slant.

    A box with a quarter turn keeps its place, and what is in it turns.
    """
    box = reach = box_of(element, card)
    if element.slant:
        element = element._replace(turn=0)
    elif element.shape == "rectangle" and not element.corner:
        reach = _with_bleed(box, card)
    elif _is_whole_piece(element, card, cut_as):
        reach = grown_box(cut_as, card, BLEED)
    edge, fill = _outline(element, reach), printed_fill(element, card, theme)
    inner = inner_box(element, card)
    if element.turn % 180:
        inner = Box.around(inner.centre, inner.height, inner.width)
    content = tuple(_content(element, inner, below, card, theme))
    pattern = telling.get((element.name, element.fill))
    return group(
        Path(edge, fill) if fill else None,
        None if pattern is None else _stand_in(element, edge, card, theme, pattern, cut_as),
        _picture(element, edge, reach, card, cut_as),
        _line(element, edge, below, card, theme),
        turned(element.turn, box.centre, *content) if element.turn else Group(content),
    )


def _is_whole_piece(element: Element, card: Box, cut_as: PieceShape | None) -> bool:
    """Tell whether a box has just the piece's shape, and no line that would have to stay there."""
    is_alike = (element.shape, cut_as) in (("ellipse", "round"), ("hex", "hex"))
    return is_alike and not element.line and math.dist(box_of(element, card), card) < NEARLY


def _with_bleed(box: Box, card: Box) -> Box:
    """Carry each side of the box that touches the card's edge on past the cut."""
    inner, outer = card.inset(TOUCHING), card.inset(-BLEED)
    if inner.encloses(box):
        return box
    left = min(box.x, outer.x) if box.x < inner.x else box.x
    top = min(box.y, outer.y) if box.y < inner.y else box.y
    right = max(box.right, outer.right) if box.right > inner.right else box.right
    bottom = max(box.bottom, outer.bottom) if box.bottom > inner.bottom else box.bottom
    return Box(left, top, right - left, bottom - top)


def _outline(element: Element, box: Box) -> Outline:
    if element.shape == "rectangle":
        return rectangle(box, element.corner)
    if element.shape == "hex":
        return cut_outline("hex", box)
    return ellipse(box) if element.shape == "ellipse" else symbol(element.shape, box, WHITE).outline


def _stand_in(
    element: Element,
    edge: Outline,
    card: Box,
    theme: Theme,
    pattern: int,
    cut_as: PieceShape | None,
) -> Shape | None:
    """Draw a band in place of a fill that tells cards apart, where the ink would lose that fill."""
    box, fill = box_of(element, card), printed_fill(element, card, theme)
    width = min(GROUND_BAND if box.encloses(card) else BAND, min(box.width, box.height) / 4)
    if element.text and not theme.grey:  # its words must stay clear of a band in colour
        width = min(width, max(OUTLINE, element.padding - 0.2))
    middle = Path(_outline(element, (box.overlap(card) or box).inset(width)), fill)
    if cut_as and box.encloses(card):
        middle = Path(cut_outline(cut_as, card, -min(width, card.height / 12)), fill)
    if theme.grey:
        return group(Path(edge, WHITE), hatching(pattern, edge, HATCHING, 1.2), middle)
    if not element.fill or fill == element.fill:
        return None
    if box.encloses(card) or element.line:
        return group(Path(edge, element.fill), middle)
    is_faint = luminance(element.fill) > FAINT
    return stroke(edge, darker(element.fill, 0.2), OUTLINE) if is_faint else None


def _line(
    element: Element, edge: Outline, below: list[Element], card: Box, theme: Theme
) -> Path | None:
    """Draw the line round a box, if it has one.

    A fill that is left out to save ink leaves its outline, unless it was the whole ground. So
    does a pale shape that had only such a fill to show against.
    """
    if element.line:
        return stroke(edge, element.line, element.line_width)
    if not (fill := element.fill) or theme.floods:
        return None
    if luminance(fill) > FAINT:
        return stroke(edge, theme.dark, 0.3) if _is_left_bare(element, below, card, theme) else None
    if printed_fill(element, card, theme) == fill or box_of(element, card).encloses(card):
        return None
    return stroke(edge, theme.dark, 0.3) if theme.grey else stroke(edge, fill, OUTLINE)


def _picture(
    element: Element, edge: Outline, box: Box, card: Box, cut_as: PieceShape | None
) -> Group | None:
    if not (picture := element.picture):
        return None
    upright = Box.around(box.centre, box.height, box.width) if element.turn % 180 else box
    fact, own = f"{element.name}.picture", box_of(element, card)
    art = group(icon(picture, upright, cover=True), Zone(fact, "picture", upright)).shapes
    if math.dist(own, card) < 2 * TOUCHING and box != own:
        if cut_as and cut_as != "rectangle" and not element.turn:
            return clipped(edge, whole_piece(picture, cut_as, card, fact))
        upright = Box.around(card.centre, card.height, card.width) if element.turn % 180 else card
        art = whole_card(picture, upright, fact).shapes
    return clipped(edge, turned(element.turn, box.centre, *art))


def _content(
    element: Element, box: Box, below: list[Element], card: Box, theme: Theme
) -> Iterator[Shape]:
    if element.icon:
        for place in icon_boxes(element, box):
            yield icon(element.icon, place)
            yield Zone(f"{element.name}.icon", "picture", place)
    if element.text:
        face = theme.display if element.font == "display" else theme.text
        style = face(element.size, _text_colour(element, below, card, theme))
        own = typefaces(element.font, None) if isinstance(element.font, FontFamily) else None
        style = style._replace(face=own.text) if own else style
        if element.line_spacing:
            style = style._replace(leading=element.line_spacing)
        runs = tuple(
            run._replace(bold=run.bold or element.bold, italic=run.italic or element.italic)
            for run in element.text
        )
        letters = fit(
            spans(runs, style, theme, own),
            box,
            style,
            element.align,
            element.valign,
            smallest=element.smallest,
            fact=f"{element.name}.text",
            most_lines=element.lines or math.inf,
            evenly=element.wrap == "even" if element.wrap else None,
        )
        rim = element.outline_width if element.outline else 0
        if element.shadow:
            yield moved(element.shadow_offset, halo(letters, element.shadow, max(rim, TOUCHING)))
        if element.outline:
            yield halo(letters, element.outline, rim)
        yield letters


def _text_colour(element: Element, below: list[Element], card: Box, theme: Theme) -> str:
    """Choose the colour of a box's text.

    It is the box's own, unless that has none or the fill that it was chosen for has been left out.
    """
    if element.outline:
        return element.colour or readable_on(element.outline, WHITE, theme.dark)
    ground = _ground(element, below, card)
    if ground is None:
        return element.colour or theme.dark
    if picture := ground.picture:
        return element.colour or visible_on(_under(element, ground, picture, card), theme.dark)
    printed = printed_fill(ground, card, theme) or WHITE
    if not element.colour:
        return readable_on(printed, theme.dark)
    if printed == ground.fill:
        return element.colour
    is_lost = theme.grey or luminance(element.colour) > FAINT
    return theme.dark if is_lost else darkened_to_read(element.colour, WHITE)


def _ground(element: Element, below: list[Element], card: Box) -> Element | None:
    """Find the topmost box that paints something under the middle of an element."""
    centre = box_of(element, card).centre
    painted = (e for e in reversed(below) if (e.fill or e.picture) and e.opacity >= MOSTLY_OPAQUE)
    return next((each for each in painted if box_of(each, card).holds(centre)), None)


def _under(element: Element, ground: Element, picture: Picture, card: Box) -> str:
    """Give the mean colour of the part of a box's picture that lies under an element's words."""
    box, words = box_of(ground, card), inner_box(element, card)
    upright = Transform.turn(ground.slant - ground.turn, box.centre)
    whole = upright.box(box).covering(picture.width, picture.height)
    seen = Transform.onto(whole, Box(0, 0, 1, 1)).box(upright.box(words.overlap(box) or box))
    return colour_within(picture, seen, ground.fill or WHITE)


def _is_left_bare(element: Element, below: list[Element], card: Box, theme: Theme) -> bool:
    """Tell whether a small shape, with nothing in it, lies on a dark fill that is not printed."""
    box, ground = box_of(element, card), _ground(element, below[:-1], card)
    if element.text or element.icon or element.picture or box.width * box.height > SMALL_AREA:
        return False
    if not ground or ground.picture or not ground.fill:
        return False
    return luminance(ground.fill) <= FAINT and printed_fill(ground, card, theme) != ground.fill

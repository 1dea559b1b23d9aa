"""Paints the boxes of a layout, once each has its place on a card, a piece or a board."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from playpress.content.kinds.deck.model import Element, Face
from playpress.content.model.art import Picture
from playpress.content.model.findings import GameError, map_collecting
from playpress.content.model.remedies import Advice
from playpress.content.model.text import StyledText, plain
from playpress.content.model.theme import PieceShape
from playpress.layouts.components.card_face import BLEED, card_scale
from playpress.layouts.components.motifs import colour_symbol, numeral, swatch
from playpress.layouts.components.whole_picture import whole_card, whole_piece
from playpress.layouts.drawing.colours import (
    READABLE,
    WHITE,
    contrast,
    darkened_to_read,
    darker,
    is_pale,
    lighter,
    luminance,
    readable_on,
    visible_on,
)
from playpress.layouts.drawing.cuts import cut_outline, grown_box
from playpress.layouts.drawing.geometry import UNMOVED, Box, Transform
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.outlines import Outline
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
from playpress.layouts.drawing.symbols import hatching
from playpress.layouts.drawing.text import halo
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.tones import colour_within
from playpress.layouts.kinds.deck.boxes import (
    OUTLINE,
    SMALL_AREA,
    SPOT,
    TOUCHING,
    TellingFills,
    TextOf,
    bare_spots,
    box_of,
    icon_boxes,
    inner_box,
    is_shown_whole,
    printed_fill,
)
from playpress.layouts.kinds.deck.lettering import lettering, text_style
from playpress.layouts.kinds.deck.ornaments import box_outline, pattern

FAINT = 0.7  # the luminance above which a fill that is left out needs no line in its place
GROUND_BAND, BAND = 2.5, 1.4  # round a whole card, and round a box on it
MOSTLY_OPAQUE = 0.5
NEARLY = 0.5
KEYLINE = 0.4  # which a pale frame gains in a darker shade
HATCHING = "#808080"  # on which black text can still be read
NOTHING = ("0", "-", "–", "no", "none", "false")
LOST_AT_THE_TOP = 0.15  # of what is cut off a tall image
IN_A_DISC = 0.17  # of its width, which is left free on each side of a square

Shapes = tuple[Shape, ...]


@dataclass(eq=False)
class Backing:
    """All of a painted box but its content, which is all that differs between most cards."""

    element: Element
    below: Element | None
    shapes: Shapes
    inner: Box
    """The room for its content, before that is turned."""
    slant: Transform
    colour: str
    """Of its text or its symbol, if it has either."""


class Painter:
    """Paints the sides of one deck. That of a design has colours that are made to read well."""

    def __init__(
        self,
        card: Box,
        theme: Theme,
        telling: TellingFills,
        cut_as: PieceShape | None,
        face: Face | None,
    ) -> None:
        """Take the colour of a design's sides from their `face`."""
        self._card, self._theme, self._telling, self._cut_as = card, theme, telling, cut_as
        self._face = face
        self._colour = face.colour.hex if face and face.colour else None
        self._small = SMALL_AREA * (card_scale(card) ** 2 if face else 1)
        self._backing = lru_cache(maxsize=256)(self._new_backing)
        self._backings = lru_cache(maxsize=64)(self._all_backings)
        self._box = lru_cache(maxsize=256)(self._paint)

    def drawing(self, elements: tuple[Element, ...], text_of: TextOf) -> Drawing:
        """Paint the boxes in their order, or raise GameError with the faults of all."""
        backings, swatches = self._backings(elements)
        boxes = map_collecting(lambda each: self._box(each, text_of(each.element)), backings)
        shapes = (*chain.from_iterable(boxes), *swatches)
        return Drawing(self._card.width, self._card.height, shapes, BLEED, self._cut_as)

    def _all_backings(self, elements: Sequence[Element]) -> tuple[Sequence[Backing], Shapes]:
        """Paint the backings of these boxes, and mark where their fills can be read back."""
        spots = {} if self._face else bare_spots(elements, self._card, self._theme, self._cut_as)
        swatches = tuple(Zone(f"{name}.fill", "colour", spot) for name, spot in spots.items())

        belows = _grounds(elements, self._card)

        def backing(place: int) -> Backing:
            element, later = elements[place], elements[place + 1 :]
            if element.pattern == "glow" and any(self._hides(each, element) for each in later):
                element = element._replace(pattern=None)  # which takes as long to render as a photo
            try:
                return self._backing(element, belows[place])
            except GameError as refusal:
                raise _in_box(element, refusal) from None

        return map_collecting(backing, range(len(elements))), swatches

    def _hides(self, upper: Element, lower: Element) -> bool:
        """Tell whether one box is a photo that leaves nothing of another to be seen."""
        is_plain = upper.shape == "rectangle" and not (upper.corner or upper.slant or lower.slant)
        if not (is_plain and upper.picture and upper.picture.is_photo) or self._cut_as:
            return False
        box = box_of(upper, self._card)
        is_solid = upper.opacity == 1 and not is_shown_whole(upper, upper.picture, box)
        return is_solid and box.encloses(box_of(lower, self._card))

    def _new_backing(self, element: Element, below: Element | None) -> Backing:
        """Paint a box upright. One with a quarter turn keeps its place, and what is in it turns."""
        card, slant = self._card, UNMOVED
        box = reach = box_of(element, card)
        if element.slant:
            element, slant = element._replace(turn=0), Transform.turn(element.slant, box.centre)
        elif element.shape == "rectangle" and not element.corner:
            reach = _with_bleed(box, card)
        elif _is_whole_piece(element, card, self._cut_as):
            reach = grown_box(self._cut_as, card, BLEED)
        edge, fill = box_outline(element.shape, reach, element.corner), self._fill(element)
        inner = inner_box(element, card)
        if element.turn % 180:
            inner = Box.around(inner.centre, inner.height, inner.width)
        hatch = self._telling.get((element.name, element.fill))
        painted = group(
            Path(edge, fill) if fill and element.pattern != "fade" else None,
            self._pattern(element, edge, below) if element.pattern else None,
            None if hatch is None else self._stand_in(element, edge, hatch),
            self._picture(element, edge, reach),
            self._line(element, edge, below),
        )
        has_ink = element.text or element.shows == "symbol"
        colour = self._text_colour(element, below) if has_ink else ""
        return Backing(element, below, painted.shapes, inner, slant, colour)

    def _paint(self, backing: Backing, text: StyledText) -> Shapes:
        element = backing.element
        if element.quiet and plain(text).lower() in NOTHING:
            line = element.line and lighter(element.quiet, 0.5)
            faint = element._replace(fill=None, colour=element.quiet, line=line)
            backing = replace(self._backing(faint, backing.below), slant=backing.slant)
        try:
            content = tuple(self._content(backing, text))
        except GameError as refusal:
            raise _in_box(element, refusal) from None
        if element.turn:
            content = (turned(element.turn, box_of(element, self._card).centre, *content),)
        elif not self._face:
            content = (Group(content),)
        shapes = backing.shapes + content
        if self._face and backing.slant is UNMOVED and element.opacity == 1:
            return shapes  # as each group is walked through many times
        return (Group(shapes, backing.slant, None, element.opacity),)

    def _fill(self, element: Element) -> str | None:
        if element.shows == "colour" and not element.line:
            return element.fill
        return printed_fill(element, self._card, self._theme, self._small)

    def _pattern(self, element: Element, edge: Outline, below: Element | None) -> Shape | None:
        """Draw a box's pattern, by default in the shade on which words are the more readable."""
        under = below if below and not (element.fill or element.accent) else element
        fill = self._fill(under)
        name, ground, colour = element.pattern, fill or WHITE, self._face and self._face.colour
        if name == "fade":
            return pattern(name, edge, ground, ground)
        if name == "hatching":
            number = self._theme.pattern(colour) if colour else 0
            return pattern(name, edge, ground, element.accent or self._theme.dark, number)
        if fill != under.fill:
            return None
        is_dark = contrast(WHITE, ground) >= READABLE or is_pale(ground)
        tone = darker(ground, 0.09) if is_dark else lighter(ground, 0.22)
        return pattern(name, edge, ground, element.accent or tone)

    def _stand_in(self, element: Element, edge: Outline, hatch: int) -> Shape | None:
        """Draw a band in place of a fill that tells cards apart, where the ink would lose that."""
        card, is_grey = self._card, self._theme.grey
        box, fill = box_of(element, card), self._fill(element)
        width = min(GROUND_BAND if box.encloses(card) else BAND, min(box.width, box.height) / 4)
        if element.text and not is_grey:  # its words must stay clear of a band in colour
            width = min(width, max(OUTLINE, min(element.padding) - 0.2))
        within = (box.overlap(card) or box).inset(width)
        middle = Path(box_outline(element.shape, within, element.corner), fill)
        if self._cut_as and box.encloses(card):
            middle = Path(cut_outline(self._cut_as, card, -min(width, card.height / 12)), fill)
        if is_grey:
            return group(Path(edge, WHITE), hatching(hatch, edge, HATCHING, 1.2), middle)
        if not element.fill or fill == element.fill:
            return None
        if box.encloses(card) or element.line:
            return group(Path(edge, element.fill), middle)
        is_faint = luminance(element.fill) > FAINT
        return stroke(edge, darker(element.fill, 0.2), OUTLINE) if is_faint else None

    def _line(self, element: Element, edge: Outline, below: Element | None) -> Shape | None:
        """Draw the line round a box, if it has one.

        A fill that is left out to save ink leaves its outline, unless it was the whole ground. So
        does a pale shape that had only such a fill to show against.
        """
        theme, fill, line = self._theme, element.fill, element.line
        if line and self._face and theme.grey:
            return stroke(edge, theme.dark, min(element.line_width, OUTLINE))
        is_lost = line and self._face and (line == self._colour or not theme.floods)
        if line and is_lost and is_pale(line):
            is_swatch = element.shows == "colour"
            rim = stroke(
                edge, darker(line, 0.3), element.line_width + (KEYLINE if is_swatch else 0)
            )
            return group(rim, stroke(edge, line, element.line_width)) if is_swatch else rim
        if line:
            is_unseen = below and line == self._fill(below) and not below.picture
            if is_unseen and self._face and element.shows != "colour":
                return None
            return stroke(edge, line, element.line_width)
        if not fill or theme.floods or element.pattern == "fade":
            return None
        if luminance(fill) > FAINT:
            is_bare = not self._face and self._is_left_bare(element, below)
            return stroke(edge, theme.dark, 0.3) if is_bare else None
        box = box_of(element, self._card)
        if self._fill(element) == fill or box.encloses(self._card):
            return None
        if self._face and not self._card.inset(TOUCHING).encloses(box):
            return None
        return stroke(edge, theme.dark, 0.3) if theme.grey else stroke(edge, fill, OUTLINE)

    def _picture(self, element: Element, edge: Outline, box: Box) -> Group | None:
        if not (picture := element.picture):
            return None
        card, cut_as = self._card, self._cut_as
        upright = Box.around(box.centre, box.height, box.width) if element.turn % 180 else box
        fact, own = element.shows or f"{element.name}.picture", box_of(element, card)
        if is_whole := is_shown_whole(element, picture, own):
            upright = inner_box(element, card).fitting(picture.width, picture.height)
        elif element.shows and element.valign == "top":
            upright = _covering_from_the_top(upright, own.y, picture)
        art = group(icon(picture, upright, cover=True), Zone(fact, "picture", upright)).shapes
        if math.dist(own, card) < 2 * TOUCHING and box != own and not is_whole:
            if cut_as and cut_as != "rectangle" and not element.turn:
                return clipped(edge, whole_piece(picture, cut_as, card, fact))
            upright = (
                Box.around(card.centre, card.height, card.width) if element.turn % 180 else card
            )
            art = whole_card(picture, upright, fact).shapes
        return clipped(edge, turned(element.turn, box.centre, *art))

    def _content(self, backing: Backing, text: StyledText) -> Iterator[Shape]:
        element, box = backing.element, backing.inner
        if element.shows:
            yield from self._shown(backing, text)
            return
        if element.icon:
            for place in icon_boxes(element, box):
                yield icon(element.icon, place)
                yield Zone(f"{element.name}.icon", "picture", place)
        if element.text:
            yield from self._text(backing, text, box, f"{element.name}.text")

    def _shown(self, backing: Backing, text: StyledText) -> Iterator[Shape]:
        """Draw the part of the face that a box shows, with the zone that it is read back in."""
        element, box = backing.element, backing.inner
        fact, art, colour = element.shows, element.icon, self._face and self._face.colour
        whole = box_of(element, self._card)
        if element.shape == "ellipse" and (element.ratio or not element.text):
            box = whole.inset(whole.width * IN_A_DISC * (0.7 if element.text else 1))
        if fact == "colour":
            middle = whole.at(0.3, 0.3) if element.shape == "tail" else whole.centre
            at = whole.at(0, 0.5) if element.line else middle
            yield from [swatch(at, SPOT)] if colour and not self._theme.grey else []
        elif fact == "symbol" and colour:
            yield colour_symbol(colour, box.fitting(1, 1), self._theme, backing.colour)
        elif art and fact == "icon":
            disc = whole.fitting(1, 1)
            yield round_icon(art, disc.inset(disc.width * 0.03), box, fact)
        elif art:
            box = box.fitting(art.width, art.height) if isinstance(art, Picture) else box
            yield group(icon(art, box), Zone(fact, "picture", box))
        elif fact == "number" and (digit := plain(text)) in ("6", "9"):
            style = text_style(element, self._theme, element.size, backing.colour)
            yield numeral(int(digit), box, style)
        elif element.text:
            yield from self._text(backing, text, box, None if fact in ("label", "value") else fact)
        elif not element.picture:  # its words are in boxes of their own
            yield Zone(fact, "text", whole)

    def _text(
        self, backing: Backing, text: StyledText, box: Box, fact: str | None
    ) -> Iterator[Shape]:
        element, accent = backing.element, None
        if element.accent and not element.pattern and any(run.bold for run in text):
            accent = self._text_colour(element._replace(colour=element.accent), backing.below)
        letters = lettering(element, text, box, self._theme, backing.colour, accent, fact)
        rim = element.outline_width if element.outline else 0
        if element.shadow:
            yield moved(element.shadow_offset, halo(letters, element.shadow, max(rim, TOUCHING)))
        if element.outline:
            yield halo(letters, element.outline, rim)
        yield from letters.shapes if self._face else [letters]

    def _text_colour(self, element: Element, below: Element | None) -> str:
        """Choose the colour of a box's text.

        It is the box's own, unless that has none or the fill that it was chosen for is left out.
        """
        theme, own, ground = self._theme, element.colour, element if _is_ground(element) else below
        if element.outline:
            return own or readable_on(element.outline, WHITE, theme.dark)
        if ground and (picture := ground.picture):
            return own or visible_on(_under(element, ground, picture, self._card), theme.dark)
        fill = ground.fill if ground else None
        printed = (ground and self._fill(ground)) or WHITE
        if self._face and own:
            # Light words on a fill that is left out take its colour.
            meant = fill or (self._colour if is_pale(own) else None) or WHITE
            is_lost = printed != meant and luminance(own) > luminance(meant)
            return theme.legible(meant if is_lost else own, printed)
        if not own:
            return readable_on(printed, theme.dark) if ground else theme.dark
        if not ground or printed == fill:
            return own
        return theme.dark if theme.grey or luminance(own) > FAINT else darkened_to_read(own, WHITE)

    def _is_left_bare(self, element: Element, below: Element | None) -> bool:
        """Tell whether a small shape, with nothing in it, lies on a dark fill that is left out."""
        box, ground = box_of(element, self._card), below
        if element.text or element.icon or element.picture or box.width * box.height > SMALL_AREA:
            return False
        if not ground or ground.picture or not ground.fill:
            return False
        return luminance(ground.fill) <= FAINT and self._fill(ground) != ground.fill


def _in_box(element: Element, refusal: GameError) -> GameError:
    """Name the box in which something went wrong, unless it is a design's."""
    start = f"In the box [{element.name}]: "
    said = (replace(found, message=Advice(start, found.message)) for found in refusal.findings)
    return refusal if element.shows else GameError(*said)


def _grounds(elements: Sequence[Element], card: Box) -> list[Element | None]:
    """Find for each box the topmost earlier one that paints something under its middle."""
    painted: list[tuple[Box, Element]] = []
    found = []
    for element in elements:
        box = box_of(element, card)
        middle = box.centre
        found.append(next((each for area, each in painted if area.holds(middle)), None))
        if _is_ground(element):
            painted.insert(0, (box, element))
    return found


def _is_ground(element: Element) -> bool:
    return bool(element.fill or element.picture) and element.opacity >= MOSTLY_OPAQUE


def _is_whole_piece(element: Element, card: Box, cut_as: PieceShape | None) -> bool:
    """Tell whether a box has just the piece's shape, and no line that would have to stay there."""
    is_alike = (element.shape, cut_as) in (("ellipse", "round"), ("hex", "hex"))
    return is_alike and not element.line and math.dist(box_of(element, card), card) < NEARLY


def _covering_from_the_top(box: Box, top: float, picture: Picture) -> Box:
    """Cover a box, of which all above `top` is bleed, so that a figure keeps its head."""
    whole = box.covering(picture.width, picture.height)
    if whole.width > box.width + TOUCHING:
        return box
    return whole._replace(y=min(box.y, top - LOST_AT_THE_TOP * (whole.height - box.height)))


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


def _under(element: Element, ground: Element, picture: Picture, card: Box) -> str:
    """Give the mean colour of the part of a box's picture that lies under an element's words."""
    box, words = box_of(ground, card), inner_box(element, card)
    upright = Transform.turn(ground.slant - ground.turn, box.centre)
    whole = upright.box(box).covering(picture.width, picture.height)
    seen = Transform.onto(whole, Box(0, 0, 1, 1)).box(upright.box(words.overlap(box) or box))
    return colour_within(picture, seen, ground.fill or WHITE)

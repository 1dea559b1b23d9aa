"""The built-in layout: a sunburst in the card's colour, a medallion, and a plate for the words."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from playpress.content.kinds.deck.model import DeckGame, Face
from playpress.content.lists.column_choices import NO_CHOICES, NOTE
from playpress.content.lists.sums import lines_allowed
from playpress.content.model.art import Icon, Picture
from playpress.content.model.findings import Finding, GameError, Source
from playpress.content.model.game import Colour
from playpress.content.model.remedies import Advice
from playpress.content.model.text import StyledText, plain
from playpress.layouts.components.card_face import BLEED, BORDER, card_face, card_scale, panel
from playpress.layouts.components.motifs import colour_symbol, numeral, rays, swatch
from playpress.layouts.components.whole_picture import MOST_CROPPED, stated_bleed, whole_card
from playpress.layouts.drawing.colours import WHITE, contrast, darker, lighter
from playpress.layouts.drawing.geometry import PT, Box, Point
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.lines import Style
from playpress.layouts.drawing.outlines import ellipse, rectangle
from playpress.layouts.drawing.runs import spans
from playpress.layouts.drawing.shapes import (
    Drawing,
    Group,
    Path,
    Shape,
    Zone,
    clipped,
    drawing,
    group,
    stroke,
    turned,
)
from playpress.layouts.drawing.symbols import hatching
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Ink, Theme
from playpress.layouts.kinds.deck.arrangement import Arrangement, arrangements, margin, tag_box
from playpress.layouts.kinds.deck.card_body import CardBody

RIM = 1.4
COMFORTABLE = 8.5  # points
HEADLINES = {3: 64, 16: 28, 60: 20}
"""The size of a short question or answer, by the most letters that it may have."""
PALE = 1.3  # a colour with less contrast to white than this needs a line round it
LONGEST_INDEX = 4  # letters of a number that is repeated in the corner
LEAST_DISC = 2.9  # on which a symbol can be made out


class BuiltInLayout:
    """Draws the cards of one deck, and makes what they have in common only once."""

    def __init__(self, game: DeckGame, card: Box, colour: str, theme: Theme) -> None:
        self._game, self._card, self._colour, self._theme = game, card, colour, theme
        self._scale = card_scale(card)
        self._margin = margin(card)
        self._ground = cache(self._draw_ground)
        self._figure = cache(self._draw_figure)

    def draw(self, face: Face, source: Source) -> Drawing:
        """Draw a face in the first arrangement that fits its words, or raise `GameError`."""
        image = face.image
        if image and face == Face(image=image) and stated_bleed(image, self._card) is not None:
            return drawing(self._card, whole_card(image, self._card, "image"), bleed=BLEED)
        tried = [(each, SMALLEST) for each in arrangements(face, self._card)]
        if face.details or face.choices:  # the art gives up some room before the words become small
            tried = [*((each, COMFORTABLE) for each, _ in tried[:3]), *tried[-3:]]
        for arrangement, smallest in tried:
            try:
                return card_face(
                    self._card, self._theme, *self._shapes(face, arrangement, smallest)
                )
            except GameError as refusal:
                findings = refusal.findings
        raise GameError(*(_on_card(found, source) for found in findings))

    def _shapes(self, face: Face, places: Arrangement, smallest: float) -> Iterator[Shape]:
        usual = self._theme.palette.sun if face.side == "answer" else self._colour
        ink = self._theme.shades(face.colour.hex if face.colour else usual)
        sky, frame = self._ground(face.colour, ink, places)
        yield sky
        if places.stage and face.image:
            yield self._image(face.image, places, ink)
        yield frame
        if places.stage:
            yield from self._medallion_and_corners(face, places.stage, ink, alone=not places.plate)
        elif face.colour and places.plate:
            yield self._foot_symbol(face.colour, places.plate, ink)
        yield from self._words(face, places, ink, smallest)
        if face.side:
            yield from self._side_tag(face.side, ink)

    def _side_tag(self, side: str, ink: Ink) -> Iterator[Shape]:
        """Name the side: the question on white and the answer on dark, in any ink."""
        theme, box = self._theme, tag_box(self._card)
        fill, letters = (
            (theme.dark, WHITE) if side == "answer" else (WHITE, numeral_colour(ink, self._theme))
        )
        yield Path(rectangle(box, box.height / 2), fill, self._edge(ink), 0.35)
        style = self._style(theme.display, 11, letters)
        yield fit(theme.words(f"flash.{side}"), box.inset(1.6, 0.6), style, fact="side")

    def _draw_ground(
        self, colour: Colour | None, ink: Ink, places: Arrangement
    ) -> tuple[Group, Group]:
        """Draw what lies under a card's picture, and what lies over it."""
        card, theme = self._card, self._theme
        sky = group()
        if theme.floods:
            # The rays are of the shade that a title is the more readable on.
            dark = ink.on_flood == WHITE or is_pale(ink)
            shade = darker(ink.flood, 0.09) if dark else lighter(ink.flood, 0.22)
            burst = _sunburst((places.stage or card).centre, card.width + card.height)
            sky = clipped(panel(card), Path(rectangle(card), ink.flood), burst._replace(fill=shade))
        elif theme.grey and colour:
            lines = hatching(self._patterns[colour], panel(card), ink.deep, 2.6)
            heading = places.title if places.text and not places.stage else None
            sky = group(lines, heading and self._plate(heading.inset(-1.5, -0.5), ink))
        width = self._margin if theme.floods else 0.6 if theme.grey else RIM
        return sky, group(
            stroke(panel(card, width / 2), ink.deep if theme.grey else ink.fill, width),
            stroke(panel(card), darker(ink.fill, 0.3), 0.25) if is_pale(ink) else None,
            swatch((BORDER + width / 2, card.height / 2), 0.5)
            if colour and not theme.grey
            else None,
            places.plate and self._plate(places.plate, ink, edged=theme.floods or theme.grey),
        )

    @cached_property
    def _patterns(self) -> dict[Colour, int]:
        return {colour: number for number, colour in enumerate(self._game.colours)}

    def _edge(self, ink: Ink) -> str | None:
        """Give the colour of a line round something white, if the ground does not set it off."""
        if self._theme.grey:
            return ink.deep
        if is_pale(ink):
            return darker(ink.fill, 0.3)
        return None if self._theme.floods else ink.fill

    def _plate(self, box: Box, ink: Ink, *, edged: bool = True) -> Path:
        edge = self._edge(ink) if edged else None
        return Path(rectangle(box, 2 * min(1, self._scale)), WHITE, edge, 0.35)

    def _image(self, picture: Picture, places: Arrangement, ink: Ink) -> Group:
        assert places.stage
        # It runs on behind the plate's rounded corners.
        window = places.stage._replace(height=places.stage.height + (3 if places.plate else 0))
        cover = window.covering(picture.width, picture.height)
        if window.width * window.height >= (1 - MOST_CROPPED) * cover.width * cover.height:
            shown = window
        else:
            shown = places.stage.inset(self._margin + 1).fitting(picture.width, picture.height)
        ground, art = Path(rectangle(window), ink.pale), icon(picture, shown, cover=True)
        return clipped(panel(self._card), ground, art, Zone("image", "picture", shown))

    def _medallion_and_corners(
        self, face: Face, stage: Box, ink: Ink, *, alone: bool
    ) -> Iterator[Shape]:
        """Draw a card's icon, number and colour symbol.

        The first of picture, icon and number is large, and the others go in the corners.
        """
        across = min(stage.width * (0.78 if alone else 0.66), stage.height * 0.8)
        medallion = Box.around(stage.at(0.5, 0.5 if alone else 0.51), across)
        marks: list[Icon | Colour] = [face.icon] if face.icon and face.image else []
        marks += [face.colour] if face.colour and self._theme.symbol(face.colour) else []
        if not face.image and (face.icon or face.number or marks):
            yield Path(ellipse(medallion), WHITE, self._edge(ink), 0.7)
            if face.icon or not face.number:
                yield self._mark(face.icon or marks.pop(), medallion, ink)
            else:
                room = Box.around(medallion.centre, across * 0.78, across * 0.62)
                style = self._style(self._theme.display, 120, numeral_colour(ink, self._theme))
                yield self._figure(face.number, room, style)
        side = max(min(6.0, self._card.width * 0.18), 10 * self._scale)
        corner = Box(stage.x, stage.y, side, side).moved(self._margin + 0.6, self._margin + 0.6)
        repeats = len(face.number) <= LONGEST_INDEX and across > 2.2 * side
        if face.number and (face.image or face.icon or repeats):
            index = self._index(face.number, corner, ink)
            yield index
            if alone and not face.image:
                yield turned(180, self._card.centre, index)
        for place, mark in enumerate(marks):
            badge = corner._replace(x=self._card.width - corner.right).moved(0, place * side * 1.1)
            yield Path(ellipse(badge), WHITE, self._edge(ink), 0.35)
            yield self._mark(mark, badge, ink)

    def _mark(self, mark: Icon | Colour, disc: Box, ink: Ink) -> Group:
        box = disc.inset(disc.width * 0.17)
        if isinstance(mark, Colour):
            return colour_symbol(mark, box.inset(box.width * 0.06), self._theme, ink.deep)
        return round_icon(mark, disc.inset(disc.width * 0.03), box, "icon")

    def _foot_symbol(self, colour: Colour, plate: Box, ink: Ink) -> Group:
        """Draw the colour's symbol on a card of words alone, astride the foot of the plate."""
        if not self._theme.symbol(colour):
            return group()
        disc = Box.around(plate.at(0.5, 1), max(LEAST_DISC, 4.2 * min(1, self._scale)))
        rim = self._edge(ink) or ink.fill
        return group(Path(ellipse(disc), WHITE, rim, 0.3), self._mark(colour, disc, ink))

    def _index(self, number: str, corner: Box, ink: Ink) -> Group:
        """Draw the number in a disc, which stretches to hold a long one."""
        style = self._style(self._theme.display, 18, numeral_colour(ink, self._theme))
        least = style.face.width(number) * max(SMALLEST, style.size * 0.6) * PT + corner.width * 0.3
        badge = corner._replace(width=min(max(corner.width, least), self._card.width / 2))
        return group(
            Path(rectangle(badge, badge.height / 2), WHITE, self._edge(ink), 0.35),
            self._figure(number, badge.inset(corner.width * 0.12), style),
        )

    @staticmethod
    def _draw_figure(number: str, box: Box, style: Style) -> Group:
        if number in ("6", "9"):
            return numeral(int(number), box, style)
        return fit(number, box, style, fact="number")

    def _words(self, face: Face, places: Arrangement, ink: Ink, smallest: float) -> Iterator[Shape]:
        theme, alone = self._theme, not places.stage
        if places.title:
            on_colour = alone and places.text and not face.side
            size = (22 if places.text else 34) if alone else (17 if places.text else 22)
            colour = ink.on_flood if on_colour else numeral_colour(ink, self._theme)
            style = self._headline(face.title, size, colour)
            yield fit(spans(face.title, style, theme), places.title, style, fact="title")
        if places.text and (face.details or face.choices):
            largest = (13 if alone else 10) * self._scale
            yield from CardBody(face, places.text, ink, theme).fitted(largest, smallest)
        elif places.text and face.side and len(plain(face.text)) <= max(HEADLINES):
            size = next(size for most, size in HEADLINES.items() if len(plain(face.text)) <= most)
            style = self._headline(face.text, size if alone else 17, theme.dark)
            wording = spans(face.text, style, theme)
            lines = lines_allowed(plain(face.text), places.text.width)
            yield fit(wording, places.text, style, fact="text", most_lines=lines)
        elif places.text:
            size = (14 if face.title else 17) if alone else (10 if face.title else 12)
            style = self._style(theme.text, size, theme.dark)
            yield fit(spans(face.text, style, theme), places.text, style, fact="text")

    def _headline(self, wording: StyledText, size: float, colour: str) -> Style:
        """Choose the heavy face, unless some of the words are to stand out by being bold."""
        is_mixed = len({run.bold for run in wording if run.text.strip()}) > 1
        return self._style(self._theme.text if is_mixed else self._theme.display, size, colour)

    def _style(self, face: Callable[[float, str], Style], size: float, colour: str) -> Style:
        return face(max(size * self._scale, SMALLEST + 1), colour)


def _on_card(found: Finding, row: Source) -> Finding:
    """Put a fault at the card's row. A letter that cannot be set keeps its column."""
    column = found.source.column
    if not column or found.code == "text-too-long":
        return replace(found, source=row)
    option = NO_CHOICES.option(f"{column}={NOTE}")
    return found.adding(Advice("Or leave the column out, with ", option, "."))


def is_pale(ink: Ink) -> bool:
    """Tell whether a colour is so near to white that it needs a line round it."""
    return contrast(ink.fill, WHITE) < PALE


@lru_cache(maxsize=64)
def _sunburst(centre: Point, reach: float) -> Path:
    (burst,) = rays(centre, reach, (None, WHITE), 20).shapes
    assert isinstance(burst, Path)
    return burst


def numeral_colour(ink: Ink, theme: Theme) -> str:
    """Give the ink's own colour for words on white, or the text's if that was darkened too far."""
    return ink.deep if contrast(ink.deep, ink.fill) < 1.6 else theme.dark

"""The squares of a race, with START and the finish."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.content.kinds.race.actions import QUESTION, START
from playpress.content.kinds.race.model import RaceGame, Square
from playpress.content.kinds.race.rules import SIGNS, action_words, rule_of
from playpress.content.model.diagrams import DIAGRAM
from playpress.content.model.game import Colour
from playpress.content.model.text import StyledText
from playpress.content.reading.markup import printed
from playpress.layouts.components.motifs import chequers, colour_symbol, numeral, swatch
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import PT, Box
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.outlines import Outline, rectangle
from playpress.layouts.drawing.runs import bold_spans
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
)
from playpress.layouts.drawing.symbols import hatching, symbol
from playpress.layouts.drawing.text import Align, fit
from playpress.layouts.drawing.theme import Ink, Theme
from playpress.layouts.drawing.traverse import bounds
from playpress.layouts.kinds.race.plan import ROUNDING

USUAL_SIDE = 22.0  # of a square with nothing but a number and an action
JUMPS = ("ladder", "snake")

CORNER, RIM = 3.4, 0.7
FESTIVE = ("#1c6fd1", "#16854a", "#8a45bd")
"""Squares with no colour of their own take these in turn. They mean nothing."""
LUCKY, UNLUCKY = "#ffc629", "#d8352f"
RULE_COLOURS = {
    **dict.fromkeys(("ladder", "forward", "again"), LUCKY),
    **dict.fromkeys(("snake", "back", "start", "miss"), UNLUCKY),
    "card": "#0f7b83",
}
LARGEST_TEXT = 26.0  # points
FEW_LETTERS = 10  # which can still be read in a figure


class SquareBoxes(NamedTuple):
    """The places on a square. Each is None if the square has no use for it."""

    tab: Box
    """In the corner, for its number and its colour's symbol."""
    text: Box | None = None
    icon: Box | None = None
    sign: Box | None = None
    action: Box | None = None


def square_boxes(square: Square, box: Box) -> SquareBoxes:
    """Share a square's box out."""
    scale, rule = min(max(min(box[2:]) / USUAL_SIDE, 0.78), 1.2), rule_of(square)
    strip, rim = 6.2 * scale, 1.5 * min(scale, 1)
    width = strip * ((1.7 if square.number > 99 else 1.3) + (0.75 if square.colour else 0))
    tab, inner = Box(box.x + 0.7, box.y + 0.7, width, strip), box.inset(rim)
    beside = Box(tab.right + 0.4, inner.y, inner.right - tab.right - 0.4, max(strip - 0.6, 5.4))
    body = inner.split_top(tab.bottom - inner.y, 0.2)[1]
    above, foot = body.split_top(body.height - beside.height - 0.2, 0.2)
    sign = action = None
    if rule == "question":
        sign = beside.split_left(beside.width - strip + 1.2)[1].fitting(1, 1).moved(0, -0.2)
    elif rule == "snake" and beside.width >= 10:  # which leaves the way down free
        action = beside.split_left(max(beside.width - 20 * scale, 0))[1]
    elif rule in JUMPS:
        action, body = foot._replace(width=min(foot.width, 17 * scale)), above
    elif rule and (square.text or square.icon):
        (sign, action), body = foot.split_left(foot.height * 0.8, 0.6), above
    elif rule:
        words = max(5.6, body.height * 0.38)
        sign = Box(inner.x, box.y + strip * 0.62, inner.width, 0)
        sign = sign._replace(height=inner.bottom - words - sign.y - 0.3)
        side = min(sign.height, box.width * 0.45, 18)
        sign = Box.around(sign.at(0.5 if box.width > 30 else 0.7, 0.5), side)
        action = body.split_top(body.height - words)[1]
    return SquareBoxes(tab, *_text_and_icon(square, body.inset(0.5, 0.3)), sign, action)


def _text_and_icon(square: Square, body: Box) -> tuple[Box | None, Box | None]:
    if not (square.text and square.icon):
        return body if square.text else None, body.fitting(1, 1) if square.icon else None
    if body.width > 2.2 * body.height:
        picture, words = body.split_left(body.height * 0.9, 1)
    else:
        share = 0.58 if len(printed(square.text)) < 16 else 0.36
        picture, words = body.split_top(body.height * share, 0.3)
    return words, picture.fitting(1, 1)


def stop_art(
    number: int,
    game: RaceGame,
    box: Box,
    theme: Theme,
    crossing: Sequence[Shape] = (),
    *,
    is_plain: bool,
) -> Drawing:
    """Draw START, the finish or the square with this number, in a box at the origin.

    The ladders and snakes that are `crossing` it pass under its number and its words. They are
    part of its drawing, so that a sticker of it shows them too.
    """
    if number in (START, game.finish):
        return (_finish if number else _start)(box, theme, crossing)
    square = game.squares[number - 1]
    if is_plain and square.colour:
        return plain_square(square.colour, number, box.width, theme)
    return _worded_square(square, game.styled(square.text), box, theme, crossing)


def small_stop(number: int, game: RaceGame, end_side: float, theme: Theme) -> Drawing:
    """Draw a stop for a figure, in which a square keeps its text only if that is very short."""
    if game.is_plain or number in (START, game.finish):
        return stop_art(number, game, Box(0, 0, end_side, end_side), theme, is_plain=True)
    square = game.squares[number - 1]
    is_alone = square.action in (None, QUESTION) and not DIAGRAM.search(square.text)
    text = square.text if is_alone and len(game.printed(square.text)) <= FEW_LETTERS else ""
    text = text or ("…" if square.text and square.action == QUESTION else "")
    bare = replace(square, text=text, icon=None if square.text or square.action else square.icon)
    return _worded_square(bare, game.styled(text), Box(0, 0, USUAL_SIDE, USUAL_SIDE), theme)


def tile(box: Box, inset: float = 0) -> Outline:
    """Make the rounded outline of a plain square."""
    return rectangle(box.inset(inset), box.width * ROUNDING - inset)


def plain_square(colour: Colour, number: int | None, size: float, theme: Theme) -> Drawing:
    """Draw a square like Just Go's, in its colour, with its symbol and any number."""
    box, ink = Box(0, 0, size, size), theme.ink(colour)
    if theme.floods:
        ground = group(Path(tile(box), WHITE), Path(tile(box, 1), ink.flood))
    elif theme.grey:
        ground = group(
            Path(tile(box, 0.25), WHITE, ink.deep, 0.5),
            hatching(theme.pattern(colour), tile(box, 0.25), ink.deep, 1.2),
            Path(tile(box, 2.1), WHITE),
        )
    else:
        ground = group(Path(tile(box, 0.5), WHITE, ink.fill, 0.9))
    emblem = box.part(0.39, 0.39, 0.47, 0.47) if number else box.inset(size * 0.24)
    if not (theme.floods or theme.grey):
        emblem = emblem.inset(emblem.width * 0.1)
    figure = box.part(0.125, 0.115, 0.35, 0.29) if theme.symbol(colour) else box.inset(size * 0.2)
    fill = ink.on_flood if theme.floods or theme.grey else ink.fill
    return drawing(
        box,
        ground,
        colour_symbol(colour, emblem, theme, fill, None if fill == ink.on_flood else ink.deep),
        numeral(number, figure, theme.display(size * 1.6, ink.on_flood)) if number else None,
        None if theme.grey else swatch((size * 0.6, 2.4 if theme.floods else 0.5), 0.4),
    )


def _start(box: Box, theme: Theme, crossing: Sequence[Shape]) -> Drawing:
    ink, banner = theme.shades(theme.dark), box.part(0.08, 0.58, 0.84, 0.28)
    style = theme.display(box.width * 0.7, ink.on_flood)
    return drawing(
        box,
        Path(tile(box, 0.5), ink.flood, ink.on_flood, 1 if theme.floods else 0.6),
        clipped(box.inset(-0.3), *crossing) if crossing else None,
        icon("🚩", box.part(0.3, 0.13, 0.46, 0.42)),
        fit(theme.words("board.start"), banner, style, fact="name"),
    )


def _finish(box: Box, theme: Theme, crossing: Sequence[Shape]) -> Drawing:
    banner, gold = box.part(0.04, 1 / 3, 0.92, 1 / 3), theme.sun
    style = theme.display(box.width * 0.62, gold.on_fill)
    return drawing(
        box,
        clipped(tile(box, 0.5), Path(rectangle(box), WHITE), chequers(box, 6, 6, theme.dark)),
        stroke(tile(box, 0.5), theme.dark, 1),
        clipped(box.inset(-0.3), *crossing) if crossing else None,
        Path(rectangle(banner, 1.5), gold.fill, theme.dark, 0.4),
        fit(theme.words("board.finish"), banner.inset(1, 0.6), style, fact="name"),
    )


def square_outline(box: Box, inset: float = 0) -> Outline:
    """Make the rounded outline of a square that may have words."""
    return rectangle(box.inset(inset), CORNER - inset)


def _worded_square(
    square: Square, text: StyledText, box: Box, theme: Theme, crossing: Sequence[Shape] = ()
) -> Drawing:
    """Draw a square with its number, its words and picture, and what it does."""
    rule, boxes = rule_of(square), square_boxes(square, box)
    own = RULE_COLOURS.get(rule or "", FESTIVE[square.number % len(FESTIVE)])
    ink = theme.shades(square.colour.hex if square.colour else own)
    is_tinted = rule in RULE_COLOURS and not square.colour
    ground = theme.flood(lighter(own, 0.5 if own == LUCKY else 0.72)) if is_tinted else ink.pale
    backing = ground if crossing else None
    return drawing(
        box,
        *_ground(square, box, ink, ground, theme),
        _ornament(box, own, theme) if square.is_blank and not square.colour else None,
        clipped(box.inset(-0.3), *crossing) if crossing else None,
        *_content(square, text, boxes, backing, theme),
        *_action(square, boxes, backing, theme),
        *_tab(square, boxes.tab, ink, theme),
    )


def _ground(square: Square, box: Box, ink: Ink, ground: str, theme: Theme) -> Iterator[Shape]:
    if theme.grey:
        yield Path(square_outline(box, 0.25), WHITE, ink.deep, 0.5)
        if square.colour:
            yield hatching(theme.pattern(square.colour), square_outline(box, 0.25), ink.deep, 1.2)
            yield Path(square_outline(box, 1.5), WHITE)
        return
    width = 1.3 if square.colour else 0.7
    yield Path(square_outline(box), WHITE)
    yield Path(square_outline(box, RIM + width / 2), ground, ink.fill, width)


def _ornament(box: Box, colour: str, theme: Theme) -> Path:
    """Draw a pale star, so that a square on which nothing happens does not look unfinished."""
    place, tint = Box.around(box.at(0.54, 0.58), min(box[2:]) * 0.42), lighter(colour, 0.72)
    return symbol("star", place, theme.flood(tint), theme.edge(tint))


def _tab(square: Square, tab: Box, ink: Ink, theme: Theme) -> Iterator[Shape]:
    is_filled = theme.floods or bool(square.colour)
    fill, letters = (ink.fill, ink.on_fill) if is_filled else (WHITE, ink.deep)
    edge = ink.deep if theme.grey else None if is_filled else ink.fill
    yield Path(rectangle(tab, CORNER - RIM), fill, edge, 0.35)
    digits = tab.inset(0.7, 0.5)
    if square.colour:
        digits, emblem = digits.split_left(digits.width - tab.height * 0.68, 0.1)
        yield colour_symbol(square.colour, emblem.fitting(1, 1).inset(0.15), theme, letters)
        yield from () if theme.grey else [swatch((digits.right, tab.y + 0.55), 0.4)]
    yield numeral(square.number, digits, theme.display(tab.height * 0.72 / PT, letters))


def _content(
    square: Square, text: StyledText, boxes: SquareBoxes, backing: str | None, theme: Theme
) -> Iterator[Shape]:
    if square.icon and boxes.icon:
        yield from [Path(rectangle(boxes.icon, 2), backing)] if backing else ()
        yield round_icon(square.icon, boxes.icon, boxes.icon, "icon")
    if boxes.text:
        size = 18 if square.icon else max(min(LARGEST_TEXT, boxes.text.height * 0.62 / PT), 12)
        words = fit(bold_spans(text, size, theme), boxes.text, theme.bold(size), fact="text")
        yield _backed(words, backing)


def _action(
    square: Square, boxes: SquareBoxes, backing: str | None, theme: Theme
) -> Iterator[Shape]:
    rule = rule_of(square)
    if rule and boxes.sign:
        yield from [Path(rectangle(boxes.sign, 2), backing)] if backing else ()
        yield group(icon(SIGNS[rule], boxes.sign), Zone("sign", "picture", boxes.sign))
    if boxes.action:
        style = theme.display(max(8, min(boxes.action.height * 0.55 / PT, 14)), leading=0.95)
        align: Align = "left" if rule not in JUMPS and (square.text or square.icon) else "centre"
        said = fit(action_words(square, theme.words), boxes.action, style, align, fact="action")
        yield _backed(said, backing)


def _backed(words: Group, backing: str | None) -> Group:
    """Put a patch of the square's ground behind words, if anything passes under them."""
    boxes = (bounds(shape) for shape in words.shapes) if backing else ()
    patches = (Path(rectangle(box.inset(-0.5, 0), 1), backing) for box in boxes if box)
    return group(*patches, *words.shapes)

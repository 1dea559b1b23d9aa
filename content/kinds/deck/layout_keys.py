"""The keys that a box of a layout may have, and how the value of each is parsed."""

import re
from collections.abc import Callable
from typing import Any

from playpress.content.files.spelling import tidy
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.model import Element
from playpress.content.model.art import SYMBOLS
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted
from playpress.content.reading import numbers
from playpress.content.reading.font_loader import FONT_SUFFIXES, OTHER_FONT_SUFFIXES
from playpress.content.reading.tables import keyword
from playpress.content.reading.theme import BOARD_MILLIMETRES

Parser = Callable[[str, Source], Any]
KEYS = ("if", *Element._fields[1:])
STYLE = "style"
MEASURES = (
    *("if", "box", "turn", "corner", "line_width", "padding", "size", "min_size"),
    *("line_spacing", "outline_width", "shadow_offset", "opacity", "repeat", "gap", "lines"),
)
"""The keys that take a number's value, however the spreadsheet shows it."""
LISTS = {"box": "four lengths", "shadow_offset": "two lengths"}
"""What each key takes whose value may be a list."""
LONGEST = BOARD_MILLIMETRES[1]
MOST_REPEATS, MOST_LINES = 60, 200
POINTS = (5, 400)


def key_parsers(assets: DeckAssets) -> dict[str, Parser]:
    """Give the function that parses the value of each key."""

    def between(least: float, most: float) -> Parser:
        return lambda text, source: numbers.number(text, source, least, most)

    def one_of(what: str, *choices: str, **others: str) -> Parser:
        return keyword({choice: choice for choice in choices} | others, what)

    answers = {"true": True, "false": False, "yes": True, "no": False}
    yes_or_no = keyword(answers, "answer to yes or no")

    def font(text: str, source: Source) -> object:
        is_file = text.lower().endswith((*FONT_SUFFIXES, *OTHER_FONT_SUFFIXES))
        return (assets.font if is_file else one_of("font", "text", "display"))(text, source)

    return {
        "if": lambda text, source: True,
        "box": _box,
        "turn": _turn,
        "shape": one_of("shape", "rectangle", "ellipse", "hex", *SYMBOLS),
        "corner": between(0, LONGEST),
        "fill": assets.paint,
        "line": assets.paint,
        "line_width": between(0.05, LONGEST),
        "picture": assets.picture,
        "icon": assets.icon,
        "padding": between(0, LONGEST),
        "text": assets.wording,
        "font": font,
        "size": between(*POINTS),
        "min_size": between(*POINTS),
        "colour": assets.paint,
        "align": one_of("alignment", "left", "centre", "right", center="centre"),
        "valign": one_of("alignment", "top", "middle", "bottom"),
        "line_spacing": between(0.7, 4),
        "lines": lambda text, source: numbers.whole(text, source, 1, MOST_LINES),
        "wrap": one_of("way to wrap", "even", "full"),
        "bold": yes_or_no,
        "italic": yes_or_no,
        "outline": assets.paint,
        "outline_width": between(0.05, 20),
        "shadow": assets.paint,
        "shadow_offset": _offset,
        "opacity": _opacity,
        "repeat": lambda text, source: numbers.whole(text, source, 0, MOST_REPEATS),
        "gap": between(-LONGEST, LONGEST),
        STYLE: lambda text, source: [tidy(name) for name in re.split("[;,]", text)],
    }


def _turn(text: str, source: Source) -> float:
    degrees = numbers.number(text, source, -360, 360) % 360
    return int(degrees) if degrees.is_integer() else degrees


def _opacity(text: str, source: Source) -> float:
    if text.endswith("%"):
        return numbers.number(text[:-1].strip(), source, 0, 100) / 100
    return numbers.number(text, source, 0, 1)


def _offset(text: str, source: Source) -> tuple[float, float]:
    """Read how far across and down, or one length for both."""
    across, down = (re.split("[;,]", text, maxsplit=1) * 2)[:2]
    right = numbers.number(across.strip(), source, -20, 20)
    return right, numbers.number(down.strip(), source, -20, 20)


def _box(text: str, source: Source) -> tuple[float, ...]:
    try:
        box = tuple(map(float, re.split("[;,]", text)))
    except ValueError:
        box = ()
    if len(box) != 4 or min(box[2:]) < 0 or not all(abs(side) <= 2 * LONGEST for side in box):
        fix = "Give [left, top, width, height] in millimetres, such as [5, 5, 53, 12]."
        raise GameError(error("box-invalid", source, f"{quoted(text)} is no box.", fix=fix))
    return box

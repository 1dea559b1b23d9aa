"""The keys that a box of a layout may have, and how the value of each is parsed."""

import re
import tomllib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from playpress.content.files.spelling import tidy
from playpress.content.kinds.deck.assets import ColourNames, DeckAssets
from playpress.content.kinds.deck.model import CardShare, Element, Sides
from playpress.content.lists.column_choices import FACE_COLUMNS, OF_A_DESIGN
from playpress.content.model.art import SYMBOLS, Emoji
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted
from playpress.content.model.text import Run
from playpress.content.model.theme import TYPEFACES
from playpress.content.reading import numbers
from playpress.content.reading.font_loader import FONT_SUFFIXES, OTHER_FONT_SUFFIXES
from playpress.content.reading.tables import keyword
from playpress.content.reading.theme import BOARD_MILLIMETRES

Parser = Callable[[str, Source], Any]
IN, BEFORE, STYLE = "in", "before", "style"
KEYS = ("if", IN, *(key for key in Element._fields if key not in ("name", "parent")))
OF_KEYS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
FLOWING, DRESSING = ([k for k, of in OF_KEYS.items() if mark in of] for mark in ("flows", "dress"))
MEASURES = {key for key, of in OF_KEYS.items() if of.keys() & {"measure", "between", "whole"}}
LISTS = {key: of["list"] for key, of in OF_KEYS.items() if "list" in of}
SORTS = ("pips", "figures", "ledger", "codes")
SHOWN = (
    *(*FACE_COLUMNS, *OF_A_DESIGN, "symbol", "side", "choices", "deck"),
    *(*SORTS, "stats", "details", "lines", "label", "value", "token"),
)
PARTS = (
    *(*FACE_COLUMNS, *OF_A_DESIGN, "side", "choices", "details"),
    *("symbol", "art", "wide_image", "square_image"),
    *("motif", "rules", "body", "words", "headings", "bold", "one_word"),
)
DESIGN_NAMES = (
    *(*OF_A_DESIGN, "game", "side", "symbol", "letters", "initial"),
    *(f"count_of_{sort}" for sort in SORTS),
    *("deck_colour", "ink_colour", "border_colour", "deck_has_explanations"),
    *(f"{whose}has_{part}" for whose in ("", "deck_") for part in PARTS),
)
"""What a design's templates may ask for, beside the card's cells."""
BANNERS = ("shield", "pennant", "ribbon", "plaque", "slant", "tail")
ACROSS, DOWN = {"left": 0, "centre": 0.5, "right": 1}, {"top": 0, "middle": 0.5, "bottom": 1}
LONGEST = BOARD_MILLIMETRES[1]


def key_parsers(assets: DeckAssets) -> dict[str, Parser]:
    """Give the function that parses the value of each key of a game's own layout."""

    def font(text: str, source: Source) -> object:
        is_file = text.lower().endswith((*FONT_SUFFIXES, *OTHER_FONT_SUFFIXES))
        return (assets.font if is_file else _typeface)(text, source)

    files = {"picture": assets.picture, "icon": assets.icon, "text": assets.wording, "font": font}
    return plain_parsers(assets) | files


def plain_parsers(colours: ColourNames) -> dict[str, Parser]:
    """Give the parsers for a layout that calls for no file, such as a shipped design."""
    ink = _one_of("ink", "colour", "saver", "grey")
    answers = {"true": True, "false": False, "yes": True, "no": False}
    named: dict[str, Parser] = {
        "box": _box, "turn": _turn, "offset": _offset, "length": _length, "place": _place,
        "share": _share, "names": _names, "font": _typeface, "colour": colours.paint,
        "condition": lambda text, source: True,
        "name": lambda text, source: text,
        "emoji": lambda text, source: Emoji(text),
        "words": lambda text, source: (Run(text),),
        "inks": lambda text, source: tuple(ink(name, source) for name in _names(text, source)),
        "switch": keyword(answers, "answer to yes or no"),
        "shape": _one_of("shape", "rectangle", "ellipse", "hex", *BANNERS, *SYMBOLS),
        "shown": _one_of("thing to show", *SHOWN),
        "padding": partial(_sides, least=0),
        "margin": partial(_sides, least=-LONGEST),
    }  # fmt: skip
    return {key: named[of["read"]] if "read" in of else _plain(of) for key, of in OF_KEYS.items()}


def _plain(of: Mapping[str, Any]) -> Parser:
    if "one_of" in of:
        return _one_of(of["what"], *of["one_of"].split())
    if "whole" in of:
        return lambda text, source: numbers.whole(text, source, *of["whole"])
    least, most = max(of["between"][0], -LONGEST), min(of["between"][1], LONGEST)
    return lambda text, source: numbers.number(text, source, least, most)


def _one_of(what: str, *choices: str) -> Parser:
    american = {"center": "centre"} if "centre" in choices else {}
    return keyword({choice: choice for choice in choices} | american, what)


_typeface = _one_of("font", "text", "display", *TYPEFACES)


def _names(text: str, source: Source) -> list[str]:
    return [tidy(name) for name in re.split("[;,]", text)]


def _length(text: str, source: Source) -> float:
    if text.endswith("%"):
        return CardShare(_share(text, source))
    return numbers.number(text, source, 0, LONGEST)


def _sides(text: str, source: Source, least: float) -> Sides:
    """Read one to four lengths, which stand for the four sides as they do in CSS."""
    given = [numbers.number(n.strip(), source, least, LONGEST) for n in text.split(";", 3)]
    return Sides(*(*given, given[1]) if len(given) == 3 else (given * 4)[:4])


def _place(text: str, source: Source) -> tuple[float | None, float | None]:
    word = _one_of("place", *ACROSS, *DOWN)
    words = [word(each, source) for each in text.split()]
    across, down = (next((way[w] for w in words if w in way), None) for way in (ACROSS, DOWN))
    return across, down


def _turn(text: str, source: Source) -> float:
    degrees = numbers.number(text, source, -360, 360) % 360
    return int(degrees) if degrees.is_integer() else degrees


def _share(text: str, source: Source) -> float:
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

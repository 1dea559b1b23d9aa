"""Reads and writes colours.csv, and parses a colour wherever one is written in hex."""

import re
from collections.abc import Iterable

from playpress.content.files import limits
from playpress.content.model.art import SYMBOLS
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.game import Colour
from playpress.content.model.messages import quoted
from playpress.content.reading.schema import Schema
from playpress.content.reading.tables import NameIndex, Table, keyword

COLOURS = Schema(
    "colours",
    required=("colour", "hex"),
    optional=("symbol",),
    aliases={"name": "colour", "hexcode": "hex", "shape": "symbol"},
    choices={"symbol": SYMBOLS},
    most_rows=limits.COLOURS,
)
OTHER_SPELLINGS = {
    "heart": "hearts ♥ ♡ ❤",
    "drop": "drops droplet teardrop raindrop 💧",
    "triangle": "triangles ▲ △ 🔺",
    "star": "stars ★ ☆ ⭐ *",
    "diamond": "diamonds rhombus ◆ ◇ ♦ 🔷 🔶",
    "moon": "moons crescent ☾ ☽ 🌙",
    "circle": "circles dot disc ● ○ ⚫ ⚪",
    "square": "squares ■ □ ⬛ ⬜",
    "cross": "crosses plus + ✚ ➕",
    "hexagon": "hexagons hex ⬢ ⬡ ⬣",
    "flower": "flowers ✿ ❀ 🌸 🌼",
    "bolt": "bolts lightning flash ⚡",
}
HEX = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")

symbol = keyword(
    {word: name for name in SYMBOLS for word in (name, *OTHER_SPELLINGS.get(name, "").split())},
    "symbol",
)


def hex_colour(text: str, source: Source) -> str:
    """Parse a colour in hex into the form `#d8402f`, or raise GameError."""
    found = HEX.fullmatch(text.lower())
    if not found:
        message = f"{quoted(text)} is not a colour in hex."
        raise GameError(error("hex-invalid", source, message, fix="Write it like #d8402f."))
    return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))


def read_colours(table: Table) -> NameIndex[Colour]:
    """Read a table of colours into an index by name."""
    colours: NameIndex[Colour] = NameIndex(table, "colour")
    for row in table:
        name, shade = colours.claim(row), row.value("hex", hex_colour)
        shape = row.optional("symbol", symbol)
        if name and shade:
            colours.enter(name, Colour(name, shade, shape, source=row.source))
    return colours


def in_order(colours: Iterable[Colour]) -> tuple[Colour, ...]:
    """Sort colours by name."""
    return tuple(sorted(colours, key=lambda colour: colour.name))


def colour_rows(colours: Iterable[Colour]) -> list[dict[str, object]]:
    """Give the canonical rows of colours.csv."""
    return [{"colour": c.name, "hex": c.hex, "symbol": c.symbol} for c in in_order(colours)]

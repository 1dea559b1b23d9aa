"""Reads the `{width=...}` that may follow a picture in Markdown, and scales the picture to it."""

import re

from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted
from playpress.layouts.drawing.geometry import INCH, Box
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.typesetting.block_layout import column_width
from playpress.layouts.typesetting.book import PAGE

WIDTH = re.compile(r"""\{:?\s*width\s*=\s*["']?([^{}"']*?)["']?\s*\}""")
LENGTH = re.compile(r"(\d{1,4}(?:\.\d+)?) ?(mm|cm|in|px|%|)")
COLUMN = column_width(PAGE.width)
NAMED = {"column": COLUMN, "page": PAGE.width}
UNITS = {"mm": 1, "": 1, "cm": 10, "in": INCH, "px": INCH / 96, "%": PAGE.width / 100}
NARROWEST = 2.0


def stated_width(text: str, source: Source) -> float:
    """Give a width in millimetres, and no more than the page's, or raise `GameError`."""
    length = LENGTH.fullmatch(text.lower())
    width = float(length[1]) * UNITS[length[2]] if length else NAMED.get(text.lower(), 0)
    if width < NARROWEST:
        fix = "Write {width=column}, {width=page}, {width=40mm} or {width=50%}."
        message = f"{quoted(text)} is no width for a picture."
        raise GameError(error("rulebook-picture", source, message, fix=fix))
    return min(width, PAGE.width)


def at_width(art: Drawing, width: float) -> Drawing:
    """Scale a picture to a width."""
    box = Box(0, 0, width, art.height * width / art.width)
    return drawing(box, miniature(art, box))

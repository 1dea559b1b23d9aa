"""Writes kerned text as PDF operators, and embeds subsets of its fonts."""

import io
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.layouts.drawing.fonts import Font, needs_shaping
from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.shapes import Text
from playpress.layouts.drawing.typefaces import typefaces

# A stretch of a TJ array, in one of the 256-letter subsets that reportlab divides a font into.
Stretch = tuple[str, str]
SPACING = 0.1  # ems, between letters that are set unseen
_ASTRAL = re.compile(r"(?<=<)[0-9A-F]{5,6}(?=>)")


class _SubsetFont(TTFont):  # type: ignore[misc]
    def addObjects(self, doc: Any) -> None:  # noqa: N802
        """Add the font to the document, and mend its map from glyphs to Unicode.

        reportlab names a letter past U+FFFF by its number, where a PDF wants UTF-16.
        """
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _ASTRAL.sub(
                    lambda found: chr(int(found[0], 16)).encode("utf-16-be").hex(), stream.content
                )


def _embedded(font: Font, letters: set[str]) -> TTFont:
    embedded = _SubsetFont(font.name, io.BytesIO(font.subset(letters)), asciiReadable=False)
    # Two weights of a variable font share a PostScript name, and would both become the first.
    embedded.face.name = font.name.encode()
    return embedded


@cache
def initial_font() -> str:
    """Register a font for a canvas to start with, and give its name.

    Without one, the canvas would name Helvetica without embedding it.
    """
    font = _embedded(typefaces(None, None).text.first, set())
    pdfmetrics.registerFont(font)
    return str(font.fontName)


class TextSetter:
    """Sets the text of one document."""

    def __init__(self, document: Any, letters: Iterable[tuple[Font, set[str]]]) -> None:
        self._document = document
        self._fonts: dict[str, TTFont] = {}
        # Codes are given out in a fixed order, so that they do not depend on the order of pages.
        for font, used in sorted(letters, key=lambda pair: pair[0].name):
            embedded = self._fonts[font.name] = _embedded(font, used)
            for subset, _ in embedded.splitString("".join(sorted(used)), document):
                embedded.getSubsetInternalName(subset, document)
        self._word = lru_cache(maxsize=None)(self._kerned)

    def operators(self, text: Text) -> str:
        """Write the PDF operators that set a run of text.

        Text that needs shaping is set unseen, for searching, and its outlines are drawn separately.
        """
        shown, current = [], None
        # A PDF holds letters from left to right, and its readers turn Hebrew and Arabic round.
        is_turned = text.right_to_left and RIGHT_TO_LEFT.search(text.text)
        letters = text.text[::-1] if is_turned else text.text
        for word in letters.replace(" ", "\0 \0").split("\0"):
            for subset, array in self._word(text.font, word):
                if subset != current:
                    shown.append(f"{']TJ' if current else ''}{subset} {text.size:.2f} Tf[")
                    current = subset
                shown.append(array)
        x, y = text.at
        body = f"{PT:.6f} 0 0 {-PT:.6f} {x:.3f} {y:.3f} Tm{''.join(shown)}]TJ"
        if not text.is_shaped:
            return f"BT {body} ET"
        unshaped = self._fonts[text.font.name].stringWidth(text.text, 1)
        # Spacing gives a mark with no width a place of its own, which keeps the letters in order.
        stretch = max(text.font.width(text.text), SPACING) / (unshaped + SPACING * len(text.text))
        return f"q BT 3 Tr {SPACING * text.size:.2f} Tc {100 * stretch:.2f} Tz {body} ET Q"

    def _kerned(self, font: Font, word: str) -> list[Stretch]:
        embedded = self._fonts[font.name]
        glyphs = font.glyphs(word)
        kerned = len(glyphs) == len(word) and not needs_shaping(word)
        letters = iter(enumerate(word))
        stretches = []
        for subset, codes in embedded.splitString(word, self._document):
            array = "<"
            for code, (n, letter) in zip(codes, letters, strict=False):
                array += f"{code:02x}"
                natural = embedded.face.getCharWidth(ord(letter))
                if kerned and (tighter := round(natural - glyphs[n].advance * 1000)):
                    array += f">{tighter}<"
            name = embedded.getSubsetInternalName(subset, self._document)
            stretches.append((name, f"{array}>".removesuffix("<>")))
        return stretches

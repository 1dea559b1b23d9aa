"""Writes kerned text as PDF operators, and embeds subsets of its fonts."""

import io
import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import chain, groupby
from operator import itemgetter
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
_MATRIX = f"{PT:.6f} 0 0 {-PT:.6f} %.3f %.3f Tm"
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
        self._words: dict[str, Callable[[str], list[Stretch]]] = {}
        self._letter = cache(self._coded)
        # Codes are given out in a fixed order, so that they do not depend on the order of pages.
        for font, used in sorted(letters, key=lambda pair: pair[0].name):
            embedded = self._fonts[font.name] = _embedded(font, used)
            for subset, _ in embedded.splitString("".join(sorted(used)), document):
                embedded.getSubsetInternalName(subset, document)
            self._words[font.name] = cache(partial(self._kerned, font))

    def operators(self, text: Text) -> str:
        """Write the PDF operators that set a run of text.

        Text that needs shaping is set unseen, for searching, and its outlines are drawn separately.
        """
        # A PDF holds letters from left to right, and its readers turn Hebrew and Arabic round.
        is_turned = text.right_to_left and RIGHT_TO_LEFT.search(text.text)
        letters = text.text[::-1] if is_turned else text.text
        words = map(self._words[text.font.name], letters.replace(" ", "\0 \0").split("\0"))
        body = _MATRIX % text.at
        for subset, stretches in groupby(chain.from_iterable(words), key=itemgetter(0)):
            body += f"{subset} {text.size:.2f} Tf[{''.join(map(itemgetter(1), stretches))}]TJ"
        if not text.is_shaped:
            return f"BT {body} ET"
        unshaped = self._fonts[text.font.name].stringWidth(text.text, 1)
        # Spacing gives a mark with no width a place of its own, which keeps the letters in order.
        stretch = max(text.font.width(text.text), SPACING) / (unshaped + SPACING * len(text.text))
        return f"q BT 3 Tr {SPACING * text.size:.2f} Tc {100 * stretch:.2f} Tz {body} ET Q"

    def _kerned(self, font: Font, word: str) -> list[Stretch]:
        advances = font.advances(word)
        stretches: list[Stretch] = []
        is_kerned = len(advances) == len(word) and not needs_shaping(word)
        for n, letter in enumerate(word):
            subset, code, natural = self._letter(font.name, letter)
            tighter = round(natural - advances[n] * 1000) if is_kerned else 0
            code = f"<{code}>{tighter}" if tighter else f"<{code}>"
            if stretches and stretches[-1][0] == subset:
                code = (stretches.pop()[1] + code).replace("><", "")
            stretches.append((subset, code))
        return stretches

    def _coded(self, font: str, letter: str) -> tuple[str, str, float]:
        """Give a letter's subset, its code there, and its width in thousandths of an em."""
        embedded = self._fonts[font]
        [(subset, code)] = embedded.splitString(letter, self._document)
        name = embedded.getSubsetInternalName(subset, self._document)
        return name, code.hex(), embedded.face.getCharWidth(ord(letter))

"""One font in one style: its letters' widths and outlines, and a subset to embed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.layouts.drawing.geometry import Point, Transform, towards
from playpress.layouts.drawing.outlines import Outline, joined, outline

# The scripts of the Middle East and of South and South-East Asia reorder or join their letters.
_JOINING = re.compile(f"[\u0900-\u109f\u1780-\u17ff]|{RIGHT_TO_LEFT.pattern}")
# Any other text keeps one glyph for each letter, so that it can be read back out of a PDF.
_LETTER_BY_LETTER = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig", "rclt"), False)
STAND_INS = dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f", " ") | dict.fromkeys(
    "\u2010\u2011", "-"
)
"""What prints a letter in a font that lacks it."""
THICKENING = 0.022  # ems on each side of a stroke, for a bold that is made up
SLANT = 0.2  # across for each one up, for an italic that is made up
TALL_AND_DEEP = "AJQbdfgjlpyألعي"
_VERBS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "qCurveTo": "C", "closePath": "Z"}


class Glyph(NamedTuple):
    """A glyph of a shaped text, with its advance and offset in ems."""

    id: int
    advance: float
    offset: Point


def needs_shaping(text: str) -> bool:
    """Tell whether the text cannot be set as one glyph after another, each for one letter."""
    return not text.isascii() and (
        bool(_JOINING.search(text)) or any(unicodedata.category(c)[0] == "M" for c in text)
    )


class Font:
    """One font in one style, which measures text and gives its outlines.

    With `embolden` or `slant` it makes up a bold or an italic, unless a variable font has its own.
    """

    def __init__(
        self,
        name: str,
        source: Path | bytes,
        weight: int,
        *,
        embolden: bool = False,
        slant: bool = False,
        is_measured: bool = False,
    ) -> None:
        self.name = name
        self.is_measured = is_measured
        """Whether its letters may reach further up or down than the layouts expect."""
        self._source, self._weight = source, weight
        self._embolden, self._slant = embolden, slant
        self.glyphs = lru_cache(maxsize=16384)(self._glyphs)
        self.advances = lru_cache(maxsize=16384)(self._advances)
        self.width = lru_cache(maxsize=16384)(self._width)
        self.reach = lru_cache(maxsize=16384)(self._reach)
        self.glyph_outline = lru_cache(maxsize=None)(self._glyph_outline)
        self.text_outline = lru_cache(maxsize=1024)(self._text_outline)

    def __repr__(self) -> str:
        return f"Font({self.name!r})"

    @cached_property
    def _face(self) -> hb.Face:
        source = self._source
        return hb.Face(source if isinstance(source, bytes) else hb.Blob.from_file_path(source))

    @cached_property
    def _font(self) -> hb.Font:
        font, axes = hb.Font(self._face), {axis.tag: axis for axis in self._face.axis_infos}
        variations: dict[str, float] = {"wght": self._weight}
        if self._slant and "ital" in axes:
            variations["ital"] = 1
        elif self._slant and "slnt" in axes and axes["slnt"].min_value < 0:
            variations["slnt"] = axes["slnt"].min_value
        elif self._slant:
            font.synthetic_slant = SLANT
        font.set_variations(variations)
        if self._embolden:
            font.synthetic_bold = (2 * THICKENING, THICKENING, False)
        return font

    @cached_property
    def _own_letters(self) -> frozenset[str]:
        return frozenset(map(chr, self._face.unicodes))

    @cached_property
    def _stand_ins(self) -> dict[int, str]:
        own = self._own_letters
        return {ord(c): like for c, like in STAND_INS.items() if c not in own and like in own}

    @cached_property
    def letters(self) -> frozenset[str]:
        return self._own_letters.union(map(chr, self._stand_ins))

    def _shaped(self, text: str, right_to_left: bool | None = None) -> hb.Buffer:
        buffer = hb.Buffer()
        buffer.add_str(text if text.isascii() else text.translate(self._stand_ins))
        if right_to_left is not None:
            buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, {} if needs_shaping(text) else _LETTER_BY_LETTER)
        return buffer

    def _glyphs(self, text: str, right_to_left: bool | None = None) -> list[Glyph]:
        """Shape a word into its glyphs, from left to right."""
        buffer, em = self._shaped(text, right_to_left), self._face.upem
        return [
            Glyph(info.codepoint, at.x_advance / em, (at.x_offset / em, -at.y_offset / em))
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]

    def _advances(self, text: str) -> list[float]:
        """Measure each glyph of a word in ems, which is all that most words are wanted for."""
        em = self._face.upem
        return [at.x_advance / em for at in self._shaped(text).glyph_positions or ()]

    def _reach(self, text: str) -> tuple[float, float]:
        """Measure in ems how far the text, or any usual text, reaches above and below its line."""
        usual = "".join(letter for letter in TALL_AND_DEEP if letter in self.letters)
        levels = [
            offset[1] + y / 1000
            for word in (text, *usual)
            for glyph, _, offset in self.glyphs(word)
            for y in self.glyph_outline(glyph).numbers[1::2]
        ]
        return -min(levels, default=0), max(levels, default=0)

    def _width(self, text: str) -> float:
        """Measure the text's width in ems.

        Words are kerned one by one, so a line is as wide as its words and spaces.
        """
        if " " in text and text != " ":
            return sum(map(self.width, text.split(" "))) + text.count(" ") * self.width(" ")
        return sum(self.advances(text))

    def _glyph_outline(self, glyph: int) -> Outline:
        """Give a glyph's outline in whole thousandths of an em, with y growing downwards."""
        from fontTools.pens.recordingPen import RecordingPen

        self._font.draw_glyph_with_pen(glyph, pen := RecordingPen())
        points: list[Point] = []
        for step, ends in pen.value:
            if step == "qCurveTo":  # whose one handle becomes two
                handle, end = ends
                ends = towards(points[-1], handle, 2 / 3), towards(end, handle, 2 / 3), end
            points += ends
        verbs, scale = "".join(_VERBS[step] for step, _ in pen.value), 1000 / self._face.upem
        return outline(verbs, [(round(x * scale), round(-y * scale)) for x, y in points])

    def glyph_positions(self, text: str, right_to_left: bool) -> list[tuple[int, Point]]:
        """List each glyph of a line and where it stands, in thousandths of an em."""
        placed, pen = [], 0.0
        for word in text.split(" ")[:: -1 if right_to_left else 1]:
            for glyph in self.glyphs(word, right_to_left):
                placed.append((glyph.id, ((pen + glyph.offset[0]) * 1000, glyph.offset[1] * 1000)))
                pen += glyph.advance
            pen += self.width(" ")
        return placed

    def _text_outline(self, text: str, right_to_left: bool) -> Outline:
        """Give the outline of a line of text, in thousandths of an em."""
        return joined(
            self.glyph_outline(glyph).transformed(Transform.move(round(x), round(y)))
            for glyph, (x, y) in self.glyph_positions(text, right_to_left)
        )

    def subset(self, letters: Iterable[str]) -> bytes:
        """Make a static TrueType font with just these letters and the space."""
        letters = {*letters, " "}
        if isinstance(self._source, Path) and letters <= self._own_letters:
            return self._cut_down(letters)
        from playpress.layouts.drawing.truetype import truetype_file

        # Any other may have PostScript outlines or a made-up style, so it is drawn afresh.
        glyphs = {}
        for letter in letters:
            glyph = self._font.get_nominal_glyph(ord(letter.translate(self._stand_ins))) or 0
            advance = self._font.get_glyph_h_advance(glyph) * 1000 / self._face.upem
            glyphs[letter] = self.glyph_outline(glyph), max(0, round(advance))
        return truetype_file(self.name, glyphs)

    def _cut_down(self, letters: set[str]) -> bytes:
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(set(map(ord, letters)))
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS")})
        for axis in self._face.axis_infos:
            weight = min(max(self._weight, axis.min_value), axis.max_value)
            at = weight if axis.tag == "wght" else axis.default_value
            wanted.pin_axis_location(self._face, axis.tag, at)
        return bytes(hb.subset(self._face, wanted).blob.data)

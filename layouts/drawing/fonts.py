"""One font at one weight: its letters' widths and outlines, and a subset to embed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from playpress.layouts.drawing.geometry import Point, Transform, towards
from playpress.layouts.drawing.outlines import Outline, joined, outline

# The scripts of South and South-East Asia reorder and join their letters.
_JOINING = re.compile("[\u0900-\u109f\u1780-\u17ff]")
# Any other text keeps one glyph for each letter, so that it can be read back out of a PDF.
_LETTER_BY_LETTER = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig"), False)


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
    """One font at one weight, which measures text and gives its outlines."""

    def __init__(self, name: str, source: Path | bytes, weight: int) -> None:
        self.name = name
        self._source = source
        self._weight = weight
        self.glyphs = lru_cache(maxsize=16384)(self._glyphs)
        self.width = lru_cache(maxsize=16384)(self._width)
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
        font = hb.Font(self._face)
        font.set_variations({"wght": self._weight})
        return font

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(map(chr, self._face.unicodes))

    def _glyphs(self, text: str) -> tuple[Glyph, ...]:
        if not text:
            return ()
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, {} if needs_shaping(text) else _LETTER_BY_LETTER)
        em = self._face.upem
        return tuple(
            [
                Glyph(info.codepoint, at.x_advance / em, (at.x_offset / em, -at.y_offset / em))
                for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
            ]
        )

    def _width(self, text: str) -> float:
        """Measure the text's width in ems.

        Words are kerned one by one, so a line is as wide as its words and spaces.
        """
        if " " in text and text != " ":
            return sum(map(self.width, text.split(" "))) + text.count(" ") * self.width(" ")
        return sum([glyph.advance for glyph in self.glyphs(text)])

    def _glyph_outline(self, glyph: int) -> Outline:
        """Give a glyph's outline in whole thousandths of an em, with y growing downwards."""
        pen = _Pen()
        self._font.draw_glyph_with_pen(glyph, pen)
        scale = 1000 / self._face.upem
        return outline(pen.verbs, [(round(x * scale), round(-y * scale)) for x, y in pen.points])

    def glyph_positions(self, text: str) -> list[tuple[int, Point]]:
        """List each glyph of a line and where it stands, in thousandths of an em."""
        placed, pen = [], 0.0
        for word in text.split(" "):
            for glyph in self.glyphs(word):
                placed.append((glyph.id, ((pen + glyph.offset[0]) * 1000, glyph.offset[1] * 1000)))
                pen += glyph.advance
            pen += self.width(" ")
        return placed

    def _text_outline(self, text: str) -> Outline:
        """Give the outline of a line of text, in thousandths of an em."""
        return joined(
            self.glyph_outline(glyph).transformed(Transform.move(round(x), round(y)))
            for glyph, (x, y) in self.glyph_positions(text)
        )

    def subset(self, letters: Iterable[str]) -> bytes:
        """Make a static TrueType font with just these letters and the space."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({ord(letter) for letter in (*letters, " ")})
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS")})
        for axis in self._face.axis_infos:
            weight = min(max(self._weight, axis.min_value), axis.max_value)
            at = weight if axis.tag == "wght" else axis.default_value
            wanted.pin_axis_location(self._face, axis.tag, at)
        return bytes(hb.subset(self._face, wanted).blob.data)


class _Pen:
    """Records a glyph's outline. The methods' names are those of the pen protocol."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += points

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("M", point)

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self._add("C", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:  # noqa: N802
        self._add("C", towards(self.points[-1], handle, 2 / 3), towards(end, handle, 2 / 3), end)

    def closePath(self) -> None:  # noqa: N802
        self._add("Z")

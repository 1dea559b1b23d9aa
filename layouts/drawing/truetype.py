"""Writes a TrueType font from outlines, since that is the only kind that reportlab embeds."""

import io
from collections.abc import Mapping
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from playpress.layouts.drawing.outlines import Outline

EM, ASCENT, DESCENT = 1000, 900, -250
TOLERANCE = 0.7  # thousandths of an em


def truetype_file(name: str, letters: Mapping[str, tuple[Outline, int]]) -> bytes:
    """Write a font with an outline and an advance for each letter, in thousandths of an em."""
    names = {letter: f"u{ord(letter):04X}" for letter in sorted(letters)}
    drawn = {".notdef": (Outline("", ()), EM // 2)} | {names[c]: letters[c] for c in names}
    builder = FontBuilder(EM, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({ord(letter): glyph for letter, glyph in names.items()})
    glyphs = {glyph: _glyph(outline) for glyph, (outline, _) in drawn.items()}
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {glyph: (advance, glyphs[glyph].xMin) for glyph, (_, advance) in drawn.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0, sTypoAscender=ASCENT, sTypoDescender=DESCENT)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _glyph(outline: Outline) -> Any:
    glyph = TTGlyphPen(None)
    pen, points = Cu2QuPen(glyph, TOLERANCE), ((x, -y) for x, y in outline.points)
    steps = {"M": (pen.moveTo, 1), "L": (pen.lineTo, 1), "C": (pen.curveTo, 3)}
    for verb in outline.verbs:
        step, count = steps.get(verb, (pen.closePath, 0))
        step(*(next(points) for _ in range(count)))
    return glyph.glyph()

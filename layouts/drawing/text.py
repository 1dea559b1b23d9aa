"""Sets text at a point, or shrinks and wraps it until it fits a box."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Literal

from playpress.content.model.findings import NOWHERE, Finding, GameError, Source, error, located_at
from playpress.content.model.text import source_of
from playpress.layouts.drawing.fonts import Font
from playpress.layouts.drawing.geometry import PT, Box, Point
from playpress.layouts.drawing.lines import (
    INLINE,
    Line,
    Span,
    Style,
    Word,
    break_long,
    words_of,
    wrap,
    wrap_evenly,
)
from playpress.layouts.drawing.outlines import polyline
from playpress.layouts.drawing.shapes import Group, Path, Shape, Stamp, Text, Zone, moved

SMALLEST = 7.0  # points: nothing is printed smaller
CAPITAL = 0.7  # the height of a capital or a digit, in ems
SHRINK = 0.95
TEXT_FAULTS = ("text-too-long", "glyph-missing", "right-to-left")
"""The codes of the findings that setting text can raise."""

Align = Literal["left", "centre", "right"]
Level = Literal["top", "middle", "bottom"]
SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


def label(text: str, at: Point, style: Style, align: Align = "centre") -> Group:
    """Set one short line, with the middle of its capitals level with the point."""
    span = Span(text, style)
    with located_at(source_of(text)):
        width = span.width
    origin = (at[0] - width * SHARE[align], at[1] + CAPITAL * style.size * PT / 2)
    return Group(tuple(set_line(Line((span,), width), origin)))


def fit(
    text: str | Sequence[Span],
    box: Box,
    style: Style,
    align: Align = "centre",
    level: Level = "middle",
    *,
    smallest: float = SMALLEST,
    fact: str | None = None,
    source: Source = NOWHERE,
) -> Group:
    """Set the text as large as fits the box, up to its style's size, and never cut it short.

    With `fact`, the box is a zone of that name. If the text cannot be set, `source` is blamed,
    or else the place that the text itself knows.
    """
    spans = [Span(text, style)] if isinstance(text, str) else text
    try:
        lines, scale = _fitted(words_of(spans), box, style, smallest, evenly=align == "centre")
        if not scale:
            raise GameError(too_long(spans, box, smallest))
    except GameError as refusal:
        blamed = source_of_spans(spans) if source == NOWHERE else source
        raise GameError(*(replace(found, source=blamed) for found in refusal.findings)) from None
    em = style.size * scale * PT
    spare = box.height - _height(len(lines), em, style)
    baseline = box.y + spare * SHARE[level] + em * (1 + CAPITAL) / 2
    shapes: list[Shape] = [Zone(fact, "text", box)] if fact else []
    for line in lines:
        start = box.x + (box.width - line.width * scale) * SHARE[align]
        shapes += set_line(line, (start, baseline), scale)
        baseline += em * style.leading
    return Group(tuple(shapes))


def source_of_spans(spans: Sequence[Span]) -> Source:
    """Say where the text was written, as far as it knows."""
    return source_of(*(span.text for span in spans))


def too_long(spans: Sequence[Span], box: Box, smallest: float) -> Finding:
    """Report text that does not fit its box even at the smallest size."""
    whole = " ".join("".join(span.text for span in spans).split())
    shown = whole if len(whole) <= 60 else f"{whole[:57]}..."
    room = f"{box.width:.0f} × {box.height:.0f} mm"
    message = f"{shown!r} does not fit its {room}, even at {smallest:g} pt."
    return error("text-too-long", source_of_spans(spans), message, fix="Shorten it.")


def _height(lines: int, em: float, style: Style) -> float:
    return em + (lines - 1) * em * style.leading


def _fitted(
    words: list[Word], box: Box, style: Style, smallest: float, *, evenly: bool
) -> tuple[list[Line], float]:
    """Find the lines and the largest scale at which they fit, which is 0 if none does.

    Cutting a word is the last resort.
    """
    least = smallest / style.size
    most = max(least, min(1, box.height / (style.size * PT)))
    steps = math.ceil(math.log(least / most, SHRINK))
    for cutting in (False, True):
        for step in range(steps + 1):
            scale = max(least, most * SHRINK**step)
            room = box.width / scale
            pieces = break_long(words, room) if cutting else words
            lines = wrap(pieces, room)
            tall = _height(len(lines), style.size * scale * PT, style)
            if tall <= box.height + 1e-6 and all(line.width <= room + 1e-6 for line in lines):
                return wrap_evenly(pieces, room) if evenly else lines, scale
    return [], 0


def set_line(line: Line, origin: Point, scale: float = 1) -> Iterator[Shape]:
    """Draw one line of text, from a point on its baseline."""
    x, baseline = origin
    for (style, fact, inline), run in groupby(line.spans, key=lambda span: span[1:]):
        size, start = style.size * scale, x
        em = size * PT
        if inline:
            for span in run:
                top = baseline - em * (INLINE + CAPITAL) / 2
                yield moved((x, top), *inline.shapes, scale=em * INLINE / inline.height)
                x += span.width * scale
            continue
        # Fonts are chosen word by word, as they were when the words were measured.
        pieces = [piece for span in run for piece in style.face.runs(span.text)]
        for font, same_font in groupby(pieces, key=lambda piece: piece[0]):
            text = "".join([piece for _, piece in same_font])
            if text.strip():
                yield Text(text, (x, baseline), font, size, style.colour)
            x += font.width(text) * em
        if style.struck:
            level = baseline - em * 0.28
            yield Path(polyline((start, level), (x, level)), None, style.colour, em * 0.06)
        if fact:
            yield Zone(fact, "text", Box(start, baseline - 0.85 * em, x - start, 1.1 * em))


def outlined(text: Text) -> Group:
    """Turn a run of text into the outlines of its glyphs."""
    glyphs = text.font.glyph_positions(text.text)
    letters = (
        moved((round(x), round(y)), _glyph(text.font, n, text.colour)) for n, (x, y) in glyphs
    )
    return moved(text.at, *letters, scale=text.size * PT / 1000)


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int, colour: str) -> Stamp:
    shape = font.glyph_outline(glyph)
    return Stamp((Path(shape, colour),), Box.holding(shape.points or [(0, 0)]).inset(-200))


def halo(lettering: Group, colour: str, width: float) -> Group:
    """Draw a rim of that width, to lay under the text that `fit` or `label` set."""
    rims = []
    for run in lettering.shapes:
        if isinstance(run, Text):
            scale = run.size * PT / 1000
            rim = Path(run.font.text_outline(run.text), colour, colour, 2 * width / scale)
            rims.append(moved(run.at, rim, scale=scale))
    return Group(tuple(rims))

"""Sets text at a point, or shrinks and wraps it until it fits a box."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from playpress.content.model.findings import NOWHERE, Finding, GameError, Source, error, located_at
from playpress.content.model.text import source_of
from playpress.layouts.drawing.bidi import visual_order
from playpress.layouts.drawing.diagrams import draw_diagram
from playpress.layouts.drawing.fonts import Font
from playpress.layouts.drawing.geometry import PT, Box, Point
from playpress.layouts.drawing.lines import (
    INLINE,
    Line,
    Span,
    Style,
    Word,
    break_long,
    evened,
    reach_of,
    unusual_spans,
    wide_words_whole,
    widest_of,
    words_of,
    wrap,
)
from playpress.layouts.drawing.lines import SMALLEST as SMALLEST
from playpress.layouts.drawing.outlines import polyline
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, Stamp, Text, Zone, moved

CAPITAL = 0.7  # the height of a capital or a digit, in ems
SHRINK = 0.95
FOR_A_WORD = 0.45  # the share of its size to which text shrinks to keep a Japanese word whole
OVERHANG = 0.1  # ems, by which a tail may hang out of its box
RAISED, LOWERED = 0.36, 0.17  # ems, by which such letters leave the line
TEXT_FAULTS = ("text-too-long", "glyph-missing", "right-to-left", "diagram-invalid")
"""The codes of the findings that setting text can raise."""

Align = Literal["left", "centre", "right"]
Level = Literal["top", "middle", "bottom"]
SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class LineDepth(NamedTuple):
    """The room that a line takes above and below its baseline, and the step to the next, in ems."""

    above: float
    below: float
    leading: float
    is_even: bool = True
    """Whether no diagram or raised letter is among the words, as those do not shrink alike."""

    def of(self, lines: int) -> float:
        """Measure that many lines, one under another."""
        return self.above + self.below + (lines - 1) * self.leading

    def holding(self, lines: Sequence[Line], size: float, scale: float = 1) -> float:
        """Measure these lines in millimetres, with the room that their diagrams take."""
        em = size * scale * PT
        spill = 0 if self.is_even else sum([line.spill(em, scale) for line in lines])
        return em * self.of(len(lines)) + 2 * spill


def fit_if_room(text: str, box: Box, style: Style, align: Align = "centre") -> Group:
    """Set a remark of playpress's own, which is no reason to refuse a game that has no room."""
    try:
        return fit(text, box, style, align)
    except GameError:
        return Group(())


def label(text: str, at: Point, style: Style, align: Align = "centre") -> Group:
    """Set one short line, with the middle of its capitals level with the point."""
    span = Span(text, style)
    with located_at(source_of(text)):
        words = [Word((span,), span.width)] if text.isascii() else words_of([span])
    lines = wrap(words, math.inf)
    whole = Word(tuple(span for line in lines for span in line.spans), 0)
    line = Line([whole], sum(line.width for line in lines))
    origin = (at[0] - line.width * SHARE[align], at[1] + CAPITAL * style.size * PT / 2)
    return Group(tuple(set_line(line, origin)))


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
    may_cut: bool = True,
    most_lines: float = math.inf,
    evenly: bool | None = None,
) -> Group:
    """Set the text as large as fits the box, up to its style's size, and never cut it short.

    With `fact`, the box is a zone of that name. If the text cannot be set, `source` is blamed,
    or else the place that the text itself knows. Unless it `may_cut`, no word is hyphenated.
    Lines are made alike in length if they are centred, unless `evenly` says otherwise.
    """
    evenly = align == "centre" if evenly is None else evenly
    spans = [Span(text, style)] if isinstance(text, str) else text
    try:
        words = words_of(spans)
        depth = line_depth(words, style)
        fitted = partial(_fitted, box, style.size, depth, most_lines, evenly=evenly)
        lines, scale = fitted(words, smallest, may_cut=may_cut)
        if not scale:
            raise GameError(too_long(spans, box, smallest))
        if lines[1:] and (whole := wide_words_whole(words)):
            smaller = fitted(whole, max(smallest, style.size * scale * FOR_A_WORD), may_cut=False)
            lines, scale = smaller if smaller[1] else (lines, scale)
    except GameError as refusal:
        blamed = source_of_spans(spans) if source == NOWHERE else source
        raise GameError(*(replace(found, source=blamed) for found in refusal.findings)) from None
    em = style.size * scale * PT
    spare = box.height - depth.holding(lines, style.size, scale)
    baseline = box.y + spare * SHARE[level] + em * depth.above
    shapes: list[Shape] = [Zone(fact, "text", box)] if fact else []
    font = _plain_font(spans, words)
    for line in lines:
        start = box.x + (box.width - line.width * scale) * SHARE[align]
        if align == "left" and line.starts_right:  # its lines begin one under another
            start += (widest_of(lines) - line.width) * scale
        spill = 0 if depth.is_even else line.spill(em, scale)
        if font and line.width:
            letters, own = "".join([span.text for span in line.spans]), spans[0].style
            shapes.append(Text(letters, (start, baseline), font, own.size * scale, own.colour))
        else:
            shapes += set_line(line, (start, baseline + spill), scale)
        baseline += em * depth.leading + 2 * spill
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


def line_depth(words: Sequence[Word], style: Style) -> LineDepth:
    """Give the style's usual depth of line, or more if these words would not fit in that."""
    unusual, usual = unusual_spans(words), (1 + CAPITAL) / 2
    if not unusual:
        return LineDepth(usual, 1 - usual, style.leading)
    above, below = reach_of(words)
    if style.icons > INLINE and any(span.inline for span in unusual):
        above = max(above, (style.icons + CAPITAL) / 2)
        below = max(below, (style.icons - CAPITAL) / 2)
    leading = max(style.leading, above + below)
    is_even = not any(span.style.rise or span.diagram for span in unusual)
    return LineDepth(max(usual, above), max(1 - usual, below - OVERHANG), leading, is_even)


def _fitted(
    box: Box,
    size: float,
    depth: LineDepth,
    most_lines: float,
    words: Sequence[Word],
    smallest: float,
    *,
    evenly: bool,
    may_cut: bool,
) -> tuple[list[Line], float]:
    """Find the lines and the largest scale at which they fit, which is 0 if none does.

    Cutting a word is the last resort.
    """
    least = smallest / size
    most = max(least, min(1, box.height / (size * PT * depth.of(1))))
    steps = math.ceil(math.log(least / most, SHRINK))
    # In a box that is just one line of the smallest type deep, tall letters stand out a little.
    holds_a_line = box.height >= smallest * PT - 1e-6
    height = max(box.height, smallest * PT * depth.of(1)) if holds_a_line else box.height
    for cutting in (False, True) if may_cut else (False,):
        for step in range(steps + 1):
            scale = max(least, most * SHRINK**step)
            room, measured = (
                box.width / scale,
                words if depth.is_even else _measured_at(scale, words),
            )
            pieces = break_long(measured, room) if cutting else measured
            lines = wrap(pieces, room)
            if len(lines) > most_lines:
                continue
            tall = depth.holding(lines, size, scale)
            if tall <= height + 1e-6 and widest_of(lines) <= room + 1e-6:
                even = evened(pieces, lines) if evenly else lines
                spills = not depth.is_even and depth.holding(even, size, scale) > tall
                return lines if spills else even, scale
    return [], 0


def _measured_at(scale: float, words: Sequence[Word]) -> list[Word]:
    """Measure words again, since raised letters and diagrams may shrink less than the rest."""
    return [w._replace(width=sum([s.width_at(scale) for s in w.spans]) / scale) for w in words]


class _Piece(NamedTuple):
    """The most of a line that has one style, direction and font, or else a picture."""

    span: Span
    font: Font | None
    width: float


def set_line(line: Line, origin: Point, scale: float = 1) -> list[Shape]:
    """Draw one line of text, from the left end of its baseline. It is painted in reading order."""
    x, y = origin
    pieces = list(_pieces(line, scale))
    lefts = [x] * len(pieces)
    for n in visual_order([piece.span.direction.level for piece in pieces]):
        lefts[n], x = x, x + pieces[n].width
    shapes: list[Shape] = []
    for (style, fact), places in groupby(range(len(pieces)), key=lambda n: pieces[n].span[1:3]):
        size, stretch = style.printed_size(scale), [(pieces[n], lefts[n]) for n in places]
        em, lift = size * PT, style.rise * (RAISED if style.rise > 0 else LOWERED)
        baseline = y - lift * style.size * scale * PT
        for (span, font, width), left in stretch:
            if font and span.text.strip():
                backwards = span.direction.level % 2 == 1
                shapes.append(
                    Text(span.text, (left, baseline), font, size, style.colour, backwards)
                )
            elif isinstance(art := span.inline, Drawing):
                top = baseline - em * (style.icons + CAPITAL) / 2
                shapes.append(moved((left, top), *art.shapes, scale=em * style.icons / art.height))
            elif art:
                drawn = draw_diagram(art, style.face, style.size * scale, style.colour)
                shapes.append(moved((left + width / 2, y - em * CAPITAL / 2), *drawn))
        if style.struck or style.underlined or fact:
            shapes += _along(stretch, baseline, em)
    return shapes


def _plain_font(spans: Sequence[Span], words: Sequence[Word]) -> Font | None:
    """Give the one font of a text that has only usual letters in one plain style, as most have."""
    if len(spans) != 1 or unusual_spans(words):
        return None
    text, style, fact, *_ = spans[0]
    font, is_marked = style.face.first, fact or style.struck or style.underlined
    return font if font.letters.issuperset(text) and not is_marked else None


def _along(stretch: Sequence[tuple[_Piece, float]], baseline: float, em: float) -> Iterator[Shape]:
    """Draw any rules and zone of some pieces in one style, each given with its left end."""
    _, style, fact, *_ = stretch[0][0].span
    start, end = min(x for _, x in stretch), max(x + piece.width for piece, x in stretch)
    for is_ruled, height in ((style.struck, 0.28), (style.underlined, -0.14)):
        if is_ruled:
            level = baseline - em * height
            yield Path(polyline((start, level), (end, level)), None, style.colour, em * 0.06)
    if fact and any(piece.font or piece.span.diagram for piece, _ in stretch):
        yield Zone(fact, "text", Box(start, baseline - 0.85 * em, end - start, 1.1 * em))


def _pieces(line: Line, scale: float) -> Iterator[_Piece]:
    for manner, spans in groupby(line.spans, key=itemgetter(1, 2, 3, 4)):
        style, _, inline, _ = manner
        if inline:
            yield from (_Piece(span, None, span.width_at(scale)) for span in spans)
            continue
        for font, text in style.face.runs_of_words([span.text for span in spans]):
            width = font.width(text) * (style.printed_size(scale) * PT)
            yield _Piece(Span(text, *manner), font, width)


def outlined(text: Text) -> Group:
    """Turn a run of text into the outlines of its glyphs."""
    glyphs = text.font.glyph_positions(text.text, text.right_to_left)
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
            rim = Path(run.outline, colour, colour, 2 * width / scale)
            rims.append(moved(run.at, rim, scale=scale))
    return Group(tuple(rims))

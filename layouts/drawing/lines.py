"""Breaks styled text into words and lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple

from playpress.content.model.art import EMOJI
from playpress.content.model.diagrams import DIAGRAM, Diagram, diagram_of
from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.content.reading.image_loader import with_plain_signs
from playpress.layouts.drawing.bidi import Direction, directions
from playpress.layouts.drawing.diagrams import size_of
from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.icons import inline_emoji
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.typefaces import UNPRINTED, Typeface

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．：；！？）」』】》ー…・々ぁぃぅぇぉっゃゅょァィゥェォッャュョ),.:;!?"
_NEVER_LAST = "（「『【《("
SOFT_HYPHEN = "\u00ad"
# A line may end at a space, at a hyphen within a word, and around a Chinese or Japanese letter.
_APART = rf" \t\n{SOFT_HYPHEN}{_WIDE}"
_LETTERS = rf"[{_NEVER_LAST}]*[{_WIDE}][{_NEVER_FIRST}]*|.(?:[^{_APART}-]+|(?!\b-\b)-)*-?"
_TOKEN = re.compile(rf"[\n{SOFT_HYPHEN}]|[ \t]+|(?:{_LETTERS})[ \t]*")
_WIDE_LETTER = f"[{_WIDE}]"  # which is slow to compile, and seldom needed
_UNPRINTED = {code: None for code in UNPRINTED if chr(code) != SOFT_HYPHEN}
# Latin, Greek, Cyrillic, Armenian and Hebrew letters. Other scripts are cut without a hyphen.
_HYPHENATED = re.compile(r"(?=[^\W\d_])[\u0041-\u05ff\u1e00-\u1fff]")
FEWEST_BY_A_CUT = 2  # letters
LONGEST_WIDE_WORD = 10  # letters with no space: more are taken for a sentence
SMALLEST = 7.0  # points: nothing is smaller, unless a game's own layout allows it
RAISED_SHARE = 0.65  # of the size of the line's other letters
LEADING = 1.2
INLINE = 1.1  # the usual height of a drawing in the line, in ems

LEFT_TO_RIGHT = Direction()


class Style(NamedTuple):
    """The typeface, size, colour and line spacing of some text."""

    face: Typeface
    size: float
    """In points."""
    colour: str
    leading: float = LEADING
    struck: bool = False
    starts_right: bool = False
    """Whether a paragraph with any Hebrew or Arabic in it does, whatever its first word."""
    underlined: bool = False
    rise: float = 0
    """As a `Run` has it."""
    icons: float = INLINE

    def printed_size(self, scale: float = 1) -> float:
        """Give the size of its letters. Raised and lowered ones are smaller, while they can be."""
        size = self.size * scale
        return max(size * RAISED_SHARE, min(size, SMALLEST)) if self.rise else size


class Span(NamedTuple):
    """Text in one style, or a small drawing that stands in the line like a letter."""

    text: str
    style: Style
    fact: str | None = None
    """The name under which the read-back is to read it."""
    inline: Drawing | Diagram | None = None
    direction: Direction = LEFT_TO_RIGHT

    @property
    def width(self) -> float:
        if _may_have_art(self.text) and any(piece.inline for piece in _with_art(self)):
            return sum([piece.width for piece in _with_art(self)])
        return self.width_at(1)

    def width_at(self, scale: float) -> float:
        """Measure one piece of a word at a scale. Raised letters and diagrams have a least size."""
        inline, style = self.inline, self.style
        if inline is None:
            return style.face.width(self.text) * (style.printed_size(scale) * PT)
        if isinstance(inline, Drawing):
            return style.icons * inline.width / inline.height * style.printed_size(scale) * PT
        return size_of(inline, style.face, style.size * scale)[0]

    @property
    def diagram(self) -> Diagram | None:
        return None if isinstance(self.inline, Drawing) else self.inline


class Word(NamedTuple):
    """Spans that stay together, and the space or line end that follows them."""

    spans: tuple[Span, ...]
    width: float
    space: Span | None = None
    gap: float = 0
    """The width of that space."""
    is_plain: bool = False
    """Whether it is known to have only usual letters, which lie on the line and within it."""
    ends_line: bool = False
    hyphen: Span | None = None
    """What is added if a line ends after it, which is then within a word."""


class Line(NamedTuple):
    """The words of one line of text, and its width."""

    words: Sequence[Word]
    width: float
    hyphen: Span | None = None

    @property
    def spans(self) -> list[Span]:
        spans: list[Span] = []
        for word in self.words[:-1]:
            spans += word.spans
            if word.space:
                spans.append(word.space)
        spans += self.words[-1].spans
        return [*spans, self.hyphen] if self.hyphen else spans

    @property
    def starts_right(self) -> bool:
        return any(span.direction.starts_right for span in self.words[0].spans[:1])

    def spill(self, depth: float, scale: float = 1) -> float:
        """Measure how far its diagrams reach above a line of that depth, and as far below it."""
        most = depth
        for span in unusual_spans(self.words):
            if span.diagram:
                most = max(most, size_of(span.diagram, span.style.face, span.style.size * scale)[1])
        return (most - depth) / 2


def unusual_spans(words: Sequence[Word]) -> list[Span]:
    """List the spans that may be pictures, be raised or lowered, or reach further than most."""
    return [span for word in words if not word.is_plain for span in word.spans]


def words_of(spans: Sequence[Span]) -> list[Word]:
    """Group the spans into words, between which a line may end."""
    return list(_words_of(tuple(spans)))


@lru_cache(maxsize=16)  # text is often measured and then set
def _words_of(spans: Sequence[Span]) -> Sequence[Word]:
    if any(_may_have_art(span.text) or "\r" in span.text for span in spans):
        spans = _prepared(spans)
    words: list[Word] = []
    joins = False
    for span in spans:
        piece = _pieces_in(span[1:])
        for token in [span.text] if span.inline else _TOKEN.findall(span.text):
            if token == "\n":
                if not words or words[-1].ends_line:
                    words.append(Word((), 0))
                words[-1], joins = words[-1]._replace(ends_line=True), False
            elif token == SOFT_HYPHEN:
                if joins and words[-1].spans[-1].text[-1:].isalpha():
                    words[-1], joins = words[-1]._replace(hyphen=span._replace(text="-")), False
            else:
                word, joins_last, joins_next = piece(token)
                if word.spans and not (joins and joins_last):
                    words.append(word)
                elif words:
                    words[-1] = _joined(words[-1], word)
                joins = joins_next
    return words


@lru_cache(maxsize=64)
def _pieces_in(manner: tuple[Any, ...]) -> Callable[[str], tuple[Word, bool, bool]]:
    return lru_cache(maxsize=2048)(partial(_piece, manner))


def _piece(manner: tuple[Any, ...], token: str) -> tuple[Word, bool, bool]:
    """Measure some letters and any space after them, in the manner of a span.

    Say too whether they join what comes just before, and what comes just after.
    """
    text = token.rstrip(" \t")
    span, space = Span(text, *manner), Span(" ", *manner) if text != token else None
    style, is_ascii = span.style, text.isascii()
    is_plain = is_ascii and not (span.inline or style.rise or style.face.first.is_measured)
    own = (span,) if text or span.inline else ()
    word = Word(own, span.width_at(1), space, space.width_at(1) if space else 0, is_plain)
    is_wide = not is_ascii and re.search(_WIDE_LETTER, text)
    is_cut = text.endswith("-") and re.search(r"\w-$", text)
    return word, not is_wide, not (space or is_wide or is_cut)


def _joined(word: Word, more: Word) -> Word:
    whole, is_plain = word.spans + more.spans, word.is_plain and more.is_plain
    return Word(whole, word.width + more.width, more.space, more.gap, is_plain, word.ends_line)


def _prepared(spans: Sequence[Span]) -> list[Span]:
    """Split spans at art and wherever the direction changes, and drop marks that take no room."""
    spans = [
        piece
        for span in spans
        for piece in _with_art(span._replace(text=unicodedata.normalize("NFC", span.text)))
    ]
    whole = "".join(["\ufffc" if span.inline else span.text for span in spans])
    if RIGHT_TO_LEFT.search(whole):
        ways = iter(directions(whole, spans[0].style.starts_right))
        spans = [piece for span in spans for piece in _by_direction(span, ways)]
    return [span._replace(text=span.text.translate(_UNPRINTED)) for span in spans]


def _by_direction(span: Span, ways: Iterator[Direction]) -> Iterator[Span]:
    if span.inline:
        yield span._replace(direction=next(ways))
        return
    for way, letters in groupby(zip(span.text, ways, strict=False), key=lambda pair: pair[1]):
        yield span._replace(text="".join(letter for letter, _ in letters), direction=way)


def _may_have_art(text: str) -> bool:
    return not text.isascii() or "[" in text


def _with_art(span: Span) -> Iterator[Span]:
    """Split a span at its emoji, and at the tags of its diagrams."""
    for place, piece in enumerate(DIAGRAM.split(span.text)):
        if place % 2:
            yield span._replace(text="", inline=diagram_of(piece))
        else:
            yield from _with_emoji(span._replace(text=piece))


def _with_emoji(span: Span) -> Iterator[Span]:
    """Put a drawing in the place of each emoji that the span's own fonts do not have."""
    if span.inline or not EMOJI.search(span.text):
        yield span
        return
    for place, piece in enumerate(EMOJI.split(with_plain_signs(span.text))):
        if place % 2 and not span.style.face.has(piece) and (art := inline_emoji(piece)):
            yield span._replace(text="", inline=art, fact=None)
        elif piece:
            yield span._replace(text=piece)


def wide_words_whole(words: Sequence[Word]) -> list[Word] | None:
    """Join Chinese and Japanese letters from space to space, if that makes only short words."""
    if not any(re.search(_WIDE_LETTER, span.text) for span in unusual_spans(words)):
        return None
    whole = [words[0]]
    for word in words[1:]:
        last, letters = whole[-1], "".join(span.text for span in word.spans)
        if last.space or last.ends_line or last.hyphen or letters[:1] in _NEVER_LAST:
            whole.append(word)
            continue
        whole[-1] = _joined(last, word)._replace(ends_line=word.ends_line)
        if sum(len(span.text) for span in whole[-1].spans) > LONGEST_WIDE_WORD:
            return None
    return whole


def break_long(words: Sequence[Word], width: float) -> list[Word]:
    """Cut any word that is wider than a line into its letters, and keep the others whole."""
    broken: list[Word] = []
    for word in words:
        if word.width + (word.hyphen.width if word.hyphen else 0) <= width:
            broken.append(word)
            continue
        letters = [letter for span in word.spans for letter in _letters(span)]
        start = 0
        for end in _cuts(letters):
            pieces = tuple(letters[start:end])
            is_hyphenated = all(_HYPHENATED.match(c.text[-1:]) for c in letters[end - 1 : end + 1])
            hyphen = pieces[-1]._replace(text="-") if is_hyphenated else None
            broken.append(Word(pieces, sum([piece.width for piece in pieces]), hyphen=hyphen))
            start = end
        broken[-1] = word._replace(spans=broken[-1].spans, width=broken[-1].width)
    return broken


def _cuts(letters: Sequence[Span]) -> list[int]:
    """List where a word may be cut, and its end. No letter is left alone, if that can be."""
    inner = range(FEWEST_BY_A_CUT, len(letters) - FEWEST_BY_A_CUT + 1)
    return [*(inner or range(1, len(letters))), len(letters)]


def _letters(span: Span) -> list[Span]:
    """Split a span into letters.

    Each keeps its marks, and the next letter too where a virama joins the two.
    """
    letters: list[str] = []
    for letter in span.text:
        if letters and (
            unicodedata.category(letter)[0] in "MC" or unicodedata.combining(letters[-1][-1]) == 9
        ):
            letters[-1] += letter
        else:
            letters.append(letter)
    return [span._replace(text=letter) for letter in letters] or [span]


def wrap(words: Sequence[Word], width: float) -> list[Line]:
    """Break the words into lines, with as many to a line as fit.

    A word that is wider than a line has a line of its own, and sticks out of it.
    """
    lines: list[Line] = []
    start, used, gap, most = 0, 0.0, 0.0, width + 1e-6
    for n, (_, own, _, next_gap, _, ends_line, hyphen) in enumerate(words):
        if n == start:
            used = own
        elif used + (gap + own + (hyphen.width if hyphen else 0)) <= most:
            used = used + gap + own
        else:
            cut = None if words[n - 1].space else words[n - 1].hyphen
            lines.append(Line(words[start:n], used + cut.width if cut else used, cut))
            start, used = n, own
        gap = next_gap
        if ends_line:
            lines.append(Line(words[start : n + 1], used))
            start = n + 1
    return [*lines, Line(words[start:], used)] if start < len(words) else lines


def lines_of(text: str, style: Style, width: float) -> list[Line]:
    """Break plain text into lines, cutting any word that is too long for one."""
    return wrap(break_long(words_of([Span(text, style)]), width), width)


def wrap_evenly(words: Sequence[Word], width: float) -> list[Line]:
    """Break the words into as few lines as `wrap` makes, but of about the same length."""
    return evened(words, wrap(words, width))


def evened(words: Sequence[Word], lines: list[Line]) -> list[Line]:
    """Make the lines into which these words were wrapped as narrow as that many can be."""
    while len(lines) > 1:
        widest = widest_of(lines)
        narrower = wrap(words, widest - 0.01)
        if len(narrower) > len(lines) or widest_of(narrower) >= widest:
            break
        lines = narrower
    return lines


def widest_of(lines: Sequence[Line]) -> float:
    """Measure the widest of these lines."""
    return max([line.width for line in lines], default=0)


def reach_of(words: Sequence[Word]) -> tuple[float, float]:
    """Measure in ems how far above and below the line the letters of unusual fonts reach."""
    reaches = [
        font.reach(text)
        for span in unusual_spans(words)
        if span.style.face.first.is_measured or not span.text.isascii()
        for font, text in span.style.face.runs(span.text)
        if font.is_measured
    ]
    return (max(r[0] for r in reaches), max(r[1] for r in reaches)) if reaches else (0, 0)

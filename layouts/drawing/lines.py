"""Breaks styled text into words and lines."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.typefaces import Typeface

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．：；！？）」』】》ー…"
# A line may end at a space, after a hyphen within a word, and around a Chinese or Japanese letter.
_TOKEN = re.compile(rf"\n|[ \t]+|[{_WIDE}][{_NEVER_FIRST}]*|[^ \t\n{_WIDE}]+?(?:\b-\b|(?=[ \t\n{_WIDE}]|\Z))")  # noqa: E501 # fmt: skip
_BREAKS_AFTER = re.compile(rf"[{_WIDE}]|\w-$")
_UNPRINTED = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufe0e\ufe0f\ufeff\r"))


class Style(NamedTuple):
    """The typeface, size, colour and line spacing of some text."""

    face: Typeface
    size: float
    """In points."""
    colour: str
    leading: float = 1.2
    struck: bool = False


class Span(NamedTuple):
    """Text in one style, or a small drawing that stands in the line like a letter."""

    text: str
    style: Style
    fact: str | None = None
    """The name under which the read-back is to read it."""
    inline: Drawing | None = None

    @property
    def width(self) -> float:
        inline = self.inline
        ems = INLINE * inline.width / inline.height if inline else self.style.face.width(self.text)
        return ems * self.style.size * PT


INLINE = 1.1  # the height of a drawing in the line, in ems


class Word(NamedTuple):
    """Spans that stay together, and the space or line end that follows them."""

    spans: tuple[Span, ...]
    width: float
    space: Span | None = None
    ends_line: bool = False


class Line(NamedTuple):
    """The spans of one line of text, and its width."""

    spans: tuple[Span, ...]
    width: float


def words_of(spans: Sequence[Span]) -> list[Word]:
    """Group the spans into words, between which a line may end."""
    words: list[Word] = []
    joins = False
    for span in _tokens(spans):
        if span.text == "\n":
            if not words or words[-1].ends_line:
                words.append(Word((), 0))
            words[-1], joins = words[-1]._replace(ends_line=True), False
        elif span.text == " ":
            if words:
                last = words[-1]
                words[-1] = Word(last.spans, last.width, span, last.ends_line)
            joins = False
        else:
            wide = not span.text.isascii() and _BREAKS_AFTER.match(span.text)
            if joins and not wide:
                words[-1] = Word((*words[-1].spans, span), words[-1].width + span.width)
            else:
                words.append(Word((span,), span.width))
            joins = not (wide or (span.text.endswith("-") and _BREAKS_AFTER.search(span.text)))
    return words


def _tokens(spans: Sequence[Span]) -> Iterator[Span]:
    for span in spans:
        if span.inline:
            yield span
            continue
        text = span.text
        if not text.isascii() or "\r" in text:
            text = unicodedata.normalize("NFC", text).translate(_UNPRINTED)
        for token in _TOKEN.findall(text):
            yield Span(" " if token[0] in " \t" else token, span.style, span.fact)


def break_long(words: Sequence[Word], width: float) -> list[Word]:
    """Cut any word that is wider than a line into its letters, and keep the others whole."""
    broken: list[Word] = []
    for word in words:
        if word.width <= width:
            broken.append(word)
            continue
        pieces = [piece for span in word.spans for piece in _letters(span)]
        broken += [Word((piece,), piece.width) for piece in pieces]
        broken[-1] = broken[-1]._replace(space=word.space, ends_line=word.ends_line)
    return broken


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
    spans: list[Span] = []
    used, space = 0.0, None
    for word in words:
        gap = space.width if space else 0
        if spans and used + gap + word.width > width + 1e-6:
            lines.append(Line(tuple(spans), used))
            spans, used = [], 0
        elif spans and space:
            spans.append(space)
            used += gap
        spans += word.spans
        used, space = used + word.width, word.space
        if word.ends_line:
            lines.append(Line(tuple(spans), used))
            spans, used = [], 0
    return [*lines, Line(tuple(spans), used)] if spans else lines


def wrap_evenly(words: Sequence[Word], width: float) -> list[Line]:
    """Break the words into as few lines as `wrap` makes, but of about the same length."""
    lines = wrap(words, width)
    while len(lines) > 1:
        widest = max(line.width for line in lines)
        narrower = wrap(words, widest - 0.01)
        if len(narrower) > len(lines) or max(line.width for line in narrower) >= widest:
            break
        lines = narrower
    return lines

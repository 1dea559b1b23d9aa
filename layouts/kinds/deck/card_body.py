"""The words of a card with further columns: stats in tiles, then paragraphs and pictures."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from playpress.content.kinds.deck.model import Detail, Face
from playpress.content.model.findings import NOWHERE, Finding, GameError, error, located_at
from playpress.content.model.messages import counted
from playpress.content.model.text import plain
from playpress.layouts.components.choices import choice_rows
from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import PT, Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span, Style, words_of, wrap, wrap_evenly
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.runs import spans
from playpress.layouts.drawing.shapes import Path, Shape, Zone, stroke
from playpress.layouts.drawing.stack import StackRow, height_of, merged, set_lines, stacked
from playpress.layouts.drawing.text import SHRINK, SMALLEST, Align, source_of_spans
from playpress.layouts.drawing.theme import Ink, Theme

LONGEST_STAT, LONGEST_STAT_LABEL = 16, 22  # letters
LONGEST_FIGURE = 5  # letters of a value that is set large
LONGEST_CENTRED = 150  # letters, beyond which a paragraph is easier to read from the left
MOST_ACROSS = 4
GAP, PADDING = 1.2, 1.0

Numbered = tuple[int, Detail]


def is_stat(detail: Detail) -> bool:
    """Tell whether a detail is short enough for a tile, and is no sentence."""
    text, label = plain(detail.text), plain(detail.label)
    is_short = len(text) <= LONGEST_STAT and len(label) <= LONGEST_STAT_LABEL
    is_sentence = text.endswith((".", "!", "?")) and len(text) > 3
    return bool(detail.label) and is_short and not is_sentence and "\n" not in text


def _is_figure(detail: Detail) -> bool:
    text = plain(detail.text)
    return len(text) <= LONGEST_FIGURE and sum(map(str.isalpha, text)) <= 1


class CardBody:
    """Sets a face's text and details in one box."""

    def __init__(self, face: Face, box: Box, ink: Ink, theme: Theme) -> None:
        self._face, self._box, self._ink, self._theme = face, box, ink, theme
        numbered = list(enumerate(face.details, 1))
        self._stats = [each for each in numbered if is_stat(each[1])]
        self._pictures = [each for each in numbered if each[1].picture]
        self._paragraphs = [(n, d) for n, d in numbered if not (is_stat(d) or d.picture)]
        texts = (face.text, *(detail.text for _, detail in self._paragraphs))
        is_long = any(len(plain(text)) > LONGEST_CENTRED for text in texts)
        self._align: Align = "left" if is_long else "centre"

    def fitted(self, largest: float, smallest: float) -> list[Shape]:
        """Set it all in the largest size that fits, or raise GameError."""
        box, size = self._box, max(largest, smallest)
        while True:
            tiles, words = list(self._tiles(size)), list(self._words(size))
            # A flash card asks its question before it gives the choices.
            rows = [*words, *tiles] if self._face.side else [*tiles, *words]
            if (spare := box.height - height_of(rows)) >= 0:
                break
            if size <= smallest:
                raise GameError(self._overfull())
            size = max(smallest, size * SHRINK)
        if self._face.side or not (tiles and words):
            return stacked(rows, box.x, box.y + spare / 2)
        below = box.bottom - spare / 2 - height_of(words)
        return [*stacked(tiles, box.x, box.y), *stacked(words, box.x, below)]

    def _overfull(self) -> Finding:
        face = self._face
        letters = sum(len(plain(text)) for text in (face.text, *(d.text for d in face.details)))
        held = f"{counted(len(face.details), 'further column')} and {counted(letters, 'letter')}"
        message = f"With {held}, this card is too full even at {SMALLEST:g} pt."
        return error("text-too-long", NOWHERE, message, fix="Shorten it.")

    def _style(self, size: float) -> Style:
        return self._theme.text(size)

    def _tiles(self, size: float) -> Iterator[StackRow]:
        """Set the stats, with words and figures apart if there are several of each."""
        figures = [stat for stat in self._stats if _is_figure(stat[1])]
        words = [stat for stat in self._stats if not _is_figure(stat[1])]
        are_apart = min(len(figures), len(words)) > 1 and not self._face.side
        for stats in (words, figures) if are_apart else (self._stats,):
            yield from self._tile_rows(stats, size)

    def _tile_rows(self, stats: Sequence[Numbered], size: float) -> Iterator[StackRow]:
        """Share the stats evenly among as few rows as their widths allow."""
        width = self._box.width
        needs = [self._tile_width(detail, size) for _, detail in stats]
        for count in range(math.ceil(len(stats) / MOST_ACROSS), len(stats) + 1):
            cuts = [math.ceil(len(stats) * n / count) for n in range(count + 1)] if count else []
            groups = [range(a, b) for a, b in pairwise(cuts)]
            if all(sum(needs[n] + GAP for n in row) - GAP <= width for row in groups):
                break
        for row in groups:
            yield self._tile_row([stats[n] for n in row], [needs[n] for n in row], size)

    def _tile_spans(self, detail: Detail, size: float) -> tuple[list[Span], list[Span]]:
        theme = self._theme
        label = theme.bold(max(SMALLEST, size * 0.66), self._ink.deep)
        value = theme.display(size * (1.45 if _is_figure(detail) and size > 8 else 1.05))
        return spans(detail.label, label, theme), spans(detail.text, value, theme)

    def _tile_width(self, detail: Detail, size: float) -> float:
        label, value = self._tile_spans(detail, size)
        with located_at(source_of_spans(value)):
            lines = [wrap(words_of(text), math.inf) for text in (label, value)]
        widest = max((line.width for each in lines for line in each), default=0)
        return min(widest + 2 * PADDING + 0.1, self._box.width)

    def _tile_row(self, stats: Sequence[Numbered], needs: Sequence[float], size: float) -> StackRow:
        room = self._box.width - GAP * (len(stats) - 1)
        even = room / len(stats)
        widths = [
            even if max(needs) <= even else w + (room - sum(needs)) / len(stats) for w in needs
        ]
        texts = [
            [
                merged(
                    set_lines(
                        text, width - 2 * PADDING, text[0].style._replace(leading=1.1), "centre"
                    )
                )
                for text in self._tile_spans(detail, size)
            ]
            for (_, detail), width in zip(stats, widths, strict=True)
        ]
        labels, values = (max(pair[n].height for pair in texts) for n in (0, 1))
        height, x = labels + values + 1.4 * PADDING, 0.0
        shapes: list[Shape] = []
        for (number, _), (label, value), width in zip(stats, texts, widths, strict=True):
            tile, top = Box(x, 0, width, height), 0.8 * PADDING
            edge = None if self._theme.floods else self._ink.deep
            shapes += [
                Path(rectangle(tile, 1.6), self._ink.pale, edge, 0.25),
                Zone(f"detail/{number}", "text", tile),
                *stacked([label], x + PADDING, top),
                *stacked([value], x + PADDING, top + labels + (values - value.height) / 2),
            ]
            x += width + GAP
        return StackRow(height, tuple(shapes), GAP)

    def _words(self, size: float) -> Iterator[StackRow]:
        theme, style, width = self._theme, self._style(size), self._box.width
        gap = size * PT * 0.5
        if self._face.text:
            is_short = len(plain(self._face.text)) <= LONGEST_STAT
            headline = theme.display(size * 1.8) if is_short else theme.bold(size * 1.1)
            lead = headline if self._face.side else style
            yield self._paragraph("text", spans(self._face.text, lead, theme), lead, gap)
        if choices := self._face.choices:
            first, *rest = choice_rows(choices, width, size, self._ink, theme, "choice")
            yield from (replace(first, above=2 * gap), *rest)
        for number, (label, text, _) in self._paragraphs:
            heading = theme.bold(size, self._ink.deep)
            lead_in = [*spans(label, heading, theme), Span("\u00a0 ", heading)] if label else []
            if (
                text[0].italic
                and not label
                and (self._face.text or number != self._paragraphs[0][0])
            ):
                line = polyline((width * 0.35, 0), (width * 0.65, 0))
                yield StackRow(0, (stroke(line, lighter(self._ink.deep, 0.5), 0.2),), gap)
            said = [*lead_in, *spans(text, style, theme)]
            yield self._paragraph(f"detail/{number}", said, style, gap)
        if self._pictures:
            yield self._picture_row(size * 1.4, gap)

    def _paragraph(self, fact: str, text: Sequence[Span], style: Style, gap: float) -> StackRow:
        breaking = wrap if self._align == "left" else wrap_evenly
        lines = merged(set_lines(text, self._box.width, style, self._align, breaking))
        zone = Zone(fact, "text", Box(0, 0, self._box.width, lines.height))
        return StackRow(lines.height, (zone, *lines.shapes), gap)

    def _picture_row(self, height: float, gap: float) -> StackRow:
        cells = Box(0, 0, self._box.width, height).columns(len(self._pictures), GAP)
        shapes: list[Shape] = []
        for (number, detail), cell in zip(self._pictures, cells, strict=True):
            assert detail.picture
            box = cell.fitting(detail.picture.width, detail.picture.height)
            shapes += [icon(detail.picture, box), Zone(f"detail/{number}", "picture", box)]
        return StackRow(height, tuple(shapes), gap)

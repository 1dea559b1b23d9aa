"""The list of a game's flash cards, each question beside its answer."""

from collections.abc import Iterator, Sequence
from itertools import chain

from playpress.content.kinds.deck.model import Card, DeckGame, Face, StyledText
from playpress.content.model.text import Run, plain
from playpress.layouts.components.motifs import logo
from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.lines import Span, Style
from playpress.layouts.drawing.outlines import polyline
from playpress.layouts.drawing.shapes import Drawing, Zone, drawing, stroke
from playpress.layouts.drawing.stack import StackRow, in_columns, merged, set_lines, stacked
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.spans import spans

PAGE = Box(0, 0, 184, 256)
SIZE = 10.0
SHORT = 40  # letters: a list of nothing longer is set in two columns
GUTTER, PADDING = 4.0, 1.0


def answer_pages(game: DeckGame, theme: Theme) -> list[Drawing]:
    """Draw as many pages as the list needs, which is none without flash cards."""
    entries = [(card, _question(card), _said(back)) for card, back in game.flash_cards]
    head, body = PAGE.split_top(18, 4)
    is_short = all(len(plain(text)) <= SHORT for _, *texts in entries for text in texts)
    boxes = body.columns(2 if is_short and len(entries) > 12 else 1, 2 * GUTTER)
    rows = [_row(card.id, sides, boxes[0], theme) for card, *sides in entries]
    columns = in_columns(rows, body.height)
    pages = [columns[n : n + len(boxes)] for n in range(0, len(columns), len(boxes))]
    title, name = head.split_left(head.width * 0.6, 4)
    return [
        drawing(
            PAGE,
            logo(game.title, title, theme, 36, "left"),
            fit(_heading(number, len(pages), theme), name, theme.display(22), "right"),
            *chain(*(stacked(rows, box.x, box.y) for rows, box in zip(page, boxes, strict=False))),
        )
        for number, page in enumerate(pages, 1)
    ]


def _heading(number: int, count: int, theme: Theme) -> str:
    return theme.words("flash.list", number=number, count=count)


def _question(card: Card) -> StyledText:
    return _said(card.front) if isinstance(card.front, Face) else (Run(card.name),)


def _said(face: Face) -> StyledText:
    """Give a side's words, or its picture if it has none."""
    return face.text or face.title or (Run(picture=face.image or face.icon),)


def _row(card: str, sides: Sequence[StyledText], column: Box, theme: Theme) -> StackRow:
    boxes = Box(0, PADDING, column.width, 0).columns(2, GUTTER)
    for size in (SIZE, SMALLEST):
        styles = (theme.text(size), theme.bold(size))
        texts = list(_set(sides, styles, boxes[0].width, theme))
        if (height := max(text.height for text in texts)) < column.height - 2 * PADDING:
            break
    foot = height + 2 * PADDING
    rule = stroke(polyline((0, foot), (column.width, foot)), lighter(theme.dark, 0.7), 0.2)
    shapes = (
        shape
        for side, text, box in zip(("question", "answer"), texts, boxes, strict=True)
        for shape in (
            Zone(f"{card}/{side}", "text", box._replace(height=height)),
            *stacked([text], box.x, box.y),
        )
    )
    return StackRow(foot, (*shapes, rule))


def _set(
    sides: Sequence[StyledText], styles: Sequence[Style], width: float, theme: Theme
) -> Iterator[StackRow]:
    for text, style in zip(sides, styles, strict=True):
        is_picture = not plain(text) and len(text) == 1
        large = style._replace(size=3 * style.size) if is_picture else style
        yield merged(set_lines(spans(text, large, theme) or [Span("", style)], width, large))

"""What a teacher marks with: the key to the worksheets, and a grid for the class's marks."""

from collections.abc import Iterator, Sequence

from playpress.content.model.text import plain
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.outlines import polyline
from playpress.layouts.drawing.runs import spans_of
from playpress.layouts.drawing.shapes import Drawing, Shape, stroke
from playpress.layouts.drawing.stack import ListItem, StackRow, list_rows, merged, set_lines
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails, ruled
from playpress.layouts.lessons.page import GUTTER, Handout
from playpress.layouts.lessons.worksheet import AnyQuestion, Worksheet, aim_words, letter

SIZE = 9.5
NUMBERS = 5.0  # the width of the margin that holds the questions' numbers
APART = 3.0
LONG = 28  # letters, after which the next part of an answer starts a line of its own

ROWS = 32
NAME, CODE, MARK = 66.0, 19.0, 10.0


def answer_key(sheets: Sequence[Worksheet], handout: Handout) -> list[list[Shape]]:
    """Give the shapes of as many pages as the sheets' answers need."""
    width, words = (handout.body.width - GUTTER) / 2, handout.theme.words
    blocks = (_block(sheet, width, handout.thumbnails) for sheet in sheets)
    return handout.flowed(blocks, words("handouts.key.title"), words("handouts.key.about"), 2)


def _block(sheet: Worksheet, width: float, thumbnails: Thumbnails) -> StackRow:
    theme = thumbnails.theme
    bold, text = theme.bold(11), theme.text(SIZE)
    level = theme.words("handouts.level", level=sheet.level)
    named = Span(" · ".join(filter(None, (sheet.code, sheet.name))), bold)
    rule = StackRow(1, (stroke(polyline((0, 0), (width, 0)), theme.dark, 0.4),))
    title = set_lines([named, Span(f" · {level}", text)], width, bold)
    answers = (
        ListItem([Span(str(number), theme.display(SIZE))], _answers(question, thumbnails))
        for number, question in enumerate(sheet.questions, 1)
    )
    return merged([rule, *title, *list_rows(answers, width, NUMBERS, text, 0.3)], APART)


def _answers(question: AnyQuestion, thumbnails: Thumbnails) -> list[Span]:
    theme, answers = thumbnails.theme, question.answers(thumbnails)
    text, said = theme.text(SIZE), []
    for part, answer in enumerate(answers):
        if len(answers) > 1:
            said.append(Span(f"{letter(part, theme)})\u00a0", theme.bold(SIZE)))
        after = "\n" if len(plain(answer)) > LONG else "\u00a0\u00a0 "
        said += [*spans_of(answer, text, theme.faces), Span(after, text)]
    return said[:-1]


def marks_grid(
    names: Sequence[str], sheets: Sequence[Worksheet], lesson: int, handout: Handout
) -> list[Drawing]:
    """Draw as many pages as the class needs. Codes are filled in if each pupil has a sheet."""
    theme, questions = handout.theme, max(len(sheet.questions) for sheet in sheets)
    codes = [sheet.code for sheet in sheets] if len(sheets) == len(names) else [""] * len(names)
    title = theme.words("handouts.marks.lesson", number=lesson)
    heading = handout.heading(title, aim_words(sheets[0].aims, theme))
    rows = list(zip(names, codes, strict=True))
    return [
        handout.page([*heading, *_table(rows[n : n + ROWS], questions, handout.body, theme)])
        for n in range(0, len(rows), ROWS)
    ]


def _table(
    pupils: Sequence[tuple[str, str]], questions: int, box: Box, theme: Theme
) -> Iterator[Shape]:
    keys = ("name", "sheet", "marks.total", "marks.notes")
    name, code, total, notes = (theme.words(f"handouts.{key}") for key in keys)
    marks = [(str(number), MARK) for number in range(1, questions + 1)]
    columns = [(name, NAME), (code, CODE), *marks, (total, 1.5 * MARK)]
    columns.append((notes, box.width - sum(width for _, width in columns)))
    for place, (heading, width) in enumerate(columns):
        column, box = box.split_left(width)
        head, cells = column.split_top(7)
        yield fit(heading, head.inset(0.6), theme.bold(10.5))
        yield ruled(cells, 1, ROWS, theme)
        for pupil, cell in zip(pupils if place < 2 else (), cells.rows(ROWS), strict=False):
            yield fit(pupil[place], cell.inset(1.2, 0.2), theme.text(10.5), "left")

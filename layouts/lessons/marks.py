"""A grid for the teacher's marks: a row for each pupil, and a column for each question."""

from collections.abc import Iterator, Sequence

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Shape
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import ruled
from playpress.layouts.lessons.page import Handout
from playpress.layouts.lessons.worksheet import Worksheet, aim_words

ROWS = 32
NAME, CODE, MARK = 66.0, 19.0, 10.0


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

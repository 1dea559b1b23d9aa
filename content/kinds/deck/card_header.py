"""Decides which row of a table of cards is its header, if any is."""

from collections import Counter
from collections.abc import Sequence

from playpress.content.files.grid import Grid, filled
from playpress.content.lists.column_choices import BY_LETTER, ColumnChoices
from playpress.content.reading import numbers
from playpress.content.reading.headings import is_heading, question_and_answer
from playpress.content.reading.schema import Schema, top_rows

LONGEST_HEADING = 40
ALIKE = 0.75  # of a row's cells, that another must have to be of the same table


def header_row(grid: Grid, schema: Schema, choices: ColumnChoices) -> int | None:
    """Give the header's index, or None if every row is a card.

    A row is a header only if something speaks for that, since a card that is taken for one is lost.
    """
    rows = list(top_rows(grid))
    if not rows:
        return None
    named = [choice for choice in choices.named if not BY_LETTER.fullmatch(choice.heading)]
    hits = [sum(choice.place_in(row) is not None for choice in named) for _, row in rows]
    start, first = first_full_row(grid)
    if grid.directives:  # Anki has its headings among these
        return start if len(schema.places(first)) > 1 or _is_pair(first) else None
    best = schema.header_index(grid) or 0
    if schema.places(grid.rows[best]) and not _is_among_data(best, grid, schema):
        return best
    if any(hits):
        return rows[hits.index(max(hits))][0]
    return start if _looks_like_header(start, grid, schema) else None


def usual_width(grid: Grid) -> tuple[int, float]:
    """Give how many cells most rows have, and the share of the rows that have so many."""
    widths = Counter(filled(row) for _, row in top_rows(grid))
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    return width, widths[width] / (widths.total() or 1)


def first_full_row(grid: Grid) -> tuple[int, Sequence[str]]:
    """Give the first row that is no title and no remark, with its index."""
    rows, (width, _) = list(top_rows(grid)), usual_width(grid)
    least = min(width, max(2, ALIKE * width))
    full = ((n, row) for n, row in rows if filled(row) >= least)
    return next(((n, row) for n, row in full if width > 1 or row[0][:2] != "# "), rows[0])


def is_pasted(grid: Grid) -> bool:
    """Tell whether the grid is from the sort of file that Anki and Quizlet export."""
    return bool(grid.directives) or (grid.source.file or "").lower().endswith((".txt", ".tsv"))


def _is_pair(row: Sequence[str]) -> bool:
    return question_and_answer(dict(enumerate(row))) is not None


def _is_among_data(index: int, grid: Grid, schema: Schema) -> bool:
    """Tell whether a row that has one of our headings is just a card with such a word on it."""
    row, known = grid.rows[index], schema.places(grid.rows[index])
    above = [line for n, line in top_rows(grid) if n < index]
    if usual_width(grid)[0] == filled(row) == 1:
        return len(above) > 2 and all(map(filled, grid.rows[index - 3 : index]))
    peers = [line for line in above if filled(line) >= max(2, ALIKE * filled(row))]
    if len(known) > 1:
        return bool(peers) and (_is_pair(peers[0]) or (filled(row) == 2 and len(peers) > 2))
    is_translation = filled(row) == len(row[:3]) == 2 and [1] in known.values() and is_pasted(grid)
    return bool(peers) or (
        is_translation and not (is_heading(row[0]) or _heads_numbers(0, index, grid))
    )


def _looks_like_header(index: int, grid: Grid, schema: Schema) -> bool:
    row = grid.rows[index]
    cells = [cell.strip() for cell in row if cell.strip()]
    known = sum(is_heading(cell) or bool(schema.places([cell])) for cell in cells)
    if known == len(cells) or (known > 1 and 3 * known >= len(cells)):
        return True
    if any(len(cell) > LONGEST_HEADING or _is_number(cell) for cell in cells):
        return False
    over_numbers = any(_heads_numbers(place, index, grid) for place in range(len(row)))
    if len(cells) <= 2:
        return (
            not is_pasted(grid) and "?" not in cells[0] and (over_numbers or is_heading(cells[0]))
        )
    return over_numbers or known > 0


def _heads_numbers(place: int, index: int, grid: Grid) -> bool:
    below = grid.cells(place, index)
    return bool(grid.rows[index][place].strip()) and len(below) > 1 and all(map(_is_number, below))


def _is_number(cell: str) -> bool:
    return numbers.decimal(cell[:LONGEST_HEADING].strip("%$€£ ")) is not None

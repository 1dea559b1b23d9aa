"""Guesses the roles of columns that are not built in, from their headings and their cells."""

from collections.abc import Mapping, Sequence

from playpress.content.files.grid import Grid
from playpress.content.files.spelling import heading_key
from playpress.content.kinds.deck.card_header import (
    is_pasted,
    usual_width,
)
from playpress.content.lists.column_choices import (
    ANSWER,
    BACK_DETAIL,
    DETAIL,
    NOTE,
    QUESTION,
)
from playpress.content.reading import headings as usual
from playpress.content.reading.image_loader import FILE_SUFFIXES

LONGEST_TITLE = 60
Roles = dict[int, str]
"""By the place of each column."""


def inferred_roles(
    free: Mapping[int, str], roles: Roles, grid: Grid, top: int, *, is_headed: bool
) -> Roles:
    """Choose a question and an answer among the free columns, or else a title."""
    taken, places = set(roles.values()), list(free)
    if QUESTION in taken:
        return {places[0]: ANSWER} if places and ANSWER not in taken else {}
    if ANSWER not in taken and (pair := usual.question_and_answer(free)):
        return dict(zip(pair, (QUESTION, ANSWER), strict=True))
    if ANSWER not in taken and (pair := _asked_and_answered(free, grid, top)):
        return dict(zip(pair, (QUESTION, ANSWER), strict=True))
    if "title" in taken:
        return {}
    is_two_sided = usual_width(grid)[0] == 2 or (is_pasted(grid) and len(places) > 1)
    if not is_headed and not taken - {NOTE} and (grid.directives or is_two_sided):
        return dict(zip(places, (QUESTION, ANSWER), strict=False))
    titles = [n for n, heading in free.items() if heading_key(heading) in usual.TITLES]
    titles += [n for n, heading in free.items() if heading_key(heading).endswith(("name", "title"))]
    if not taken & {"text", ANSWER}:
        titles += places
    for place in titles:
        if _could_be_titles(grid.cells(place, top)):
            return {place: "title"}
    return {places[0]: "text"} if len(places) == 1 and "text" not in taken else {}


def _asked_and_answered(free: Mapping[int, str], grid: Grid, top: int) -> tuple[int, int] | None:
    """Find a column headed as an answer, and one of questions under any heading."""
    answers = [n for n, heading in free.items() if heading_key(heading) in usual.ANSWERS - {"a"}]
    for place in free if answers else ():
        cells = grid.cells(place, top)
        if place != answers[0] and 2 * sum("?" in cell for cell in cells) > len(cells):
            return place, answers[0]
    return None


def _could_be_titles(cells: Sequence[str]) -> bool:
    are_words = 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(cells)
    are_files = any(cell.lower().endswith(FILE_SUFFIXES) for cell in cells)
    return are_words and not are_files and max(map(len, cells)) <= LONGEST_TITLE


def is_row_index(cells: Sequence[str]) -> bool:
    """Tell whether a column just numbers the rows from 0, as a data frame writes it."""
    return len(cells) > 1 and list(cells) == [str(number) for number in range(len(cells))]


def detail_role(place: int, headings: Sequence[str], roles: Roles) -> str:
    """Put a column that stands after the answer on the back, where it gives nothing away."""
    answer = next((n for n, role in roles.items() if role == ANSWER), len(headings))
    is_choice = usual.ON_THE_FRONT.fullmatch(heading_key(headings[place]))
    return BACK_DETAIL if place > answer and not is_choice else DETAIL

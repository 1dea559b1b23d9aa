"""What every format of list gives: entries in a grid whose columns have roles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from playpress.content.files.grid import Grid, cell_at
from playpress.content.lists.sums import worked_out
from playpress.content.lists.vocabulary import HEADINGS, Vocabulary, meaning, means
from playpress.content.reading.foreign_markup import revealed
from playpress.content.reading.markup import printed
from playpress.content.reading.unused_input import is_note


class ListEntry(NamedTuple):
    """One question, word or sum."""

    row: int
    """The index of its row, from 0."""
    question: str
    answer: str = ""
    """With choices, the words of the right ones."""
    choices: tuple[str, ...] = ()
    explanation: str = ""
    icon: str = ""

    @property
    def right_answer(self) -> str:
        """A cloze's hidden words, or else its own answer, or else what its sum comes to."""
        if self.choices:
            return self.answer
        _, hidden = revealed(self.question) or ("", "")
        return hidden or self.answer or worked_out(printed(self.question)) or ""


class UnfitError(Exception):
    """A format gives up: at the row that it cannot explain, or with none if it sees no mark."""

    def __init__(self, row: int = -1, why: str = "", *, is_final: bool = False) -> None:
        """With `is_final`, the list is surely in this format, and no other is to be tried."""
        self.row, self.why, self.is_final = row, why, is_final

    def or_later(self, other: "UnfitError") -> "UnfitError":
        """Choose the one that got further down the list."""
        return max(self, other, key=lambda each: (each.is_final, each.row))


class CountingError(UnfitError):
    """A quiz's answers are numbers, and nothing shows whether they count from 0 or from 1."""


@dataclass(frozen=True)
class Reading:
    """A list or a table as it is understood."""

    grid: Grid
    top: int
    """The index of the header, or else of the row above the first entry."""
    headings: Sequence[str]
    roles: Mapping[int, str] = field(default_factory=dict)
    """By the place of each column that has one."""
    titles: Sequence[int] = ()
    """The rows that were left out as titles, though nothing marks them as such."""
    format: str = "table"
    """Its name for `--read-as`."""

    @cached_property
    def indices(self) -> list[int]:
        """Those of the rows under the header that have anything in them."""
        return [index for index, _ in self.grid.filled_rows() if index > self.top]

    @cached_property
    def entries(self) -> list[ListEntry]:
        """One for each row that has a question or a picture."""
        places = [self.places(role) for role in ListEntry._fields[1:]]
        entries = []
        for row in self.indices:
            line = self.grid.rows[row]
            cells = ("".join(cell_at(line, place) for place in each) for each in places)
            question, answer, choices, why, icon = cells
            entries.append(ListEntry(row, question, answer, tuple(choices.splitlines()), why, icon))
        return [entry for entry in entries if entry.question or entry.icon]

    @cached_property
    def choice_places(self) -> list[int]:
        """The columns of one choice each, in the order of the letters or numbers that head them."""
        places = self.places("choice")
        are_lettered = all(means(self.headings[n], "one_choice", "letter") for n in places)
        return sorted(places, key=lambda n: meaning(self.headings[n])[-1] if are_lettered else "")

    @property
    def free_places(self) -> list[int]:
        """The columns that hold something and have no role, but for hidden ones and notes."""
        shown = (n for n in range(len(self.headings)) if not self.has_notes_in(n))
        free = (n for n in shown if n not in self.roles and n not in self.grid.hidden_columns)
        return list(filter(self.column, free))

    def has_notes_in(self, place: int) -> bool:
        """Tell whether a column is headed as notes. A table that begins with `Note` is of music."""
        heading = self.headings[place]
        return is_note(heading) and (place > 0 or heading.strip().lower() != "note")

    def places(self, *roles: str) -> list[int]:
        """List the columns that have one of these roles."""
        return sorted(place for place, role in self.roles.items() if role in roles)

    def headed(self, *sorts: str, among: Vocabulary = HEADINGS) -> list[int]:
        """List the shown columns with no role whose headings are of these sorts, in that order."""
        taken = {*self.roles, *self.grid.hidden_columns}
        shown = {n: h for n, h in enumerate(self.headings) if n not in taken and h[:1] != "_"}
        return [n for sort in sorts for n, heading in shown.items() if among.matches(heading, sort)]

    def lacks(self, *roles: str) -> list[str]:
        """List those of the roles that no column has."""
        return [role for role in roles if role not in self.roles.values()]

    def column(self, place: int) -> list[str]:
        """List what a column holds, without its blank cells."""
        return self.grid.cells(place, self.top)

    def cells(self, row: int, *roles: str) -> list[str]:
        """List what a row has in the columns with these roles."""
        return [cell for n in self.places(*roles) if (cell := cell_at(self.grid.rows[row], n))]

    def giving(self, places: Iterable[int], roles: Iterable[str]) -> Self:
        """Give these roles to the first of these columns."""
        return replace(self, roles={**self.roles, **dict(zip(places, roles, strict=False))})

    def filling(self, role: str, places: Iterable[int]) -> Self:
        """Give a role to the first of these columns, unless another has it."""
        return self.giving(places, self.lacks(role))

    def without_rows(self, indices: Sequence[int]) -> Self:
        """Blank some rows."""
        rows = self.grid.rows
        return self.rewriting({(row, n): "" for row in indices for n in range(len(rows[row]))})

    def rewriting(self, cells: Mapping[tuple[int, int], str]) -> Self:
        """Put other text in some cells, given by row and place."""
        if not cells:
            return self
        rows = [[*row, *[""] * (len(self.headings) - len(row))] for row in self.grid.rows]
        changed = {at: text for at, text in cells.items() if rows[at[0]][at[1]].strip() != text}
        for (row, place), text in changed.items():
            rows[row][place] = text
        grid = replace(self.grid, rows=rows, is_rewritten=True) if changed else self.grid
        return replace(self, grid=grid)

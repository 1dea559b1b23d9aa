"""Shows how a user's list was understood, and writes it again as the user corrects that."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from playpress.content.files import delimited
from playpress.content.files.grid import Grid, column_name
from playpress.content.model.findings import FindingCollector, GameError, Source
from playpress.content.model.stored_file import GivenFile
from playpress.content.reading.lists import finder_of
from playpress.content.reading.schema import Header, Schema
from playpress.content.reading.table_finder import TableLocation
from playpress.content.writing.notation import csv_file

UNUSED = ""


@dataclass(frozen=True)
class ListFormat:
    """What a kind of game can be made from."""

    name: str
    """The option of `new` that takes such a list, or else the table that it becomes."""
    schema: Schema
    roles: tuple[str, ...]
    """What a column can be. Each is the heading under which it is then read."""
    keeps_heading: str | None = None
    """The role of the columns that are printed under their own headings, if there is one."""
    entries: Callable[[Grid], Mapping[int, str]] | None = None
    """Picks the entries of a list with no header, if its schema leaves their bullets on."""


class Corrections(NamedTuple):
    """What the user has said of their list. None leaves it to playpress."""

    separator: str | None = None
    is_headed: bool | None = None
    roles: Sequence[str] | None = None


@dataclass(frozen=True)
class ReadList:
    """A list's rows, and what each of its columns is taken for."""

    headings: Sequence[str]
    """Blank, if it has no row of them."""
    roles: Sequence[str]
    rows: Mapping[int, Sequence[str]]
    """By the number that a spreadsheet shows."""
    is_headed: bool

    def as_table(self, list_format: ListFormat) -> bytes:
        """Write the list with headings that leave no doubt."""

        def heading_of(place: int) -> str:
            own, role = self.headings[place] or column_name(place), self.roles[place]
            if role == UNUSED:
                return f"_{own}"
            return own if role == list_format.keeps_heading else role

        header = list(map(heading_of, range(len(self.roles))))
        return csv_file([header, *self.rows.values()])


def read_list(file: GivenFile, list_format: ListFormat, said: Corrections) -> ReadList:
    """Read a list as its kind of game would, but for the corrections. Raises GameError."""
    schema, finder = list_format.schema, finder_of(file, FindingCollector())
    grid = finder.grid_at(
        TableLocation(file.name), _split_at(said.separator) if said.separator else schema
    )
    first = next((index for index, _ in grid.filled_rows()), 0)
    head = Header(first - 1, (), {})
    with suppress(GameError):  # which reading the list in earnest will report
        head = schema.header(grid) if any(grid.filled_rows()) else head
    is_headed = any(head.headings) and head.row >= first
    top = head.row
    if said.is_headed not in (None, is_headed):
        below = next((index for index, _ in grid.filled_rows() if index > top), top)
        top, is_headed = (below, True) if said.is_headed else (top - 1, False)
    rows = {index + 1: row for index, row in grid.filled_rows() if index > top}
    if list_format.entries and not is_headed and not any(any(row[1:]) for row in rows.values()):
        rows = {index + 1: [entry] for index, entry in list_format.entries(grid).items()}
    header = grid.rows[top] if is_headed else ()
    width = max(
        (n + 1 for row in (header, *rows.values()) for n, cell in enumerate(row) if cell), default=0
    )
    guessed = {
        place: key.partition(" ")[0]
        for key, place in head.columns.items()
        if key.partition(" ")[0] in list_format.roles
    }
    roles = [guessed.get(place, UNUSED) for place in range(width)]
    if said.roles is not None and len(said.roles) == width:
        roles = [role if role in list_format.roles else UNUSED for role in said.roles]

    def padded(row: Sequence[str]) -> list[str]:
        return [*row[:width], *[""] * (width - len(row))]

    return ReadList(padded(header), roles, {n: padded(row) for n, row in rows.items()}, is_headed)


def _split_at(separator: str) -> Schema:
    class Stated(Schema):
        def split(self, text: str, source: Source) -> Grid:
            return delimited.split(text, separator, source)

    return Stated("list", ())

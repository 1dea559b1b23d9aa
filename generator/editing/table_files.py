"""Changes cells in a table's own file, be it delimited text or a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from playpress.content.files import delimited
from playpress.content.files.quiet import warnings_ignored
from playpress.content.files.workbooks import Workbook
from playpress.content.model.findings import NOWHERE, GameError
from playpress.content.reading.tables import Table
from playpress.content.writing.notation import csv_cell
from playpress.editing.text_files import edit_text

Cells = dict[int, object]
"""By column, from 0."""


class Edit(NamedTuple):
    """A change to one row of a table."""

    table: str
    """Its name, or `game` for the keys of game.toml."""
    row: int | None
    """As a spreadsheet shows it, or None for a new one."""
    cells: Mapping[str, object] | None
    """Those that change, or None to take the row out."""


@dataclass(frozen=True)
class TableEdits:
    """A table's edits by where they fall in its grid, with rows from 0."""

    table: Table
    changed: dict[int, Cells]
    removed: frozenset[int]
    added: list[Cells]

    @classmethod
    def of(cls, table: Table, edits: Sequence[Edit]) -> "TableEdits":
        """Place edits in a table's grid, and add a heading for each column that it lacks."""
        columns, changed, added = dict(table.columns), dict[int, Cells](), []
        for edit in edits:
            cells = dict(edit.cells or {})
            if "count" not in columns and cells.get("count") == 1:
                del cells["count"]  # which goes without saying
            for name in (name for name in cells if name not in columns):
                used = (n for row in table.grid.rows for n, text in enumerate(row) if text)
                columns[name] = max(*used, *columns.values()) + 1
                changed.setdefault(table.header, {})[columns[name]] = name
            placed = {columns[name]: value for name, value in cells.items()}
            if edit.row:
                changed.setdefault(edit.row - 1, {}).update(placed)
            else:
                added.append(placed)
        removed = frozenset(edit.row - 1 for edit in edits if edit.row and edit.cells is None)
        return cls(table, changed, removed, added)

    @property
    def end(self) -> int:
        """The index at which new rows go: under the last, and above any total."""
        return self.table.rows[-1].source.row or 0


def edit_delimited(content: bytes, revision: TableEdits, encoding: str | None) -> bytes:
    """Apply edits to the content of a CSV or TSV file.

    Rows that do not change keep their very bytes.
    """

    def revise(text: str) -> str:
        named = delimited.SEPARATOR_LINE.match(text)
        start = named.end() if named else 0
        separator = named[1] if named else _separator(text, revision.table)
        first_break = re.search(r"\r\n|\r|\n", text)
        line_end = first_break[0] if first_break else "\n"
        header = revision.table.grid.rows[revision.table.header]
        width = max(
            [len(header), *(n + 1 for n in revision.changed.get(revision.table.header, ()))]
        )

        def line(old: list[str], cells: Cells) -> str:
            row = old + [""] * (width - len(old))
            new = io.StringIO()
            writer = csv.writer(new, delimiter=separator, lineterminator="\r\n")
            writer.writerow(csv_cell(cells[n]) if n in cells else was for n, was in enumerate(row))
            return new.getvalue().removesuffix("\r\n") + line_end

        lines = []
        for index, (row, raw) in enumerate(_records(text[start:], separator)):
            cells = revision.changed.get(index, {})
            if index not in revision.removed:
                lines.append(line(row, cells) if cells or (row and width > len(header)) else raw)
            if index + 1 == revision.end and revision.added:
                lines[-1] = lines[-1].rstrip("\r\n") + line_end
                lines += [line([], cells) for cells in revision.added]
        return text[:start] + "".join(lines)

    return edit_text(content, revise, encoding)


def _separator(text: str, table: Table) -> str:
    """Find the separator that gives the header as it was read."""

    def gives_header(separator: str) -> bool:
        try:
            rows = delimited.split(text, separator, NOWHERE).rows
        except GameError:
            return False
        return rows[table.header : table.header + 1] == [table.grid.rows[table.header]]

    return next(filter(gives_header, delimited.SEPARATORS), ",")


def _records(text: str, separator: str) -> Iterator[tuple[list[str], str]]:
    """Yield each row's cells, with the text that they were read from."""
    lines = io.StringIO(text, newline="").readlines()
    reader, read = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for row in reader:
        yield row, "".join(lines[read : reader.line_num])
        read = reader.line_num


def edit_workbook(
    content: bytes, name: str, revisions: Sequence[TableEdits], tables: Iterable[Table]
) -> bytes | None:
    """Apply edits to a workbook, and keep its formats, notes and other sheets.

    Gives None if it cannot be opened for editing.
    """
    from openpyxl import load_workbook

    from playpress.content.writing.workbook import save_reproducibly

    try:
        with warnings_ignored():
            book = load_workbook(io.BytesIO(content), keep_vba=name.lower().endswith(".xlsm"))
            values = load_workbook(io.BytesIO(content), data_only=True)
            _freeze_formulas(book, values, tables)
            _edit_sheets(book, revisions)
            return save_reproducibly(book)
    except Exception:  # an .ods, a merged cell in the way, or any of openpyxl's many refusals
        return None


def has_formulas(content: bytes, tables: Iterable[Table]) -> bool:
    """Tell whether any column that is read from a workbook's sheets holds a formula."""
    from openpyxl import load_workbook

    with warnings_ignored(), closing(load_workbook(io.BytesIO(content), read_only=True)) as book:
        return any(
            row[place].data_type == "f"
            for table in tables
            if table.source.sheet in book.sheetnames
            for row in book[table.source.sheet].iter_rows(max_row=len(table.grid.rows))
            for place in table.columns.values()
            if place < len(row)
        )


def _freeze_formulas(book: Any, values: Any, tables: Iterable[Table]) -> None:
    """Replace each formula in a column that is read by its value.

    openpyxl saves no results, so the formula would otherwise have none.
    """
    for table in tables:
        sheet, results = book[table.source.sheet], values[table.source.sheet]
        for row, column in product(range(len(table.grid.rows)), table.columns.values()):
            if (cell := sheet.cell(row + 1, column + 1)).data_type == "f":
                _put(cell, results.cell(row + 1, column + 1).value)


def plain_workbook(content: bytes, revisions: Sequence[TableEdits]) -> bytes:
    """Apply edits to a new .xlsx that holds only the values of each sheet."""
    import openpyxl

    from playpress.content.writing.workbook import NUMBER, save_reproducibly

    original, book = Workbook(content, NOWHERE), openpyxl.Workbook()
    book.remove(book.active)
    for name in original.sheets:
        sheet = book.create_sheet(name)
        for row, line in enumerate(original.grid(name).rows, 1):
            for column, text in enumerate(line, 1):
                _put(
                    sheet.cell(row, column), float(text) if NUMBER.fullmatch(text) else text or None
                )
    _edit_sheets(book, revisions)
    return save_reproducibly(book)


def _edit_sheets(book: Any, revisions: Sequence[TableEdits]) -> None:
    """Write the edits into their sheets, emptying removed rows and adding new ones at the end.

    No row moves, since formulas elsewhere may point at it.
    """
    for revision in revisions:
        sheet, rows = book[revision.table.source.sheet], revision.table.grid.rows
        free = max(index for index, row in enumerate(rows) if any(row)) + 1
        emptied = {index: dict.fromkeys(range(len(rows[index]))) for index in revision.removed}
        added = dict(enumerate(revision.added, free))
        for index, cells in (revision.changed | emptied | added).items():
            for column, value in cells.items():
                _put(sheet.cell(index + 1, column + 1), value)


def _put(cell: Any, value: object) -> None:
    if value is None or isinstance(value, int | float):
        cell.value = value
    else:
        cell.value, cell.data_type = str(value), "s"  # or =1+1 would be a formula

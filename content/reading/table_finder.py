"""Finds each table of a game, in a file of its own or on a sheet of a workbook."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from playpress.content.files import delimited, limits, records, workbooks
from playpress.content.files.decoding import decode
from playpress.content.files.folder import Folder, given_twice
from playpress.content.files.grid import Grid
from playpress.content.files.spelling import term_key
from playpress.content.files.workbooks import Workbook
from playpress.content.model.findings import (
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    warning,
)
from playpress.content.reading.schema import Schema
from playpress.content.reading.tables import Table
from playpress.content.reading.tabulating import tabulate

SUFFIXES = delimited.SUFFIXES + workbooks.SUFFIXES
LONE_SUFFIXES = (*SUFFIXES, *records.SUFFIXES, ".md", ".gift", ".docx")
"""Of a table or a list that is given alone."""
UNREAD_SUFFIXES = (".xls", ".xlsb", ".numbers", ".gsheet")
DOWNLOAD = re.compile(r" ?\(\d+\)(?=\.\w+$)")
"""What a browser adds to a name that is taken, as in "spots (1).csv"."""
EXPORT = "Export it as .xlsx, .ods or .csv."


@dataclass(frozen=True)
class TableLocation:
    """The file that holds a table, and its sheet if that is known."""

    file: str
    sheet: str | None = None


ReadTable = Callable[[TableLocation], Table]


class TableFinder:
    """Finds and reads a game's tables by their names."""

    def __init__(
        self, folder: Folder, collector: FindingCollector, only: str | None = None
    ) -> None:
        """Look for tables in a whole folder, or `only` in one of its files."""
        self.folder, self.collector, self.only = folder, collector, only
        self.encoding: str | None = None
        self.places: dict[str, TableLocation] = {}
        """Of each table that was read."""
        self.tables: list[Table] = []
        """All that were read."""
        self._files = [only] if only else folder.names()
        self.unopened: dict[str, tuple[Finding, ...]] = {}

    def holds(self, schema: Schema) -> bool:
        """Tell whether any file or sheet is named for this table."""
        return bool(self._find(schema))

    def table(self, schema: Schema, read: ReadTable | None = None) -> Table:
        """Find and read a table, or raise GameError if it is missing or is there twice."""
        places = self._find(schema)
        if not places:
            raise GameError(*self._why_missing(schema))
        if len(places) > 1:
            raise GameError(given_twice(f"{schema.name} table", list(map(self._source, places))))
        self.collector.add(*self._downloads(schema, places[0]))
        return self.table_at(places[0], schema, read)

    def table_at(
        self, place: TableLocation, schema: Schema, read: ReadTable | None = None
    ) -> Table:
        """Read a table from a given file or sheet, by its header or as `read` does."""
        self.places[schema.name] = place
        table = (
            read(place) if read else tabulate(self.grid_at(place, schema), schema, self.collector)
        )
        self.tables.append(table)
        return table

    def why_unopened(self) -> list[Finding]:
        """List the errors of the workbooks that could not be opened.

        They matter only if a table is missing.
        """
        return [finding for findings in self.unopened.values() for finding in findings]

    @cached_property
    def books(self) -> dict[str, Workbook]:
        """The workbooks that could be opened, by file."""
        books = {}
        for file in filter(is_workbook, self._files):
            try:
                content = self.folder.read(file, limits.FILE_BYTES)
                books[file] = Workbook(content, self.folder.source(file))
            except GameError as refusal:
                self.unopened[file] = refusal.findings
        return books

    def _find(self, schema: Schema) -> list[TableLocation]:
        sheets = [
            TableLocation(file, sheet)
            for file, book in self.books.items()
            for sheet in book.sheets
            if _is_named(sheet, schema)
        ]
        files = [
            TableLocation(file)
            for file in self._files
            if file.lower().endswith(SUFFIXES + schema.more_suffixes)
            and _is_named(file, schema)
            and all(file != place.file for place in sheets)
        ]
        found = files + sheets
        # A text file beside the table itself is somebody's notes.
        lesser = (".txt", *schema.more_suffixes)
        return [place for place in found if not place.file.lower().endswith(lesser)] or found

    def _downloads(self, schema: Schema, used: TableLocation) -> Iterator[Finding]:
        """Warn of each unread copy of a table, such as "spots (1).csv".

        Such a file may well hold the edits that its owner expects to see printed.
        """
        for file in self._files:
            plain = DOWNLOAD.sub("", file)
            if file not in (plain, used.file) and _is_named(plain, schema):
                message = f"This file is not read: the {schema.name} table is in {used.file}."
                fix = "If this is the newer one, put it in the other's place. If not, move it away."
                yield warning("copy-ignored", self.folder.source(file), message, fix=fix)

    def grid_at(self, place: TableLocation, schema: Schema) -> Grid:
        """Read the cells of a file or a sheet, in the way that suits this table."""
        if not is_workbook(place.file):
            text = self.text(place.file)
            if place.file.lower().endswith(records.SUFFIXES):
                return records.records_grid(text, self._source(place))
            return delimited.best_fit(text, self._source(place), schema.fit)
        book = self.book(place.file)
        return book.grid(place.sheet) if place.sheet else _best_sheet(book, schema)

    def text(self, file: str, *, quote: bool = True) -> str:
        """Read a table's file as text. Without `quote`, no warning repeats any of it."""
        content, source = self.folder.read(file, limits.TABLE_BYTES), self.folder.source(file)
        return decode(content, source, self.collector, self.encoding, quote=quote)

    def book(self, file: str) -> Workbook:
        """Give a workbook, or raise GameError if it could not be opened."""
        if file not in self.books:
            raise GameError(*self.unopened[file])
        return self.books[file]

    def _source(self, place: TableLocation) -> Source:
        return replace(self.folder.source(place.file), sheet=place.sheet)

    def _why_missing(self, schema: Schema) -> list[Finding]:
        if unopened := self.why_unopened():
            return unopened
        columns = ", ".join(schema.required or schema.optional)
        fix = f"Add {schema.name}.csv, or a sheet of that name, with the columns {columns}."
        for file in self._files:
            if file.lower().endswith(UNREAD_SUFFIXES):
                fix = f"{file} is in a format that playpress cannot read. {EXPORT}"
        source = self.folder.source(self.only or f"{schema.name}.csv")
        return [error("table-missing", source, f"The game has no {schema.name} table.", fix=fix)]


def _best_sheet(book: Workbook, schema: Schema) -> Grid:
    return max(map(book.grid, book.sheets), key=schema.fit, default=Grid(book.source, []))


def is_workbook(file: str) -> bool:
    """Tell by its name whether a file is a workbook."""
    return file.lower().endswith(workbooks.SUFFIXES)


def _is_named(name: str, schema: Schema) -> bool:
    suffixes = SUFFIXES + schema.more_suffixes
    while name.lower().endswith(suffixes):  # Windows hides the ending, so people add it twice
        name = name.rpartition(".")[0]
    # Google Sheets exports "My game - spots.csv".
    return term_key(schema.name) in (term_key(name), term_key(name.rpartition(" - ")[2]))

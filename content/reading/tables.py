"""A table with known columns, whose rows give their cells as values.

A cell that cannot give its value notes an error and gives None, so one pass finds every fault.
Each cell that is asked for its value is noted as used, and `unused_input` warns of all the others.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from playpress.content.files import limits
from playpress.content.files.grid import DateCell, FlawedCell, FormattedNumber, Grid, column_name
from playpress.content.files.spelling import (
    name_key,
    printable,
    term_key,
    tidy,
    tidy_lines,
    tidy_words,
)
from playpress.content.model.findings import Finding, FindingCollector, GameError, Source, error
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.remedies import Advice, sentences
from playpress.content.reading import numbers
from playpress.content.reading.schema import Header, Schema

T = TypeVar("T")


@dataclass
class Table:
    """The rows of a grid, read by the columns of a schema."""

    schema: Schema
    grid: Grid
    collector: FindingCollector
    head: Header = Header(0, (), {})  # noqa: RUF009
    rows: list["Row"] = field(default_factory=list)
    complete: bool = True
    """Nothing in it has been lost to an error."""
    used: set[tuple[int, int]] = field(default_factory=set, repr=False)
    """The row's index and the place of each cell that was used, or that a finding has named."""

    @property
    def header(self) -> int:
        """The index of the header among the grid's rows."""
        return self.head.row

    @property
    def columns(self) -> Mapping[str, int]:
        """The place of each column that can be read."""
        return self.head.columns

    def account_for_row(self, index: int) -> None:
        """Note that a whole row is left out for a reason that the user knows."""
        self.used.update((index, place) for place in range(len(self.grid.rows[index])))

    def account_for_column(self, place: int) -> None:
        """Note that a whole column is left out for a reason that the user knows."""
        self.used.update((index, place) for index in range(len(self.grid.rows)))

    def holding(self, rows: list["Row"]) -> "Table":
        """Set the table's rows and give the table, or refuse if there are none or too many."""
        schema = self.schema
        if not rows and self.complete:
            raise GameError(empty_table(self.grid, schema))
        if len(rows) > schema.most_rows:
            raise GameError(limits.too_much(self.source, "This table", schema.most_rows, "rows"))
        self.rows = rows
        return self

    @property
    def source(self) -> Source:
        return self.grid.source

    def report(self, *findings: Finding) -> None:
        """Record findings, and mark the table as incomplete if any is an error."""
        self.collector.add(*findings)
        self.complete &= not any(finding.is_error for finding in findings)

    def __iter__(self) -> Iterator["Row"]:
        errors_before = self.collector.errors
        for row in self.rows:
            if self.collector.errors - errors_before >= limits.ERRORS:
                fix = "Mend those above, and the rows from here on will be read."
                self.report(
                    limits.too_much(row.source, "This table", limits.ERRORS, "errors", fix=fix)
                )
                return
            yield row

    def counted(self) -> Iterator[tuple["Row", int | None]]:
        """Yield each row of cards with its count, which is None if it cannot be read.

        A blank count is one, and rows with a count of 0 are left out.
        """
        copies = 0
        for row in self:
            count = row.number("count", numbers.copies) if row.has("count") else 1
            copies += count or 0
            if copies > limits.COPIES:
                fix = "See that this column holds counts, and not the cards' serial numbers."
                where = row.source.at("count")
                self.report(limits.too_much(where, "This deck", limits.COPIES, "cards", fix=fix))
                return
            if count == 0:
                self.account_for_row(row.index)
            else:
                yield row, count


@dataclass(frozen=True)
class Row:
    """One row of a table, with its cells by column."""

    table: Table = field(repr=False)
    source: Source
    cells: Mapping[str, str]

    @property
    def index(self) -> int:
        """Its index among the grid's rows."""
        return (self.source.row or 0) - 1

    def at(self, column: str) -> Source:
        """Give the source of a cell. A key with a role before it goes by the column's heading."""
        if " " not in column:
            return self.source.at(column)
        place = self.table.columns[column]
        heading = tidy(self.table.head.headings[place])
        return self.source.at(heading or column_name(place).removeprefix("column "))

    def peek(self, column: str) -> str:
        """Give a cell's text or a number's plain value, tidied but neither checked nor used."""
        cell = self.cells.get(column, "")
        return cell.value if isinstance(cell, FormattedNumber) else tidy(cell)

    def mark(self, column: str, *, used: bool) -> None:
        """Note that a cell counts as used though it was not read, or the other way round."""
        if column in self.cells:
            note = self.table.used.add if used else self.table.used.discard
            note((self.index, self.table.columns[column]))

    def has(self, column: str) -> bool:
        """Tell whether the row has anything in this column."""
        return bool(self.peek(column))

    def value(self, column: str, parse: Callable[[str, Source], T]) -> T | None:
        """Parse a cell that must not be blank, or report its error and give None.

        `parse` refuses the text by raising GameError.
        """
        return self._parsed(column, parse, tidy, limits.NAME_LETTERS)

    def optional(self, column: str, parse: Callable[[str, Source], T]) -> T | None:
        """Parse a cell as `value` does, unless it is blank."""
        return self.value(column, parse) if self.has(column) else None

    def name(self, column: str) -> str | None:
        """Read a cell that must not be blank as one line of text."""
        return self.value(column, lambda text, _: text)

    def words(self, column: str) -> str | None:
        """Read a cell that must not be blank as one line to print."""
        return self._parsed(column, lambda text, _: text, tidy_words, limits.NAME_LETTERS)

    def text(self, column: str) -> str | None:
        """Read a cell as text that may be long or blank, and keep its line breaks."""
        if not self.has(column):
            return ""
        return self._parsed(column, lambda text, _: text, tidy_lines, limits.TEXT_LETTERS)

    def whole(self, column: str, least: int, most: int) -> int | None:
        """Read a cell as a whole number from `least` to `most`."""
        return self.number(column, lambda text, source: numbers.whole(text, source, least, most))

    def number(self, column: str, parse: Callable[[str, Source], T]) -> T | None:
        """Parse a cell as `value` does, but by its plain number and not by how that is shown."""
        return self._parsed(column, parse, tidy, limits.NAME_LETTERS, as_shown=False)

    def _parsed(
        self,
        column: str,
        parse: Callable[[str, Source], T],
        clean: Callable[[str], str],
        most: int,
        *,
        as_shown: bool = True,
    ) -> T | None:
        cell, source = self.cells.get(column, ""), self.at(column)
        self.mark(column, used=True)
        try:
            if isinstance(cell, FlawedCell) and not (as_shown and isinstance(cell, DateCell)):
                raise GameError(cell.finding(source))
            if isinstance(cell, FormattedNumber):
                return parse(
                    clean(printable(cell, source, most)) if as_shown else cell.value, source
                )
            if not (text := clean(printable(cell.strip(" "), source, most))):
                raise GameError(
                    error("cell-blank", source, "This cell is empty.", fix="Fill it in.")
                )
            return parse(text, source)
        except GameError as refusal:
            self.table.report(*refusal.findings)
            return None


def keyword(meanings: Mapping[str, T], what: str) -> Callable[[str, Source], T]:
    """Make a parser that accepts one of a few words, and gives its meaning.

    `meanings` may hold several words for one thing.
    """
    by_key = {term_key(word) or word: meaning for word, meaning in meanings.items()}

    def parse(text: str, source: Source) -> T:
        key = term_key(text.replace("\ufe0f", "")) or text.replace("\ufe0f", "")
        if key not in by_key:
            fix = suggestion(text, dict.fromkeys(map(str, meanings.values())))
            raise GameError(
                error("choice-unknown", source, f"{quoted(text)} is no {what}.", fix=fix)
            )
        return by_key[key]

    return parse


def empty_table(grid: Grid, schema: Schema) -> Finding:
    """Make the error for a table with no rows."""
    fix = (
        f"It needs a header ({', '.join(schema.required or schema.optional)}) and rows below that."
    )
    return error("table-empty", grid.source, "This table has no rows.", fix=fix)


class NameIndex(Generic[T]):
    """Colours or attractions by name. A fault in one is reported once, not at every mention."""

    def __init__(self, table: Table, column: str) -> None:
        self._table, self._column = table, column
        self._rows: dict[str, Row] = {}
        self._entries: dict[str, T] = {}
        self._all_named = table.complete

    def claim(self, row: Row) -> str | None:
        """Reserve and give the row's name, or report that it is faulty or taken and give None."""
        name = row.words(self._column)
        first = self._rows.setdefault(name_key(row.peek(self._column)), row)
        if name and first is not row:
            self._table.report(
                listed_twice(quoted(name), row.source.at(self._column), first.source)
            )
            return None
        return name

    def enter(self, name: str, entry: T) -> None:
        """Store the entry for a name that has been claimed."""
        self._entries[name_key(name)] = entry

    def entries(self) -> tuple[T, ...]:
        """List the entries in the order in which they were stored."""
        return tuple(self._entries.values())

    def named_in(self, row: Row, column: str) -> T | None:
        """Look up the entry that a cell of another table names, and report an unknown name."""
        name = row.name(column)
        if name is None:
            return None
        key = name_key(name)
        if key not in self._entries:
            row.table.complete = False
            if key not in self._rows and self._all_named:
                row.table.report(self._unknown(name, row.source.at(column)))
        return self._entries.get(key)

    def _unknown(self, name: str, source: Source) -> Finding:
        names = filter(None, (row.peek(self._column) for row in self._rows.values()))
        fix = Advice("A new one needs a row in ", self._table.source, ".")
        message = f"There is no {self._column} {quoted(name)}."
        return error("name-unknown", source, message, fix=sentences(suggestion(name, names), fix))


def listed_twice(what: str, source: Source, first: Source) -> Finding:
    """Make the error for something that an earlier row already lists."""
    message = f"{what} is already in row {first.row}."
    return error("listed-twice", source, message, fix="Change one of the two, or take it out.")

"""Indexes by name the things that one table defines and other tables refer to."""

from typing import Generic, TypeVar

from playpress.content.files.spelling import name_key
from playpress.content.model.findings import Finding, Source, error
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.remedies import Advice, sentences
from playpress.content.reading.tables import Row, Table

T = TypeVar("T")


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

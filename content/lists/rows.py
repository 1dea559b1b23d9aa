"""Hands a list that has been read to a game as a table's rows, and warns of what is in doubt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from playpress.content.files.grid import filled
from playpress.content.lists.choice_columns import is_from_a_site
from playpress.content.lists.column_choices import (
    ANSWER,
    NO_CHOICES,
    NOTE,
    QUESTION,
    ColumnChoices,
    Hints,
)
from playpress.content.lists.entries import Reading
from playpress.content.lists.headings import alike_sheets
from playpress.content.lists.inspection import unanswered
from playpress.content.lists.listing import finder_of, listings_in
from playpress.content.lists.reader import Format
from playpress.content.lists.sums import is_sum
from playpress.content.model.findings import (
    Finding,
    FindingCollector,
    GameError,
    error,
    merged_by_column,
    warning,
)
from playpress.content.model.messages import quoted, rows_named, suggestion
from playpress.content.model.remedies import ADD, Advice, AtTerminal, Option
from playpress.content.model.stored_file import FileLike
from playpress.content.reading.schema import Header, Schema
from playpress.content.reading.table_finder import TableLocation
from playpress.content.reading.tables import Table
from playpress.content.reading.tabulating import tabulate
from playpress.content.reading.unused_input import unused_input


@contextmanager
def opened_list(
    file: FileLike, read: Format, hints: Hints, schema: Schema, collector: FindingCollector
) -> Iterator[tuple[str, list[Table]]]:
    """Give a file's format and tables, and afterwards warn of what the block left unused."""
    finder = finder_of(file, collector)
    listings = listings_in(finder, TableLocation(finder.only or ""))
    for listing in (listings[1:] and alike_sheets(listings, hints)) or listings[:1]:
        reading = read(listing, hints)
        finder.tables.append(table_of(reading, schema, collector))
    collector.add(*unknown_columns(hints.columns, finder.tables))
    yield reading.format, finder.tables
    if collector.errors:
        raise GameError(*merged_by_column(collector.findings))
    alone = "To use another sheet, give it the same header, or save it as a file of its own."
    advice = Advice(AtTerminal(alone, "Choose the one to use under “Sheet that has the list”."))
    collector.add(*unused_input(finder, lambda sheets: advice))
    collector.findings[:] = merged_by_column(collector.findings)


def table_of(
    reading: Reading,
    schema: Schema,
    collector: FindingCollector,
    keys: Mapping[str, int] | None = None,
) -> Table:
    """Give a reading's rows, with its columns under their roles or `keys`. Raises GameError."""
    own = {role: place for place, role in reading.roles.items() if role in schema.columns}
    grid, top, headings = reading.grid, reading.top, reading.headings
    columns, answers = own if keys is None else keys, reading.places(ANSWER)
    is_stored = schema.keeps_extras and not schema.prints_all  # whose cards must all stay
    sides = frozenset(key for key in columns if columns[key] in answers and not is_stored)
    head = Header(top, headings, columns, (), reading.places(NOTE), is_from_a_site(reading), sides)
    table = tabulate(grid, schema, collector, head)
    is_headed = top >= 0 and any(headings)
    # The row above the header is part of it, if it has given the headings their groups.
    first = top - (headings != grid.rows[top]) if is_headed and not head.is_form else 0
    for index in range(first, top + 1):
        table.account_for_row(index)
    collector.add(*_doubtful_rows(reading))
    kept = {row.index for row in table.rows}
    entries = [entry for entry in reading.entries if entry.row in kept]
    if reading.format == "words":  # in which only the sums can have answers
        sums = (entry for entry in entries if is_sum(entry.question) and not is_stored)
        entries = [entry._replace(answer=entry.right_answer) for entry in sums]
    collector.add(*unanswered(entries, grid.source))
    return table


def _doubtful_rows(reading: Reading) -> Iterator[Finding]:
    grid = reading.grid
    if rows := [index + 1 for index in reading.titles]:
        message = f"Taken for a title or a remark, and left out: {rows_named(rows)}."
        fix = "If that is an entry, type it like the others. To mark a title, begin it with #."
        yield warning("row-unused", grid.at(min(reading.titles)), message, fix=fix).with_rows(rows)
    is_saved = not (grid.directives or re.search(r"(?i)\.(txt|md|docx)$", grid.source.file or ""))
    for index in reading.indices[:1] if is_saved and not any(reading.headings) else ():
        could_head = all(re.fullmatch(r"([^\Wa-z\d][^?.\d]*)?", cell) for cell in grid.rows[index])
        if could_head or reading.lacks(QUESTION):
            message = "No row looks like a header, so the first is taken for an entry."
            fix = Advice("If it is the header, ", ADD, Option("read-as", "table"), ".")
            if reading.lacks(QUESTION) and filled(grid.rows[index]) > 2:
                sides = NO_CHOICES.option(f"column A={QUESTION}", f"column B={ANSWER}")
                fix = Advice(fix, " For flash cards, ", ADD, sides, ".")
            yield warning("header-absent", grid.at(index), message, fix=fix)


def unknown_columns(choices: ColumnChoices, tables: Sequence[Table]) -> Iterator[Finding]:
    """Report each column that `--columns` names and that none of the tables has."""
    headings = [heading for each in tables for heading in each.head.headings if heading.strip()]
    for choice in choices.named if tables and all(each.rows for each in tables) else ():
        if all(choice.place_in(each.head.headings) is None for each in tables):
            source = choice.source if choice.source.file else tables[0].source
            fix = suggestion(choice.heading, headings, 'Name it by its letter, as in "column C".')
            message = f"There is no column {quoted(choice.heading)}."
            yield error("column-unknown", source, message, fix=fix)

"""Finds a table's rows in a grid, and leaves out blank rows, repeated headers and totals."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, zip_longest

from playpress.content.files import limits
from playpress.content.files.grid import Grid
from playpress.content.files.spelling import term_key, tidy
from playpress.content.model.findings import (
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    warning,
)
from playpress.content.model.messages import quoted
from playpress.content.reading import numbers
from playpress.content.reading.schema import Header, Schema
from playpress.content.reading.tables import Row, Table, empty_table

FOOTER_ROWS, LONGEST_GROUP = 10, 100
TOTALS = ("total", "totals", "sum", "subtotal", "grand total")
TOTAL = re.compile(r"(?i)\b((sub)?tota+l[es]?|sum|summe|gesamt\w*|insgesamt|suma|somme|итого)\b")
Rows = list[dict[str, str]]


def tabulate(
    grid: Grid, schema: Schema, collector: FindingCollector, head: Header | None = None
) -> Table:
    """Find the table in a grid, wherever its header stands and whatever lies around it."""
    if not any(grid.filled_rows()):
        raise GameError(empty_table(grid, schema))
    head = head or schema.header(grid)
    if any(map(str.strip, head.headings[limits.COLUMNS :])):
        raise GameError(limits.too_much(grid.at(head.row), "This table", limits.COLUMNS, "columns"))
    collector.add(*head.warnings)
    table = Table(schema, grid, collector, head)
    for place in head.explained:
        table.account_for_column(place)
    return table.holding(list(_rows(table)))


def _rows(table: Table) -> Iterator[Row]:
    grid, columns, header = table.grid, table.columns, table.head.headings
    headings = [header[place] for place in columns.values()]
    above: Rows = []
    last = max(index for index, _ in grid.filled_rows())
    for index in range(table.header + 1, last + 1):
        line = grid.rows[index]
        cells = {column: line[place] for column, place in columns.items() if place < len(line)}
        filled = {column: text for column, cell in cells.items() if (text := tidy(cell))}
        if not filled:
            continue
        may_be_summed = above if last - index < FOOTER_ROWS else []
        is_subtotal = table.schema.prints_all and _is_subtotal(filled, above, may_be_summed)
        is_header = repeats_header([filled.get(column, "") for column in columns], headings)
        needed = table.head.usually_filled if any(map(str.isdecimal, line)) else frozenset()
        if is_header or is_subtotal or _is_total(filled, table.schema, needed, may_be_summed):
            table.account_for_row(index)
            continue
        above.append(filled)
        surplus = next(filter(None, map(tidy, line[len(header) :])), None)
        if surplus:
            overflow = _overflow(surplus, table.schema, grid.at(index))
            table.report(overflow)
            table.used.update((index, place) for place in range(len(header), len(line)))
            if overflow.is_error:
                continue
        yield Row(table, grid.at(index), cells)


def repeats_header(row: Sequence[str], headings: Sequence[str]) -> bool:
    """Tell whether a row is the header once more, as where two files were joined."""
    both = zip_longest(row, headings, fillvalue="")
    is_alike = all((term_key(cell) or cell) == (term_key(own) or own) for cell, own in both)
    return is_alike and sum(map(bool, row)) > 1


def _is_total(
    filled: Mapping[str, str], schema: Schema, needed: frozenset[str], above: Rows
) -> bool:
    """Tell whether a row is a total, such as "Total, , , 74".

    It must lack a cell that is required or `needed`, or truly add up the rows above.
    """
    words = [text.casefold().rstrip(":") for text in filled.values() if not text[-1].isdigit()]
    if not filled.keys() >= needed and set(words) <= set(TOTALS):
        return bool(words)
    if words[1:]:
        return False
    word = "".join(words)
    if schema.prints_all and above[1:] and _sums_up_cards(word, filled, above):
        return True
    lacks_a_cell = not filled.keys() >= set(schema.required)
    return word in TOTALS and (lacks_a_cell or (len(above) > 2 and _adds_up(filled, above)))


def _is_subtotal(filled: Mapping[str, str], above: Rows, whole: Rows) -> bool:
    """Tell whether a row has only a word of totals, and sums of the last rows or the `whole`."""
    words = [text for text in filled.values() if not text[-1].isdigit()]
    if len(words) != 1 or not TOTAL.search(words[0]) or not above or len(filled) >= len(above[-1]):
        return False
    last = [_figures(row) for row in above[: -LONGEST_GROUP - 1 : -1]]
    figures = _figures(filled)
    runs = zip(*(accumulate(row.get(column, 0) for row in last) for column in figures), strict=True)
    return tuple(figures.values()) in runs or _adds_up(filled, whole)


def _sums_up_cards(word: str, filled: Mapping[str, str], above: Rows) -> bool:
    """Tell this of a true average, or of a total with fewer cells than any card."""
    if word == "average":
        return _adds_up(filled, above, shared_by=len(above))
    if any(len(row) <= len(filled) for row in above):
        return False
    if word:
        return word in TOTALS and "total" in word and bool(_figures(filled))
    return "count" in filled and len(_figures(filled)) == len(filled) and _adds_up(filled, above)


def _adds_up(filled: Mapping[str, str], above: Rows, shared_by: int = 1) -> bool:
    figures, earlier = _figures(filled), list(map(_figures, above))
    sums = {column: sum(row.get(column, 0) for row in earlier) / shared_by for column in figures}
    rounding = 0.05 if shared_by > 1 else 0
    agree = [math.isclose(sums[c], figures[c], abs_tol=rounding) for c in sums]
    return any(agree) if shared_by > 1 else bool(agree) and all(agree)


def _figures(filled: Mapping[str, str]) -> dict[str, float]:
    short = {column: text for column, text in filled.items() if len(text) < limits.NAME_LETTERS}
    values = {column: numbers.decimal(text) for column, text in short.items() if text[-1].isdigit()}
    return {column: value for column, value in values.items() if value is not None}


def _overflow(surplus: str, schema: Schema, source: Source) -> Finding:
    message = f"This row has more cells than the header, so {quoted(surplus)} is in no column."
    fix = "Put quotation marks round a cell that holds a comma, or give the column a heading."
    if schema.keeps_extras or numbers.decimal(surplus[: limits.NAME_LETTERS]) is not None:
        return error("row-too-long", source, message, fix=fix)
    return warning("cell-ignored", source, message, fix=fix)

"""Reads the list of a class's pupils, and splits the class into tables."""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass

from playpress.content.files.grid import FlawedCell, filled
from playpress.content.files.spelling import tidy
from playpress.content.model.findings import NOWHERE, Finding, FindingCollector, Source, error
from playpress.content.reading.lists import BULLET, entries, reading_list
from playpress.content.reading.tables import Row, Table
from playpress.lessons.name_columns import A_LEVEL, ClassListSchema, is_name, unclear

MOST_PUPILS = 1000
NAMES = ClassListSchema("names", required=("name",), optional=("level",), most_rows=MOST_PUPILS)
SEPARATOR = re.compile(r"[\t,;|]| {2,}| [-–—] ")
SUFFIX = re.compile(r"[JS]r\.?|II|III|IV")


@dataclass(frozen=True)
class Pupil:
    """One pupil's level, and their name and row if they come from a list."""

    level: int
    name: str = ""
    source: Source = NOWHERE


def read_names(file: str | os.PathLike[str], level: int) -> tuple[list[Pupil], list[Finding]]:
    """Read the pupils in the list's order, with any warnings. One without a level gets `level`.

    Nothing but names and levels leaves this function, in a pupil or in a finding.
    """
    collector = FindingCollector()
    with reading_list(file, NAMES, collector) as table:
        read = _from_columns if any(table.head.headings) else _from_lines
        pupils = list(read(table, level))
        if not pupils and not collector.errors:
            raise unclear(table.grid, max(table.header, 0), dict(enumerate(table.head.headings)))
    return pupils, collector.findings


def _from_columns(table: Table, level: int) -> Iterator[Pupil]:
    columns = [column for column in table.columns if column != "level"]
    places = [table.columns[column] for column in columns]
    rows, table.rows = table.rows, []
    for row in rows:
        line, parts = table.grid.rows[row.index], list(filter(None, map(row.peek, columns)))
        if filled(line[len(table.head.headings) :]) and max(places) >= len(places):
            message = "This row has more cells than the header, so its name may have been shifted."
            fix = "Put quotation marks round a cell that holds a comma."
            table.report(error("row-too-long", row.source, message, fix=fix))
        elif parts and all(map(is_name, parts)) and not _is_footer(row):
            table.rows.append(row)
            name = " ".join(row.name(column) or "" for column in columns if row.has(column))
            yield Pupil(_level(row) or level, name, row.source)


def _is_footer(row: Row) -> bool:
    """Tell whether a row is a remark under a wider table: one cell, with a gap above it."""
    table = row.table
    lines = table.grid.rows
    is_apart = bool(table.rows) and not filled(lines[row.index - 1])
    is_wide = all(filled(lines[earlier.index]) > 1 for earlier in table.rows)
    return filled(lines[row.index]) == 1 and is_wide and (is_apart or _follows_footer(row))


def _follows_footer(row: Row) -> bool:
    return bool(row.table.rows) and row.table.rows[-1].index < row.index - 1


def _level(row: Row) -> int | None:
    row.mark("level", used=True)
    if A_LEVEL.fullmatch(text := row.peek("level")):
        return int(text[0])
    if text:
        fix = "Write 1, 2 or 3. If the column holds something else, give it another heading."
        row.table.report(
            error("number-invalid", row.source.at("level"), "This is no level.", fix=fix)
        )
    return None


def _from_lines(table: Table, level: int) -> Iterator[Pupil]:
    """Read a list with no header, in which a line has a name and at most a level after it."""
    grid = table.grid
    lines = {n: BULLET.sub("", "\t".join(grid.rows[n]).strip(), count=1) for n in entries(grid)}
    cells = {n: list(filter(None, map(tidy, SEPARATOR.split(line)))) for n, line in lines.items()}
    levels = {
        n: int(row.pop()[0]) for n, row in cells.items() if row[1:] and A_LEVEL.fullmatch(row[-1])
    }
    is_reversed = _is_surname_first(lines, cells)
    table.rows = []
    for index, row in cells.items():
        is_one_name = len(row) == 1 or is_reversed or (len(row) == 2 and SUFFIX.fullmatch(row[1]))
        if not is_one_name:
            raise unclear(grid, index, dict.fromkeys(range(max(map(len, cells.values()))), ""))
        name = ", ".join(row)
        if is_name(name) and not any(isinstance(cell, FlawedCell) for cell in grid.rows[index]):
            table.rows.append(entry := Row(table, grid.at(index), {"name 1": name}))
            table.account_for_row(index)
            yield Pupil(levels.get(index, level), entry.name("name 1") or "", entry.source)


def _is_surname_first(lines: dict[int, str], cells: dict[int, list[str]]) -> bool:
    """Tell whether every line is written as `Example, Ada`."""
    rows = cells.values()
    return (
        all(len(row) == 2 and lines[n].startswith(", ".join(row)) for n, row in cells.items())
        and all(not word[0].islower() for row in rows for word in row[1].split())
        and 2 * sum(" " not in row[0] for row in rows) > len(rows)
    )


def tables(pupils: int, seats: range) -> tuple[int, ...]:
    """Split a class into tables, and give how many sit at each.

    There are as few tables as will do, as even as can be, and none too small.
    """
    count = max(1, min(math.ceil(pupils / seats[-1]), pupils // seats[0]))
    each, spare = divmod(pupils, count)
    return (each + 1,) * spare + (each,) * (count - spare)

"""Reads the list of a class's pupils."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playpress.content.files.grid import FlawedCell, filled
from playpress.content.files.spelling import heading_key, tidy
from playpress.content.model.findings import (
    NOWHERE,
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    warning,
)
from playpress.content.model.given_file import FileLike
from playpress.content.reading.lists import entries, reading_list, without_bullet
from playpress.content.reading.tables import Row, Table
from playpress.lessons.name_cells import is_name, without_remarks
from playpress.lessons.name_columns import A_LEVEL, ClassListSchema, unclear
from playpress.lessons.name_headings import ADULT, ROLE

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


def read_names(file: FileLike, level: int) -> tuple[list[Pupil], list[Finding]]:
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
    rows, table.rows, is_in_footer = table.rows, [], False
    for row in rows:
        line = table.grid.rows[row.index]
        parts = [without_remarks(row.cells[column]) for column in columns if row.has(column)]
        is_named = bool(parts) and all(map(is_name, parts))
        if not filled(table.grid.rows[row.index - 1]):  # what follows a gap may be another list
            is_in_footer = bool(table.rows) and (not is_named or _is_remark(row))
        if filled(line[len(table.head.headings) :]) and max(places) >= len(places):
            message = "This row has more cells than the header, so its name may have been shifted."
            fix = "Put quotation marks round a cell that holds a comma."
            table.report(error("row-too-long", row.source, message, fix=fix))
        elif is_named and not is_in_footer and not _is_adult(row):
            table.rows.append(row)
            yield Pupil(_level(row) or level, _name(row, columns), row.source)


def _name(row: Row, columns: Sequence[str]) -> str:
    """Join a name's parts, and warn if more than the name was typed there."""
    given = [row.text(column) or "" for column in columns]
    parts = list(map(without_remarks, given))
    if parts != given:
        message = "What stands beside this name is not printed."
        fix = "If it is part of the name, write it without brackets or a dash."
        row.table.report(warning("name-shortened", row.source, message, fix=fix))
    return " ".join(filter(None, parts))


def _is_remark(row: Row) -> bool:
    """Tell whether a row has one cell, where each pupil so far has more than their name."""
    table = row.table
    level = table.columns.get("level")

    def width(index: int) -> int:
        return filled([cell for place, cell in enumerate(table.grid.rows[index]) if place != level])

    names_width = len(table.columns) - (level is not None)
    return width(row.index) == 1 and all(width(each.index) > names_width for each in table.rows)


def _is_adult(row: Row) -> bool:
    cells = zip(row.table.head.headings, row.table.grid.rows[row.index], strict=False)
    return any(
        ROLE.fullmatch(heading_key(h)) and ADULT.match(heading_key(cell)) for h, cell in cells
    )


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
    lines = {n: without_bullet("\t".join(grid.rows[n]).strip()) for n in entries(grid)}
    cells = {n: list(filter(None, map(tidy, SEPARATOR.split(line)))) for n, line in lines.items()}
    levels = {
        n: int(row.pop()[0]) for n, row in cells.items() if row[1:] and A_LEVEL.fullmatch(row[-1])
    }
    is_reversed = _is_surname_first(lines, cells)
    table.rows = []
    for index, row in cells.items():
        is_one_name = len(row) == 1 or is_reversed or (len(row) == 2 and SUFFIX.fullmatch(row[1]))
        if not is_one_name and 2 * sum(len(each) > 1 for each in cells.values()) < len(cells):
            message = "This line has more than one name, or something beside its name."
            fix = "Leave just the name, without a comma."
            raise GameError(error("names-unclear", grid.at(index), message, fix=fix))
        if not is_one_name:
            raise unclear(grid, index, dict.fromkeys(range(max(map(len, cells.values()))), ""))
        name = ", ".join(row)
        is_flawed = any(isinstance(cell, FlawedCell) for cell in grid.rows[index])
        if is_name(without_remarks(name)) and not is_flawed:
            table.rows.append(entry := Row(table, grid.at(index), {"name 1": name}))
            table.account_for_row(index)
            yield Pupil(levels.get(index, level), _name(entry, ["name 1"]), entry.source)


def _is_surname_first(lines: dict[int, str], cells: dict[int, list[str]]) -> bool:
    """Tell whether every line is written as `Example, Ada`."""
    rows = cells.values()
    return (
        all(len(row) == 2 and lines[n].startswith(", ".join(row)) for n, row in cells.items())
        and all(not word[0].islower() for row in rows for word in row[1].split())
        and 2 * sum(" " not in row[0] for row in rows) > len(rows)
    )

"""Reads a class list, and gives only what is known to be a pupil's name.

Such a list may hold anything about a child. So no finding quotes a cell or a sheet's name, and a
row that could be anything but a pupil is refused.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from playpress.content.files import limits
from playpress.content.files.grid import Grid, cell_at, column_name, filled
from playpress.content.files.spelling import name_key
from playpress.content.lists.column_choices import Choice
from playpress.content.lists.listing import Listing, finder_of, listings_in
from playpress.content.lists.name_cells import is_name
from playpress.content.lists.name_columns import (
    A_LEVEL,
    Register,
    is_heading,
    name_part,
    register_of,
)
from playpress.content.lists.pupil_rows import (
    Doubt,
    ListedRow,
    doubts_about,
    entries_in,
    pupils_among,
)
from playpress.content.lists.vocabulary import has_word, is_one_of
from playpress.content.model.findings import (
    NOWHERE,
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    merged_by_column,
    warning,
)
from playpress.content.model.messages import joined, rows_named
from playpress.content.model.remedies import Advice, AtTerminal, ColumnRoles, Option
from playpress.content.model.stored_file import FileLike
from playpress.content.reading.table_finder import TableLocation

MOST_PUPILS = 1000
LEVELS = (1, 2, 3)
CHOOSE_SHEET = "Choose the right one under “Sheet that has the class”."


@dataclass(frozen=True)
class Pupil:
    """One pupil's level, and their name and row if they come from a list."""

    level: int
    name: str = ""
    source: Source = NOWHERE


class NameColumn(NamedTuple):
    """What may be shown of a column, for a teacher to give it a role."""

    name: str
    heading: str
    """It is blank unless it is a known one."""
    holds_names: bool
    role: str


class ClassList:
    """A file of pupils, with what `--name-columns` says of it. Raises GameError."""

    def __init__(self, file: FileLike, chosen: Sequence[Choice] = ()) -> None:
        self._chosen, self._collector = chosen, FindingCollector()
        finder = finder_of(file, self._collector)
        sheets = listings_in(finder, TableLocation(finder.only or ""), quote=False)
        self._source = replace(sheets[0].source, sheet=None)
        self._listing = self._sheet_of_pupils(sheets) if sheets[1:] else sheets[0]
        if len(list(self._listing.grids[0].filled_rows())) > 2 * MOST_PUPILS:
            raise self._too_many()
        if not chosen and (abreast := _abreast(self._listing)):
            self._listing, self._source = abreast, replace(abreast.source, sheet=None)
        self._register = register_of(self._listing, chosen)

    def pupils(self, level: int) -> tuple[list[Pupil], list[Finding]]:
        """Give the pupils in order, and any warnings. One without a level gets `level`."""
        register = self._register
        if not register.rows:
            raise GameError(error("table-empty", self._source, "This list has no pupils."))
        if (register.is_table or self._chosen) and not register.roles:
            raise self._columns_unclear()
        entries = list(entries_in(register, self._listing.text))
        if not (kept := pupils_among(entries, register)):
            raise self._columns_unclear()
        if len(kept) > MOST_PUPILS:
            raise self._too_many()
        doubts = doubts_about(kept, register)
        if len(doubts) == len(kept) and not register.roles and self.columns[1:]:
            raise self._columns_unclear()
        warnings = [*self._collector.findings, *self._warnings(entries, kept)]
        if errors := merged_by_column(self._errors(kept, doubts)):
            raise GameError(*errors, *warnings)
        pupils = [Pupil(int(e.level[:1] or level), e.name, self._at([e.row])) for e in kept]
        return pupils, warnings

    @property
    def columns(self) -> list[NameColumn]:
        """Those that could be given a role."""
        table = self._as_table
        roles = {n: role for role, n in table.roles.items() if table is self._register}
        known = {n: cell.strip() for n, cell in enumerate(table.headings) if is_heading(cell)}
        return [
            NameColumn(column_name(n), known.get(n, ""), table.holds_names(n), roles.get(n, ""))
            for n in table.columns
        ]

    @cached_property
    def _as_table(self) -> Register:
        if self._register.is_table:
            return self._register
        return register_of(self._listing, [Choice("column A", "name")])

    def _sheet_of_pupils(self, sheets: Sequence[Listing]) -> Listing:
        """Choose the only sheet that could hold the class, or the only one that is named for it."""
        possible, has_header = [], False
        for sheet in sheets:
            register = register_of(sheet, self._chosen)
            has_names = any(sum(map(is_name, cells)) > 1 for cells in register.columns.values())
            if register.roles or (has_names and not has_header):
                possible.append(sheet)
                has_header |= register.header is not None
        named = [each for each in possible if is_one_of(each.source.sheet or "", "pupil", "title")]
        if possible[1:] and len(named) != 1:
            message = f"There are names on {len(possible)} sheets, and any could be the class."
            alone = "Hide the other sheets, or copy the class's own into a file by itself."
            fix = Advice(AtTerminal(alone, CHOOSE_SHEET))
            raise GameError(error("names-unclear", self._source, message, fix=fix))
        sheet = (named or possible or sheets)[0]
        message = f"Of the {len(sheets)} sheets, only number {sheets.index(sheet) + 1} is read."
        fix = Advice(AtTerminal("To use another, copy it into a file by itself.", CHOOSE_SHEET))
        self._collector.add(warning("sheet-unused", self._source, message, fix=fix))
        return sheet

    def _at(self, rows: Sequence[int]) -> Source:
        return replace(self._source, row=rows[0])

    def _too_many(self) -> GameError:
        return GameError(limits.too_much(self._source, "This list", MOST_PUPILS, "pupils"))

    def _columns_unclear(self) -> GameError:
        rows = [index + 1 for index in self._register.rows]
        table = self._as_table
        places = [n for n, cells in table.columns.items() if any(map(_may_name, cells))]
        names = list(map(column_name, places))
        message = f"It is not clear where the pupils' names are in {rows_named(rows)}."
        fix = "Give a list with one name on each line, and nothing else."
        if names and not _are_side_by_side(table, len(names)):
            message += f" They could be in {joined(names, 'or')}."
            fix = "Choose the columns, or give a list with just one name on each line."
            ways = ("whole names", ["name"]), ("two parts", ["last", "first"])
            are_whole = all(" " in cell for n in places[:2] for cell in table.columns[n] if cell)
            for what, roles in ways[: 1 if are_whole else len(names)]:
                pairs = tuple(zip(names, roles, strict=False))
                option = Option("name-columns", f'"{",".join(map("=".join, pairs))}"')
                fix = Advice(fix, f" For {what}, try ", ColumnRoles(pairs, option), ".")
            fix = Advice(fix, f" If row {rows[0]} has headings and no pupil, delete it first.")
        return GameError(error("names-unclear", self._at(rows), message, fix=fix).with_rows(rows))

    def _errors(self, kept: Sequence[ListedRow], doubts: Mapping[int, Doubt]) -> Iterator[Finding]:
        for doubt in Doubt:
            if rows := sorted(row for row, each in doubts.items() if each is doubt):
                why, fix = doubt.value
                message = f"{why}: {rows_named(rows)}."
                yield error("names-unclear", self._at(rows), message, fix=fix).with_rows(rows)
        fix = "Write 1, 2 or 3. If the column holds something else, give it another heading."
        for entry in kept:
            if entry.level and not A_LEVEL.fullmatch(entry.level):
                source = self._at([entry.row]).at("level")
                yield error("number-invalid", source, "This is no level.", fix=fix)

    def _warnings(self, entries: list[ListedRow], kept: list[ListedRow]) -> Iterator[Finding]:
        if rows := [each.row for each in kept if each.remarks]:
            message = f"What stands beside the name is not printed: {rows_named(rows)}."
            fix = "If it is part of the name, write it without brackets or a dash."
            yield warning("name-shortened", self._at(rows), message, fix=fix).with_rows(rows)
        if rows := sorted({each.row for each in entries} - {each.row for each in kept}):
            message = f"Left out, as hidden or as none of today's pupils: {rows_named(rows)}."
            fix = "If one is a pupil, fill in the row as the others are, and put it among them."
            yield warning("row-unused", self._at(rows), message, fix=fix).with_rows(rows)
        if places := sorted({place for each in kept for place in each.others}):
            others = [f"{len(places)} other columns"] if places[5:] else map(column_name, places)
            message = f"Not printed: {joined(list(others))}."
            yield warning("column-unused", self._source, message, fix="Only names are printed.")


def _may_name(cell: str) -> bool:
    return is_name(cell.title()) and not has_word(cell, "remark", "ailment", "pupil")


def _abreast(listing: Listing) -> Listing | None:
    """Put names below one another, if all are on one line or under such headings as `Girls`.

    That is done only where every cell is then a pupil's name, with nothing to doubt or drop.
    """
    (top, head), *rest = [*listing.widest.filled_rows()] or [(0, ())]
    groups = [n for n, cell in enumerate(head) if is_one_of(cell, "sex")]
    if rest and len(groups) == filled(head) > 1:
        rows = [[cell_at(row, n)] for n in groups for _, row in rest if cell_at(row, n)]
    else:
        rows = [[cell] for cell in head if cell.strip()] if filled(head) > 4 and not rest else []
    if not rows or len(rows) != sum(filled(row) for _, row in rest or [(top, head)]):
        return None
    source = replace(listing.source, shared_rows=range(top + 1, top + 2))
    stacked = Listing(source, [Grid(source, [*[()] * top, *rows])])
    register = register_of(stacked, ())
    kept = pupils_among(list(entries_in(register, None)), register)
    is_plain = len(kept) == len(rows) and not any(each.remarks for each in kept)
    return stacked if is_plain and not doubts_about(kept, register) else None


def _are_side_by_side(table: Register, columns_of_names: int) -> bool:
    """Tell whether each column may hold pupils, so that choosing one would lose the others."""
    top = [name_key(cell) for cell in next(table.grid.filled_rows())[1] if cell.strip()]
    headed = list(filter(name_part, top))
    is_one_line = columns_of_names > 2 and len(table.rows) == 1
    return is_one_line or len(set(headed)) < len(headed) or all(is_one_of(c, "group") for c in top)

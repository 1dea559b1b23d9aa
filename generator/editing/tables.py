"""A game's tables as rows of text to edit, and the files that changes to those rows make."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from playpress.content.files.grid import column_name
from playpress.content.files.spelling import name_key, tidy
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.schema import Schema
from playpress.content.reading.table_finder import is_workbook
from playpress.content.reading.tables import Table
from playpress.content.writing.workbook import NUMBER
from playpress.editing.row_changes import Row, RowChange, Rows, with_cells
from playpress.editing.saving import FileChanges, changed_elsewhere, refusal
from playpress.editing.table_files import Edit, TableEdits, edit_delimited
from playpress.editing.workbook_cells import edit_workbook, has_formulas


class Column(NamedTuple):
    """One column of a table."""

    key: str
    """Its heading, or else its letter. Unlike its role, that does not depend on its cells."""
    role: str
    choices: Sequence[str] = ()


@dataclass(frozen=True)
class EditableTable:
    """One table, with all of its columns whether they are read or not."""

    name: str
    schema: Schema
    file: str
    sheet: str | None
    columns: Sequence[Column]
    rows: Mapping[int, Row]
    """By the number that a spreadsheet shows."""
    spare_columns: Sequence[str]
    """Those that it could have too."""
    locked: str = ""
    """Why it can be changed only in a spreadsheet, if that is so."""

    def key_of(self, role: str) -> str:
        """Give the key that a column with this role has, or would have."""
        return next((column.key for column in self.columns if column.role == role), role)


Tables = Mapping[str, EditableTable]


def editable_tables(inputs: GameInput) -> list[EditableTable]:
    """List the tables whose files could be read, even if their rows have faults."""
    files = {name: inputs.finder.places[name].file for name, t in inputs.tables.items() if t.rows}
    locks = {file: _why_locked(file, inputs) for file in set(files.values())}
    return [_editable(name, file, locks[file], inputs) for name, file in files.items()]


def column_places(table: Table) -> dict[str, int]:
    """Give the place of every column that has a heading or a cell, by its key."""
    rows = table.grid.rows[max(table.header, 0) :]
    used = {place for row in rows for place, cell in enumerate(row) if cell.strip()}
    headings, places = dict(enumerate(table.head.headings)), dict[str, int]()
    for place in sorted(used | set(table.columns.values())):
        heading = tidy(headings.get(place, ""))
        places[heading if heading and heading not in places else column_name(place)] = place
    return places


def _editable(name: str, file: str, locked: str, inputs: GameInput) -> EditableTable:
    table = inputs.tables[name]
    places = column_places(table)
    roles = {place: role for role, place in reversed(list(table.columns.items()))}
    columns = [
        Column(key, role := roles.get(place, ""), _choices(table.schema, role, inputs))
        for key, place in places.items()
    ]
    rows = {
        index + 1: with_cells({}, {key: str(row[n]) for key, n in places.items() if n < len(row)})
        for index, row in table.grid.filled_rows()
        if index > table.header
    }
    is_headed = any(table.head.headings)
    spare = [
        column
        for column in table.schema.optional
        if is_headed and column not in (*places, *table.columns)
    ]
    if table.grid.is_rewritten:
        locked = "This list is kept in a form of its own, and can be changed only in its file."
    return EditableTable(name, table.schema, file, table.source.sheet, columns, rows, spare, locked)


def _choices(schema: Schema, key: str, inputs: GameInput) -> list[str]:
    choices = schema.choices.get(key, ())
    if not isinstance(choices, Schema):
        return list(choices)
    table = inputs.tables.get(choices.name)
    return [row.peek(choices.columns[0]) for row in table.rows] if table else []


def _why_locked(file: str, inputs: GameInput) -> str:
    """Say why a workbook cannot be saved from here, if it cannot."""
    if not is_workbook(file):
        return ""
    if not file.lower().endswith((".xlsx", ".xlsm")):
        return "Only a spreadsheet can save this sort of workbook."
    content, places = bytes(inputs.finder.folder.opened[file]), inputs.finder.places
    tables = [
        t for name, t in inputs.tables.items() if name in places and places[name].file == file
    ]
    if has_formulas(content, tables):
        return "This workbook's tables have formulas, which only a spreadsheet can work out."
    return ""


def table_files(inputs: GameInput, shown: Tables, changes: Sequence[RowChange]) -> FileChanges:
    """Work out the files that the changes make, or raise GameError. Each has its row's number."""
    by_file: dict[str, list[TableEdits]] = defaultdict(list)
    for name in dict.fromkeys(change.table for change in changes):
        own = [change for change in changes if change.table == name]
        _check(own, shown.get(name))
        table = inputs.tables[name]
        table = replace(table, head=table.head._replace(columns=column_places(table)))
        by_file[shown[name].file].append(TableEdits.of(table, list(map(_as_edit, own))))
    files = {}
    for file, revisions in by_file.items():
        before = bytes(inputs.finder.folder.opened[file])
        if is_workbook(file):
            files[file] = before, edit_workbook(before, revisions)
        else:
            files[file] = before, edit_delimited(before, revisions[0], inputs.finder.encoding)
    return files


def _check(changes: Sequence[RowChange], table: EditableTable | None) -> None:
    if table is None:
        raise refusal("Its table cannot be read just now.")
    if table.locked:
        raise refusal(table.locked)
    keys = {*(column.key for column in table.columns), *table.spare_columns}
    if any(change.after and change.cells.keys() - keys for change in changes):
        raise changed_elsewhere("A heading of its table")
    if any(change.after == {} for change in changes):
        raise refusal("A row cannot be left empty. Take it out with its × instead.")
    if sum((c.after is None) - (c.before is None) for c in changes) >= len(table.rows):
        raise refusal("A table needs at least one row. Add another first.")


def _as_edit(change: RowChange) -> Edit:
    cells = {key: _cell_value(text) for key, text in change.cells.items()}
    if change.before is None:
        return Edit(change.table, None, cells, above=change.number)
    return Edit(change.table, change.number, None if change.after is None else cells)


def _cell_value(text: str) -> object:
    """Give a number as one, so that a workbook's cell stays a number."""
    if not NUMBER.fullmatch(text):
        return text or None
    return float(text) if "." in text else int(text)


def with_consequences(
    changes: Sequence[RowChange], shown: Tables, rows: Mapping[str, Rows], past: Sequence[RowChange]
) -> list[RowChange]:
    """Add the changes that keep a game whole. `past` has the earlier ones, the latest first."""
    followed = {change.id: change for change in changes}
    for change in (each for each in changes if each.table in shown):
        states = [each.before for each in (change, *past) if each.id == change.id and each.before]
        followed = {e.id: e for e in _following_name(change, states, shown, rows)} | followed
    moving = [c for c in changes if c.table in shown and not c.is_of_cells]
    if len(moving) == 1 and (table := shown[moving[0].table]).schema.row_numbers:
        followed = {name: each for name, each in followed.items() if each.table != table.name}
        followed |= {each.id: each for each in _renumbering(moving[0], table, rows[table.name])}
    first = [followed.pop(change.id) for change in changes if change.id in followed]
    return [*first, *followed.values()]


def _following_name(
    change: RowChange, states: Sequence[Row], shown: Tables, rows: Mapping[str, Rows]
) -> Iterator[RowChange]:
    """Carry a new name, such as an attraction's, into the other tables that use the old one.

    That is the last name that the row had to itself, since it may have been blank or another's on
    the way. A row that is taken out takes with it those that join it to another, such as its roads.
    """
    key = shown[change.table].key_of(shown[change.table].schema.columns[0])
    others = (row for name, row in rows[change.table].items() if name != change.id)
    taken = {"", *(name_key(row.get(key, "")) for row in others)}
    old = next((name for row in states if (name := name_key(row.get(key, ""))) not in taken), None)
    new = change.cells.get(key, "")
    if old is None or (change.after is not None and name_key(new) in taken):
        return
    for table in (each for each in shown.values() if not each.locked):
        uses = (c for c, of in table.schema.choices.items() if _is_table(of, change.table))
        keys = list(map(table.key_of, uses))
        for name, row in rows[table.name].items():
            cells = {key: new for key in keys if name_key(row.get(key, "")) == old}
            if cells and (new or keys[1:]):
                yield RowChange(table.name, name, row, with_cells(row, cells) if new else None)


def _is_table(choices: object, name: str) -> bool:
    return isinstance(choices, Schema) and choices.name == name


def _renumbering(change: RowChange, table: EditableTable, rows: Rows) -> Iterator[RowChange]:
    """Close the gap that a numbered row leaves, or make room for a new one. It may come last."""
    patterns = {table.key_of(role): each for role, each in table.schema.row_numbers.items()}
    key = table.key_of(table.schema.columns[0])

    def number_of(row: Row | None) -> int | None:
        return (
            int(found[1]) if (found := re.search(patterns[key], (row or {}).get(key, ""))) else None
        )

    def shifted(least: int, by: int, found: re.Match[str]) -> str:
        number = int(found[1])
        return found[0].removesuffix(found[1]) + str(number + by) if number >= least else found[0]

    places = dict(zip(rows, table.rows, strict=True))
    others = {name: row for name, row in rows.items() if name != change.id}
    numbered = {n: name for name, row in others.items() if (n := number_of(row)) is not None}
    if change.after is not None and key not in change.after:
        change = change._replace(after={**change.after, key: str(max(numbered, default=0) + 1)})
    own, is_new = number_of(change.after or change.before), change.after is not None
    if own is None or (own in numbered) != is_new:  # a twin goes, or a gap is filled
        yield change
        return
    yield change._replace(number=places[numbered[own]]) if is_new else change
    shift = partial(shifted, own, 1) if is_new else partial(shifted, own + 1, -1)
    for name, row in others.items():
        cells = {key: re.sub(each, shift, row.get(key, "")) for key, each in patterns.items()}
        if (after := with_cells(row, cells)) != row:
            yield RowChange(table.name, name, row, after)

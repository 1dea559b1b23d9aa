"""Gives a game's tables as rows of text to edit."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playpress.content.files.grid import column_name
from playpress.content.files.spelling import tidy
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.schema import Schema
from playpress.content.reading.table_finder import is_workbook
from playpress.content.reading.tables import Table
from playpress.editing.table_files import has_formulas

FRAGILE_PARTS = ("xl/media/", "xl/charts/", "xl/drawings/drawing", "xl/pivot", "xl/richData/")
"""What openpyxl would drop from a workbook."""


class Column(NamedTuple):
    """One column of a table."""

    key: str
    """What it is read as, or else `#` and its place."""
    heading: str
    choices: Sequence[str] = ()


@dataclass(frozen=True)
class EditableTable:
    """One table, with all of its columns whether they are read or not."""

    name: str
    file: str
    sheet: str | None
    columns: Sequence[Column]
    rows: Mapping[int, Mapping[str, str]]
    """By the number that a spreadsheet shows."""
    spare_columns: Sequence[str]
    """Those that it could have too."""
    locked: str = ""
    """Why it can be changed only in a spreadsheet, if that is so."""


def editable_tables(inputs: GameInput) -> list[EditableTable]:
    """List the tables whose files could be read, even if their rows have faults."""
    files = {name: inputs.finder.places[name].file for name, t in inputs.tables.items() if t.rows}
    locks = {file: _why_locked(file, inputs) for file in set(files.values())}
    return [_editable(name, file, locks[file], inputs) for name, file in files.items()]


def column_places(table: Table) -> dict[str, int]:
    """Give the place of every column that has a heading or a cell, by its key."""
    rows = table.grid.rows[max(table.header, 0) :]
    used = {place for row in rows for place, cell in enumerate(row) if cell.strip()}
    keys = {place: key for key, place in reversed(list(table.columns.items()))}
    return {keys.get(place, f"#{place}"): place for place in sorted(used | keys.keys())}


def _editable(name: str, file: str, locked: str, inputs: GameInput) -> EditableTable:
    table = inputs.tables[name]
    places, headings = column_places(table), dict(enumerate(table.head.headings))
    titles = {key: tidy(headings.get(at, "")) or column_name(at) for key, at in places.items()}
    columns = [Column(key, titles[key], _choices(table.schema, key, inputs)) for key in places]
    rows = {
        index + 1: {
            key: str(row[place]) if place < len(row) else "" for key, place in places.items()
        }
        for index, row in table.grid.filled_rows()
        if index > table.header
    }
    is_headed = any(table.head.headings)
    spare = [column for column in table.schema.optional if column not in places and is_headed]
    if table.grid.is_rewritten:
        locked = "This list is kept in a form of its own, and can be changed only in its file."
    return EditableTable(name, file, table.source.sheet, columns, rows, spare, locked)


def _choices(schema: Schema, key: str, inputs: GameInput) -> list[str]:
    choices = schema.choices.get(key, ())
    if not isinstance(choices, Schema):
        return list(choices)
    table = inputs.tables.get(choices.name)
    return [row.peek(choices.columns[0]) for row in table.rows] if table else []


def _why_locked(file: str, inputs: GameInput) -> str:
    """Say what a workbook would lose if it were saved from here, if anything."""
    if not is_workbook(file):
        return ""
    if not file.lower().endswith((".xlsx", ".xlsm")):
        return "Only a spreadsheet can save this sort of workbook."
    content, places = bytes(inputs.finder.folder.opened[file]), inputs.finder.places
    with zipfile.ZipFile(io.BytesIO(content)) as parts:
        if any(name.startswith(FRAGILE_PARTS) for name in parts.namelist()):
            return "This workbook has pictures or charts, which only a spreadsheet can keep."
    tables = [
        t for name, t in inputs.tables.items() if name in places and places[name].file == file
    ]
    if has_formulas(content, tables):
        return "This workbook's tables have formulas, which only a spreadsheet can work out."
    return ""

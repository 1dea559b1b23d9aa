"""Works out the files that edits to the rows of a game's tables make."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.content.files.spelling import name_key
from playpress.content.model.findings import GameError, error
from playpress.content.model.messages import counted, quoted
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.schema import Schema
from playpress.content.reading.table_finder import is_workbook
from playpress.content.reading.tables import Table
from playpress.content.writing.workbook import NUMBER
from playpress.editing.saving import FileChange, changed_elsewhere
from playpress.editing.table_files import Edit, TableEdits, edit_delimited, edit_workbook
from playpress.editing.tables import EditableTable, column_places, editable_tables


class RowEdit(NamedTuple):
    """A change to one row."""

    table: str
    row: int | None
    """None for a new one."""
    was: Mapping[str, str]
    """The row as its editor saw it."""
    cells: Mapping[str, str] | None
    """Those that change, or None to take the row out."""


def table_change(inputs: GameInput, edits: Sequence[RowEdit]) -> FileChange:
    """Work out the files that the edits make, or raise GameError if a row is not as it was seen."""
    shown = {table.name: table for table in editable_tables(inputs)}
    for edit in edits:
        _check(edit, shown.get(edit.table), inputs)
    further = [more for edit in edits for more in _edits_to_other_tables(edit, shown, inputs)]
    followed = [*edits, *further]
    by_file: dict[str, list[TableEdits]] = defaultdict(list)
    for name in dict.fromkeys(edit.table for edit in followed):
        table = inputs.tables[name]
        head = table.head._replace(columns=column_places(table))
        own = [
            Edit(name, e.row, e.cells and {k: _cell_value(v) for k, v in e.cells.items()})
            for e in followed
            if e.table == name
        ]
        by_file[shown[name].file].append(TableEdits.of(replace(table, head=head), own))
    files = {}
    for file, revisions in by_file.items():
        before = bytes(inputs.finder.folder.opened[file])
        if not is_workbook(file):
            files[file] = before, edit_delimited(before, revisions[0], inputs.finder.encoding)
        elif after := edit_workbook(before, file, revisions, ()):
            files[file] = before, after
        else:
            raise _refusal(
                revisions[0].table, "This workbook can be changed only in a spreadsheet."
            )
    return FileChange(_description(edits), files)


def _check(edit: RowEdit, shown: EditableTable | None, inputs: GameInput) -> None:
    if shown is None:
        raise changed_elsewhere(inputs.settings.source, "This table")
    table, keys = inputs.tables[edit.table], [column.key for column in shown.columns]
    if shown.locked:
        raise _refusal(table, shown.locked)
    if edit.row is not None:
        now = shown.rows.get(edit.row)
        if now is None or any(
            now.get(key, "") != edit.was.get(key, "") for key in (*keys, *edit.was)
        ):
            raise changed_elsewhere(replace(table.source, row=edit.row), "This row")
    if any(key not in (*keys, *shown.spare_columns) for key in edit.cells or ()):
        raise changed_elsewhere(table.source, "This table")
    is_emptied = (
        not any(map(str.strip, {**edit.was, **edit.cells}.values())) if edit.cells else True
    )
    if is_emptied and len(table.rows) == 1 and edit.row == table.rows[0].source.row:
        raise _refusal(table, "A table needs at least one row. Add another first.")


def _refusal(table: Table, message: str) -> GameError:
    return GameError(error("edit-refused", table.source, message))


def _edits_to_other_tables(
    edit: RowEdit, shown: Mapping[str, EditableTable], inputs: GameInput
) -> Iterator[RowEdit]:
    """Carry a new name, such as an attraction's, into the other tables that use the old one.

    A row that is taken out takes with it the rows that join it to another, such as its roads.
    """
    key = inputs.tables[edit.table].schema.columns[0]
    old, new = name_key(edit.was.get(key, "")), (edit.cells or {}).get(key, "")
    others = (
        row.get(key, "") for number, row in shown[edit.table].rows.items() if number != edit.row
    )
    is_renamed = bool(new.strip())
    is_shared = {old, name_key(new) or old} & set(map(name_key, others))
    if not old or (edit.cells and not is_renamed) or is_shared:
        return
    for name, table in shown.items():
        choices = inputs.tables[name].schema.choices.items()
        columns = [c for c, of in choices if isinstance(of, Schema) and of.name == edit.table]
        for number, row in table.rows.items() if not table.locked else ():
            cells = {c: new for c in columns if name_key(row.get(c, "")) == old}
            if cells and (is_renamed or len(columns) > 1):
                yield RowEdit(name, number, row, cells if is_renamed else None)


def _cell_value(text: str) -> object:
    """Give a number as one, so that a workbook's cell stays a number."""
    if not NUMBER.fullmatch(text):
        return text or None
    return float(text) if "." in text else int(text)


def _description(edits: Sequence[RowEdit]) -> str:
    _, row, was, cells = edits[0]
    if len(edits) > 1:
        return f"changing {counted(len(edits), 'row')}"
    if cells is None or row is None:
        return "adding a row" if row is None else f"taking out row {row}"
    if len(cells) > 1:
        return f"changing row {row}"
    ((key, new),) = cells.items()
    return f"changing {quoted(was.get(key, ''))} to {quoted(new)}"

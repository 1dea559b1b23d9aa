"""A copy of a game's own files with some cells changed, and all else as its author left it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from tempfile import TemporaryDirectory

from playpress.balance.sheets import Revision, plain_workbook, revised_text, revised_workbook
from playpress.balance.workshop import SETTINGS_TABLE, Edit
from playpress.content.model.findings import Finding, GameError, error, warning
from playpress.content.model.game import AnyGame
from playpress.content.reading import Reading, read, workbooks
from playpress.content.reading.origin import SETTINGS
from playpress.content.writing.retyping import with_keys
from playpress.new import editable_files
from playpress.staging import fill_empty_folder


def revised_files(
    original: str | os.PathLike[str], reading: Reading, edits: Sequence[Edit], wanted: AnyGame
) -> tuple[dict[str, bytes], list[Finding]]:
    """Files that are proved to read back as `wanted`, and a warning for any that lost its looks."""
    shelf = reading.shelf
    assert shelf is not None
    files = editable_files(original, tables_only=True)
    by_file: dict[str, list[Revision]] = {}
    for table in dict.fromkeys(edit.table for edit in edits):
        own = [edit for edit in edits if edit.table == table]
        if table == SETTINGS_TABLE:
            name = next(n for n in (shelf.folder.document(SETTINGS), SETTINGS) if n and n in files)
            files[name] = with_keys(files[name], _merged(own))
        else:
            revision = Revision.of(reading.tables[table], own)
            by_file.setdefault(shelf.places[table].file, []).append(revision)

    books = {file: by for file, by in by_file.items() if file.lower().endswith(workbooks.SUFFIXES)}
    for file in by_file.keys() - books.keys():
        files[file] = revised_text(files[file], by_file[file][0], shelf.encoding)
    kept = dict(files)
    for file, revisions in books.items():
        tables = [reading.tables[name] for name, at in shelf.places.items() if at.file == file]
        kept[file] = revised_workbook(files[file], file, revisions, tables) or files[file]
    if _reads_as(kept, wanted):
        return kept, []
    notes = []
    for file, revisions in books.items():
        name = f"{file.rpartition('.')[0]}.xlsx"
        files[name] = plain_workbook(files.pop(file), revisions)
        message = f"This is copied as {name}, with every value but without formats or formulas."
        notes.append(warning("workbook-simplified", shelf.folder.source(file), message))
    if not _reads_as(files, wanted):
        message = "The changes cannot be written into these tables as they are laid out."
        fix = "Take out any rows of totals, or save the tables as plain CSV."
        raise GameError(error("balance-unwritable", wanted.source_of("game"), message, fix=fix))
    return files, notes


def _merged(edits: Iterable[Edit]) -> dict[str, object]:
    return {key: value for edit in edits for key, value in (edit.cells or {}).items()}


def _reads_as(files: Mapping[str, bytes], wanted: AnyGame) -> bool:
    with TemporaryDirectory() as folder:
        fill_empty_folder(folder, files)
        reading = read(folder)
    return reading.game == wanted and not any(found.is_error for found in reading.findings)

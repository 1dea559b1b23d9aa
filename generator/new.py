"""Copies a game for a user to edit."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from playpress.content.model.game import AnyGame
from playpress.content.reading import limits, read
from playpress.content.reading.faults import Faults
from playpress.content.reading.folder import Folder
from playpress.content.reading.kinds import KINDS
from playpress.content.reading.origin import FORMAT, RULEBOOK, SETTINGS, WORDS
from playpress.content.reading.settings import read_toml
from playpress.content.reading.shelf import Shelf
from playpress.content.reading.words import CONTENT, shipped_word_files
from playpress.content.writing.notation import toml_file
from playpress.content.writing.phrasebook import words_file
from playpress.staging import LEDGER, SYSTEM_LITTER, fill_empty_folder, require_empty

NOT_OF_THE_GAME = ("output", "__pycache__", *SYSTEM_LITTER)


def new(
    folder: str | os.PathLike[str],
    original: str | os.PathLike[str] = "lets-go",
    *,
    workbook: bool = False,
    tables_only: bool = False,
) -> list[str]:
    """Copy a game into a folder that is absent or empty, and give the names of its files."""
    require_empty(folder)
    book = f"{Path(folder).resolve().name.lstrip('.~$') or 'tables'}.xlsx" if workbook else None
    files = editable_files(original, workbook=book, tables_only=tables_only)
    fill_empty_folder(folder, files)
    return list(files)


def editable_files(
    original: str | os.PathLike[str], *, workbook: str | None = None, tables_only: bool = False
) -> dict[str, bytes]:
    """A game's own files as they are, or with its tables gathered in a `workbook` of that name.

    Unless `tables_only`, the shipped words and rulebook that it relies on are written out too.
    """
    reading = read(original)
    game, shelf = reading.sound_game(), reading.shelf
    assert shelf is not None
    files = _lone_files(game, shelf) if shelf.only else _own_files(shelf.folder)
    places = shelf.places.values()
    if workbook and not (len({p.file for p in places}) == 1 and all(p.sheet for p in places)):
        from playpress.content.writing.workbook import workbook_file

        replaced = {_name_in_folder(table, shelf) for table in shelf.places}
        files = {name: content for name, content in files.items() if name not in replaced}
        while workbook in files:
            workbook = f"tables-{workbook}"
        files[workbook] = workbook_file(reading.tables)
    if not tables_only:
        files = _with_texts(files, game, shelf)
    elif shelf.folder.path.parent == CONTENT:
        files = {name: content for name, content in files.items() if name not in (WORDS, RULEBOOK)}
    return dict(sorted(files.items()))


def _own_files(folder: Folder) -> dict[str, bytes]:
    """Those that the game uses, and whatever else its author keeps with them."""
    for name in _kept(folder.path, PurePosixPath()):
        folder.read(name, limits.FOLDER_BYTES)
    return dict(folder.opened)


def _kept(root: Path, within: PurePosixPath) -> Iterator[str]:
    for name in Folder(root / within).names():
        path = root / within / name
        if name in NOT_OF_THE_GAME or path.is_symlink() or os.path.lexists(path / LEDGER):
            continue
        if path.is_dir():
            yield from _kept(root, within / name)
        elif path.is_file():
            yield str(within / name)


def _lone_files(game: AnyGame, shelf: Shelf) -> dict[str, bytes]:
    """What makes a folder of a workbook or table that was given alone."""
    files = dict(shelf.folder.opened)
    for table, place in shelf.places.items():
        files[_name_in_folder(table, shelf)] = files.pop(
            place.file, shelf.folder.opened[place.file]
        )
    beside = shelf.folder.document(SETTINGS)
    if not beside or game.source_of("game").file != shelf.folder.source(beside).file:
        files.pop(beside or SETTINGS, None)
        files[SETTINGS] = toml_file({"format": FORMAT, "kind": game.kind, "title": game.title})
    return files


def _name_in_folder(table: str, shelf: Shelf) -> str:
    """Alone, a table's file may have any name. In a folder it needs the table's."""
    place = shelf.places[table]
    return table + Path(place.file).suffix if shelf.only and not place.sheet else place.file


def _with_texts(files: dict[str, bytes], game: AnyGame, shelf: Shelf) -> dict[str, bytes]:
    folder, faults = shelf.folder, Faults()
    commented = shipped_word_files(KINDS[game.kind].shipped, faults)
    if (own := folder.document(WORDS)) in files and own:
        commented.append(read_toml(folder, own, faults, shelf.encoding))
        files = {name: content for name, content in files.items() if name != own}
    texts = {WORDS: words_file(game.words, (section.document for section in commented))}
    if game.rulebook and folder.document(RULEBOOK) not in files:
        texts[RULEBOOK] = game.rulebook.text.encode()
    return files | texts

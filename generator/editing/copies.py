"""Copies a game for a user to edit."""

from collections.abc import Container, Mapping
from pathlib import Path

from playpress.content.files.folder import Folder
from playpress.content.model.findings import FindingCollector
from playpress.content.model.game import AnyGame
from playpress.content.model.stored_file import Files
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.load_game import LoadResult
from playpress.content.reading.locate_game import RULEBOOK, SETTINGS, WORDS, is_shipped
from playpress.content.reading.table_finder import TableFinder
from playpress.content.reading.toml import read_toml
from playpress.content.reading.words import shipped_word_files
from playpress.content.writing.notation import toml_file
from playpress.content.writing.words_file import words_file
from playpress.editing.text_files import with_keys

TEXTS = ("rulebook", "words")
STARTING_RULEBOOK = Path(__file__).with_name("starting_rulebook.md")


def editable_files(
    loaded: LoadResult,
    *,
    workbook: str | None = None,
    tables_only: bool = False,
    write_out: Container[str] = (),
) -> Files:
    """Copy a game's own files as they are, or with its tables in a `workbook` of that name.

    Unless `tables_only`, it gets a words.toml and a rulebook.md to edit. They hold a copy of
    the shipped text only for those of `TEXTS` that are in `write_out`.
    """
    game, inputs = loaded.valid_game(), loaded.valid_inputs()
    finder = inputs.finder
    files = _lone_files(game, finder) if finder.only else _own_files(finder.folder)
    if is_shipped(finder.folder.path):
        files = {name: content for name, content in files.items() if name not in (WORDS, RULEBOOK)}
    places = finder.places.values()
    if workbook and not (len({p.file for p in places}) == 1 and all(p.sheet for p in places)):
        from playpress.content.writing.workbook import workbook_file

        replaced = {_name_in_folder(table, finder) for table in finder.places}
        files = {name: content for name, content in files.items() if name not in replaced}
        while workbook in files:
            workbook = f"tables-{workbook}"
        files[workbook] = workbook_file(inputs.tables)
    if not tables_only:
        files = _with_texts(files, game, inputs, write_out)
    return dict(sorted(files.items()))


def set_keys(files: Files, folder: Folder, keys: Mapping[str, object]) -> Files:
    """Change top-level keys in the game.toml among a copy of the files of `folder`."""
    name = next(n for n in (folder.document(SETTINGS), SETTINGS) if n and n in files)
    return files | {name: with_keys(bytes(files[name]), keys)}


def _own_files(folder: Folder) -> Files:
    """Read the files that the game uses, and whatever else its author keeps with them."""
    for name in folder.walk():
        folder.attach(name)
    return dict(folder.opened)


def _lone_files(game: AnyGame, finder: TableFinder) -> Files:
    """Give the files that make a game's folder of a workbook or table that was given alone."""
    files = dict(finder.folder.opened)
    for table, place in finder.places.items():
        files[_name_in_folder(table, finder)] = files.pop(
            place.file, finder.folder.opened[place.file]
        )
    beside = finder.folder.document(SETTINGS)
    if not beside or game.source_of("game").file != finder.folder.source(beside).file:
        files.pop(beside or SETTINGS, None)
        files[SETTINGS] = toml_file({"format": game.format, "kind": game.kind, "title": game.title})
    return files


def _name_in_folder(table: str, finder: TableFinder) -> str:
    """Give the name that a table's file must have in a game's folder.

    Alone, a table's file may have any name. In a folder it needs the table's.
    """
    place = finder.places[table]
    return table + Path(place.file).suffix if finder.only and not place.sheet else place.file


def _with_texts(files: Files, game: AnyGame, inputs: GameInput, write_out: Container[str]) -> Files:
    """Put in a words.toml that lists every phrase, and a rulebook.md if the game has a rulebook."""
    finder, folder, collector = inputs.finder, inputs.finder.folder, FindingCollector()
    files, own, book = dict(files), None, game.rulebook
    if (name := folder.document(WORDS)) and files.pop(name, None):
        own = read_toml(folder, name, collector, finder.encoding).document
    shipped = (each.document for each in shipped_word_files(inputs.format.shipped, collector))
    files[WORDS] = words_file(game.words, shipped, own, "words" in write_out)
    is_written_out = "rulebook" in write_out
    if book and (book.is_shipped or (book.included and is_written_out)):
        files.pop(folder.document(RULEBOOK) or RULEBOOK, None)
        text = book.written_out if is_written_out else STARTING_RULEBOOK.read_text("utf-8")
        files[RULEBOOK] = text.encode()
    return files

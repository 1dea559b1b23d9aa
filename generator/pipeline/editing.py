"""Opens a game's folder for editing, and saves each edit where it belongs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from playpress.content.model.findings import Finding, GameError
from playpress.content.model.ids import digest
from playpress.content.model.stored_file import GivenFile, sha256_of
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.load_game import LoadResult
from playpress.editing.row_edits import RowEdit, table_change
from playpress.editing.saving import FileChange, save_change
from playpress.editing.settings import Setting, editable_settings, setting_change
from playpress.editing.tables import EditableTable, editable_tables
from playpress.kit.versions import store_version, version_code
from playpress.pipeline.loading import canonical_files, load, read


@dataclass(frozen=True)
class EditableGame:
    """A game's tables and settings as its files have them, whatever is wrong with them."""

    revision: str
    """It changes whenever a file that was read does."""
    tables: Sequence[EditableTable]
    settings: Sequence[Setting]
    findings: Sequence[Finding]


def revision_of(loaded: LoadResult) -> str:
    """Hash all the files that a game was read from."""
    files = loaded.inputs.finder.folder.opened if loaded.inputs else {}
    return digest("".join(name + sha256_of(files[name]) for name in sorted(files)), 16)


def open_game(folder: Path) -> EditableGame:
    """Read a game for editing. Bad input never raises."""
    loaded = read(folder)
    if not (inputs := loaded.inputs):
        return EditableGame(revision_of(loaded), (), (), loaded.findings)
    tables, settings = editable_tables(inputs), editable_settings(inputs)
    return EditableGame(revision_of(loaded), tables, settings, loaded.findings)


def edit_rows(folder: Path, edits: Sequence[RowEdit]) -> FileChange:
    """Save edits to the game's tables, or raise GameError and save none."""
    save_change(folder, change := table_change(_inputs(folder), edits))
    return change


def edit_setting(folder: Path, path: Sequence[str], was: str, text: str) -> FileChange:
    """Save one setting, or raise GameError."""
    save_change(folder, change := setting_change(_inputs(folder), path, was, text))
    return change


def undo(folder: Path, change: FileChange) -> None:
    """Put the files back as they were, or raise GameError if they have changed again."""
    save_change(folder, change.undone)


def add_picture(folder: Path, picture: GivenFile) -> str:
    """Save a picture beside the tables, under a name that no other file has, and give that."""
    given = Path(picture.name)
    for number in count(1):
        file = folder / (given.name if number == 1 else f"{given.stem}-{number}{given.suffix}")
        with suppress(FileExistsError), file.open("xb") as new:
            new.write(picture.content)
            break
        if not file.is_symlink() and file.is_file() and file.read_bytes() == picture.content:
            break
    return file.name


def keep_version(folder: Path, out: Path) -> str:
    """Keep a copy of the game as it is now, to compare with later, and give its code."""
    files = canonical_files(load(folder))
    store_version(files, code := version_code(files), out)
    return code


def _inputs(folder: Path) -> GameInput:
    if not (loaded := read(folder)).inputs:
        raise GameError(*loaded.findings)
    return loaded.inputs

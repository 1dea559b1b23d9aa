"""What a GAME on the command line stands for."""

import os
from dataclasses import dataclass
from pathlib import Path

from playpress.content.model.findings import GameError, Source, error, nearest
from playpress.content.reading import shelf
from playpress.content.reading.folder import Folder
from playpress.content.reading.words import CONTENT

SHIPPED = ("just-go", "lets-go")
SETTINGS, WORDS, RULEBOOK = "game.toml", "words.toml", "rulebook.md"
FORMAT = 1


@dataclass(frozen=True)
class Origin:
    name: str
    folder: Folder
    only: str | None = None
    """The workbook or table, if one was given alone."""


def is_game(folder: str | os.PathLike[str]) -> bool:
    """Is this a folder with a game.toml?"""
    try:
        return Folder(Path(folder)).document(SETTINGS) is not None
    except GameError:  # it has two
        return True
    except ValueError:
        return False


def locate(game: str | os.PathLike[str]) -> Origin:
    written = os.fspath(game)
    try:
        return _locate(written, Path(written))
    except OSError as fault:
        message = f"This cannot be opened: {fault.strerror}."
        raise GameError(error("file-unreadable", Source(written), message)) from None


def _locate(written: str, path: Path) -> Origin:
    if written in SHIPPED and not is_game(path):
        return Origin(written, Folder(CONTENT / written))
    if path.name.lower().startswith(SETTINGS) and path.is_file():
        path = path.parent
    if is_game(path):
        return Origin(Path(os.path.normpath(path.absolute())).name or "game", Folder(path))
    if path.is_file() and path.name.lower().endswith(shelf.SUFFIXES):
        file = path.resolve() if path.is_symlink() else path  # the user's own choice of file
        return Origin(path.stem.strip(". ") or "game", Folder(file.parent), file.name)
    message, fix = _why_no_game(path)
    raise GameError(error("game-missing", Source(written), message, fix=fix))


def _why_no_game(path: Path) -> tuple[str, str]:
    if path.is_file():
        return "This is no workbook or table that playpress can read.", shelf.EXPORT
    if not path.is_dir():
        meant = nearest(path.name, SHIPPED)
        choices = f"Give {', '.join(SHIPPED)}, a game's folder, a workbook or a table of cards."
        return "There is no such game.", f'Did you mean "{meant}"? {choices}' if meant else choices
    if "manifest.json" in Folder(path).names():
        return "This is a built kit, not a game.", "Give the folder that holds its tables."
    return (
        f"This folder has no {SETTINGS}.",
        f"Add one with the line format = {FORMAT}, or start a game with `playpress new`.",
    )

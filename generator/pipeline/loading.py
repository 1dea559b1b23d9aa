"""Reads a game of any kind, and writes it down again."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame, Game
from playpress.content.model.options import OptionError
from playpress.content.model.stored_file import Files
from playpress.content.reading.game_format import shipped_games
from playpress.content.reading.load_game import LoadResult, read_game
from playpress.content.reading.reading_options import AS_WRITTEN, ReadingOptions
from playpress.kinds.registry import FORMATS
from playpress.kit.versions import WHOLE_GAME, KitScope, version_files

GameLike = AnyGame | str | os.PathLike[str]
"""A loaded game, a shipped game's name, or the path of a folder, a workbook or a table."""
SHIPPED = shipped_games(FORMATS)


def read(game: GameLike, options: ReadingOptions = AS_WRITTEN) -> LoadResult:
    """Read as much of a game as can be read, with all that is wrong. Bad input never raises."""
    if not isinstance(game, Game):
        return read_game(game, FORMATS, options)
    if options.given:
        raise OptionError(f"This game has been read already. Give {options.given[0]} to `load`.")
    return LoadResult(game.name, game, game.warnings)


def load(game: GameLike, options: ReadingOptions = AS_WRITTEN) -> AnyGame:
    """Read a game, or raise a GameError that holds every error."""
    return read(game, options).valid_game()


def canonical_files(game: AnyGame, scope: KitScope = WHOLE_GAME) -> Files:
    """Write the files of a version of a game of any kind."""
    return version_files(game, FORMATS[game.kind], scope)


@contextmanager
def read_from_files(game: GameLike, options: ReadingOptions = AS_WRITTEN) -> Iterator[LoadResult]:
    """Read a game together with its files. A loaded game is written to a scratch folder first."""
    if not isinstance(game, Game):
        yield read(game, options)
        return
    with scratch_game(canonical_files(game), options) as loaded:
        try:
            yield loaded
        except GameError as refusal:  # which must not name files that are about to go
            copied = loaded.game.files.items() if loaded.game else ()
            originals = {source.file: game.source_of(name) for name, source in reversed([*copied])}
            findings = (
                replace(f, source=originals.get(f.file, f.source)) for f in refusal.findings
            )
            raise GameError(*findings) from None


@contextmanager
def scratch_game(files: Files, options: ReadingOptions = AS_WRITTEN) -> Iterator[LoadResult]:
    """Read these files as a game, from a folder that lasts as long as the block."""
    from tempfile import TemporaryDirectory

    from playpress.runtime.staging import fill_empty_folder

    with TemporaryDirectory() as scratch:
        fill_empty_folder(scratch, files)
        yield read(Path(scratch), options)

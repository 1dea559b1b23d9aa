"""The files of a new game: its own tables, and all else as the model has it."""

import os
from collections.abc import Sequence

from playpress.content.model.game import AnyGame
from playpress.content.reading import Reading
from playpress.content.reading.origin import RULEBOOK, SETTINGS, WORDS
from playpress.content.writing.canonical import game_files
from playpress.content.writing.retyping import with_keys
from playpress.new import editable_files


def files_of(
    game: AnyGame, tables: Sequence[str], original: str | os.PathLike[str], model: Reading
) -> dict[str, bytes]:
    """A workbook that held one of the new `tables` gives way to a CSV for each of its sheets."""
    assert model.shelf is not None
    assert model.game is not None
    homes = {table: place.file for table, place in model.shelf.places.items()}
    replaced = {homes[table] for table in tables}
    kept = {f"{table}.csv" for table, file in homes.items() if file not in replaced}
    own = editable_files(original, tables_only=True)
    files = {name: content for name, content in own.items() if name not in replaced}
    for name, content in game_files(game).items():  # the new tables, and their pictures
        if name not in (SETTINGS, WORDS, RULEBOOK, *kept):
            files[name] = content
    if game.minutes != model.game.minutes:
        name = next(
            n for n in (model.shelf.folder.document(SETTINGS), SETTINGS) if n and n in files
        )
        files[name] = with_keys(files[name], {"minutes": game.minutes})
    return files

"""Makes the files of a generated game: its own tables, and all else as its model has it."""

from collections.abc import Sequence

from playpress.content.model.game import AnyGame
from playpress.content.model.stored_file import Files
from playpress.content.reading.load_game import LoadResult
from playpress.content.reading.locate_game import RULEBOOK, SETTINGS, WORDS
from playpress.content.writing.canonical import game_files
from playpress.editing.copies import editable_files, set_keys
from playpress.editing.text_files import Keys


def generated_files(
    game: AnyGame, tables: Sequence[str], settings: Keys, model: LoadResult
) -> Files:
    """Put these of the game's tables, and these keys of game.toml, among the model's files.

    A workbook that held one of them gives way to a CSV for each of its sheets.
    """
    inputs = model.valid_inputs()
    homes = {table: place.file for table, place in inputs.finder.places.items()}
    replaced = {homes[table] for table in tables if table in homes}
    kept = {f"{table}.csv" for table, file in homes.items() if file not in replaced}
    own = editable_files(model, tables_only=True)
    files = {name: content for name, content in own.items() if name not in replaced}
    for name, content in game_files(game, inputs.format).items():  # with the tables' pictures
        if name not in (SETTINGS, WORDS, RULEBOOK, *kept):
            files[name] = content
    return set_keys(files, inputs.finder.folder, settings)

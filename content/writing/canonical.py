"""The one folder that stands for a game, however its own files were saved."""

from collections.abc import Iterator, Mapping, Sequence

from playpress.content.model.art import Attachment
from playpress.content.model.game import AnyGame, Mode
from playpress.content.reading.kinds import KINDS
from playpress.content.reading.modes import mode_keys
from playpress.content.reading.origin import FORMAT, RULEBOOK, SETTINGS, WORDS
from playpress.content.reading.theme import theme_keys
from playpress.content.writing.notation import csv_file, toml_file


def game_files(game: AnyGame) -> dict[str, bytes]:
    """Files that read back as an equal game, by name in sorted order.

    They spell out every default, so that they mean the same to a later release.
    """
    written = KINDS[game.kind].write(game)
    settings = {
        "format": FORMAT,
        "kind": game.kind,
        "title": game.title,
        "players": game.players,
        "age": game.age,
        "minutes": game.minutes,
        **written.keys,
        "modes": {mode.name: _mode(mode) for mode in game.modes} or None,
        "theme": theme_keys(game.look),
    }
    files = {
        **{each.name: each.content for each in _attachments([settings, written.tables])},
        **{f"{name}.csv": _table(rows) for name, rows in written.tables.items()},
        **written.files,
        SETTINGS: toml_file(settings),
        WORDS: toml_file(dict(sorted(game.words.phrases.items()))),
    }
    if game.rulebook:
        files[RULEBOOK] = game.rulebook.text.encode()
    return dict(sorted(files.items()))


def _mode(mode: Mode) -> dict[str, object]:
    keys = {key: getattr(mode, key) for key in mode_keys(type(mode))}
    return keys | {"based_on": mode.based_on or ""}


def _table(rows: Sequence[Mapping[str, object]]) -> bytes:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return csv_file([columns, *([row.get(column) for column in columns] for row in rows)])


def _attachments(value: object) -> Iterator[Attachment]:
    if isinstance(value, Attachment):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _attachments(part)

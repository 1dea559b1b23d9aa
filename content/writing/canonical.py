"""Writes the one folder that stands for a game, however its own files were saved.

The version code is a hash of these bytes. For a game of format 1 they must never change.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, Field, fields
from typing import Any

from playpress.content.model.art import Attachment, FontFamily
from playpress.content.model.game import FORMAT, AnyGame
from playpress.content.model.stored_file import Files
from playpress.content.model.theme import ThemeSettings
from playpress.content.reading.game_format import GameFormat
from playpress.content.reading.locate_game import RULEBOOK, SECOND_FORMAT, SETTINGS, WORDS
from playpress.content.reading.modes import mode_keys
from playpress.content.reading.shipped import format_1_keys
from playpress.content.writing.notation import csv_file, toml_file


def game_files(game: AnyGame, game_format: GameFormat) -> Files:
    """Write files that read back as an equal game, by name in sorted order."""
    content, settings = game_format.write(game), game_settings(game, game_format)
    shown = dict(game.rulebook.pictures) if game.rulebook else {}
    number = SECOND_FORMAT if shown else content.version
    has_cells = number == SECOND_FORMAT or game.extras or not game_format.shipped
    number = FORMAT if has_cells and game.format == FORMAT else number
    files: Files = {
        **{each.name: each.stored for each in _attachments([settings, content.tables, shown])},
        **{f"{name}.csv": _table(rows, content.headings) for name, rows in content.tables.items()},
        **content.files,
        SETTINGS: toml_file({"format": number, **settings}),
        WORDS: toml_file(dict(sorted(game.words.canonical.items()))),
    }
    if game.rulebook and game.rulebook.canonical is not None:
        files[RULEBOOK] = game.rulebook.canonical.encode()
    return dict(sorted(files.items()))


def game_settings(game: AnyGame, game_format: GameFormat) -> dict[str, Any]:
    """Give the keys of the game's game.toml, with a mapping for each section."""
    return {
        "kind": game.kind,
        "title": game.title,
        "players": game.players,
        "age": game.age,
        "minutes": game.minutes,
        "language": game.language,
        "dedication": game.dedication,
        **game_format.keys_of(game),
        "modes": _modes(game) or None,
        "theme": _theme(game.look),
    }


def _modes(game: AnyGame) -> dict[str, dict[str, object]]:
    return {
        mode.name: {
            key: (mode.based_on or "") if key == "based_on" else value
            for key, value in _written(mode, f"modes.{game.kind}", game.modes).items()
            if key in mode_keys(type(mode)) and key not in mode.implied_keys
        }
        for mode in game.modes
    }


def _theme(look: ThemeSettings) -> dict[str, object]:
    listed = {"font": look.font.files} if look.font and look.font.is_listed else {}
    return _written(look, "theme") | {
        **listed,
        "palette": _written(look.palette, "theme.palette"),
        "backs": {deck: _written(look.backs[deck], "theme.backs") for deck in sorted(look.backs)},
    }


def _written(settings: Any, section: str, siblings: Sequence[Any] = ()) -> dict[str, object]:
    """Give the fields of a dataclass that are written out.

    Those of format 1 always are. A newer one is left out while it has its default, here and in
    the `siblings` that this might inherit from, so that adding a key changes no version code.
    """
    return {
        key.name: getattr(settings, key.name)
        for key in fields(settings)
        if key.name in format_1_keys().get(section, ())
        or any(getattr(each, key.name) != _default(key) for each in (settings, *siblings))
    }


def _default(key: Field[Any]) -> object:
    return key.default if key.default_factory is MISSING else key.default_factory()


def _table(rows: Sequence[Mapping[str, object]], headings: Mapping[str, str]) -> bytes:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    header = [headings.get(column, column) for column in columns]
    return csv_file([header, *([row.get(column) for column in columns] for row in rows)])


def _attachments(value: object) -> Iterator[Attachment]:
    if isinstance(value, FontFamily):
        yield from value.files.values()
    elif isinstance(value, Attachment):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _attachments(part)

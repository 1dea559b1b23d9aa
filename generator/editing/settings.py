"""A game's settings as fields to edit, and the game.toml that an edit to one makes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, get_args, get_origin, get_type_hints

from playpress.content.model.findings import FindingCollector
from playpress.content.model.game import Mode
from playpress.content.model.theme import CARD_SIZES, LARGER_SIZES
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.locate_game import SETTINGS
from playpress.content.reading.overrides import typed_value
from playpress.content.reading.toml import TomlSection
from playpress.content.reading.words import shipped_languages
from playpress.editing.row_changes import RowChange
from playpress.editing.saving import FileChanges, changed_elsewhere, refusal
from playpress.editing.text_files import WITHIN, with_keys

Sort = Literal["text", "number", "switch", "choice", "pair", "look"]
BETWEEN = re.compile(r"\s*(?:,|[-–x×]|to)\s*")


class SettingField(NamedTuple):
    """One key of game.toml, with the value that it has or inherits."""

    path: tuple[str, ...]
    sort: Sort
    value: str
    choices: Sequence[str] = ()
    line: int | None = None
    """That on which the file sets it, if it does."""

    @property
    def id(self) -> str:
        return WITHIN.join(self.path)


def editable_settings(inputs: GameInput) -> list[SettingField]:
    """List the settings of the game, of its sets and of each mode."""
    common = inputs.common

    def setting(
        path: tuple[str, ...], sort: Sort, usual: object, choices: Sequence[str] = ()
    ) -> SettingField:
        section = _section(inputs.settings, path[:-1])
        stated = section.has(path[-1])
        value = _text(section.get(path[-1]) if stated else usual)
        choices = list(dict.fromkeys([*choices, value])) if choices else ()
        return SettingField(
            path, sort, value, choices, section.at(path[-1]).row if stated else None
        )

    settings = [
        setting(("title",), "text", common["title"]),
        setting(("dedication",), "text", None),
        setting(("players",), "pair", common["players"]),
        setting(("age",), "number", common["age"]),
        setting(("minutes",), "number", common["minutes"]),
        setting(("language",), "choice", None, ["", *shipped_languages()[1:]]),
        setting(("theme", "card_size"), "choice", "poker", list({**CARD_SIZES, **LARGER_SIZES})),
    ]
    if "markers" in inputs.format.keys:
        settings.append(setting(("markers",), "number", inputs.defaults.get("markers")))
    for group in ("pieces", "boards"):
        stated = inputs.settings.get(group)
        for name in stated if isinstance(stated, dict) else ():
            settings.append(setting((group, name, "size"), "pair", None))
    for mode in common["modes"]:
        for key, sort, choices in _mode_fields(mode):
            settings.append(setting(("modes", mode.name, key), sort, mode.settings[key], choices))
    return settings + [setting(path, "look", None) for path in dict.fromkeys(inputs.look_keys)]


def _section(top: TomlSection, path: Sequence[str]) -> TomlSection:
    section = replace(top, collector=FindingCollector())
    for name in path:
        section = section.section(name)
    return section


def _mode_fields(mode: Mode) -> Iterator[tuple[str, Sort, Sequence[str]]]:
    types = get_type_hints(type(mode))
    for key, value in mode.settings.items():
        if get_origin(types.setdefault(key, type(value))) is Literal:
            yield key, "choice", get_args(types[key])
        elif types[key] is not tuple:  # a designer's own list is for the file
            sorts: dict[object, Sort] = {bool: "switch", int: "number", float: "number"}
            yield key, sorts.get(types[key], "text"), ()


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def settings_file(inputs: GameInput, changes: Sequence[RowChange]) -> FileChanges:
    """Work out the game.toml with some settings changed. A blank one has its key taken out."""
    if not changes:
        return {}
    source, folder = inputs.settings.source, inputs.finder.folder
    shown = {each.id: each for each in editable_settings(inputs)}
    keys: dict[str, object] = {}
    for change in changes:
        if not (setting := shown.get(change.id)):
            raise changed_elsewhere("This setting")
        if setting.path[0] == "modes":  # a file that names some has only those and their bases
            for mode in (m for m in inputs.common["modes"] if m.source.file != source.file):
                keys[WITHIN.join(("modes", mode.name, "based_on"))] = mode.based_on or ""
        keys[change.id] = _value(setting, change.cells.get("value", "").strip())
    name = folder.document(SETTINGS) or SETTINGS
    before = bytes(folder.opened[name])
    try:
        return {name: (before, with_keys(before, keys))}
    except (ValueError, TypeError, AttributeError):  # as for a section that is no table
        message = "This setting cannot be written into the game's file as that is laid out."
        raise refusal(message) from None


def _value(setting: SettingField, text: str) -> object:
    if not text:
        return None
    if setting.sort == "pair" and len(parts := BETWEEN.split(text.strip("[] "))) == 2:
        return [typed_value(part) for part in parts]
    if setting.sort in ("choice", "look") or setting.path[-1] in ("title", "dedication"):
        return text
    listed = typed_value(f"[{text}]") if setting.sort == "text" and "," in text else None
    return listed if isinstance(listed, list) else typed_value(text)

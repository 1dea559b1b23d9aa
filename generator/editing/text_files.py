"""Changes a user's text file, and leaves its encoding and all its other lines as they were."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import tomlkit

from playpress.content.files.decoding import decode, text_and_encoding
from playpress.content.files.spelling import term_key
from playpress.content.model.findings import NOWHERE, FindingCollector
from playpress.content.model.game import AnyGame

Keys = Mapping[str, object]
WITHIN = "\n"
"""Parts a section's name from a key in it. Unlike a dot, no name can hold it."""


def edit_text(content: bytes, change: Callable[[str], str], named: str | None = None) -> bytes:
    """Apply `change` to a file's text, and encode the result as the file was encoded.

    It becomes UTF-8 only if its own encoding will not do.
    """
    text = decode(content, NOWHERE, FindingCollector(), named)
    changed = change(text)
    encoding = text_and_encoding(content, named)[1] or "utf-8"
    try:
        mark = "\ufeff" if content.decode(encoding).startswith("\ufeff") else ""
        return (mark + changed).encode(encoding)
    except UnicodeError:
        return changed.encode("utf-8-sig")


def with_keys(content: bytes, keys: Keys) -> bytes:
    """Set keys in a TOML file, or with None take them out, and keep its comments."""

    def change(text: str) -> str:
        document = tomlkit.parse(text)
        for path, value in keys.items():
            *sections, key = path.split(WITHIN)
            table: Any = document
            for section in sections:
                table = table.setdefault(_as_spelt(section, table), {})
            if value is None:
                table.pop(_as_spelt(key, table), None)
            else:
                table[_as_spelt(key, table)] = value
        return document.as_string()

    return edit_text(content, change)


def _as_spelt(key: str, table: Iterable[str]) -> str:
    return key if key in table else next((k for k in table if term_key(k) == term_key(key)), key)


def dropped_modes(old: AnyGame, new: AnyGame) -> list[str]:
    """Name the modes that a game no longer has."""
    kept = {mode.name for mode in new.modes}
    return [mode.name for mode in old.modes if mode.name not in kept]


def mode_edits(old: AnyGame, new: AnyGame, key: str) -> dict[str, object]:
    """Set a key in each mode in which it has changed, and take out the modes that are gone.

    A file that names some modes has only those and their bases, so any that it left out are named.
    """
    changed = [m for m in new.modes if getattr(m, key) != getattr(old.mode(m.name), key)]
    own, dropped = old.source_of("game").file, dropped_modes(old, new)
    unlisted = [mode for mode in old.modes if mode.source.file != own] if changed or dropped else []
    return {
        **{WITHIN.join(("modes", m.name, "based_on")): m.based_on or "" for m in unlisted},
        **{WITHIN.join(("modes", m.name, key)): getattr(m, key) for m in changed},
        **{WITHIN.join(("modes", name)): None for name in dropped},
    }

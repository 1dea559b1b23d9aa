"""Writes values as CSV and as TOML. The bytes are hashed, so no library may change them."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping

from playpress.content.files.delimited import VALUE_MARK, needs_apostrophe
from playpress.content.files.grid import FormattedNumber
from playpress.content.model.art import Attachment, Emoji

BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """Write rows as a CSV file with no cell that a spreadsheet would calculate.

    Text that is not ASCII gets the mark by which Excel knows UTF-8.
    """
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(map(csv_cell, row) for row in rows)
    text = file.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def toml_file(keys: Mapping[str, object]) -> bytes:
    """Write keys as a TOML file, with a table for each mapping, and leave out any that is None."""
    return "".join(f"{line}\n" for line in _toml_lines(keys, ())).lstrip("\n").encode()


def toml_key(*parts: str) -> str:
    """Join parts into a dotted TOML key, and quote those that need it."""
    return ".".join(part if BARE_KEY.fullmatch(part) else toml_value(part) for part in parts)


def toml_value(value: object) -> str:
    """Write a switch, a number, a list or text as a TOML value."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return _number(value)
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(_text(value), ensure_ascii=False)  # TOML knows all of JSON's escapes


def _toml_lines(keys: Mapping[str, object], path: tuple[str, ...]) -> Iterator[str]:
    below: list[str] = []
    for key, value in keys.items():
        name = toml_key(*path, key)
        if isinstance(value, Mapping):
            below += ["", f"[{name}]", *_toml_lines(value, (*path, key))]
        elif value is not None:
            yield f"{toml_key(key)} = {toml_value(value)}"
    yield from below


def csv_cell(value: object) -> str:
    """Write a value as a CSV cell, with an apostrophe before text that looks like a formula."""
    if isinstance(value, int | float):
        return _number(value)
    text = _text(value)
    if isinstance(value, FormattedNumber):
        text += VALUE_MARK + value.value
    return f"'{text}" if needs_apostrophe(text) else text


def _number(value: float) -> str:
    text = repr(value + 0).removesuffix(".0")
    return text + "0" if text[-4:-3] == "." else text  # 1.234 might be taken for 1234


def _text(value: object) -> str:
    if isinstance(value, Emoji):
        return value.character
    if isinstance(value, Attachment):
        return value.name
    return "" if value is None else str(value)

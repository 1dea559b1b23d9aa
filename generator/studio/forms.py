"""Reads the values and the files that a page sends, and says at which field one is wrong.

What was pasted or uploaded is held in memory alone, so that a page can be loaded again.
"""

import re
import secrets
import threading
from collections.abc import Collection, Mapping
from pathlib import PureWindowsPath
from typing import Any, TypeVar

from flask import abort, request

from playpress.content.model.stored_file import GivenFile
from playpress.content.reading.image_loader import PICTURE_SUFFIXES
from playpress.content.reading.table_finder import LONE_SUFFIXES

W = TypeVar("W", bound=str)

MEGABYTE = 1_000_000
MOST_BYTES, MOST_IN_ALL, MOST_PICTURES = 30 * MEGABYTE, 400 * MEGABYTE, 300
SUFFIXES = {"list": LONE_SUFFIXES, "picture": PICTURE_SUFFIXES}
LIMITS = {"megabytes": MOST_BYTES // MEGABYTE, "pictures": MOST_PICTURES, "suffixes": SUFFIXES}
"""What the pages say of uploads."""
ADVICE = {
    "list": "Save it as Excel (.xlsx) or CSV, or copy its cells and paste them here.",
    "picture": "Save it as a JPEG or a PNG.",
}
UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.~$ ]+|[. ]+$')
DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


class FieldError(Exception):
    """What is wrong with one field of a form."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field, self.message = field, message


class SentForm:
    """A JSON object, whose values are checked as they are asked for."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            abort(400, "The page sent something that the studio cannot read.")
        self._values: Mapping[str, Any] = values

    @classmethod
    def sent(cls) -> "SentForm":
        """Read the body of the request in hand."""
        return cls(request.get_json(silent=True))

    def has(self, field: str) -> bool:
        """Tell whether a field was sent with any value but null."""
        return self._values.get(field) is not None

    def text(self, field: str) -> str:
        """Give a field's text, which is blank if it was left out."""
        return _text(self._values.get(field), field)

    def texts(self, field: str) -> list[str]:
        """Give the texts of a field that has several."""
        return [_text(each, field) for each in self._items(field)]

    def forms(self, field: str) -> list["SentForm"]:
        """Give the objects of a field that has several."""
        return list(map(SentForm, self._items(field)))

    def cells(self, field: str) -> dict[str, str]:
        """Give a field that is an object of texts."""
        within = SentForm(self._values.get(field) or {})
        return {key: within.text(key) for key in within._values}

    def switch(self, field: str) -> bool:
        """Tell whether a box is ticked."""
        return self._values.get(field) is True

    def choice(self, field: str, choices: Collection[W]) -> W:
        """Give one of the choices, which is the first if the field is blank."""
        text = self.text(field)
        if (found := next((each for each in choices if text in (each, "")), None)) is None:
            raise FieldError(field, "Choose one of these.")
        return found

    def whole(self, field: str, least: int, most: int) -> int | None:
        """Give a whole number, or None if the field is blank."""
        text = self.text(field).strip()
        if text and not (text.isdecimal() and len(text) < 9 and least <= int(text) <= most):
            raise FieldError(field, f"Give a whole number from {least:,} to {most:,}.")
        return int(text) if text else None

    def _items(self, field: str) -> list[object]:
        items = self._values.get(field) or []
        if not isinstance(items, list):
            raise FieldError(field, "The studio cannot read this.")
        return items


def _text(value: object, field: str) -> str:
    if not isinstance(value, str | int | None):
        raise FieldError(field, "The studio cannot read this.")
    return "" if value is None else str(value).encode(errors="replace").decode()


def safe_name(name: str) -> str:
    """Make a name that is one plain file's or folder's on any system."""
    name = UNSAFE.sub("", UNSAFE.sub("", name)[-100:])
    return f"my-{name}" if DEVICE.match(name) else name


def checked_upload(sort: str, name: str, content: bytes) -> GivenFile:
    """Give a file under a safe name, or raise FieldError if it is not of that sort."""
    file = GivenFile(safe_name(PureWindowsPath(name).name), content)
    if not file.name.lower().endswith(SUFFIXES[sort]):
        raise FieldError(sort, f"The studio cannot read “{file.name}”. {ADVICE[sort]}")
    if not content:
        raise FieldError(sort, f"“{file.name}” is empty.")
    return file


class Uploads:
    """Files by their ids, which cannot be guessed. The oldest make way when memory is short."""

    def __init__(self) -> None:
        self._files: dict[str, GivenFile] = {}
        self._lock = threading.Lock()

    def add(self, file: GivenFile, key: str | None = None) -> str:
        """Keep a file, in place of any that has that id, and give its id."""
        with self._lock:
            self._files[key := key or secrets.token_urlsafe(16)] = file
            while sum(len(each.content) for each in self._files.values()) > MOST_IN_ALL:
                del self._files[next(iter(self._files))]
        return key

    def get(self, key: str, field: str) -> GivenFile:
        """Give a file, or raise FieldError at that field if it has gone."""
        if file := self._files.get(key):
            return file
        raise FieldError(field, "The studio no longer has this file. Choose it again.")

    def forget(self, key: str) -> None:
        """Drop a file."""
        with self._lock:
            self._files.pop(key, None)

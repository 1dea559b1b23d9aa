"""Reads the values that a page sends, and says at which field one is wrong."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from flask import abort, request

W = TypeVar("W", bound=str)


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

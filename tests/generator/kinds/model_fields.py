"""Finds every field of a game's model, and makes the game again with one of them changed."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from playpress.content.model.art import Attachment, Emoji
from playpress.content.model.game import Template
from playpress.content.model.words import Words

WHOLE_VALUES = (Attachment, Emoji, Template, Words)
"""These are given as one thing, and are changed as one."""


def field_names(value):
    """The fields that say what a value is, which leaves out where it was written."""
    if isinstance(value, WHOLE_VALUES):
        return []
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value) if field.compare]
    return list(getattr(value, "_fields", ()))


def holders(value):
    """Each object within the value that has fields, outermost first."""
    if names := field_names(value):
        yield value
        parts = [getattr(value, name) for name in names]
    else:
        parts = value.values() if isinstance(value, Mapping) else value
    for part in parts if isinstance(value, Mapping | tuple) or names else ():
        yield from holders(part)


def fields_of(game):
    """The first object that has each field, by a name such as `Spot.number`."""
    found = {}
    for holder in holders(game):
        for name in field_names(holder):
            found.setdefault(f"{type(holder).__name__}.{name}", holder)
    return found


def values_of(game, field):
    kind, name = field.split(".")
    return [getattr(each, name) for each in holders(game) if type(each).__name__ == kind]


def with_fields(holder, **values):
    if dataclasses.is_dataclass(holder):
        return dataclasses.replace(holder, **values)
    return holder._replace(**values)


def swapped(value, old, new):
    """The value with `new` wherever it held `old`, as a changed colour reaches all its cards."""
    if type(value) is type(old) and value == old:
        return new
    if names := field_names(value):
        return with_fields(value, **{n: swapped(getattr(value, n), old, new) for n in names})
    if isinstance(value, Mapping):
        return {key: swapped(part, old, new) for key, part in value.items()}
    if isinstance(value, tuple):
        return tuple(swapped(part, old, new) for part in value)
    return value


def another(holder, name):
    """Another value of a plain field's type, or None if that takes knowledge of the game."""
    hint, value = get_type_hints(type(holder))[name], getattr(holder, name)
    if get_origin(hint) in (Union, UnionType):
        hint = next(each for each in get_args(hint) if each is not NoneType)
    if get_origin(hint) is Literal:
        return next(each for each in get_args(hint) if each != value)
    if hint is bool:
        return not value
    if hint is int:
        return (value or 1) + 1
    if hint is float:
        return (value or 1) / 2
    if hint is str and not isinstance(value, Enum):
        return "#123456" if (value or "").startswith("#") else f"{value or 'other'}s"
    if get_args(hint) == (float, float):
        across, down = value or (300.0, 300.0)
        return across + 2, down + 2
    return None

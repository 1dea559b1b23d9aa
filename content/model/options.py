"""Refuses the options of a command or a function that no game could take."""

from collections.abc import Iterable
from typing import TypeVar, cast

W = TypeVar("W", bound=str)


class OptionError(ValueError):
    """An option has a senseless value, or does not go with another."""


def one_of(option: str, value: str, choices: Iterable[str]) -> None:
    """Refuse a value that is not among the choices."""
    if value not in choices:
        raise OptionError(f"The {option} is one of {', '.join(choices)}, not {value!r}.")


def in_range(option: str, value: float | None, least: float, most: float | None = None) -> None:
    """Refuse a number that is out of range. None is an option that was left out."""
    if value is not None and not (least <= value and (most is None or value <= most)):
        allowed = f"{least:g} or more" if most is None else f"from {least:g} to {most:g}"
        raise OptionError(f"--{option} is {allowed}, not {value:g}.")


def usual_spelling(choice: W) -> W:
    """Give an option's word in small letters and with its British spelling."""
    word = choice.lower()
    return cast(W, {"color": "colour", "gray": "grey"}.get(word, word))

"""Reads and writes the cell of questions.csv that holds a question's choices."""

import re
from collections.abc import Sequence

from playpress.content.model.choices import BETWEEN_ANSWERS, LETTERS, right_choices
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted

LETTERED = re.compile(r"\(?([A-Za-z])[).] +(.+)")
SIGNS_BETWEEN = ("\n", "|", ";")
"""The first of these that a cell has stands between its choices."""


def parse_choices(cell: str, source: Source) -> tuple[str, ...]:
    """Split a cell into its choices, or raise GameError if it has too few or too many."""
    choices = _choices_in(cell)
    if not 2 <= len(choices) <= len(LETTERS):
        message = f"A question needs 2 to {len(LETTERS)} choices, and this has {len(choices)}."
        fix = "Put each choice on a line of its own in the cell, or put | between them."
        raise GameError(error("choices-unclear", source, message, fix=fix))
    return choices


def choices_cell(choices: Sequence[str]) -> str:
    """Write a choice on each line, after its letter if they would otherwise be misread."""
    bare = "\n".join(choices)
    if _choices_in(bare) == tuple(choices):
        return bare
    return "\n".join(f"{letter}) {text}" for letter, text in zip(LETTERS, choices, strict=False))


def answer_among(choices: Sequence[str], answer: str, source: Source) -> str:
    """Give the words of the choices that an answer names by words or letters, or raise GameError.

    A choice's own words win over a letter.
    """
    if right_choices(choices, answer):
        return answer
    by_name = dict(zip(LETTERS.lower(), choices, strict=False))
    by_name |= {choice.casefold(): choice for choice in choices}
    whole = answer.casefold()
    names = [whole] if whole in by_name else [name.strip() for name in re.split("[;,]", whole)]
    if not all(name in by_name for name in names):
        message = f"The answer {quoted(answer)} is none of the choices."
        fix = "Give the right choice's words or its letter, with ; between several."
        raise GameError(error("choices-unclear", source, message, fix=fix))
    return BETWEEN_ANSWERS.join(by_name[name] for name in names)


def _choices_in(cell: str) -> tuple[str, ...]:
    sign = next((sign for sign in SIGNS_BETWEEN if sign in cell), "\n")
    pieces = [piece.strip() for piece in cell.split(sign)]
    return _after_letters(pieces, sign) or tuple(filter(None, pieces))


def _after_letters(pieces: Sequence[str], sign: str) -> tuple[str, ...]:
    """Read choices that are lettered from A, each of which runs on until the next letter."""
    choices: list[str] = []
    for piece in pieces:
        found = LETTERED.fullmatch(piece)
        if found and LETTERS.index(found[1].upper()) == len(choices):
            choices.append(found[2])
        elif choices:
            choices[-1] += sign + piece
        else:
            return ()
    return tuple(choice.strip() for choice in choices) if len(choices) > 1 else ()

"""Reads a cell of choices, and finds the choices that an answer names."""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress

from playpress.content.files import limits
from playpress.content.files.spelling import name_key
from playpress.content.lists.entries import CountingError, ListEntry, UnfitError
from playpress.content.lists.lines import LETTERED
from playpress.content.model.choices import BETWEEN_ANSWERS, LETTERS, right_choices
from playpress.content.model.messages import quoted

PLACE = re.compile(r"(?i)(?:(?:option|opt|answer|ans|choice)[ _]?)?\(?([a-z]|\d)[.)]?", re.ASCII)
BETWEEN_PLACES = re.compile(r"\s*(?:[,;&/|\n]|\band\b)\s*|(?<=\d)[. ](?=\d)")
LETTER_FIRST = re.compile(rf"{LETTERED.pattern}|(?P<bare>[A-Ha-h]) \(")


def choices_in(cell: str, signs: str = "\n|;") -> tuple[str, ...]:
    """Split a cell at the first of these signs that it has, unless it is a program's list."""
    if cell.startswith(("[", "{")) and len(cell) <= limits.TEXT_LETTERS:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError):
            if isinstance(listed := ast.literal_eval(cell), list | dict):
                items = listed.values() if isinstance(listed, dict) else listed
                return without_letters([str(each).strip() for each in items if each is not None])
    if cell.startswith("A)") and "\n" not in cell:
        cell = re.sub(r"[,;|]? +(?=[B-H]\))", "\n", cell)
    sign = next((sign for sign in signs if sign in cell), "\n")
    return without_letters([piece.strip() for piece in cell.split(sign) if piece.strip()])


def without_letters(choices: Sequence[str]) -> tuple[str, ...]:
    """Take their letters off choices that are lettered from A."""
    marks = [LETTERED.match(choice) for choice in choices if choice]
    letters = "".join(mark["letter"].upper() if mark else "-" for mark in marks)
    if len(letters) < 2 or not LETTERS.startswith(letters):
        return tuple(choices)
    return tuple(mark.string[mark.end() :] for mark in marks if mark)


def choices_cell(choices: Sequence[str]) -> str:
    """Write a choice on each line, after its letter if they would otherwise be misread."""
    bare = "\n".join(choices)
    if choices_in(bare) == tuple(choices):
        return bare
    return "\n".join(f"{letter}) {text}" for letter, text in zip(LETTERS, choices, strict=False))


def answers_in_words(
    entries: Sequence[ListEntry],
    *,
    by_place: bool = False,
    by_index: bool = False,
    first: int | None = None,
) -> list[ListEntry]:
    """Replace each answer that names choices by their words, or raise UnfitError.

    A choice's own words win over letters and numbers if they explain every answer, unless the
    format says that its answers go `by_place`. Numbers count from `first`, or else from 0 if any
    is 0. Those that go `by_index` must show where they begin. A blank choice has a place, and is
    then dropped.
    """
    entries = [e._replace(choices=tuple(" ".join(c.split()) for c in e.choices)) for e in entries]
    asked = [entry for entry in entries if any(entry.choices) and entry.answer]
    places = [_places(entry.answer) for entry in asked]
    by_place = by_place or first is not None or (all(places) and not all(map(_by_words, asked)))
    numbers = [(m, e) for e, marks in zip(asked, places, strict=True) for m in marks if m.isdigit()]
    if first is None:
        first = 0 if any("0" in each for each in places) else 1
        could_be_from_0 = first and numbers and all(int(m) < len(e.choices) for m, e in numbers)
        if by_index and by_place and could_be_from_0:
            why = "has an answer that may count from 0 or from 1"
            raise CountingError(asked[0].row, why, is_final=True)
    right = {}
    for entry, marks in zip(asked, places, strict=True):
        words, size = [] if by_place and marks else _by_words(entry), len(entry.choices)
        if not words and marks and (by_place or marks[0].isalpha()):
            at = (int(mark) - first if mark.isdigit() else LETTERS.index(mark) for mark in marks)
            words = [entry.choices[n] if 0 <= n < size else "" for n in dict.fromkeys(at)]
        if not (words and all(words)):
            why = f"has the answer {quoted(entry.answer)}, which is none of its choices"
            raise UnfitError(entry.row, why, is_final=True)
        right[entry] = BETWEEN_ANSWERS.join(words)
    return [_counted(entry._replace(answer=right.get(entry, entry.answer))) for entry in entries]


def could_name_a_choice(entry: ListEntry) -> bool:
    """Tell whether an entry has choices, and an answer that is a place or the words of one."""
    return any(entry.choices) and bool(_places(entry.answer) or _by_words(entry))


def _counted(entry: ListEntry) -> ListEntry:
    choices = tuple(filter(None, entry.choices))
    if len(choices) > len(LETTERS):
        raise UnfitError(entry.row, f"has more than {len(LETTERS)} choices")
    if len(choices) == 1:  # as quiz sites keep an answer that is to be typed in
        return entry._replace(answer=choices[0], choices=())
    return entry._replace(choices=choices)


def _places(answer: str) -> list[str]:
    whole = re.sub(r"^(\d)\.0+$", r"\1", answer[:200])  # as a data frame saves it
    whole = ",".join(whole) if re.fullmatch("A?B?C?D?E?F?", whole) else whole
    marks = [PLACE.fullmatch(part) for part in BETWEEN_PLACES.split(whole) if part]
    return [mark[1].upper() for mark in marks if mark] if all(marks) else []


def _by_words(entry: ListEntry) -> list[str]:
    """Find the choices that an answer spells out, as in `Bee`, `B) Bee` or `Bee, Wasp`."""
    choices, answer = entry.choices, " ".join(entry.answer.split())
    answer = re.sub(r"^\*\*([A-Ha-h][.)]?)\*\*", r"\1", answer)

    def spelt(text: str) -> list[str]:
        key = name_key(text).rstrip(".")
        return [each for each in choices if name_key(each).rstrip(".") == key][:1]

    if whole := [choices[n] for n in right_choices(choices, answer)] or spelt(answer):
        return whole
    if lettered := LETTER_FIRST.match(answer):
        place = LETTERS.index((lettered["letter"] or lettered["bare"]).upper())
        own, said = list(choices[place : place + 1]), spelt(answer[lettered.end() :])
        is_one = said == spelt("".join(own)) if said else not re.search(r" \(?[b-h]\) ", answer)
        return own if is_one else []
    parts = [spelt(part) for part in re.split(r"[,;|\n]", entry.answer)]
    return [part[0] for part in parts] if all(parts) else []

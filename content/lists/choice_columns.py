"""Gathers the choices of a quiz in columns, as quiz sites' sheets are, and finds the right ones."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat

from playpress.content.files.grid import cell_at, filled
from playpress.content.files.spelling import heading_key, name_key
from playpress.content.lists.choices import (
    answers_in_words,
    choices_cell,
    choices_in,
    could_name_a_choice,
    without_letters,
)
from playpress.content.lists.column_choices import (
    ANSWER,
    COUNTING,
    NOTE,
    QUESTION,
    Hints,
    reference,
)
from playpress.content.lists.entries import ListEntry, Reading, UnfitError
from playpress.content.lists.headings import is_heading
from playpress.content.lists.vocabulary import meaning
from playpress.content.model.choices import LETTERS
from playpress.content.model.messages import quoted
from playpress.content.reading.tabulating import repeats_header

TYPED_IN = ("fillintheblank", "typing")
"""How Quizizz and Blooket mark a question whose choices are really the answers that they accept."""
BETWEEN_CHOICES = "\n|;,"


def is_from_a_site(reading: Reading) -> bool:
    """Tell by its headings whether this is a sheet of Kahoot's, Blooket's or Quizizz's."""
    keys = set(map(meaning, reading.headings))
    marks = {"timelimit", "timeinseconds", "time", "correctanswers"}
    return bool(keys & {"answer1", "option1"} and keys & marks)


def normalised(reading: Reading, hints: Hints) -> Reading:
    """Gather each row's choices in one column, and put its answer in words."""
    reading = reading.without_rows(list(_rows_of_no_entry(reading)))
    if not (places := reading.places("choice", "wrong", "choices")):
        return reading
    if any(reading.headings) and _offers_only_wrong_ones(reading):
        reading = reading.giving(reading.places("choice"), repeat("wrong"))
    wrong = list(map(reading.column, reading.places("wrong")))
    listed = wrong[0] if len(wrong) == 1 else []
    signs = [s for s in BETWEEN_CHOICES if (any if s == "\n" else all)(s in c for c in listed)]
    between = [*signs, "\n"][0] if listed else ""
    entries = [with_choices(entry, reading, between) for entry in reading.entries]
    for place in possible_keys(reading)[:1] if not hints.names_questions else ():
        column = reference(place, reading.headings)
        raise UnfitError(reading.top, f"does not say whether {quoted(column)} holds the answers")
    keys = {place: meaning(reading.headings[place]) for place in reading.roles}
    is_index = any("index" in keys[place] for place in reading.places(ANSWER))
    by_index = is_index or not any(keys[n].endswith("1") for n in places)  # as "Option 1" does
    cells: dict[tuple[int, int], str] = {}
    by_place, first = is_from_a_site(reading), COUNTING.get(hints.read_as or "")
    for entry in answers_in_words(entries, by_place=by_place, by_index=by_index, first=first):
        cells |= {(entry.row, place): "" for place in places}
        cells |= {(entry.row, place): entry.answer for place in reading.places(ANSWER)}
        cells[entry.row, places[0]] = choices_cell(entry.choices)
    marks = [n for n in reading.free_places if set(reading.column(n)) == {"typing"}]
    roles = {**reading.roles, **dict.fromkeys([*places, *marks], NOTE), places[0]: "choices"}
    return replace(reading.rewriting(cells), roles=roles)


def possible_keys(reading: Reading) -> list[int]:
    """List the unknown columns that name any row's choice, in a quiz that has no answers."""
    if any(map(reading.column, reading.places(ANSWER))):
        return []

    def names_a_choice(place: int) -> bool:
        keyed = reading.giving([place], [ANSWER])
        return any(could_name_a_choice(with_choices(e, keyed, "")) for e in keyed.entries[:100])

    unknown = (n for n in reading.free_places if not is_heading(reading.headings[n]))
    return list(filter(names_a_choice, unknown))


def _offers_only_wrong_ones(reading: Reading) -> bool:
    """Tell whether each of several answers is words that its row's choices do not even hold."""
    pairs = [(e.answer, " ".join(reading.cells(e.row, "choice"))) for e in reading.entries]
    keys = {name_key(answer) for answer, _ in pairs}
    stems = {re.sub(r"(?<!\d)[1-6](?!\d)|(?<![a-z])[a-f]$", "", key) for key in keys}
    if not pairs[2:] or (len(stems) == 1 and stems != keys):  # "r1" and "r2" name choices
        return False
    return all(
        re.fullmatch(r"(?!option|choice|answer)\w\w[^,;]*", name_key(answer))
        and name_key(answer) not in name_key(choices)
        for answer, choices in pairs
    )


def _rows_of_no_entry(reading: Reading) -> Iterator[int]:
    """Yield a repeated header, Quizizz's instructions and a template's blanks."""
    for index in reading.indices:
        row = reading.grid.rows[index]
        if any(cell.strip() not in ("", *TYPED_IN) for cell in row[len(reading.headings) :]):
            raise UnfitError(index, "has more cells than the header, perhaps by a stray comma")
        is_header = repeats_header(row, reading.headings)
        is_help = "".join(reading.cells(index, QUESTION)).startswith("Text of the question")
        if is_header or is_help or filled(row) == len(reading.cells(index, NOTE)):
            yield index


def with_choices(entry: ListEntry, reading: Reading, between: str) -> ListEntry:
    """Gather a row's choices. The wrong ones may share a cell, with a sign `between` them."""
    row = reading.grid.rows[entry.row]
    choices = without_letters([cell_at(row, n) for n in reading.choice_places])
    if listed := reading.cells(entry.row, "choices"):
        ways = (choices_in(listed[0], sign) for sign in BETWEEN_CHOICES if sign in listed[0])
        holding_answer = (way for way in ways if entry.answer in way and len(entry.answer) > 1)
        choices = next(holding_answer, choices_in(listed[0], BETWEEN_CHOICES))
    # Only the answer can tell the letter in "A 21 t" from that in "A major".
    if all(c[:2] == f"{letter} " for letter, c in zip(LETTERS, choices, strict=False)):
        bare = tuple(each[2:] for each in choices)
        choices = bare if entry.answer in bare else choices
    if any(heading_key(cell) in TYPED_IN for cell in row) and any(choices):
        return entry._replace(answer=" / ".join(filter(None, choices)), choices=())
    if entry.answer and (wrong := reading.cells(entry.row, "wrong")):
        # In the sheet's own order, the right one would always be first.
        others = choices_in(wrong[0], between) if between else wrong
        choices = tuple(sorted({*choices, *others, entry.answer} - {""}, key=_alphabetical))
    return entry._replace(choices=choices)


def _alphabetical(text: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), text.casefold()), text

"""Who gets which sheet. A sheet's luck comes from who it is for, never from its place in a list."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from playpress.layouts.handouts.worksheet import Worksheet
from playpress.lessons.class_list import Pupil
from playpress.lessons.source import HandoutSource

SIGNS = "34679CDFHJKMNPRTWX"  # none is mistaken for another, and with no vowel they spell nothing
CODE_LENGTH = 5


class WorksheetSet(NamedTuple):
    pages: list[Worksheet]
    """What is printed, in order."""
    key: list[Worksheet]
    """What the key answers: every different sheet."""


def set_worksheets(
    source: HandoutSource, pupils: Sequence[Pupil], versions: int | None, seed: int
) -> WorksheetSet:
    @cache
    def numbered(number: int, level: int) -> Worksheet:
        """Its code starts with its number, so that it is quickly found in the key."""
        sheet = _sheet(source, level, f"{seed} {level} number {number}")
        return replace(sheet, code=f"{number}-{sheet.code[:-1]}")

    if not any(pupil.name for pupil in pupils):
        count = versions or len(pupils)
        pages = [numbered(number, pupils[0].level) for number in range(1, count + 1)]
        return WorksheetSet(pages, pages)
    pages, shared = [], {}
    for pupil, namesakes in _with_namesakes(pupils):
        whose = f"{seed} {pupil.level} name {pupil.name}"
        if versions:
            number = (Random(whose).randrange(versions) + namesakes) % versions + 1
            sheet = shared[pupil.level, number] = numbered(number, pupil.level)
        else:
            sheet = _sheet(source, pupil.level, f"{namesakes} {whose}")
        pages.append(replace(sheet, name=pupil.name, source=pupil.source))
    return WorksheetSet(pages, [shared[version] for version in sorted(shared)] or pages)


def _with_namesakes(pupils: Sequence[Pupil]) -> Iterator[tuple[Pupil, int]]:
    """Each pupil, and how many of the same name and level came before."""
    seen: Counter[tuple[str, int]] = Counter()
    for pupil in pupils:
        yield pupil, seen[pupil.name, pupil.level]
        seen[pupil.name, pupil.level] += 1


def _sheet(source: HandoutSource, level: int, whose: str) -> Worksheet:
    """The code is made from the questions, so a key for other tables cannot be used by mistake."""
    questions = tuple(source.questions(level, Random(whose)))
    digest = hashlib.sha256(repr(questions).encode()).digest()
    code = "".join(SIGNS[byte % len(SIGNS)] for byte in digest[:CODE_LENGTH])
    return Worksheet(code, level, questions)

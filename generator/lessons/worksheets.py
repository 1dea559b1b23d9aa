"""Decides what each lesson teaches, sets a class's worksheets on that, and says who gets which.

A sheet's random seed comes from who it is for, never from its place in a list.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice, pairwise
from random import Random
from typing import NamedTuple

from playpress.content.lists.pupils import Pupil
from playpress.content.model.messages import did_you_mean
from playpress.content.model.options import OptionError
from playpress.layouts.lessons.worksheet import AnyQuestion, Worksheet, room_for_questions
from playpress.lessons.source import QuestionSource

MOST_QUESTIONS, TRIES = 6, 16
SHORTEST = 36.0  # no question takes less of the page

CODE_ALPHABET = "34679CDFHJKMNPRTWX"
"""None is mistaken for another, and with no vowel they spell nothing."""
CODE_LENGTH = 5


@dataclass(frozen=True)
class Syllabus:
    """The topics of one lesson. With none, each level has its usual ones."""

    topics: tuple[str, ...] = ()
    revision: tuple[str, ...] = ()
    """Those of earlier lessons, the latest first. The sheet opens and closes with them."""
    number: int | None = None
    """Its place in a unit, from 1."""

    @property
    def folder(self) -> str:
        return f"lesson-{self.number}/" if self.number else ""


def plan_unit(
    source: QuestionSource, chosen: Sequence[str], lessons: int | None, *, climbs: bool = False
) -> list[Syllabus]:
    """Share the topics out over the lessons, in the order of teaching. Raises OptionError.

    Too few topics come round again, or in a unit that `climbs` the first ones take more lessons.
    """
    known = list(source.topics)
    for name in (name for name in chosen if name not in known):
        listed = f"The topics are: {', '.join(known)}."
        raise OptionError(f"There is no topic {name!r} here. {did_you_mean(name, known, listed)}")
    if lessons is None:
        return [Syllabus(tuple(dict.fromkeys(chosen)))]
    topics = [name for name in known if name in chosen] or known[:lessons]
    topics = list(islice(cycle(topics), max(len(topics), lessons)))
    topics = sorted(topics, key=known.index) if climbs else topics
    edges = [len(topics) * n // lessons for n in range(lessons + 1)]
    return [
        Syllabus(tuple(topics[start:end]), tuple(reversed(topics[:start])), number)
        for number, (start, end) in enumerate(pairwise(edges), 1)
    ]


def set_questions(
    source: QuestionSource, syllabus: Syllabus, level: int, rng: Random
) -> dict[AnyQuestion, str]:
    """Set a question on each topic, and more while the page has room. Give each with its topic."""
    topics = syllabus.topics or source.usual_topics(level)
    room, asked = room_for_questions(in_unit=bool(syllabus.number)), dict[AnyQuestion, str]()
    last, earlier = syllabus.revision[:1], syllabus.revision[1:3]
    for topic in (*last, *topics, *topics, *earlier, *islice(cycle(topics), TRIES)):
        question = source.topics[topic](level, rng)
        question = question and question.after(asked)
        if question := question and question.within(room):
            before, asked = asked, _with_question(asked, question, topic, room)
            room -= sum(each.height for each in asked) - sum(each.height for each in before)
        if room < SHORTEST or len(asked) == MOST_QUESTIONS:
            break
    return asked


def _with_question(
    asked: Mapping[AnyQuestion, str], question: AnyQuestion, topic: str, room: float
) -> dict[AnyQuestion, str]:
    """Add a question's parts to an earlier one of its sort, or else put it last."""
    for earlier in asked:
        if (whole := earlier.joined(question)) and whole.height - earlier.height <= room:
            return {whole if each is earlier else each: own for each, own in asked.items()}
    return {**asked, question: topic}


class WorksheetSet(NamedTuple):
    """A class's worksheets, as they are printed and as the answer key lists them."""

    pages: list[Worksheet]
    """What is printed, in order."""
    key: list[Worksheet]
    """What the key answers: every different sheet."""


def set_worksheets(
    source: QuestionSource,
    pupils: Sequence[Pupil],
    versions: int | None,
    seed: int,
    syllabus: Syllabus,
) -> WorksheetSet:
    """Set a worksheet for each pupil, or only `versions` different ones for each level."""

    @cache
    def numbered(number: int, level: int) -> Worksheet:
        """Set a sheet whose code starts with its number, to be quickly found in the key."""
        sheet = _sheet(source, syllabus, level, f"{seed} {level} number {number}")
        return replace(sheet, code=f"{number}-{sheet.code[:-1]}")

    if not any(pupil.name or pupil.source.file for pupil in pupils):
        count = versions or len(pupils)
        pages = [numbered(number, pupils[0].level) for number in range(1, count + 1)]
        return WorksheetSet(pages, pages)
    pages, shared = [], {}
    for pupil, namesakes in _with_namesakes(pupils):
        seed_text = f"{seed} {pupil.level} name {pupil.name}"
        if versions:
            number = (Random(seed_text).randrange(versions) + namesakes) % versions + 1
            sheet = shared[pupil.level, number] = numbered(number, pupil.level)
        else:
            sheet = _sheet(source, syllabus, pupil.level, f"{namesakes} {seed_text}")
        pages.append(replace(sheet, name=pupil.name, source=pupil.source))
    return WorksheetSet(pages, [shared[version] for version in sorted(shared)] or pages)


def _with_namesakes(pupils: Sequence[Pupil]) -> Iterator[tuple[Pupil, int]]:
    """Yield each pupil, and how many of the same name and level came before."""
    seen: Counter[tuple[str, int]] = Counter()
    for pupil in pupils:
        yield pupil, seen[pupil.name, pupil.level]
        seen[pupil.name, pupil.level] += 1


def _sheet(source: QuestionSource, syllabus: Syllabus, level: int, seed_text: str) -> Worksheet:
    """Set one worksheet from a seed, and give it a code.

    The code is made from the questions, so a key for other tables cannot be used by mistake.
    """
    asked = set_questions(source, syllabus, level, Random(f"{syllabus.number} {seed_text}"))
    questions, aims = _with_one_example(asked), syllabus.topics if syllabus.number else ()
    digest = hashlib.sha256(repr(questions).encode()).digest()
    code = "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in digest[:CODE_LENGTH])
    return Worksheet(code, level, questions, tuple(asked.values()), aims)


def _with_one_example(asked: Mapping[AnyQuestion, str]) -> tuple[AnyQuestion, ...]:
    """Keep a worked example only in the first question of each topic."""
    firsts = {topic: question for question, topic in reversed(list(asked.items()))}
    return tuple(q if q is firsts[topic] else q.unworked() for q, topic in asked.items())

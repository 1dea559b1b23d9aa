"""Decides what each lesson teaches, and fills a worksheet with questions on that."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice, pairwise
from random import Random

from playpress.content.model.messages import did_you_mean
from playpress.content.model.options import OptionError
from playpress.layouts.handouts.worksheet import AnyQuestion, room_for_questions
from playpress.lessons.source import HandoutSource

MOST_QUESTIONS, TRIES = 6, 16
SHORTEST = 36.0  # no question takes less of the page


@dataclass(frozen=True)
class Syllabus:
    """The topics of one lesson. With none, each level has its usual ones."""

    topics: tuple[str, ...] = ()
    revision: tuple[str, ...] = ()
    """From the lesson before. The sheet opens with one question on each."""
    number: int | None = None
    """Its place in a unit, from 1."""


def plan_unit(source: HandoutSource, chosen: Sequence[str], lessons: int | None) -> list[Syllabus]:
    """Share the topics out over the lessons, in the order of teaching. Raises OptionError."""
    known = list(source.topics)
    for name in (name for name in chosen if name not in known):
        listed = f"Its topics are: {', '.join(known)}."
        raise OptionError(f"This game has no topic {name!r}. {did_you_mean(name, known, listed)}")
    if lessons is None:
        return [Syllabus(tuple(dict.fromkeys(chosen)))]
    topics = [name for name in known if name in chosen] or known[:lessons]
    topics = list(islice(cycle(topics), max(len(topics), lessons)))
    edges = [len(topics) * n // lessons for n in range(lessons + 1)]
    shares = [tuple(topics[start:end]) for start, end in pairwise(edges)]
    return [
        Syllabus(new, tuple(name for name in before[-1:] if name not in new), number)
        for number, (before, new) in enumerate(pairwise([(), *shares]), 1)
    ]


def set_questions(
    source: HandoutSource, syllabus: Syllabus, level: int, rng: Random
) -> dict[AnyQuestion, str]:
    """Set a question on each topic, and more while the page has room. Give each with its topic."""
    topics = syllabus.topics or source.usual_topics(level)
    room, asked = room_for_questions(in_unit=bool(syllabus.number)), dict[AnyQuestion, str]()
    for topic in (*syllabus.revision, *islice(cycle(topics), TRIES)):
        question = source.topics[topic](level, rng)
        if question and question not in asked and question.height <= room:
            asked[question] = topic
            room -= question.height
        if room < SHORTEST or len(asked) == MOST_QUESTIONS:
            break
    return asked

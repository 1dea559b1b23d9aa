"""What a kind of game brings to a lesson, and the search that its questions share."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from playpress.content.lessons.items import LessonList
from playpress.content.model.game import AnyGame, Mode
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.lessons.elements import Thumbnails
from playpress.layouts.lessons.page import Handout
from playpress.layouts.lessons.rules import Rule
from playpress.layouts.lessons.worksheet import AnyQuestion
from playpress.validator.readback.lessons import Givens

T = TypeVar("T")

TRIES = 400

Attempt = tuple[T, float] | None
"""Something that could be asked, and how far it is from what was wanted. 0 is just right."""

QuestionSetter = Callable[[int, Random], AnyQuestion | None]
"""Sets one question at a level, or gives None if the game's tables support none."""


class HandoutFile(NamedTuple):
    """One PDF of a lesson, yet to be rendered."""

    title: str
    """The key of the phrase that names it."""
    pages: Sequence[Drawing]
    must_read: Sequence[Sequence[str]] = ()
    """What the read-back is to find: a list for each page, or one for the whole file."""
    givens: Sequence[Givens] = ()
    """Those of each worksheet."""


TrackMaker = Callable[[Any, LessonList, Handout, Random], HandoutFile]
"""Draws a race through a list on one page, with the title, words and look of a game."""


class QuestionSource(Protocol):
    """Sets the questions of the worksheets about a game or a list."""

    thumbnails: Thumbnails
    topics: Mapping[str, QuestionSetter]
    """The kinds of question that suit it, by name, in the order of teaching."""

    def usual_topics(self, level: int) -> Sequence[str]:
        """Name the topics of a worksheet for which none were chosen."""


class LessonSource(QuestionSource, Protocol):
    """Also states the rules of one mode of one game, and draws it on one page."""

    lesson_plan: str
    """The name of its phrases under `handouts.teacher`."""

    def rules(self) -> Sequence[Rule]:
        """List the rules for the pupils' page of rules."""

    def one_page_game(self, paper: Box) -> tuple[AnyGame, Mode]:
        """Give the game and the mode that the one-page edition plays on this paper."""

    def one_page(self, paper: Box) -> Drawing:
        """Draw the edition of the game that is played on one sheet of this paper."""

    def for_each_table(self, paper: Box) -> Mapping[str, HandoutFile]:
        """Draw whatever else that edition needs, by the names of the files."""


def best(attempt: Callable[[], Attempt[T]], tries: int = TRIES) -> T | None:
    """Repeat an attempt, and give the first result that is just right, or else the nearest.

    The nearest will do because any game's tables should give a sheet.
    """
    nearest: Attempt[T] = None
    for _ in range(tries):
        if (found := attempt()) and (nearest is None or found[1] < nearest[1]):
            nearest = found
            if found[1] == 0:
                break
    return nearest[0] if nearest else None


def distinct_best(
    attempts: Sequence[Callable[[], Attempt[T]]], key: Callable[[T], Hashable]
) -> tuple[T, ...]:
    """Give the best result of each attempt, leaving out any with the `key` of an earlier one."""
    parts: dict[Hashable, T] = {}
    for attempt in attempts:

        def fresh(attempt: Callable[[], Attempt[T]] = attempt) -> Attempt[T]:
            found = attempt()
            return found if found and key(found[0]) not in parts else None

        if (part := best(fresh)) is not None:
            parts[key(part)] = part
    return tuple(parts.values())

"""A worksheet: one page of questions, each of which can draw itself and give its answers."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from playpress.content.model.findings import NOWHERE, GameError, Source
from playpress.layouts.components.motifs import plate, step_number
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span, Style
from playpress.layouts.drawing.runs import Runs, runs_of, spans_of
from playpress.layouts.drawing.shapes import Drawing, Group, Shape
from playpress.layouts.drawing.text import SMALLEST, Level, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails, answer_box, writing_line
from playpress.layouts.lessons.page import Handout, proportional_rows

TYPE_SIZES = {1: 15, 2: 12.5, 3: 11.5}  # of the instructions at each level, in points
INSTRUCTION = 9.0
REMINDER = 0.92  # of the size of the instruction that it follows
LETTER = 5.0
ROOM, AIM, EXTENSION = 264.0, 9.0, 19.0  # heights, which shrink a little to fit the paper
T = TypeVar("T", bound=Thumbnails)
"""The thumbnails of the kind of game that a question is about."""


class Question(ABC, Generic[T]):
    """A question with its answers worked out, as plain values."""

    skill: ClassVar[str]
    """What it practises, as a key of `handouts.skills`."""
    words: ClassVar[tuple[float, float]] = 0, INSTRUCTION
    """How far down its instruction begins, and how deep that is."""

    @property
    def skills(self) -> tuple[str, ...]:
        return (self.skill,)

    @property
    @abstractmethod
    def height(self) -> float:
        """About how much of the page's height it wants."""

    def instruction(self, thumbnails: T) -> Runs:
        """Give the words that tell the pupil what to do."""
        return thumbnails.phrase(f"ask.{self.skill}")

    def reminder(self, thumbnails: T) -> Runs:
        """Give the rules that the question turns on, to set lightly after the instruction."""
        return ()

    @abstractmethod
    def draw(self, box: Box, thumbnails: T) -> Iterator[Shape]:
        """Draw everything in the box but the instruction, which lies in `heading`."""

    @abstractmethod
    def answers(self, thumbnails: T) -> Sequence[Runs]:
        """List the answer to each part, in the order of their letters."""

    def givens(self, thumbnails: T) -> Iterable[str]:
        """List the numerals and words from which the answers follow, as they are to be drawn.

        The read-back finds them on the sheet, so they come from the values, never from a drawing.
        """
        return ()

    @property
    def parts(self) -> set[Hashable]:
        """What each of its parts asks, however that is drawn."""
        return {self}

    def after(self, earlier: Collection["Question[Any]"]) -> Self | None:
        """Give what is left to ask on a sheet that has those questions already."""
        return None if any(self.parts & other.parts for other in earlier) else self

    def within(self, room: float) -> Self | None:
        """Give as much of it as is no higher than the room."""
        return self if self.height <= room else None

    def joined(self, later: "Question[Any]") -> Self | None:
        """Give it with the parts of a later question, if one instruction can serve for both."""
        return None

    def unworked(self) -> Self:
        """Give the same question without a worked example."""
        return self

    def heading(self, box: Box) -> Box:
        """Give the part of the box that holds the question's number and instruction."""
        return Box(box.x, box.y + self.words[0], box.width, self.words[1])

    def below_heading(self, box: Box) -> Box:
        """Give the part of the box that is left under the instruction."""
        return box.split_top(self.heading(box).height, 1)[1]


AnyQuestion = Question[Any]


@dataclass(frozen=True)
class Worksheet:
    """The questions on one sheet, with its code, its level and perhaps a pupil's name."""

    code: str
    level: int
    questions: tuple[AnyQuestion, ...]
    topics: tuple[str, ...] = ()
    """That of each question."""
    aims: tuple[str, ...] = ()
    """The topics that are new in this lesson, if it is one of a unit."""
    name: str = ""
    source: Source = NOWHERE
    """Where the name was read."""


def room_for_questions(*, in_unit: bool) -> float:
    """Give the most that the heights of a worksheet's questions may add up to."""
    return ROOM - AIM - EXTENSION if in_unit else ROOM


def aim_words(aims: Sequence[str], theme: Theme) -> str:
    """Say what a lesson on these topics is for."""
    return " ".join(theme.words(f"handouts.aims.{topic}") for topic in aims)


def worksheet(sheet: Worksheet, handout: Handout) -> Drawing:
    """Draw a worksheet, with each question numbered in a panel of its own."""
    theme, shapes = handout.theme, list(_head(sheet, handout))
    body = handout.body
    if sheet.aims:
        top, body = body.split_top(AIM, 1)
        body, foot = body.split_top(body.height - EXTENSION - 2, 2)
        shapes += _aim_and_date(sheet.aims, top, theme)
    boxes = proportional_rows(body, [question.height for question in sheet.questions])
    style = theme.bold(TYPE_SIZES[sheet.level], leading=1.15)
    for number, (question, box) in enumerate(zip(sheet.questions, boxes, strict=True), 1):
        inner = box.inset(2.5, 1.8)
        bullet, words = question.heading(inner).split_left(7.5, 2)
        shapes += [
            plate(box, theme),
            step_number(number, (bullet.centre[0], bullet.y + INSTRUCTION / 2), 3.6, theme),
            _instruction(question, words, style, handout),
            *question.draw(inner, handout.thumbnails),
        ]
    if sheet.aims:
        shapes += _extension(sheet.aims[-1], foot, theme)
    return handout.page(shapes)


def _instruction(question: AnyQuestion, box: Box, style: Style, handout: Handout) -> Group:
    """Set the instruction and its reminder, which is a little smaller unless both are tiny."""
    theme, thumbnails = handout.theme, handout.thumbnails
    level: Level = "middle" if box.height <= INSTRUCTION else "top"

    def set_with(share: float) -> Group:
        said = spans_of(question.instruction(thumbnails) + runs_of(" "), style, theme.faces)
        said += spans_of(question.reminder(thumbnails), theme.text(style.size * share), theme.faces)
        return fit(said, box, style, "left", level, smallest=SMALLEST / share)

    try:
        return set_with(REMINDER)
    except GameError:
        return set_with(1)


def _aim_and_date(aims: Sequence[str], box: Box, theme: Theme) -> Iterator[Shape]:
    aim, date = box.split_left(box.width - 58, 3)
    prompt, line = date.inset(0, 1).split_left(15, 1)
    lead = Span(f"{theme.words('handouts.aim')} ", theme.bold(12))
    yield fit([lead, Span(aim_words(aims, theme), theme.text(12))], aim, theme.text(12), "left")
    yield fit(theme.words("handouts.date"), prompt, theme.bold(12), "right", "bottom")
    yield writing_line(line, theme)


def _extension(topic: str, box: Box, theme: Theme) -> Iterator[Shape]:
    emblem, words = box.inset(2.5, 1.8).split_left(8, 2)
    lead = Span(f"{theme.words('handouts.extension')} ", theme.bold(12))
    task = Span(theme.words(f"handouts.extensions.{topic}"), theme.text(12))
    yield plate(box, theme)
    yield icon("🚀", emblem)
    yield fit([lead, task], words, theme.text(12), "left")


def _head(sheet: Worksheet, handout: Handout) -> Iterator[Shape]:
    theme, (prompt, line, corner) = handout.theme, _head_boxes(handout)
    caption, code = corner.inset(1.2).split_top(4.5)
    yield answer_box(corner.inset(0.3), theme)
    yield fit(theme.words("handouts.sheet"), caption, theme.text(9))
    yield fit(sheet.code, code, theme.bold(14))
    yield fit(theme.words("handouts.name"), prompt, theme.bold(12), "right", "bottom")
    yield writing_line(line, theme)
    yield name_line(sheet.name, handout, sheet.source)


def _head_boxes(handout: Handout) -> tuple[Box, Box, Box]:
    """Divide the head among the word "Name", the line for the name, and the sheet's code."""
    name, corner = handout.head.split_left(handout.head.width - 29, 3)
    return *name.inset(0, 1).split_left(18, 1), corner


def name_line(name: str, handout: Handout, source: Source = NOWHERE) -> Group:
    """Set a pupil's name on its line, or raise GameError."""
    line, style = _head_boxes(handout)[1].inset(1, 0.3), handout.theme.display(22)
    return fit(name, line, style, "left", "bottom", source=source)


def letter(part: int, theme: Theme) -> str:
    """Give the letter for a part of a question, counted from 0."""
    letters = theme.words("handouts.letters").split()
    return letters[part] if part < len(letters) else str(part + 1)


def lettered(part: int, box: Box, theme: Theme) -> tuple[Group, Box]:
    """Set a part's letter at the left of the box, and give it with the room beside it."""
    margin, rest = box.split_left(LETTER, 0.5)
    return fit(letter(part, theme), margin, theme.bold(11)), rest

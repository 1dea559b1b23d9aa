"""The questions of a worksheet about a list: to match, to choose, to fill in and to write."""

import math
import re
from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import ClassVar, NamedTuple, Self

from playpress.content.lessons.items import Item, Side
from playpress.content.lists.sums import lines_allowed
from playpress.content.model.choices import right_choices
from playpress.content.model.diagrams import DIAGRAM, Clock, Pie, StackedFraction, diagram_of
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import circle, rectangle
from playpress.layouts.drawing.runs import Runs, drawn, spans_of
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, drawing, group, stroke
from playpress.layouts.drawing.text import Align, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.lessons.elements import Thumbnails, answer_box, writing_line
from playpress.layouts.lessons.worksheet import AnyQuestion, Question, lettered

GAP, LETTER_GAP = "\ue000", "\ue001"
"""Stand in a text where an answer, or one letter, is to be written."""
SIZE, WIDTH = 15.0, 180.0
LETTER, LINE, ROW, PICTURE = 2.4, 5.8, 12.0, 17.0
"""About how wide a letter is, and how deep a line, a row and a row with a picture are."""
DRAWN = {StackedFraction: 10.0, Pie: 17.0, Clock: 26.0}  # the depth of a line that has one
SHORT = 14  # letters: questions with no more stand two to a row
MOST_JOINED = 26  # parts under one instruction, each with a letter
ROOM = 110.0  # the height of a worksheet that the parts of one question may take


class Part(NamedTuple):
    """One item, as a question asks it."""

    item: Item
    shown: Side
    answer: Side | None
    more: tuple[Side, ...] = ()
    """Its choices, or its clue."""

    @property
    def asks(self) -> set[Hashable]:
        """Its item's question and what it shows, of which neither may stand twice on a sheet."""
        return {self.item.question, (self.shown.icon, self.shown.words.replace(GAP, "?"))}

    @property
    def ticking(self) -> str:
        """The name of the instruction for its choices, of which several may be right, or none."""
        if len(right_choices(self.item.entry.choices, self.item.entry.answer)) > 1:
            return "choose_all"
        return "choose" if self.answer else "choose_own"


def depth(side: Side, width: float) -> float:
    """Estimate the height that a side takes in a box of that width."""
    lines = [DIAGRAM.sub("000", line) for line in side.words.split("\n")]
    count = sum(math.ceil(len(line) * LETTER / width) or 1 for line in lines)
    tallest = max([LINE, *(DRAWN[type(diagram_of(tag))] for tag in DIAGRAM.findall(side.words))])
    words = tallest + (count - 1) * LINE + (2 if count == 1 else 3.5)
    return max(words, PICTURE) if side.icon else words


def _length(side: Side | None) -> int:
    return len(DIAGRAM.sub("000", side.words)) + side.words.count(LETTER_GAP) if side else 0


def _widest(sides: Iterable[Side]) -> float:
    """Estimate, with some to spare, the width in which each of the sides takes one line."""
    return 20 + max(_length(side) * LETTER * 1.2 + PICTURE * bool(side.icon) for side in sides)


@dataclass(frozen=True)
class ListQuestion(Question[Thumbnails]):
    """Asks some of a list's items in one way, each in a row or in half of one."""

    asked: tuple[Part, ...]
    spare: tuple[Part, ...] = field(default=(), compare=False, repr=False)
    """Others, to ask in place of those that a sheet has already."""
    has_bank: bool = False
    """Whether its answers are listed above it, to choose from."""

    fewest: ClassVar[int] = 1

    def of_first(self, pool: Sequence[Part], most: int) -> Self | None:
        """Ask the first of these parts instead, as far as there is room for them."""
        heights = accumulate(replace(self, asked=(part,))._heights[0] for part in pool[:most])
        count = bisect_right(list(heights), ROOM * replace(self, asked=tuple(pool[:most])).across)
        asked = replace(self, asked=tuple(pool[:count]), spare=tuple(pool[count:]))
        # A box with one word in it would give the answer away.
        return asked if count >= self.fewest and len(asked._bank) != 1 else None

    def after(self, earlier: Collection[AnyQuestion]) -> Self | None:
        used = set[Hashable]().union(*(question.parts for question in earlier))
        pool = []
        for part in (*self.asked, *self.spare):
            if used.isdisjoint(part.asks):
                pool.append(part)
                used |= part.asks
        return self.of_first(pool, len(self.asked))

    def within(self, room: float) -> Self | None:
        """Drop parts from the end, but leave a few."""
        counts = range(len(self.asked), min(len(self.asked), 2) - 1, -1)
        shorter = filter(None, (self.of_first(self.asked, count) for count in counts))
        return next((each for each in shorter if each.height <= room), None)

    def joined(self, later: AnyQuestion) -> Self | None:
        if not isinstance(later, ListQuestion) or self._task != later._task:
            return None
        if self.has_bank or later.has_bank:  # whose words have only one row
            return None
        asked = self.asked + later.asked
        return replace(self, asked=asked) if len(asked) <= MOST_JOINED else None

    @property
    def _task(self) -> str:
        """The name of its instruction."""
        return self.skill

    @property
    def parts(self) -> set[Hashable]:
        return set[Hashable]().union(*(part.asks for part in self.asked))

    @property
    def across(self) -> int:
        """How many parts stand in a row."""
        sides = (side for part in self.asked for side in (part.shown, part.answer, *part.more))
        return 2 if all(_length(side) <= SHORT for side in sides) else 1

    @abstractmethod
    def depth(self, part: Part) -> float:
        """Estimate the height that a part takes."""

    @abstractmethod
    def draw_part(self, part: Part, box: Box, theme: Theme) -> Iterator[Shape]:
        """Draw a part in the room beside its letter."""

    def first_line(self, part: Part, box: Box) -> Box:
        """Give that of a part's box with which its letter is level."""
        return box

    def given(self, part: Part) -> Iterable[Side]:
        """List what a part shows, in the order in which that is drawn."""
        return part.shown, *part.more

    @property
    def _heights(self) -> list[float]:
        depths, across = [max(ROW, self.depth(part)) for part in self.asked], self.across
        return [max(depths[first : first + across]) for first in range(0, len(depths), across)]

    @property
    def _bank(self) -> list[Side]:
        answers = {part.answer: None for part in self.asked if part.answer}
        return sorted(answers, key=lambda side: side.words.casefold()) if self.has_bank else []

    @property
    def height(self) -> float:
        return 14 + sum(height + 1 for height in self._heights) + (ROW if self.has_bank else 0)

    def instruction(self, thumbnails: Thumbnails) -> Runs:
        return thumbnails.phrase(f"ask.{self._task}{'_bank' if self.has_bank else ''}")

    def draw(self, box: Box, thumbnails: Thumbnails) -> Iterator[Shape]:
        theme, box = thumbnails.theme, self.below_heading(box)
        if bank := self._bank:
            top, box = box.split_top(ROW - 2, 2)
            yield stroke(rectangle(top.inset(5, 0), 2), theme.dark, 0.3, (1, 1))
            for side, cell in zip(bank, top.inset(7, 0.5).columns(len(bank), 2), strict=True):
                yield _set(side, cell, theme, "centre")
        rows = box.rows_like(self._heights, 1)
        cells = (cell for row in rows for cell in row.columns(self.across, 6))
        for number, (part, cell) in enumerate(zip(self.asked, cells, strict=False)):
            name, _ = lettered(number, self.first_line(part, cell), theme)
            yield from (name, *self.draw_part(part, cell.split_left(7)[1], theme))

    def givens(self, thumbnails: Thumbnails) -> Iterator[str]:
        sides = (*self._bank, *(side for part in self.asked for side in self.given(part)))
        return (re.sub(f"[{GAP}{LETTER_GAP}]", "", side.words) for side in sides if side.text)

    def answers(self, thumbnails: Thumbnails) -> Sequence[Runs]:
        judged = thumbnails.phrase("key.judged")
        return [drawn(part.answer.inline) if part.answer else judged for part in self.asked]


class Matching(ListQuestion):
    """Joins each question to its answer. A part's `more` is the answer that stands opposite it."""

    skill, fewest, across = "match", 3, 1

    def of_first(self, pool: Sequence[Part], most: int) -> Self | None:
        if not (question := super().of_first([p._replace(more=()) for p in pool], most)):
            return None
        # A rotation of their order by wording leaves none opposite its own, and shows no pattern.
        order = sorted(question.asked, key=lambda part: part.item.match.words)
        opposite = {part: order[n - 1].item.match for n, part in enumerate(order)}
        asked = tuple(part._replace(more=(opposite[part],)) for part in question.asked)
        return replace(question, asked=asked)

    def joined(self, later: AnyQuestion) -> None:
        """Stay apart, as an answer in one group might fit a question in another."""

    @property
    def _share(self) -> float:
        """That of the width for the questions, against that for the answers."""
        asks = max(_length(part.shown) for part in self.asked) + 15
        answers = max(_length(part.answer) for part in self.asked) + 15
        return asks / (asks + answers)

    def depth(self, part: Part) -> float:
        room = 0.72 * WIDTH
        opposite = part.more[0] if part.more else part.item.match
        return max(depth(part.shown, room * self._share), depth(opposite, room * (1 - self._share)))

    def draw_part(self, part: Part, box: Box, theme: Theme) -> Iterator[Shape]:
        room = 0.72 * box.width
        asks = min(room * self._share, _widest(each.shown for each in self.asked))
        answers = _widest(each.more[0] for each in self.asked)
        spare = max(room - asks - answers, 0)  # most of which lengthens the lines to draw
        question, rest = box.split_left(asks, 3)
        between, answer = rest.split_left(box.width - room - 6 + 0.7 * spare, 3)
        yield from (_set(part.shown, question, theme), _set(part.more[0], answer, theme))
        yield from (Path(circle(between.at(end, 0.5), 0.9), theme.dark) for end in (0, 1))


class Choose(ListQuestion):
    """Ticks one of some choices, which stand beside a short question or under any other."""

    skill, across = "choose", 1

    @property
    def _task(self) -> str:
        return self.asked[0].ticking

    def of_first(self, pool: Sequence[Part], most: int) -> Self | None:
        return super().of_first([part for part in pool if part.ticking == pool[0].ticking], most)

    def _plan(self, part: Part) -> tuple[bool, int]:
        """Tell whether a part's choices stand beside it, and how many stand in a row."""
        longest = max(_length(side) for each in self.asked for side in each.more)
        are_few = all(_length(each.shown) <= 24 and len(each.more) <= 4 for each in self.asked)
        if longest <= SHORT:
            return are_few, len(part.more) if are_few else 4
        return False, 2 if longest <= 32 else 1

    def _rows(self, part: Part) -> list[float]:
        is_beside, across = self._plan(part)
        depths = [depth(side, WIDTH / across - 12) for side in part.more]
        rows = [max(depths[first : first + across]) for first in range(0, len(depths), across)]
        question = depth(part.shown, 55 if is_beside else WIDTH)
        return [max(question, *rows)] if is_beside else [question, *rows]

    def depth(self, part: Part) -> float:
        return sum(self._rows(part)) + 2

    def first_line(self, part: Part, box: Box) -> Box:
        return box.inset(0, 1).rows_like(self._rows(part))[0]

    def draw_part(self, part: Part, box: Box, theme: Theme) -> Iterator[Shape]:
        (is_beside, across), box = self._plan(part), box.inset(0, 1)
        question, *rows = box.split_left(55, 3) if is_beside else box.rows_like(self._rows(part))
        yield _set(part.shown, question, theme, is_bold=not is_beside)
        cells = (cell for row in rows for cell in row.columns(across, 3))
        for choice, cell in zip(part.more, cells, strict=False):
            tick, words = cell.split_left(4.5, 1.5)
            yield from (answer_box(tick.fitting(1, 1), theme, 0.6), _set(choice, words, theme))


class Written(ListQuestion):
    """Writes each answer in its gap, or else on a line beside its question."""

    skill = "quiz"

    def _width(self, part: Part) -> float:
        """Give the share of a part's room that its question takes."""
        if GAP in part.shown.words:
            return 1
        longest = max(_length(each.shown) for each in self.asked if GAP not in each.shown.words)
        return 0.45 if self.across > 1 else 0.25 if longest <= SHORT else 0.55

    def depth(self, part: Part) -> float:
        return depth(part.shown, WIDTH / self.across * self._width(part)) + 1

    def draw_part(self, part: Part, box: Box, theme: Theme) -> Iterator[Shape]:
        question, line = box.split_left(box.width * self._width(part), 2)
        alike = (each for each in self.asked if GAP in each.shown.words or each is part)
        room = max(_length(each.answer) for each in alike)
        yield _set(part.shown, question, theme, gap=min(3.2 + 1.1 * room, 14) if room > 3 else 0)
        if line.width > 0:
            yield writing_line(Box.around(line.centre, line.width, 8), theme)


class FillGaps(Written):
    """Fills the gap in a sentence or a sum."""

    skill = "gap"

    @property
    def _task(self) -> str:
        return "gap" if all(GAP in part.shown.words for part in self.asked) else "quiz"


class Sentences(Written):
    """Writes a sentence with each word."""

    skill, across = "sentence", 1


class MissingLetters(ListQuestion):
    """Completes each word, beside any clue to it."""

    skill = "letters"

    @property
    def _task(self) -> str:
        return "letters" if all(part.more for part in self.asked) else "letters_bare"

    def given(self, part: Part) -> Iterable[Side]:
        return *part.more, part.shown

    def depth(self, part: Part) -> float:
        return max([ROW + 1, *(depth(clue, 0.5 * WIDTH / self.across) for clue in part.more)])

    def draw_part(self, part: Part, box: Box, theme: Theme) -> Iterator[Shape]:
        for clue in part.more:
            room, box = box.split_left(box.width * (0.5 if self.across == 1 else 0.36), 2)
            yield _set(clue, room, theme)
        yield _set(part.shown, box, theme, size=20)


class Cover(ListQuestion):
    """Looks at each word, covers it, writes it twice and checks it."""

    skill, across = "cover", 1

    def depth(self, part: Part) -> float:
        return depth(part.shown, 50)

    def draw_part(self, part: Part, box: Box, theme: Theme) -> Iterator[Shape]:
        word, rest = box.split_left(50, 2)
        yield _set(part.shown, word, theme, size=18)
        for attempt in Box.around(rest.centre, rest.width, 8).columns(2, 5):
            line, tick = attempt.split_left(attempt.width - 7, 2)
            yield from (writing_line(line, theme), answer_box(tick.fitting(1, 1), theme, 0.6))


def _set(
    side: Side,
    box: Box,
    theme: Theme,
    align: Align = "left",
    *,
    size: float = SIZE,
    is_bold: bool = False,
    gap: float = 0,
) -> Shape:
    """Set a side in a zone for the read-back. A gap is a line of so many ems, or else a box."""
    picture = None
    if side.icon:
        room, box = box.split_left(min(box.height, PICTURE), 1.5)
        picture = icon(side.icon, room)
    if not side.text:
        return group(picture)
    is_short = _length(side) <= 2 * SHORT
    whole = _blank(gap or 4, theme, is_box=is_short and not gap)
    blanks = {GAP: whole, LETTER_GAP: _blank(1.2, theme)}
    runs = [
        run._replace(text="" if piece in blanks else piece, picture=blanks.get(piece, run.picture))
        for run in drawn(side.text)
        for piece in re.split(f"([{GAP}{LETTER_GAP}])", run.text)
    ]
    size = size if is_short else 13
    style = theme.bold(size) if is_bold and not any(r.bold for r in runs) else theme.text(size)
    said, lines = spans_of(runs, style, theme.faces), lines_allowed(side.words, box.width)
    return group(picture, fit(said, box, style, align, fact="question", most_lines=lines))


def _blank(ems: float, theme: Theme, *, is_box: bool = False) -> Drawing:
    """Draw a place to write, to stand among words. A box is taller than its line."""
    room = Box(0, 0, 5.3 * (3 if is_box else ems), 5.8)
    if is_box:
        return drawing(room, answer_box(room.inset(0.6, -2), theme))
    return drawing(room, writing_line(room.inset(0.8, 0.6), theme))

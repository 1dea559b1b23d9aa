"""Reads a teacher's list of words, sums, or questions and answers, however it was kept."""

import operator
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import multimode

from playpress.content.files import delimited
from playpress.content.files.folder import Folder
from playpress.content.files.grid import Grid, filled
from playpress.content.files.spelling import heading_key
from playpress.content.kinds.race.model import QuestionCard
from playpress.content.kinds.race.schemas import MOST_QUESTIONS, QUESTIONS
from playpress.content.kinds.race.tables import question_in
from playpress.content.model.findings import Finding, FindingCollector, Source
from playpress.content.reading import headings
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.lists import reading_list, without_bullet
from playpress.content.reading.schema import Header, Schema, top_rows

BETWEEN = (
    *(re.escape(sign) for sign in ("::", "=>", "->", "→", "|", ";")),
    r"\s=\s*(?=[^\s?_.…])", r"(?<=\D)\s[-–—]\s", r"(?<=\D):\s", r"(?<=\?)\s",
)  # fmt: skip
"""Patterns for what may stand between a question and its answer on one line."""
MOSTLY = 0.8  # of the lines, which must have the same thing between their two sides
FEW_WORDS = 3
LONE_HEADINGS = ("word", "words", "sum", "sums", "term", "terms", "vocabulary", "spellings")
LABEL = re.compile(r"(?:(q|question)|(a|ans|answer))\s*\d*\s*[:.)]\s+", re.IGNORECASE)
SUM = re.compile(r"(\d{1,6}) ?([-+−–×x*÷/]) ?(\d{1,6})(?: ?=[ ?_.…]*)?", re.ASCII)
GAP = re.compile(r"(?:^|[-+−×x÷] ?)[?_□☐]+ ?[-+−×x÷\d ]*= ?\d+$")  # as in 3 + ? = 5
OPERATIONS: Mapping[str, Callable[[int, int], float]] = {
    "+": operator.add,
    **dict.fromkeys("-−–", operator.sub),
    **dict.fromkeys("×x*", operator.mul),
    **dict.fromkeys("÷/", lambda whole, parts: whole / parts if parts else 0.5),
}


class QuestionListSchema(Schema):
    """A table of questions under any usual headings or none, or a plain list."""

    def split(self, text: str, source: Source) -> Grid:
        grid = super().split(text, source)
        is_text = (source.file or "").lower().endswith((".txt", ".md"))
        if (
            grid.directives
            or self._headed(grid, 2)
            or "\t" in text
            or (_is_even(grid) and not is_text)
        ):
            return grid
        lines = (
            delimited.split(text, "\t", source).rows
            if not is_text
            else [[line] for line in text.splitlines()]
        )
        return Grid(source, _two_sided([" ".join(line).strip() for line in lines]))

    def fit(self, grid: Grid) -> tuple[int, ...]:
        has_tabs = any("\t" in cell for row in grid.rows[:5] for cell in row)
        return (
            bool(self._headed(grid, 2)),
            not has_tabs,
            _is_even(grid),
            bool(self._headed(grid, 1)),
        )

    def header(self, grid: Grid) -> Header:
        if found := self._headed(grid, 2) or self._headed(grid, 1):
            return found
        rows = list(top_rows(grid))
        width = max(filled(row) for _, row in rows)
        first = next(n for n, row in rows if not _is_title(n, row, grid, width))
        places = [n for n in range(max(map(len, grid.rows))) if grid.cells(n, first - 1)]
        numbering = [str(n) for n in range(1, len(grid.cells(places[0], first - 1)) + 1)]
        is_numbered = (
            len(places) > 1
            and [c.rstrip(".)") for c in grid.cells(places[0], first - 1)] == numbering
        )
        columns = dict(
            zip(("question", "answer"), places[1:] if is_numbered else places, strict=False)
        )
        return Header(first - 1, [""] * (places[-1] + 1), columns, explained=places[:is_numbered])

    def _headed(self, grid: Grid, columns: int) -> Header | None:
        """Find a header near the top that names at least that many of our columns."""
        for above, (index, row) in enumerate(list(top_rows(grid))[:4]):
            found = {column: places[0] for column, places in self.places(row).items()}
            pair = headings.question_and_answer(dict(enumerate(row)))
            found = dict(zip(("question", "answer"), pair or (), strict=False)) | found
            if columns == 1 and above == 0 and "question" not in found:
                named = (n for n, cell in enumerate(row) if heading_key(cell) in LONE_HEADINGS)
                found |= dict(zip(["question"], named, strict=False))
            if "question" in found and len(found) >= columns and (columns > 1 or above <= 1):
                numbers = [
                    n for n, cell in enumerate(row) if heading_key(cell) in ("no", "nr", "number")
                ]
                return Header(index, row, found, explained=numbers)
        return None


QUESTION_LIST = QuestionListSchema(
    QUESTIONS.name, (), QUESTIONS.columns, QUESTIONS.aliases, most_rows=MOST_QUESTIONS
)


def read_question_list(file: str | os.PathLike[str]) -> tuple[list[QuestionCard], list[Finding]]:
    """Give the list's entries in order, and warnings of what was left out, or raise GameError."""
    collector, images = FindingCollector(), ImageLoader(Folder(Path(file).parent))
    with reading_list(file, QUESTION_LIST, collector) as table:
        cards = [
            question_in(row, count, images) for row, count in table.counted() if row.has("question")
        ]
    return [_answered(card) for card in cards if card], collector.findings


def _is_even(grid: Grid) -> bool:
    """Tell whether nearly every row has the same number of cells, and more than one."""
    rows = [row for _, row in top_rows(grid)]
    usual = min(multimode(map(len, rows)), default=0)
    even = [row for row in rows if len(row) >= usual and not any(row[usual:])]
    return usual > 1 and len(rows) > 1 and len(even) >= MOSTLY * len(rows)


def _is_title(index: int, row: Sequence[str], grid: Grid, width: int) -> bool:
    """Tell whether the first line is a heading: marked as one, alone over pairs, or set apart."""
    filled_rows = [n for n, _ in top_rows(grid)]
    if index != filled_rows[0] or len(filled_rows) < 3 or filled(row) > 1:
        return False
    line = "".join(row).strip()
    is_apart = filled_rows[1] > index + 1 and filled_rows[2] == filled_rows[1] + 1
    return width > 1 or is_apart or line.startswith("#") or line.endswith(":")


def _two_sided(lines: list[str]) -> list[list[str]]:
    """Split the lines of a plain list into questions and answers, if they have both."""
    said = [line for line in lines if line]
    if sum(bool(GAP.search(line)) for line in said) > (1 - MOSTLY) * len(said):
        return [[line] for line in lines]
    if len(said) == 1:  # words with commas between them, on one line
        return [[word] for word in re.split(r"\s*[,;]\s*", said[0])]
    if sum(bool(LABEL.match(line)) for line in said) >= MOSTLY * len(said):
        return _labelled(lines)
    lines = [line if SUM.match(line) else without_bullet(line) for line in lines]
    are_pairs = all(len(side.split()) <= FEW_WORDS for line in said for side in line.split(","))
    for between in (*BETWEEN, *([r",(?!\d{3})"] if are_pairs else [])):
        split = [re.split(between, line, maxsplit=1) for line in lines]
        if sum(len(sides) == 2 and all(map(str.strip, sides)) for sides in split) >= MOSTLY * len(
            said
        ):
            return split
    return [[line] for line in lines]


def _labelled(lines: list[str]) -> list[list[str]]:
    """Pair each line such as `Q: ...` with the `A: ...` under it, in the question's row."""
    rows: list[list[str]] = [[] for _ in lines]
    asking = None
    for number, line in enumerate(lines):
        label = LABEL.match(line)
        if label and label[2] and asking is not None:
            rows[asking].append(line[label.end() :])
            asking = None
        elif line:
            rows[number], asking = [line[label.end() :] if label else line], number
    return rows


def _answered(card: QuestionCard) -> QuestionCard:
    """Work out the answer to a sum of two whole numbers that has none, if that is whole too."""
    if card.answer or not (found := SUM.fullmatch(card.question)):
        return card
    value = float(OPERATIONS[found[2]](int(found[1]), int(found[3])))
    return replace(card, answer=f"{value:.0f}") if value.is_integer() and value >= 0 else card

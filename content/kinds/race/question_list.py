"""Reads a teacher's list of words, sums, or questions and answers, however it was kept."""

import html
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import multimode
from string import ascii_uppercase, digits

from playpress.content.files import delimited
from playpress.content.files.folder import Folder
from playpress.content.files.grid import Grid, filled
from playpress.content.files.html_tags import TAG
from playpress.content.files.spelling import heading_key
from playpress.content.kinds.race.model import QuestionCard
from playpress.content.kinds.race.plain_lists import GAP, MOSTLY, two_sided
from playpress.content.kinds.race.schemas import MOST_QUESTIONS, QUESTIONS
from playpress.content.kinds.race.tables import question_in
from playpress.content.lists.sums import worked_out
from playpress.content.model.findings import Finding, FindingCollector, Source, warning
from playpress.content.model.messages import quoted
from playpress.content.model.text import SourcedText
from playpress.content.reading import headings
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.lists import reading_list
from playpress.content.reading.schema import Header, Schema, top_rows
from playpress.content.reading.tables import Row

LONE_HEADINGS = ("word", "words", "sum", "sums", "term", "terms", "vocabulary", "spellings")
CHOICE = re.compile(r"(?:option|choice|answer)?[a-f]|(?:option|choice)[1-6]")
LETTERS = "ABCDEF"
"""The names of the columns that hold a question's choices."""
ALL_CHOICES = "choices"
"""That of a column which holds them all, parted by semicolons or bars."""
CORRECT = re.compile(r"(?:correct|right)(?:option|choice|answer|letter)?")


class QuestionListSchema(Schema):
    """A table of questions under any usual headings or none, or a plain list."""

    def split(self, text: str, source: Source) -> Grid:
        grid = super().split(text, source)
        is_text = _is_text(source)
        if (
            grid.directives
            or self._headed(grid, 2)
            or "\t" in text
            or (_is_even(grid) and (not is_text or _is_exported(grid, text)))
        ):
            return grid
        lines = (
            delimited.split(text, "\t", source).rows
            if not is_text
            else [[line] for line in text.splitlines()]
        )
        return Grid(source, two_sided([" ".join(line).strip() for line in lines]))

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
        is_headed = _is_capitalised(grid.rows[first], [row for n, row in rows if n > first])
        above = first if is_headed else first - 1
        places = [n for n in range(max(map(len, grid.rows))) if grid.cells(n, above)]
        numbers = places[:1] if places[1:] and grid.cells(places[0], above)[0][0] == "1" else []
        labels = [n for n in (places[:-2] or numbers) if _is_label(grid.cells(n, above))]
        sides = zip(("question", "answer"), (n for n in places if n not in labels), strict=False)
        names = grid.rows[first] if is_headed else [""] * (places[-1] + 1)
        return Header(above, names, dict(sides), explained=[n for n in numbers if n in labels])

    def _headed(self, grid: Grid, columns: int) -> Header | None:
        """Find a header near the top that names at least that many of our columns."""
        for above, (index, row) in enumerate(list(top_rows(grid))[:4]):
            choices = [n for n, cell in enumerate(row) if CHOICE.fullmatch(heading_key(cell))]
            rest = ["" if n in choices[len(choices) < 2 :] else cell for n, cell in enumerate(row)]
            found = {column: places[0] for column, places in self.places(rest).items()}
            found |= dict(zip(LETTERS, choices, strict=False)) if choices[1:] else {}
            pair = headings.question_and_answer(dict(enumerate(rest)))
            found = dict(zip(("question", "answer"), pair or (), strict=False)) | found
            found |= _quiz_columns(row, found) if "question" in found else {}
            if columns == 1 and above == 0 and "question" not in found:
                named = (n for n, cell in enumerate(row) if heading_key(cell) in LONE_HEADINGS)
                found |= dict(zip(["question"], named, strict=False))
            if filled(row) == 1 and "".join(row).islower() and _is_text(grid.source):
                continue  # in a list of spellings, "word" is one of them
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
        rows = list(table.counted())
        letters = _numbered_choices([row for row, _ in rows])
        cards = [card for row, count in rows if (card := _entry(row, count, images, letters))]
    return cards, [*collector.findings, *_doubts(cards, table.source)]


def _is_text(source: Source) -> bool:
    return (source.file or "").lower().endswith((".txt", ".md"))


def _is_exported(grid: Grid, text: str) -> bool:
    """Tell whether text was parted by a program: by bars, or into like rows with no spacing."""
    lines, widths = text.splitlines()[:20], {filled(row) for _, row in top_rows(grid)}
    is_spaced = any(", " in line or "; " in line for line in lines if '"' not in line)
    return "|" in lines[0] or (len(widths) == 1 and min(widths) > 2 and not is_spaced)


def _quiz_columns(header: Sequence[str], found: Mapping[str, int]) -> dict[str, int]:
    """Find a column that says which choice is right, and any that lists all the choices."""
    keys = list(map(heading_key, header))
    right = next((n for n, key in enumerate(keys) if CORRECT.fullmatch(key)), found.get("answer"))
    lists = (n for n, key in enumerate(keys) if key in (ALL_CHOICES, "options", "answers"))
    listed = next((n for n in lists if n != right), None)
    return {k: n for k, n in (("answer", right), (ALL_CHOICES, listed)) if n is not None}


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


def _is_capitalised(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Tell whether a row stands out as a header, by capitals over columns that have none."""
    small = [cell[0].islower() for cells in below for cell in cells if cell]
    is_capital = filled(row) > 1 and all(cell[0].isupper() for cell in row if cell)
    return is_capital and len(below) > 2 and sum(small) >= MOSTLY * len(small)


def _is_label(cells: Sequence[str]) -> bool:
    """Tell whether a column numbers its rows or sorts them into a few groups."""
    is_numbering = [cell.rstrip(".)") for cell in cells] == [str(n + 1) for n in range(len(cells))]
    return is_numbering or 2 * len(set(cells)) < len(cells)


def _entry(
    row: Row, count: int | None, images: ImageLoader, letters: Mapping[str, str]
) -> QuestionCard | None:
    """Read a row, with any choices under its question, and work out a sum that has no answer."""
    if row.has("icon") and not row.has("question"):
        icon = row.value("icon", images.icon)
        return QuestionCard("?", row.text("answer") or "", icon, count or 1, source=row.source)
    if not row.has("question") or not (card := question_in(row, count, images)):
        return None
    choices = {letter: f"{letter}: {text}" for letter, text in _choices(row).items()}
    question = "\n".join([_without_tags(card.question), *choices.values()])
    chosen = choices.get(letters.get(card.answer) or card.answer.upper())
    answer = chosen or _without_tags(card.answer) or worked_out(question)
    return replace(card, question=SourcedText(question, row.source), answer=answer or "")


def _choices(row: Row) -> dict[str, str]:
    """Give a question's choices by their letters."""
    given = {letter: row.text(letter) or "" for letter in LETTERS if row.has(letter)}
    if given or not row.has(ALL_CHOICES):
        return given
    listed = filter(None, map(str.strip, re.split(r"[;|\n]", row.text(ALL_CHOICES) or "")))
    return dict(zip(ascii_uppercase, listed, strict=False))


def _numbered_choices(rows: Sequence[Row]) -> dict[str, str]:
    """Give the letter that each digit means, if the list's answers are the numbers of choices.

    They are if all are digits, and one is not among its own choices. They may count from 0.
    """
    asked = [(row.peek("answer"), given) for row in rows if (given := _choices(row))]
    answers = {answer for answer, _ in asked}
    if not answers <= set(digits) or all(answer in given.values() for answer, given in asked):
        return {}
    return dict(zip(digits if "0" in answers else digits[1:], ascii_uppercase, strict=False))


def _without_tags(text: str) -> str:
    """Take out the HTML that flash-card programs export."""
    if not TAG.search(text):
        return text
    return " ".join(html.unescape(TAG.sub(" ", text)).split()) or text


def _doubts(cards: Sequence[QuestionCard], source: Source) -> Iterator[Finding]:
    """Warn of a list in which the answers may have been taken for questions."""
    asking = [card for card in cards if "?" in card.question and not GAP.search(card.question)]
    others = [card for card in cards if card not in asking or not card.question.endswith("?")]
    if len(asking) > 2 and 2 * len(others) > len(cards) and not any(c.answer for c in cards):
        message = f"No answers were found, and {quoted(others[0].question)} is taken as a question."
        fix = (
            "If the list has answers, put them in a second column, or on lines that begin with A:."
        )
        yield warning("answers-unfound", source, message, fix=fix)

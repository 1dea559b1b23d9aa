"""Makes a race's questions from a teacher's list."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playpress.content.files.folder import Folder
from playpress.content.kinds.race.model import QuestionCard
from playpress.content.kinds.race.tables import QUESTIONS, question_in
from playpress.content.lists.column_choices import NO_HINTS, Hints
from playpress.content.lists.entries import ListEntry
from playpress.content.lists.reader import read_list
from playpress.content.lists.rows import opened_list
from playpress.content.model.findings import Finding, FindingCollector
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.tables import Row


class QuestionList(NamedTuple):
    """A list's entries in order, and the name of the format in which it was read."""

    format: str
    cards: list[QuestionCard]
    warnings: list[Finding]


def read_question_list(file: str | os.PathLike[str], hints: Hints = NO_HINTS) -> QuestionList:
    """Read a list in any format, or raise GameError."""
    collector, images = FindingCollector(), ImageLoader(Folder(Path(file).parent))
    with opened_list(file, read_list, hints, QUESTIONS, collector) as (name, tables):
        rows = (counted for table in tables for counted in table.counted())
        cards = [card for row, count in rows if (card := _card(row, count, images))]
    return QuestionList(name, cards, collector.findings)


def _card(row: Row, count: int | None, images: ImageLoader) -> QuestionCard | None:
    """Read a row, in which a picture may be all that is asked."""
    if not (row.has("question") or row.has("icon")):
        return None
    asked = row if row.has("question") else replace(row, cells={**row.cells, "question": "?"})
    if not (card := question_in(asked, count, images)):
        return None
    entry = ListEntry(row.index, card.question, card.answer, card.choices)
    return replace(card, answer=entry.right_answer)

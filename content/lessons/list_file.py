"""Reads a file as a list to be learnt, with any column of levels."""

from dataclasses import replace
from functools import partial

from playpress.content.lessons.items import Item, LessonList
from playpress.content.lists.column_choices import Hints, reference
from playpress.content.lists.entries import ListEntry, Reading
from playpress.content.lists.headings import find_header
from playpress.content.lists.listing import Listing, finder_of
from playpress.content.lists.pupils import LEVELS
from playpress.content.lists.reader import read_list
from playpress.content.lists.rows import opened_list
from playpress.content.model.art import Icon
from playpress.content.model.findings import Finding, FindingCollector, GameError, Source, error
from playpress.content.model.stored_file import FileLike
from playpress.content.model.text import SourcedText, StyledText
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.markup import wording
from playpress.content.reading.schema import Schema

SCHEMA = Schema(
    "list", ("question",), ("answer", "choices", "icon", "count", "level"), most_rows=2000
)


def read_lesson_list(file: FileLike, hints: Hints) -> tuple[LessonList, list[Finding]]:
    """Read a list in any format, and give it with its warnings. Raises GameError."""
    collector = FindingCollector()
    images = ImageLoader(finder_of(file, collector).folder)
    items, pictures = list[Item](), dict[str, Icon]()

    def styled(text: str, source: Source) -> StyledText:
        def find(name: str) -> Icon:
            return pictures.setdefault(name, images.icon(name, source))

        runs = wording(text, find, markup="auto")
        return tuple(run._replace(text=SourcedText(run.text, source)) for run in runs)

    with opened_list(file, _with_levels, hints, SCHEMA, collector) as (_, tables):
        for row in (row for table in tables for row, _ in table.counted()):
            if not (row.has("question") or row.has("icon")):
                continue
            question, answer, choices = (row.text(key) or "" for key in ListEntry._fields[1:4])
            entry = ListEntry(row.index, question, answer, tuple(choices.splitlines()))
            icon = row.optional("icon", images.icon)
            level = row.whole("level", LEVELS[0], LEVELS[-1]) if row.has("level") else None
            with collector.caught():
                parse = partial(styled, source=row.source)
                items.append(Item.of(entry, parse, icon, row.source, level))
    if not items:
        message, fix = "This list has no entries.", "Give it a word or a question on each line."
        raise GameError(error("table-empty", tables[0].source, message, fix=fix))
    return LessonList(items, pictures), collector.findings


def _with_levels(listing: Listing, hints: Hints) -> Reading:
    """Read a list, in which a column headed `level` counts if it holds nothing but levels."""
    if header := find_header(listing, hints):
        free = replace(header, roles=hints.columns.roles(header.headings)).headed("level")
        for place in (n for n in free if set(header.column(n)) <= set(map(str, LEVELS))):
            role = f"{reference(place, header.headings)}=level"
            hints = replace(hints, columns=hints.columns.adding([role]))
    return read_list(listing, hints)

"""Reads the options of each operation from its form, or raises FieldError."""

import re
import secrets
from dataclasses import replace
from pathlib import PurePath
from typing import cast, get_args

from playpress.content.lists.column_choices import ANSWER, NO_CHOICES, QUESTION, Hints
from playpress.content.lists.listing import Listing, finder_of, listings_in
from playpress.content.lists.pupils import MOST_PUPILS
from playpress.content.model.findings import FindingCollector
from playpress.content.model.game import MOST_PLAYERS
from playpress.content.model.options import Maths
from playpress.content.model.stored_file import GivenFile
from playpress.content.reading.reading_options import ReadingOptions
from playpress.content.reading.table_finder import TableLocation
from playpress.content.writing.workbook import values_workbook
from playpress.kit.options import BuildOptions
from playpress.layouts.sheets.printing import Backs, PaperName, Printing
from playpress.lessons.options import MOST_LESSONS, LessonOptions
from playpress.lessons.roll import RollEntry
from playpress.new_game.list_format import Corrections, RowCorrection
from playpress.new_game.list_import import ListRequest
from playpress.studio.forms import MOST_PICTURES, FieldError, SentForm, Uploads, safe_name
from playpress.studio.wording import FORMATS, LANGUAGES, SIDES, SIZES

ABOUT = ("game", "list", "topic")
SEEDS = 1_000_000
PRINTED = (("paper", ["paper"]), ("ink", ["ink"]), ("sides", ["backs", "flip"]))
"""The print options that each field chooses. A reprint leaves a blank one to its old kit."""


def build_options(form: SentForm) -> BuildOptions:
    """Read the choices of a kit."""
    return BuildOptions(
        _printing(form),
        formats=("pdf",),
        players=form.whole("players", 1, MOST_PLAYERS),
        reading=ReadingOptions(language=_language(form)),
        order="rows",
        essential=form.switch("essential"),
        told=frozenset(name for field, names in PRINTED if form.text(field) for name in names),
    )


def lesson_options(form: SentForm, uploads: Uploads) -> LessonOptions:
    """Read the choices of a lesson, with its class list if one was uploaded.

    Each time it has another seed, and so new questions.
    """
    names = None
    if key := form.text("list"):
        names = one_sheet(uploads.get(key, "list"), form, "sheet")
        names = one_on_each_line(names) if form.text("layout") == "run-on" else names
    maths = form.choice("maths", ("own", "10", "20", "100", "times"))
    tables = [int(table) for table in form.texts("times") if table in map(str, range(2, 13))]
    if maths == "times" and not tables:
        raise FieldError("maths", "Tick at least one times table.")
    about, practice = form.choice("about", ABOUT), form.texts("practice")
    if about == "topic" and not practice:
        raise FieldError("practice", "Tick at least one topic.")
    columns = {role: form.text(f"{role}_column").strip() for role in (QUESTION, ANSWER)}
    roles = NO_CHOICES.adding(
        f"{column if column[1:] else f'column {column.upper()}'}={role}"
        for role, column in columns.items()
        if column
    )
    return LessonOptions(
        pupils=None if names else form.whole("pupils", 1, MOST_PUPILS),
        names=names,
        name_columns=tuple(form.texts("columns")) if names else (),
        level=form.whole("level", 1, 3) or 2,
        printing=_printing(form),
        maths=Maths(
            int(maths) if maths.isdigit() else None, tuple(tables) if maths == "times" else ()
        ),
        language=_language(form),
        seed=1 + secrets.randbelow(SEEDS - 1),
        roll=tuple(map(_roll_entry, form.forms("roll"))),
        lessons=form.whole("lessons", 1, MOST_LESSONS),
        without=tuple(form.texts("without")),
        practice=tuple(practice) if about == "topic" else (),
        hints=Hints(form.choice("read_as", ("", *FORMATS)) or None, roles),
    )


def lesson_list(form: SentForm, uploads: Uploads) -> GivenFile:
    """Give the list that a lesson is about, named for the lesson's title."""
    if not (key := form.text("items")):
        raise FieldError("items-list", "Paste your words or questions here, or choose a file.")
    given = uploads.get(key, "items-list")
    file = one_sheet(given, form, "items-sheet")
    title = safe_name(" ".join(form.text("title").split())[:60])
    title = title or PurePath(given.name).stem.replace("pasted", "Our list")
    return replace(file, name=title + PurePath(file.name).suffix)


def _roll_entry(sent: SentForm) -> RollEntry:
    return RollEntry(
        sent.text("name"),
        sent.whole("place", 0, MOST_PUPILS) or 0,
        sent.whole("level", 1, 3),
        sent.text("chosen_for"),
        sent.switch("is_listed"),
        sent.switch("is_unsure"),
    )


def list_request(form: SentForm, uploads: Uploads) -> ListRequest:
    """Read the list to make a game from, with its pictures and the corrections to it."""
    sort = form.choice("sort", ("questions", "places", "cards"))
    pictures = form.texts("pictures")
    if not form.text("list"):
        raise FieldError("list", f"Paste your {sort} here, or choose a file.")
    if len(pictures) > MOST_PICTURES:
        raise FieldError("picture", f"Choose at most {MOST_PICTURES} pictures.")
    if len(title := " ".join(form.text("title").split())) > 60:
        raise FieldError("title", "Give it a name of at most 60 letters.")
    is_track = sort == "questions"
    return ListRequest(
        sort,
        uploads.get(form.text("list"), "list"),
        title or "My Game",
        [uploads.get(key, "picture") for key in pictures],
        {each.text("name"): _corrections(each) for each in form.forms("sheets")},
        ladders=form.whole("ladders", 0, 20) if is_track else None,
        minutes=form.whole("minutes", 1, 240) if is_track else None,
        language=_language(form),
        card_size=form.choice("card_size", SIZES),
    )


def _corrections(sheet: SentForm) -> Corrections:
    def by_place(form: SentForm, field: str) -> dict[int, str]:
        return {
            int(n): text for n, text in form.cells(field).items() if n.isdecimal() and not n[4:]
        }

    def is_used(form: SentForm) -> bool | None:
        return form.switch("is_used") if form.has("is_used") else None

    rows = {
        row.text("key"): RowCorrection(
            by_place(row, "cells"),
            is_used(row),
            row.text("picture") if row.has("picture") else None,
        )
        for row in sheet.forms("rows")
    }
    read_as = sheet.choice("read_as", ("", *FORMATS)) or None
    return Corrections(read_as, by_place(sheet, "roles"), rows, is_used(sheet))


def _printing(form: SentForm) -> Printing:
    compact = form.switch("compact")
    sides = "none" if compact else form.choice("sides", SIDES)
    return Printing(
        paper=form.choice("paper", get_args(PaperName)),
        ink=form.choice("ink", ("colour", "saver", "grey")),
        compact=compact,
        backs="duplex" if sides == "short" else cast(Backs, sides),
        flip="short" if sides == "short" else "long",
    )


def _language(form: SentForm) -> str | None:
    return form.choice("language", ("", *LANGUAGES)) or None


def sheets_of(file: GivenFile) -> list[Listing]:
    """Open a list, or each sheet that a workbook shows. Raises GameError."""
    return listings_in(finder_of(file, FindingCollector()), TableLocation(file.name), quote=False)


def one_sheet(file: GivenFile, form: SentForm, field: str) -> GivenFile:
    """Give a workbook with just the sheet that the field chooses, or else the file as it is."""
    if not form.text(field).strip():
        return file
    sheets = sheets_of(file)
    [grid, *_] = sheets[int(form.choice(field, [str(n) for n in range(len(sheets))]))].grids
    return GivenFile("sheet.xlsx", values_workbook({"List": grid}))


def one_on_each_line(file: GivenFile) -> GivenFile:
    """Part the pupils that share a line. The reader of class lists still refuses all else."""
    grid = sheets_of(file)[0].grids[0]
    rows = (row for index, row in enumerate(grid.rows) if index not in grid.hidden)
    cells = (cell for row in rows for n, cell in enumerate(row) if n not in grid.hidden_columns)
    names = (name.strip() for cell in cells for name in re.split("[,;]", cell))
    return GivenFile("class.txt", "\n".join(filter(None, names)).encode())

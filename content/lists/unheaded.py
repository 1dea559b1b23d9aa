"""Reads lists in columns that have no headings to give them their roles, such as Anki's."""

import re
from collections.abc import Sequence
from dataclasses import replace

from playpress.content.files.grid import cell_at, filled
from playpress.content.lists.choice_columns import normalised
from playpress.content.lists.column_choices import ANSWER, NOTE, QUESTION, Hints
from playpress.content.lists.entries import CountingError, ListEntry, Reading, UnfitError
from playpress.content.lists.headings import find_header, is_number
from playpress.content.lists.lines import may_be_entry
from playpress.content.lists.listing import Listing
from playpress.content.lists.sums import is_sum
from playpress.content.lists.table import table, without_asides
from playpress.content.lists.titles import tidied
from playpress.content.lists.vocabulary import heads_words
from playpress.content.reading.schema import top_rows

ANKI_COLUMNS = ("guid", "notetype", "deck", "tags")
ANKI_MARK = re.compile(r"<br>|<div>|\[sound:|\{\{c1::")
SOUND = re.compile(r"\[sound:[^\[\]]*\]")
QUOTED_CELL = re.compile(r'(?m)(?:^|[\t,;|] ?)"(?:[^"]|""){0,5000}"(?:[\t,;|]|\r?$)')
EVEN_CELLS = re.compile(r"[^\n|;]*(\||[;:](?! ))")
"""Matches a first line with a sign that nobody types in a sentence."""


def anki(listing: Listing, hints: Hints) -> Reading:
    """Read an export whose first lines say what its columns are. The first two fields are sides."""
    grid = listing.grids[0]
    # Old exports have no such lines, but their HTML tells them from other text with tabs.
    is_wide = any(filled(row) > 2 for row in grid.rows[:1])
    is_old = is_wide and ANKI_MARK.search((listing.text or "")[:20_000])
    if not (grid.directives or is_old or hints.read_as):
        raise UnfitError
    if find_header(listing, hints):
        return table(listing, hints)
    stated = {name: grid.directives.get(f"{name} column", "").strip() for name in ANKI_COLUMNS}
    own = {int(at) - 1: name for name, at in stated.items() if at.isdecimal() and len(at) < 4}
    names = dict(enumerate(grid.directives.get("columns", "").split("\t"))) | own
    headings = [names.get(place, "") for place in range(max(map(len, grid.rows), default=0))]
    reading = Reading(grid, -1, headings, hints.columns.roles(headings, dict.fromkeys(own, NOTE)))
    fields = [place for place in range(len(headings)) if place not in reading.roles]
    if not any("{{c" in cell for place in fields for cell in reading.column(place)):
        said = {n: "".join(SOUND.sub("", c).strip() for c in reading.column(n)) for n in fields}
        front = next(filter(said.get, fields), -1)
        # One that no note uses, or that only says the front aloud, is no side.
        fields.sort(key=lambda n: not said[n] or (n != front and said[n] == said[front]))
    return normalised(reading.giving(fields, reading.lacks(QUESTION, ANSWER)), hints)


def columns(listing: Listing, hints: Hints) -> Reading:
    """Read two columns with no header, or those that `--columns` names by their letters."""
    reading = _unheaded(listing, hints)
    rows, free = reading.grid.rows, reading.free_places
    if not hints.names_questions:
        free = without_asides(reading) if free[2:] else free
        if len(free) != len(reading.lacks(QUESTION, ANSWER)):
            row = reading.top + 1 if reading.free_places[2:] else -1
            raise UnfitError(row, "has columns with no headings" if row >= 0 else "")
        for index in (n for n in reading.indices if len(rows[n]) < 2):
            raise UnfitError(index, "has no second column")
        reading = reading.giving(free, reading.lacks(QUESTION, ANSWER))
    place, *_ = reading.places(QUESTION) or [0]
    asked = tidied([cell_at(row, place) for row in rows]).body
    bare = {(line.row, place): line.text for line in asked if line.has_mark}
    return normalised(reading.rewriting(bare), hints)


def columns_of_words(listing: Listing) -> list[ListEntry]:
    """Read the words under such headings as `Week 1` and `Week 2`, if every column has one."""
    grid = listing.widest
    top, row = next(((n, row) for n, row in top_rows(grid) if filled(row) > 1), (0, ()))
    places = [place for place, cell in enumerate(row) if cell.strip()]
    has_titles = not any(may_be_entry("".join(each)) for each in grid.rows[:top])
    if not (places and has_titles and all(heads_words(row[n]) for n in places)):
        raise UnfitError
    entries = [
        ListEntry(index, cell.strip())
        for index, each in grid.filled_rows()
        for cell in each
        if index > top and cell.strip()
    ]
    under_headings = sum(len(grid.cells(place, top)) for place in places)
    if not entries or len(entries) != under_headings:
        raise UnfitError
    return entries


def unheaded_quiz(listing: Listing, hints: Hints) -> Reading:
    """Read a question, its choices and their key, if that has the letter or words of one."""
    reading = _unheaded(listing, hints)
    free = reading.free_places
    asking = (
        n for n in free[:3] if 2 * "".join(reading.column(n)).count("?") > len(reading.indices)
    )
    free = free[free.index(next(asking, free[0])) :] if free else free  # after any topics
    are_in_one = len(free) == 3 and all(cell[:2] == "A)" for cell in reading.column(free[1]))
    if hints.names_questions or not (free[3:] or are_in_one):
        raise UnfitError
    asked, offer = reading.column(free[0]), reading.column(free[2])
    may_count = "?" in "".join(asked) and not all(map(is_number, offer))  # or it is a cost or a sum
    for key in (free[-1], free[1]):
        offered = dict.fromkeys(free, "choices" if are_in_one else "choice")
        roles = {**reading.roles, **offered, free[0]: QUESTION, key: ANSWER}
        quiz = replace(reading, roles=roles)
        if all(e.answer and (may_count or not re.fullmatch(r"\d", e.answer)) for e in quiz.entries):
            try:
                return normalised(quiz, hints)
            except CountingError:
                raise
            except UnfitError:
                continue
    raise UnfitError


def numbered_quiz(listing: Listing, hints: Hints) -> Reading:
    """Read a quiz in columns, of which the user has said how its answers count."""
    if not hints.read_as:
        raise UnfitError
    return (table if find_header(listing, hints) else unheaded_quiz)(listing, hints)


def _unheaded(listing: Listing, hints: Hints) -> Reading:
    """Take the titles and the numbering out of columns that a program has saved."""
    grid, typed = listing.widest, listing.text or ""
    widths = {filled(row) for _, row in grid.filled_rows()}
    is_lined_up = max(widths, default=0) == 2 and re.search(r"\S\t\t+\S", typed)
    is_tabbed = grid is listing.grids[0] and '"' not in typed and not is_lined_up
    is_even = len(widths) == 1 and min(widths) > (2 if EVEN_CELLS.match(typed) else 4)
    is_quoted = QUOTED_CELL.search(typed[:20_000])
    is_saved = not typed or is_tabbed or is_even or is_quoted or hints.columns.named
    if not is_saved or not any(filled(row) > 1 or hints.columns.named for row in grid.rows):
        raise UnfitError
    lines, titles = tidied(["\t".join(filter(str.strip, row)) for row in grid.rows])
    if lines[1:] and lines[0].typed[0].isupper() and not may_be_entry(lines[0].typed):
        lines, titles = lines[1:], [*titles, lines[0].row]
    are_sums = all(is_sum(",".join(filter(None, grid.rows[line.row]))) for line in lines)
    is_side_by_side = len({line.row for line in lines}) < len(lines)
    if (are_sums and not grid.source.sheet) or is_side_by_side or not lines:
        raise UnfitError
    headings, kept = [""] * max(map(len, grid.rows)), {line.row for line in lines}
    reading = Reading(grid, lines[0].row - 1, headings, hints.columns.roles(headings), titles)
    reading = reading.without_rows([index for index in reading.indices if index not in kept])
    if (free := reading.free_places)[1:] and _numbers_the_rows(reading, free):
        return reading.giving(free, [NOTE])
    return reading


def _numbers_the_rows(reading: Reading, free: Sequence[int]) -> bool:
    """Tell numbering from a list in which 1, 2 and 3 are themselves what is asked."""
    cells, beside = map(reading.column, free[:2])
    numbers = [int(mark[1]) for c in cells if (mark := re.fullmatch(r"Q?(\d{1,5})[.)]?", c))]
    is_rising = len(numbers) == len(cells) and numbers == sorted(set(numbers)) and numbers[0] < 3
    return is_rising and (bool(free[2:]) or not cells[0].isdigit() or "?" in "".join(beside))

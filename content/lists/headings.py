"""Knows what the headings of other people's tables usually mean, and finds a table's header."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, repeat

from playpress.content.files.grid import Grid, cell_at, filled
from playpress.content.files.spelling import heading_key
from playpress.content.lists.column_choices import (
    ANSWER,
    BY_LETTER,
    COUNTING,
    FACE_COLUMNS,
    NO_HINTS,
    NOTE,
    OF_A_QUIZ,
    QUESTION,
    ColumnChoices,
    Hints,
)
from playpress.content.lists.entries import Reading
from playpress.content.lists.lines import NOT_LATIN, may_be_entry
from playpress.content.lists.listing import Listing
from playpress.content.lists.vocabulary import (
    HEADINGS,
    Vocabulary,
    heads_words,
    meaning,
    means,
    says,
)
from playpress.content.reading import numbers
from playpress.content.reading.schema import top_rows

LONGEST_HEADING, LANGUAGES_SEEN = 40, 20


def is_heading(cell: str, among: Vocabulary = HEADINGS) -> bool:
    """Tell whether a cell is, or ends like `place_name` in, a word that often heads a column."""
    return among.matches(cell, "known") or among.matches(cell.rpartition("_")[2], "known")


def unknown_places(reading: Reading) -> list[int]:
    """List the free columns whose headings are not known, nor begin as `Example sentence` does."""
    headings = {place: reading.headings[place].strip() for place in reading.free_places}
    return [
        n for n, h in headings.items() if not (is_heading(h) or means(h.split(" ")[0], "usual"))
    ]


def heads_sides(question: str, answer: str) -> bool:
    """Tell whether two words can only be the headings of questions and their answers."""
    return means(question, "asks", "language") and means(answer, "answer", "key", "language")


def is_among_languages(cell: str, below: Sequence[str]) -> bool:
    """Tell whether a language's name is one entry of several such, and so heads nothing."""
    others = below[:LANGUAGES_SEEN]
    return means(cell, "language") and 2 * sum(means(c, "language") for c in others) > len(others)


def lettered_run(headings: Sequence[str]) -> list[int]:
    """Find three or more headings that are alike but for their ends: A, B and C, or 1, 2 and 3."""
    keys = list(map(heading_key, headings))
    for start, first in enumerate(keys):
        ends = {"a": "abcdef", "1": "123456"}.get(first[-1:], "") if first[:-1].isalpha() else ""
        run = [
            start + n for n, end in enumerate(ends) if cell_at(keys, start + n) == first[:-1] + end
        ]
        if run[2:]:
            return run
    return []


def is_number(cell: str) -> bool:
    """Tell whether a cell holds a number, a price or a percentage."""
    return numbers.decimal(cell[:LONGEST_HEADING].strip("%$€£ ")) is not None


def has_addresses(place: int, reading: Reading) -> bool:
    """Tell whether a column holds addresses on the web, from which no picture can be had."""
    cells = reading.column(place)
    return bool(cells) and all(re.match(r"https?://\S+$", cell) for cell in cells)


def find_header(listing: Listing, hints: Hints, among: Vocabulary = HEADINGS) -> Reading | None:
    """Find the row of headings under any titles, by the separator that gives most known ones.

    A row is a header only if something speaks for that, since an entry taken for one is lost.
    """
    named = [each for each in hints.columns.named if not BY_LETTER.fullmatch(each.heading)]
    found = []
    for grid in listing.grids if hints.read_as in (None, "table", "anki", *COUNTING) else ():
        for index, row in _widening_rows(grid, is_typed=listing.text is not None):
            header, known = Reading(grid, index, row), sum(is_heading(cell, among) for cell in row)
            hits = sum(choice.place_in(row) is not None for choice in named)
            is_sure = 0 < hits == len(named) or _is_header(header, known + hits, listing)
            if is_sure or listing.is_headed or hints.read_as == "table":
                is_full = filled(row) >= filled(_next_row(grid, index))
                rank = known + hits if is_sure else (grid is listing.widest) - 1
                found.append(((rank, is_full, filled(row)), header))
    return max(found, key=lambda each: each[0], default=(None, None))[1]


def _widening_rows(grid: Grid, *, is_typed: bool) -> Iterator[tuple[int, Sequence[str]]]:
    """Yield the rows near the top that are wider than all above them, which may then be titles."""
    widest = 0
    for above, (index, row) in enumerate(top_rows(grid)):
        is_under_title = widest == above == 1 and means("".join(row), "plain")
        is_prose = is_typed and filled(row) > 1 and len(_next_row(grid, index)) < 2
        if (filled(row) > widest or is_under_title) and not is_prose:
            yield index, row
        if "\t" in "".join(row).strip() or (is_typed and may_be_entry("".join(row))):
            return
        widest = max(widest, filled(row))


def _next_row(grid: Grid, index: int) -> Sequence[str]:
    return next((row for row in grid.rows[index + 1 :] if filled(row)), ())


def _is_header(row: Reading, known: int, listing: Listing) -> bool:
    cells = {place: cell.strip() for place, cell in enumerate(row.headings) if cell.strip()}
    first, *rest = cells.values()
    is_saved = listing.text is None
    if not rest:  # it may be a title
        is_built_in = heading_key(first) in (*FACE_COLUMNS, "name")
        grids = [row.grid] if is_built_in else listing.grids
        is_alone = all(filled(_next_row(grid, row.top)) < 2 for grid in grids)
        is_word = bool(re.fullmatch(r"[^\W_]+(?:[ _][^\W_]+)?:?", first))
        return is_alone and is_word and (is_built_in or (is_saved and known > 0))
    if all(says(cell, "of_words", "section") for cell in cells.values()):
        return not all(map(heads_words, cells.values()))
    if not rest[1:] and any(is_among_languages(cell, row.column(n)) for n, cell in cells.items()):
        return False
    # In a typed list of words, "name" is one of them, and "nom" its translation.
    is_meant = (is_saved or first[0].isupper()) and not row.grid.directives
    is_translation = any(means(first, s) and means(rest[0], s) for s in ("title", "asks", "answer"))
    is_plain = any(means(cell, "plain") for cell in cells.values())
    if known >= len(cells):
        is_meant = is_meant and not (is_translation and first.islower() and rest[0].istitle())
        return is_meant or bool(rest[1:]) or (is_plain and not is_translation) or rest == ["back"]
    if row.grid.directives:
        return False
    below = [cell.strip() for cell in _next_row(row.grid, row.top) if cell.strip()]
    if below[:2] == [first, rest[0]] and below[2:] != rest[1:]:  # as the languages of each pair
        return False
    if rest[1:] and (
        3 * known >= max(len(cells), 6) or means(first, "plain") or (is_plain and known > 1)
    ):
        return True
    is_foreign = is_saved and any(_is_in_another_script(place, row) for place in cells)
    if (is_foreign or lettered_run(row.headings)) and could_head(row):
        return True
    figures = sum(map(is_number, cells.values()))
    body = row.without_rows(further := further_headers(row))
    columns = [body.column(place) for place, cell in cells.items() if not is_number(cell)]
    over_numbers = sum(bool(each[1:]) and all(map(is_number, each)) for each in columns)
    if not could_head(body) or (figures and known + over_numbers <= 2 * figures):
        return is_meant and means(first, "title", "asks") and len(first.split()) < 3
    if not rest[1:]:
        are_capitals = is_saved and first.istitle() and rest[0][0].isupper()
        is_over_small = all(cell[0].islower() for column in columns for cell in column)
        stands_out = are_capitals and (known > 0 or (is_over_small and bool(columns[0][2:])))
        return stands_out or (is_meant and (is_plain or (over_numbers > 0 and is_saved)))
    heads_each_part = bool(further[1:]) and row.grid is listing.widest and not row.top
    return over_numbers > 0 or heads_each_part or (known > 0 and (is_meant or is_plain))


def _is_in_another_script(place: int, row: Reading) -> bool:
    """Tell whether a cell has only Latin letters and those below have none, or the reverse."""
    heading, below = row.headings[place], "".join(cells := row.column(place))
    latin, other = re.compile("[A-Za-z]").search, re.compile(NOT_LATIN).search
    return len(cells) > 4 and any(
        own(heading) and theirs(below) and not (theirs(heading) or own(below))
        for own, theirs in ((latin, other), (other, latin))
    )


def could_head(row: Reading) -> bool:
    """Tell whether none of a row's words is a sentence, or comes again in the column below it."""
    return not any(
        len(cell) > LONGEST_HEADING
        or (" " in cell and cell.endswith((".", "?", "!")))
        or (not is_number(cell) and cell in row.column(place)[:100])
        for place, cell in enumerate(map(str.strip, row.headings))
    )


def further_headers(header: Reading) -> list[int]:
    """List the rows that begin as the header does and head other tables, as of other decks.

    Each repeats one more of its words, or has two usual headings of its own. Under a blank row,
    it is enough to have a usual heading in a column of numbers.
    """
    top = [cell.strip() for cell in header.headings]
    found = []
    for index in header.indices if filled(top) > 2 else ():
        if any(map(is_number, row := header.grid.rows[index])):
            continue
        if not filled(header.grid.rows[index - 1]) and _heads_numbers(header, index):
            found.append(index)
        elif row[0].strip() == top[0]:
            shared = [own for own, cell in zip(top, row, strict=False) if own == cell.strip()]
            usual = sum(means(cell, "usual", "copies") for cell in row[1:])
            if sum(len(own) > 2 for own in shared) > 1 or usual > 1:
                found.append(index)
    are_apart = all(lower - upper > 1 for upper, lower in pairwise([header.top, *found]))
    return found if are_apart else []


def _heads_numbers(header: Reading, index: int) -> bool:
    rows = header.grid.rows
    cells = zip(rows[header.indices[0]], rows[index], _next_row(header.grid, index), strict=False)
    return any(is_number(a) and means(own, "usual") and is_number(b) for a, own, b in cells)


def is_on_its_side(header: Reading) -> bool:
    """Tell whether a table has its headings down its first column, and an entry in each other."""
    down, across = header.column(0), header.headings[1:]
    is_headed_down = bool(down[2:]) and sum(means(cell, "usual") for cell in down) > len(down) / 2
    return is_headed_down and filled(across) > 1 and not any(map(is_heading, across))


def question_roles(header: Reading, stated: ColumnChoices) -> dict[int, str]:
    """Give the columns of a list the roles that are `stated`, and then those of their headings."""
    table = replace(header, roles=stated.roles(header.headings))
    unfilled = [n for n in table.headed("language") if not table.column(n)]
    table = table.giving(unfilled if table.free_places[1:] else (), repeat(NOTE))
    table = table.giving(table.headed("wrong_choice"), repeat("wrong"))
    choices, languages = table.headed("one_choice", "letter"), ("in_a_language", "maybe_language")
    table = table.giving(choices if choices[1:] else (), repeat("choice"))
    is_into_one = filled(header.headings) == 2 and table.headed("known") == [1]
    asking_in = () if is_into_one else languages  # for what is translated comes first
    table = table.filling(QUESTION, table.headed("surely_asks", "asks", *asking_in))
    answers = table.headed("key", "surely_answers", "answers", *languages, "maybe_answer")
    if not (choices or table.headed("all_choices")):  # "Correct" may then be the learner's score
        answers.sort(key=lambda n: meaning(header.headings[n]) in ("correct", "right"))
    table = table.filling(ANSWER, answers)
    if table.places(ANSWER, "choice") and table.lacks(QUESTION):
        asking = [n for n in table.free_places if all("?" in cell for cell in table.column(n))]
        table = table.filling(QUESTION, asking + table.headed("maybe_question"))
    listed = (n for n in table.headed("all_choices") if {*"\n|;,"} & {*"".join(table.column(n))})
    table = table.filling("choices", listed if table.places(QUESTION, ANSWER) else ())
    if table.places(QUESTION) and not table.places("choice", "choices"):
        table = table.filling(ANSWER, table.headed("explanation"))
    table = table.filling("icon", (n for n in table.headed("icon") if not has_addresses(n, table)))
    table = table.filling("count", table.headed("copies"))
    unheaded = (n for n in table.free_places if not meaning(header.headings[n]))
    numbering = [n for n in unheaded if all(map(is_number, table.column(n)))]
    return {**table.roles, **dict.fromkeys([*table.headed("numbering"), *numbering[:1]], NOTE)}


def alike_sheets(listings: Sequence[Listing], hints: Hints = NO_HINTS) -> list[Listing]:
    """Choose the first sheet with answers, or else with a header, and any that are headed alike."""

    def sides(header: Reading) -> list[str]:
        roles = question_roles(header, hints.columns)
        places = [place for place, role in roles.items() if role in OF_A_QUIZ]
        headings = [header.headings[n] for n in places] if places[1:] else header.headings
        return [next((s for s in ("asks", "answer") if means(h, s)), h) for h in headings]

    headed = [(each, header) for each in listings if (header := find_header(each, hints))]
    answered = (h for _, h in headed if ANSWER in question_roles(h, hints.columns).values())
    first = next(answered, headed[0][1] if headed else None)
    return [each for each, header in headed if first and sides(header) == sides(first)]

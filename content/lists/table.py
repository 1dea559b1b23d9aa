"""Reads a list in columns by its headings."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse, pairwise, repeat

from playpress.content.files.grid import cell_at, filled
from playpress.content.files.spelling import name_key
from playpress.content.lists.choice_columns import normalised, possible_keys, with_choices
from playpress.content.lists.choices import could_name_a_choice
from playpress.content.lists.column_choices import ANSWER, NOTE, QUESTION, Hints
from playpress.content.lists.entries import Reading, UnfitError
from playpress.content.lists.headings import (
    find_header,
    further_headers,
    is_number,
    is_on_its_side,
    lettered_run,
    question_roles,
    unknown_places,
)
from playpress.content.lists.listing import Listing
from playpress.content.lists.vocabulary import meaning, means, says
from playpress.content.model.findings import GameError, error
from playpress.content.model.remedies import ADD, Advice, Option
from playpress.content.reading.tabulating import repeats_header


def table(listing: Listing, hints: Hints) -> Reading:
    """Read columns by their headings, and give up if an unknown one could be a side."""
    if not (header := find_header(listing, hints)):
        raise UnfitError
    return normalised(with_sides(with_roles(one_table(header, hints), hints), hints), hints)


def with_sides(reading: Reading, hints: Hints) -> Reading:
    """Find the questions and answers that have no role yet, or give up if they are in doubt."""
    missing, free = reading.lacks(QUESTION, ANSWER), reading.free_places
    if QUESTION not in missing:
        keys = [meaning(reading.headings[place]) for place in (*reading.places(QUESTION), *free)]
        if keys[0] in keys[1:] and keys[0] and not hints.names_questions:
            raise UnfitError(reading.top, "heads several lists side by side")
        sizes = [len(reading.column(place)) for place in reading.places(ANSWER)]
        if free and not hints.names_questions and sum(sizes) > len(reading.entries) + 1:
            raise UnfitError(reading.top, "heads a column of questions that many rows leave empty")
        has_no_key = reading.places("choice", "choices") and not any(sizes)
        if has_no_key and not (hints.names_questions or hints.read_as):
            raise UnfitError(reading.top, "heads choices, but no column says which are right")
        is_settled = hints.names_questions or reading.places("choice", "choices")
        free = [] if is_settled else unknown_places(reading)
    elif missing[1:] and not hints.read_as and all(says(h, "section") for h in reading.headings):
        raise UnfitError(reading.top, "may head two lists, or the two sides of one")
    elif free[len(missing) :] and not hints.read_as:
        free = without_asides(reading)
    if missing == [QUESTION]:  # which stand before their answers, unless nothing does
        before = [n for n in free if n < reading.places(ANSWER)[0]] or free[:1]
        free = [n for n in before if not all(map(is_number, reading.column(n)))] or before
    if hints.read_as:
        free = free[: len(missing)]
    if missing and (len(free) > len(missing) or not (free or reading.places(QUESTION, "icon"))):
        raise UnfitError(reading.top, f"has no heading that says where the {missing[0]}s are")
    return reading.giving(free, missing)


def with_roles(header: Reading, hints: Hints) -> Reading:
    """Give columns their roles by their headings, or those of a quiz by their cells.

    In any language, its choices are headed alike but for a letter or a number, and one other
    column names them.
    """
    reading = replace(header, roles=question_roles(header, hints.columns))
    free = reading.free_places
    run = [place for place in lettered_run(reading.headings) if place in free]
    if not run[2:] or reading.places("choice", "choices", "wrong"):
        return reading
    quiz = reading.giving(run, repeat("choice"))
    asked = [n for n in quiz.free_places if re.search("[?？]", "".join(quiz.column(n)))]
    quiz = quiz.filling(QUESTION, asked if len(asked) == 1 else ())
    for place in quiz.places(ANSWER) or quiz.free_places if quiz.places(QUESTION) else ():
        keyed = quiz.giving([place], [ANSWER])
        entries = (with_choices(entry, keyed, "") for entry in keyed.entries if entry.answer)
        offered = [entry for entry in entries if any(entry.choices)]
        may_be_points = keyed.roles != quiz.roles and all(map(is_number, quiz.column(place)))
        if offered and all(map(could_name_a_choice, offered)) and not may_be_points:
            return keyed
    return reading


def one_table(header: Reading, hints: Hints) -> Reading:
    """Make one table of what is under a header. Raises GameError if another header is."""
    if not hints.read_as and is_on_its_side(header):
        message = (
            "This table seems to have its headings down its side, and an entry in each column."
        )
        fix = Advice(
            "Copy it to a new sheet with Paste Special and Transpose. If each row is an entry, ",
            ADD, Option("read-as", "table"), ".",
        )  # fmt: skip
        raise GameError(error("list-unclear", header.grid.at(header.top), message, fix=fix))
    for index in () if hints.read_as else further_headers(header):
        if not repeats_header(header.grid.rows[index], header.headings):
            message = f"This row looks like a header, but is not the one in row {header.top + 1}."
            fix = Advice(
                "Give each table a sheet or a file of its own, or put all under one header. "
                "If this row is an entry, ", ADD, Option("read-as", "table"), ".",
            )  # fmt: skip
            raise GameError(error("list-unclear", header.grid.at(index), message, fix=fix))
    return stacked(_without_comments(header), hints)


def _without_comments(header: Reading) -> Reading:
    """Leave out a lone `Note: …` or `# …`, and every row that begins with # if the header does."""
    is_marked, comments = re.match(r"#[^\W\d]", header.headings[0]), []
    for index in header.indices if filled(header.headings) > 1 else ():
        text = "".join(row := header.grid.rows[index]).strip()
        is_note = text.startswith("# ") or (": " in text and says(text, "closing"))
        if (is_note and filled(row) == 1) or (is_marked and row[0].startswith("#")):
            comments.append(index)
    is_all = comments == header.indices
    return header if is_all else replace(header.without_rows(comments), titles=comments)


def stacked(header: Reading, hints: Hints) -> Reading:
    """Put lists that stand side by side, each under the same headings, below one another."""
    keys = list(map(name_key, header.headings))
    starts = [n for n, key in enumerate(keys) if key == next(filter(None, keys), None)]
    lead = starts[0] if starts and header.column(0) else 0  # each may have its name beside it
    spans = [slice(a - lead, b - lead) for a, b in pairwise([*starts, len(keys) + lead])]
    are_alike = len({tuple(filter(None, keys[span])) for span in spans}) == 1 < len(spans)
    if not are_alike or hints.names_questions or header.grid.hidden_columns:
        return header
    rows, spans[-1] = header.grid.rows, slice(spans[-1].start, None)
    below = [row[span] for span in spans for row in rows[header.top + 1 :]]
    joined = [*rows[: header.top], rows[header.top][spans[0]], *below]
    source = replace(header.grid.source, shared_rows=range(header.top + 2, len(rows) + 1))
    grid = replace(header.grid, source=source, rows=joined, is_rewritten=True)
    return replace(header, grid=grid, headings=joined[header.top])


def without_asides(reading: Reading) -> list[int]:
    """List the free columns but for those of labels, of examples, or mostly of blanks."""

    def is_aside(place: int) -> bool:
        cells = reading.column(place)
        is_label = 3 * len(set(cells)) <= len(cells) and cells[0] in cells[1:]  # and no heading
        is_sparse = 2 * len(cells) < len(reading.indices)
        may_answer = (says(c, "verdict") or f" {c.lower()}" in asked for c in set(cells))
        return is_sparse or (is_label and (set(cells) == {"0"} or not any(may_answer)))

    def has_examples(place: int) -> bool:
        rows = (row for row in reading.grid.rows[reading.top + 1 :] if cell_at(row, place))
        return all(name_key(cell_at(row, kept[0])) in name_key(row[place])[:-3] for row in rows)

    asked = " ".join(
        c for row in reading.grid.rows for c in row if " or " in c and "?" in c
    ).lower()
    free = reading.free_places
    tongues = [n for n in free if all(means(cell, "language") for cell in reading.column(n))]
    kept = [n for n in free if not (is_aside(n) or (tongues[1:] and n in tongues))]
    return kept[:1] + list(filterfalse(has_examples, kept[1:]))


def possible_sides(top: Reading, hints: Hints, *, is_headed: bool) -> Iterator[dict[int, str]]:
    """Pair the likeliest column of questions with the next few, and under a header with none."""
    reading = replace(top, roles=question_roles(top, hints.columns)) if is_headed else top
    sides = [*reading.places(QUESTION), *reading.places(ANSWER), *possible_keys(reading)]
    free = list(dict.fromkeys([*sides, *reading.free_places])) or [0]
    if (answers := reading.places(ANSWER)) and reading.lacks(QUESTION):
        yield from ({each: QUESTION, answers[0]: ANSWER} for each in reading.free_places[:3])
        return
    sizes = [len(top.column(place)) for place in free]
    if sizes[2:] and 4 * sizes[0] < 3 * sizes[1]:  # as where only some words have a kanji
        free.insert(0, free.pop(max(range(2, len(free)), key=sizes.__getitem__)))
        free.append(free.pop(1))
    question, *rest = free[1:] if free[2:] and all(map(is_number, top.column(free[0]))) else free
    yield from ({question: QUESTION, each: ANSWER} for each in rest[: 3 if is_headed else 2])
    if is_headed:
        yield {question: QUESTION}
    yield from ({place: NOTE} for place in reading.places("choices"))
    if reading.places(ANSWER) and (choices := reading.places("choice")):
        yield dict.fromkeys(choices, "wrong")

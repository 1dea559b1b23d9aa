"""Chooses the format that explains every line of a list, or refuses and says what settles it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from playpress.content.files import limits
from playpress.content.files.grid import Grid, filled
from playpress.content.lists import pairs, quiz, table, unheaded
from playpress.content.lists.choices import choices_cell
from playpress.content.lists.column_choices import ANSWER, COUNTING, QUESTION, Hints, reference
from playpress.content.lists.entries import CountingError, ListEntry, Reading, UnfitError
from playpress.content.lists.gift import gift
from playpress.content.lists.headings import (
    could_head,
    find_header,
    heads_sides,
    is_among_languages,
)
from playpress.content.lists.inspection import ALTERNATE, NO_KEY, TWO_LISTS, misreading
from playpress.content.lists.listing import Listing
from playpress.content.lists.sums import is_sum
from playpress.content.lists.titles import without_remarks
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import ADD, Advice, Option, Part, sentences

Format = Callable[[Listing, Hints], Reading]
LONGEST_LINE = 50_000
SELF_EVIDENT = ("anki", "table", "gift")
"""A list that has the marks of one of these is no other's."""
ON_OFFER = ("key-below", "choices", "labelled", "pairs", "quizlet", "alternating", "words")


def typed_reading(
    source: Source, entries: Sequence[ListEntry], titles: Sequence[int] = ()
) -> Reading:
    """Put typed entries in a grid. Those that share a line are given the rows after it.

    A blank entry stands for a line that its format has left out as a remark.
    """
    rows: list[Sequence[str]] = []
    for entry in (each for each in entries if any(each[1:])):
        rows += [()] * (entry.row - len(rows))
        rows.append((entry.question, choices_cell(entry.choices), entry.answer, entry.explanation))
    grid, roles = Grid(source, rows, is_rewritten=True), {0: QUESTION, 1: "choices", 2: ANSWER}
    left_out = sorted({*titles, *(each.row for each in entries if not any(each[1:]))})
    return Reading(grid, -1, ("", "", "", "Explanation"), roles, left_out)


def _typed(read: Callable[..., list[ListEntry]], listing: Listing, hints: Hints) -> Reading:
    """Read a list's lines. If that fails, its first and last few may be remarks with no mark."""
    lines, titles = listing.lines
    for line in (line for line in lines if len(line.typed) > LONGEST_LINE):
        source = replace(listing.source, row=line.row + 1)
        raise GameError(limits.too_much(source, "This line", LONGEST_LINE, "letters"))
    is_one_list = read is pairs.words and (not lines[1:] or all(is_sum(e.text) for e in lines))
    is_saved = listing.width > 1 and not hints.read_as  # so that its commas are not typed ones
    if not lines or (is_saved and not is_one_list):
        raise UnfitError
    parts = [lines] if read is pairs.words else [lines, *without_remarks(lines)]
    tries = [(part, False) for part in parts] + ([(lines, True)] if hints.read_as else [])
    stopped = UnfitError()
    for part, is_forced in tries:
        try:
            entries = read(part, is_forced=is_forced)
        except UnfitError as fault:
            stopped = stopped.or_later(fault)
            continue
        has_header = bool(entries[1:]) and heads_sides(entries[0].question, entries[0].answer)
        has_header &= not is_among_languages(entries[0].question, [e.question for e in entries[1:]])
        remarks = [line.row for line in lines if not part[0].row <= line.row <= part[-1].row]
        left_out = [*titles, *remarks, *(e.row for e in entries[:has_header])]
        return typed_reading(listing.source, entries[has_header:], left_out)
    raise stopped


def _gift(listing: Listing, hints: Hints) -> Reading:
    return typed_reading(listing.source, gift(listing.text or "", is_forced=bool(hints.read_as)))


def _columns_of_words(listing: Listing, hints: Hints) -> Reading:
    if hints.columns.named:
        raise UnfitError
    return typed_reading(listing.source, unheaded.columns_of_words(listing))


FORMATS: tuple[tuple[str, Format], ...] = (
    ("anki", unheaded.anki),
    ("gift", _gift),
    ("words", _columns_of_words),
    ("table", table.table),
    *((name, unheaded.numbered_quiz) for name in COUNTING),
    ("key-below", partial(_typed, quiz.key_below)),
    ("aiken", partial(_typed, quiz.aiken)),
    ("choices", unheaded.unheaded_quiz),
    ("choices", partial(_typed, quiz.choices)),
    ("labelled", partial(_typed, quiz.labelled)),
    ("pairs", unheaded.columns),
    ("pairs", partial(_typed, pairs.pairs)),
    ("quizlet", partial(_typed, pairs.quizlet)),
    ("alternating", partial(_typed, quiz.alternating)),
    ("words", partial(_typed, pairs.words)),
)
"""The most specific first."""


def read_list(listing: Listing, hints: Hints) -> Reading:
    """Read a list in the format that `hints` name, or else in the first that explains it all.

    Raises GameError if none does.
    """
    if listing.width < 3 and not listing.lines.body:  # a wider table need not be tidied as lines
        return Reading(Grid(listing.source, []), -1, ())
    with refusing(listing, hints):
        return _chosen(listing, hints)


def _chosen(listing: Listing, hints: Hints) -> Reading:
    stopped = UnfitError()
    for name, read in (each for each in FORMATS if hints.read_as in (None, each[0])):
        try:
            if hints.names_questions and isinstance(read, partial):
                continue  # which has no columns
            reading = read(listing, hints)
            if not reading.entries and reading.indices and reading.places(QUESTION):
                raise UnfitError(reading.indices[0], "has no question, and nor has any other line")
            return inspected(replace(reading, format=name), hints)
        except UnfitError as fault:
            if fault.is_final or (name in SELF_EVIDENT and fault.row >= 0):
                raise
            stopped = stopped.or_later(fault)
    raise stopped


def inspected(reading: Reading, hints: Hints) -> Reading:
    """Pass a reading that was asked for, or that shows no sign of a slip. Raises UnfitError."""
    if not (hints.read_as or hints.names_questions) and (sign := misreading(reading.entries)):
        raise UnfitError(*sign, is_final=sign[1] == NO_KEY)
    return reading


@contextmanager
def refusing(listing: Listing, hints: Hints) -> Iterator[None]:
    """Turn a format's giving up into a refusal that shows the line and the possible readings."""
    try:
        yield
    except UnfitError as fault:
        lines = {line.row: line.typed for line in listing.lines.body}
        row = fault.row if fault.row >= 0 else min(lines, default=0)
        source = replace(listing.source, row=row + 1)
        if header := find_header(listing, hints):
            grid = table.stacked(header, hints).grid
            lines[row], source = ", ".join(filter(str.strip, grid.rows[row])), grid.at(row)
        why = fault.why or f"does not fit {hints.read_as or 'any format'}"
        message = f"It is not clear how to read this list. {quoted(lines.get(row, ''))} {why}."
        is_of_counting = isinstance(fault, CountingError)
        offers = list(_offers(listing, hints, header, row, is_of_counting=is_of_counting))
        fix = sentences(f"Mend that line{', or say how it is meant' if offers else ''}.", *offers)
        raise GameError(error("list-unclear", source, message, fix=fix)) from None


def _offers(
    listing: Listing, hints: Hints, header: Reading | None, row: int, *, is_of_counting: bool
) -> Iterator[Advice]:
    """Try each option that could settle a list. One that looks misread is only a last resort."""
    top = header or find_header(listing, replace(hints, read_as="table"))
    if is_of_counting or (top and filled(top.headings) <= 1 + bool(listing.text and not header)):
        top = header = None
    formats = COUNTING if is_of_counting else () if header else ON_OFFER
    options = [*_column_options(top, hints, is_headed=bool(header))] if top else []
    options += [(replace(hints, read_as=name), Option("read-as", name)) for name in formats]
    sound: dict[tuple[ListEntry, ...], Part] = {}
    odd: dict[tuple[ListEntry, ...], Part] = {}
    for tried, option in options:
        with suppress(UnfitError, GameError):
            entries = tuple(_chosen(listing, tried).entries)
            if _is_far_fetched(entries, tried.read_as):
                continue
            if not (sign := misreading(entries)) or sign[1] in (ALTERNATE, NO_KEY):
                sound.setdefault(entries, option)
            elif sign[0] == row and sign[1] != TWO_LISTS:
                odd.setdefault(entries, option)
    for entries, option in sound.items() or [*odd.items()][-1:]:
        yield Advice("With ", option, f", {_described(entries, row)}.")
    if top and not header and top.top == row and could_head(top):
        yield Advice("If it is a header, ", ADD, Option("read-as", "table"), ".")


def _column_options(top: Reading, hints: Hints, *, is_headed: bool) -> Iterator[tuple[Hints, Part]]:
    # Naming a column by its heading would make a header of the first entry, and so lose it.
    headings = top.headings if is_headed else ()
    for sides in table.possible_sides(top, hints, is_headed=is_headed):
        roles = [f"{reference(place, headings)}={role}" for place, role in sides.items()]
        yield Hints(None, hints.columns.adding(roles)), hints.columns.option(*roles)


def _is_far_fetched(entries: Sequence[ListEntry], read_as: str | None) -> bool:
    """Tell whether a format has only forgiven its way through a list that is another's."""
    if read_as == "alternating":
        return any(
            e.answer.endswith("?") > e.question.endswith("?") or quiz.is_marked(e.answer)
            for e in entries
        )
    asks_parts_of_a_quiz = sum(quiz.is_marked(e.question) for e in entries) > 1
    is_idle = read_as == "pairs" and 4 * sum(bool(e.answer) for e in entries) < len(entries)
    return not entries or is_idle or (asks_parts_of_a_quiz and read_as in ("pairs", "words"))


def _described(entries: tuple[ListEntry, ...], row: int) -> str:
    entry = next((each for each in reversed(entries) if each.row <= row), entries[0])
    answer = f"the answer {quoted(entry.answer)}" if entry.answer else "no answer"
    return f"{quoted(entry.question)} has {answer}, in a list of {len(entries):,}"

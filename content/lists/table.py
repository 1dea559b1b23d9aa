"""Reads lists in columns: under headings, as quiz sites' sheets are, without any, or Anki's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse, pairwise, repeat

from playpress.content.files.grid import cell_at, filled
from playpress.content.files.spelling import heading_key, name_key
from playpress.content.lists.choices import (
    answers_in_words,
    choices_cell,
    choices_in,
    could_name_a_choice,
    without_letters,
)
from playpress.content.lists.column_choices import (
    ANSWER,
    COUNTING,
    NOTE,
    QUESTION,
    Hints,
    reference,
)
from playpress.content.lists.entries import CountingError, ListEntry, Reading, UnfitError
from playpress.content.lists.headings import (
    find_header,
    further_headers,
    is_heading,
    is_number,
    is_on_its_side,
    lettered_run,
    question_roles,
)
from playpress.content.lists.lines import may_be_entry
from playpress.content.lists.listing import Listing
from playpress.content.lists.sums import is_sum
from playpress.content.lists.titles import tidied
from playpress.content.lists.vocabulary import meaning, means, says
from playpress.content.model.choices import LETTERS
from playpress.content.model.findings import GameError, error
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import ADD, Advice, Option
from playpress.content.reading.schema import top_rows
from playpress.content.reading.tabulating import repeats_header

ANKI_COLUMNS = ("guid", "notetype", "deck", "tags")
ANKI_MARK = re.compile(r"<br>|<div>|\[sound:|\{\{c1::")
SOUND = re.compile(r"\[sound:[^\[\]]*\]")
TYPED_IN = ("fillintheblank", "typing")
"""How Quizizz and Blooket mark a question whose choices are really the answers that they accept."""
QUOTED_CELL = re.compile(r'(?m)(?:^|[\t,;|] ?)"(?:[^"]|""){0,5000}"(?:[\t,;|]|\r?$)')
EVEN_CELLS = re.compile(r"[^\n|;]*(\||[;:](?! ))")
"""Matches a first line with a sign that nobody types in a sentence."""
BETWEEN_CHOICES = "\n|;,"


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
        is_settled = hints.names_questions or reading.places("choice", "choices")
        free = [] if is_settled else [n for n in free if not is_heading(reading.headings[n])]
    elif free[len(missing) :] and not hints.read_as:
        free = _without_asides(reading)
    if missing == [QUESTION] or hints.read_as:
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
    asked = [n for n in free if any(re.search("[?？]", cell) for cell in reading.column(n))]
    asked = [place for place in asked if place not in run]
    if not run[2:] or reading.places("choice", "choices", "wrong"):
        return reading
    quiz = reading.giving(run, repeat("choice")).filling(QUESTION, asked[:1] * (len(asked) == 1))
    for place in quiz.places(ANSWER) or quiz.free_places if quiz.places(QUESTION) else ():
        keyed = quiz.giving([place], [ANSWER])
        entries = (_with_choices(entry, keyed, "") for entry in keyed.entries if entry.answer)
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


def columns_of_words(listing: Listing) -> list[ListEntry]:
    """Read the words under such headings as `Week 1` and `Week 2`, if every column has one."""
    grid = listing.widest
    top, row = next(((n, row) for n, row in top_rows(grid) if filled(row) > 1), (0, ()))
    places = [place for place, cell in enumerate(row) if cell.strip()]
    entries = [
        ListEntry(index, cell.strip())
        for index, each in grid.filled_rows()
        for cell in each
        if index > top and cell.strip()
    ]
    are_headed = len(entries) == sum(len(grid.cells(place, top)) for place in places) > 0
    has_titles = not any(may_be_entry("".join(each)) for each in grid.rows[:top])
    if not (are_headed and has_titles and all(says(row[n].strip(), "of_words") for n in places)):
        raise UnfitError
    return entries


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
        free = _without_asides(reading) if free[2:] else free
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


def _without_asides(reading: Reading) -> list[int]:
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


def unheaded_quiz(listing: Listing, hints: Hints) -> Reading:
    """Read a question, its choices and their key, if that has the letter or words of one."""
    reading = _unheaded(listing, hints)
    free = reading.free_places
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


def is_from_a_site(reading: Reading) -> bool:
    """Tell by its headings whether this is a sheet of Kahoot's, Blooket's or Quizizz's."""
    keys = set(map(meaning, reading.headings))
    marks = {"timelimit", "timeinseconds", "time", "correctanswers"}
    return bool(keys & {"answer1", "option1"} and keys & marks)


def normalised(reading: Reading, hints: Hints) -> Reading:
    """Gather each row's choices in one column, and put its answer in words."""
    reading = reading.without_rows(list(_rows_of_no_entry(reading)))
    if not (places := reading.places("choice", "wrong", "choices")):
        return reading
    if any(reading.headings) and _offers_only_wrong_ones(reading):
        reading = reading.giving(reading.places("choice"), repeat("wrong"))
    wrong = list(map(reading.column, reading.places("wrong")))
    listed = wrong[0] if len(wrong) == 1 else []
    signs = [s for s in BETWEEN_CHOICES if (any if s == "\n" else all)(s in c for c in listed)]
    between = [*signs, "\n"][0] if listed else ""
    entries = [_with_choices(entry, reading, between) for entry in reading.entries]
    for place in _possible_keys(reading)[:1] if not hints.names_questions else ():
        column = reference(place, reading.headings)
        raise UnfitError(reading.top, f"does not say whether {quoted(column)} holds the answers")
    keys = {place: meaning(reading.headings[place]) for place in reading.roles}
    is_index = any("index" in keys[place] for place in reading.places(ANSWER))
    by_index = is_index or not any(keys[n].endswith("1") for n in places)  # as "Option 1" does
    cells: dict[tuple[int, int], str] = {}
    by_place, first = is_from_a_site(reading), COUNTING.get(hints.read_as or "")
    for entry in answers_in_words(entries, by_place=by_place, by_index=by_index, first=first):
        cells |= {(entry.row, place): "" for place in places}
        cells |= {(entry.row, place): entry.answer for place in reading.places(ANSWER)}
        cells[entry.row, places[0]] = choices_cell(entry.choices)
    marks = [n for n in reading.free_places if set(reading.column(n)) == {"typing"}]
    roles = {**reading.roles, **dict.fromkeys([*places, *marks], NOTE), places[0]: "choices"}
    return replace(reading.rewriting(cells), roles=roles)


def possible_sides(top: Reading, hints: Hints, *, is_headed: bool) -> Iterator[dict[int, str]]:
    """Pair the likeliest column of questions with the next few, and under a header with none."""
    reading = replace(top, roles=question_roles(top, hints.columns)) if is_headed else top
    sides = [*reading.places(QUESTION), *reading.places(ANSWER), *_possible_keys(reading)]
    free = list(dict.fromkeys([*sides, *reading.free_places])) or [0]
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


def _possible_keys(reading: Reading) -> list[int]:
    """List the unknown columns that name any row's choice, in a quiz that has no answers."""
    if any(map(reading.column, reading.places(ANSWER))):
        return []

    def names_a_choice(place: int) -> bool:
        keyed = reading.giving([place], [ANSWER])
        return any(could_name_a_choice(_with_choices(e, keyed, "")) for e in keyed.entries[:100])

    unknown = (n for n in reading.free_places if not is_heading(reading.headings[n]))
    return list(filter(names_a_choice, unknown))


def _offers_only_wrong_ones(reading: Reading) -> bool:
    """Tell whether each of several answers is words that its row's choices do not even hold."""
    pairs = [(e.answer, " ".join(reading.cells(e.row, "choice"))) for e in reading.entries]
    keys = {name_key(answer) for answer, _ in pairs}
    stems = {re.sub(r"(?<!\d)[1-6](?!\d)|(?<![a-z])[a-f]$", "", key) for key in keys}
    if not pairs[2:] or (len(stems) == 1 and stems != keys):  # "r1" and "r2" name choices
        return False
    return all(
        re.fullmatch(r"(?!option|choice|answer)\w\w[^,;]*", name_key(answer))
        and name_key(answer) not in name_key(choices)
        for answer, choices in pairs
    )


def _rows_of_no_entry(reading: Reading) -> Iterator[int]:
    """Yield a repeated header, Quizizz's instructions and a template's blanks."""
    for index in reading.indices:
        row = reading.grid.rows[index]
        if any(cell.strip() not in ("", *TYPED_IN) for cell in row[len(reading.headings) :]):
            raise UnfitError(index, "has more cells than the header, perhaps by a stray comma")
        is_header = repeats_header(row, reading.headings)
        is_help = "".join(reading.cells(index, QUESTION)).startswith("Text of the question")
        if is_header or is_help or filled(row) == len(reading.cells(index, NOTE)):
            yield index


def _with_choices(entry: ListEntry, reading: Reading, between: str) -> ListEntry:
    """Gather a row's choices. The wrong ones may share a cell, with a sign `between` them."""
    row = reading.grid.rows[entry.row]
    choices = without_letters([cell_at(row, n) for n in reading.choice_places])
    if listed := reading.cells(entry.row, "choices"):
        ways = (choices_in(listed[0], sign) for sign in BETWEEN_CHOICES if sign in listed[0])
        holding_answer = (way for way in ways if entry.answer in way and len(entry.answer) > 1)
        choices = next(holding_answer, choices_in(listed[0], BETWEEN_CHOICES))
    # Only the answer can tell the letter in "A 21 t" from that in "A major".
    if all(c[:2] == f"{letter} " for letter, c in zip(LETTERS, choices, strict=False)):
        bare = tuple(each[2:] for each in choices)
        choices = bare if entry.answer in bare else choices
    if any(heading_key(cell) in TYPED_IN for cell in row) and any(choices):
        return entry._replace(answer=" / ".join(filter(None, choices)), choices=())
    if entry.answer and (wrong := reading.cells(entry.row, "wrong")):
        # In the sheet's own order, the right one would always be first.
        others = choices_in(wrong[0], between) if between else wrong
        choices = tuple(sorted({*choices, *others, entry.answer} - {""}, key=_alphabetical))
    return entry._replace(choices=choices)


def _alphabetical(text: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), text.casefold()), text

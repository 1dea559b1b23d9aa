"""Gives each column of a table of cards its role. A list of questions becomes flash cards."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from playpress.content.files.grid import FormattedNumber, Grid, filled
from playpress.content.files.spelling import heading_key, tidy
from playpress.content.kinds.deck.card_schema import CardSchema
from playpress.content.kinds.deck.usual_headings import RULES, STAND_INS, usual_roles
from playpress.content.lists.choice_columns import normalised
from playpress.content.lists.column_choices import (
    ANSWER,
    BACK_DETAIL,
    BUILT_IN,
    DETAIL,
    FACE_COLUMNS,
    NO_HINTS,
    NOTE,
    OF_A_DESIGN,
    OF_A_QUIZ,
    QUESTION,
    ROLES,
)
from playpress.content.lists.entries import Reading
from playpress.content.lists.headings import (
    find_header,
    has_addresses,
    heads_sides,
    is_number,
    lettered_run,
    unknown_places,
)
from playpress.content.lists.listing import Listing
from playpress.content.lists.reader import inspected, read_list, refusing
from playpress.content.lists.sums import worked_out
from playpress.content.lists.table import one_table, with_roles, with_sides
from playpress.content.lists.vocabulary import HEADINGS, meaning, means, says
from playpress.content.model.findings import Finding, GameError, warning
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import ADD, Advice
from playpress.content.reading.image_loader import FILE_SUFFIXES
from playpress.content.reading.numbers import TIMES
from playpress.content.reading.unused_input import is_note

LONGEST_TITLE = 60
NUMBER_OF = re.compile(r"(?i) *# ?(of|in|per|copies|cards|players)\b")
CODE = re.compile(r"\S*\d\w*")
HINTS = ("hint", "hints", "clue")
NEAR_QUESTION = re.compile(r"(option|choice|answer)s?([a-f]|[1-6])?|[a-f]|hint|category|topic")
MISTYPED_FILE = re.compile(
    r"(?i).+\.(pgn|pmg|pn|pnh|npg|jgp|jp|jpge|jepg|sgv|sv|tmol)"
    r"|(art|images?|img|pictures?|assets|backs?)[/\\]\S+"
)
Roles = dict[int, str]


def read_cards(listing: Listing, schema: CardSchema) -> Reading:
    """Read a table of cards by its header, or else as a list. Raises GameError."""
    hints = schema.hints
    header = None if listing.grids[0].directives else find_header(listing, hints)
    if header and not schema.prints_all and _is_overrun(header, schema):
        return _unheaded_cards(header.grid, schema)
    if header:
        if schema.prints_all:
            header = one_table(header, hints)
        with refusing(listing, hints):
            return headed_cards(header, schema)
    is_told = any(choice.role in FACE_COLUMNS for choice in hints.columns.named)
    grid = listing.widest if listing.text is None or is_told else listing.grids[0]
    # A spreadsheet's rows of three cells or more are cards, unless they ask something.
    are_cards = listing.width > 2 and "?" not in "".join(grid.cells(0) + grid.cells(1)[:9])
    are_cards = are_cards and not all(means(cell, "language") for cell in grid.cells(0) or [""])
    try:
        if hints.names_questions or grid.directives or not is_told:
            listed = read_list(listing, hints)
            is_picked = (
                listed.format == "pairs" and listed.free_places and not hints.names_questions
            )
            if not is_picked or hints.read_as or (schema.prints_all and not are_cards):
                return _with_further_columns(_as_cards(listed, schema), schema)
    except GameError:
        if hints.read_as or (schema.prints_all and not are_cards):
            raise
        if listing.width == 2:  # a folder of an earlier format is never refused
            return read_cards(listing, replace(schema, hints=replace(hints, read_as="pairs")))
    return _unheaded_cards(grid, schema)


def _unheaded_cards(grid: Grid, schema: CardSchema) -> Reading:
    headings = [""] * max(map(len, grid.rows))
    roles = schema.hints.columns.roles(headings)
    return _with_further_columns(Reading(grid, -1, headings, roles), schema)


def _is_overrun(header: Reading, schema: CardSchema) -> bool:
    """Tell whether rows run past a header that an earlier format may have taken for a card."""
    is_stated = schema.hints != NO_HINTS or header.headed("plain", "of_a_card")
    return not is_stated and any(filled(row[len(header.headings) :]) for row in header.grid.rows)


def headed_cards(header: Reading, schema: CardSchema) -> Reading:
    """Give roles as `--columns` states them, then by the built-in headings, then by the others."""
    header = replace(header, headings=_under_groups(header)) if schema.prints_all else header
    stated = schema.hints.columns.roles(header.headings)
    unclaimed = ["" if place in stated else each for place, each in enumerate(header.headings)]
    own = {places[0]: role for role, places in schema.places(unclaimed).items()}
    own = {place: role for place, role in own.items() if role not in stated.values()}
    if schema.prints_all:
        own = {n: role for n, role in own.items() if _suits(n, role, header, schema)}
        own |= dict.fromkeys(_counts(replace(header, roles=own | stated), "copies"), "count")
    asked = {} if schema.has_layout else _flash_roles(header, own, schema)
    if asked and schema.prints_all and not schema.hints.names_questions:
        # These might give the answer away, and so go on the back.
        own = {n: role for n, role in own.items() if role not in ("title", "text", "number")}
    reading = replace(header, roles=own | asked | stated)
    if reading.places("choice", "wrong", "choices") or (asked and schema.prints_all):
        reading = normalised(reading, schema.hints)
    if asked and schema.prints_all and not reading.places("image", "icon"):
        reading = inspected(reading, schema.hints)
    return _with_further_columns(reading, schema)


def _flash_roles(header: Reading, own: Roles, schema: CardSchema) -> Roles:
    """Give the roles of a table of questions and answers, or none for other cards."""
    listed = with_roles(header, schema.hints)
    sides = {role: place for place, role in listed.roles.items() if role in (QUESTION, ANSWER)}
    has_words = any(r in ("title", "text") for n, r in own.items() if n not in sides.values())
    if not schema.prints_all:
        is_bare = set(own.values()).isdisjoint(FACE_COLUMNS) or schema.hints.columns.wants_all
        is_pair = len(sides) == 2 and own.keys().isdisjoint(sides.values())
        is_flash = is_pair and (is_bare or (schema.finds_flash_cards and not has_words))
        return {place: role for role, place in sides.items()} if is_flash else {}
    if not _is_a_list(listed, has_words=has_words):
        return {}
    pictures = [n for n, role in own.items() if role == "image"]  # which may be all that is asked
    roles = with_sides(listed.filling("icon", pictures), schema.hints).roles
    return {
        n: role for n, role in roles.items() if role in (*OF_A_QUIZ, NOTE) and own.get(n) != "id"
    }


def _is_a_list(listed: Reading, *, has_words: bool) -> bool:
    """Tell whether a table asks and answers. One that `has_words` has a title or a text besides."""
    question, answer = (
        "".join(listed.headings[n] for n in listed.places(r)) for r in (QUESTION, ANSWER)
    )
    has_choices = bool(listed.places("choice", "choices"))
    is_answered = means(answer, "surely_answers", "key") and "answer" in meaning(answer)
    if is_answered or (has_choices and means(answer, "key", "answers")):
        return True
    if not listed.places(QUESTION):
        is_nameless = not has_words and not listed.headed("of_a_card")
        is_of_words = not any(map(is_number, listed.column(1)))
        is_unknown = filled(listed.headings) == 2 and is_of_words and not listed.headed("known")
        return is_nameless and (is_unknown or means(answer, "answers", "language"))
    if meaning(answer) == "back":  # which may as well be the design of an ordinary card's back
        backs = listed.column(*listed.places(ANSWER))
        return bool(backs) and not has_words and not any(map(looks_like_file, backs))
    if not listed.places(ANSWER):
        worded = [n for n in unknown_places(listed) if not all(map(is_number, listed.column(n)))]
        may_answer = bool({*worded} - {*lettered_run(listed.headings)})  # unlike Clue 1, 2 and 3
        return not has_words and (has_choices or (may_answer and not listed.headed("title")))
    return heads_sides(question, answer) or not has_words


def _as_cards(reading: Reading, schema: CardSchema) -> Reading:
    """Work out a list's sums. One that still has no answers makes cards of one side."""
    if reading.format != "words":
        return reading
    if schema.prints_all:
        [place] = reading.places(ANSWER)
        sums = ((e.row, worked_out(e.question)) for e in reading.entries if not e.answer)
        reading = reading.rewriting({(row, place): answer for row, answer in sums if answer})
    has_backs = any(entry.answer or "{{c" in entry.question for entry in reading.entries)
    return reading if has_backs else replace(reading, roles={})


def _with_further_columns(reading: Reading, schema: CardSchema) -> Reading:
    """Choose a title if there is none, and a side for each further column that is printed."""
    headings, choices = reading.headings, schema.hints.columns
    named = (choice.place_in(headings) for choice in choices.named if not choice.role)
    wanted = [place for place in named if place is not None]
    roles = {place: role for place, role in reading.roles.items() if role in ROLES}
    notes = [n for n in range(len(headings)) if n not in roles and _is_notes(n, reading, schema)]
    roles = {
        n: r
        for n, r in (roles | dict.fromkeys(notes, NOTE)).items()
        if r != NOTE or n not in wanted
    }
    free = [n for n in range(len(headings)) if n not in roles and reading.column(n)]
    free = [n for n in free if not schema.prints_all or _is_shown(n, reading)]
    if schema.prints_all and not reading.places(QUESTION, ANSWER):
        roles |= usual_roles(free, replace(reading, roles=roles))
        free = [place for place in free if place not in roles]
    reading = replace(reading, roles=roles)
    is_bare = bool(reading.places(QUESTION)) or not reading.places(*FACE_COLUMNS)
    is_whole = choices.wants_all or schema.prints_all or (is_bare and not schema.has_layout)
    if is_whole and not schema.has_layout and reading.lacks("title", QUESTION)[1:]:
        roles |= _title(free, reading, schema)
    if is_whole and (choices.wants_all or schema.prints_all or not wanted):
        wanted += free
    return replace(reading, roles={n: _side(n, reading, schema) for n in wanted} | roles)


def _suits(place: int, role: str, header: Reading, schema: CardSchema) -> bool:
    """Tell whether a column keeps its heading's role. One of icons may hold its author's codes."""
    cells = set(header.column(place))
    is_of_codes = len(cells) > 1 and not any(schema.could_be(role, cell) for cell in cells)
    return role not in FACE_COLUMNS or (_is_shown(place, header) and not is_of_codes)


def _is_shown(place: int, reading: Reading) -> bool:
    return place not in reading.grid.hidden_columns and not has_addresses(place, reading)


def _is_notes(place: int, reading: Reading, schema: CardSchema) -> bool:
    """Tell whether a column is headed as notes, or numbers the rows from 0 as a data frame does."""
    heading = reading.headings[place]
    if not place and not heading.strip() and any(reading.headings):
        cells = reading.column(place)
        return bool(cells[1:]) and cells == list(map(str, range(len(cells))))
    if not schema.prints_all:
        return is_note(heading)
    if is_note(heading):
        return reading.has_notes_in(place) and not NUMBER_OF.match(heading)
    return says(heading, "notes")


def _title(free: Sequence[int], reading: Reading, schema: CardSchema) -> Roles:
    """Choose the column that is headed as names, or else the first of short words.

    Beside a column of text, one that has the same few words for all the texts holds no names.
    """
    keys = {place: heading_key(reading.headings[place]) for place in free}
    columns = {place: set(reading.column(place)) for place in free}
    texts = [place for place in free if RULES.fullmatch(keys[place])]
    texts += [place for place in free if max(map(len, columns[place])) > LONGEST_TITLE]
    text = texts[0] if texts and schema.prints_all and not reading.places("text", ANSWER) else None
    if reading.places(*OF_A_DESIGN):
        free = [place for place in free if not STAND_INS.fullmatch(keys[place])]
    titles = [place for place in free if HEADINGS.matches(keys[place], "title")]
    titles += [place for place in free if keys[place].endswith(("name", "title"))]
    others = [n for n in free if text is None or 2 * len(columns[n]) > len(columns[text])]
    if reading.places("text", ANSWER):
        others = [0] if schema.prints_all and 0 in free and _begins_with_names(reading) else []
    elif schema.prints_all:  # a few words that many cards share come last, and so do codes
        most = max(map(len, columns.values()), default=0)
        others.sort(
            key=lambda n: (all(map(CODE.fullmatch, columns[n])), 4 * len(columns[n]) < most)
        )
    for place in [*titles, *others]:
        cells = reading.column(place)
        are_words = (any if place in titles else all)(any(map(str.isalpha, c)) for c in cells)
        are_files = any(cell.lower().endswith(FILE_SUFFIXES) for cell in cells)
        are_names = place in titles and median(map(len, cells)) < LONGEST_TITLE / 2
        longest = LONGEST_TITLE * (2 if are_names and schema.prints_all else 1)
        if are_words and not are_files and max(map(len, cells)) <= longest:
            return {place: "title"}
    if text is not None:
        return {text: "text"}
    return {free[0]: "text"} if len(free) == 1 and not reading.places(*FACE_COLUMNS) else {}


def _begins_with_names(reading: Reading) -> bool:
    """Tell whether cards with no answers have a first column of words that never repeat."""
    cells = reading.column(0)
    are_own = len(set(cells)) == len(reading.indices)
    return are_own and not reading.places(ANSWER) and not re.search(r"[\d_]", "".join(cells))


def _side(place: int, reading: Reading, schema: CardSchema) -> str:
    """Put a flash card's further columns on its back, where they give nothing away."""
    key, answers = heading_key(reading.headings[place]), reading.places(ANSWER)
    if not answers or key in HINTS:
        return DETAIL
    is_near = not schema.prints_all and (place < answers[0] or NEAR_QUESTION.fullmatch(key))
    return DETAIL if is_near else BACK_DETAIL


def _under_groups(header: Reading) -> Sequence[str]:
    """Put before each heading that of its group, as with `Gives` over `Wood` and `Wool`.

    A group is a merged cell. Where headings repeat, it is any cell up to the next.
    """
    headings, above = list(header.headings), header.grid.rows[header.top - 1] if header.top else ()
    starts = [place for place, cell in enumerate(above) if cell.strip()]
    has_repeats = len(set(map(heading_key, filter(None, headings)))) < filled(headings)
    if len(starts) == 1 and not any(headings[: starts[0]]):  # a title
        return header.headings
    for start, following in zip(starts, [*starts[1:], len(headings)], strict=False):
        width = header.grid.widths.get((header.top - 1, start))
        end = start + width if width else following if has_repeats else start
        for place, heading in enumerate(headings[start:end], start):
            if heading.strip() and meaning(heading) not in (*BUILT_IN, "name"):
                headings[place] = f"{tidy(above[start])} {tidy(heading)}"
    return headings


def _counts(reading: Reading, sort: str) -> Iterator[int]:
    """Yield the first column of small whole numbers under such a heading, if none is the count."""
    for place, heading in enumerate(reading.headings if reading.lacks("count") else ()):
        is_free = reading.roles.get(place, DETAIL) in (DETAIL, BACK_DETAIL)
        is_aside = is_note(heading) and not NUMBER_OF.match(heading)
        if (
            is_free
            and not is_aside
            and HEADINGS.matches(heading_key(heading.replace("#", "no")), sort)
        ):
            rows = reading.grid.rows[reading.top + 1 :]
            cells = [cell for row in rows for cell in row[place : place + 1] if cell.strip()]
            values = (
                c.value if isinstance(c, FormattedNumber) else TIMES.sub("", c.strip())
                for c in cells
            )
            if set(cells) - {"0"} and all(each.isdecimal() and len(each) < 4 for each in values):
                yield place
                return


def doubtful_count(reading: Reading, schema: CardSchema) -> Iterator[tuple[int, Finding]]:
    """Warn of a column that may be a count, in a table that has none. Its place comes first."""
    headings, choices = reading.headings, schema.hints.columns
    for place in _counts(reading, "maybe_copies"):
        if place not in choices.roles(headings):
            heading, option = tidy(headings[place]), choices.giving(place, headings, "count")
            unsaid = choices.giving(place, headings, DETAIL)
            message = f"{quoted(heading)} looks like a count, but each card is printed once."
            fix = Advice("If it is one, ", ADD, option, ". If not, ", ADD, unsaid, ".")
            yield place, warning("count-unnamed", reading.grid.at(reading.top), message, fix=fix)


def looks_like_file(text: str) -> bool:
    """Tell whether a back is the name of a file, perhaps mistyped, and is not words."""
    return text.lower().endswith((".toml", *FILE_SUFFIXES)) or bool(MISTYPED_FILE.fullmatch(text))

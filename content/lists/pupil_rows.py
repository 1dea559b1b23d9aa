"""Sorts the rows of a class list into pupils, rows that are known to be none, and doubts.

The lines are not tidied as those of other lists are, because the headings and indents which that
drops are what shows that a line is no pupil.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import pairwise
from statistics import multimode
from typing import NamedTuple

from playpress.content.files.grid import cell_at, filled
from playpress.content.files.spelling import LINE_END, name_key
from playpress.content.lists.lines import BULLET
from playpress.content.lists.name_cells import (
    REMARK,
    STYLES,
    is_name,
    is_particle,
    is_worded_as_title,
    style_of,
    without_remarks,
)
from playpress.content.lists.name_columns import DIGIT, PARTS, Register, is_heading, name_part
from playpress.content.lists.vocabulary import has_word, is_one_of

NUMBER = r"[(#]?(?:\d{1,4}|[A-Z]{0,3}\d{4,9})(?:[.):]+\s*|\s*[-–,;]\s*|\s+)(?=[^\W\d_])"
MARK = re.compile(rf"{BULLET.pattern}|[☐□]\s*|[a-z]\) |{NUMBER}")
LINE_AND_LEVEL = re.compile(r"(.*?\D)(?:[\t,;|]| [-– ]) {0,80}([123](?:\.0+)?)", re.DOTALL)
NO_PUPIL = {"status": ("gone", "adult"), "leaving": ("gone", "yes"), "enrolled": ("no",)}
"""The sorts of word that rule a row out, under each sort of heading."""
NOBODYS = ("remark", "ailment", "group", "column")
"""The sorts of word that are in nobody's name."""
SPACED_OUT = re.compile(r"[\t\r\n]|[^\s,]  ")


class Doubt(Enum):
    """Why a row is not known to be a pupil's, and what settles that."""

    REMARK = (
        "This is not just a name",
        "If it is a pupil, leave only their name there, with a capital to begin each word. "
        "A first name and an initial will do. If it is no pupil, delete the row.",
    )
    STYLE = (
        "A comma or a word in capitals could mark a remark",
        "Take out any remark, and write every name in the same way, such as Ada Example.",
    )
    HEADING = (
        "This could be a heading, or a line of another list",
        "Delete any heading, any other list, and the blank rows among the pupils. "
        "If it is a pupil, fill in the row just as the others are, and move it to the end.",
    )
    STATUS = (
        "A remark or another cell leaves it unclear whether this is one of today's pupils",
        "If so, take out their status or role. If not, delete the row.",
    )
    SHIFTED = (
        "The cells do not match the columns, so the name may be in the wrong one",
        "Give the row one cell for each column, with quotation marks round any that holds a "
        "comma. Columns that are lined up need two spaces or a tab between them.",
    )


class ListedRow(NamedTuple):
    """A row that may be a pupil's."""

    row: int
    """Counting from 1."""
    parts: Mapping[str, str]
    """Those of the name as they are typed, by their roles."""
    level: str
    others: Mapping[int, str]
    """Its other cells that hold anything, by their places."""
    bullet: str = ""
    """All numbers are given as 1."""
    indent: int = 0

    @property
    def typed(self) -> str:
        return " ".join(filter(None, self.parts.values()))

    @property
    def name(self) -> str:
        return " ".join(filter(None, map(without_remarks, self.parts.values())))

    @property
    def remarks(self) -> list[str]:
        return [remark for part in self.parts.values() for remark in REMARK.findall(part)]

    @property
    def is_lone(self) -> bool:
        """Whether it has one cell, as a heading has."""
        return filled([*self.parts.values(), self.level, *self.others.values()]) == 1


def entries_in(register: Register, text: str | None) -> Iterator[ListedRow]:
    """Yield each row below the header. A list that was typed has its `text`, with the indents."""
    roles, typed = register.roles, LINE_END.split(text or "")
    for index, row in register.rows.items():
        cells = {place: cell.strip() for place, cell in enumerate(row) if cell.strip()}
        if register.is_table:
            parts = {p: _bulleted(cells.pop(roles[p], ""))[1] for p in PARTS if p in roles}
            yield ListedRow(index + 1, parts, cells.pop(roles.get("level", -1), ""), cells)
            continue
        bullet, line = _bulleted("\t".join(cells.values()).rstrip(" ,;|"))
        name, level = found.groups() if (found := LINE_AND_LEVEL.fullmatch(line)) else (line, "")
        is_indented = bullet != "1" and "".join(typed[index : index + 1]).startswith("  ")
        parts = {next(iter(roles), "name"): name.strip()}
        yield ListedRow(index + 1, parts, level, {}, bullet, min(cells) + is_indented)


def _bulleted(text: str) -> tuple[str, str]:
    if not (found := MARK.match(text)):
        return "", "" if text in ("_", "-", ".") else text  # which programs write for no surname
    return "1" if re.search(r"\d|\)", found[0]) else found[0][0], text[found.end() :]


def pupils_among(entries: Sequence[ListedRow], register: Register) -> list[ListedRow]:
    """Leave out titles, totals, hidden rows, adults and those who have left."""
    kept = [entry for entry in entries if not _is_no_pupil(entry, register)]
    while kept[1:] and _is_footer(kept[-1], kept[-2]):
        kept.pop()
    titles = 0
    while register.header is None and kept[1:] and _is_title(kept, register, is_top=not titles):
        titles, kept = titles + 1, kept[1:]
    return kept


def _is_no_pupil(entry: ListedRow, register: Register) -> bool:
    has_left = any(
        is_one_of(cell_at(register.headings, place), heading) and is_one_of(cell, *sorts)
        for place, cell in entry.others.items()
        for heading, sorts in NO_PUPIL.items()
    )
    is_blank = not entry.typed or is_one_of(entry.typed, "placeholder")
    is_told = any(is_one_of(remark, "telling") for remark in entry.remarks)
    return has_left or is_blank or is_told or entry.row - 1 in register.grid.hidden


def _is_footer(entry: ListedRow, above: ListedRow) -> bool:
    """Tell whether a line is a count, a labelled note, or stands apart below a table."""
    is_count = entry.typed.islower() and is_one_of(entry.typed, "pupil")  # as in "28 pupils"
    is_labelled = is_one_of(re.split("[ :]", entry.typed)[0], "summary")
    is_figures = not any(map(str.isalpha, "".join([entry.typed, *entry.others.values()])))
    is_apart = entry.is_lone and above.row < entry.row - 1 and bool(above.others)
    return not is_name(entry.name) and (is_count or is_labelled or is_figures or is_apart)


def _is_title(entries: Sequence[ListedRow], register: Register, *, is_top: bool) -> bool:
    """Tell whether the first of these lines is marked, worded or set apart as a title is."""
    entry, *rest = entries
    text, opening = entry.typed, entry.typed.split()[0]
    # "Teacher: Mrs Head" is a title, but what follows "Teacher:" is no pupil.
    heads_others = has_word(text, "adult", "remark") and not re.search(r": \S|\d", text)
    is_one_of_many = " - " in text and all(" - " in each.typed for each in rest)
    if not entry.is_lone or entry.bullet or heads_others or has_word(text, "column"):
        return False
    if is_one_of_many and is_name(text.partition(" - ")[2]):  # as in "Table 1 - Ada"
        return False
    if text.startswith(("#", "**")) or text.endswith(":") or all(each.bullet for each in rest):
        return True
    if is_worded_as_title(text) or DIGIT.search(opening) or _is_addressed(text):
        return not (DIGIT.search(text) and is_name(text))  # "Pupil1" stands for a name
    wording = entry.name if is_top and not re.search("[,;\t]", text) else opening
    sorts = () if is_name(entry.name) else ("title", "adult", "summary")
    gap, *gaps = (lower.row - upper.row for upper, lower in pairwise(entries))
    is_apart = gap > max(gaps, default=gap) and not filled(register.grid.rows[entry.row])
    return is_apart or has_word(wording, "group", *sorts)


def _is_addressed(name: str) -> bool:
    return " " in name and is_one_of(name.split()[0], "honorific")


def doubts_about(entries: Sequence[ListedRow], register: Register) -> dict[int, Doubt]:
    """Give the chief doubt about each row that is not known to be a pupil's."""
    has_capitals = any(each.name != each.name.lower() for each in entries)
    named, unnamed = list[ListedRow](), list[ListedRow]()
    for entry in entries:
        parts = (_is_part(role, entry, register, has_capitals=has_capitals) for role in entry.parts)
        (named if all(parts) and _is_a_childs(entry, entries) else unnamed).append(entry)
    doubted = {
        Doubt.STYLE: _unlike_the_rest(named, register),
        Doubt.STATUS: _of_unknown_status(named, register),
        Doubt.HEADING: [*_heading_groups(entries, register), *_set_apart(entries, register)],
        Doubt.REMARK: [*unnamed, *_longer_than_the_rest(named), *_labelled(named)],
        Doubt.SHIFTED: (each for each in entries if _is_shifted(each, register)),
    }
    return {each.row: doubt for doubt, rows in doubted.items() for each in rows}


def _is_part(role: str, entry: ListedRow, register: Register, *, has_capitals: bool) -> bool:
    """Tell whether a cell is its part of a name, with no more beside it than what is dropped."""
    typed = entry.parts[role]
    part, spacing = without_remarks(typed), re.sub("(?<! ) *·", "·", REMARK.sub("·", typed))
    words = [word for word in part.split() if not is_particle(word)]
    is_one_word = role != "name" and len(words) == 1
    if is_one_word or (not has_capitals and len(words) <= 2):
        part = " ".join(word.title() if word.islower() else word for word in part.split())
    if register.is_table:  # programs leave two spaces where there is no middle name
        spacing = spacing.replace("  ", " ")
    may_be_reversed = role == "name" and (register.headings or register.chosen)
    return (not typed and role != "first") or (
        is_name(part)
        and not SPACED_OUT.search(spacing)
        and bool(may_be_reversed or "comma" not in style_of(part))
        and ((is_one_word and role == "last") or not has_word(part, *NOBODYS))
    )


def _is_a_childs(entry: ListedRow, entries: Sequence[ListedRow]) -> bool:
    """Tell whether what is written as a name is not an adult's, a role or a group's."""
    name = entry.name
    if "last" in entry.parts and not entry.is_lone:
        return True
    if _is_addressed(name) or is_worded_as_title(name):
        return False
    if not _is_one_word(name):
        return True
    others = [each.name for each in entries if each is not entry]
    is_among_full_names = bool(others) and not any(map(_is_one_word, others))
    if is_one_of(name, "adult", "pupil"):
        return is_one_of(name, "also_surname") and not is_among_full_names
    after_dash = re.split(" [-–—] ", entry.typed)[1:]  # as in "Lions - Ada Example"
    may_be_label = any(
        is_name(each) and (name in others or (" " in each and is_among_full_names))
        for each in after_dash
    )
    return not may_be_label


def _unlike_the_rest(entries: Sequence[ListedRow], register: Register) -> Iterator[ListedRow]:
    """Yield the names with a comma or with capitals that others in their column lack."""
    for role in entries[0].parts if entries else ():
        parts = [(each, part) for each in entries if (part := without_remarks(each.parts[role]))]
        usual = {mark for mark in STYLES if all(mark in style_of(part) for _, part in parts)}
        # Whole names before the commas leave only remarks to come after them.
        are_whole = all(re.match(r"[^a-z]\S* [^a-z].*,", part) and e.is_lone for e, part in parts)
        if are_whole and not has_word(" ".join(register.headings), "two_surnames"):
            usual.discard("comma")
        for entry, part in parts:
            style, allowed = style_of(part), usual if entry.is_lone else usual | {"capitals"}
            if len(set(style)) < len(style) or not allowed.issuperset(style):
                yield entry


def _longer_than_the_rest(entries: Sequence[ListedRow]) -> Iterator[ListedRow]:
    """Yield names with too many words, in a script that has no capitals to tell a remark by.

    Chinese, Japanese and Korean names all have as many, while Arabic ones may have two more.
    """
    caseless = {e.row: e.name.split() for e in entries if e.name.upper() == e.name.lower()}
    usual = min(multimode(map(len, caseless.values())), default=0)
    for entry in (each for each in entries if each.row in caseless):
        more = 0 if unicodedata.east_asian_width(entry.name[:1] or " ") == "W" else 2
        if len(caseless[entry.row]) > usual + more:
            yield entry


def _labelled(entries: Sequence[ListedRow]) -> list[ListedRow]:
    """List the rows that may have a group before a dash, or a code for a need after a name."""
    after = {each.typed.partition(" - ")[2] for each in entries if _is_one_word(each.name)}
    are_names = all(is_name(each) and not has_word(each, *NOBODYS) for each in after)
    if are_names and len(after) == len(entries) > 2:
        return list(entries)
    ends = ((each, re.search(r" .* ([A-Z]+)$", each.name)) for each in entries)
    coded = [each for each, end in ends if end and is_one_of(end[1], "code")]
    lettered = [each for each in entries if re.search(r" [A-Z]\.?$", each.name)]
    is_usual = any(_is_one_word(each.name) for each in lettered) or len(lettered) == len(entries)
    return coded + [each for each in lettered if not is_usual and "," not in each.name]


def _of_unknown_status(entries: Sequence[ListedRow], register: Register) -> Iterator[ListedRow]:
    """Yield the rows that a remark, a status or a role may not call a present pupil's."""
    # "(left)" may be the hand that they write with, and "(TA)" who sits beside them.
    sorts = ("gone", "adult", "parent_of")
    yield from (e for e in entries if any(is_one_of(each, *sorts) for each in e.remarks))
    for place, cells in register.columns.items():
        heading = cell_at(register.headings, place)
        has_pupils = any(is_one_of(cell, "present", "pupil") for cell in cells)
        is_status = has_pupils and (not heading or is_one_of(heading, "status"))
        is_leaving = is_one_of(heading, "leaving") and not all(cells)
        may_tell = not is_one_of(heading, "of_an_adult")
        for entry, cell in ((e, e.others[place]) for e in entries if place in e.others):
            is_odd = is_status and not is_one_of(cell, "present", "pupil")
            tells = is_one_of(cell, "telling") and name_key(cell) not in name_key(entry.name)
            if is_odd or (may_tell and tells) or (is_leaving and not is_one_of(cell, "no")):
                yield entry


def _heading_groups(entries: Sequence[ListedRow], register: Register) -> list[ListedRow]:
    """List the rows that have less in them than a pupil's, in the way that headings do."""
    full = [each for each in entries if not each.is_lone]
    single = [not each.bullet and _is_one_word(each.name) for each in entries]
    may_be_empty = all(is_one_of(h, "other") or name_part(h) for h in register.headings or ["-"])
    short = [each.is_lone for each in entries] if full else single
    if may_be_empty and len(entries[0].parts) == 1:  # as notes are, for most pupils
        short = list(map(min, short, single))
    always_filled = (n for n, h in enumerate(register.headings) if is_one_of(h, "record", "status"))
    lacks_something = bool(full) and (
        len(full[0].parts) > 1
        or single == short
        or any(all(n in e.others for e in full) for n in always_filled)
    )
    if lacks_something or re.fullmatch("(10{2,})+", "".join(str(int(each)) for each in short)):
        return [entry for entry, is_short in zip(entries, short, strict=True) if is_short]
    first = entries[0]  # "Oak Class" may be a title, and "Ada Class" a pupil
    is_open = register.header is None and first.is_lone and not first.bullet
    return [first] if is_open and entries[1:] and has_word(first.name, "title") else []


def _is_one_word(name: str) -> bool:
    """Tell whether a name is one word, initials aside. A whole Chinese name is not."""
    return name.upper() != name.lower() and not re.search(r" [^ .]{2}", name)


def _set_apart(entries: Sequence[ListedRow], register: Register) -> Iterator[ListedRow]:
    """Yield the rows that begin otherwise than the first, or begin afresh after a gap."""
    first, rows = entries[0], register.grid.rows
    step = min((lower.row - upper.row for upper, lower in pairwise(entries)), default=1)
    for upper, entry in pairwise(entries):
        is_after_gap = entry.row - upper.row > step and not filled(rows[entry.row - 2])
        is_header = any(is_heading(c) and c != upper.others.get(n) for n, c in entry.others.items())
        lacks_level = first.level and upper.level and not entry.level
        is_unlike = lacks_level or (first.others.keys() & upper.others.keys()) - entry.others.keys()
        begins_afresh = (
            is_after_gap and not entry.bullet and (entry.is_lone or is_header or is_unlike)
        )
        if begins_afresh or (entry.bullet, entry.indent) != (first.bullet, first.indent):
            yield entry


def _is_shifted(entry: ListedRow, register: Register) -> bool:
    if register.width:
        return len(register.rows[entry.row - 1]) != register.width
    return 0 < len(register.headings) <= max(entry.others, default=0)

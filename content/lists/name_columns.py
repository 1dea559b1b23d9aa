"""Cuts a class list into columns, and finds its header and the columns of its pupils' names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from playpress.content.files.grid import Grid, cell_at, filled
from playpress.content.files.spelling import LINE_END, heading_key, name_key
from playpress.content.lists.column_choices import BY_LETTER, Choice
from playpress.content.lists.lines import NUMBER_ALONE, RULE
from playpress.content.lists.listing import Listing
from playpress.content.lists.name_cells import is_name, is_particle, without_remarks
from playpress.content.lists.vocabulary import PUPILS, has_word, is_one_of
from playpress.content.model.options import OptionError
from playpress.content.reading.schema import top_rows

ROLES = ("name", "first", "last", "level")
PARTS = ("whole", "name", "first", "infix", "last", "second_last")
"""Those of a name that a column may hold, in the order of printing."""
SPELLINGS = ("", "legal", "preferred", "chosen")
"""Where a list has several of one part, the first of these is taken."""
A_LEVEL = re.compile(r"[123]([.,]0+)?")
DIGIT = re.compile(r"\d")


def name_choices(written: Iterable[str]) -> tuple[Choice, ...]:
    """Parse the entries of `--name-columns`, or raise OptionError."""
    choices: dict[str, Choice] = {}
    for entry in written:
        heading, role = entry.rsplit("=", 1) if "=" in entry else (entry, "name")
        heading, role = heading.strip(), role.strip().lower()
        if letters := re.fullmatch("(?i)column +([a-z]{1,2})", heading):
            heading = f"column {letters[1].upper()}"
        if role not in ROLES:
            raise OptionError("In --name-columns, a column's role is name, first, last or level.")
        if role in choices or any(heading == each.heading for each in choices.values()):
            raise OptionError("Give each column one role, and each role to one column.")
        choices[role] = Choice(heading, role)
    if "name" in choices and choices.keys() & {"first", "last"}:
        raise OptionError("Choose a column of whole names, or first and last names, but not both.")
    return tuple(choices.values())


def is_heading(cell: str) -> bool:
    """Tell whether a cell is a heading that is known, and so is nothing private."""
    return bool(name_part(cell)) or is_one_of(cell, "level", "record", "other", "status", "leaving")


def name_part(heading: str) -> tuple[tuple[bool, int], str] | None:
    """Give a heading's rank and its part of a name. What is called the pupil's ranks first."""
    if is_one_of(heading, "pupil"):
        return (False, len(SPELLINGS)), "name"
    found = PUPILS.pattern("name_heading").fullmatch(heading_key(heading))
    if not found or heading.count("(") != heading.count(")"):  # half of "Name (last, first)"
        return None
    rank = not (found["pupil"] or found["of_pupil"]), SPELLINGS.index(found["spelling"])
    return rank, next(part for part in PARTS if found[part])


@dataclass(frozen=True)
class Register:
    """One way to cut a class list into columns."""

    grid: Grid
    chosen: Sequence[Choice] = ()
    width: int | None = None
    """The cells that each row must have, if only spaces part them."""

    @cached_property
    def header(self) -> int | None:
        """The index of the row of headings: the first, or the lower of two together."""
        names_above = 0
        for (index, row), (lower, below) in pairwise([*top_rows(self.grid), (0, ())]):
            is_under_title = lower == index + 1 and not filled(self.grid.rows[index - 1])
            if self._is_header(index, is_top=not names_above or is_under_title):
                is_tier = filled(below) > 1 and any(map(name_part, below))
                return lower if is_tier and self._is_header(lower) else index
            first = next(filter(str.strip, row))
            is_title = ":" in first or has_word(first, "title", "group", "honorific", "adult")
            names_above += not is_title and any(is_name(without_remarks(cell)) for cell in row)
            if names_above > 1:  # any header further down is that of another list
                break
        return None

    def _is_header(self, index: int, *, is_top: bool = False) -> bool:
        row = self.grid.rows[index]
        first, *rest = (cell.strip() for cell in row if cell.strip())
        if rest and first.endswith(":") and not rest[-1].endswith(":"):
            return False  # a label and its value, such as "Name:" and the teacher's
        by_heading = (each for each in self.chosen if not BY_LETTER.fullmatch(each.heading))
        if any(each.place_in(row) is not None for each in by_heading):
            return True
        is_named = " " in first and is_name(first) and not is_heading(first)
        is_pupil = is_named and not has_word(first, "record", "adult")
        # "Student" may be a role and "Kind" a surname, so neither makes a header by itself.
        is_sure = any(
            name_part(cell) and not is_one_of(cell, "pupil", "also_other") for cell in row
        )
        if is_sure and (not is_pupil or sum(map(is_heading, rest)) > 1):
            return True
        below = {c.strip(): self.grid.cells(n, index) for n, c in enumerate(row) if c.strip()}
        known = [cell for cell, cells in below.items() if is_heading(cell) and cell not in cells]
        if is_top and known == [first] and name_part(first):
            is_over_whole_names = bool(below[first]) and all(" " in cell for cell in below[first])
            return is_over_whole_names or not (
                rest and is_one_of(first, "also_surname", "also_other")
            )
        is_words = bool(self.chosen and rest) and not DIGIT.search("".join(row))
        is_over_figures = any(cells and all(map(DIGIT.search, cells)) for cells in below.values())
        return len(known) > 1 or (is_words and is_over_figures)

    @property
    def headings(self) -> Sequence[str]:
        return () if self.header is None else self.grid.rows[self.header]

    @cached_property
    def rows(self) -> dict[int, Sequence[str]]:
        """Those below the header by their indices, less rules and the header's repeats."""
        return {
            index: row
            for index, row in self.grid.filled_rows()
            if self.header is None or (index > self.header and row != self.headings)
            if not RULE.fullmatch(text := "".join(row).replace(" ", ""))
            if not NUMBER_ALONE.fullmatch(text)
        }

    @cached_property
    def columns(self) -> dict[int, list[str]]:
        """The cells of each column that has any, by its place."""
        places = {n for row in self.rows.values() for n, cell in enumerate(row) if cell.strip()}
        return {n: [cell_at(row, n) for row in self.rows.values()] for n in sorted(places)}

    @property
    def is_table(self) -> bool:
        """Whether it is read by columns, and not as a name on each line."""
        return filled(self.headings) > 1 or bool(self.chosen and len(self.columns) > 1)

    def holds_names(self, place: int) -> bool:
        """Tell whether any cell of a column is written as a name is, in any letter case."""
        return any(is_name(without_remarks(cell).title()) for cell in self.columns[place])

    @cached_property
    def roles(self) -> dict[str, int]:
        """The place of each part of the name, and of the level. It is empty if they are unclear."""
        width = max(map(len, self.grid.rows), default=0)
        headings = [cell_at(self.headings, place) for place in range(width)]
        chosen = {each.role or "": each.place_in(headings) for each in self.chosen}
        roles = {role: place for role, place in chosen.items() if place is not None}
        if roles != chosen or roles.keys() - {"level"}:
            return roles if roles == chosen else {}
        for place in (n for n in self.columns if is_one_of(headings[n], "level")):
            holds_levels = all(map(A_LEVEL.fullmatch, filter(None, self.columns[place])))
            if holds_levels or heading_key(headings[place]) == "level":
                roles.setdefault("level", place)
        names = self._headed_parts()
        return names and names | roles

    def _headed_parts(self) -> dict[str, int]:
        """Take the best column for each part of the name, unless another is as good."""
        headed = ((name_part(cell_at(self.headings, place)), place) for place in self.columns)
        found = sorted((*part, place) for part, place in headed if part and self.holds_names(place))
        parts: dict[str, int] = {}
        ranks: dict[str, tuple[bool, int]] = {}
        for rank, part, place in found:
            best = parts.setdefault(part, place)
            if ranks.setdefault(part, rank) == rank and self.columns[place] != self.columns[best]:
                return {}
        if "first" in parts and 0 < ranks.get("name", (True, 0))[1] < len(SPELLINGS):
            del parts["name"]  # "Preferred name" is one more first name
        return self._whole_or_pieces(parts, {part for part in parts if not ranks[part][0]})

    def _whole_or_pieces(self, parts: dict[str, int], pupils_own: set[str]) -> dict[str, int]:
        """Choose between a whole name and its pieces. `pupils_own` are headed as the pupil's."""
        wholes = [part for part in ("whole", "name") if part in parts]
        pieces = {part: parts[part] for part in PARTS if part in parts and part not in wholes}
        halves = [part for part in ("first", "last") if part in parts]
        if not wholes or (halves[1:] and pupils_own.intersection(halves)):
            return pieces if "first" in halves or len(self.columns) == 1 else {}
        best = min(wholes, key=lambda part: part not in pupils_own)
        place = parts[best]
        if not halves:
            return {"name": place}
        both = zip(self.columns[place], self.columns[parts[halves[0]]], strict=True)
        pairs = [(name, half) for name, half in both if name and half]
        names = (name for name, _ in pairs)
        if all(name_key(half)[:3] in name_key(name) for name, half in pairs):  # the same people
            return pieces if halves[1:] else {"name": place}
        # Next to one half, "Name" is the other, unless it holds whole names.
        is_half = is_one_of(self.headings[place], "also_first") or any(" " not in n for n in names)
        is_beside = not halves[1:] and abs(place - parts[halves[0]]) <= len(pieces)
        if best == "name" and is_half and is_beside:
            return pieces | {"last" if halves == ["first"] else "first": place}
        return {"name": place} if best in pupils_own else {}


def register_of(listing: Listing, chosen: Sequence[Choice]) -> Register:
    """Cut a list so that it has a header, or else so that it has the columns that were chosen."""
    tabs, *others = (Register(_shown(grid), chosen) for grid in listing.grids)
    if any(filled(row) > 1 for row in tabs.rows.values()) and (tabs.is_table or not others):
        return tabs
    lines = LINE_END.split(listing.text) if listing.text else list(map("\t".join, tabs.grid.rows))
    # A comma may stand within the cells of any other table, so it is tried after the other signs.
    cuts = [tabs, *reversed(others), _lined_up(tabs, lines, has_indents=bool(listing.text))]
    if headed := [cut for cut in cuts if filled(cut.headings) > 1]:
        return max(headed, key=lambda cut: sum(map(is_heading, cut.headings)))
    widest = max(cuts, key=lambda cut: sum(filled(row) > 1 for row in cut.rows.values()))
    if widest.is_table and (widest.header is None or chosen[1:]):
        return widest
    spaced = _spaced(tabs, lines)
    if spaced.header is None:
        has_figures = all(re.search(r"\D \d\d", row[0]) for row in tabs.rows.values())
        is_wanted = bool(chosen) and (has_figures or not tabs.roles)
    else:  # "Names for Monday" is a title, and "Parent name" one heading
        first, *rest = spaced.headings
        is_known = name_part(first) or (rest[1:] and is_one_of(first, "record"))
        is_title = any(is_one_of(heading, "of_title") for heading in rest)
        is_even = not re.search(r"\(|\S  +\S", lines[spaced.header])
        is_wanted = bool(is_known) and is_even and not is_title and tabs.header is None
    fits = any(len(row) == spaced.width for row in spaced.rows.values())
    if is_wanted and spaced.is_table and fits:
        return spaced
    padded = (cut for cut in others if max(map(filled, cut.grid.rows), default=0) == 1)
    return next(padded, tabs)


def _shown(grid: Grid) -> Grid:
    """Empty the hidden columns, but for any that says who has left.

    Bold is dropped if every row has it, since it then marks no heading.
    """
    bold = "**" if all("**" in "".join(row) for _, row in grid.filled_rows()) else ""
    hidden = {
        place
        for place in grid.hidden_columns
        if not any(is_one_of(cell_at(row, place), "status", "leaving") for _, row in top_rows(grid))
    }
    rows = [
        ["" if n in hidden else cell.replace(bold, "") for n, cell in enumerate(row)]
        for row in grid.rows
    ]
    return replace(grid, rows=rows)


def _lined_up(whole: Register, lines: Sequence[str], *, has_indents: bool) -> Register:
    """Cut lines at runs of spaces. A row with fewer cells than the rest must line up with them."""
    found = [{cell.start(): cell[0] for cell in re.finditer(r"\S+( \S+)*", line)} for line in lines]
    header = _with_rows(whole, [list(row.values()) for row in found]).header
    starts = max(found, key=len, default={}) if header is None else found[header]
    rows = [
        [row.get(start, "") for start in starts]
        if has_indents and row.keys() <= starts.keys()
        else [*row.values()]
        for row in found
    ]
    return replace(_with_rows(whole, rows), width=len(starts))


def _spaced(whole: Register, lines: Sequence[str]) -> Register:
    """Cut lines at single spaces, but for those within a heading, a date or `van der Berg`."""
    cut = _with_rows(whole, [list(_cells(line.split()[:100])) for line in lines])
    return replace(cut, width=len(cut.headings or next(reversed(cut.rows.values()), ())))


def _cells(words: list[str]) -> Iterator[str]:
    while words:
        sorts = ("first", "last", "whole", "record", "status")
        count = next((n for n in (3, 2) if is_one_of("".join(words[:n]), *sorts)), 1)
        if re.match(r"\d\d? [^\W\d]{3,9} \d{2,4}\b", " ".join(words[:3])):
            count = 3
        while words[count:] and is_particle(words[count - 1]):
            count += 1
        yield " ".join(words[:count])
        words = words[count:]


def _with_rows(register: Register, rows: Sequence[Sequence[str]]) -> Register:
    return replace(register, grid=replace(register.grid, rows=rows))

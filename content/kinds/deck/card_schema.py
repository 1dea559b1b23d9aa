"""Gives each column of a table of cards its role, and says how unused ones could be printed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from playpress.content.files import limits
from playpress.content.files.grid import FormattedNumber, Grid, column_name
from playpress.content.files.spelling import heading_key, printable, tidy
from playpress.content.kinds.deck.card_header import (
    first_full_row,
    header_row,
    is_pasted,
    usual_width,
)
from playpress.content.kinds.deck.inferred_roles import (
    Roles,
    detail_role,
    inferred_roles,
    is_row_index,
)
from playpress.content.lists.column_choices import (
    ALL,
    ANSWER,
    BACK_DETAIL,
    BUILT_IN,
    DETAIL,
    FACE_COLUMNS,
    NOTE,
    QUESTION,
    ColumnChoices,
    chosen_key,
    reference,
)
from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.messages import quoted
from playpress.content.reading import headings as usual
from playpress.content.reading.schema import Header, Schema
from playpress.content.reading.unused_input import is_note

BETWEEN_SIDES = ("---", "::", "=>", "->", " -- ", " — ", " – ", " - ", " = ", ": ")
ANKI_COLUMNS = ("guid", "notetype", "deck", "tags")
ANKI_BOOKKEEPING = ("guid", "notetype")


@dataclass(frozen=True)
class CardSchema(Schema):
    """A table of cards, whose columns are read by their headings and by the user's choices.

    A table with one of the built-in columns prints just those, unless more is asked for. Any other
    table would print nothing, so there the roles are inferred and every column is printed.
    """

    column_choices: ColumnChoices = field(default_factory=ColumnChoices)
    has_layout: bool = False
    """Whether a layout of the user's own may ask for its columns."""
    is_format_1: bool = False

    def split(self, text: str, source: Source) -> Grid:
        grid = super().split(text, source)
        if self.has_layout or not is_pasted(grid) or grid.directives:
            return grid
        # Quizlet lets its user choose what stands between a term and its definition.
        lines = [line for line in text.splitlines() if line.strip()]
        for between in BETWEEN_SIDES if "\t" not in text and len(lines) > 1 else ():
            if all(between in line.strip(between) for line in lines):
                return Grid(source, [line.split(between, 1) for line in text.splitlines()])
        return grid

    def fit(self, grid: Grid) -> tuple[int, ...]:
        if self.has_layout:
            return super().fit(grid)
        index, (width, evenness) = header_row(grid, self, self.column_choices), usual_width(grid)
        row = () if index is None else grid.rows[index]
        if self.places(row):
            return 2, *self._fit(row)
        # Commas within sentences split rows unevenly, and a separator that is in use does not.
        is_even = width > 1 and evenness >= 0.9
        has_tabs = any("\t" in cell for line in grid.rows[:5] for cell in line)
        is_table = not has_tabs and (is_even or (width > 1 and not is_pasted(grid)))
        return int(bool(row)), sum(map(usual.is_heading, row)), is_table, not has_tabs, width == 1

    def header(self, grid: Grid) -> Header:
        index = (
            self.header_index(grid)
            if self.has_layout
            else header_row(grid, self, self.column_choices)
        )
        headings = _implied_headings(grid) if index is None else grid.rows[index]
        top = first_full_row(grid)[0] - 1 if index is None else index
        roles = self._roles(grid, top, headings, is_headed=index is not None)
        warnings = dict(self._count_warnings(grid, top, headings, roles))
        explained = [*warnings, *(place for place, role in roles.items() if role == NOTE)]
        found = list(warnings.values())
        if index is None and not (is_pasted(grid) or self.column_choices.named):
            found.append(self._no_header(grid, top + 1, roles))
        columns = _columns_by_key(roles, headings)
        if self.has_layout or index is not None:
            columns |= _variables(headings, grid, top, columns)
        return Header(top, headings, columns, found, explained)

    def advice(self, unused: Mapping[int, str], header: Header) -> str:
        choices, names = self.column_choices, [reference(n, header.headings) for n in unused]
        aside = "To keep a column as notes, begin its heading with _."
        if self.has_layout:
            heading = next(filter(None, unused.values()), "Heading")
            return f'A layout prints a column with {{{{ row["{heading}"] }}}}. {aside}'
        if chosen_key(ANSWER) not in header.columns and (pair := usual.question_and_answer(unused)):
            question, answer = (reference(place, header.headings) for place in pair)
            option = choices.option(ALL, f"{question}={QUESTION}", f"{answer}={ANSWER}")
            return f"For flash cards, add {option}. {aside}"
        is_passed_over = (
            choices.wants_all or not any(header.headings[:1]) or set(names) & set(ANKI_COLUMNS)
        )
        option = choices.option(*(names if is_passed_over else [ALL]))
        return f"To print {'them' if names[1:] else 'it'}, add {option}. {aside}"

    def _roles(self, grid: Grid, top: int, headings: Sequence[str], *, is_headed: bool) -> Roles:
        choices, anki = self.column_choices, _anki_columns(grid)
        picked = [(each.place_in(headings), each.role) for each in choices.named]
        roles = {place: NOTE for place, name in anki.items() if name in ANKI_BOOKKEEPING}
        for place, role in picked:
            if place is not None and role:
                if role not in (DETAIL, BACK_DETAIL, NOTE):  # which several columns may have
                    roles = {n: other for n, other in roles.items() if other != role}
                roles[place] = role
        unclaimed = ["" if n in roles or not is_headed else h for n, h in enumerate(headings)]
        own = {places[0]: role for role, places in self.places(unclaimed).items()}
        roles |= {place: role for place, role in own.items() if role not in roles.values()}
        free = {
            place: heading
            for place, heading in enumerate(headings[: limits.COLUMNS])
            if place not in roles
            and place not in anki
            and not is_note(heading)
            and grid.cells(place, top)
        }
        if is_headed and not headings[0].strip() and is_row_index(grid.cells(0, top)):
            free.pop(0, None)
            roles.setdefault(0, NOTE)
        infers = self._needs_inferring(set(own.values()), free)
        if not self.has_layout and (infers or choices.wants_all):
            roles |= inferred_roles(free, roles, grid, top, is_headed=is_headed)
        wanted = [place for place, role in picked if place is not None and not role]
        if choices.wants_all or (infers and not wanted):
            wanted += free
        return {place: detail_role(place, headings, roles) for place in wanted} | roles

    def _needs_inferring(self, own: set[str], free: Mapping[int, str]) -> bool:
        """Tell whether the built-in columns alone would leave the cards without their words."""
        if self.has_layout:
            return False
        has_words = bool({"title", "text"} & own)
        is_flash = (
            not (self.is_format_1 or has_words) and usual.question_and_answer(free) is not None
        )
        return is_flash or own.isdisjoint(FACE_COLUMNS)

    def _count_warnings(
        self, grid: Grid, top: int, headings: Sequence[str], roles: Roles
    ) -> Iterator[tuple[int, Finding]]:
        """Warn of a column that looks like a count, in a table that has none."""
        stated = {each.place_in(headings) for each in self.column_choices.named if each.role}
        for place, heading in enumerate(headings if "count" not in roles.values() else ()):
            if (
                place in stated
                or is_note(heading)
                or not usual.COUNTS.fullmatch(heading_key(heading))
            ):
                continue
            lines = (line[place] for line in grid.rows[top + 1 :] if place < len(line))
            cells = [
                c.value if isinstance(c, FormattedNumber) else c.strip() for c in lines if c.strip()
            ]
            if cells and all(cell.isdecimal() and len(cell) < 4 for cell in cells):
                name = reference(place, headings)
                message = (
                    f"{quoted(tidy(heading))} looks like a count, but each card is printed once."
                )
                option = self.column_choices.option(f"{name}=count")
                fix = f"Add {option}. If it is no count, give it the role {DETAIL} or {NOTE}."
                yield place, warning("count-unnamed", grid.at(top), message, fix=fix)
                return

    def _no_header(self, grid: Grid, first: int, roles: Roles) -> Finding:
        row = grid.rows[first]
        main = (
            n for n, role in roles.items() if role in ("title", "text", QUESTION) and n < len(row)
        )
        place = next(main, 0)
        name = reference(place, row)
        fix = "If it is a header, call its columns title and text, or question and answer."
        if name != column_name(place):
            option = self.column_choices.option(f"{name}={roles.get(place)}")
            fix = f"If it is the header, add {option}."
        message = "No row looks like a header, so the first is printed as a card."
        return warning("header-absent", grid.at(first), message, fix=fix)


CARDS = CardSchema(
    "cards",
    required=(),
    optional=BUILT_IN,
    aliases={
        **dict.fromkeys(("name", "front"), "title"),
        "description": "text",
        "value": "number",
        "emoji": "icon",
        "picture": "image",
    },
    keeps_extras=True,
)


def _anki_columns(grid: Grid) -> dict[int, str]:
    """Give the columns that Anki says are no fields of its notes, by place."""
    stated = {name: grid.directives.get(f"{name} column", "").strip() for name in ANKI_COLUMNS}
    return {int(at) - 1: name for name, at in stated.items() if at.isdecimal() and len(at) < 4}


def _implied_headings(grid: Grid) -> list[str]:
    """Give the headings of a table with no header, which are blank unless Anki named them."""
    named = dict(enumerate(grid.directives.get("columns", "").split("\t"))) | _anki_columns(grid)
    return [named.get(place, "") for place in range(max(map(len, grid.rows)))]


def _columns_by_key(roles: Roles, headings: Sequence[str]) -> dict[str, int]:
    """Give each column that has a role the key under which it is read."""
    columns: dict[str, int] = {}
    for place, role in sorted(roles.items()):
        if role in (DETAIL, BACK_DETAIL):
            label = tidy(headings[place]) or column_name(place)
            key = _distinct_key(chosen_key(role, label), " ", columns)
            columns[key] = place
        elif role != NOTE:
            columns[role if role in BUILT_IN else chosen_key(role)] = place
    return columns


def _variables(
    headings: Sequence[str], grid: Grid, top: int, columns: Mapping[str, int]
) -> dict[str, int]:
    """Name the columns that are not built in, as a layout does."""
    built_in = {place for key, place in columns.items() if key in BUILT_IN}
    variables: dict[str, int] = {}
    # A column without a role has first call on a name, as in a canonical copy.
    for place in sorted(range(len(headings)), key=lambda n: n in columns.values()):
        if (name := usual.variable_name(headings[place])) and place not in built_in:
            printable(name, grid.at(top), limits.NAME_LETTERS)
            variables[_distinct_key(name, "_", {**dict.fromkeys(BUILT_IN, 0), **variables})] = place
    return variables


def _distinct_key(name: str, joiner: str, taken: Mapping[str, int]) -> str:
    numbered = (f"{name}{joiner}{number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)

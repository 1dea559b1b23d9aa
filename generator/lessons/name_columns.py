"""Finds the columns of a class list that hold the pupils' names, and refuses to guess.

Such a list may hold anything about a child, so no message here quotes a cell.
"""

import re
from collections.abc import Mapping, Sequence

from playpress.content.files import delimited
from playpress.content.files.grid import Grid, column_name, filled
from playpress.content.files.spelling import heading_key, name_key, tidy
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import joined, quoted
from playpress.content.reading.lists import entries
from playpress.content.reading.schema import Header, Schema, top_rows
from playpress.lessons.name_cells import is_name, without_remarks
from playpress.lessons.name_headings import (
    LEVEL,
    OTHER_HEADING,
    NamePart,
    is_pupil_alone,
    name_part,
)

LEVELS = (1, 2, 3)
IN_ORDER = (NamePart.FIRST, NamePart.INFIX, NamePart.LAST, NamePart.SECOND_LAST)
A_LEVEL = re.compile(r"[123]([.,]0+)?")


class ClassListSchema(Schema):
    """Names the columns `name 1`, `name 2` and so on, in the order of printing, and `level`."""

    is_private = True
    row_advice = "If one is a pupil, write just their name there, and fill the row like the others."

    def split(self, text: str, source: Source) -> Grid:
        grid = super().split(text, source)
        # In a plain list, a comma may be part of a name.
        return grid if _header_row(grid) is not None else delimited.split(text, "\t", source)

    def fit(self, grid: Grid) -> tuple[int, ...]:
        index = _header_row(grid)
        return () if index is None else (*_score(grid.rows[index]), filled(grid.rows[index]))

    def header(self, grid: Grid) -> Header:
        index = _header_row(grid)
        if index is None:
            first = min(entries(grid), default=len(grid.rows))
            return Header(first - 1, [""] * max(map(len, grid.rows)), {"name 1": 0})
        places = _name_places(grid, index)
        columns = {f"name {number}": place for number, place in enumerate(places, 1)}
        for place, key in enumerate(map(heading_key, grid.rows[index])):
            holds_levels = all(map(A_LEVEL.fullmatch, grid.cells(place, index)))
            if key == "level" or (LEVEL.fullmatch(key) and holds_levels):
                columns.setdefault("level", place)
        return Header(index, grid.rows[index], columns)

    def advice(self, unused: Mapping[int, str], header: Header) -> str:
        if "level" in header.columns:
            return "Only names are printed."
        return (
            "Only names are printed. A column headed level, with 1, 2 or 3, would set the levels."
        )


def unclear(grid: Grid, index: int, choices: Mapping[int, str]) -> GameError:
    """Make the refusal that lists the columns which might hold the names, with their headings."""
    names = [f"{column_name(n)} ({quoted(h)})" if h else column_name(n) for n, h in choices.items()]
    message = f"It is not clear where the pupils' names are. The choices are {joined(names)}."
    fix = (
        "In a first row, head their column name, or head two columns first name and last name. "
        "Give no other column such a heading."
    )
    return GameError(error("names-unclear", grid.at(index), message, fix=fix))


def _score(row: Sequence[str]) -> tuple[int, int]:
    """Count the headings in a row that are known, and those that are of names."""
    names = sum(name_part(cell) is not None for cell in row)
    return names + sum(bool(OTHER_HEADING.fullmatch(heading_key(cell))) for cell in row), names


def _header_row(grid: Grid) -> int | None:
    """Find the row of headings, under any title."""
    rows = list(top_rows(grid))
    best = None
    for above, (index, row) in enumerate(rows):
        known, names = _score(row)
        # One known word makes a header only near the top, since a pupil may be called Kind.
        is_narrow = all(filled(earlier) < max(filled(row), 2) for _, earlier in rows[:above])
        is_near_top = is_narrow and (above <= 1 or filled(row) > 1)
        if known > 1 or (is_near_top and (names or (known and filled(row) > 1 and not above))):
            best = max(best or (), (bool(names), known, filled(row), -index))
    return -best[-1] if best else None


def _name_places(grid: Grid, index: int) -> list[int]:
    """Choose the columns that make up a name, in the order in which they are printed."""
    headings = {n: tidy(heading) for n, heading in enumerate(grid.rows[index]) if heading.strip()}
    ranked: dict[NamePart, dict[int, list[int]]] = {}
    for place, heading in headings.items():
        cells = grid.cells(place, index)
        if (found := name_part(heading)) and 2 * sum(
            is_name(without_remarks(cell)) for cell in cells
        ) >= len(cells) > 0:
            ranked.setdefault(found[0], {}).setdefault(found[1], []).append(place)
    parts = {part: ranks[min(ranks)] for part, ranks in ranked.items()}
    chosen = _combined(parts, grid, index)
    if not chosen or any(len({tuple(grid.cells(n, index)) for n in each}) > 1 for each in chosen):
        if not any(grid.cells(place, index) for place in headings):
            return [min(headings)]  # it is empty, which is reported as such
        doubtful = sorted(place for places in chosen or parts.values() for place in places)
        raise unclear(grid, index, {n: headings[n] for n in doubtful or headings})
    return [places[0] for places in chosen]


def _combined(parts: dict[NamePart, list[int]], grid: Grid, index: int) -> list[list[int]]:
    """Give the candidates for each column of the name, or nothing if they make no sense."""
    has_first, has_last = NamePart.FIRST in parts, NamePart.LAST in parts
    plain = parts.get(NamePart.PLAIN)
    if plain and has_last:  # beside a surname, "Name" is the rest and "Pupil" is the whole
        plain = [n for n in plain if not is_pupil_alone(grid.rows[index][n])] or plain
    if not (has_first and has_last):
        if NamePart.WHOLE in parts:
            return [parts[NamePart.WHOLE]]
        if plain and (has_first or has_last):
            names = grid.cells(plain[0], index)
            others = grid.cells(parts[NamePart.FIRST if has_first else NamePart.LAST][0], index)
            if all(name_key(o) in name_key(n) for n, o in zip(names, others, strict=False)):
                return [plain]
            if heading_key(grid.rows[index][plain[0]]) not in ("nombre", "nombres", "nome") and all(
                " " in name for name in names
            ):
                return []  # whole names, and beside them someone else's
            parts = parts | {NamePart.LAST if has_first else NamePart.FIRST: plain}
        elif plain:
            return [plain]
    return [parts[part] for part in IN_ORDER if part in parts] if has_first or has_last else []

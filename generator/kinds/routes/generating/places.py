"""Reads a user's list of places."""

import os
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path

from playpress.content.files import delimited
from playpress.content.files.folder import Folder
from playpress.content.files.grid import Grid, filled
from playpress.content.files.spelling import heading_key
from playpress.content.kinds.routes.model import Attraction, by_name
from playpress.content.kinds.routes.tables import ATTRACTIONS, read_attractions
from playpress.content.model.findings import Finding, FindingCollector, GameError, Source, error
from playpress.content.model.messages import quoted
from playpress.content.reading import numbers
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.lists import entries, reading_list
from playpress.content.reading.schema import Header, Schema, top_rows
from playpress.content.reading.tables import Row, Table

FEWEST_PLACES = 6
NAME = "attraction"
COORDINATES = re.compile(
    r".*\S([,; ]+-?\d+([.,]\d+)?){2}(?![\w.,]*\d).*|-?\d+[.,]\d+[,; ]+-?\d+[.,]\d+"
)
NAME_HEADING = re.compile(
    r"(place|site|location|landmark|attraction|poi|stop|station|park|building|museum)(name|title)?"
    r"|title|label|nom|nombre|nome|naam|navn|namn|nazwa|titel|titre|titulo|ort|lieu|lugar|luogo"
    r"|bezeichnung|name(en|de|fr|es)"
)
WIDER_HEADING = re.compile(
    r"(city|town|village|capital)(name)?|.+name|municipio|localidad|ciudad|pueblo"
)
"""These are a place's name only if no other column is."""
AXES = {
    "latitude": re.compile(r"(stop|geo|gps|location)?lat(itude?|itud|itudine)?|breite(ngrad)?"),
    "longitude": re.compile(
        r"(stop|geo|gps|location)?(lon|lng|long(itude?|itudine)?)|lange(ngrad)?"
    ),
}


class PlacesSchema(Schema):
    """The table of attractions as other programs head it, or else a plain list of names."""

    def split(self, text: str, source: Source) -> Grid:
        grid = super().split(text, source)
        # In a plain list, a comma is part of a name.
        return grid if self._header(grid) else delimited.split(text, "\t", source)

    def fit(self, grid: Grid) -> tuple[int, ...]:
        header = self._header(grid)
        return (len(header.columns), filled(header.headings)) if header else ()

    def header(self, grid: Grid) -> Header:
        if header := self._header(grid):
            faults = self.header_faults(header.headings, grid.at(header.row))
            if errors := [found for found in faults if found.code == "column-twice"]:
                raise GameError(*errors)
            return header
        width = max(map(len, grid.rows))
        return Header(min(entries(grid), default=len(grid.rows)) - 1, [""] * width, {NAME: 0})

    def _header(self, grid: Grid) -> Header | None:
        """Find the row that is the best header, if any is one."""
        found = []
        for above, (index, row) in enumerate(top_rows(grid)):
            columns = self._columns(row, grid, index)
            # A lone heading far down a list, or one such as "Park", is one of its names.
            is_sure = filled(row) > 1 or NAME in self.places(row) or heading_key(row[0]) == "title"
            if NAME in columns and (len(columns) > 1 or (above <= 1 and is_sure)):
                found.append(Header(index, row, columns))
        return max(found, key=lambda each: (len(each.columns), filled(each.headings)), default=None)

    def _columns(self, row: Sequence[str], grid: Grid, index: int) -> dict[str, int]:
        columns = {column: places[0] for column, places in self.places(row).items()}
        keys = [heading_key(heading) for heading in row]
        if any(numbers.decimal(heading[:50].strip()) is not None for heading in row):
            return columns  # a number makes it a row of data, unless its headings are our own
        for column, pattern in (*AXES.items(), (NAME, NAME_HEADING), (NAME, WIDER_HEADING)):
            if alike := [place for place, key in enumerate(keys) if pattern.fullmatch(key)]:
                columns.setdefault(column, alike[0])
        if NAME not in columns and len(columns) > 1:  # the first column of words will do
            for place in sorted(set(range(len(row))) - set(columns.values()), reverse=True):
                if all(
                    re.search(r"[^\W\d_]{2}", cell) for cell in grid.cells(place, index) or [""]
                ):
                    columns[NAME] = place
        return columns


PLACES = PlacesSchema(**{key.name: getattr(ATTRACTIONS, key.name) for key in fields(ATTRACTIONS)})


def read_places(file: str | os.PathLike[str]) -> tuple[list[Attraction], list[Finding]]:
    """Read a list of places, and give them sorted by name, with any warnings.

    Raises `GameError` with every error.
    """
    collector = FindingCollector()
    places: list[Attraction] = []
    try:
        with reading_list(file, PLACES, collector) as table:
            if not any(table.head.headings):
                _keep_entries(table)
            places += read_attractions(table, ImageLoader(Folder(Path(file).parent))).entries()
    except GameError as refusal:
        if refusal.findings[0].code != "table-empty":
            raise GameError(*map(_with_advice, refusal.findings)) from None
    if len(places) < FEWEST_PLACES:
        message = f"A game needs at least {FEWEST_PLACES} places, and this list has {len(places)}."
        fix = f"Add {FEWEST_PLACES - len(places)} or more, one to a line. About 20 play best."
        raise GameError(error("places-too-few", Source(os.fspath(file)), message, fix=fix))
    return sorted(places, key=by_name), collector.findings


def _keep_entries(table: Table) -> None:
    """Make each entry of a plain list a row, and refuse a list that holds coordinates."""
    names = entries(table.grid)
    table.rows = [Row(table, table.grid.at(index), {NAME: name}) for index, name in names.items()]
    for index in names:
        table.account_for_row(index)
    located = [row for row in table.rows if COORDINATES.fullmatch(row.peek(NAME))]
    if 3 * len(located) > len(names):
        first = located[0]
        message = f"{quoted(first.peek(NAME))} has coordinates, but no header says which they are."
        fix = (
            "Give each place a name, and add a first line that names each column, such as "
            "attraction,latitude,longitude or attraction,x,y. Take out any line that is no place."
        )
        raise GameError(error("places-unheaded", first.source, message, fix=fix))


def _with_advice(finding: Finding) -> Finding:
    """Add what else would get past a fault, since a list from elsewhere has many of each."""
    if finding.code == "limit-exceeded" and not finding.row:
        return replace(finding, fix="Keep only the places that you want. About 20 play best.")
    if finding.is_error and finding.source.column not in (None, NAME):
        return replace(finding, fix=f"{finding.fix} Or delete the column, which is not needed.")
    return finding

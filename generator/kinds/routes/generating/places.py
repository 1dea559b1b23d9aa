"""Reads a user's list of places."""

import os
import re
from dataclasses import replace
from pathlib import Path

from playpress.content.files.folder import Folder
from playpress.content.kinds.routes.model import Attraction, by_name
from playpress.content.kinds.routes.tables import ATTRACTIONS, read_attractions
from playpress.content.model.findings import Finding, FindingCollector, GameError, Source, error
from playpress.content.model.messages import quoted
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.table_finder import read_standalone_table
from playpress.content.reading.tables import Row, Table

FEWEST_PLACES = 6
BULLET = re.compile(r"([-*•–]|\d+[.)]) +(?=\S)")
COORDINATES = re.compile(r".*\S([,; ]+-?\d+([.,]\d+)?){2}(?![\w.,]*\d).*")


def read_places(file: str | os.PathLike[str]) -> tuple[list[Attraction], list[Finding]]:
    """Read a list of places, and give them sorted by name, with any warnings.

    Raises `GameError` with every error.
    """
    collector = FindingCollector()
    places: list[Attraction] = []
    try:
        table = read_standalone_table(file, ATTRACTIONS, collector)
    except GameError as refusal:
        if refusal.findings[0].code != "table-empty":
            raise
    else:
        if table.header < 0:
            _tidy_list(table)
        places += read_attractions(table, ImageLoader(Folder(Path(file).parent))).entries()
    collector.refuse_on_error()
    if len(places) < FEWEST_PLACES:
        message = f"A game needs at least {FEWEST_PLACES} places, and this list has {len(places)}."
        fix = f"Add {FEWEST_PLACES - len(places)} or more, one to a line. About 20 play best."
        raise GameError(error("places-too-few", Source(os.fspath(file)), message, fix=fix))
    return sorted(places, key=by_name), collector.findings


def _tidy_list(table: Table) -> None:
    """Take the bullets or numbers off a plain list, and refuse one that holds coordinates."""
    names = [row.peek("attraction") for row in table.rows]
    if all(map(BULLET.match, names)):
        table.rows = [_renamed(row) for row in table.rows]
    elif all(map(COORDINATES.fullmatch, names)):
        message = f"{quoted(names[0])} has coordinates, but no header says which they are."
        fix = "Add a first line: attraction,latitude,longitude or attraction,x,y."
        raise GameError(error("places-unheaded", table.rows[0].source, message, fix=fix))


def _renamed(row: Row) -> Row:
    return replace(row, cells={"attraction": BULLET.sub("", row.peek("attraction"), count=1)})

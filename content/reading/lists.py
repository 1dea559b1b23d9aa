"""Reads a list that is no part of a game: a table with a header, or just one entry on each line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from playpress.content.files.folder import Folder, MemoryFolder
from playpress.content.files.grid import Grid
from playpress.content.model.findings import FindingCollector, GameError, merged_by_column
from playpress.content.model.stored_file import FileLike, GivenFile
from playpress.content.reading.schema import Schema
from playpress.content.reading.table_finder import TableFinder, TableLocation
from playpress.content.reading.tables import Table
from playpress.content.reading.unused_input import unused_input

BULLET = re.compile(r"(?:[-*+–—] +(?:\[[ xX]\] +)?|[•·▪◦●‣] *|\d{1,4}[.)] +)(?=\S)")
LINK = re.compile(r"\[([^\[\]]+)\]\(\S+\)")
HEADING = re.compile(r"#.*|.*:|[-=_*]{3,}")


def finder_of(file: FileLike, collector: FindingCollector) -> TableFinder:
    """Set up the reading of one file, on disk or in memory."""
    if isinstance(file, GivenFile):
        return TableFinder(MemoryFolder(file), collector, file.name)
    path = Path(file).resolve() if Path(file).is_symlink() else Path(file)
    return TableFinder(Folder(path.parent), collector, path.name)


@contextmanager
def reading_list(file: FileLike, schema: Schema, collector: FindingCollector) -> Iterator[Table]:
    """Give the table in a file of any name, and afterwards warn of what the block left unused.

    Raises GameError at the end if anything was an error.
    """
    finder = finder_of(file, collector)
    yield finder.table_at(TableLocation(finder.only or ""), schema)
    if collector.errors:
        raise GameError(*merged_by_column(collector.findings))
    advice = "One sheet is read. To use another, save it as a file of its own."
    collector.add(*unused_input(finder, lambda sheets: advice))


def entries(grid: Grid) -> dict[int, str]:
    """Pick the entries of a plain list, by their rows' indices, without their bullets or numbers.

    A title is left out: a line that is marked as a heading, a first line with a gap under it in a
    list that has few gaps, or a line with no bullet in a list of bullets.
    """
    lines = {
        n: LINK.sub(r"\1", " ".join(" ".join(row).split())).strip(",; ")
        for n, row in grid.filled_rows()
    }
    lines = {n: line for n, line in lines.items() if line and not HEADING.fullmatch(line)}
    bulleted = {
        n: line[found.end() :] for n, line in lines.items() if (found := BULLET.match(line))
    }
    if 2 * len(bulleted) > len(lines):
        return bulleted
    if _has_title(list(lines), grid):
        del lines[min(lines)]
    # A number may be part of a name, as in "1. FC Köln", and a bullet never is.
    return {n: line if line[0].isdigit() else bulleted.get(n, line) for n, line in lines.items()}


def _has_title(indices: Sequence[int], grid: Grid) -> bool:
    if len(indices) < 3 or any(map("".join, grid.rows[: indices[0]])):
        return False
    gaps = [later - earlier > 1 for earlier, later in pairwise(indices)]
    return gaps[0] and not any(gaps[1:])


def without_bullet(line: str) -> str:
    """Take a bullet or a number off the start of a line."""
    return line[found.end() :] if (found := BULLET.match(line)) else line

"""Opens a list's file as lines and as grids, before anything in it has a meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from playpress.content.files import delimited, limits, records
from playpress.content.files.documents import document_text
from playpress.content.files.folder import Folder, MemoryFolder
from playpress.content.files.grid import Grid, filled
from playpress.content.files.spelling import LINE_END, unfenced
from playpress.content.lists.lines import may_be_entry
from playpress.content.lists.titles import Lines, tidied
from playpress.content.model.findings import FindingCollector, GameError, Source
from playpress.content.model.stored_file import FileLike, GivenFile
from playpress.content.reading.schema import top_rows
from playpress.content.reading.table_finder import TableFinder, TableLocation, is_workbook

MARKDOWN_RULE = re.compile(r"(?m)^[ :|]*-[-: ]*\|[-:| ]*(?=\r?$)")


@dataclass(frozen=True)
class Listing:
    """One text file, document or sheet."""

    source: Source
    grids: Sequence[Grid]
    """A sheet's cells, or a text's for each separator that it has, beginning with tabs."""
    text: str | None = None
    """If it was typed, and not saved by a spreadsheet."""
    is_headed: bool = False
    """Whether its own notation says that it has a header, as that of a Markdown table does."""

    @cached_property
    def widest(self) -> Grid:
        """The grid whose separator parts the most rows. A comma is the likeliest to be text."""

        def parted(grid: Grid) -> int:
            rows = sum(filled(row) > 1 for _, row in top_rows(grid))
            return 2 * rows if grid is self.grids[0] else rows

        return max([self.grids[0], *reversed(self.grids)], key=parted)

    @property
    def width(self) -> int:
        """How many cells a spreadsheet's widest row has, near its top. It is 1 for typed text."""
        rows = top_rows(self.widest) if self.text is None else ()
        return max((filled(row) for _, row in rows), default=1)

    @cached_property
    def lines(self) -> Lines:
        """Its lines, tidied. A spreadsheet's rows have tabs between their cells."""
        if self.text is not None:
            return tidied(LINE_END.split(self.text))
        # Where a separator only pads the rows, it is no part of their words.
        padded = (grid for grid in self.grids[1:] if max(map(filled, grid.rows), default=0) == 1)
        rows = next(padded, self.grids[0]).rows
        return tidied(["\t".join(filter(str.strip, row)) for row in rows])


def finder_of(file: FileLike, collector: FindingCollector) -> TableFinder:
    """Set up the reading of one file, on disk or in memory."""
    if isinstance(file, GivenFile):
        return TableFinder(MemoryFolder(file), collector, file.name)
    path = Path(file).resolve() if Path(file).is_symlink() else Path(file)
    return TableFinder(Folder(path.parent), collector, path.name)


def listings_in(finder: TableFinder, place: TableLocation, *, quote: bool = True) -> list[Listing]:
    """Open a file or a sheet, or each sheet that a workbook shows. Raises GameError.

    Without `quote`, no finding repeats any of its text.
    """
    source, name = finder.folder.source(place.file), place.file.lower()
    if is_workbook(name):
        book = finder.book(place.file)
        shown = [sheet for sheet in book.sheets if not book.is_hidden(sheet)] or book.sheets
        grids = [book.grid(sheet) for sheet in ([place.sheet] if place.sheet else shown)]
        return [Listing(grid.source, [grid]) for grid in grids or [Grid(source, [])]]
    if name.endswith(".docx"):
        text = document_text(finder.folder.read(place.file, limits.FILE_BYTES), source)
    else:
        text = unfenced(finder.text(place.file, quote=quote))
    if name.endswith(records.SUFFIXES) or re.match(r'\s*\[\s*\{\s*"', text):  # JSON, pasted
        return [Listing(source, [records.records_grid(text, source)], is_headed=True)]
    if text.count("\n") > limits.WORKBOOK_CELLS:
        raise GameError(limits.too_much(source, "This table", limits.ROWS, "rows"))
    rule = MARKDOWN_RULE.search(text[: delimited.SAMPLE_LETTERS])
    if rule and not any(map(may_be_entry, text[: rule.start()].splitlines()[:-1])):
        grid = delimited.split(MARKDOWN_RULE.sub("", text), "|", source)
        return [Listing(source, [replace(grid, is_rewritten=True)], is_headed=True)]
    if "\t" not in (unpadded := re.sub(r"(?<!\t)\t+,", ",", text)):  # they only lined up commas
        text = unpadded
    is_typed = not name.endswith((".csv", ".tsv", ".tab"))
    return [Listing(source, _grids(text, source, is_typed=is_typed), text if is_typed else None)]


def _grids(text: str, source: Source, *, is_typed: bool) -> list[Grid]:
    """Split a text by each separator. An open quotation mark is a fault only in a saved table."""
    grids, faults = [], []
    colons = {len(re.findall(r":(?![ /])", line)) for line in text[:5000].splitlines()[:20] if line}
    has_colons = len(colons) == 1 and min(colons) > 1 and re.match(r"\w*:?[^\W\d]", text)
    for separator in [*delimited.possible_separators(text), *(":" if has_colons else ())]:
        try:
            grids.append(delimited.parse(text, source, separator))
        except GameError as fault:
            if fault.findings[0].code != "quote-unclosed":
                raise
            faults.append(fault)
    is_split = any(filled(row) > 1 for grid in grids for _, row in top_rows(grid))
    if faults and not is_typed and not is_split:
        raise faults[-1]
    return grids or [Grid(source, [line.split("\t") for line in LINE_END.split(text)])]

"""Reads the sheets of an .xlsx or .ods file as grids."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from playpress.content.files import limits
from playpress.content.files.grid import DateCell, FormattedNumber, Grid
from playpress.content.model.findings import GameError, Source, error

SUFFIXES = (".xlsx", ".xlsm", ".ods")
GENERAL_DIGITS = 10


class Workbook:
    """An .xlsx or .ods file, which is scanned for its size before any sheet is read."""

    def __init__(self, content: bytes, source: Source) -> None:
        from playpress.content.files.workbook_scan import scan_workbook

        self.source = source
        self._content = content
        with self._refusing_damage():
            self._scans = scan_workbook(content, source)

    @property
    def sheets(self) -> list[str]:
        """The names of the sheets with anything on them."""
        return [name for name, found in self._scans.items() if found.height]

    def is_hidden(self, sheet: str) -> bool:
        """Tell whether the spreadsheet hides this sheet."""
        return self._scans[sheet].is_hidden

    def has_pictures(self, sheet: str) -> bool:
        """Tell whether pictures were pasted onto this sheet."""
        return self._scans[sheet].has_pictures

    def grid(self, sheet: str) -> Grid:
        """Read a sheet, with each merged cell repeated in all the rows that it spans."""
        from python_calamine import CalamineWorkbook

        source, found = replace(self.source, sheet=sheet), self._scans[sheet]
        if found.height > limits.ROWS + 1:
            raise GameError(limits.too_much(source, "This table", limits.ROWS, "rows"))
        with self._refusing_damage():
            book = CalamineWorkbook.from_filelike(io.BytesIO(self._content))
            cells = book.get_sheet_by_name(sheet, load_merged_cells=False)  # the scan has them
            values = cells.to_python(skip_empty_area=False)
        rows = [[""] * found.width for _ in range(found.height)]
        for row, given in zip(rows, values, strict=False):
            row[: len(given)] = map(_text, given)
        for (top, column), cell in found.cells.items():
            rows[top][column] = cell
        covered, widths = 0, {}
        for (top, column), (height, width) in found.merged.items():
            if top < found.height and column < found.width and covered < limits.WORKBOOK_CELLS:
                covered += height
                for index in range(top, min(top + height, found.height)):
                    rows[index][column] = rows[top][column]  # it speaks for all its rows
                    widths[index, column] = width
        return Grid(source, rows, found.hidden_rows, found.hidden_columns, widths)

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except (GameError, DeprecationWarning, KeyboardInterrupt, SystemExit):
            raise
        except BaseException:  # zip, XML and the reader each fail their own way; Rust by a panic
            message = "This workbook cannot be opened. It may be damaged, or have a password."
            fix = "Open it in a spreadsheet, and save it afresh as .xlsx or .ods."
            raise GameError(error("workbook-unreadable", self.source, message, fix=fix)) from None


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # As a spreadsheet shows it: 3 and not 3.0, and no more decimals than fit a cell.
        plain, shown = f"{value:.15g}", f"{value:.{GENERAL_DIGITS}g}"
        is_cut = shown != plain and "e" not in shown
        return FormattedNumber(shown, plain, "General") if is_cut else plain
    return str(value) if isinstance(value, str | int) else DateCell(value)

"""What a scan finds out about one sheet of a workbook, in either format."""

from dataclasses import dataclass, field

from playpress.content.files import limits

CellPosition = tuple[int, int]
"""Row and column, from 0."""


@dataclass
class SheetScan:
    """The size of one sheet, and the cells and rows that are not as its reader gives them."""

    height: int = 0
    width: int = 0
    letters: int = 0
    cells: dict[CellPosition, str] = field(default_factory=dict)
    """Those that are flawed, or that show their value in a format."""
    is_hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    has_pictures: bool = False
    merged: dict[CellPosition, tuple[int, int]] = field(default_factory=dict)
    """How many rows and columns the cell at each place spans."""

    def hide_columns(self, start: int, stop: int) -> None:
        """Note a run of hidden columns, which may go on to the far edge of the sheet."""
        self.hidden_columns.update(range(max(start, 0), min(stop, self.width, limits.COLUMNS)))

    def reach(self, row: int, column: int) -> None:
        """Extend the sheet's size to take in this cell."""
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)

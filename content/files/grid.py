"""Holds rows of cells as a spreadsheet shows them, before any has a meaning."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playpress.content.model.findings import Finding, Source, error
from playpress.content.model.messages import quoted


class FlawedCell(str):
    """A cell whose text is not its value. That matters only in a column that is read."""

    def finding(self, source: Source) -> Finding:
        """Make the error that says what is wrong with this cell."""
        raise NotImplementedError


class DateCell(FlawedCell):
    """A cell that the spreadsheet turned into a date or a time."""

    def finding(self, source: Source) -> Finding:
        message = f"The spreadsheet turned this into a date or a time, {quoted(self)}."
        fix = "Format the column as a number or as text, and type the value again."
        return error("cell-date", source, message, fix=fix)


class UnsavedFormula(FlawedCell):
    """A cell with a formula whose result was not saved."""

    def finding(self, source: Source) -> Finding:
        message = f"The formula {quoted(self)} has no saved value."
        fix = "Open the workbook in a spreadsheet and save it, or type the value itself."
        return error("formula-unsaved", source, message, fix=fix)


class FailedFormula(FlawedCell):
    """A cell with a formula that ended in an error, such as `#REF!`."""

    def finding(self, source: Source) -> Finding:
        message = f"The formula here ended in the error {quoted(self)}."
        return error("formula-failed", source, message, fix="Mend it, or type the value itself.")


@dataclass(frozen=True)
class Grid:
    """The cells of one file or sheet, as text."""

    source: Source
    rows: Sequence[Sequence[str]]
    """From row 1, the empty ones too."""

    def at(self, index: int) -> Source:
        """Give the source of the row with this index, which counts from 0."""
        return replace(self.source, row=index + 1)

"""What the reader of a page needs to know of the tables and the build."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from playpress.content.model.findings import Source
from playpress.content.model.words import Words
from playpress.layouts.sheets.printing import Printing
from playpress.validator.readback.expected import ExpectedComponent


@dataclass(frozen=True)
class ReadbackContext:
    """All that a reader needs to know of the tables and the build."""

    components: Mapping[str, ExpectedComponent]
    backs: Mapping[str, ExpectedComponent]
    palette: Mapping[str, str]
    """The name of each of the game's colours, by its hex."""
    words: Words
    printing: Printing
    version: str
    stale: bool = False
    twins: Container[str] = ()
    """The ids of the cards whose looks are to be compared."""

    def fault_source(self, wanted: ExpectedComponent, page: Source) -> Source:
        """Choose where a fault is reported: at the component's row, or else at the page.

        The row is at fault only if the tables have changed since the build.
        """
        return wanted.source if self.stale and wanted.source.file else page

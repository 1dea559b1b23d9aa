"""What the reader of a page needs to know of the tables and the build."""

from collections.abc import Mapping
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

    def blame(self, wanted: ExpectedComponent, page: Source) -> Source:
        """The row, if the tables have changed since the build. Otherwise the page is at fault."""
        return wanted.source if self.stale and wanted.source.file else page

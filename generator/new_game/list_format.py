"""Shows how a user's list was understood, and writes it again as the user corrects that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from playpress.content.files.grid import column_name
from playpress.content.lists.column_choices import Hints
from playpress.content.lists.entries import Reading
from playpress.content.lists.headings import find_header
from playpress.content.lists.listing import Listing, finder_of, listings_in
from playpress.content.model.findings import FindingCollector, GameError
from playpress.content.model.stored_file import GivenFile
from playpress.content.reading.reading_options import READ_AS
from playpress.content.reading.table_finder import TableLocation
from playpress.content.writing.notation import csv_file

UNUSED = ""
MAY_REPEAT = (UNUSED, "detail", "back-detail", "choice")


class ListFormat(NamedTuple):
    """What a kind of game can be made from."""

    name: str
    """The option of `new` that takes such a list, or else the table that it becomes."""
    read: Callable[[Listing, Hints], Reading]
    roles: tuple[str, ...]
    """What a column can be."""
    formats: tuple[str, ...] = READ_AS


class Corrections(NamedTuple):
    """What the user has said of their list. None leaves it to playpress."""

    read_as: str | None = None
    roles: Sequence[str] | None = None


@dataclass(frozen=True)
class ReadList:
    """A list's rows, and what each of its columns is taken for."""

    format: str
    """Blank, if it could not be read."""
    headings: Sequence[str]
    roles: Sequence[str]
    rows: Mapping[int, Sequence[str]]
    """By the number that a spreadsheet shows."""
    is_rewritten: bool
    """Whether those are not the cells as its file has them."""

    def as_table(self) -> bytes:
        """Write the list with headings that leave no doubt."""

        def heading_of(place: int) -> str:
            own, role = self.headings[place] or column_name(place), self.roles[place]
            named = {UNUSED: f"_{own}", "choice": f"choice {self.roles[: place + 1].count(role)}"}
            return named.get(role) or (own if role in MAY_REPEAT else role)

        return csv_file([map(heading_of, range(len(self.roles))), *self.rows.values()])


def read_list(file: GivenFile, list_format: ListFormat, said: Corrections) -> ReadList:
    """Read a list as its kind of game would, but for the corrections. Raises GameError."""
    listings = listings_in(finder_of(file, FindingCollector()), TableLocation(file.name))
    hints = Hints(said.read_as)
    listing = max(listings, key=lambda each: bool(find_header(each, hints)))
    try:
        reading = list_format.read(listing, hints)
    except GameError:  # which reading the list in earnest will report
        reading = replace(find_header(listing, hints) or Reading(listing.widest, -1, ()), format="")
    rows = {n + 1: row for n, row in reading.grid.filled_rows() if n > reading.top}
    places = sorted({n for row in rows.values() for n, cell in enumerate(row) if cell.strip()})
    roles: Sequence[str] = [reading.roles.get(place, UNUSED) for place in places]
    if said.roles is not None and len(said.roles) == len(places):
        roles = said.roles

    def shown(row: Sequence[str]) -> list[str]:
        return [row[place] if place < len(row) else "" for place in places]

    return ReadList(
        reading.format,
        shown(reading.headings),
        [role if role in list_format.roles else UNUSED for role in roles],
        {number: shown(row) for number, row in rows.items()},
        reading.grid.is_rewritten,
    )

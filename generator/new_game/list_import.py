"""Turns a pasted or uploaded list into the files that a game is made from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playpress.content.files.grid import column_name
from playpress.content.files.records import SUFFIXES as RECORDS
from playpress.content.files.workbooks import SUFFIXES as WORKBOOKS
from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.game import FORMAT
from playpress.content.model.messages import named, quoted
from playpress.content.model.stored_file import GivenFile
from playpress.content.reading.locate_game import SETTINGS
from playpress.content.writing.notation import toml_file
from playpress.new_game.list_format import MAY_REPEAT, Corrections, ListFormat, read_list
from playpress.new_game.list_pictures import PICTURE_ROLES, with_pictures
from playpress.runtime.staging import write_within

UNCORRECTED = Corrections()


@dataclass(frozen=True)
class ListRequest:
    """A list, with all that the user has said about it and about the game to make."""

    sort: str
    """`questions`, `places` or `cards`."""
    file: GivenFile
    title: str
    pictures: Sequence[GivenFile] = ()
    corrections: Corrections = UNCORRECTED
    ladders: int | None = None
    minutes: int | None = None
    language: str | None = None
    card_size: str = "poker"


class ListImport:
    """A list that has been read for one kind of game, and matched with its pictures."""

    def __init__(self, request: ListRequest, list_format: ListFormat, kind_name: str) -> None:
        """Read the list, or raise GameError."""
        self._request, self.format, self._kind_name = request, list_format, kind_name
        self.read = read_list(request.file, list_format, request.corrections)
        """The list as its user is shown it, without the pictures that were matched to rows."""
        pictures = [picture.name for picture in request.pictures]
        self._pictured = with_pictures(self.read, list_format, pictures)
        self._is_cards = "detail" in list_format.roles
        is_changed = request.corrections.roles is not None or self._pictured != self.read
        is_document = request.file.name.lower().endswith((".docx", ".md", *RECORDS))
        # The studio can edit cards only in a table that has them as they are printed.
        self._is_rewritten = is_changed or (
            self._is_cards and (self.read.is_rewritten or is_document)
        )
        self.read_as = "table" if self._is_rewritten else request.corrections.read_as

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """Write the list and its pictures into a scratch folder, and give the list's path.

        A list is rewritten only if it was corrected or gained pictures. Cards get a game.toml.
        """
        files = {each.name: each.content for each in self._request.pictures}
        name = f"{self.format.name}{self._suffix()}"
        files[name] = self._as_csv() if self._is_rewritten else self._request.file.content
        if self._is_cards:
            files[SETTINGS] = self._settings()
        with TemporaryDirectory() as scratch:
            for each, content in files.items():
                write_within(Path(scratch), each, content)
            yield Path(scratch, name)

    def unused_pictures(self) -> Iterator[Finding]:
        """Warn of the pictures that no row has."""
        read, pictures = self._pictured, self._request.pictures
        places = [place for place, role in enumerate(read.roles) if role in PICTURE_ROLES]
        used = {row[place] for row in read.rows.values() for place in places}
        if left := [quoted(each.name) for each in pictures if each.name not in used]:
            message = f"Not used: {named('file', left)}."
            fix = "Name each after its line in the list."
            yield warning("file-unused", Source(), message, fix=fix)

    def at_given_rows(self, findings: Sequence[Finding]) -> list[Finding]:
        """Point findings in a rewritten list at the rows of the list as it was given."""
        if not self._is_rewritten:
            return list(findings)
        rows = dict(enumerate(self._pictured.rows, 2))
        return [
            replace(
                f,
                source=replace(f.source, row=rows.get(f.row or 0)),
                other_rows=tuple(rows[row] for row in f.other_rows if row in rows),
            )
            for f in findings
        ]

    def _suffix(self) -> str:
        suffix = ".csv" if self._is_rewritten else Path(self._request.file.name).suffix.lower()
        if self._is_cards and suffix not in (*WORKBOOKS, ".csv", ".tsv"):
            return ".txt"  # a text file with another ending would count as notes
        return suffix

    def _as_csv(self) -> bytes:
        """Write the list under the headings of its roles, or raise GameError if two clash."""
        taken = [role for role in self._pictured.roles if role not in MAY_REPEAT]
        if len(set(taken)) < len(taken):
            message = "Two columns are set to the same thing."
            source, fix = Source(self._request.file.name), "Choose another for one of them."
            raise GameError(error("column-twice", source, message, fix=fix))
        return self._pictured.as_table()

    def _settings(self) -> bytes:
        roles = enumerate(self._pictured.roles)
        columns = [f"{column_name(place)}={role or 'note'}" for place, role in roles]
        return toml_file(
            {
                "format": FORMAT,
                "kind": self._kind_name,
                "title": self._request.title,
                "language": self._request.language,
                "columns": columns if self._is_rewritten else None,
                "read_as": self.read_as,
                "theme": None
                if (size := self._request.card_size) == "poker"
                else {"card_size": size},
            }
        )

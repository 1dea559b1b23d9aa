"""What is wrong with a game or a kit, where it is, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Source:
    """Where a value stands. The row is the one that a spreadsheet shows."""

    file: str | None = None
    row: int | None = None
    column: str | None = None
    sheet: str | None = None
    page: int | None = None

    def at(self, column: str) -> "Source":
        return Source(self.file, self.row, column, self.sheet, self.page)

    @property
    def whole_file(self) -> "Source":
        return Source(self.file, sheet=self.sheet)

    def __str__(self) -> str:
        row = "line" if self.file and self.file.lower().endswith((".toml", ".md")) else "row"
        within = {"sheet": self.sheet, "page": self.page, row: self.row, "column": self.column}
        parts = [f"{word} {value}" for word, value in within.items() if value]
        return ", ".join([self.file, *parts] if self.file else parts)


NOWHERE = Source()


@dataclass(frozen=True)
class Finding:
    severity: Severity
    code: str
    source: Source
    message: str
    fix: str = ""
    game: str = ""

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    @property
    def file(self) -> str | None:
        return self.source.file

    @property
    def row(self) -> int | None:
        return self.source.row

    def as_json(self) -> dict[str, object]:
        return {
            "game": self.game,
            "severity": self.severity,
            "code": self.code,
            "message": f"{self.message} {self.fix}".strip(),
            "file": self.file,
            "row": self.row,
            "column": self.source.column,
            "sheet": self.source.sheet,
            "page": self.source.page,
        }

    def __str__(self) -> str:
        said = f"{self.message} {self.fix}".strip()
        parts = (self.severity, self.game, str(self.source), f"{said} [{self.code}]")
        return ": ".join(part for part in parts if part)


def error(code: str, source: Source, message: str, *, fix: str = "") -> Finding:
    """The game cannot be read, printed, played or finished."""
    return Finding("error", code, source, message, fix)


def warning(code: str, source: Source, message: str, *, fix: str = "") -> Finding:
    """The game works, but is poorer than it could be."""
    return Finding("warning", code, source, message, fix)


def of_game(name: str, findings: Iterable[Finding]) -> list[Finding]:
    """The findings, each once, marked with the game that they are about."""
    return list(dict.fromkeys(replace(finding, game=name) for finding in findings))


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(name.casefold(), folded, n=1, cutoff=0.5)
    return folded[matches[0]] if matches else None


class GameError(Exception):
    """Work was refused. `findings` holds every reason that was found."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))

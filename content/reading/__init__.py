"""Tables, workbooks and TOML into the model."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from playpress.content.model.findings import Finding, GameError, of_game
from playpress.content.model.game import AnyGame
from playpress.content.reading.faults import Faults
from playpress.content.reading.gathering import gather
from playpress.content.reading.origin import SHIPPED, is_game, locate
from playpress.content.reading.shelf import Shelf
from playpress.content.reading.tables import Table

__all__ = ["SHIPPED", "Reading", "is_game", "load", "read"]


@dataclass(frozen=True)
class Reading:
    name: str
    game: AnyGame | None
    """Made of the sound rows, if those make a game at all."""
    findings: tuple[Finding, ...]
    incomplete: frozenset[str] = frozenset()
    """The tables that lost rows or cells to an error, and `game` if game.toml has one."""
    tables: Mapping[str, Table] = field(default_factory=dict, compare=False, repr=False)
    """As the user keeps them, with their notes."""
    shelf: Shelf | None = field(default=None, compare=False, repr=False)
    """The folder, and which of its files holds each table."""

    def sound_game(self) -> AnyGame:
        """The game, or a GameError with every finding."""
        if self.game is None or any(finding.is_error for finding in self.findings):
            raise GameError(*self.findings)
        return self.game


def read(game: str | os.PathLike[str]) -> Reading:
    """As much of a game as can be read, and all that is wrong. Bad input never raises."""
    faults, name = Faults(), Path(game).name
    assembled, tables, settings, shelf = None, {}, None, None
    with faults.caught():
        origin = locate(game)
        name = origin.name
        parts = gather(origin, faults)
        assembled, tables = parts.kind.assemble(parts), parts.tables
        settings, shelf = parts.settings.source.file, parts.shelf
    incomplete = {table.schema.name for table in tables.values() if not table.complete}
    if any(found.is_error and found.file == settings for found in faults.findings):
        incomplete.add("game")
    files = list(dict.fromkeys(found.file for found in faults.findings))
    ordered = sorted(
        faults.findings, key=lambda f: (files.index(f.file), f.source.sheet or "", f.row or 0)
    )
    findings = tuple(of_game(name, ordered))
    return Reading(name, assembled, findings, frozenset(incomplete), tables, shelf)


def load(game: str | os.PathLike[str]) -> AnyGame:
    """A shipped game by name, or a folder, workbook or table. A GameError holds every error."""
    return read(game).sound_game()

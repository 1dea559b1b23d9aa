"""What reading and writing need to know of a kind of game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playpress.content.files.grid import Grid
from playpress.content.model.findings import FindingCollector
from playpress.content.model.game import AnyGame, Mode
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.schema import Schema
from playpress.content.reading.table_finder import TableFinder, TableLocation
from playpress.content.reading.tables import Table
from playpress.content.reading.toml import TomlSection


@dataclass(frozen=True)
class CanonicalContent:
    """The tables and other files that a game's kind adds to its canonical folder.

    A value is text, a number, None, an icon or an attachment, whose file is then written too.
    """

    tables: Mapping[str, Sequence[Mapping[str, object]]]
    """The rows of each table, in an order that depends on content alone."""
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class GameFormat:
    """The tables and keys of one kind of game, and how they are read and written."""

    name: str
    tables: tuple[Schema, ...]
    assemble: Callable[["GameInput"], AnyGame | None]
    """Makes the game from the sound rows, or gives None if those make none."""
    write: Callable[[Any], CanonicalContent]
    shipped: str | None = None
    """The game whose settings, modes, words and rulebook stand in for missing ones."""
    mode: type[Mode] = Mode
    keys: tuple[str, ...] = ()
    """Its own keys at the top of game.toml."""
    keys_of: Callable[[Any], Mapping[str, object]] = lambda game: {}
    """Gives the values of those keys for a game. A mapping among them is a section."""
    decks: tuple[str, ...] | None = ()
    """The names in `[theme.backs]`, or None for any."""
    lone_table: Schema | None = None
    """The table that is a whole game when it is given alone, whatever its file is called."""


Formats = Mapping[str, GameFormat]
"""By the name of each kind."""


def shipped_games(formats: Formats) -> list[str]:
    """List the names of the games that come with playpress."""
    return [each.shipped for each in formats.values() if each.shipped]


@dataclass
class GameInput:
    """The settings, tables and pictures that a kind assembles its game from."""

    format: GameFormat
    finder: TableFinder
    images: ImageLoader
    settings: TomlSection
    defaults: TomlSection
    """What stands in for the keys that game.toml leaves out."""
    common: dict[str, Any]
    """Every field of `Game` but `colours`."""
    tables: dict[str, Table] = field(default_factory=dict)

    @property
    def collector(self) -> FindingCollector:
        return self.finder.collector

    def table(self, schema: Schema) -> Table:
        """Read one of the game's tables.

        One that cannot be read is reported, and given with no rows.
        """
        finder = self.finder
        table = Table(schema, Grid(finder.folder.source(f"{schema.name}.csv"), []), self.collector)
        table.complete = False
        with self.collector.caught():
            if finder.only and schema is self.format.lone_table and not finder.holds(schema):
                table = finder.table_at(TableLocation(finder.only), schema)
            else:
                table = finder.table(schema)
        self.tables[schema.name] = table
        self.common["files"][schema.name] = table.source
        return table

    def incomplete(self) -> frozenset[str]:
        """Name the tables that lost rows or cells to an error, and `game` if game.toml has one."""
        names = {table.schema.name for table in self.tables.values() if not table.complete}
        settings = self.settings.source.file
        if any(found.is_error and found.file == settings for found in self.collector.findings):
            names.add("game")
        return frozenset(names)

    def whole(self, key: str, least: int, most: int) -> int | None:
        """Read a whole number from game.toml, or else give its default."""
        own = self.settings.whole(key, least, most)
        return self.defaults.whole(key, least, most) if own is None else own

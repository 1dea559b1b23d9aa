"""What reading and writing need to know of a kind of game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playpress.content.model.game import AnyGame, Mode
from playpress.content.reading.art import Gallery
from playpress.content.reading.faults import Faults
from playpress.content.reading.grid import Grid
from playpress.content.reading.schema import Schema
from playpress.content.reading.settings import Section
from playpress.content.reading.shelf import Place, Shelf
from playpress.content.reading.tables import Table


@dataclass(frozen=True)
class Written:
    """What a game's kind adds to its folder.

    A value is text, a number, None, an icon or an attachment, whose file is then written too.
    """

    tables: Mapping[str, Sequence[Mapping[str, object]]]
    """The rows of each table, in an order that depends on content alone."""
    keys: Mapping[str, object] = field(default_factory=dict)
    """For game.toml. A mapping among them is a table."""
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Kind:
    name: str
    tables: tuple[Schema, ...]
    assemble: Callable[["Parts"], AnyGame | None]
    """Makes the game from the sound rows, or gives None if those make none."""
    write: Callable[[Any], Written]
    shipped: str | None = None
    """The game whose settings, modes, words and rulebook stand in for missing ones."""
    mode: type[Mode] = Mode
    keys: tuple[str, ...] = ()
    """Its own keys at the top of game.toml."""
    decks: tuple[str, ...] | None = ()
    """The names in `[theme.backs]`, or None for any."""
    lone_table: Schema | None = None
    """The table that is a whole game when it is given alone, whatever its file is called."""


@dataclass
class Parts:
    """What a kind assembles its game from."""

    kind: Kind
    shelf: Shelf
    gallery: Gallery
    settings: Section
    shipped: Section
    """The game.toml of the kind's shipped game."""
    common: dict[str, Any]
    """Every field of `Game` but `colours`."""
    tables: dict[str, Table] = field(default_factory=dict)

    @property
    def faults(self) -> Faults:
        return self.shelf.faults

    def table(self, schema: Schema) -> Table:
        """The table. One that cannot be read is reported, and given with no rows."""
        shelf = self.shelf
        table = Table(schema, Grid(shelf.folder.source(f"{schema.name}.csv"), []), self.faults)
        table.complete = False
        with self.faults.caught():
            if shelf.only and schema is self.kind.lone_table and not shelf.holds(schema):
                table = shelf.table_at(Place(shelf.only), schema)
            else:
                table = shelf.table(schema)
        self.tables[schema.name] = table
        self.common["files"][schema.name] = table.source
        return table

    def whole(self, key: str, least: int, most: int) -> int | None:
        """A number in game.toml, or else that of the shipped game."""
        own = self.settings.whole(key, least, most)
        return self.shipped.whole(key, least, most) if own is None else own

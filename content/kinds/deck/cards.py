"""Reads each row of a table of cards as a card."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from playpress.content.files.spelling import term_key
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.layout_loader import LayoutLoader
from playpress.content.kinds.deck.model import Card, CardBack, CardDeck, Face, FilledLayout, Pattern
from playpress.content.model.art import Emoji, Icon
from playpress.content.model.findings import Finding, GameError, Source
from playpress.content.model.ids import slug
from playpress.content.model.text import plain
from playpress.content.reading.image_loader import FILE_SUFFIXES
from playpress.content.reading.schema import Schema
from playpress.content.reading.tables import Row, Table

if TYPE_CHECKING:
    from playpress.content.kinds.deck.layout import Layout

T = TypeVar("T")

CARDS = Schema(
    "cards",
    required=(),
    optional=(*Face._fields, "count", "id", "deck", "back"),
    aliases={
        **dict.fromkeys(("name", "front"), "title"),
        "description": "text",
        "value": "number",
        "emoji": "icon",
        "picture": "image",
    },
    keeps_extras=True,
)
NO_BACK = "none"
LONGEST_NAME = 60
POINT_ZERO = re.compile(r"(?<=\d)[.,]00?$")
"""As a spreadsheet may write 3, and unlike the end of 1,000."""


class CardReader:
    """Makes the cards of one table."""

    def __init__(self, table: Table, assets: DeckAssets, layouts: LayoutLoader) -> None:
        self._table, self._assets, self._layouts = table, assets, layouts
        self._variables = dict(_variables(table))
        self._reported: set[object] = set()

    def card(self, row: Row, count: int, deck: CardDeck) -> Card | None:
        """Make the card of a row, or report its errors and give None.

        Its id is not yet made distinct from the others'.
        """
        errors = self._table.collector.errors
        cells = {
            column: (row.text if column in ("text", "back") else row.name)(column) or ""
            for column in (*Face._fields, "id", "back")
            if column in row.cells and row.has(column)
        }
        for column in cells.keys() & {"id", "number"}:
            cells[column] = POINT_ZERO.sub("", cells[column])
        given = {"count": str(count), "deck": deck.name}
        try:
            layout = self._layouts.load(deck.layout, deck.source) if deck.layout else None
            front = (
                self._fill_layout(layout, row, cells, given) if layout else self._face(row, cells)
            )
            back = self._back(row, deck, cells, given)
        except GameError as refusal:  # a fault in a layout is the same for every row
            self._table.report(*(f for f in refusal.findings if f not in self._reported))
            self._reported.update(refusal.findings)
            return None
        if self._table.collector.errors > errors:
            return None
        name = _name(front, cells)
        own_id = f"card/{slug(cells.get('id') or name)}"
        return Card(own_id, name, count, front, back, cells, source=row.source)

    def _face(self, row: Row, cells: dict[str, str]) -> Face:
        """Make the front of a card that has no layout.

        The colour, icon and image in `cells` are given their one right spelling on the way.
        """

        def cell(column: str, parse: Callable[[str, Source], T]) -> T | None:
            if not cells.get(column):
                return None
            try:
                return parse(cells[column], row.source)
            except GameError as refusal:
                self._table.report(*(_in_cell(f, row, column) for f in refusal.findings))
                return None

        assets = self._assets
        face = Face(
            cell("title", assets.wording) or (),
            cell("text", assets.wording) or (),
            cells.get("number", ""),
            cell("colour", assets.colour),
            cell("icon", assets.icon),
            cell("image", assets.picture),
        )
        if face.colour:
            cells["colour"] = face.colour.name
        for column, art in (("icon", face.icon), ("image", face.image)):
            if art:
                cells[column] = _spelt(art)
        return face

    def _fill_layout(
        self, layout: "Layout", row: Row, cells: dict[str, str], given: Mapping[str, str]
    ) -> FilledLayout:
        """Fill in a layout from a row.

        `cells` gains the columns that the layout asks for. Any others are the user's notes.
        """
        if not layout.columns <= self._variables.keys():
            raise GameError(*layout.unknown_columns(self._variables, self._table.source))
        for variable in sorted(layout.columns.difference(CARDS.columns)):
            cells[variable] = row.text(self._variables[variable]) or ""
        return layout.filled(dict.fromkeys(CARDS.columns, "") | cells | dict(given), row.source)

    def _back(
        self, row: Row, deck: CardDeck, cells: dict[str, str], given: Mapping[str, str]
    ) -> CardBack | None:
        back = cells.get("back") or deck.back
        if not back:
            return Pattern()
        source = row.source.at("back") if cells.get("back") else deck.source
        if back.lower() == NO_BACK:
            return None
        if back.lower().endswith(".toml"):
            return self._fill_layout(self._layouts.load(back, source), row, cells, given)
        if back.lower().endswith(FILE_SUFFIXES):
            return self._assets.picture(back, source)
        return Face(text=self._assets.wording(back, source))


def _variables(table: Table) -> Iterator[tuple[str, str]]:
    """Yield each name that a template may use, with the column that it stands for.

    `title`, say, also goes by its heading `name`.
    """
    yield from ((column, column) for column in CARDS.columns)
    for column, place in table.columns.items():
        yield column, column
        if (heading := term_key(table.grid.rows[table.header][place])) in CARDS.aliases:
            yield heading, column


def _in_cell(found: Finding, row: Row, column: str) -> Finding:
    return replace(found, source=row.source.at(column)) if found.source == row.source else found


def _spelt(art: Icon) -> str:
    return art.character if isinstance(art, Emoji) else art.name


def _name(front: Face | FilledLayout, cells: Mapping[str, str]) -> str:
    """Name a card by its title, or else by the first thing that it does have."""
    if isinstance(front, Face):
        title, texts = plain(front.title), [plain(front.text)]
    else:
        title = re.sub(r"\[/?[bi]\]|\[icon .*?\]", "", cells.get("title", ""))
        texts = [plain(element.text) for element in front.elements]
    if title.strip():
        return " ".join(title.split())
    rank = f"{cells.get('colour', '')} {cells['number']}" if "number" in cells else ""
    others = (cells.get(column, "") for column in ("id", "title", "image", "icon", "colour"))
    name = next(filter(str.strip, (rank, *texts, *others)), "blank")
    return " ".join(name.split())[:LONGEST_NAME].rstrip()

"""Reads each row of a table of cards as a card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from playpress.content.files.grid import FormattedNumber
from playpress.content.files.spelling import term_key, tidy
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.card_roles import looks_like_file
from playpress.content.kinds.deck.card_schema import CARDS, variable_name
from playpress.content.kinds.deck.faces import FaceReader, flag_columns, picture_columns
from playpress.content.kinds.deck.layout_loader import LayoutLoader
from playpress.content.kinds.deck.model import Card, CardBack, CardDeck, Face, FilledLayout, Pattern
from playpress.content.kinds.deck.rules_file import RuleColumns
from playpress.content.lists.column_choices import BUILT_IN, FACE_COLUMNS
from playpress.content.model.findings import GameError
from playpress.content.model.ids import slug
from playpress.content.model.text import plain
from playpress.content.reading.image_loader import FILE_SUFFIXES
from playpress.content.reading.tables import Row, Table

if TYPE_CHECKING:
    from playpress.content.kinds.deck.layout import Layout

NO_BACK, SAME_BACK = "none", "same"
LONGEST_NAME, LONGEST_HEADLINE = 60, 16
POINT_ZERO = re.compile(r"(?<=\d)[.,]00?$")
"""As a spreadsheet may write 3, and unlike the end of 1,000."""


class CardReader:
    """Makes the cards of one table. `chosen` lists the chosen columns of all tables in order."""

    def __init__(
        self, table: Table, chosen: Sequence[str], assets: DeckAssets, layouts: LayoutLoader
    ) -> None:
        self._table, self._assets, self._layouts = table, assets, layouts
        self._chosen = [key for key in chosen if key in table.columns]
        self._variables = dict(_variables(table))
        self._of_pictures = set(picture_columns(table, assets))
        self._flags = set(flag_columns(table, assets))
        self._reported: set[object] = set()
        self._played = RuleColumns(table, assets.named) if assets.named else None

    def card(self, row: Row, count: int, deck: CardDeck) -> Card | None:
        """Make the card of a row, or report its errors and give None.

        Its id is not yet made distinct from the others'.
        """
        errors, cells = self._table.collector.errors, _built_in_cells(row)
        given = {"count": str(count), "deck": deck.name}
        design = self._layouts.own_design(deck)
        chosen = self._left_to(design)
        faces = FaceReader(row, cells, chosen, self._of_pictures, self._flags, self._assets)
        front: Face | FilledLayout
        try:
            if deck.layout and not design:
                # A title that is not printed still names its card, unless an id does.
                for column in FACE_COLUMNS:
                    row.mark(column, used=column == "title" and "id" not in cells)
                layout = self._layouts.load(deck.layout, deck.source)
                front = self._fill_layout(layout, row, cells, given)
            else:
                front = faces.front()
                if design:  # which is filled in once the whole deck is known
                    self._gather(design, row, cells, given)
            back = self._back(row, deck, faces, cells, given)
            if deck.shape != "card":
                back = _piece_back(front, back, cells.get("back", ""), deck)
        except GameError as refusal:  # a fault in a layout is the same for every row
            self._table.report(*(f for f in refusal.findings if f not in self._reported))
            self._reported.update(refusal.findings)
            return None
        if self._table.collector.errors > errors:
            return None
        name = _name(front, cells)
        prefix = "card/" if deck.shape == "card" else f"piece/{deck.name}-"
        own_id = prefix + slug(cells.get("id") or name)
        values = self._played.values(row, cells) if self._played else {}
        return Card(own_id, name, count, front, back, cells, values, source=row.source)

    def _left_to(self, design: "Layout | None") -> Sequence[str]:
        """List the chosen columns, less those that a design's own boxes print."""
        if not design:
            return self._chosen
        columns = self._table.columns
        printed = {columns.get(self._variables.get(name, "")) for name in design.printed}
        return [key for key in self._chosen if columns[key] not in printed]

    def _fill_layout(
        self, layout: "Layout", row: Row, cells: dict[str, str], given: Mapping[str, str]
    ) -> FilledLayout:
        self._gather(layout, row, cells, given)
        return layout.filled(dict.fromkeys(BUILT_IN, "") | cells | dict(given), row.source)

    def _gather(
        self, layout: "Layout", row: Row, cells: dict[str, str], given: Mapping[str, str]
    ) -> None:
        """Add to `cells` the columns that a layout asks for."""
        for variable in sorted(layout.variables_in(self._variables, self._table)):
            column = self._variables[variable]
            row.mark(column, used=True)
            if variable not in BUILT_IN:
                cells[variable] = row.text(column) or ""
            if isinstance(cell := row.cells.get(column), FormattedNumber) and variable not in given:
                cells[variable] = FormattedNumber(cells.get(variable, ""), cell.value)

    def _back(
        self,
        row: Row,
        deck: CardDeck,
        faces: FaceReader,
        cells: dict[str, str],
        given: Mapping[str, str],
    ) -> CardBack | None:
        if answer := faces.answer():
            cells.pop("back", None)
            row.mark("back", used=False)
            return answer
        back = cells.get("back") or deck.back
        source = row.source.at("back") if cells.get("back") else deck.source
        if back.lower() == NO_BACK:
            return None
        if back.lower().endswith(".toml"):
            return self._fill_layout(self._layouts.load(back, source), row, cells, given)
        is_mistyped = self._assets.conventions.prints_all and looks_like_file(back)
        if is_mistyped or back.lower().endswith(FILE_SUFFIXES):
            return self._assets.picture(back, source)
        words = faces.with_clozes(back) or back
        return Face(text=self._assets.wording(words, source)) if words else Pattern()


def _piece_back(
    front: Face | FilledLayout, back: CardBack | None, own: str, pieces: CardDeck
) -> CardBack | None:
    """Give a piece's back. It has none unless one is named, but a standee has two sides.

    Only words of its `own` take its colour: on a back that all share, that would give it away.
    """
    is_plain_standee = pieces.shape == "standee" and back in (None, Pattern())
    if (own or pieces.back).lower() == SAME_BACK or is_plain_standee:
        return front
    if not isinstance(back, Face):
        return None if isinstance(back, Pattern) else back
    if len(back.text) == 1 and back.text[0].picture:
        back = Face(icon=back.text[0].picture)
    elif len(plain(back.text)) <= LONGEST_HEADLINE:
        back = Face(title=back.text)
    return back._replace(colour=front.colour) if own and isinstance(front, Face) else back


def _built_in_cells(row: Row) -> dict[str, str]:
    cells = {}
    for column in (*FACE_COLUMNS, "id", "back"):
        if column in row.cells and row.has(column):
            read = {"text": row.text, "back": row.text, "title": row.words}.get(column, row.name)
            text = read(column) or ""
            if column in ("id", "number") and POINT_ZERO.search(text):
                if isinstance(row.cells[column], FormattedNumber):  # which is meant to show 3.00
                    text = FormattedNumber(text, row.peek(column))
                else:
                    text = POINT_ZERO.sub("", text)
            if text:
                cells[column] = text
    return cells


def _variables(table: Table) -> Iterator[tuple[str, str]]:
    """Yield each name that a template may use, with the column that it stands for.

    A built-in column also goes by its own heading, such as `name` for `title`.
    """
    for column, place in table.columns.items():
        heading = table.head.headings[place]
        if column in BUILT_IN and heading:
            yield variable_name(heading), column
            if term_key(heading) in CARDS.aliases:
                yield term_key(heading), column
    yield from ((column, column) for column in (*BUILT_IN, *table.columns) if " " not in column)


def _name(front: Face | FilledLayout, cells: Mapping[str, str]) -> str:
    """Name a card by its title, or else by the first thing that it does have."""
    if isinstance(front, Face):
        title, texts = plain(front.title), [plain(front.text)]
        texts += [plain(detail.text) for detail in front.details]
    else:
        title = re.sub(r"\[/?[bi]\]|\[icon .*?\]", "", cells.get("title", ""))
        texts = [plain(element.text) for element in front.elements]
    if title.strip():
        return tidy(title)
    rank = f"{cells.get('colour', '')} {cells['number']}" if "number" in cells else ""
    others = (cells.get(column, "") for column in ("id", "title", "image", "icon", "colour"))
    name = next(filter(str.strip, (rank, *texts, *others)), "blank")
    return tidy(name)[:LONGEST_NAME].rstrip()

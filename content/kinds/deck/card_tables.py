"""Finds and reads the tables of a game of cards, as its decks and its `sheets` ask."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from playpress.content.files import records
from playpress.content.files.grid import filled
from playpress.content.files.spelling import name_key, term_key
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.card_roles import doubtful_count, headed_cards, read_cards
from playpress.content.kinds.deck.card_schema import CARDS, CardSchema, column_keys
from playpress.content.kinds.deck.layout_loader import LayoutLoader
from playpress.content.kinds.deck.model import MAIN_DECK, CardDeck
from playpress.content.lists.column_choices import (
    ALL,
    ANSWER,
    DETAIL,
    FACE_COLUMNS,
    OF_A_DESIGN,
    QUESTION,
    UNSAFE,
    ColumnChoices,
    Hints,
)
from playpress.content.lists.entries import Reading
from playpress.content.lists.headings import alike_sheets, find_header
from playpress.content.lists.listing import Listing, listings_in
from playpress.content.lists.rows import table_of, unknown_columns
from playpress.content.lists.vocabulary import heads_words, means
from playpress.content.model.findings import NOWHERE, FindingCollector, error
from playpress.content.model.ids import slug
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.options import OptionError
from playpress.content.model.remedies import SETTINGS_FILE, Advice, AtTerminal
from playpress.content.reading.colours import COLOURS
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.reading_options import READ_AS
from playpress.content.reading.table_finder import TableFinder, TableLocation
from playpress.content.reading.tables import Row, Table
from playpress.content.reading.unused_input import ASIDE

NO_CARDS = re.compile(
    r"(?i)(.*[\W_])?(notes|to ?do|ideas|read ?me|instructions|change ?log|stats|statistics|summary"
    r"|totals?|legend|settings|lookups?|colou?rs|icons|playtests?|results|analysis|removed|unused|archive"
    r"|backup)([\W_].*)?|note"
)
"""The names of the sheets that a designer keeps beside their cards."""


def card_hints(inputs: GameInput) -> Hints:
    """Gather the keys `columns` and `read_as`, and their options, which come later and so win."""
    choices, settings = ColumnChoices(), inputs.settings
    try:
        if settings.has("columns"):
            choices = choices.adding(settings.names("columns"), settings.at("columns"))
    except OptionError as fault:
        inputs.collector.add(error("value-invalid", settings.at("columns"), str(fault)))
    read_as = inputs.options.read_as or settings.choice("read_as", READ_AS)
    return Hints(read_as, choices.adding(inputs.options.columns))


def card_table(inputs: GameInput, schema: CardSchema, place: TableLocation | None = None) -> Table:
    """Read one table of cards or pieces: at that `place`, or else wherever its name is found."""
    return inputs.table(schema, place, partial(_read, inputs.finder, schema))


def card_tables(
    inputs: GameInput,
    decks: Mapping[str, CardDeck],
    hints: Hints,
    assets: DeckAssets,
    layouts: LayoutLoader,
) -> list[tuple[str, Table]]:
    """Read each table of cards, with the name of the deck that its rows are in by default."""
    finder, usual, conventions = inputs.finder, decks[MAIN_DECK], inputs.conventions
    cards = replace(CARDS, more_suffixes=records.SUFFIXES if conventions.prints_all else ())

    def schema(name: str) -> CardSchema:
        # The rows of the main table may be in any deck that has no table of its own.
        names = decks.keys() - own if name == MAIN_DECK else {slug(name)}
        homes = [decks.get(home, usual) for home in names]
        has_layout = any(layouts.asks_for_all(home) for home in homes)
        is_laid_out = has_layout or any(home.back.lower().endswith(".toml") for home in homes)
        return replace(
            cards,
            name=name,
            hints=hints,
            could_be=assets.could_be,
            has_layout=has_layout,
            prints_all=conventions.prints_all and not is_laid_out,
            finds_flash_cards=conventions.finds_flash_cards,
        )

    others = (name for name in decks if name not in (MAIN_DECK, COLOURS.name))
    own = [name for name in others if finder.holds(replace(cards, name=name))]
    tables = [(name, card_table(inputs, schema(name))) for name in own]
    sheets = list(_chosen_sheets(inputs, hints))
    if not (sheets and finder.only) and (finder.holds(cards) or not (own or sheets)):
        alone = TableLocation(finder.only) if finder.only and not finder.holds(cards) else None
        tables.insert(0, (MAIN_DECK, card_table(inputs, schema(MAIN_DECK), alone)))
    for place in sheets:
        if place not in finder.places.values() and place.sheet:
            name = (
                place.sheet if place.sheet not in inputs.tables else f"{place.sheet} {len(tables)}"
            )
            table = card_table(inputs, replace(schema(place.sheet), name=name), place)
            tables.append((place.sheet, table))
    inputs.collector.add(*unknown_columns(hints.columns, [table for _, table in tables]))
    return tables


def _read(finder: TableFinder, schema: CardSchema, place: TableLocation) -> Table:
    if schema.has_layout:  # which needs a header, whatever its words
        grid = finder.grid_at(place, schema)
        top = schema.header_index(grid) or 0
        reading = headed_cards(Reading(grid, top, grid.rows[top] if grid.rows else ()), schema)
    else:
        reading = read_cards(_listing_of_cards(finder, schema, place), schema)
    return table_of_cards(reading, schema, finder.collector)


def table_of_cards(reading: Reading, schema: CardSchema, collector: FindingCollector) -> Table:
    """Give the rows of a reading that are cards. Raises GameError."""
    table = table_of(reading, schema, collector, column_keys(reading))
    for column, doubt in doubtful_count(reading, schema):
        table.report(doubt)
        table.account_for_column(column)
    if schema.prints_all and not schema.hints.columns.named:
        table.rows = _without_stubs(table)
        table.rows = _without_group_headings(table)
    if schema.prints_all and reading.places(ANSWER):  # a back with no front is no card
        shown = reading.places(QUESTION, DETAIL, *FACE_COLUMNS, *OF_A_DESIGN)
        fronts = [key for key, place in table.columns.items() if place in shown]
        table.rows = [row for row in table.rows if any(map(row.has, fronts))]
    return table


def _listing_of_cards(finder: TableFinder, schema: CardSchema, place: TableLocation) -> Listing:
    """Open a table, or that sheet of a workbook which is the likeliest to hold the cards."""
    listings = listings_in(finder, place)
    if len(listings) == 1:
        return listings[0]
    best = None if schema.prints_all else finder.grid_at(place, schema).source
    return max(listings, key=lambda each: (each.source == best, holds_cards(each, schema.hints)))


def _without_stubs(table: Table) -> list[Row]:
    """Leave out each nameless row that only has its number, or repeats a few cells of the cards."""
    named = [row for row in table.rows if row.has("title")]
    if len(named) in (0, len(table.rows)):
        return table.rows
    least = min(filled(table.grid.rows[row.index]) for row in named)
    usual = {(key, row.peek(key)) for row in named for key in row.cells}

    def is_stub(row: Row) -> bool:
        cells = {(key, row.peek(key)) for key in row.cells if row.has(key) and key != "id"}
        is_bare = not any(map(row.has, (*FACE_COLUMNS, "count")))
        line = table.grid.rows[row.index]
        is_planned = cells <= usual or (filled(line) == 1 and "".join(line).strip().isdecimal())
        return is_bare and bool(cells) and is_planned and filled(line) < least

    return [row for row in table.rows if not is_stub(row)]


def _without_group_headings(table: Table) -> list[Row]:
    """Leave out the names that stand alone, if each is over fuller rows and set off from them."""
    rows, cells = table.rows, [filled(row) for row in table.grid.rows] + [0]
    lone = [row for row in rows if row.has("title") and cells[row.index] == 1]
    capitals = [row for row in rows if row.peek("title").isupper()]
    are_apart = all(row is rows[0] or not cells[row.index - 1] for row in lone)
    are_over_cards = bool(lone[1:]) and all(cells[row.index + 1] > 1 for row in lone)
    are_worded_so = all(heads_words(row.peek("title")) for row in lone)
    if are_over_cards and (are_apart or are_worded_so or capitals == lone):
        return [row for row in rows if cells[row.index] > 1 or not row.has("title")]
    return rows


def table_advice(inputs: GameInput, unused: Sequence[TableLocation]) -> str:
    """Say how the tables in these files, or on these sheets, could be printed as decks."""
    if not unused[0].sheet:
        name = slug(PurePosixPath(unused[0].file).stem)
        if "/" in unused[0].file:
            line = f", and add the line [decks.{name}] there."
            return Advice("To print it, move it beside ", SETTINGS_FILE, line)
        if unused[0].file in inputs.finder.books:
            every = AtTerminal("add --sheets all", "make a game of that workbook by itself")
            return Advice("To print a workbook's sheets as decks, ", every, ".")
        line = f'add the line [decks."{name}"] to the end of '
        return Advice("To print it as a deck, ", line, SETTINGS_FILE, ".")
    printed = [
        t.source.sheet or "" for t in inputs.finder.tables if isinstance(t.schema, CardSchema)
    ]
    names = [*filter(None, printed), unused[0].sheet]
    some = ",".join(UNSAFE.sub(" ", name) for name in names)
    naming = AtTerminal(f'name it, as in --sheets "{some}"', "copy it into a file by itself")
    return Advice("If one holds cards, ", naming, ". To keep one aside, begin its name with _.")


def _chosen_sheets(inputs: GameInput, hints: Hints) -> Iterator[TableLocation]:
    """Yield the sheets that are asked for, or else all that hold cards if several do."""
    finder = inputs.finder
    known = {
        TableLocation(file, sheet): sheet
        for file, book in finder.books.items()
        for sheet in book.sheets
    }
    shown = [
        place
        for place, sheet in known.items()
        if not (finder.books[place.file].is_hidden(sheet) or sheet.startswith(ASIDE))
        and term_key(sheet) != COLOURS.name
    ]
    wanted = inputs.options.sheets or inputs.settings.names("sheets")
    if inputs.conventions.prints_all and (not wanted or ALL in map(str.lower, wanted)):
        is_own = finder.only or inputs.format.lone_table
        listings = {at: listings_in(finder, at)[0] for at in shown if is_own and shown[1:]}
        holding = [at for at, each in listings.items() if holds_cards(each, hints)]
        twins = [] if holding else alike_sheets(list(listings.values()), hints)
        holding += [at for at, each in listings.items() if each in twins and _may_hold_cards(each)]
        shown = holding if holding[1:] or (holding and wanted) else shown if wanted else []
        wanted = wanted or [ALL]
    for name in wanted:
        alike = (p for key in (name_key, term_key) for p, s in known.items() if key(s) == key(name))
        if name.lower() == ALL:
            yield from (at for at in shown if len(listings_in(finder, at)[0].lines.body) > 1)
        elif place := next(alike, None):
            yield place
        else:
            source = NOWHERE if inputs.options.sheets else inputs.settings.at("sheets")
            fix = suggestion(name, known.values(), "" if known else "Only a workbook has sheets.")
            message = f"There is no sheet {quoted(name)} with anything on it."
            inputs.collector.add(error("sheet-unknown", source, message, fix=fix))


def holds_cards(listing: Listing, hints: Hints) -> bool:
    """Tell whether a sheet has a header with rows under it, and is not named as notes."""
    header = find_header(listing, hints)
    if not (header and header.indices and _may_hold_cards(listing)):
        return False
    return any(means(each, "of_a_card") for each in header.headings)


def _may_hold_cards(listing: Listing) -> bool:
    sheet = listing.source.sheet or ""
    return not (NO_CARDS.fullmatch(sheet) or sheet.startswith(ASIDE))

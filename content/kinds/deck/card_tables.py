"""Finds the tables of a game of cards, as its decks and its `sheets` and `columns` ask."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from playpress.content.files.spelling import name_key, term_key
from playpress.content.kinds.deck.card_schema import CARDS, CardSchema
from playpress.content.kinds.deck.model import MAIN_DECK, CardDeck
from playpress.content.lists.column_choices import ALL, UNSAFE, ColumnChoices
from playpress.content.model.findings import NOWHERE, FindingCollector, GameError, error
from playpress.content.model.ids import slug
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.options import OptionError
from playpress.content.reading.colours import COLOURS
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.table_finder import TableLocation
from playpress.content.reading.tables import Table
from playpress.content.reading.tabulating import tabulate
from playpress.content.reading.unused_input import ASIDE


def column_choices(inputs: GameInput) -> ColumnChoices:
    """Gather the key `columns` and the option, which comes later and so wins."""
    choices, settings = ColumnChoices(), inputs.settings
    try:
        if settings.has("columns"):
            choices = choices.adding(settings.names("columns"), settings.at("columns"))
    except OptionError as fault:
        inputs.collector.add(error("value-invalid", settings.at("columns"), str(fault)))
    return choices.adding(inputs.options.columns)


def card_tables(
    inputs: GameInput, decks: Mapping[str, CardDeck], choices: ColumnChoices
) -> list[tuple[str, Table]]:
    """Read each table of cards, with the name of the deck that its rows are in by default."""
    finder, usual = inputs.finder, decks[MAIN_DECK]

    def schema(name: str) -> CardSchema:
        # The rows of the main table may be in any deck that has no table of its own.
        homes = decks.keys() - own if name == MAIN_DECK else {slug(name)}
        has_layout = any(decks.get(home, usual).layout for home in homes)
        return replace(
            CARDS,
            name=name,
            column_choices=choices,
            has_layout=has_layout,
            is_format_1=not inputs.conventions.finds_flash_cards,
        )

    own = [
        n
        for n in decks
        if n not in (MAIN_DECK, COLOURS.name) and finder.holds(replace(CARDS, name=n))
    ]
    tables = [(name, inputs.table(schema(name))) for name in own]
    sheets = list(_chosen_sheets(inputs, schema(MAIN_DECK)))
    if not (sheets and finder.only) and (finder.holds(CARDS) or not (own or sheets)):
        alone = TableLocation(finder.only) if finder.only and not finder.holds(CARDS) else None
        tables.insert(0, (MAIN_DECK, inputs.table(schema(MAIN_DECK), alone)))
    for place in sheets:
        if place not in finder.places.values() and place.sheet:
            name = (
                place.sheet if place.sheet not in inputs.tables else f"{place.sheet} {len(tables)}"
            )
            tables.append(
                (place.sheet, inputs.table(replace(schema(place.sheet), name=name), place))
            )
    _refuse_unknown_columns(choices, [table for _, table in tables], inputs.collector)
    return tables


def table_advice(inputs: GameInput, unused: Sequence[TableLocation]) -> str:
    """Say how the tables in these files, or on these sheets, could be printed as decks."""
    if not unused[0].sheet:
        name = slug(PurePosixPath(unused[0].file).stem)
        if "/" in unused[0].file:
            return f"To print it, move it beside game.toml, and add the line [decks.{name}] there."
        if unused[0].file in inputs.finder.books:
            return "To print a workbook's sheets as decks, add --sheets all."
        return f'To print it as a deck, add the line [decks."{name}"] to the end of game.toml.'
    book, wanted = inputs.finder.books[unused[0].file], _wanted_sheets(inputs)
    printed = [
        t.source.sheet or "" for t in inputs.finder.tables if isinstance(t.schema, CardSchema)
    ]
    sheets = [place.sheet or "" for place in unused]
    names = [*filter(None, printed), sheets[0]]
    some = '--sheets "{}"'.format(",".join(UNSAFE.sub(" ", name) for name in names))
    aside = "To keep a sheet aside, begin its name with _."
    if ALL in map(str.lower, wanted) or all(map(book.is_hidden, sheets)):
        return f"If one holds cards, name it, as in {some}. {aside}"
    return f"To print each as a deck, add --sheets all. Or name some, as in {some}. {aside}"


def _wanted_sheets(inputs: GameInput) -> Sequence[str]:
    return inputs.options.sheets or inputs.settings.names("sheets")


def _chosen_sheets(inputs: GameInput, schema: CardSchema) -> Iterator[TableLocation]:
    books = inputs.finder.books
    known = {
        TableLocation(file, sheet): sheet for file, book in books.items() for sheet in book.sheets
    }
    for name in _wanted_sheets(inputs):
        alike = (p for key in (name_key, term_key) for p, s in known.items() if key(s) == key(name))
        if name.lower() == ALL:
            yield from (place for place in known if _holds_cards(place, inputs, schema))
        elif place := next(alike, None):
            yield place
        else:
            source = NOWHERE if inputs.options.sheets else inputs.settings.at("sheets")
            fix = suggestion(name, known.values(), "" if known else "Only a workbook has sheets.")
            message = f"There is no sheet {quoted(name)} with anything on it."
            inputs.collector.add(error("sheet-unknown", source, message, fix=fix))


def _holds_cards(place: TableLocation, inputs: GameInput, schema: CardSchema) -> bool:
    """Tell whether `all` takes a sheet: one that is shown, is not kept aside, and has a table."""
    book, sheet = inputs.finder.books[place.file], place.sheet or ""
    if book.is_hidden(sheet) or sheet.startswith(ASIDE) or term_key(sheet) == COLOURS.name:
        return False
    try:
        tabulate(book.grid(sheet), schema, FindingCollector())
    except GameError:
        return False
    return True


def _refuse_unknown_columns(
    choices: ColumnChoices, tables: Sequence[Table], collector: FindingCollector
) -> None:
    if not all(table.rows for table in tables):
        return
    headings = [heading for table in tables for heading in table.head.headings if heading.strip()]
    for choice in choices.named:
        if all(choice.place_in(table.head.headings) is None for table in tables):
            source = choice.source if choice.source.file else tables[0].source
            fix = suggestion(choice.heading, headings, 'Name it by its letter, as in "column C".')
            message = f"No table of cards has a column {quoted(choice.heading)}."
            collector.add(error("column-unknown", source, message, fix=fix))

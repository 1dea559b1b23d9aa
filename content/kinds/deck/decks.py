"""Reads and writes a game of cards: the `[decks]` of game.toml, and the cards in each deck."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.content.files import limits
from playpress.content.files.grid import column_name
from playpress.content.files.spelling import UNPRINTABLE, tidy
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.card_advice import back_warnings, markup_warnings, with_advice
from playpress.content.kinds.deck.card_schema import CARDS
from playpress.content.kinds.deck.card_tables import card_tables, column_choices
from playpress.content.kinds.deck.cards import NO_BACK, CardReader
from playpress.content.kinds.deck.column_choices import BUILT_IN, FACE_COLUMNS
from playpress.content.kinds.deck.layout_loader import LayoutLoader
from playpress.content.kinds.deck.model import MAIN_DECK, Card, CardDeck, DeckGame, Face
from playpress.content.model.findings import Finding, error, warning
from playpress.content.model.game import Colour
from playpress.content.model.ids import distinct, slug
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.text import SourcedText
from playpress.content.reading.colours import COLOURS, colour_rows, in_order, read_colours
from playpress.content.reading.game_format import CanonicalContent, GameInput
from playpress.content.reading.reading_options import MARKUPS
from playpress.content.reading.table_finder import TableLocation
from playpress.content.reading.tables import Table
from playpress.content.reading.theme import card_size
from playpress.content.reading.toml import TomlSection

KEYS = ("title", "card_size", "layout", "back")
MOST_DECKS = 200
DIGITS = re.compile(r"[0-9]+")


class CardInDeck(NamedTuple):
    """A card, with the name of the deck that it belongs to."""

    deck: str
    card: Card


def assemble(inputs: GameInput) -> DeckGame | None:
    """Make a game of cards from its tables, or give None if it has no cards or too many."""
    own_colours = _own_colours(inputs)
    assets = DeckAssets(inputs, own_colours)
    assets.markup = inputs.options.markup or inputs.settings.choice("markup", MARKUPS)
    layouts = LayoutLoader(inputs.finder, assets)
    usual = CardDeck(MAIN_DECK, "", layout=_layout(inputs.settings, layouts) or "")
    stated = dict(_stated_decks(inputs.settings.section("decks"), usual, layouts))
    choices = column_choices(inputs)
    tables = card_tables(inputs, {MAIN_DECK: usual, **stated}, choices)
    decks = {MAIN_DECK: usual, **_named_decks(tables, usual), **stated}
    chosen = list(dict.fromkeys(key for _, table in tables for key in table.columns if " " in key))
    assets.markup = assets.markup or _implied_markup(tables)
    drafts: list[CardInDeck] = []
    for home, table in tables:
        own = list(_read_cards(CardReader(table, chosen, assets, layouts), table, home, decks))
        table.report(*back_warnings(table, [card for _, card in own], choices))
        drafts += own
    inputs.collector.add(*markup_warnings([card for _, card in drafts], assets.markup))
    if inputs.collector.errors:
        findings = inputs.collector.findings
        findings[:] = with_advice(findings, [table for _, table in tables], choices)
    if refusal := _size_error(inputs, drafts):
        inputs.collector.add(refusal)
    if refusal or not drafts:
        return None
    dealt = _sort_into_decks(decks, drafts)
    if not inputs.finder.only and not inputs.collector.errors:
        inputs.collector.add(*_unused(inputs.settings, [deck.name for deck in dealt]))
    used = {c.front.colour for _, c in drafts if isinstance(c.front, Face) and c.front.colour}
    return DeckGame(
        **inputs.common,
        colours=in_order(used.union(own_colours)),
        own_colours=own_colours,
        decks=dealt,
        attachments=tuple(file for _, file in sorted(assets.attachments.items())),
        chosen_columns=tuple(key for key in chosen if any(key in c.cells for _, c in drafts)),
        markup=assets.markup,
    )


def _implied_markup(tables: Iterable[tuple[str, Table]]) -> str | None:
    """Give `html` for an export of Anki's that says that it has some."""
    stated = (table.grid.directives for _, table in tables)
    return "html" if any(each.get("html", "").startswith("true") for each in stated) else None


def _own_colours(inputs: GameInput) -> tuple[Colour, ...]:
    finder = inputs.finder
    if finder.holds(COLOURS) and finder.only != f"{COLOURS.name}.csv":
        return in_order(read_colours(inputs.table(COLOURS)).entries())
    with inputs.collector.caught():
        # A table that is given alone may still have its colours beside it.
        if (file := finder.folder.document(f"{COLOURS.name}.csv")) and file != finder.only:
            table = inputs.tables[COLOURS.name] = finder.table_at(TableLocation(file), COLOURS)
            return in_order(read_colours(table).entries())
    return ()


def _layout(section: TomlSection, layouts: LayoutLoader) -> str | None:
    """Load the layout that a section names, and give the name of its file.

    The name is blank for the built-in layout, and None if the key is left out.
    """
    file = section.name("layout")
    if file:
        with section.collector.caught():
            return layouts.load(file, section.at("layout")).name
    return file


def _stated_decks(
    decks: TomlSection, usual: CardDeck, layouts: LayoutLoader
) -> Iterator[tuple[str, CardDeck]]:
    names: set[str] = set()
    for written, deck in decks.sections():
        deck.allow(KEYS)
        if (name := slug(written)) in names:
            message = f"Each deck needs a name of its own, and {quoted(written)} is not one."
            decks.collector.add(error("key-twice", deck.source, message, fix="Rename it."))
        names.add(name)
        title, layout, back = deck.words("title"), _layout(deck, layouts), deck.get("back")
        yield (
            name,
            CardDeck(
                name,
                _title(written) if title is None else SourcedText(title, deck.at("title")),
                card_size(deck, "card_size"),
                usual.layout if layout is None else layout,
                ("" if back else NO_BACK) if isinstance(back, bool) else deck.name("back") or "",
                source=deck.source,
            ),
        )


def _named_decks(tables: Sequence[tuple[str, Table]], usual: CardDeck) -> dict[str, CardDeck]:
    """Make a deck for each sheet that was asked for, and each name in the `deck` column.

    Of two spellings, the same one wins whatever the order of rows.
    """
    rows = (row for _, table in tables if "deck" in table.columns for row in table.rows)
    names = {tidy(row.cells.get("deck", "")) for row in rows} | {home for home, _ in tables}
    return {
        slug(name): replace(usual, name=slug(name), title=_title(name))
        for name in sorted(filter(None, names), reverse=True)
    }


def _title(name: str) -> str:
    title = tidy(UNPRINTABLE.sub("", name).replace("-", " ").replace("_", " "))
    return "" if slug(name) == MAIN_DECK else title[:1].upper() + title[1:]


def _read_cards(
    reader: CardReader, table: Table, default_deck: str, decks: Mapping[str, CardDeck]
) -> Iterator[CardInDeck]:
    for row, count in table.counted():
        written = row.name("deck") if row.has("deck") else None
        deck = decks[slug(written or default_deck)]
        if not deck.layout and not any(key in FACE_COLUMNS or " " in key for key in table.columns):
            message = "None of this table's columns says what to print on a card."
            fix = f"Add --columns all, or head its columns from: {', '.join(FACE_COLUMNS)}."
            table.report(
                error("column-missing", table.grid.at(max(table.header, 0)), message, fix=fix)
            )
            return
        if count and (card := reader.card(row, count, deck)):
            yield CardInDeck(deck.name, card)


def _size_error(inputs: GameInput, drafts: Sequence[CardInDeck]) -> Finding | None:
    source = next(table for name, table in inputs.tables.items() if name != COLOURS.name).source
    if sum(draft.card.count for draft in drafts) > limits.COPIES:
        return limits.too_much(source, "This game", limits.COPIES, "cards")
    if len({draft.deck for draft in drafts}) > MOST_DECKS:
        return limits.too_much(source.at("deck"), "This game", MOST_DECKS, "decks")
    if not drafts and not inputs.collector.errors:
        message = "Every card has a count of 0, so there is nothing to print."
        return error("cards-none", source.at("count"), message, fix="Raise a count.")
    return None


def _sort_into_decks(
    decks: Mapping[str, CardDeck], drafts: list[CardInDeck]
) -> tuple[CardDeck, ...]:
    """Sort the cards into their decks, and give each card a distinct id.

    Ids and order depend only on what is on the cards. A deck with no cards is left out.
    """
    drafts = sorted(drafts, key=_order)
    contents = [f"{deck} {sorted(card.cells.items())}" for deck, card in drafts]
    ids = distinct([card.id for _, card in drafts], contents)
    cards: dict[str, list[Card]] = {}
    for own_id, (deck, card) in zip(ids, drafts, strict=True):
        cards.setdefault(deck, []).append(card if own_id == card.id else replace(card, id=own_id))
    return tuple(replace(decks[name], cards=tuple(own)) for name, own in cards.items())


def _order(draft: CardInDeck) -> tuple[object, ...]:
    """Give the key that sorts cards as a person would, with 9 before 10."""
    deck, card = draft
    leading = [card.cells.get(column, "") for column in ("id", "colour", "number")]
    counted = DIGITS.sub(lambda n: n[0].zfill(12), "\0".join([*leading, card.name]).casefold())
    return deck, counted, sorted(card.cells.items()), card.count


def _unused(settings: TomlSection, names: Sequence[str]) -> Iterator[Finding]:
    """Warn of each deck in game.toml that no card is in.

    A typo in a deck's name would otherwise leave its settings unused without a word.
    """
    for section in (settings.section("decks"), settings.section("theme").section("backs")):
        for written in section.values:
            if slug(written) not in names:
                message = f"No card is in a deck called {quoted(written)}."
                yield warning(
                    "deck-unused", section.at(written), message, fix=suggestion(written, names)
                )


def deck_keys(game: DeckGame) -> dict[str, object]:
    """Give the keys of the game's game.toml that only this kind has."""
    first = len(BUILT_IN)
    roles = (key.partition(" ")[0] for key in game.chosen_columns)
    return {
        "columns": [f"{column_name(n)}={role}" for n, role in enumerate(roles, first)] or None,
        "markup": game.markup,
        "decks": {deck.name: {key: getattr(deck, key) for key in KEYS} for deck in game.decks},
    }


def write(game: DeckGame) -> CanonicalContent:
    """Give the canonical tables and files of a game of cards."""
    blank = dict.fromkeys((*BUILT_IN, *game.chosen_columns))
    rows = [
        {**blank, **card.cells, "count": card.count, "deck": deck.name}
        for deck in game.decks
        for card in deck.cards
    ]
    colours = {COLOURS.name: colour_rows(game.own_colours)} if game.own_colours else {}
    return CanonicalContent(
        {CARDS.name: rows, **colours},
        {file.name: file.stored for file in game.attachments},
        {key: key.partition(" ")[2] for key in game.chosen_columns},
    )

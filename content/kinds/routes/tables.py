"""Reads and writes the tables of a game of routes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from playpress.content.files.spelling import term_key
from playpress.content.kinds.routes.model import (
    MOST_MARKERS,
    Attraction,
    CardType,
    DestinationCard,
    Ends,
    JourneyCard,
    OwnCard,
    RouteGame,
    RouteMode,
    Spot,
    between,
)
from playpress.content.migrations.settings import FOR_OWN_CONTENT
from playpress.content.model.findings import GameError, Source, error, warning
from playpress.content.model.game import Colour
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import Advice
from playpress.content.model.text import SourcedText
from playpress.content.reading.colours import COLOURS, colour_rows, in_order, read_colours
from playpress.content.reading.game_format import CanonicalContent, GameFormat, GameInput
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.positions import FLAT, GLOBE, position_cells, read_positions
from playpress.content.reading.schema import Schema
from playpress.content.reading.tables import NameIndex, Row, Table, keyword
from playpress.content.reading.unused_input import is_note

HIGHEST_NUMBER = 144  # the last of the times tables
MOST_ATTRACTIONS, MOST_SPOTS = 200, 2_000
NOTHING = ("", "0", "any", "all", "none", "na", "wild")
"""What people write for the colour or number of a card that has none. A dash is one too."""

ATTRACTIONS = Schema(
    "attractions",
    required=("attraction",),
    optional=(*FLAT, *GLOBE, "icon"),
    aliases={
        **dict.fromkeys(("name", "names", "place", "places", "attractions"), "attraction"),
        **dict.fromkeys(("lon", "long", "lng"), "longitude"),
        **dict.fromkeys(("emoji", "picture"), "icon"),
        "lat": "latitude",
    },
    most_rows=MOST_ATTRACTIONS,
)
SPOTS = Schema(
    "spots",
    required=("from", "to", "colour", "number"),
    choices={"from": ATTRACTIONS, "to": ATTRACTIONS, "colour": COLOURS},
    most_rows=MOST_SPOTS,
)
JOURNEY_CARDS = Schema(
    "journey_cards",
    required=("card", "colour", "number"),
    optional=("count",),
    aliases={"type": "card", "cardtype": "card", "amount": "count"},
    choices={"card": tuple(map(str, CardType)), "colour": COLOURS},
)
WITH_OWN_CARDS = replace(
    JOURNEY_CARDS,
    optional=("count", "text", "icon"),
    aliases={**JOURNEY_CARDS.aliases, "effect": "text", "emoji": "icon", "picture": "icon"},
)
DESTINATION_CARDS = Schema(
    "destination_cards",
    required=("from", "to", "points"),
    optional=("count",),
    aliases={"pts": "points", "amount": "count"},
    choices={"from": ATTRACTIONS, "to": ATTRACTIONS},
)

CARD_NAMES = {f"{kind}{noun}": kind for kind in CardType for noun in ("", " card")}
card_type = keyword(CARD_NAMES, "kind of Journey Card")


def assemble(inputs: GameInput) -> RouteGame | None:
    """Make a game of routes from its sound rows, or give None without colours or attractions."""
    colours = read_colours(inputs.table(COLOURS))
    places = read_attractions(inputs.table(ATTRACTIONS), inputs.images)
    spots = tuple(_spots(inputs.table(SPOTS), places, colours))
    table = inputs.table(WITH_OWN_CARDS if inputs.conventions.reads_own_content else JOURNEY_CARDS)
    cards = list(_journey_cards(table, colours, inputs.images))
    game = RouteGame(
        **inputs.common,
        markers=inputs.whole("markers", 1, MOST_MARKERS) or 1,
        colours=in_order(colours.entries()),
        attractions=places.entries(),
        spots=spots,
        journey_cards=tuple(card for card in cards if isinstance(card, JourneyCard)),
        own_cards=tuple(card for card in cards if isinstance(card, OwnCard)),
        destination_cards=tuple(_destination_cards(inputs.table(DESTINATION_CARDS), places)),
    )
    return game if game.colours and game.attractions else None


def read_attractions(table: Table, images: ImageLoader) -> NameIndex[Attraction]:
    """Read a table of attractions, with their positions and icons, into an index by name."""
    places: NameIndex[Attraction] = NameIndex(table, "attraction")
    positions = read_positions(table)
    for row in table:
        name = places.claim(row)
        icon = row.optional("icon", images.icon)
        if name:
            places.enter(name, Attraction(name, positions.get(row.source), icon, source=row.source))
    return places


def _ends(row: Row, places: NameIndex[Attraction]) -> Ends | None:
    one, other = places.named_in(row, "from"), places.named_in(row, "to")
    return between(one, other) if one and other else None


def _spots(
    table: Table, places: NameIndex[Attraction], colours: NameIndex[Colour]
) -> Iterator[Spot]:
    for row in table:
        ends, colour = _ends(row, places), colours.named_in(row, "colour")
        number = row.whole("number", 1, HIGHEST_NUMBER)
        if ends and colour and number:
            yield Spot(ends, colour, number, source=row.source)


def _journey_cards(
    table: Table, colours: NameIndex[Colour], images: ImageLoader
) -> Iterator[JourneyCard | OwnCard]:
    if "count" not in table.columns and (place := _count_like_column(table)) is not None:
        table.account_for_column(place)
        heading = table.head.headings[place]
        message = f"{quoted(heading)} looks like a count, but each card is printed once."
        fix = "Call that column count. If it is only a note, add a column count."
        table.report(warning("count-unnamed", table.grid.at(table.header), message, fix=fix))
    for row, count in table.counted():
        if _is_own(row):
            if card := _own_card(row, count or 0, colours, images):
                yield card
            continue
        implied = row.has("colour") and not row.has("card")
        kind = CardType.NUMBERED if implied else row.value("card", partial(_known_type, table))
        if kind is CardType.NUMBERED:
            colour, number = colours.named_in(row, "colour"), row.whole("number", 1, HIGHEST_NUMBER)
            if colour and number and count:
                yield JourneyCard(kind, colour, number, count, source=row.source)
        elif kind and _is_plain(row, kind) and count:
            yield JourneyCard(kind, count=count, source=row.source)


def _is_own(row: Row) -> bool:
    """Tell whether a row has a new name and a text. Without a text, the name may be a slip."""
    if row.table.schema is not WITH_OWN_CARDS or not (row.has("card") and row.has("text")):
        return False
    return term_key(row.peek("card")) not in map(term_key, CARD_NAMES)


def _known_type(table: Table, text: str, source: Source) -> CardType:
    try:
        return card_type(text, source)
    except GameError as refusal:
        [found] = refusal.findings
        lead = "For" if table.schema is WITH_OWN_CARDS else Advice(FOR_OWN_CONTENT, " for")
        fix = Advice(lead, " a card of your own, say what it does in a column text.")
        raise GameError(found.adding(fix)) from None


def _own_card(
    row: Row, count: int, colours: NameIndex[Colour], images: ImageLoader
) -> OwnCard | None:
    errors = row.table.collector.errors
    name, text = (SourcedText(row.text(key) or "", row.at(key)) for key in ("card", "text"))
    given = _filled(row)
    colour = colours.named_in(row, "colour") if "colour" in given else None
    number = row.whole("number", 1, HIGHEST_NUMBER) if "number" in given else None
    icon = row.optional("icon", images.icon)
    if row.table.collector.errors > errors or not count:
        return None
    return OwnCard(name, text, colour, number, icon, count, source=row.source)


def _count_like_column(table: Table) -> int | None:
    """Find the place of an unread column that looks like a count.

    Such a column holds nothing but whole numbers, some of them repeated.
    """
    if not table.rows:
        return None
    for place, heading in enumerate(table.head.headings):
        cells = table.grid.cells(place, table.header)
        is_count = all(map(str.isdecimal, cells)) and len(set(cells)) < len(cells)
        if is_count and place not in table.columns.values() and not is_note(heading):
            return place
    return None


def _filled(row: Row) -> list[str]:
    """List which of a colour and a number are given, for a card that needs neither."""
    for column in ("colour", "number"):
        row.mark(column, used=True)
    return [column for column in ("colour", "number") if term_key(row.peek(column)) not in NOTHING]


def _is_plain(row: Row, kind: CardType) -> bool:
    filled = _filled(row)
    for column in filled:
        message = (
            f"A {kind.title()} card has no {column}, but this says {quoted(row.peek(column))}."
        )
        fix = "Leave the cell empty. How many there are goes under count."
        row.table.report(error("cell-unwanted", row.source.at(column), message, fix=fix))
    return not filled


def _destination_cards(table: Table, places: NameIndex[Attraction]) -> Iterator[DestinationCard]:
    for row, count in table.counted():
        ends, points = _ends(row, places), row.whole("points", 1, HIGHEST_NUMBER)
        if ends and points and count:
            yield DestinationCard(ends, points, count, source=row.source)


def write(game: RouteGame) -> CanonicalContent:
    """Give the canonical tables of a game of routes."""

    def ends(pair: Ends) -> dict[str, object]:
        return {"from": pair[0].name, "to": pair[1].name}

    journeys: list[dict[str, object]] = [
        {"card": card.type, "colour": card.colour, "number": card.number, "count": card.count}
        for card in game.journey_cards
    ]
    journeys += [
        {"card": card.name, **{key: getattr(card, key) for key in WITH_OWN_CARDS.columns[1:]}}
        for card in game.own_cards
    ]
    tables: dict[str, list[dict[str, object]]] = {
        COLOURS.name: colour_rows(game.colours),
        ATTRACTIONS.name: [
            {"attraction": place.name, **position_cells(place.position), "icon": place.icon}
            for place in game.attractions
        ],
        SPOTS.name: [
            {**ends(spot.ends), "colour": spot.colour.name, "number": spot.number}
            for spot in game.spots
        ],
        JOURNEY_CARDS.name: journeys
        or [{"card": CardType.WILD, "colour": None, "number": None, "count": 0}],
        DESTINATION_CARDS.name: [
            {**ends(card.ends), "points": card.points, "count": card.count}
            for card in game.destination_cards
        ]
        or [{"from": None, "to": None, "points": None, "count": 0}],  # a table needs a row
    }
    return CanonicalContent(tables)


ROUTES_FORMAT = GameFormat(
    RouteGame.kind,
    (COLOURS, ATTRACTIONS, SPOTS, JOURNEY_CARDS, DESTINATION_CARDS),
    assemble,
    write,
    shipped="lets-go",
    mode=RouteMode,
    keys=("markers",),
    keys_of=lambda game: {"markers": game.markers},
    decks=("journey", "destination"),
)

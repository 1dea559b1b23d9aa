"""Reads and writes the tables of a game of routes."""

from collections.abc import Iterator

from playpress.content.files.spelling import term_key
from playpress.content.kinds.routes.model import (
    Attraction,
    CardType,
    DestinationCard,
    Ends,
    JourneyCard,
    RouteGame,
    RouteMode,
    Spot,
    between,
)
from playpress.content.model.findings import error, warning
from playpress.content.model.game import Colour
from playpress.content.model.messages import quoted
from playpress.content.reading.colours import COLOURS, colour_rows, in_order, read_colours
from playpress.content.reading.game_format import CanonicalContent, GameFormat, GameInput
from playpress.content.reading.image_loader import ImageLoader
from playpress.content.reading.name_index import NameIndex
from playpress.content.reading.positions import FLAT, GLOBE, position_cells, read_positions
from playpress.content.reading.schema import Schema
from playpress.content.reading.tables import Row, Table, keyword
from playpress.content.reading.unused_input import is_note

HIGHEST_NUMBER = 144  # the last of the times tables
MOST_MARKERS = 500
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
DESTINATION_CARDS = Schema(
    "destination_cards",
    required=("from", "to", "points"),
    optional=("count",),
    aliases={"pts": "points", "amount": "count"},
    choices={"from": ATTRACTIONS, "to": ATTRACTIONS},
)

card_type = keyword(
    {f"{kind}{noun}": kind for kind in CardType for noun in ("", " card")}, "kind of Journey Card"
)


def assemble(inputs: GameInput) -> RouteGame | None:
    """Make a game of routes from its sound rows, or give None without colours or attractions."""
    colours = read_colours(inputs.table(COLOURS))
    places = read_attractions(inputs.table(ATTRACTIONS), inputs.images)
    game = RouteGame(
        **inputs.common,
        markers=inputs.whole("markers", 1, MOST_MARKERS) or 1,
        colours=in_order(colours.entries()),
        attractions=places.entries(),
        spots=tuple(_spots(inputs.table(SPOTS), places, colours)),
        journey_cards=tuple(_journey_cards(inputs.table(JOURNEY_CARDS), colours)),
        destination_cards=tuple(_destination_cards(inputs.table(DESTINATION_CARDS), places)),
    )
    return game if game.colours and game.attractions else None


def read_attractions(table: Table, images: ImageLoader) -> NameIndex[Attraction]:
    """Read a table of attractions, with their positions and icons, into an index by name."""
    places: NameIndex[Attraction] = NameIndex(table, "attraction")
    positions = read_positions(table)
    for row in table:
        name = places.claim(row)
        icon = row.value("icon", images.icon) if row.has("icon") else None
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


def _journey_cards(table: Table, colours: NameIndex[Colour]) -> Iterator[JourneyCard]:
    if "count" not in table.columns and (place := _count_like_column(table)) is not None:
        table.account_for_column(place)
        heading = table.head.headings[place]
        message = f"{quoted(heading)} looks like a count, but each card is printed once."
        fix = "Call that column count. If it is only a note, add a column count."
        table.report(warning("count-unnamed", table.grid.at(table.header), message, fix=fix))
    for row, count in table.counted():
        implied = row.has("colour") and not row.has("card")
        kind = CardType.NUMBERED if implied else row.value("card", card_type)
        if kind is CardType.NUMBERED:
            colour, number = colours.named_in(row, "colour"), row.whole("number", 1, HIGHEST_NUMBER)
            if colour and number and count:
                yield JourneyCard(kind, colour, number, count, source=row.source)
        elif kind and _is_plain(row, kind) and count:
            yield JourneyCard(kind, count=count, source=row.source)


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


def _is_plain(row: Row, kind: CardType) -> bool:
    for column in ("colour", "number"):
        row.mark(column, used=True)
    filled = [
        column for column in ("colour", "number") if term_key(row.peek(column)) not in NOTHING
    ]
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
        JOURNEY_CARDS.name: [
            {"card": card.type, "colour": card.colour, "number": card.number, "count": card.count}
            for card in game.journey_cards
        ]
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

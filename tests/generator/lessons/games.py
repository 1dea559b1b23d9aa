"""Games that are unlike the shipped ones."""

from dataclasses import replace
from itertools import product

from playpress.content.kinds.race.model import Square
from playpress.content.kinds.routes.model import (
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    Spot,
    between,
)


def town(game, across, down, name="Place {}"):
    """A lattice of attractions without pictures, and cards for places two or three roads apart."""
    cells = list(product(range(across), range(down)))
    at = {(x, y): Attraction(name.format(x * down + y), (x, y)) for x, y in cells}
    pairs = [(a, b, b[0] - a[0] + abs(b[1] - a[1])) for a, b in product(cells, cells) if a < b]
    roads = [between(at[a], at[b]) for a, b, apart in pairs if apart == 1]
    colours = game.colours
    spots = [
        Spot(ends, colours[(n + lane) % len(colours)], 3 + (n * 5 + lane * n // 2) % 6)
        for n, ends in enumerate(roads)
        for lane in (0, 1)
    ]
    cards = [DestinationCard(between(at[a], at[b]), far - 1) for a, b, far in pairs if 1 < far < 4]
    return replace(
        game,
        attractions=tuple(at.values()),
        spots=tuple(spots),
        destination_cards=tuple(cards[:: len(cards) // 40 + 1]),
    )


def with_cards(game, numbers, *, wilds, times=1):
    """Other numbers on the Journey Cards, and the Spots' numbers multiplied."""
    cards = [JourneyCard(CardType.NUMBERED, *card, 6) for card in product(game.colours, numbers)]
    cards += [JourneyCard(CardType.WILD, count=8)] * wilds
    spots = [replace(spot, number=spot.number * times) for spot in game.spots]
    return replace(game, journey_cards=tuple(cards), spots=tuple(spots))


def with_rules(game, **switches):
    return replace(game, modes=(replace(game.mode(), **switches),))


def track(game, length):
    """The colours come in no rotation."""
    colours = game.colours
    squares = (Square(n, colours[(n + n * n // 7) % len(colours)]) for n in range(1, length + 1))
    return replace(game, squares=tuple(squares))


UNUSUAL = {
    "8 places": lambda routes, race: town(routes, 4, 2),
    "40 places": lambda routes, race: town(routes, 8, 5),
    "long names": lambda routes, race: town(
        routes, 4, 3, "The Very Old Church of England Primary School Number {}"
    ),
    "tens": lambda routes, race: with_cards(routes, (10, 20, 30, 50), wilds=True, times=10),
    "only ones, no Wilds": lambda routes, race: with_rules(
        with_cards(routes, (1,), wilds=False), hand=8
    ),
    "small Wilds, penalties": lambda routes, race: with_rules(routes, wild_max=2, ending="board"),
    "eight players, all with dice": lambda routes, race: with_rules(
        replace(routes, players=(8, 8)), dice=True, special_cards="actions", ending="deck"
    ),
    "5 squares": lambda routes, race: with_rules(track(race, 5), finish="start"),
    "150 squares": lambda routes, race: track(race, 150),
    "exact finish": lambda routes, race: with_rules(race, finish="start"),
}

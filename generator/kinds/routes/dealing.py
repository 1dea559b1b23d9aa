"""Makes up Spots and Destination Cards for a map, spread fairly over it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import median

import networkx as nx

from playpress.content.kinds.routes.model import Attraction, DestinationCard, Ends, RouteGame, Spot
from playpress.content.kinds.routes.tables import HIGHEST_NUMBER
from playpress.content.model.game import Colour

SHORTEST_TRIP, LONGEST_TRIP = 2, 5  # in routes
USUAL_RATE = 0.55  # points for a route, which gives 1, 2, 2 and 3 for those trips


def trips(game: RouteGame) -> dict[Ends, int]:
    """Give the fewest routes between each two attractions that are joined at all."""
    steps = dict(nx.all_pairs_shortest_path_length(nx.Graph([route.ends for route in game.routes])))
    pairs = combinations(game.attractions, 2)
    return {(a, b): steps[a][b] for a, b in pairs if b in steps.get(a, ())}


def points_per_route(game: RouteGame) -> float:
    """Give the points that the deck usually pays for each route of a trip."""
    routes = trips(game)
    rates = [c.points / routes[c.ends] for c in game.destination_cards if c.ends in routes]
    return median(rates) if rates else USUAL_RATE


def more_trips(game: RouteGame, count: int, rng: Random) -> list[Ends]:
    """Choose `count` trips for new cards, to even out the deck's lengths and attractions.

    A trip recurs only when it must.
    """
    fewest = min(map(game.markers_in, game.modes))
    possible = {ends: n for ends, n in trips(game).items() if n <= min(LONGEST_TRIP, fewest)}
    routes = {ends: n for ends, n in possible.items() if n >= SHORTEST_TRIP}
    deck = [card.ends for card in game.destination_cards for _ in range(card.count)]
    if 2 * len(routes) < len(deck) + count:
        routes = possible
    pairs, held = rng.sample(list(routes), len(routes)), len(deck)
    for _ in range(count if pairs else 0):
        copies, lengths = Counter(deck), Counter(map(routes.get, deck))
        named = Counter(place for ends in deck for place in ends)
        # A place that is named once more matters about as much as two more cards of one length.
        usage = {
            e: (copies[e], lengths[routes[e]] + 2 * (named[e[0]] + named[e[1]])) for e in pairs
        }
        deck.append(min(pairs, key=usage.__getitem__))
    return deck[held:]


def with_trips(game: RouteGame, added: Iterable[Ends], rate: float) -> RouteGame:
    """Add a card for each trip: a further copy, or a new one at `rate` points a route."""
    routes, copies = trips(game), Counter(added)
    cards = [replace(c, count=c.count + copies.pop(c.ends, 0)) for c in game.destination_cards]
    for ends, count in copies.items():
        points = min(max(round(rate * routes[ends]), 1), HIGHEST_NUMBER)
        cards.append(DestinationCard(ends, points, count))
    return replace(game, destination_cards=tuple(cards))


def deal_spots(routes: Sequence[Ends], like: Sequence[Spot], rng: Random) -> list[Spot]:
    """Make two Spots for each route, with colours and numbers as common as those of `like`."""
    shares = Counter(spot.colour for spot in like)
    dealt: Counter[Colour] = Counter()
    around: Counter[tuple[Attraction, Colour]] = Counter()
    lanes: dict[Colour, list[Ends]] = {colour: [] for colour in shares}
    for ends in rng.sample(routes, len(routes)):
        usage = {
            colour: sum(around[end, colour] for end in ends) + dealt[colour] * len(like) / 4 / share
            for colour, share in rng.sample(list(shares.items()), len(shares))
        }
        least_used = sorted(usage, key=usage.__getitem__)
        pair = least_used[:2] if len(least_used) > 1 else least_used * 2  # a lone colour has both
        for colour in pair:
            lanes[colour].append(ends)
            dealt[colour] += 1
            around.update((end, colour) for end in ends)
    spots = []
    for colour, its_routes in lanes.items():
        prices = sorted(spot.number for spot in like if spot.colour == colour)
        rng.shuffle(its_routes)
        for n, ends in enumerate(its_routes):
            spots.append(Spot(ends, colour, prices[int((n + 0.5) * len(prices) / len(its_routes))]))
    return spots

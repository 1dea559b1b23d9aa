"""Makes the classroom edition: the chosen mode, for two, with a die, on a corner of the town."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import networkx as nx

from playpress.content.kinds.routes.model import DestinationCard, RouteGame, RouteMode, between
from playpress.content.model.findings import GameError, error
from playpress.content.model.game import DIE
from playpress.kinds.routes.lessons.map_questions import DistrictFinder, route_graph
from playpress.kinds.routes.rules.decks import destination_cells, journey_cells
from playpress.kinds.routes.rules.payments import payments
from playpress.layouts.kinds.routes.lessons.maps import District
from playpress.layouts.kinds.routes.lessons.one_page import DealtHand, DiceEdition
from playpress.lessons.source import Attempt, best

WINDOWS = ((330.0, 185.0), (370.0, 215.0), (430.0, 250.0), (490.0, 300.0))  # on the board, in mm
PLACES = range(6, 9)  # as many as give a choice of ways, and a short game
SEATS, TEAM = 2, 2
USUAL_TARGET = 4
MOST_HAND, MOST_DESTINATIONS, MOST_ROUNDS = 10, 3, 8
MARKERS_TO_FILL = 5  # in a game that ends when all are placed
FEWEST_THROWN = 8  # cards, in a game that ends with the deck
TRIPS = (2, 2, 2, 2, 3, 3)  # the roads that each Destination should take


def dice_edition(game: RouteGame, chosen: RouteMode, finder: DistrictFinder) -> DiceEdition:
    """Make the one-page game, which is the chosen mode made shorter and played with a die."""
    district, mode = _district(game, finder), _short_mode(game, chosen)
    cells = Counter(journey_cells(game, mode))
    if mode.ending == "deck" and len(cells) > SEATS * mode.hand + FEWEST_THROWN:
        cells = Counter({card: math.ceil(count / 2) for card, count in cells.items()})
    markers = MARKERS_TO_FILL if mode.ending == "board" else len(district.routes)
    pupils = SEATS * (TEAM if mode.taboo else 1)
    small = replace(
        game,
        players=(pupils, pupils),
        modes=(mode,),
        markers=min(game.markers_in(chosen), markers),
        own_cards=(),
        attractions=district.places,
        spots=tuple(spot for route in district.routes for spot in route.spots),
        journey_cards=tuple(replace(card, count=count) for card, count in cells.items()),
        destination_cards=tuple(_trips(district, mode.target)),
    )
    journey, trips = journey_cells(small, mode), destination_cells(small)[:: len(DIE)]
    hands = [_deal(small, seat, list(dict.fromkeys(trips))) for seat in range(SEATS)]
    return DiceEdition(small, district, journey, trips, hands)


def _district(game: RouteGame, finder: DistrictFinder) -> District:
    found = None
    for window in WINDOWS:
        districts = finder.districts(window, 1)
        small = (each for each in districts if len(each.places) <= PLACES[-1])
        found = next(small, found or (districts[-1] if districts else None))
        if found and len(found.places) >= PLACES[0]:
            break
    if found is None:
        message = "The attractions lie so far apart that no route fits on one page."
        fix = "Make board_size smaller, or leave it out."
        raise GameError(error("one-page-impossible", game.source_of("game"), message, fix=fix))
    return found


def _short_mode(game: RouteGame, chosen: RouteMode) -> RouteMode:
    """Give the chosen mode with dice, and the target of the game's own mode that has them."""
    targets = (mode.target for mode in (chosen, *game.modes) if mode.dice)
    return replace(
        chosen,
        dice=True,
        markers=0,
        target=next(targets, min(chosen.target, USUAL_TARGET)),
        hand=min(chosen.hand, MOST_HAND),
        destinations=min(chosen.destinations, MOST_DESTINATIONS),
        rounds=min(chosen.rounds, MOST_ROUNDS),
    )


def _trips(district: District, target: int) -> list[DestinationCard]:
    """Choose a trip for each face of the die, spread over the map. Any two reach the target."""
    roads = dict(nx.all_pairs_shortest_path_length(route_graph(district.routes)))
    apart = {between(a, b): roads[a][b] for a, b in combinations(district.places, 2)}
    cards: list[DestinationCard] = []
    for wanted in TRIPS[: min(len(apart), len(DIE))]:
        named = Counter(place for card in cards for place in card.ends)
        merit = {e: (abs(n - wanted), named[e[0]] + named[e[1]]) for e, n in apart.items()}
        ends = min(merit, key=merit.__getitem__)
        longer = apart.pop(ends) > TRIPS[0] and target > 3
        cards.append(DestinationCard(ends, math.ceil(target / 2) + longer))
    return cards


def _deal(game: RouteGame, seat: int, trips: list[DestinationCard]) -> DealtHand:
    """Deal trips of the same lengths to each player, and a hand that can take a Spot at once."""
    mode, rng = game.modes[0], Random(seat)
    adding = replace(mode, subtraction=False)
    own = (trips[seat::SEATS] + trips)[: mode.destinations]
    ends = {place for card in own for place in card.ends}
    near = [spot for spot in game.spots if ends & set(spot.ends)]
    deck = [card for card in game.journey_cards if card.number for _ in range(card.count)]

    def attempt() -> Attempt[DealtHand]:
        cards = rng.sample(deck, min(mode.hand, len(deck)))
        payable = sum(bool(payments(cards, spot, adding)) for spot in near)
        twins, numbers = len(cards) - len(set(cards)), len({card.number for card in cards})
        return DealtHand(cards, own), max(3 - payable, 0) + twins + max(4 - numbers, 0)

    return best(attempt, 60) or DealtHand((), own)

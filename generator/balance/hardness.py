"""How hard each Destination Card and each price proves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from playpress.content.model.findings import GameError
from playpress.content.model.game import Colour
from playpress.content.model.routes import Ends, RouteGame, RouteMode
from playpress.dealing import trips
from playpress.rules.routes.bots import sensible
from playpress.rules.routes.engine import Table
from playpress.rules.routes.payments import Arithmetic, cheapest, is_wild
from playpress.rules.routes.setup import Setup
from playpress.rules.routes.view import View

GAMES, ROUNDS = 300, 20
DOUBT = 10  # completions, after which play counts for as much as a card's distance does
HANDS = 600


def turns_to_complete(game: RouteGame, mode: RouteMode, luck: Random) -> Mapping[Ends, float]:
    """For every trip, the turns that its card is held for each time that it is completed.

    A trip that is on no card, or is seldom completed, goes by its distance.
    """
    routes = trips(game)
    held, completed = _watch(replace(game, markers=len(game.routes)), mode, luck)
    a_route = (held.total() + 1) / (sum(routes[ends] * n for ends, n in completed.items()) + 1)
    return {
        ends: (held[ends] + DOUBT * a_route * distance) / (completed[ends] + DOUBT)
        for ends, distance in routes.items()
    }


def _watch(game: RouteGame, mode: RouteMode, luck: Random) -> tuple[Counter[Ends], Counter[Ends]]:
    setup, players = Setup(game, replace(mode, taboo=False)), game.players[0]
    held: Counter[int] = Counter()
    completed: Counter[int] = Counter()
    try:
        setup.check_deal(players)
    except GameError:
        return Counter(), Counter()
    for _ in range(GAMES):
        table = Table(setup, players, luck.random).deal()
        views = [View(table, seat) for seat in range(players)]
        while not table.ending and table.turns < ROUNDS * players:
            held.update(table.players[table.seat].destinations)
            table.apply(sensible(views[table.seat], luck.random))
        completed.update(card for player in table.players for card in player.completed)
    by_trip: tuple[Counter[Ends], Counter[Ends]] = (Counter(), Counter())
    for index, card in enumerate(game.destination_cards):
        by_trip[0][card.ends] += held[index]
        by_trip[1][card.ends] += completed[index]
    return by_trip


def chances_to_pay(game: RouteGame, mode: RouteMode, colour: Colour) -> Mapping[int, float]:
    """For each number that a Spot of this colour might have, the share of hands that pay it."""
    deck = [card for card in game.journey_deck(mode) for _ in range(card.count)]
    luck, arithmetic = Random(0), Arithmetic.of(mode)
    hands = Counter(
        (
            tuple(sorted(card.number or 0 for card in hand if card.colour == colour)),
            sum(is_wild(card, mode) for card in hand),
        )
        for hand in (luck.sample(deck, min(mode.hand, len(deck))) for _ in range(HANDS))
    )
    highest = max([*(spot.number for spot in game.spots), *(card.number or 0 for card in deck)])
    return {
        price: sum(n for hand, n in hands.items() if cheapest(*hand, price, arithmetic)) / HANDS
        for price in range(1, highest + 1)
    }

"""Estimates how hard each Destination Card is to complete, and each Spot's number to pay."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from playpress.content.kinds.routes.model import Ends, RouteGame, RouteMode
from playpress.content.model.findings import GameError
from playpress.content.model.game import Colour
from playpress.kinds.routes.dealing import trips
from playpress.kinds.routes.rules.bots import sensible
from playpress.kinds.routes.rules.engine import RouteState
from playpress.kinds.routes.rules.payments import Arithmetic, cheapest, is_wild
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.view import View

GAMES, ROUNDS = 300, 20
PRIOR_WEIGHT = 10  # completions, after which play counts for as much as a card's distance does
HANDS = 600


def turns_to_complete(game: RouteGame, mode: RouteMode, rng: Random) -> Mapping[Ends, float]:
    """Estimate for every trip the turns that its card is held for each time it is completed.

    A trip that is on no card, or is seldom completed, goes by its distance.
    """
    routes = trips(game)
    held, completed = _simulate(replace(game, markers=len(game.routes)), mode, rng)
    a_route = (held.total() + 1) / (sum(routes[ends] * n for ends, n in completed.items()) + 1)
    return {
        ends: (held[ends] + PRIOR_WEIGHT * a_route * distance) / (completed[ends] + PRIOR_WEIGHT)
        for ends, distance in routes.items()
    }


def _simulate(game: RouteGame, mode: RouteMode, rng: Random) -> tuple[Counter[Ends], Counter[Ends]]:
    setup, players = Setup(game, replace(mode, taboo=False)), game.players[0]
    ends = [card.ends for card in game.destination_cards]
    held, completed = Counter[Ends](), Counter[Ends]()
    try:
        setup.check_deal(players)
    except GameError:
        return held, completed
    for _ in range(GAMES):
        state = RouteState(setup, players, rng.random).deal()
        views = [View(state, seat) for seat in range(players)]
        while not state.ending and state.turns < ROUNDS * players:
            held.update(ends[card] for card in state.players[state.seat].destinations)
            state.apply(sensible(views[state.seat], rng.random))
        completed.update(ends[card] for player in state.players for card in player.completed)
    return held, completed


def chances_to_pay(game: RouteGame, mode: RouteMode, colour: Colour) -> Mapping[int, float]:
    """Estimate the share of hands that pay for a Spot of this colour, for each of its numbers."""
    deck = [card for card in game.journey_deck(mode) for _ in range(card.count)]
    rng, arithmetic = Random(0), Arithmetic.of(mode)
    hands = Counter(
        (
            tuple(sorted(card.number or 0 for card in hand if card.colour == colour)),
            sum(is_wild(card, mode) for card in hand),
        )
        for hand in (rng.sample(deck, min(mode.hand, len(deck))) for _ in range(HANDS))
    )
    highest = max([*(spot.number for spot in game.spots), *(card.number or 0 for card in deck)])
    return {
        price: sum(n for hand, n in hands.items() if cheapest(*hand, price, arithmetic)) / HANDS
        for price in range(1, highest + 1)
    }

"""Finds worked examples for a game of routes in its tables, and plays them by its engine.

Each is the first that will do in the order of the game's content, so that a changed number
elsewhere in the tables leaves it, and its page, as it was.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement, islice, pairwise, permutations
from random import Random

from playpress.content.kinds.routes.model import (
    Attraction,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
    Spot,
    between,
)
from playpress.kinds.routes.rules.actions import Complete
from playpress.kinds.routes.rules.arranging import Seat, arrange, securing
from playpress.kinds.routes.rules.payments import Term, is_wild
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.taboo import Taboo
from playpress.layouts.kinds.routes.rulebook.figures import Clue, Completion, FinalScore, Payment
from playpress.simulation.state import IllegalActionError

Offer = tuple[Spot, Sequence[Term]]
MOST_TRIES = 20  # an example that the decks cannot deal so often in a row is left out


def addition(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of two cards that make a Spot's number, or else of one card."""
    singles = ((spot, [term]) for spot in game.spots for term in _suited(game, spot))
    return _first_played(game, mode, _making(_pairs(game), mode)) or _first_played(
        game, mode, _making(singles, mode)
    )


def too_much(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of two cards that make one more than a Spot, which the engine refuses."""
    return _first_played(game, mode, _making(_pairs(game), mode, over=1))


def subtraction(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of one card taken from another to make a Spot, if the mode allows it."""
    offers = (
        (spot, [larger, Term(smaller.card, -smaller.value)])
        for spot in game.spots
        for larger, smaller in permutations(_suited(game, spot), 2)
    )
    return _first_played(game, mode, _making(offers, mode)) if mode.subtraction else None


def wild(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of a Wild played beside a numbered card.

    Where other cards count as Wilds, it is one of those.
    """
    wilds = [card for card in game.journey_deck(mode) if is_wild(card, mode) and card.count]
    offers = (
        (spot, [term, Term(card, rest)])
        for card in wilds[-1:]
        for least in (3, 1)  # a Wild that does much of the work shows more
        for spot in reversed(game.spots)
        for term in _suited(game, spot)
        for rest in [spot.number // term.value if mode.multiplies else spot.number - term.value]
        if least <= rest <= (mode.wild_max or spot.number)
    )
    return _first_played(game, mode, _making(offers, mode))


def _suited(game: RouteGame, spot: Spot) -> list[Term]:
    cards: Iterable[JourneyCard] = (c for c in game.journey_cards if c.colour == spot.colour)
    return list({c.number: Term(c, c.number) for c in cards if c.number and c.count}.values())


def _pairs(game: RouteGame) -> Iterator[Offer]:
    for spot in game.spots:
        pairs = combinations_with_replacement(reversed(_suited(game, spot)), 2)
        yield from ((spot, pair) for pair in pairs)


def _making(offers: Iterable[Offer], mode: RouteMode, over: int = 0) -> Iterator[Offer]:
    return (
        (spot, terms)
        for spot, terms in offers
        if mode.total(term.value for term in terms) == spot.number + over
    )


def _first_played(game: RouteGame, mode: RouteMode, offers: Iterable[Offer]) -> Payment | None:
    holdable = (offer for offer in offers if len(offer[1]) <= mode.hand)
    for spot, terms in islice(holdable, MOST_TRIES):
        cards, values = tuple(t.card for t in terms), tuple(t.value for t in terms)
        try:
            state = arrange(game, mode, Seat(hand=cards), Seat())
        except ValueError:
            continue
        with suppress(IllegalActionError):
            state.apply(securing(state, spot, terms))
        accepted = bool(state.players[0].spots)
        return Payment(spot, cards, values, accepted=accepted, multiplies=mode.multiplies)
    return None


def completion(game: RouteGame, mode: RouteMode) -> Completion | None:
    """Find an example of completing a Destination Card.

    It is the card with the shortest way, though one with a stop on the way is preferred.
    """
    ways = [(card, way) for card in game.destination_cards if (way := _way(game, card))]
    ways.sort(key=lambda entry: (len(entry[1]) < 3, len(entry[1])))
    lanes = {route.ends: route.spots[0] for route in game.routes}
    for card, way in ways[:MOST_TRIES]:
        spots = tuple(lanes[between(*ends)] for ends in pairwise(way))
        try:
            state = arrange(game, mode, Seat(destinations=[card], spots=spots), Seat())
        except ValueError:
            continue
        state.apply(Complete())
        return Completion(card, spots, tuple(way[1:-1]))
    return None


def _way(game: RouteGame, card: DestinationCard) -> list[Attraction]:
    """List the attractions along a way with the fewest routes, or none if there is no way."""
    start, goal = card.ends
    neighbours: dict[Attraction, list[Attraction]] = {}
    for route in game.routes:
        for one, other in (route.ends, route.ends[::-1]):
            neighbours.setdefault(one, []).append(other)
    ways, reached = {start: [start]}, [start]
    for here in reached:
        for there in neighbours.get(here, ()):
            if there not in ways:
                ways[there] = [*ways[here], there]
                reached.append(there)
    return ways.get(goal, []) if start != goal else []


def reckoning(game: RouteGame, mode: RouteMode) -> FinalScore | None:
    """Find an example of a final score: two completed cards, less a cheap one still in hand."""
    cards = [card for card in game.destination_cards if card.count]
    if mode.ending == "target" or mode.taboo or len(cards) < 3:
        return None
    by_points = sorted(cards, key=lambda card: card.points)
    left, completed = by_points[0], (by_points[-1], by_points[len(cards) // 2])
    try:
        state = arrange(game, mode, Seat(destinations=[left], completed=completed), Seat())
    except ValueError:
        return None
    return FinalScore(completed, left, state.scores()[0].points)


def clue(game: RouteGame, mode: RouteMode) -> Clue | None:
    """Find an example of a turn of Taboo, with the number of words that its card allows."""
    numbered = [card for card in game.journey_cards if card.number and card.count]
    if not mode.taboo or not numbered or not game.destination_cards:
        return None
    card = min(numbered, key=lambda card: abs((card.number or 0) - 3))
    turn = Taboo(Setup(game, mode), Random(0).random)
    turn.journey = game.journey_cards.index(card)
    return Clue(card, game.destination_cards[0], turn.words or 0)

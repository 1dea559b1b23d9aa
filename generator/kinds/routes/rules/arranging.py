"""Sets up chosen positions from the model's own cards and Spots, for examples and worksheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from playpress.content.kinds.routes.model import (
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
    Spot,
)
from playpress.kinds.routes.rules.actions import Secure
from playpress.kinds.routes.rules.decks import DrawPile
from playpress.kinds.routes.rules.engine import PlayerState, RouteState
from playpress.kinds.routes.rules.payments import Term
from playpress.kinds.routes.rules.setup import Setup


@dataclass(frozen=True)
class Seat:
    """What one player has. Each item is one card, whatever its `count`."""

    hand: Sequence[JourneyCard] = ()
    destinations: Sequence[DestinationCard] = ()
    spots: Sequence[Spot] = ()
    completed: Sequence[DestinationCard] = ()


def arrange(game: RouteGame, mode: RouteMode, *seats: Seat) -> RouteState:
    """Set up a game with the first seat to play, and with all the cards not named in the decks.

    Raises `ValueError` if the game's cards and markers cannot make the position.
    """
    state = RouteState(Setup(game, mode), len(seats), Random(0).random)
    journeys, destinations = game.journey_cards, game.destination_cards
    for player, seat in zip(state.players, seats, strict=True):
        player.hand = _take(state.journeys, seat.hand, journeys)
        player.destinations = _take(state.destinations, seat.destinations, destinations)
        player.completed = _take(state.destinations, seat.completed, destinations)
        for spot in seat.spots:
            _place(state, player, spot)
    state.fewest_free = state.free.bit_count()
    return state


def securing(state: RouteState, spot: Spot, payment: Iterable[Term]) -> Secure:
    """Make the action that pays for a Spot in one of the ways that `payments` lists."""
    terms = list(payment)
    cards = tuple(state.setup.game.journey_cards.index(term.card) for term in terms)
    return Secure(_lane(state, spot), cards, tuple(term.value for term in terms))


def _take(deck: DrawPile, cards: Iterable[object], designs: Sequence[object]) -> list[int]:
    taken = []
    for card in cards:
        alike = [index for index, design in enumerate(designs) if design == card]
        if not alike:
            raise ValueError(f"{card} is no card of this game.")
        taken.append(max(alike, key=deck.cards.count))
        deck.remove(taken[-1])
    return taken


def _place(state: RouteState, player: PlayerState, spot: Spot) -> None:
    lane = _lane(state, spot)
    if why := player.obstacle(lane, state.free):
        raise ValueError(why)
    player.place(lane, state.town)
    state.free ^= 1 << lane


def _lane(state: RouteState, spot: Spot) -> int:
    """Find the Spot's index, which of two alike on one route is that of a free one."""
    alike = [index for index, other in enumerate(state.setup.game.spots) if other == spot]
    if not alike:
        raise ValueError(f"{spot} is no Spot of this game.")
    return max(alike, key=lambda index: state.free >> index & 1)

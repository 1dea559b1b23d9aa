"""Positions set up by hand from the model's own cards and Spots, for examples and worksheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from playpress.content.model.routes import DestinationCard, JourneyCard, RouteGame, RouteMode, Spot
from playpress.rules.routes.actions import Secure
from playpress.rules.routes.decks import Deck
from playpress.rules.routes.engine import Table
from playpress.rules.routes.payments import Term
from playpress.rules.routes.player import Player
from playpress.rules.routes.setup import Setup


@dataclass(frozen=True)
class Seat:
    """What one player has. Each item is one card, whatever its `count`."""

    hand: Sequence[JourneyCard] = ()
    destinations: Sequence[DestinationCard] = ()
    spots: Sequence[Spot] = ()
    completed: Sequence[DestinationCard] = ()
    undone: Sequence[DestinationCard] = ()


def arrange(
    game: RouteGame,
    mode: RouteMode,
    *seats: Seat,
    next_journeys: Sequence[JourneyCard] = (),
    next_destinations: Sequence[DestinationCard] = (),
    seed: int = 0,
) -> Table:
    """A table on which the first seat is to play. All the cards not named are in the decks.

    Raises `ValueError` if the game's cards and markers cannot make the position.
    """
    table = Table(Setup(game, mode), len(seats), Random(seed).random)
    journeys, destinations = game.journey_cards, game.destination_cards
    for player, seat in zip(table.players, seats, strict=True):
        player.hand = _take(table.journeys, seat.hand, journeys)
        player.destinations = _take(table.destinations, seat.destinations, destinations)
        player.completed = _take(table.destinations, seat.completed, destinations)
        player.undone = _take(table.destinations, seat.undone, destinations)
        for spot in seat.spots:
            _place(table, player, spot)
    table.journeys.top = _take(table.journeys, next_journeys, journeys)
    table.destinations.top = _take(table.destinations, next_destinations, destinations)
    table.fewest_free = table.free.bit_count()
    return table


def securing(table: Table, spot: Spot, payment: Iterable[Term]) -> Secure:
    """The action that pays for a Spot in one of the ways that `payments` lists."""
    terms = list(payment)
    cards = tuple(table.setup.game.journey_cards.index(term.card) for term in terms)
    return Secure(_lane(table, spot), cards, tuple(term.value for term in terms))


def seat_at(table: Table, seat: int) -> Seat:
    """What a player has now, as the model's own cards and Spots."""
    game, player = table.setup.game, table.players[seat]
    return Seat(
        hand=tuple(game.journey_cards[card] for card in player.hand),
        destinations=tuple(game.destination_cards[card] for card in player.destinations),
        spots=tuple(spot for index, spot in enumerate(game.spots) if player.spots >> index & 1),
        completed=tuple(game.destination_cards[card] for card in player.completed),
        undone=tuple(game.destination_cards[card] for card in player.undone),
    )


def _take(deck: Deck, cards: Iterable[object], designs: Sequence[object]) -> list[int]:
    taken = []
    for card in cards:
        alike = [index for index, design in enumerate(designs) if design == card]
        if not alike:
            raise ValueError(f"{card} is no card of this game.")
        taken.append(max(alike, key=deck.cards.count))
        deck.remove(taken[-1])
    return taken


def _place(table: Table, player: Player, spot: Spot) -> None:
    lane = _lane(table, spot)
    if why := player.obstacle(lane, table.free):
        raise ValueError(why)
    player.place(lane, table.town)
    table.free ^= 1 << lane


def _lane(table: Table, spot: Spot) -> int:
    """The Spot's number. Of two alike on one route, it is that of a free one."""
    alike = [index for index, other in enumerate(table.setup.game.spots) if other == spot]
    if not alike:
        raise ValueError(f"{spot} is no Spot of this game.")
    return max(alike, key=lambda index: table.free >> index & 1)

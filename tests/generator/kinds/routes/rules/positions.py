"""A small town, and short ways to write positions in it.

A - B - C - D      Each route has a red Spot and a blue one.
 \\     /
  E - F
"""

from dataclasses import dataclass, replace

from playpress.content.kinds.routes.model import (
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    RouteMode,
    Spot,
    between,
)
from playpress.kinds.routes.rules import arranging
from playpress.kinds.routes.rules.actions import ClearRoads, Discard, Secure, Swap
from playpress.pipeline.loading import load

LETS_GO = load("lets-go")
COLOURS = {colour.name: colour for colour in LETS_GO.colours}
SPECIAL = {"wild": CardType.WILD, "faster": CardType.FASTER_FASTER, "clear": CardType.CLEAR_ROADS}
PRICES = {"AB": 3, "BC": 4, "CD": 5, "AE": 6, "EF": 9, "CF": 2}
POINTS = {"AB": 1, "AC": 2, "AD": 7, "BD": 3, "BE": 2, "BF": 2, "CE": 4, "DE": 8, "DF": 5}


def ends(pair):
    return between(Attraction(pair[0]), Attraction(pair[1]))


def card(name):
    """Such as `r3`, `b1`, `wild`, `faster` or `clear`."""
    if name in SPECIAL:
        return JourneyCard(SPECIAL[name], count=3)
    colour = COLOURS["red" if name[0] == "r" else "blue"]
    return JourneyCard(CardType.NUMBERED, colour, int(name[1:]), count=3)


def cards(names):
    return [card(name) for name in names.split()]


def spot(name):
    """`AB` is the red Spot of that route, and `ab` the blue one."""
    colour = COLOURS["red" if name.isupper() else "blue"]
    return Spot(ends(name.upper()), colour, PRICES[name.upper()])


def destinations(names):
    return [DestinationCard(ends(name), POINTS[name]) for name in names.split()]


TOWN = replace(
    LETS_GO,
    markers=6,
    attractions=tuple(map(Attraction, "ABCDEF")),
    spots=tuple(spot(name) for pair in PRICES for name in (pair, pair.lower())),
    journey_cards=tuple(cards("r1 r2 r3 r4 r5 b1 b2 b3 b4 b5 wild faster clear")),
    destination_cards=tuple(destinations(" ".join(POINTS))),
)


def mode(name="basic", **switches) -> RouteMode:
    return replace(LETS_GO.mode(name), **switches)


@dataclass(frozen=True)
class Seat(arranging.Seat):
    undone: tuple = ()


def seat(hand="", to="", on="", done="", undone=""):
    spots = [spot(name) for name in on.split()]
    return Seat(cards(hand), destinations(to), spots, destinations(done), destinations(undone))


def table(*seats, mode=None, game=TOWN, top="", then=""):
    """With a rival who holds nothing, unless the seats name one."""
    seats = seats if len(seats) > 1 else (*seats, Seat())
    laid_down = (replace(each, completed=[*each.completed, *each.undone]) for each in seats)
    state = arranging.arrange(game, mode or LETS_GO.mode(), *laid_down)
    for player, each in zip(state.players, seats, strict=True):
        done = len(each.completed)
        player.completed, player.undone = player.completed[:done], player.completed[done:]
    stack(state.journeys, list(map(game.journey_cards.index, cards(top))))
    stack(state.destinations, list(map(game.destination_cards.index, destinations(then))))
    return state


def stack(deck, first):
    """Rig a deck's luck, so that these cards are drawn before any other."""
    luck = deck.rng
    deck.rng = lambda: (deck.cards.index(first.pop(0)) + 0.5) / len(deck.cards) if first else luck()


def numbered(names):
    return tuple(TOWN.journey_cards.index(one) for one in cards(names))


def secure(where, names, *values):
    values = values or [one.number for one in cards(names)]
    return Secure(TOWN.spots.index(spot(where)), numbered(names), tuple(values))


def discard(names):
    return Discard(numbered(names))


def swap(names):
    return Swap(tuple(TOWN.destination_cards.index(one) for one in destinations(names)))


def clear(where):
    return ClearRoads(TOWN.spots.index(spot(where)))


def after(position, *actions, seat=0):
    """What a player has once the actions are played."""
    for action in actions:
        position.apply(action)
    game, player = position.setup.game, position.players[seat]
    return Seat(
        hand=tuple(game.journey_cards[card] for card in player.hand),
        destinations=tuple(game.destination_cards[card] for card in player.destinations),
        spots=tuple(spot for index, spot in enumerate(game.spots) if player.spots >> index & 1),
        completed=tuple(game.destination_cards[card] for card in player.completed),
        undone=tuple(game.destination_cards[card] for card in player.undone),
    )

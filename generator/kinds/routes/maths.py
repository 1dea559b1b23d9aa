"""Deals a town new Spots and Journey Cards, to practise a range of numbers or times tables.

The larger the numbers, the fewer hands make any one of them. So such games get fewer colours and
more Wilds, in amounts that were found by simulation to keep discarding under a turn in four.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, cycle, islice
from random import Random
from typing import NamedTuple

from playpress.content.kinds.routes.model import CardType, JourneyCard, RouteGame, Spot
from playpress.content.model.game import Colour
from playpress.content.model.options import Maths
from playpress.kinds.routes.dealing import deal_spots
from playpress.layouts.drawing.colours import channels

NUMBERED = 60  # cards, or as near as gives every number its share
TIMES_SUIT = 15  # factors and tables. A larger deck outlasts the markers of Variation B
SPECIALS = (CardType.FASTER_FASTER, CardType.CLEAR_ROADS)


class Suit(NamedTuple):
    """The numbers of one colour. Each is listed as often as it should come up."""

    cards: Sequence[int]
    spots: Sequence[int]


class Recipe(NamedTuple):
    """The suits of a deck, and its number of Wilds."""

    suits: Sequence[Suit]
    wilds: int


def _in_fives(units: int) -> Suit:
    """Make a suit whose cards lie five apart, so that many of their pairs make the same sums."""
    return Suit(range(10 + units, 50, 5), range(45 + 2 * units, 91 + 2 * units, 5)[:9])


RECIPES = {
    10: Recipe([Suit([*range(1, 10), *range(1, 6), 3], (6, 7, 8, 9, 10, 10))] * 4, 10),
    20: Recipe([Suit([*range(1, 11), *range(1, 11)], range(11, 21))] * 3, 14),
    100: Recipe([_in_fives(units) for units in (3, 4, 0)], 14),
}


def _times_recipe(tables: Sequence[int]) -> Recipe:
    """Make two suits, which share the tables out if there are many."""
    factors = range(2, 13 if max(tables) > 10 else 11)
    are_many = len(tables) > (1 if max(tables) > 10 else 3)
    shares = [tables[::2], tables[1::2]] if are_many else [tables] * 2
    suits = [
        Suit(
            [*factors, *islice(cycle(own), TIMES_SUIT - len(factors))],
            [table * factor for table in own for factor in factors],
        )
        for own in map(list, shares)
    ]
    return Recipe(suits, 20)


def with_maths(game: RouteGame, maths: Maths, rng: Random) -> RouteGame:
    """Give the game other numbers, and in every mode the operation that goes with them."""
    recipe = RECIPES[maths.numbers] if maths.numbers else _times_recipe(maths.times)
    colours = _most_unlike(game.colours, len(recipe.suits))
    suits = dict(zip(colours, recipe.suits, strict=False))
    like = [Spot(game.spots[0].ends, c, n) for c, suit in suits.items() for n in suit.spots]
    spots = deal_spots([route.ends for route in game.routes], like, rng)
    cards = [card for card in game.journey_cards if card.type in SPECIALS]
    cards.append(JourneyCard(CardType.WILD, count=recipe.wilds))
    for colour, suit in suits.items():
        prices = [spot.number for spot in spots if spot.colour == colour]
        numbers = [n for n in suit.cards if any(_suits(n, price, maths) for price in prices)]
        copies = max(round(NUMBERED / len(suits) / max(len(numbers), 1)), 1)
        cards += [
            JourneyCard(CardType.NUMBERED, colour, number, copies * share)
            for number, share in Counter(numbers).items()
        ]
    own = (replace(c, colour=None) if c.colour not in colours else c for c in game.own_cards)
    modes = (replace(mode, operation="multiply" if maths.times else "add") for mode in game.modes)
    return replace(
        game,
        own_cards=tuple(own),
        colours=colours,
        spots=tuple(spots),
        journey_cards=tuple(cards),
        modes=tuple(modes),
    )


def _suits(number: int, price: int, maths: Maths) -> bool:
    """Tell whether a card could help to pay for a Spot. A small town lacks some prices."""
    return price % number == 0 if maths.times else number <= price


def _most_unlike(colours: Sequence[Colour], count: int) -> tuple[Colour, ...]:
    def least_difference(chosen: Sequence[Colour]) -> float:
        pairs = combinations((channels(colour.hex) for colour in chosen), 2)
        return min((math.dist(*pair) for pair in pairs), default=0)

    return max(combinations(colours, min(count, len(colours))), key=least_difference)

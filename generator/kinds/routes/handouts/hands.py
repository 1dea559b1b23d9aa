"""Deals hands of Journey Cards to ask about. The engine's `payments` gives every answer."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median_low

from playpress.content.kinds.routes.model import JourneyCard, RouteGame, RouteMode, Spot
from playpress.kinds.routes.rules.payments import is_wild, payments
from playpress.layouts.kinds.routes.handouts.sums import Hand
from playpress.lessons.source import Attempt

SMALL = 6  # the most that the youngest are asked to add up to


class HandDealer:
    """Deals hands for questions from the mode's own deck.

    Each method makes one random attempt, scored by how far it is from what was asked for. Only
    `signed` subtracts, whatever the mode.
    """

    def __init__(self, game: RouteGame, mode: RouteMode) -> None:
        self._adding = replace(mode, subtraction=False)
        self._signed = replace(mode, subtraction=True)
        deck = game.journey_deck(mode)
        self._numbered = [card for card in deck if card.number]
        self._wild = next((card for card in deck if is_wild(card, mode)), None)
        self._spots = list({(spot.colour, spot.number): spot for spot in game.spots}.values())
        self._middling = median_low(spot.number for spot in self._spots)

    def choice(self, rng: Random, size: int, needed: int, most: int) -> Attempt[Hand]:
        """Deal `size` cards, of which `needed` make a Spot of at most `most` in just one way."""
        spot = rng.choice(self._spots)
        off_colour = self._off_colour(rng, spot, rng.randint(1 if size > 3 else 0, size - needed))
        cards = [*self._suited(rng, spot, size - len(off_colour)), *off_colour]
        rng.shuffle(cards)
        hand = self._hand(spot, cards, self._adding)
        if not hand.ways or len(hand.ways[0]) == len(cards):
            return None
        unwanted = 3 * (len(hand.ways) - 1) + 2 * abs(len(hand.ways[0]) - needed)
        return hand, unwanted + size - len(cards) + self._over(spot, most)

    def sum(self, rng: Random, size: int, most: int) -> Attempt[Hand]:
        """Deal cards that make a Spot when all are added."""
        spot = rng.choice(self._spots)
        return self._all_played(spot, self._suited(rng, spot, size), self._adding, size, most)

    def with_wild(self, rng: Random, size: int, most: int) -> Attempt[Hand]:
        """Deal `size` cards and a Wild that together make a Spot."""
        if self._wild is None:
            return None
        spot = rng.choice(self._spots)
        cards = [*self._suited(rng, spot, rng.choice([size] * 4 + [1])), self._wild]
        return self._all_played(spot, cards, self._adding, size + 1, most)

    def signed(self, rng: Random, size: int) -> Attempt[Hand]:
        """Deal cards that make a Spot only if some are taken away."""
        spot = rng.choice(self._spots)
        cards = self._suited(rng, spot, rng.choice([size] * 4 + [2]))
        if sum(card.number or 0 for card in cards) == spot.number:
            return None
        return self._all_played(spot, cards, self._signed, size, spot.number)

    def many_ways(self, rng: Random, ways: int, *, wild: bool) -> Attempt[Hand]:
        """Deal a hand that pays for a Spot in about this many `ways`.

        No two cards are alike, so that there is no doubt what counts as another way.
        """
        spot = rng.choice(self._spots)
        wilds = [self._wild] if wild and self._wild else []
        cards = [*self._suited(rng, spot, 3 if wilds else 5), *self._off_colour(rng, spot, 1)]
        rng.shuffle(cards)
        hand = self._hand(spot, [*cards, *wilds], self._adding)
        if not 2 <= len(hand.ways) <= 6:
            return None
        all_wild = all(any(card.number is None for card, _ in way) for way in hand.ways)
        return hand, abs(len(hand.ways) - ways) + (0.5 if all_wild else 0)

    def _all_played(
        self, spot: Spot, cards: Sequence[JourneyCard], mode: RouteMode, size: int, most: int
    ) -> Attempt[Hand]:
        hand = self._hand(spot, cards, mode)
        ways = tuple(way for way in hand.ways if len(way) == len(cards) > 1)
        unwanted = size - len(cards) + self._over(spot, most)
        return (replace(hand, ways=ways), unwanted) if ways else None

    def _suited(self, rng: Random, spot: Spot, count: int) -> list[JourneyCard]:
        cards = list({c.number: c for c in self._numbered if c.colour == spot.colour}.values())
        return rng.sample(cards, min(count, len(cards)))

    def _off_colour(self, rng: Random, spot: Spot, count: int) -> list[JourneyCard]:
        cards = [card for card in self._numbered if card.colour != spot.colour]
        return rng.sample(cards, min(count, len(cards)))

    @staticmethod
    def _hand(spot: Spot, cards: Sequence[JourneyCard], mode: RouteMode) -> Hand:
        ways = payments(cards, spot, mode)
        return Hand(spot, tuple(cards), tuple(ways))

    def _over(self, spot: Spot, most: int) -> float:
        """Score by what share a Spot's number is over `most`.

        In a game of large numbers, the smaller half of them will do.
        """
        return max(0, spot.number - max(most, self._middling)) / spot.number

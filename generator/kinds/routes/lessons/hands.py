"""Deals hands of Journey Cards to ask about. The engine's `payments` gives every answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from statistics import median_low

from playpress.content.kinds.routes.model import CardType, JourneyCard, RouteGame, RouteMode, Spot
from playpress.kinds.routes.rules.payments import is_wild, payments
from playpress.layouts.kinds.routes.lessons.sums import Hand, NextCard
from playpress.lessons.source import Attempt

MOST_NUMBERS = 16  # of one colour that are combined
LARGE_SPOT = 40
LARGE_TERMS, LARGE_FACTORS = range(112, 489), range(13, 100)

Cards = tuple[JourneyCard, ...]


class HandDealer:
    """Deals hands for questions from the mode's own deck.

    Each method makes one random attempt, scored by how far it is from what was asked for, and by
    whether it could be answered without the maths. Only `signed` subtracts.
    """

    def __init__(self, game: RouteGame, mode: RouteMode, tables: Sequence[int] = ()) -> None:
        self._mode, self._tables = mode, set(tables)
        self._plain = replace(mode, subtraction=False)
        deck = game.journey_deck(mode)
        self._numbered = list({(c.colour, c.number): c for c in deck if c.number}.values())
        self._wild = next((card for card in deck if is_wild(card, mode)), None)
        self._spots = list({(spot.colour, spot.number): spot for spot in game.spots}.values())
        self._middling = median_low(spot.number for spot in self._spots)
        self._ways = cache(self._find_ways)

    def total(self, rng: Random, size: int, level: int) -> Attempt[Hand]:
        """Deal about `size` cards that make a Spot when all are played."""
        if not (found := self._paid(rng, size, level)):
            return None
        (spot, cards), unwanted = found
        hand = self._all_played(spot, cards, self._plain)
        return (hand, unwanted) if hand else None

    def missing(self, rng: Random, size: int, level: int) -> Attempt[Hand]:
        """Deal a sum with one card hidden, whose number cannot be copied from another."""
        if not (found := self.total(rng, size, level)):
            return None
        hand, unwanted = found
        values = [value for _, value in hand.ways[0]]
        hidden = rng.randrange(len(values))
        return replace(hand, hidden=hidden), unwanted + (values.count(values[hidden]) > 1)

    def enlarged(self, rng: Random, hand: Hand) -> Hand:
        """Give a sum numbers far beyond the deck's: hundreds to add, or tens to multiply."""
        values = rng.sample(LARGE_TERMS, rng.choice((2, 3)))
        if hand.multiplies:
            factors = [value for _, value in hand.ways[0]]
            table = max([value for value in factors if value in self._tables] or factors)
            values = rng.sample([table, rng.choice(LARGE_FACTORS)], 2)
        spot = replace(hand.spot, number=self._mode.total(values))
        cards = tuple(JourneyCard(CardType.NUMBERED, spot.colour, value) for value in values)
        hidden = hand.hidden
        if hidden is not None:
            hidden = values.index(max(values)) if hand.multiplies else rng.randrange(len(values))
        return replace(self._all_played(spot, cards, self._plain) or hand, hidden=hidden)

    def choice(self, rng: Random, suited: int, needed: int, level: int) -> Attempt[Hand]:
        """Deal cards of which only some of the Spot's colour make it, and in just one way."""
        if not (found := self._paid(rng, needed, level)):
            return None
        (spot, way), unwanted = found
        spare = self._suited(rng, spot, suited - len(way), but=way)
        cards = [*way, *spare, *self._decoys(rng, spot, way)]
        hand = self._hand(spot, rng.sample(cards, len(cards)), self._plain)
        if not spare or len(hand.ways) > 2 or any(len(way) == 1 for way in hand.ways):
            return None
        return hand, unwanted + 3 * (len(hand.ways) - 1) + (len(set(cards)) < len(cards))

    def signed(self, rng: Random, size: int) -> Attempt[Hand]:
        """Deal cards that make a Spot only if some are taken away."""
        spot = rng.choice(self._spots)
        cards = self._suited(rng, spot, rng.choice([size] * 4 + [2]))
        hand = self._hand(spot, cards, self._mode)
        ways = tuple(way for way in hand.ways if len(way) == len(cards) > 1)
        if not ways or sum(card.number or 0 for card in cards) == spot.number:
            return None
        return replace(hand, ways=ways), size - len(cards)

    def with_wild(self, rng: Random) -> Attempt[Hand]:
        """Deal a card and a Wild that together make a small Spot."""
        spot = rng.choice(self._spots)
        cards = (*self._suited(rng, spot, 1), self._wild) if self._wild else ()
        hand = self._all_played(spot, cards, self._plain)
        return (hand, spot.number > self._middling) if hand else None

    def many_ways(self, rng: Random, ways: int, *, wild: bool) -> Attempt[Hand]:
        """Deal a hand that pays for a Spot in about this many `ways`.

        No two cards are alike, so that there is no doubt what counts as another way.
        """
        spot, wilds = rng.choice(self._spots), [self._wild] if wild and self._wild else []
        pairs = self._ways(spot, 2)
        start = {card: None for pair in rng.sample(pairs, min(len(pairs), 2)) for card in pair}
        size = 3 if wilds and not self._mode.multiplies else 5
        cards = [*start, *self._suited(rng, spot, size, but=tuple(start))][:size]
        cards += self._decoys(rng, spot, cards)
        hand = self._hand(spot, [*rng.sample(cards, len(cards)), *wilds], self._plain)
        if not 2 <= len(hand.ways) <= 6:
            return None
        all_wild = all(any(card.number is None for card, _ in way) for way in hand.ways)
        is_easy = all_wild or (wild and spot.number < self._middling)
        return hand, abs(len(hand.ways) - ways) + is_easy / 2

    def next_card(
        self, rng: Random, held: int, pile: int, helpful: int, *, chance: bool
    ) -> Attempt[NextCard]:
        """Deal a hand that falls short of a Spot, and a pile in which some of its colour help."""
        spot = rng.choice(self._spots)
        cards, suited = self._suited(rng, spot, held), self._suited(rng, spot, pile - 1)
        others = [card for card in self._numbered if card.colour != spot.colour]
        shown = [*suited, *rng.sample(others, min(pile - len(suited), len(others)))]
        rng.shuffle(shown)
        helps = tuple(card for card in shown if payments([*cards, card], spot, self._plain))
        hand = self._hand(spot, cards, self._plain)
        if hand.ways or not 0 < len(helps) < len(suited) or (chance and 100 % len(shown)):
            return None
        is_given_away = any(card.number == spot.number for card in helps)
        # So few cards help with a product that the chance would mostly be a fifth.
        is_usual = self._mode.multiplies and (len(helps), len(shown)) == (2, 10)
        unwanted = 3 * (is_given_away or is_usual) + abs(len(helps) - helpful)
        return NextCard(hand, tuple(shown), helps, chance), unwanted

    def _paid(self, rng: Random, size: int, level: int) -> Attempt[tuple[Spot, Cards]]:
        """Pick a Spot and cards that make it. The youngest get the smaller Spots."""
        spot, size = rng.choice(self._spots), 2 if self._mode.multiplies else size
        ways = self._ways(spot, size) or self._ways(spot, 2)
        if not ways:
            return None
        cards = rng.choice(ways)
        numbers = {card.number for card in cards}
        is_unsuited = {1: spot.number > self._middling + 1, 3: spot.number < self._middling}
        is_too_easy = numbers == {1} or 2 == len(numbers) < len(cards)
        unwanted = size - len(cards) + is_too_easy
        if spot.number > LARGE_SPOT and not self._mode.multiplies:
            # Few cards add up to a large Spot without being multiples of five, which are easy.
            unwanted = level > 1 and all((number or 0) % 5 == 0 for number in numbers)
        unwanted += is_unsuited.get(level, False)
        is_off_table = bool(self._tables) and self._tables.isdisjoint(numbers)
        return (spot, tuple(rng.sample(cards, len(cards)))), unwanted + 2 * is_off_table

    def _find_ways(self, spot: Spot, size: int) -> list[Cards]:
        suit = [card for card in self._numbered if card.colour == spot.colour]
        usable = [card for card in suit if (card.number or 0) <= spot.number][-MOST_NUMBERS:]
        return [
            cards
            for cards in combinations_with_replacement(usable, size)
            if self._mode.total(card.number or 0 for card in cards) == spot.number
        ]

    def _all_played(self, spot: Spot, cards: Cards, mode: RouteMode) -> Hand | None:
        """Give the hand with its one way that uses every card, in the order of the cards."""
        hand = self._hand(spot, cards, mode)
        for way in (dict(way) for way in hand.ways if len(way) == len(cards) > 1):
            return replace(hand, ways=(tuple((card, way[card]) for card in cards),))
        return None

    def _suited(self, rng: Random, spot: Spot, count: int, but: Cards = ()) -> list[JourneyCard]:
        cards = [card for card in self._numbered if card.colour == spot.colour and card not in but]
        return rng.sample(cards, min(max(count, 0), len(cards)))

    def _decoys(self, rng: Random, spot: Spot, way: Sequence[JourneyCard]) -> list[JourneyCard]:
        """Pick a card of another colour. If it always looked helpful, it would give a hint."""
        others = [card for card in self._numbered if card.colour != spot.colour]
        tempting = [card for card in others if card.number in {each.number for each in way}]
        chosen = tempting if tempting and rng.random() < 0.3 else others
        return [rng.choice(chosen)] if chosen else []

    @staticmethod
    def _hand(spot: Spot, cards: Sequence[JourneyCard], mode: RouteMode) -> Hand:
        return Hand(spot, tuple(cards), tuple(payments(cards, spot, mode)), mode.multiplies)

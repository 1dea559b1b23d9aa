"""Works out which Spots a hand can pay for, and caches that from one hand to the next."""

from collections.abc import Iterable
from functools import lru_cache

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.kinds.routes.rules.actions import Secure
from playpress.kinds.routes.rules.payments import Arithmetic, Numbers, cheapest, is_wild
from playpress.kinds.routes.rules.town import Spots

Cards = tuple[int, ...]

CACHE_SIZE = 1 << 15


class PaymentCache:
    """Finds payments for the bots in one mode, with cards and Spots given by their indices."""

    def __init__(self, game: RouteGame, mode: RouteMode) -> None:
        cards = game.journey_cards
        self.wilds = frozenset(index for index, card in enumerate(cards) if is_wild(card, mode))
        self.numbers = [card.number or 0 for card in cards]
        self.colours = [card.colour.name if card.colour else "" for card in cards]
        self.prices = [(spot.colour.name, spot.number) for spot in game.spots]
        self._arithmetic = Arithmetic.of(mode)
        self._priced: dict[str, dict[int, Spots]] = {colour: {} for colour in self.colours}
        for spot, (colour, number) in enumerate(self.prices):
            spots = self._priced.setdefault(colour, {})
            spots[number] = spots.get(number, 0) | 1 << spot
        # Whole hands seldom come twice, but the cards of one colour in a hand often do.
        self._reach = lru_cache(CACHE_SIZE)(self._work_out_reach)
        self._payment = lru_cache(CACHE_SIZE)(self._work_out_payment)

    def payable(self, hand: Iterable[int]) -> tuple[Spots, Spots]:
        """Find the Spots that the hand pays for without a Wild, and those it pays for at all."""
        suits: dict[str, Cards] = {}
        wilds = 0
        for card in sorted(hand):
            if colour := self.colours[card]:
                suits[colour] = (*suits[colour], card) if colour in suits else (card,)
            elif card in self.wilds:
                wilds += 1
        plainly = at_all = 0
        for suit in suits.values():
            plain, wild = self._reach(suit, wilds)
            plainly |= plain
            at_all |= wild
        return plainly, at_all

    def secure(self, hand: Iterable[int], spot: int) -> Secure:
        """Make the action that pays for a payable Spot with the fewest Wilds and cards."""
        (colour, price), colours, wilds = self.prices[spot], self.colours, self.wilds
        useful = [card for card in hand if colours[card] == colour or card in wilds]
        useful.sort()
        return Secure(spot, *self._payment(price, *useful))

    def _work_out_reach(self, suit: Cards, wilds: int) -> tuple[Spots, Spots]:
        numbers = tuple([self.numbers[card] for card in suit])
        plainly = at_all = 0
        for price, spots in self._priced[self.colours[suit[0]]].items():
            if way := cheapest(numbers, wilds, price, self._arithmetic):
                at_all |= spots
                plainly |= 0 if way[1] else spots
        return plainly, at_all

    def _work_out_payment(self, price: int, *cards: int) -> tuple[Cards, Numbers]:
        wilds = [card for card in cards if card in self.wilds]
        suit = [card for card in cards if card not in self.wilds]
        numbers = [self.numbers[card] for card in suit]
        way = cheapest(tuple(numbers), len(wilds), price, self._arithmetic)
        assert way is not None
        terms, values = way
        played = []
        for term in terms:
            at = numbers.index(abs(term))
            del numbers[at]
            played.append(suit.pop(at))
        return (*played, *wilds[: len(values)]), terms + values

"""Works out which Journey Cards make a Spot's number."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from playpress.content.kinds.routes.model import CardType, JourneyCard, RouteGame, RouteMode, Spot
from playpress.kinds.routes.rules.decks import journey_cells

Numbers = tuple[int, ...]


class Term(NamedTuple):
    """A card as it is played. The value is what a Wild stands for, and negative if subtracted."""

    card: JourneyCard
    value: int


Payment = tuple[Term, ...]


class Arithmetic(NamedTuple):
    """All that a mode says about sums."""

    subtraction: bool
    wild_max: int
    wilds_together: bool
    multiplies: bool = False

    @classmethod
    def of(cls, mode: RouteMode) -> "Arithmetic":
        """Take the rules for sums from a mode."""
        return cls(mode.subtraction, mode.wild_max, mode.wilds_together, mode.multiplies)

    def playable(self, wilds: int) -> int:
        """Give how many of that many Wilds may be played in one payment."""
        return wilds if self.wilds_together else min(wilds, 1)


def is_wild(card: JourneyCard, mode: RouteMode) -> bool:
    """Tell whether a card counts as a Wild in this mode."""
    if mode.special_cards == "wild":
        return card.number is None
    return card.type is CardType.WILD


def payments(hand: Iterable[JourneyCard], spot: Spot, mode: RouteMode) -> list[Payment]:
    """List every different way to pay for a Spot, by the fewest Wilds and then the fewest cards.

    Each item of `hand` is one card, whatever its `count`. In a payment the added cards come
    first. Two Wilds that cancel out could be of any size, so without a `wild_max` none is
    listed as more than the Spot's number and the numbered cards beside it together.
    """
    held = sorted(hand, key=lambda card: (card.number or 0, card.type))
    suited = Counter(card for card in held if card.colour == spot.colour)
    wilds = Counter(card for card in held if is_wild(card, mode))
    if mode.multiplies:
        return _products(list(suited.elements()), wilds, spot.number, mode.wild_max)
    signs = (1, -1) if mode.subtraction else (1,)
    ways = []
    for numbered in _plays(suited, signs):
        if not numbered:
            continue
        terms = [Term(card, sign * (card.number or 0)) for card, sign in numbered]
        gap = spot.number - sum(term.value for term in terms)
        most = mode.wild_max or spot.number + sum(abs(term.value) for term in terms)
        most = most if mode.subtraction else min(most, gap)
        values = [sign * value for sign in signs for value in range(1, most + 1)]
        for wild in _plays(wilds, values, Arithmetic.of(mode).playable(wilds.total())):
            if sum(value for _, value in wild) == gap:
                way = [*reversed(terms), *map(Term._make, wild)]
                ways.append(tuple(sorted(way, key=lambda term: term.value < 0)))
    return sorted(ways, key=lambda way: (sum(is_wild(t.card, mode) for t in way), len(way)))


def _products(
    suited: Sequence[JourneyCard], wilds: Iterable[JourneyCard], price: int, wild_max: int
) -> list[Payment]:
    """List each different pair of cards whose product is the price, those without a Wild first."""
    terms = [Term(card, card.number or 0) for card in suited]
    pairs = [(a, b) for a, b in combinations(terms, 2) if a.value * b.value == price]
    for term, wild in product(terms, wilds):
        if factor := _missing_factor(term.value, price, wild_max):
            pairs.append((term, Term(wild, factor)))
    return list(dict.fromkeys(pairs))


def _missing_factor(number: int, price: int, wild_max: int) -> int | None:
    """Give what a Wild stands for beside this number, if it can make the price."""
    factor, rest = divmod(price, number)
    return None if rest or 0 < wild_max < factor else factor


def _plays(
    cards: Mapping[JourneyCard, int], values: Sequence[int], most: int | None = None
) -> Iterator[list[tuple[JourneyCard, int]]]:
    """Yield each way to pick some of the cards and give every one a value."""
    each = [
        [
            [(card, value) for value in chosen]
            for copies in range(count + 1 if most is None else min(count, most) + 1)
            for chosen in combinations_with_replacement(values, copies)
        ]
        for card, count in cards.items()
    ]
    for picks in product(*each):
        play = [term for pick in picks for term in pick]
        if most is None or len(play) <= most:
            yield play


def fault(payment: Sequence[Term], spot: Spot, mode: RouteMode) -> str | None:
    """Say why these cards do not pay for the Spot, or give None if they do."""
    if mode.multiplies and len(payment) != 2:
        return "A Spot takes exactly two cards in this mode."
    wilds, total = 0, mode.total([term.value for term in payment])
    for card, value in payment:
        if value < 0 and not mode.subtraction:
            return f"Cards may only be {'multiplied' if mode.multiplies else 'added'} in this mode."
        if card.number is None:
            if not is_wild(card, mode):
                return f"{card} pays for no Spot."
            if value == 0 or 0 < mode.wild_max < abs(value):
                return f"A Wild cannot stand for {abs(value)}."
            wilds += 1
        elif card.colour != spot.colour:
            return f"The Spot is {spot.colour}, and {card} is not."
        elif abs(value) != card.number:
            return f"{card} cannot count as {abs(value)}."
    if wilds == len(payment):
        return f"The Spot needs at least one {spot.colour} card."
    if wilds > 1 and not mode.wilds_together:
        return "Two Wilds may not be played together in this mode."
    if total != spot.number:
        return f"The cards make {total}, and the Spot needs exactly {spot.number}."
    return None


def deck_can_pay(game: RouteGame, spot: Spot, mode: RouteMode, *, wilds: bool = True) -> bool:
    """Tell whether any hand that this mode allows pays for the Spot.

    Unless `wilds` is true, the hand must do so without a Wild.
    """
    if mode.taboo:
        return True
    room = _largest_hand(game.journey_deck(mode), mode)
    deck = dict.fromkeys(journey_cells(game, mode)) if mode.dice else game.journey_deck(mode)
    cards = [card for card in deck for _ in range(room if mode.dice else min(card.count, room))]
    numbers = tuple(sorted(c.number for c in cards if c.number and c.colour == spot.colour))
    arithmetic = Arithmetic.of(mode)
    spare = arithmetic.playable(sum(is_wild(card, mode) for card in cards)) if wilds else 0
    if mode.multiplies:
        return room > 1 and cheapest(numbers, spare, spot.number, arithmetic) is not None
    return any(
        _wild_values(spot.number - total, count, arithmetic) is not None
        for total, terms in _sums(numbers, mode.subtraction).items()
        for count in range(min(spare, room - len(terms)) + 1)
    )


def _largest_hand(deck: Sequence[JourneyCard], mode: RouteMode) -> int:
    if mode.draw_instead:
        return sum(card.count for card in deck)
    faster = sum(card.count for card in deck if card.type is CardType.FASTER_FASTER)
    extra = faster * max(mode.faster_cards - 1, 0) if mode.special_cards == "actions" else 0
    return mode.hand + extra


@lru_cache(maxsize=1 << 16)
def cheapest(
    numbers: Numbers, wilds: int, price: int, arithmetic: Arithmetic
) -> tuple[Numbers, Numbers] | None:
    """Find how to make a price with the fewest Wilds and cards, or give None if there is no way.

    The result is the signed numbers that are played, and the values of the Wilds.
    """
    if arithmetic.multiplies:
        return _cheapest_product(numbers, wilds, price, arithmetic.wild_max)
    sums = _sums(numbers, arithmetic.subtraction)
    if price in sums:
        return sums[price], ()
    for count in range(1, arithmetic.playable(wilds) + 1):
        for total, terms in sums.items():
            if values := _wild_values(price - total, count, arithmetic):
                return terms, values
    return None


def _cheapest_product(
    numbers: Numbers, wilds: int, price: int, wild_max: int
) -> tuple[Numbers, Numbers] | None:
    for at, number in enumerate(numbers):
        if _missing_factor(number, price, 0) in numbers[at + 1 :]:
            return (number, price // number), ()
    for number in numbers if wilds else ():
        if factor := _missing_factor(number, price, wild_max):
            return (number,), (factor,)
    return None


@lru_cache(maxsize=1 << 12)
def _sums(numbers: Numbers, subtraction: bool) -> Mapping[int, Numbers]:
    """Map each total that one or more of the numbers make to its fewest terms, shortest first."""
    sums: dict[int, Numbers] = {}
    for number in numbers:
        for total, terms in [(0, ()), *sums.items()]:
            for term in (number, -number) if subtraction else (number,):
                known = sums.get(total + term)
                if known is None or len(terms) + 1 < len(known):
                    sums[total + term] = (term, *terms)
    return dict(sorted(sums.items(), key=lambda item: len(item[1])))


def _wild_values(gap: int, wilds: int, arithmetic: Arithmetic) -> Numbers | None:
    """Find values for exactly that many Wilds that make up the gap, or give None."""
    most = arithmetic.wild_max or abs(gap) + wilds
    for subtracted in range(wilds + 1 if arithmetic.subtraction else 1):
        values = []
        rest = gap - (wilds - 2 * subtracted)  # with every Wild at 1
        for sign in [1] * (wilds - subtracted) + [-1] * subtracted:
            more = min(max(rest * sign, 0), most - 1)
            values.append(sign * (1 + more))
            rest -= sign * more
        if rest == 0:
            return tuple(values)
    return None

"""The bots. Each chooses an action from a player's view and a source of random numbers."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from playpress.kinds.routes.rules.actions import (
    PASS,
    Action,
    ClearRoads,
    Complete,
    Discard,
    Draw,
    FasterFaster,
    Secure,
    Swap,
)
from playpress.kinds.routes.rules.engine import View
from playpress.kinds.routes.rules.payment_cache import PaymentCache
from playpress.kinds.routes.rules.town import CONNECTED, NO_WAY, Spots, members
from playpress.simulation.state import Rng

T = TypeVar("T")
Bot = Callable[[View, Rng], Action]

MOST_IDLE_ROUNDS = 2  # quiet rounds spent swapping, after which a bot works towards the game's end
FRESH_CARDS = 2  # the fewest that a discard should bring


def sensible(view: View, rng: Rng) -> Action:
    """Complete what can be completed, or else build the shortest ways for the cards in hand."""
    me, setup, free, hurrying = view.me, view.setup, view.free, view.hurrying
    ways = []
    hopeless = []
    for at, card in enumerate(me.destinations + me.undone):
        way = setup.town.ways(me.network, card, free)
        if way is CONNECTED:
            if not hurrying:
                return Complete()
        elif way is not NO_WAY and way[0] <= me.markers:
            ways.append(way)
        elif at < len(me.destinations):  # a card that lies face down cannot be swapped
            hopeless.append(card)

    if ways and not (hurrying or setup.faster_faster.isdisjoint(me.hand)) and view.journeys_left:
        return FasterFaster()
    ways.sort()
    wanted = shared = 0
    for _, spots in ways:
        shared |= wanted & spots
        wanted |= spots
    plainly, payable = setup.payment_cache.payable(me.hand)
    if choice := payable & wanted:
        choice = choice & shared or choice
        choice = choice & ways[0][1] or choice
        return secure_one(view, choice & plainly or choice, rng)
    return _fallback_action(view, wanted, hopeless, plainly, payable, rng)


def _fallback_action(
    view: View, wanted: Spots, hopeless: list[int], plainly: Spots, payable: Spots, rng: Rng
) -> Action:
    """Choose the best use of a turn on which no wanted Spot can be paid for."""
    me, mode = view.me, view.setup.mode
    allowed = me.may_take(view.free)
    fills_board = mode.ending == "board"
    if view.hurrying:
        spare = allowed & payable if fills_board else 0
        return secure_one(view, spare, rng) if spare else PASS
    can_hasten = mode.ending == "deck" or (fills_board and allowed)
    impatient = can_hasten and view.quiet_rounds >= min(MOST_IDLE_ROUNDS, mode.stall_rounds // 4)
    if not impatient:
        if holds(view, view.setup.clear_roads) and (in_the_way := markers_in_the_way(view)):
            return ClearRoads(pick(members(in_the_way), rng))
        if hopeless and (swapped := hopeless[: view.destinations_left]):
            return Swap(tuple(swapped))
    if impatient or (fills_board and not wanted):
        wanted = allowed
        if choice := allowed & plainly or allowed & payable:
            return secure_one(view, choice, rng)
    if not wanted and mode.ending != "deck":
        return PASS
    # Spots that go unpaid for so long may be beyond any hand, so try for other places.
    gives_up = view.quiet_rounds > mode.stall_rounds // 2 and not can_hasten and rng() < 0.5
    if gives_up and (swapped := me.destinations[: view.destinations_left]):
        return Swap(tuple(swapped))
    return Draw() if mode.draw_instead else discard_towards(view, wanted)


def blocker(view: View, rng: Rng) -> Action:
    """Play sensibly, but clear the leader's markers and take Spots in the leader's path."""
    action = sensible(view, rng)
    rivals = [rival for rival in view.rivals if rival.spots]
    if not rivals or isinstance(action, Complete):
        return action
    me, setup = view.me, view.setup
    leader = max(rivals, key=lambda rival: (rival.points, rival.spots.bit_count()))
    if holds(view, setup.clear_roads) and not view.hurrying:
        return ClearRoads(pick(members(leader.spots), rng))
    if isinstance(action, Discard | Draw):
        ahead = setup.town.around(leader.network, leader.spots) & ~setup.town.routes(leader.spots)
        if choice := ahead & me.may_take(view.free) & setup.payment_cache.payable(me.hand)[1]:
            closing = choice & setup.town.routes(setup.town.spots & ~view.free)
            return secure_one(view, closing or choice, rng)
    return action


def random(view: View, rng: Rng) -> Action:
    """Take any sort of action that is open, each as likely as the next."""
    me, setup = view.me, view.setup
    actions: list[Action] = []
    if spots := me.may_take(view.free) & setup.payment_cache.payable(me.hand)[1]:
        actions.append(secure_one(view, spots, rng))
    if view.hurrying:
        return pick([*actions, PASS], rng)
    discard = Discard(_some(me.hand, view.journeys_left, rng))
    actions.append(Draw() if setup.mode.draw_instead else discard)
    if swapped := _some(me.destinations, view.destinations_left, rng):
        actions.append(Swap(swapped))
    if me.connected(me.destinations + me.undone, setup.town):
        actions.append(Complete())
    if holds(view, setup.faster_faster):
        actions.append(FasterFaster())
    if holds(view, setup.clear_roads) and (taken := setup.town.spots & ~view.free):
        actions.append(ClearRoads(pick(members(taken), rng)))
    return pick(actions, rng)


def _some(cards: Sequence[int], most: int, rng: Rng) -> tuple[int, ...]:
    return tuple([card for card in cards if rng() < 0.5][:most])


def holds(view: View, cards: frozenset[int]) -> bool:
    """Tell whether the hand has one of these Journey Cards."""
    return not cards.isdisjoint(view.me.hand)


def secure_one(view: View, spots: Spots, rng: Rng) -> Secure:
    """Secure any one of these Spots, all of which the hand can pay for."""
    spot = pick(members(spots), rng) if spots & spots - 1 else spots.bit_length() - 1
    return view.setup.payment_cache.secure(view.me.hand, spot)


def markers_in_the_way(view: View) -> Spots:
    """Find rivals' markers on the ways that would be shortest if the roads were clear."""
    me, town = view.me, view.setup.town
    blocking = 0
    for card in me.destinations + me.undone:
        length, spots = town.ways(me.network, card, town.spots)
        if length <= me.markers:
            blocking |= spots & ~view.free
    return blocking & ~town.routes(view.free) if blocking else 0


def discard_towards(view: View, wanted: Spots) -> Discard:
    """Discard all but the cards that come nearest to a wanted Spot, and a Wild to go with them."""
    payment_cache = view.setup.payment_cache
    hand = sorted(view.me.hand, reverse=True)
    best = (_factors if view.setup.mode.multiplies else _addends)(hand, wanted, payment_cache)
    wilds = [card for card in hand if card in payment_cache.wilds]
    room = max(view.setup.mode.hand - FRESH_CARDS, 1 if len(hand) > 1 else 0)
    for card in (wilds[:1] + best + wilds[1:])[:room]:
        hand.remove(card)
    return Discard(tuple(hand[: view.journeys_left]))


def _addends(hand: list[int], wanted: Spots, cards: PaymentCache) -> list[int]:
    """Pick the cards whose sum comes nearest to a wanted Spot's number, from below."""
    best: list[int] = []
    nearest, numbers = 0.0, cards.numbers
    suits: dict[str, list[int]] = {}
    for card in hand:
        suits.setdefault(cards.colours[card], []).append(card)
    for spot in members(wanted):
        colour, price = cards.prices[spot]
        if colour in suits:
            saved, total = [], 0
            for card in suits[colour]:
                if total + numbers[card] < price:
                    saved.append(card)
                    total += numbers[card]
            if total / price > nearest:
                best, nearest = saved, total / price
    return best


def _factors(hand: list[int], wanted: Spots, cards: PaymentCache) -> list[int]:
    """Pick the different cards that go into a wanted Spot's number, the most useful first."""
    prices = [cards.prices[spot] for spot in members(wanted)]
    uses = {
        card: sum(c == cards.colours[card] and n % cards.numbers[card] == 0 for c, n in prices)
        for card in hand
    }
    return sorted(filter(uses.__getitem__, uses), key=uses.__getitem__, reverse=True)


def pick(choices: Sequence[T], rng: Rng) -> T:
    """Choose at random."""
    return choices[int(rng() * len(choices))]

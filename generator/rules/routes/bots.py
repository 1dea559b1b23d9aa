"""Three ways to play. Each bot is given a player's view and some luck, and chooses an action."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from playpress.rules.routes.actions import (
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
from playpress.rules.routes.town import CONNECTED, NO_WAY, Spots, members
from playpress.rules.routes.view import View
from playpress.rules.state import Luck

T = TypeVar("T")
Bot = Callable[[View, Luck], Action]

PATIENCE = 2  # quiet rounds spent swapping, after which a bot works towards the game's end
FRESH_CARDS = 2  # the fewest that a discard should bring


def sensible(view: View, luck: Luck) -> Action:
    """Completes what it can, and builds the shortest ways for its Destination Cards."""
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

    if ways and not hurrying and _holds(view, setup.faster_faster) and view.journeys_left:
        return FasterFaster()
    ways.sort()
    wanted = shared = 0
    for _, spots in ways:
        shared |= wanted & spots
        wanted |= spots
    plainly, payable = setup.purse.payable(me.hand)
    if choice := payable & wanted:
        choice = choice & shared or choice
        choice = choice & ways[0][1] or choice
        return _secure(view, choice & plainly or choice, luck)
    return _make_do(view, wanted, hopeless, plainly, payable, luck)


def _make_do(
    view: View, wanted: Spots, hopeless: list[int], plainly: Spots, payable: Spots, luck: Luck
) -> Action:
    """The best use of a turn on which no wanted Spot can be paid for."""
    me, mode = view.me, view.setup.mode
    allowed = me.may_take(view.free)
    fills_board = mode.ending == "board"
    if view.hurrying:
        spare = allowed & payable if fills_board else 0
        return _secure(view, spare, luck) if spare else PASS
    can_hasten = mode.ending == "deck" or (fills_board and allowed)
    impatient = can_hasten and view.quiet_rounds >= min(PATIENCE, mode.stall_rounds // 4)
    if not impatient:
        if _holds(view, view.setup.clear_roads) and (in_the_way := _in_the_way(view)):
            return ClearRoads(_pick(members(in_the_way), luck))
        if hopeless and (swapped := hopeless[: view.destinations_left]):
            return Swap(tuple(swapped))
    if impatient or (fills_board and not wanted):
        wanted = allowed
        if choice := allowed & plainly or allowed & payable:
            return _secure(view, choice, luck)
    if not wanted and mode.ending != "deck":
        return PASS
    # Spots that go unpaid for so long may be beyond any hand, so try for other places.
    despairs = view.quiet_rounds > mode.stall_rounds // 2 and not can_hasten and luck() < 0.5
    if despairs and (swapped := me.destinations[: view.destinations_left]):
        return Swap(tuple(swapped))
    return Draw() if mode.draw_instead else _discard(view, wanted)


def _in_the_way(view: View) -> Spots:
    """Rivals' markers on the ways that would be shortest if the roads were clear."""
    me, town = view.me, view.setup.town
    blocking = 0
    for card in me.destinations + me.undone:
        length, spots = town.ways(me.network, card, town.spots)
        if length <= me.markers:
            blocking |= spots & ~view.free
    return blocking & ~town.routes(view.free) if blocking else 0


def _discard(view: View, wanted: Spots) -> Discard:
    """Keep the cards that come nearest to a wanted Spot, and a Wild to go with them."""
    purse = view.setup.purse
    hand = sorted(view.me.hand, reverse=True)
    best: list[int] = []
    nearest = 0.0
    for spot in members(wanted):
        colour, price = purse.prices[spot]
        saved, total = [], 0
        for card in hand:
            if purse.colours[card] == colour and total + purse.numbers[card] < price:
                saved.append(card)
                total += purse.numbers[card]
        if total / price > nearest:
            best, nearest = saved, total / price
    wilds = [card for card in hand if card in purse.wilds]
    room = max(view.setup.mode.hand - FRESH_CARDS, 1 if len(hand) > 1 else 0)
    for card in (wilds[:1] + best + wilds[1:])[:room]:
        hand.remove(card)
    return Discard(tuple(hand[: view.journeys_left]))


def blocker(view: View, luck: Luck) -> Action:
    """Plays sensibly, but clears the leader's markers and takes Spots in the leader's path."""
    action = sensible(view, luck)
    rivals = [rival for rival in view.rivals if rival.spots]
    if not rivals or isinstance(action, Complete):
        return action
    me, setup = view.me, view.setup
    leader = max(rivals, key=lambda rival: (rival.points, rival.spots.bit_count()))
    if _holds(view, setup.clear_roads) and not view.hurrying:
        return ClearRoads(_pick(members(leader.spots), luck))
    if isinstance(action, Discard | Draw):
        ahead = 0
        for spot in members(leader.spots):
            ahead |= leader.network[setup.town.spot_ends[spot][0]]
        ahead &= ~setup.town.routes(leader.spots)
        if choice := ahead & me.may_take(view.free) & setup.purse.payable(me.hand)[1]:
            closing = choice & setup.town.routes(setup.town.spots & ~view.free)
            return _secure(view, closing or choice, luck)
    return action


def random(view: View, luck: Luck) -> Action:
    """Takes any sort of action that is open to it, each as likely as the next."""
    me, setup = view.me, view.setup
    actions: list[Action] = []
    if spots := me.may_take(view.free) & setup.purse.payable(me.hand)[1]:
        actions.append(_secure(view, spots, luck))
    if view.hurrying:
        return _pick([*actions, PASS], luck)
    discard = Discard(_some(me.hand, view.journeys_left, luck))
    actions.append(Draw() if setup.mode.draw_instead else discard)
    if swapped := _some(me.destinations, view.destinations_left, luck):
        actions.append(Swap(swapped))
    if me.connected(me.destinations + me.undone, setup.town):
        actions.append(Complete())
    if _holds(view, setup.faster_faster):
        actions.append(FasterFaster())
    if _holds(view, setup.clear_roads) and (taken := setup.town.spots & ~view.free):
        actions.append(ClearRoads(_pick(members(taken), luck)))
    return _pick(actions, luck)


def _holds(view: View, cards: frozenset[int]) -> bool:
    return not cards.isdisjoint(view.me.hand)


def _secure(view: View, spots: Spots, luck: Luck) -> Secure:
    spot = _pick(members(spots), luck) if spots & spots - 1 else spots.bit_length() - 1
    return view.setup.purse.secure(view.me.hand, spot)


def _pick(choices: Sequence[T], luck: Luck) -> T:
    return choices[int(luck() * len(choices))]


def _some(cards: Sequence[int], most: int, luck: Luck) -> tuple[int, ...]:
    return tuple([card for card in cards if luck() < 0.5][:most])


BOTS: Mapping[str, Bot] = {"sensible": sensible, "blocker": blocker, "random": random}

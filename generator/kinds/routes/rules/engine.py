"""Plays a game of routes by its rules, in any mode but Taboo, and shows each player their part."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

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
from playpress.kinds.routes.rules.payment_cache import Cards
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import Network, Spots, Town
from playpress.simulation.state import Ending, IllegalActionError, Rng


class Score(NamedTuple):
    """A player's score, ordered so that a tie on points goes to more completed cards."""

    points: int
    completed: int


@dataclass(slots=True)
class PlayerState:
    """The markers and cards of one player or team, with each card given by its index."""

    markers: int
    """Those not on the board."""
    network: Network
    spots: Spots = 0
    routes: Spots = 0
    """Both Spots of every route that the player has a marker on."""
    hand: list[int] = field(default_factory=list)
    destinations: list[int] = field(default_factory=list)
    completed: list[int] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    """Completed cards that Clear Roads has turned face down."""

    def place(self, spot: int, town: Town) -> None:
        """Put a marker on a Spot, without checking that this is allowed."""
        self.markers -= 1
        self.spots |= 1 << spot
        self.routes |= town.route[spot]
        self.network = town.joined(self.network, spot)

    def take_back(self, spot: int, town: Town) -> None:
        """Take the player's marker back from a Spot."""
        self.markers += 1
        self.spots ^= 1 << spot
        self.routes ^= town.route[spot]
        self.network = town.network(self.spots)

    def may_take(self, free: Spots) -> Spots:
        """Give the free Spots that the player may put a marker on, whatever the cards."""
        return free & ~self.routes if self.markers else 0

    def obstacle(self, spot: int, free: Spots) -> str | None:
        """Say why the player may not take this Spot, whatever the cards, or give None."""
        if spot < 0 or not free >> spot & 1:
            return "That Spot is not free."
        if self.routes >> spot & 1:
            return "Nobody may hold both Spots of a route."
        return None if self.markers else "You have no marker left."

    def connected(self, cards: list[int], town: Town) -> list[int]:
        """List those of the Destination Cards that the player's markers connect."""
        return [card for card in cards if town.connects(self.network, card)]

    def scoring(self, setup: Setup) -> list[int]:
        """List the cards that would count as completed if the game ended now."""
        if setup.mode.ending == "target":
            return self.completed
        return self.completed + self.connected(self.destinations, setup.town)

    def score(self, setup: Setup) -> Score:
        """Work out the score, less any cards left unconnected unless the game is to a target."""
        done = self.scoring(setup)
        points = setup.worth(done)
        if setup.mode.ending != "target":
            points -= setup.worth(self.completed + self.destinations) - setup.worth(done)
        return Score(points, len(done))

    def known_destinations(self) -> list[int]:
        """List every Destination Card that the player has, in hand or laid down."""
        return self.destinations + self.completed + self.undone


class RouteState:
    """A game of routes in progress.

    It begins with nothing dealt: `deal` starts a game, and `arranging.arrange` sets up any
    position.
    """

    def __init__(self, setup: Setup, players: int, rng: Rng) -> None:
        self.setup = setup
        self.mode = setup.mode
        self.town = setup.town
        self.journeys, self.destinations = setup.decks(rng)
        self.players = [PlayerState(setup.markers, self.town.unjoined) for _ in range(players)]
        self.free = self.town.spots
        self.seat = 0
        self.turns = 0
        self.ending: Ending | None = None
        self.hurrying: int | None = None
        """The Faster Faster card that opened this turn."""
        self.fewest_free = self.free.bit_count()
        self.quiet_turns = 0
        """Turns since markers reached a new high or a card was completed for the first time."""
        self._stall_turns = self.mode.stall_rounds * players
        self.is_last_round = False
        """Whether the target has been reached, in a mode with `finish_round`."""
        self.ran_dry = False
        """Whether a Complete! has left no Destination Card to draw."""
        self.history: list[Action] = []

    def deal(self) -> "RouteState":
        """Deal each player's Journey Cards and Destination Cards, and give this state."""
        for player in self.players:
            player.hand = self.journeys.draw(self.mode.hand)
            player.destinations = self.destinations.draw(self.mode.destinations)
        return self

    def apply(self, action: Action) -> None:
        if self.ending:
            raise IllegalActionError("The game is over.")
        player = self.players[self.seat]
        if isinstance(action, Secure):
            self._secure(player, action)
        elif self.hurrying is None:
            self._act(player, action)
        elif action != PASS:
            raise IllegalActionError("After Faster Faster you may only secure a Spot or pass.")
        self.history.append(action)
        if type(action) is not FasterFaster:
            self._end_turn()

    def scores(self) -> list[Score]:
        """Give each seat's score, as it would be if the game ended now."""
        return [player.score(self.setup) for player in self.players]

    def winners(self) -> tuple[int, ...]:
        scores = self.scores()
        best = max(scores)
        return tuple([seat for seat, score in enumerate(scores) if score == best])

    def _act(self, player: PlayerState, action: Action) -> None:
        match action:
            case Discard():
                self._discard(player, action.cards)
            case Complete():
                self._complete(player)
            case Swap():
                self._swap(player, action.cards)
            case Draw():
                self._draw(player)
            case FasterFaster():
                self._faster_faster(player)
            case ClearRoads():
                self._clear(player, action.spot)
            case _:
                raise IllegalActionError(f"{action} is no action of this game.")

    def _secure(self, player: PlayerState, action: Secure) -> None:
        spot, cards = action.spot, action.cards
        kept = _without(player.hand, cards)
        if why := player.obstacle(spot, self.free) or self.setup.fault(spot, cards, action.values):
            raise IllegalActionError(why)
        player.place(spot, self.town)
        self.free ^= 1 << spot
        if self.free.bit_count() < self.fewest_free:
            self.fewest_free -= 1
            self.quiet_turns = -1
        self._refill(player, kept, cards)

    def _discard(self, player: PlayerState, cards: Cards) -> None:
        if cards and self.mode.draw_instead:
            raise IllegalActionError("In this mode you draw Journey Cards instead of discarding.")
        kept = _without(player.hand, cards)
        if len(cards) > self.journeys.supply():
            raise IllegalActionError("There are too few Journey Cards left to swap so many.")
        self._refill(player, kept, cards)

    def _draw(self, player: PlayerState) -> None:
        if not self.mode.draw_instead:
            raise IllegalActionError("In this mode you draw only to refill your hand.")
        player.hand += self.journeys.draw(self.mode.draw_instead + self._shortfall(player))

    def _swap(self, player: PlayerState, cards: Cards) -> None:
        kept = _without(player.destinations, cards)
        known = player.known_destinations()
        if len(cards) > self.destinations.supply(known):
            raise IllegalActionError("There are too few Destination Cards left to swap so many.")
        player.destinations = kept + self.destinations.draw(len(cards), known)
        self.destinations.pile += cards

    def _complete(self, player: PlayerState) -> None:
        fresh = player.connected(player.destinations, self.town)
        mended = player.connected(player.undone, self.town) if player.undone else []
        if not fresh and not mended:
            raise IllegalActionError("Your markers connect none of your Destination Cards.")
        player.destinations = _without(player.destinations, fresh)
        player.undone = _without(player.undone, mended)
        player.completed += fresh + mended
        if fresh:
            self.quiet_turns = -1
        if self.mode.ending == "target" and self.setup.worth(player.completed) >= self.mode.target:
            if not self.mode.finish_round:
                self.ending = Ending.TARGET
                return
            self.is_last_round = True
        player.destinations += self.destinations.draw(len(fresh), player.known_destinations())
        self.ran_dry |= not self.destinations.supply(player.known_destinations())

    def _faster_faster(self, player: PlayerState) -> None:
        self.hurrying = _first_of(player.hand, self.setup.faster_faster, "Faster Faster")
        player.hand += self.journeys.draw(self.mode.faster_cards + self._shortfall(player))
        player.hand.remove(self.hurrying)

    def _clear(self, player: PlayerState, spot: int) -> None:
        card = _first_of(player.hand, self.setup.clear_roads, "Clear Roads")
        owner = next((p for p in self.players if spot >= 0 and p.spots >> spot & 1), None)
        if owner is None:
            raise IllegalActionError("There is no marker on that Spot.")
        owner.take_back(spot, self.town)
        self.free |= 1 << spot
        if self.mode.clear_roads_undoes:
            standing = owner.connected(owner.completed, self.town)
            owner.undone += _without(owner.completed, standing)
            owner.completed = standing
        player.hand += self.journeys.draw(1 + self._shortfall(player))
        player.hand.remove(card)
        self.journeys.pile.append(card)

    def _shortfall(self, player: PlayerState) -> int:
        """Count the cards that an empty deck left owing, to be made up at the next draw."""
        return max(self.mode.hand - len(player.hand), 0)

    def _refill(self, player: PlayerState, kept: list[int], played: Cards) -> None:
        player.hand = kept + self.journeys.draw(self.mode.hand - len(kept))
        self.journeys.pile += played  # only now, so that they are not drawn straight back

    def _end_turn(self) -> None:
        if self.hurrying is not None:
            self.journeys.pile.append(self.hurrying)
            self.hurrying = None
        self.turns += 1
        self.quiet_turns += 1
        self.seat = (self.seat + 1) % len(self.players)
        ending = self.mode.ending
        if self.is_last_round:
            self.ending = None if self.seat else Ending.TARGET
        elif ending == "deck" and not self.journeys.supply():
            self.ending = Ending.DECK
        elif ending == "board" and not any(p.may_take(self.free) for p in self.players):
            self.ending = Ending.BOARD
        elif self.quiet_turns >= self._stall_turns and not self.ending:
            self.ending = Ending.STALLED


def _without(held: list[int], cards: Iterable[int]) -> list[int]:
    kept = held.copy()
    try:
        for card in cards:
            kept.remove(card)
    except ValueError:
        raise IllegalActionError("You do not hold those cards.") from None
    return kept


def _first_of(hand: list[int], cards: frozenset[int], name: str) -> int:
    if not cards:
        raise IllegalActionError(f"{name} is no action in this mode.")
    if cards.isdisjoint(hand):
        raise IllegalActionError(f"You hold no {name} card.")
    return min(cards.intersection(hand))


class Rival(NamedTuple):
    """What a player can see of another."""

    points: int
    """On the cards that lie face up."""
    spots: Spots
    network: Network
    markers: int


class View:
    """What one seat may know of a game in progress, which is all that its bot is given."""

    def __init__(self, state: RouteState, seat: int) -> None:
        self._state = state
        self.setup = state.setup
        self.me = state.players[seat]

    @property
    def free(self) -> Spots:
        return self._state.free

    @property
    def hurrying(self) -> bool:
        return self._state.hurrying is not None

    @property
    def is_last_round(self) -> bool:
        return self._state.is_last_round

    @property
    def quiet_rounds(self) -> int:
        return self._state.quiet_turns // len(self._state.players)

    @property
    def journeys_left(self) -> int:
        return self._state.journeys.supply()

    @property
    def destinations_left(self) -> int:
        return self._state.destinations.supply(self.me.known_destinations())

    @property
    def seats(self) -> int:
        return len(self._state.players)

    @property
    def laid_down(self) -> list[int]:
        """Every Destination Card that any player has shown."""
        return [card for each in self._state.players for card in each.completed + each.undone]

    @property
    def rivals(self) -> list[Rival]:
        others = (player for player in self._state.players if player is not self.me)
        return [Rival(self.setup.worth(p.completed), p.spots, p.network, p.markers) for p in others]

"""The expert bot, which weighs each route by the cards that it holds and those that it may draw.

Its constants were tuned in matches against the sensible bot and against itself.
"""

import math

import numpy as np

from playpress.kinds.routes.rules.actions import (
    PASS,
    Action,
    ClearRoads,
    Complete,
    Draw,
    FasterFaster,
    Swap,
)
from playpress.kinds.routes.rules.bots import (
    discard_towards,
    holds,
    markers_in_the_way,
    pick,
    secure_one,
)
from playpress.kinds.routes.rules.engine import View
from playpress.kinds.routes.rules.prospects import WHOLE, ProspectFinder, Worths
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import Spots, members
from playpress.simulation.state import Rng

WILD_COST = 0.8  # what a route keeps of its worth if it takes a Wild
NEARLY = 0.7  # of the best route's worth, for another to be worth keeping cards for


class Expert:
    """Chooses actions in the games of one mode, from a player's view alone."""

    def __init__(self, setup: Setup) -> None:
        self._turn = _TargetTurn if setup.mode.has_target else _ScoredTurn
        self.finder = ProspectFinder(setup.town, setup.markers, self._turn.FADING)
        self.points = np.array(setup.points, dtype=np.float64)
        deck = np.array(setup.decks(lambda: 0)[1].cards, dtype=np.intp)
        self.copies = np.bincount(deck, minlength=len(setup.points)).astype(np.float64)

    def __call__(self, view: View, rng: Rng) -> Action:
        return self._turn(self, view, rng).choose()


class _Turn:
    """What the expert works out on every turn, however the game ends."""

    def __init__(self, expert: Expert, view: View, rng: Rng) -> None:
        self.expert, self.view, self.rng = expert, view, rng
        self.me, self.setup, self.mode = view.me, view.setup, view.setup.mode
        self.prospects = expert.finder.prospects(self.me.routes, view.free)
        self.needs = self.prospects.needs
        self.held = self.me.destinations + self.me.undone
        self.connected = [card for card in self.held if not self.needs[card]]
        self.allowed = self.me.may_take(view.free)

    def unseen(self) -> tuple[Worths, float]:
        """Count the copies of each card that might yet be drawn, and all of them together."""
        unseen = self.expert.copies.copy()
        if self.mode.dice:
            unseen[self.me.known_destinations()] = 0
        else:
            for card in self.me.destinations + self.view.laid_down:
                unseen[card] -= 1
        return unseen, max(sum(unseen.tolist()), 1)

    def gains(self, points: Worths, unseen: Worths, chance: float) -> list[float]:
        """Give each route's worth, if each unseen card will be drawn with that chance."""
        weights = unseen * int(WHOLE * chance)
        for card in self.held:
            weights[card] += WHOLE
        gains: list[float] = self.prospects.gains.dot(weights * points).tolist()
        return gains

    def best_payable(self, gains: list[float]) -> tuple[float, Spots]:
        """Find the best Spots that the hand pays for, with their worth."""
        plainly, payable = self.setup.payment_cache.payable(self.me.hand)
        payable &= self.allowed
        best, spots = 0.0, 0
        for gain, route in zip(gains, self.expert.finder.routes, strict=True):
            if gain >= best and route & payable:
                plain = route & payable & plainly
                worth, lanes = (gain, plain) if plain else (gain * WILD_COST, route & payable)
                if worth >= best:
                    best, spots = worth, lanes | spots if worth == best else lanes
        return best, spots

    def wanted(self, gains: list[float]) -> Spots:
        """Give the Spots of the best routes, whatever the hand."""
        least = NEARLY * max(gains, default=0)
        routes = zip(gains, self.expert.finder.routes, strict=True)
        return self.allowed & sum([route for gain, route in routes if gain >= least])

    def can_hurry(self) -> bool:
        view = self.view
        return (
            holds(view, self.setup.faster_faster) and not view.hurrying and view.journeys_left > 0
        )

    def change_cards(self, wanted: Spots, rivals: Spots = 0) -> Action:
        """Get new Journey Cards. Clear Roads brings one too, and may take one of `rivals`."""
        view = self.view
        if view.hurrying:
            return PASS
        if holds(view, self.setup.clear_roads) and (spots := markers_in_the_way(view) or rivals):
            return ClearRoads(pick(members(spots), self.rng))
        return Draw() if self.mode.draw_instead else discard_towards(view, wanted)


class _TargetTurn(_Turn):
    """A turn of a race to a target, which goes on whatever brings the most points nearer."""

    FADING = 0.6
    DRAWS_A_POINT = 0.4  # cards still to be drawn, for each point that those in hand leave wanting
    PATIENCE = 0.3  # of the best route's worth, below which it is better to change cards
    URGENCY = 0.6  # of the worth of the cards that Complete! would bring

    def choose(self) -> Action:
        view, setup, connected = self.view, self.setup, self.connected
        short = self.mode.target - setup.worth(self.me.completed + connected)
        is_all_done = len(connected) == len(self.held)
        if connected and not view.hurrying and (short <= 0 or is_all_done or view.is_last_round):
            return Complete()
        points, (unseen, cards) = np.minimum(self.expert.points, max(short, 1)), self.unseen()
        wanting = max(short + setup.worth(connected) - setup.worth(self.held), 0) + 1
        gains = self.gains(points, unseen, self.DRAWS_A_POINT * wanting / cards)
        most = max(gains, default=0) if self.allowed else 0
        other, action = self._new_destinations(points * self.prospects.nearness, unseen, cards)
        if self.can_hurry() and most > other:
            return FasterFaster()
        gain, spots = self.best_payable(gains)
        is_pressed = view.quiet_rounds > 1
        if spots and gain > max(other, 0 if is_pressed else self.PATIENCE * most):
            return secure_one(view, spots, self.rng)
        if action and other > self.PATIENCE * most:
            return action
        return self._when_stuck() or self.change_cards(self.wanted(gains), self._leader_spots())

    def _new_destinations(
        self, worths: Worths, unseen: Worths, cards: float
    ) -> tuple[float, Action | None]:
        """Choose between Complete! and swapping the poor cards, and give that choice's worth."""
        if self.view.hurrying:
            return 0, None
        fresh = float(worths.dot(unseen)) / cards
        poor = [card for card in self.me.destinations if self.needs[card] and worths[card] < fresh]
        poor = poor and poor[: self.view.destinations_left]
        swapping = WHOLE * sum([fresh - float(worths[card]) for card in poor])
        completing = WHOLE * self.URGENCY * fresh * len(self.connected)
        if self.connected and completing >= swapping:
            return completing, Complete()
        return swapping, Swap(tuple(poor)) if poor else None

    def _when_stuck(self) -> Action | None:
        """Give up on Spots that have gone unpaid for so long that no hand may pay for them."""
        view = self.view
        if view.hurrying or view.quiet_rounds < min(3, self.mode.stall_rounds // 2):
            return None
        if self.connected:
            return Complete()
        swapped = self.me.destinations[: view.destinations_left]
        return Swap(tuple(swapped)) if swapped and self.rng() < 0.5 else None

    def _leader_spots(self) -> Spots:
        if not holds(self.view, self.setup.clear_roads):
            return 0
        standings = [(r.points, r.spots.bit_count(), r.spots) for r in self.view.rivals if r.spots]
        return max(standings)[-1] if standings else 0


class _ScoredTurn(_Turn):
    """A turn of a game that is scored at its end.

    The expert builds one network, and then goes through the deck for the cards that it connects.
    """

    FADING = 0.25
    DRAWS = 20  # the most cards that it expects to see
    HURRIED, PATIENT = 0.15, 0.6  # of the best route's worth, for another to be worth a marker
    WORTH_A_TURN = 0.1  # points: a deck that yields less is not worth prolonging the game for
    LOOKAHEAD = 8  # turns
    SPARE_ROUNDS = 3  # in which to end a game that is about to stall

    def choose(self) -> Action:
        view, me, (unseen, cards) = self.view, self.me, self.unseen()
        turns, is_pressed = self._time_left()
        drawing = None if view.hurrying else self._go_through_deck(unseen, cards, turns)
        # Nobody can end a game for the whole board while this player still has a marker.
        keeps_last = self.mode.ending == "board" and me.markers == 1 and drawing
        if self.allowed and (is_pressed or not keeps_last):
            draws = self.DRAWS if self.mode.ending == "board" else min(self.DRAWS, turns)
            gains = self.gains(self.expert.points, unseen, draws / cards)
            if is_pressed or not drawing or any(gains):
                return self._build(gains, drawing, turns, is_pressed)
        if self.mode.ending == "board":
            return drawing or PASS
        if is_pressed and isinstance(drawing, Swap):
            drawing = None
        return drawing or self.change_cards(0)

    def _build(
        self, gains: list[float], drawing: Action | None, turns: int, is_pressed: bool
    ) -> Action:
        """Secure a Spot if a good one can be paid for.

        With markers for nearly every attraction, or for every turn that is left, it is time that
        is short. Then almost any route will do, and Complete! waits.
        """
        me, is_deck = self.me, self.mode.ending == "deck"
        has_plenty = self.setup.markers >= len(me.network) - 2 or (is_deck and me.markers > turns)
        if isinstance(drawing, Complete) and not has_plenty:
            return drawing
        if self.can_hurry():
            return FasterFaster()
        least = 0 if is_pressed else (self.HURRIED if has_plenty else self.PATIENT) * max(gains)
        gain, spots = self.best_payable(gains)
        if spots and gain >= least:
            return secure_one(self.view, spots, self.rng)
        if drawing and ((is_deck and turns <= 2) or len(self.connected) == len(self.held)):
            return drawing
        return self.change_cards(self.allowed if is_pressed else self.wanted(gains))

    def _time_left(self) -> tuple[int, bool]:
        """Guess the turns that the player is sure of, and tell if the game is about to stall."""
        view, mode = self.view, self.mode
        quiet = view.quiet_rounds
        spare = max(mode.stall_rounds - self.SPARE_ROUNDS, mode.stall_rounds // 2) - quiet
        if mode.ending == "deck":
            turns = view.journeys_left // (max(mode.draw_instead, 2) * view.seats)
            return turns, quiet > 0 and turns > spare
        theirs = max([rival.markers for rival in view.rivals], default=0)
        return max(theirs, spare + self.me.markers - 1 if self.allowed else 0), spare <= 0

    def _go_through_deck(self, unseen: Worths, cards: float, turns: int) -> Action | None:
        """Complete or swap, unless new Destination Cards are likely to cost more than they earn."""
        points, left = self.setup.points, self.view.destinations_left
        deck = [each for each in zip(points, unseen.tolist(), self.needs, strict=True) if each[1]]
        if not left or not deck:
            return None
        chance = sum([copies for _, copies, needs in deck if not needs]) / cards
        earned = sum([worth * copies for worth, copies, needs in deck if not needs]) / cards
        penalties = [(-worth, copies) for worth, copies, needs in deck if needs]
        fresh = -math.inf  # what a new card is worth, with ever more turns to swap it in
        for _ in range(min(turns, self.LOOKAHEAD) + 1):
            kept = math.fsum([copies * max(penalty, fresh) for penalty, copies in penalties])
            fresh = earned + chance * max(fresh, 0) + kept / cards
        poor = [c for c in self.me.destinations if self.needs[c] and -points[c] < fresh][:left]
        is_worth_it = fresh > 0 and earned > self.WORTH_A_TURN
        if self.connected and is_worth_it and not (chance > 0.5 and poor):
            return Complete()
        return Swap(tuple(poor)) if poor else None

"""Plays games of routes for the simulation, and records what happens in them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.kinds.routes.agreements import CLEAR_ROADS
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
from playpress.kinds.routes.rules.bots import BOTS
from playpress.kinds.routes.rules.engine import RouteState
from playpress.kinds.routes.rules.player import PlayerState
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.view import View
from playpress.kinds.routes.simulation.taboo import TABOO_ACTIONS, TabooMatch
from playpress.simulation.agreement import Agreement
from playpress.simulation.matches import CountedNames, LogEntry, Match, MatchRecord
from playpress.simulation.result import PlayTerms
from playpress.simulation.state import Rng

ACTIONS = {
    Secure: "secure",
    Complete: "complete",
    Discard: "discard",
    Draw: "draw",
    Swap: "swap",
    FasterFaster: "faster-faster",
    ClearRoads: "clear-roads",
}
DISCARDS = ("discard", "swap", "pass")
TERMS = PlayTerms(
    use="Spot is secured",
    goal="Destination Card",
    stall_reasons={
        "destination-cards": "the Destination Cards run out",
        "journey-cards": "the Journey Cards run out",
        "markers": "the markers run out",
        "blocked": "rivals' markers cut off the ways that players need",
        "payments": "the Spots that players need go unpaid",
    },
)


class RouteMatchFactory:
    """Starts simulated games of routes in one mode."""

    def __init__(self, game: RouteGame, mode: RouteMode) -> None:
        self.setup = setup = Setup(game, mode)
        absent = {
            Discard: mode.draw_instead,
            Draw: not mode.draw_instead,
            FasterFaster: not setup.faster_faster,
            ClearRoads: not setup.clear_roads,
        }
        actions = [*(name for sort, name in ACTIONS.items() if not absent.get(sort)), "pass"]
        self.names = CountedNames(
            TABOO_ACTIONS if mode.taboo else actions, game.spot_ids, game.destination_ids, DISCARDS
        )
        self.terms = TERMS
        self.agreements: Sequence[Agreement] = (
            (CLEAR_ROADS[mode.clear_roads_undoes],) if "clear-roads" in self.names.actions else ()
        )

    def check(self, players: int) -> None:
        self.setup.check_deal(players)

    def deal(self, players: int, bot: str, rng: Rng) -> Match:
        if self.setup.mode.taboo:
            return TabooMatch(self.setup, bot, rng)
        return RouteMatch(RouteState(self.setup, players, rng).deal(), bot, rng)

    def components(self) -> LogEntry:
        """Describe the Spots and the decks, for the head of a log.

        With dice, a card's `count` is how many cells of its table show it.
        """
        game = self.setup.game
        journeys, destinations = (Counter(deck.cards) for deck in self.setup.decks(lambda: 0))
        return {
            "markers": game.markers,
            "spots": {
                name: {"ends": [*map(str, s.ends)], "colour": s.colour.name, "number": s.number}
                for name, s in zip(game.spot_ids, game.spots, strict=True)
            },
            "journey_cards": {
                game.journey_ids[index]: {
                    "card": card.type,
                    "colour": card.colour and card.colour.name,
                    "number": card.number,
                    "count": journeys[index],
                }
                for index, card in enumerate(game.journey_cards)
            },
            "destination_cards": {
                game.destination_ids[index]: {
                    "ends": [*map(str, card.ends)],
                    "points": card.points,
                    "count": destinations[index],
                }
                for index, card in enumerate(game.destination_cards)
            },
        }


class RouteMatch:
    """One simulated game of routes, with the same bot in every seat."""

    def __init__(self, state: RouteState, bot: str, rng: Rng) -> None:
        self.state = state
        self.game = state.setup.game
        self.views = [View(state, seat) for seat in range(len(state.players))]
        self.bot = BOTS[bot]
        self.rng = rng

    def step(self) -> None:
        self.state.apply(self.bot(self.views[self.state.seat], self.rng))

    def logged_step(self) -> LogEntry:
        state = self.state
        player = state.players[state.seat]
        before, completed = self._cards_of(player), len(player.completed)
        journeys, destinations = len(state.journeys.drawn), len(state.destinations.drawn)
        self.step()
        return {
            **before,
            **self._describe(state.history[-1], player.completed[completed:]),
            "drawn": self._journeys(state.journeys.drawn[journeys:]),
            "drawn_destinations": self._destinations(state.destinations.drawn[destinations:]),
        }

    def position(self) -> LogEntry:
        seats = [
            {
                **self._cards_of(player),
                "completed": self._destinations(player.completed),
                "undone": self._destinations(player.undone),
                "markers": player.markers,
                "score": player.score(self.state.setup).points,
            }
            for player in self.state.players
        ]
        return {"seats": seats}

    def record(self) -> MatchRecord:
        state = self.state
        actions: dict[str, int] = {}
        opens_turn = True
        for action in state.history:
            if opens_turn:
                name = _name(action)
                actions[name] = actions.get(name, 0) + 1
            opens_turn = type(action) is not FasterFaster
        return MatchRecord(
            actions,
            [action.spot for action in state.history if type(action) is Secure],
            state.destinations.drawn,
            [card for player in state.players for card in player.scoring(state.setup)],
        )

    def stall_cause(self) -> str:
        """Name what ran out, or else what holds up the most players."""
        state = self.state
        # A small deck may be all dealt out, yet not be what stops anyone.
        used_up = sum(len(p.completed) - len(p.destinations) for p in state.players) > 0
        none_left = not any(view.destinations_left for view in self.views)
        if state.mode.ending == "target" and used_up and none_left:
            return "destination-cards"
        if not state.journeys.supply():
            return "journey-cards"
        if state.mode.ending == "board":
            return "payments"
        return Counter(map(self._player_stall_cause, state.players)).most_common(1)[0][0]

    def _player_stall_cause(self, player: PlayerState) -> str:
        town, free = self.state.town, self.state.free
        cards = player.destinations + player.undone
        lengths = [town.ways(player.network, card, free)[0] for card in cards]
        if any(0 < length <= player.markers for length in lengths):
            return "payments"
        if any(length > 0 for length in lengths) or not player.markers:
            return "markers"
        return "blocked" if cards else "destination-cards"

    def _describe(self, action: Action, laid_down: list[int]) -> LogEntry:
        entry: LogEntry = {"action": _name(action)}
        if isinstance(action, Secure | ClearRoads):
            entry["spot"] = self.game.spot_ids[action.spot]
        if isinstance(action, Secure | Discard):
            entry["cards"] = self._journeys(action.cards)
        if isinstance(action, Secure):
            entry["values"] = action.values
        if isinstance(action, Swap):
            entry["cards"] = self._destinations(action.cards)
        if isinstance(action, Complete):
            entry["cards"] = self._destinations(laid_down)
        return entry

    def _cards_of(self, player: PlayerState) -> LogEntry:
        destinations = self._destinations(player.destinations)
        return {"hand": self._journeys(player.hand), "destinations": destinations}

    def _journeys(self, cards: Iterable[int]) -> list[str]:
        return [self.game.journey_ids[card] for card in cards]

    def _destinations(self, cards: Iterable[int]) -> list[str]:
        return [self.game.destination_ids[card] for card in cards]


def _name(action: Action) -> str:
    return "pass" if type(action) is Discard and action == PASS else ACTIONS[type(action)]

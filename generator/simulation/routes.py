"""Simulated games of routes."""

from collections import Counter
from collections.abc import Iterable

from playpress.content.model.routes import RouteGame, RouteMode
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
from playpress.rules.routes.bots import BOTS
from playpress.rules.routes.engine import Table
from playpress.rules.routes.player import Player
from playpress.rules.routes.setup import Setup
from playpress.rules.routes.view import View
from playpress.rules.state import Luck
from playpress.simulation.matches import Account, Entry, Match, Names
from playpress.simulation.taboo import TABOO_ACTIONS, TabooMatch

ACTIONS = {
    Secure: "secure",
    Complete: "complete",
    Discard: "discard",
    Draw: "draw",
    Swap: "swap",
    FasterFaster: "faster-faster",
    ClearRoads: "clear-roads",
}


class RouteDealer:
    def __init__(self, game: RouteGame, mode: RouteMode) -> None:
        self.setup = setup = Setup(game, mode)
        absent = {
            Discard: mode.draw_instead,
            Draw: not mode.draw_instead,
            FasterFaster: not setup.faster_faster,
            ClearRoads: not setup.clear_roads,
        }
        actions = [*(name for sort, name in ACTIONS.items() if not absent.get(sort)), "pass"]
        self.names = Names(
            TABOO_ACTIONS if mode.taboo else actions, game.spot_ids, game.destination_ids
        )
        agreed = "clear-roads" in self.names.actions
        self.clear_roads_undoes = mode.clear_roads_undoes if agreed else None

    def check(self, players: int) -> None:
        self.setup.check_deal(players)

    def deal(self, players: int, bot: str, luck: Luck) -> Match:
        if self.setup.mode.taboo:
            return TabooMatch(self.setup, bot, luck)
        return RouteMatch(Table(self.setup, players, luck).deal(), bot, luck)

    def components(self) -> Entry:
        """With dice, a card's `count` is how many cells of its table show it."""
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
    def __init__(self, state: Table, bot: str, luck: Luck) -> None:
        self.state = state
        self.game = state.setup.game
        self.views = [View(state, seat) for seat in range(len(state.players))]
        self.bot = BOTS[bot]
        self.luck = luck

    def step(self) -> None:
        self.state.apply(self.bot(self.views[self.state.seat], self.luck))

    def logged_step(self) -> Entry:
        table = self.state
        player = table.players[table.seat]
        before, completed = self._cards_of(player), len(player.completed)
        journeys, destinations = len(table.journeys.drawn), len(table.destinations.drawn)
        self.step()
        return {
            **before,
            **self._describe(table.history[-1], player.completed[completed:]),
            "drawn": self._journeys(table.journeys.drawn[journeys:]),
            "drawn_destinations": self._destinations(table.destinations.drawn[destinations:]),
        }

    def position(self) -> Entry:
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

    def account(self) -> Account:
        table = self.state
        actions: dict[str, int] = {}
        opens_turn = True
        for action in table.history:
            if opens_turn:
                name = _name(action)
                actions[name] = actions.get(name, 0) + 1
            opens_turn = type(action) is not FasterFaster
        return Account(
            actions,
            [action.spot for action in table.history if type(action) is Secure],
            table.destinations.drawn,
            [card for player in table.players for card in player.scoring(table.setup)],
        )

    def stall_cause(self) -> str:
        """What ran out, or else what holds up the most players."""
        table = self.state
        # A small deck may be all dealt out, yet not be what stops anyone.
        used_up = sum(len(p.completed) - len(p.destinations) for p in table.players) > 0
        none_left = not any(view.destinations_left for view in self.views)
        if table.mode.ending == "target" and used_up and none_left:
            return "destination-cards"
        if not table.journeys.supply():
            return "journey-cards"
        if table.mode.ending == "board":
            return "payments"
        return Counter(map(self._holdup, table.players)).most_common(1)[0][0]

    def _holdup(self, player: Player) -> str:
        town, free = self.state.town, self.state.free
        cards = player.destinations + player.undone
        lengths = [town.ways(player.network, card, free)[0] for card in cards]
        if any(0 < length <= player.markers for length in lengths):
            return "payments"
        if any(length > 0 for length in lengths) or not player.markers:
            return "markers"
        return "blocked" if cards else "destination-cards"

    def _describe(self, action: Action, laid_down: list[int]) -> Entry:
        entry: Entry = {"action": _name(action)}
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

    def _cards_of(self, player: Player) -> Entry:
        destinations = self._destinations(player.destinations)
        return {"hand": self._journeys(player.hand), "destinations": destinations}

    def _journeys(self, cards: Iterable[int]) -> list[str]:
        return [self.game.journey_ids[card] for card in cards]

    def _destinations(self, cards: Iterable[int]) -> list[str]:
        return [self.game.destination_ids[card] for card in cards]


def _name(action: Action) -> str:
    return "pass" if type(action) is Discard and action == PASS else ACTIONS[type(action)]

"""Plays games of routes and of Taboo for the simulation, and records what happens in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from operator import attrgetter
from random import Random

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.kinds.routes.rules.actions import (
    PASS,
    Action,
    ClearRoads,
    Complete,
    Discard,
    FasterFaster,
    Secure,
    Swap,
)
from playpress.kinds.routes.rules.bots import Bot, blocker, random, sensible
from playpress.kinds.routes.rules.engine import PlayerState, RouteState, View
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.taboo import Guess, Taboo, guess
from playpress.simulation.matches import (
    TOO_LONG,
    CountedNames,
    LogEntry,
    MatchDetail,
    MatchFactory,
    MatchRecord,
    SteppedMatch,
)
from playpress.simulation.result import Flaw, PlayTerms
from playpress.simulation.state import Agreement, Rng

DISCARDS = ("discard", "swap", "pass")
CLEAR_ROADS = {
    undoes: Agreement("clear_roads_undoes", undoes, description, ("--clear-roads", word))
    for undoes, description, word in (
        (False, "completed cards stand", "stands"),
        (True, "Clear Roads undoes cards", "undoes"),
    )
}
"""What the players settle before they start."""
DRY, FORMALITY = "deck-dry", "ending-formality"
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
    place="Spot",
    unaided="without a Wild",
    card="Journey Card",
    flaws={
        DRY: Flaw("Deck runs dry", "the Destination deck runs dry", 0.05),
        FORMALITY: Flaw(
            "Games with no penalty",
            "nobody is left with an uncompleted card, so no penalty applies",
            0.8,
        ),
    },
)

TABOO_ACTIONS = ("guess-right", "guess-wrong", "guess-unrewarded")


class RouteMatchFactory(MatchFactory):
    """Starts simulated games of routes in one mode."""

    def __init__(self, game: RouteGame, mode: RouteMode) -> None:
        self.setup = setup = Setup(game, mode)
        actions = ["secure", "complete", "draw" if mode.draw_instead else "discard", "swap"]
        actions += ["faster-faster"] if setup.faster_faster else []
        actions += ["clear-roads"] if setup.clear_roads else []
        self.names = CountedNames(
            TABOO_ACTIONS if mode.taboo else [*actions, "pass"],
            game.spot_ids,
            game.destination_ids,
            DISCARDS,
            game.journey_ids,
            _labels(game),
            () if mode.taboo else (DRY,) if mode.has_target else (DRY, FORMALITY),
        )
        self.terms = replace(TERMS, unit="marker") if mode.taboo else TERMS
        self.seconds_a_turn: int | None = mode.seconds_a_turn
        self._bot = cache(partial(bot_named, setup=setup))
        self.agreements: Sequence[Agreement] = (
            (CLEAR_ROADS[mode.clear_roads_undoes],) if "clear-roads" in self.names.actions else ()
        )

    def check(self, players: int) -> None:
        self.setup.check_deal(players)

    def start(self, bots: Sequence[str], seed: int) -> "RouteMatch | TabooMatch":
        rng = Random(seed).random
        if self.setup.mode.taboo:
            return TabooMatch(self.setup, bots, rng)
        state = RouteState(self.setup, len(bots), rng).deal()
        return RouteMatch(state, [self._bot(name) for name in bots], rng)

    def components(self) -> LogEntry:
        """Describe the Spots and the decks, for the head of a log.

        With dice, a card's `count` is how many cells of its table show it, and `deck_size` is
        how many Journey Cards may be thrown for in a game that ends with the deck.
        """
        game = self.setup.game
        journeys, destinations = (Counter(deck.cards) for deck in self.setup.decks(lambda: 0))
        return {
            "markers": self.setup.markers,
            "deck_size": self.setup.deck_size,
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


class RouteMatch(SteppedMatch):
    """One simulated game of routes."""

    def __init__(self, state: RouteState, bots: Sequence[Bot], rng: Rng) -> None:
        self.state: RouteState = state
        self.game = state.setup.game
        self.views = [View(state, seat) for seat in range(len(state.players))]
        self.bots = bots
        self.rng = rng

    def step(self) -> None:
        seat = self.state.seat
        self.state.apply(self.bots[seat](self.views[seat], self.rng))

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
        openings = state.history
        if state.setup.faster_faster:  # whose turn has a second action
            pairs = pairwise([PASS, *openings])
            openings = [action for before, action in pairs if type(before) is not FasterFaster]
        return MatchRecord(
            Counter(map(attrgetter("name"), openings)),
            [action.spot for action in state.history if type(action) is Secure],
            state.destinations.drawn,
            [card for player in state.players for card in player.scoring(state.setup)],
            list(self._flaws()),
        )

    def detail(self) -> MatchDetail:
        state, setup, seat = self.state, self.state.setup, 0
        goals = [player.known_destinations() for player in state.players]
        places: list[list[int]] = [[] for _ in state.players]
        unaided: list[int] = []
        played: list[int] = []
        thrown_away: list[int] = []
        for action in state.history:
            match action:
                case Secure(spot, cards):
                    places[seat].append(spot)
                    played += cards
                    unaided += [spot] if setup.payment_cache.wilds.isdisjoint(cards) else []
                case Discard(cards):
                    thrown_away += cards
                case Swap(cards):
                    goals[seat] += cards
                case ClearRoads():
                    played.append(min(setup.clear_roads))
                case FasterFaster():
                    played.append(min(setup.faster_faster))
                    continue  # with the same player
            seat = (seat + 1) % len(state.players)
        return MatchDetail(goals, places, unaided, played, thrown_away)

    def standings(self) -> Sequence[int]:
        """Give the points that lie face up, or at the end the scores."""
        state = self.state
        if state.ending:
            return [score.points for score in state.scores()]
        return [state.setup.worth(player.completed) for player in state.players]

    def _flaws(self) -> Iterator[str]:
        state = self.state
        if state.ran_dry:
            yield DRY
        if not state.mode.has_target and all(
            player.connected(player.destinations, state.town) == player.destinations
            for player in state.players
        ):
            yield FORMALITY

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
        entry: LogEntry = {"action": action.name}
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


def _labels(game: RouteGame) -> dict[str, str]:
    names = (
        *(f"{spot} from {spot.ends[0]} to {spot.ends[1]}" for spot in game.spots),
        *(f"{card} for {card.points}" for card in game.destination_cards),
        *map(str, game.journey_cards),
    )
    return dict(zip((*game.spot_ids, *game.destination_ids, *game.journey_ids), names, strict=True))


class TabooMatch(SteppedMatch):
    """One simulated game of Taboo."""

    def __init__(self, setup: Setup, bots: Sequence[str], rng: Rng) -> None:
        self.state: Taboo = Taboo(setup, rng)
        self.game = setup.game
        self.bots = bots
        self.rng = rng

    def step(self) -> None:
        self.state.apply(guess(self.state, self.bots[self.state.seat], self.rng))

    def logged_step(self) -> LogEntry:
        taken = {
            "drawn": [self.game.journey_ids[self.state.journey]],
            "drawn_destinations": [self.game.destination_ids[self.state.destination]],
        }
        self.step()
        action = self.state.history[-1]
        spot = None if action.spot is None else self.game.spot_ids[action.spot]
        return {**taken, "action": _guess_name(action), "spot": spot}

    def position(self) -> LogEntry:
        seats = [
            {"markers": team.markers, "score": score.markers, "longest_line": score.longest_line}
            for team, score in zip(self.state.teams, self.state.scores(), strict=True)
        ]
        return {"seats": seats}

    def record(self) -> MatchRecord:
        guesses, cards = self.state.history, self.state.destinations.drawn
        return MatchRecord(
            Counter(map(_guess_name, guesses)),
            [action.spot for action in guesses if action.spot is not None],
            cards,
            [card for card, action in zip(cards, guesses, strict=False) if action.right],
        )

    def standings(self) -> Sequence[int]:
        return [team.spots.bit_count() for team in self.state.teams]

    def stall_cause(self) -> str:
        """Give `TOO_LONG`, since only more rounds than the simulation will play can stall Taboo."""
        return TOO_LONG


def _guess_name(action: Guess) -> str:
    if not action.right:
        return "guess-wrong"
    return "guess-unrewarded" if action.spot is None else "guess-right"


def bot_named(name: str, setup: Setup) -> Bot:
    """Make one of the simulation's `BOTS`, for the games of one mode."""
    if name == "expert":
        from playpress.kinds.routes.rules.expert import Expert  # only it needs numpy

        return Expert(setup)
    return {"sensible": sensible, "blocker": blocker, "random": random}[name]

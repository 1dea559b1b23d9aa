"""Balances a game of routes: the changes that may be made, and which mends which trouble."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from statistics import median

from playpress.balancing.aims import Aims
from playpress.balancing.tuner import SETTINGS_TABLE, Change, Lever, Remedy
from playpress.content.kinds.routes.model import (
    MOST_MARKERS,
    CardType,
    DestinationCard,
    Ends,
    JourneyCard,
    RouteGame,
    RouteMode,
)
from playpress.content.kinds.routes.tables import HIGHEST_NUMBER
from playpress.content.model.findings import GameError
from playpress.content.model.game import Colour
from playpress.content.model.messages import counted, joined
from playpress.editing.table_files import Edit
from playpress.editing.text_files import mode_edits
from playpress.kinds.routes.dealing import more_trips, points_per_route, trips, with_trips
from playpress.kinds.routes.rules.bots import sensible
from playpress.kinds.routes.rules.engine import RouteState, View
from playpress.kinds.routes.rules.payments import Arithmetic, cheapest, deck_can_pay, is_wild
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.table_checks import distances
from playpress.validator.play import TURNS_A_PLAYER

USUAL_TURNS = (12, 20)
MARKERS, DESTINATIONS, JOURNEYS, SPOTS = "Markers", "Destination Cards", "Journey Cards", "Spots"
RULES = "House rules"

EASIER = (("wilds", 1), ("spots", 1), ("journeys", 1))
RICHER = (("destinations", 1), ("points", 1))
REMEDIES: Mapping[str, Sequence[Remedy]] = {
    "cards-too-few": (("destinations", 1), ("journeys", 1)),
    "destination-too-far": (("reach", 1),),
    "spot-unpayable": (("spots", 1), ("journeys", 1)),
    "spot-needs-wild": (("spots", 1), ("journeys", 1)),
    "points-out-of-line": (("fair points", 1),),
    "points-too-few": RICHER,
    "target-unreachable": RICHER,
    "destination-cards": RICHER,
    "markers": (("markers", 1), ("points", 1)),
    "blocked": (("points", 1), ("destinations", 1)),
    "journey-cards": (("journeys", 1),),
    "payments": EASIER,
    "discarding": (*EASIER, ("points", 1)),
}
LENGTHENS: Mapping[str, Remedy] = {
    "target": ("points", -1),
    "deck": ("journeys", 1),
    "board": ("markers", 1),
}
"""By how the game ends."""

MOST_WILDS = 0.15  # of the deck: with more, there is little adding up left to do
EASY = 0.75  # an easy number is paid at least this often, beside the easiest

GAMES, ROUNDS = 300, 20  # that are played to see how hard each card is
PRIOR_WEIGHT = 10  # completions, after which play counts for as much as a card's distance does
HANDS = 600  # that are dealt to see how hard each Spot is


class RouteTuner:
    """Tells `balance` what it may change in a game of routes, and turns the result into edits."""

    def __init__(self, game: RouteGame, mode: RouteMode, seed: int) -> None:
        self.game, self.mode = game, mode
        pull = RouteLevers(game, mode, seed)
        self.levers = {
            "finish round": Lever(RULES, pull.finish_round, 1, is_switch=True),
            "reach": Lever(MARKERS, pull.reach, 1, is_switch=True),
            "markers": Lever(MARKERS, pull.markers, 2),
            "journeys": Lever(JOURNEYS, pull.journeys, 4),
            "wilds": Lever(JOURNEYS, pull.wilds, 2),
            "spots": Lever(SPOTS, pull.spots, 5),
            "fair points": Lever(DESTINATIONS, pull.fair_points, 2),
            "destinations": Lever(DESTINATIONS, pull.destinations, 3),
            "points": Lever(DESTINATIONS, pull.points, 3),
        }
        lever, way = LENGTHENS[mode.ending]
        shorter = ((lever, -way), *EASIER[:2])
        self.remedies = {**REMEDIES, "too-short": ((lever, way),), "too-long": shorter}
        if mode.has_target and not mode.finish_round:
            self.remedies["unfair"] = (("finish round", 1),)

    def aims(self, turns: tuple[float, float] | None, players: int | None) -> Aims:
        """Say what the balanced game must achieve, and in which modes.

        The mode with the highest target is tried too, since it is the first to stall.
        """
        game, mode = self.game, self.mode
        races = [m for m in game.modes if m.has_target and not m.dice]
        longest = max(races, key=lambda race: race.target, default=mode)
        seats = (players,) if players else tuple(game.player_counts(mode))
        also = () if longest == mode or mode.taboo else (longest,)
        if mode in races:
            return Aims(mode, seats, turns or USUAL_TURNS, also)
        # Players pass while a board fills up, so only a race to a target can be held to few.
        return Aims(mode, seats, turns or TURNS_A_PLAYER, also, discarding=1)

    def changes(self, tuned: RouteGame) -> Iterator[Change]:
        if more := tuned.markers - self.game.markers:
            words = f"Markers for each player: {self.game.markers} → {tuned.markers}"
            edit = Edit(SETTINGS_TABLE, None, {"markers": tuned.markers})
            yield Change(MARKERS, words, [edit], max(more, 0) / 4)
        yield from self._modes(tuned)
        yield from self._destinations(tuned)
        yield from self._journeys(tuned)
        before = {spot.source: spot for spot in self.game.spots}
        for spot in tuned.spots:
            if (old := before[spot.source]) != spot:
                words = f"{spot.ends[0]} to {spot.ends[1]}: {old} → {spot}"
                edit = Edit("spots", spot.source.row, {"number": spot.number})
                yield Change(SPOTS, words, [edit])

    def _modes(self, tuned: RouteGame) -> Iterator[Change]:
        pairs = list(zip(self.game.modes, tuned.modes, strict=True))
        if rounded := [new.name for old, new in pairs if new.finish_round != old.finish_round]:
            words = (
                "finish_round: play out the round in which the target is reached, and let the "
                f"highest score win. In {joined(rounded)}"
            )
            keys = mode_edits(self.game, tuned, "finish_round")
            yield Change(RULES, words, [Edit(SETTINGS_TABLE, None, keys)])
        if counts := [(old, new) for old, new in pairs if new.markers != old.markers]:
            words = ", ".join(f"{old.markers} → {new.markers} in {new.name}" for old, new in counts)
            edit = Edit(SETTINGS_TABLE, None, mode_edits(self.game, tuned, "markers"))
            yield Change(MARKERS, f"Markers for each player: {words}", [edit])

    def _destinations(self, tuned: RouteGame) -> Iterator[Change]:
        def change(words: str, cells: dict[str, object], reprints: int) -> Change:
            edit = Edit("destination_cards", card.source.row, cells)
            return Change(DESTINATIONS, f"{card}: {words}", [edit], reprints)

        before = {card.source: card for card in self.game.destination_cards}
        for card in tuned.destination_cards:
            old, worth = before.get(card.source), counted(card.points, "point")
            if old is None:
                words = f"new, {worth}, {card.count} copies" if card.count > 1 else f"new, {worth}"
                cells = {"from": card.ends[0], "to": card.ends[1], "points": card.points}
                yield change(words, {**cells, "count": card.count}, card.count)
                continue
            if card.points != old.points:
                yield change(f"{old.points} → {worth}", {"points": card.points}, old.count)
            if more := card.count - old.count:
                yield change(f"{old.count} → {card.count} copies", {"count": card.count}, more)

    def _journeys(self, tuned: RouteGame) -> Iterator[Change]:
        before = {card.source: card.count for card in self.game.journey_cards}
        for card in tuned.journey_cards:
            if card.count != (old := before.get(card.source, 0)):
                design = {"card": card.type, "colour": card.colour, "number": card.number}
                cells = {**({} if old else design), "count": card.count}
                edit = Edit("journey_cards", card.source.row, cells)
                words = f"{card}: {old} → {card.count} cards"
                yield Change(JOURNEYS, words, [edit], abs(card.count - old))


class RouteLevers:
    """The changes that `balance` may make, each a method that gives the changed game."""

    def __init__(self, game: RouteGame, mode: RouteMode, seed: int) -> None:
        self.game, self.mode, self.seed = game, mode, seed

    @cached_property
    def hardness(self) -> Mapping[Ends, float]:
        return turns_to_complete(self.game, self.mode, Random(f"hardness {self.seed}"))

    def markers(self, game: RouteGame, more: int) -> RouteGame:
        """Give each player `more` markers in the mode, or fewer if that is negative."""
        markers = game.markers_in(game.mode(self.mode.name)) + more
        return game.with_keys(self.mode.name, {"markers": min(max(markers, 1), MOST_MARKERS)})

    def reach(self, game: RouteGame, _: int) -> RouteGame:
        """Give every mode the markers that the longest Destination Card takes."""
        longest = max((routes for _, routes in distances(game)), default=0)
        for mode in game.modes:
            if game.markers_in(game.mode(mode.name)) < longest:
                game = game.with_keys(mode.name, {"markers": longest})
        return game

    def finish_round(self, game: RouteGame, _: int) -> RouteGame:
        """Have the last round played out, in the mode and in those that are based on it."""
        return game.with_keys(self.mode.name, {"finish_round": True})

    def destinations(self, game: RouteGame, more: int) -> RouteGame:
        """Add `more` Destination Cards, at the deck's usual points for a route."""
        return with_trips(game, more_trips(game, more, Random(self.seed)), points_per_route(game))

    def fair_points(self, game: RouteGame, count: int) -> RouteGame:
        """Reset the points of the `count` cards whose points fit their hardness worst.

        Each gets what the deck's usual rate would give it.
        """
        cards = list(game.destination_cards)
        rate = median([card.points / self.hardness[card.ends] for card in cards] or [0])
        fair = [min(max(rate * self.hardness[card.ends], 1), HIGHEST_NUMBER) for card in cards]
        worst = sorted(range(len(cards)), key=lambda n: -abs(cards[n].points - fair[n]))
        for n in worst[:count]:
            cards[n] = replace(cards[n], points=round(fair[n]))
        return replace(game, destination_cards=tuple(cards))

    def points(self, game: RouteGame, more: int) -> RouteGame:
        """Add `more` points to the Destination Cards, or take some away if that is negative.

        Each point goes to the card that pays least for its turns, or leaves the best paid.
        """
        cards, way = list(game.destination_cards), 1 if more > 0 else -1

        def claim(card: DestinationCard) -> float:
            return way * self.hardness[card.ends] / (card.points + way / 2)

        for _ in range(abs(more)):
            if movable := [card for card in cards if 1 <= card.points + way <= HIGHEST_NUMBER]:
                card = max(movable, key=claim)
                cards[cards.index(card)] = replace(card, points=card.points + way)
        return replace(game, destination_cards=tuple(cards))

    def wilds(self, game: RouteGame, more: int) -> RouteGame:
        """Add up to `more` Wilds, while they stay within `MOST_WILDS` of the deck."""
        wilds = sum(card.count for card in game.journey_cards if card.type is CardType.WILD)
        others = sum(card.count for card in game.journey_cards) - wilds
        room = int(others * MOST_WILDS / (1 - MOST_WILDS)) - wilds
        return _with_copies(game, Counter({JourneyCard(CardType.WILD): max(min(more, room), 0)}))

    def journeys(self, game: RouteGame, more: int) -> RouteGame:
        """Add `more` numbered cards, or take some away if that is negative.

        They come to the colours with the fewest cards for their Spots, or leave those with the
        most.
        """
        wanted, way = Counter(spot.colour for spot in game.spots), 1 if more > 0 else -1
        numbers = sorted({card.number for card in game.journey_cards if card.number})
        designs = [JourneyCard(CardType.NUMBERED, c, n) for c in wanted for n in numbers]
        held: Counter[JourneyCard] = Counter()
        for card in game.journey_cards:
            held[replace(card, count=1)] += card.count
        extra: Counter[JourneyCard] = Counter()

        def plenty(design: JourneyCard) -> tuple[float, int]:
            assert design.colour is not None
            suit = sum(held[d] + extra[d] for d in designs if d.colour == design.colour)
            return way * suit / wanted[design.colour], way * (held[design] + extra[design])

        for _ in range(abs(more)):
            if movable := [d for d in designs if held[d] + extra[d] + way > 0]:
                extra[min(movable, key=plenty)] += way
        return _with_copies(game, extra)

    def spots(self, game: RouteGame, count: int) -> RouteGame:
        """Give easy numbers to up to `count` hard Spots.

        Any that cannot be paid come first, and then one on each route.
        """
        colours = dict.fromkeys(spot.colour for spot in game.spots)
        chances = {colour: chances_to_pay(game, self.mode, colour) for colour in colours}
        easy = {
            colour: [price for price, chance in of.items() if chance > EASY * max(of.values())]
            for colour, of in chances.items()
        }
        spots = list(game.spots)
        ease = [chances[spot.colour][spot.number] for spot in spots]

        def urgency(n: int) -> tuple[bool, int, float]:
            beside = [m for m, other in enumerate(spots) if other.ends == spots[n].ends]
            easier = sum((ease[m], m) > (ease[n], n) for m in beside)
            served = any(spots[m].number in easy[spots[m].colour] for m in beside)
            payable = deck_can_pay(game, spots[n], self.mode, wilds=False)
            return payable, served or not easier, ease[n]

        hard = [n for n, s in enumerate(spots) if easy[s.colour] and s.number not in easy[s.colour]]
        used = Counter((spot.colour, spot.number) for spot in spots)
        for n in sorted(hard, key=urgency)[:count]:
            spot = spots[n]
            options = [replace(spot, number=price) for price in reversed(easy[spot.colour])]
            spots[n] = min(options, key=lambda new: (new in spots, used[new.colour, new.number]))
            used[spot.colour, spots[n].number] += 1
        return replace(game, spots=tuple(spots))


def _with_copies(game: RouteGame, extra: Counter[JourneyCard]) -> RouteGame:
    """Add or take away copies of Journey Cards.

    `extra` holds single cards. Each joins the row of its design, if there is one.
    """
    cards = [
        replace(card, count=max(card.count + extra.pop(replace(card, count=1), 0), 1))
        for card in game.journey_cards
    ]
    cards += [replace(design, count=count) for design, count in extra.items() if count > 0]
    return replace(game, journey_cards=tuple(cards))


def turns_to_complete(game: RouteGame, mode: RouteMode, rng: Random) -> Mapping[Ends, float]:
    """Estimate for every trip the turns that its card is held for each time it is completed.

    A trip that is on no card, or is seldom completed, goes by its distance.
    """
    routes = trips(game)
    held, completed = _simulate(replace(game, markers=len(game.routes)), mode, rng)
    a_route = (held.total() + 1) / (sum(routes[ends] * n for ends, n in completed.items()) + 1)
    return {
        ends: (held[ends] + PRIOR_WEIGHT * a_route * distance) / (completed[ends] + PRIOR_WEIGHT)
        for ends, distance in routes.items()
    }


def _simulate(game: RouteGame, mode: RouteMode, rng: Random) -> tuple[Counter[Ends], Counter[Ends]]:
    setup, players = Setup(game, replace(mode, taboo=False)), game.players[0]
    ends = [card.ends for card in game.destination_cards]
    held, completed = Counter[Ends](), Counter[Ends]()
    try:
        setup.check_deal(players)
    except GameError:
        return held, completed
    for _ in range(GAMES):
        state = RouteState(setup, players, rng.random).deal()
        views = [View(state, seat) for seat in range(players)]
        while not state.ending and state.turns < ROUNDS * players:
            held.update(ends[card] for card in state.players[state.seat].destinations)
            state.apply(sensible(views[state.seat], rng.random))
        completed.update(ends[card] for player in state.players for card in player.completed)
    return held, completed


def chances_to_pay(game: RouteGame, mode: RouteMode, colour: Colour) -> Mapping[int, float]:
    """Estimate the share of hands that pay for a Spot of this colour, for each of its numbers."""
    deck = [card for card in game.journey_deck(mode) for _ in range(card.count)]
    rng, arithmetic = Random(0), Arithmetic.of(mode)
    hands = Counter(
        (
            tuple(sorted(card.number or 0 for card in hand if card.colour == colour)),
            sum(is_wild(card, mode) for card in hand),
        )
        for hand in (rng.sample(deck, min(mode.hand, len(deck))) for _ in range(HANDS))
    )
    highest = max([*(spot.number for spot in game.spots), *(card.number or 0 for card in deck)])
    return {
        price: sum(n for hand, n in hands.items() if cheapest(*hand, price, arithmetic)) / HANDS
        for price in range(1, highest + 1)
    }

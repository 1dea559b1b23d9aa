"""Supplies the names, pictures, rules and worked examples for the rulebook of a game of routes.

The engine plays each example. It is the first that will do in the order of the game's content, so
that a changed number elsewhere in the tables leaves it, and its page, as it was.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import combinations_with_replacement, islice, pairwise, permutations
from random import Random
from typing import NamedTuple

from playpress.content.files.cache import cached
from playpress.content.kinds.routes.model import (
    TEAMS,
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
    Spot,
    between,
)
from playpress.content.model.findings import GameError
from playpress.kinds.routes.matches import RouteMatchFactory
from playpress.kinds.routes.rules.actions import Complete
from playpress.kinds.routes.rules.arranging import Seat, arrange, securing
from playpress.kinds.routes.rules.payments import Term, is_wild
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.taboo import Taboo
from playpress.kinds.routes.stated_numbers import route_counts
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.rulebook.cover import town_scene
from playpress.layouts.kinds.routes.rulebook.figures import (
    Clue,
    Completion,
    FinalScore,
    Payment,
    RouteFigures,
)
from playpress.layouts.rulebook.landscape import tailpiece
from playpress.rulebook.content import RulebookContent, Rules
from playpress.simulation.runner import as_played
from playpress.simulation.state import IllegalActionError

TURNS = 1000  # played for each figure, which is a dozen long games or forty short ones
STEP = 5  # minutes
USUAL_TURNS = {
    "basic": (28, 41, 54),
    "intermediate": (28, 41, 55),
    "advanced": (36, 53, 71),
    "variation-a": (27, 38, 51),
    "variation-b": (85, 59, 44),
    "variation-c": (33, 53, 76),
    "variation-c-intermediate": (32, 53, 76),
    "one-page": (19, 27, 35),
}
"""Of the shipped game, for two, three and four players. A test holds them against the bots.

So few games are played here that any edit moves their mean by luck, which would reprint pages of
the rulebook. A mean that is `NEAR` the usual one is therefore taken to be that.
"""
NEAR = 0.2

Offer = tuple[Spot, Sequence[Term]]
MOST_TRIES = 20  # an example that the decks cannot deal so often in a row is left out


def route_rulebook(game: RouteGame, parts: Parts, theme: Theme) -> RulebookContent:
    """Gather the names, pictures and examples that the rulebook of a game of routes may use."""
    figures = RouteFigures(game, parts, theme)
    numbers = sorted({card.number for card in game.journey_cards if card.number})
    seats = max(game.player_counts(mode)[-1] for mode in game.modes)
    return RulebookContent(
        figures,
        town_scene(figures),
        partial(tailpiece, game.look.seats[:seats], theme),
        counts=route_counts(game),
        names={
            "attractions": game.attractions,
            "numbers": numbers,
            "seats": seats,
            "own_cards": game.own_cards,
            "playing_time": cache(lambda name: playing_time(game, game.mode(name))),
            "pace": lambda name: game.mode(name).seconds_a_turn,
            "score_sheet": parts.score_sheet is not None,
        },
        pictures={
            "journey_cards": figures.journey_cards,
            "special_cards": figures.special_cards,
            "own_cards": figures.own_cards,
            "destination_cards": figures.destination_cards,
            "markers": figures.markers,
            "attraction": figures.attraction,
            "route": figures.route,
            "spots": figures.spots,
            "reminders": figures.reminders,
            "setup": lambda mode=None: figures.setup(game.mode(mode and mode["name"])),
            "payment": figures.payment,
            "completion": figures.completion,
            "reckoning": figures.reckoning,
            "clue": figures.clue,
            "securing": figures.securing,
            "exchanging": figures.exchanging,
        },
        examples={
            "addition": partial(addition, game),
            "too_much": partial(too_much, game),
            "subtraction": partial(subtraction, game),
            "wild": partial(wild, game),
            "completion": partial(completion, game),
            "reckoning": partial(reckoning, game),
            "clue": partial(clue, game),
        },
        rules=partial(rules_in_play, game),
        tagline="rulebook.tagline.multiply" if game.modes[0].multiplies else None,
        teams=TEAMS if all(mode.taboo for mode in game.modes) else None,
    )


def rules_in_play(game: RouteGame, mode: RouteMode) -> Rules:
    """Give the mode's switches, and which special cards it has.

    A switch that has no effect with those cards is None.
    """
    deck = [card for card in game.journey_deck(mode) if card.count]
    types = {card.type for card in deck}
    acts, wilds = mode.special_cards == "actions", any(is_wild(card, mode) for card in deck)
    faster, clear = (
        acts and sort in types for sort in (CardType.FASTER_FASTER, CardType.CLEAR_ROADS)
    )
    rules = {**mode.settings, "wilds": wilds, "faster_faster": faster, "clear_roads": clear}
    rules |= {"sums": mode.sums, "goal": mode.goal, "markers": game.markers_in(mode)}
    counts_throws = mode.dice and mode.ending == "deck"
    rules["throws"] = sum(card.count for card in deck) if counts_throws else None
    if not types & {CardType.FASTER_FASTER, CardType.CLEAR_ROADS}:
        rules["special_cards"] = "out"
    in_play = {
        "target": mode.ending == "target",
        "wild_max": wilds,
        "wilds_together": wilds,
        "faster_cards": faster,
        "clear_roads_undoes": clear,
        "rounds": False,
        "guess_chance": False,
    }
    if mode.taboo:
        in_play = {
            key: key in ("taboo", "rounds", "dice", "wilds", "special_cards", "goal", "markers")
            for key in rules
        }
    return {key: value if in_play.get(key, True) else None for key, value in rules.items()}


class PlayingTime(NamedTuple):
    """A mode's usual minutes, to the nearest five, over its fewest and its most players."""

    least: int
    most: int


def playing_time(game: RouteGame, mode: RouteMode) -> PlayingTime | None:
    """Have the sensible bot play a mode, or give None if it cannot be dealt."""
    factory, counts = RouteMatchFactory(game, mode), game.player_counts(mode)
    try:
        factory.check(counts[-1])
    except GameError:
        return None
    usual = dict(enumerate(USUAL_TURNS.get(mode.name, ()), 2))
    played = as_played((game, mode))
    turns = [
        _steady(cached(partial(_mean_turns, factory, n), "turns", played, n), usual.get(n))
        for n in {counts[0], counts[-1]}
    ]
    minutes = [STEP * max(round(n * mode.seconds_a_turn / 60 / STEP), 1) for n in turns]
    return PlayingTime(min(minutes), max(minutes))


def _mean_turns(factory: RouteMatchFactory, seats: int) -> float:
    games = turns = 0
    while turns < TURNS:
        match = factory.start(["sensible"] * seats, games)
        while not match.state.ending and match.state.turns < TURNS:
            match.step()
        games, turns = games + 1, turns + match.state.turns
    return turns / games


def _steady(measured: float, usual: int | None) -> float:
    return usual if usual and abs(measured - usual) <= NEAR * usual else measured


def addition(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of two cards that make a Spot's number, or else of one card."""
    singles = ((spot, [term]) for spot in game.spots for term in _suited(game, spot))
    return _first_played(game, mode, _making(_pairs(game), mode)) or _first_played(
        game, mode, _making(singles, mode)
    )


def too_much(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of two cards that make one more than a Spot, which the engine refuses."""
    return _first_played(game, mode, _making(_pairs(game), mode, over=1))


def subtraction(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of one card taken from another to make a Spot, if the mode allows it."""
    offers = (
        (spot, [larger, Term(smaller.card, -smaller.value)])
        for spot in game.spots
        for larger, smaller in permutations(_suited(game, spot), 2)
    )
    return _first_played(game, mode, _making(offers, mode)) if mode.subtraction else None


def wild(game: RouteGame, mode: RouteMode) -> Payment | None:
    """Find an example of a Wild played beside a numbered card.

    Where other cards count as Wilds, it is one of those.
    """
    wilds = [card for card in game.journey_deck(mode) if is_wild(card, mode) and card.count]
    offers = (
        (spot, [term, Term(card, rest)])
        for card in wilds[-1:]
        for least in (3, 1)  # a Wild that does much of the work shows more
        for spot in reversed(game.spots)
        for term in _suited(game, spot)
        for rest in [spot.number // term.value if mode.multiplies else spot.number - term.value]
        if least <= rest <= (mode.wild_max or spot.number)
    )
    return _first_played(game, mode, _making(offers, mode))


def _suited(game: RouteGame, spot: Spot) -> list[Term]:
    cards: Iterable[JourneyCard] = (c for c in game.journey_cards if c.colour == spot.colour)
    return list({c.number: Term(c, c.number) for c in cards if c.number and c.count}.values())


def _pairs(game: RouteGame) -> Iterator[Offer]:
    for spot in game.spots:
        pairs = combinations_with_replacement(reversed(_suited(game, spot)), 2)
        yield from ((spot, pair) for pair in pairs)


def _making(offers: Iterable[Offer], mode: RouteMode, over: int = 0) -> Iterator[Offer]:
    return (
        (spot, terms)
        for spot, terms in offers
        if mode.total(term.value for term in terms) == spot.number + over
    )


def _first_played(game: RouteGame, mode: RouteMode, offers: Iterable[Offer]) -> Payment | None:
    holdable = (offer for offer in offers if len(offer[1]) <= mode.hand)
    for spot, terms in islice(holdable, MOST_TRIES):
        cards, values = tuple(t.card for t in terms), tuple(t.value for t in terms)
        try:
            state = arrange(game, mode, Seat(hand=cards), Seat())
        except ValueError:
            continue
        with suppress(IllegalActionError):
            state.apply(securing(state, spot, terms))
        accepted = bool(state.players[0].spots)
        return Payment(spot, cards, values, accepted=accepted, multiplies=mode.multiplies)
    return None


def completion(game: RouteGame, mode: RouteMode) -> Completion | None:
    """Find an example of completing a Destination Card.

    It is the card with the shortest way, though one with a stop on the way is preferred.
    """
    ways = [(card, way) for card in game.destination_cards if (way := _way(game, card))]
    ways.sort(key=lambda entry: (len(entry[1]) < 3, len(entry[1])))
    lanes = {route.ends: route.spots[0] for route in game.routes}
    for card, way in ways[:MOST_TRIES]:
        spots = tuple(lanes[between(*ends)] for ends in pairwise(way))
        try:
            state = arrange(game, mode, Seat(destinations=[card], spots=spots), Seat())
        except ValueError:
            continue
        state.apply(Complete())
        return Completion(card, spots, tuple(way[1:-1]))
    return None


def _way(game: RouteGame, card: DestinationCard) -> list[Attraction]:
    """List the attractions along a way with the fewest routes, or none if there is no way."""
    start, goal = card.ends
    neighbours: dict[Attraction, list[Attraction]] = {}
    for route in game.routes:
        for one, other in (route.ends, route.ends[::-1]):
            neighbours.setdefault(one, []).append(other)
    ways, reached = {start: [start]}, [start]
    for here in reached:
        for there in neighbours.get(here, ()):
            if there not in ways:
                ways[there] = [*ways[here], there]
                reached.append(there)
    return ways.get(goal, []) if start != goal else []


def reckoning(game: RouteGame, mode: RouteMode) -> FinalScore | None:
    """Find an example of a final score: two completed cards, less a cheap one still in hand."""
    cards = [card for card in game.destination_cards if card.count]
    if mode.ending == "target" or mode.taboo or len(cards) < 3:
        return None
    by_points = sorted(cards, key=lambda card: card.points)
    left, completed = by_points[0], (by_points[-1], by_points[len(cards) // 2])
    try:
        state = arrange(game, mode, Seat(destinations=[left], completed=completed), Seat())
    except ValueError:
        return None
    return FinalScore(completed, left, state.scores()[0].points)


def clue(game: RouteGame, mode: RouteMode) -> Clue | None:
    """Find an example of a turn of Taboo, with the number of words that its card allows."""
    numbered = [card for card in game.journey_cards if card.number and card.count]
    if not mode.taboo or not numbered or not game.destination_cards:
        return None
    card = min(numbered, key=lambda card: abs((card.number or 0) - 3))
    turn = Taboo(Setup(game, mode), Random(0).random)
    turn.journey = game.journey_cards.index(card)
    return Clue(card, game.destination_cards[0], turn.words or 0)

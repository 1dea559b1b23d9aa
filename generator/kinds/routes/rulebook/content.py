"""Supplies the names, pictures and rules for the rulebook of a game of routes."""

from functools import cache, partial
from typing import NamedTuple

from playpress.content.files.cache import cached
from playpress.content.kinds.routes.model import TEAMS, CardType, RouteGame, RouteMode
from playpress.content.model.findings import GameError
from playpress.kinds.routes.rulebook import examples
from playpress.kinds.routes.rulebook.stated_numbers import route_counts
from playpress.kinds.routes.rules.payments import is_wild
from playpress.kinds.routes.simulation.matches import RouteMatchFactory
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.rulebook.cover import town_scene
from playpress.layouts.kinds.routes.rulebook.figures import RouteFigures
from playpress.layouts.rulebook.landscape import tailpiece
from playpress.rulebook.content import RulebookContent, Rules
from playpress.simulation.runner import as_played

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
            "addition": partial(examples.addition, game),
            "too_much": partial(examples.too_much, game),
            "subtraction": partial(examples.subtraction, game),
            "wild": partial(examples.wild, game),
            "completion": partial(examples.completion, game),
            "reckoning": partial(examples.reckoning, game),
            "clue": partial(examples.clue, game),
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

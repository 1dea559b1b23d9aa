"""For each thing that goes wrong in play: the table to blame, its telling figures, the remedy."""

from collections.abc import Callable, Mapping
from statistics import fmean
from typing import Any, NamedTuple

from playpress.content.model.findings import Source
from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.race import RaceGame, RaceMode
from playpress.content.model.routes import RouteGame, RouteMode
from playpress.kinds import kind_of
from playpress.rules.race.positions import one_colour_stretches
from playpress.simulation.result import Simulation


class Cause(NamedTuple):
    source: Source
    figures: str
    fix: str


Explain = Callable[[Any, Any, Simulation], Cause]

LEVERS = {
    "target": "the target",
    "deck": "the number of Journey Cards",
    "board": "the number of markers",
    "rounds": "the number of rounds",
}
"""What sets the length of a game of routes, by how it ends."""


def few_points(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    cards = sum(card.count for card in game.destination_cards)
    points = sum(card.count * card.points for card in game.destination_cards)
    return Cause(
        game.source_of("destination_cards"),
        f"{cards} cards hold {points} points, for {played.players} players and {_goal(game, mode)}",
        f"Add Destination Cards, or {_nearer(mode)}.",
    )


def few_markers(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    done = zip(game.destination_cards, played.completed.values(), strict=True)
    earned = sum(card.points * times for card, times in done) / played.players
    return Cause(
        game.source_of("game"),
        f"{game.markers} markers earn a player about {earned:.1f} points, for {_goal(game, mode)}",
        f"Give each player more markers, or {_nearer(mode)}.",
    )


def few_routes(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    return Cause(
        game.source_of("spots"),
        f"{len(game.routes)} routes for {played.players} players and {_goal(game, mode)}",
        f"Add routes, above all to attractions that have few, or {_nearer(mode)}.",
    )


def few_journeys(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    cards = sum(card.count for card in game.journey_deck(mode))
    return Cause(
        game.source_of("journey_cards"),
        f"{cards} cards for {played.players} hands of {mode.hand} or more",
        "Add Journey Cards.",
    )


def dear_spots(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    prices = [spot.number for spot in game.spots] or [0]
    numbers = [c.number for c in game.journey_cards if c.number for _ in range(c.count)] or [0]
    colours = {card.colour for card in game.journey_cards if card.colour}
    return Cause(
        game.source_of("spots"),
        f"Spots cost {min(prices)} to {max(prices)}, and a hand has {mode.hand} cards "
        f"that average {fmean(numbers):.1f}, from {len(colours)} colours",
        "Bring the Spots' numbers and colours nearer to the cards', or add Wild Cards.",
    )


def few_colours(game: RaceGame, mode: RaceMode, played: Simulation) -> Cause:
    colours = len({square.colour for square in game.squares})
    return Cause(
        game.source_of("squares"),
        f"{colours} colours for {played.players} players",
        "Use at least as many colours as there are players.",
    )


def stretch(game: RaceGame, mode: RaceMode, played: Simulation) -> Cause:
    first, *_, last = one_colour_stretches(game)[0]
    return Cause(
        first.source,
        f"squares {first.number} to {last.number} are all {first.colour}",
        "Change the colour of one of them.",
    )


def race_length(game: RaceGame, mode: RaceMode, played: Simulation) -> Cause:
    colours = len({square.colour for square in game.squares})
    return Cause(
        game.source_of("squares"),
        f"{len(game.squares)} squares in {colours} colours",
        "{} the number of squares. The more colours, the fewer tokens are sent back.",
    )


def route_length(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    return Cause(mode.source, _goal(game, mode), f"{{}} {LEVERS[_ending(mode)]}.")


def _ending(mode: RouteMode) -> str:
    return "rounds" if mode.taboo else mode.ending


def _goal(game: RouteGame, mode: RouteMode) -> str:
    cards = sum(card.count for card in game.journey_deck(mode))
    return {
        "target": f"a target of {mode.target}",
        "deck": f"a deck of {cards} Journey Cards to use up",
        "board": f"{game.markers} markers each to place",
        "rounds": f"{mode.rounds} rounds to play",
    }[_ending(mode)]


def _nearer(mode: RouteMode) -> str:
    or_points = " or raise the cards' points" if mode.ending == "target" else ""
    return f"lower {LEVERS[_ending(mode)]}{or_points}"


def too_long(game: AnyGame, mode: Mode, played: Simulation) -> Cause:
    """The remedy for a wrong length has a blank for "Raise" or "Lower"."""
    cause = kind_of(game).explain_length(game, mode, played)
    return cause._replace(fix=cause.fix.format("Lower"))


STALLS: Mapping[str, Explain] = {
    "destination-cards": few_points,
    "markers": few_markers,
    "blocked": few_routes,
    "journey-cards": few_journeys,
    "payments": dear_spots,
    "colours": few_colours,
    "stretch": stretch,
    "length": too_long,
}

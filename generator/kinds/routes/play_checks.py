"""Finds and explains what goes wrong in simulated games of routes, and which table to mend."""

from collections.abc import Iterator
from statistics import fmean

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.content.model.findings import warning
from playpress.content.model.remedies import Advice, Setting, sentences
from playpress.kinds.routes.matches import DRY, FORMALITY, TERMS
from playpress.simulation.estimates import share
from playpress.simulation.result import Simulation
from playpress.validator.play import (
    FEWEST_GAMES,
    MOST_STALLS,
    Cause,
    PlayChecks,
    PlayProblem,
    describe_games,
)

MOST_DISCARDING = 0.3
MOST_UNREWARDED = 0.2  # of Taboo's turns
LENGTH_SETTINGS = {
    "target": "the target",
    "deck": "the number of Journey Cards",
    "board": "the number of markers",
    "rounds": "the number of rounds",
}
"""What sets the length of a game of routes, by how it ends."""


def few_points(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    """Explain a stall by the Destination Cards running out."""
    cards = sum(card.count for card in game.destination_cards)
    points = sum(card.count * card.points for card in game.destination_cards)
    return Cause(
        game.source_of("destination_cards"),
        f"{cards} cards hold {points} points, for {played.players} players and {_goal(game, mode)}",
        f"Add Destination Cards, or {_nearer(mode)}.",
    )


def few_markers(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    """Explain a stall by the markers running out."""
    done = zip(game.destination_cards, played.completed.values(), strict=True)
    earned = sum(card.points * times for card, times in done) / played.players
    return Cause(
        game.source_of("game"),
        f"{game.markers_in(mode)} markers earn a player about {earned:.1f} points, "
        f"for {_goal(game, mode)}",
        f"Give each player more markers, or {_nearer(mode)}.",
    )


def few_routes(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    """Explain a stall by there being too few routes to get round rivals' markers."""
    return Cause(
        game.source_of("spots"),
        f"{len(game.routes)} routes for {played.players} players and {_goal(game, mode)}",
        f"Add routes, above all to attractions that have few, or {_nearer(mode)}.",
    )


def few_journeys(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    """Explain a stall by the Journey Cards running out."""
    cards = sum(card.count for card in game.journey_deck(mode))
    return Cause(
        game.source_of("journey_cards"),
        f"{cards} cards for {played.players} hands of {mode.hand} or more",
        "Add Journey Cards.",
    )


def expensive_spots(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    """Explain Spots that go unpaid by setting their numbers beside those of the cards."""
    prices = [spot.number for spot in game.spots] or [0]
    numbers = [c.number for c in game.journey_cards if c.number for _ in range(c.count)] or [0]
    colours = {card.colour for card in game.journey_cards if card.colour}
    return Cause(
        game.source_of("spots"),
        f"Spots cost {min(prices)} to {max(prices)}, and a hand has {mode.hand} cards "
        f"that average {fmean(numbers):.1f}, from {len(colours)} colours",
        "Bring the Spots' numbers and colours nearer to the cards', or add Wild Cards.",
    )


def route_length(game: RouteGame, mode: RouteMode, played: Simulation) -> Cause:
    """Explain a game that is too long or too short by the setting that ends it."""
    return Cause(mode.source, _goal(game, mode), f"{{}} {LENGTH_SETTINGS[_ending(mode)]}.")


def _ending(mode: RouteMode) -> str:
    return "rounds" if mode.taboo else mode.ending


def _goal(game: RouteGame, mode: RouteMode) -> str:
    cards = sum(card.count for card in game.journey_deck(mode))
    return {
        "target": f"a target of {mode.target}",
        "deck": f"a deck of {cards} Journey Cards to use up",
        "board": f"{game.markers_in(mode)} markers each to place",
        "rounds": f"{mode.rounds} rounds to play",
    }[_ending(mode)]


def _nearer(mode: RouteMode) -> str:
    or_points = " or raise the cards' points" if mode.ending == "target" else ""
    return f"lower {LENGTH_SETTINGS[_ending(mode)]}{or_points}"


def discarding(game: RouteGame, mode: RouteMode, played: Simulation) -> Iterator[PlayProblem]:
    """Warn of play in which too many turns go on discarding Journey Cards.

    Swaps and passes are not counted, since they are what players do while a game stalls or closes.
    """
    wasted = played.actions.get("discard", 0)
    others = played.discard_share - wasted
    if played.games >= FEWEST_GAMES and played.discarding.surely_above(MOST_DISCARDING + others):
        source, figures, fix = expensive_spots(game, mode, played)
        message = (
            f"{wasted:.0%} of the turns in {describe_games(played)} go on discarding: "
            f"a hand seldom pays for a Spot that its player needs ({figures})."
        )
        finding = warning("play-discarding", source, message, fix=fix)
        yield PlayProblem(finding, wasted, played.seeds["most-discarding"])


def unrewarded(game: RouteGame, mode: RouteMode, played: Simulation) -> Iterator[PlayProblem]:
    """Warn of Taboo in which a right guess too often earns no marker."""
    empty_handed = played.actions.get("guess-unrewarded", 0)
    if share(empty_handed * played.games, played.games).surely_above(MOST_UNREWARDED):
        message = (
            f"On {empty_handed:.0%} of the turns in {mode.name}, a right guess earns no marker "
            f"({game.markers_in(mode)} markers a team and {len(game.routes)} routes "
            f"for {mode.rounds} rounds)."
        )
        fix = "Play fewer rounds, or add markers or routes."
        yield PlayProblem(warning("play-unrewarded", mode.source, message, fix=fix), empty_handed)


def dry_deck(game: RouteGame, mode: RouteMode, played: Simulation) -> Iterator[PlayProblem]:
    """Warn of a Destination deck that runs dry, unless that is reported as a cause of stalls."""
    dry = played.flaws.get(DRY)
    is_told = (
        played.stalled.surely_above(MOST_STALLS) and played.stalls[0].cause == "destination-cards"
    )
    if dry and dry.surely_above(TERMS.flaws[DRY].most) and not is_told:
        cards = sum(card.count for card in game.destination_cards)
        message = (
            f"The Destination deck runs dry in {dry.value:.0%} of {describe_games(played)} "
            f"({cards} cards, {game.markers_in(mode)} markers each "
            f"and {len(game.attractions)} attractions)."
        )
        lower = "lower the target" if mode.has_target else _fewer_markers(mode)
        source = game.source_of("destination_cards")
        fix = Advice("Add Destination Cards, or ", lower, ".")
        yield PlayProblem(warning("play-deck-dry", source, message, fix=fix), dry.value)


def formality(game: RouteGame, mode: RouteMode, played: Simulation) -> Iterator[PlayProblem]:
    """Warn of a mode whose final scoring takes nothing from anyone."""
    safe = played.flaws.get(FORMALITY)
    if safe and safe.surely_above(TERMS.flaws[FORMALITY].most):
        message = (
            f"The ending is a formality in {safe.value:.0%} of {describe_games(played)}: "
            f"{TERMS.flaws[FORMALITY].clause} ({game.markers_in(mode)} markers each "
            f"for {len(game.attractions)} attractions)."
        )
        fix = sentences(
            Advice("So that nobody can join up the whole town, ", _fewer_markers(mode), "."),
            "If games then stall, the town is too small for this mode.",
        )
        finding = warning("play-ending-formality", mode.source, message, fix=fix)
        yield PlayProblem(finding, safe.value)


def _fewer_markers(mode: RouteMode) -> str:
    return Advice("set fewer ", Setting("markers", f"modes.{mode.name}"))


PLAY_CHECKS = PlayChecks(
    explain_length=route_length,
    explain_stalls={
        "destination-cards": few_points,
        "markers": few_markers,
        "blocked": few_routes,
        "journey-cards": few_journeys,
        "payments": expensive_spots,
    },
    others=(discarding, unrewarded, dry_deck, formality),
)

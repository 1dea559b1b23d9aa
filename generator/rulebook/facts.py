"""The numbers that a rulebook may state, by the names under which they are read back."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

from playpress.content.model.deck import DeckGame
from playpress.content.model.game import AnyGame
from playpress.content.model.race import RaceGame
from playpress.content.model.routes import CardType, RouteGame


def facts(game: AnyGame) -> dict[str, int]:
    """Every zone on a rulebook's page has one of these names, and should read as its number."""
    stated: dict[str, object] = {
        "players/min": game.players[0],
        "players/max": game.players[1],
        "age": game.age,
        "minutes": game.minutes,
        "count/colours": len(game.colours),
    }
    for mode in game.modes:
        stated |= {f"mode/{mode.name}/{f.name}": getattr(mode, f.name) for f in fields(mode)}
    if counts := _COUNTS.get(game.kind):
        stated |= counts(game)
    return {name: number for name, number in stated.items() if type(number) is int}


def _race_counts(game: RaceGame) -> dict[str, int]:
    return {"count/squares": len(game.squares)}


def _route_counts(game: RouteGame) -> dict[str, int]:
    cards: Counter[CardType] = Counter()
    for card in game.journey_cards:
        cards[card.type] += card.count
    return {
        "markers": game.markers,
        "count/attractions": len(game.attractions),
        "count/routes": len(game.routes),
        "count/spots": len(game.spots),
        "count/journey-cards": cards.total(),
        **{f"count/{sort.name.lower().replace('_', '-')}": cards[sort] for sort in CardType},
        "count/destination-cards": sum(card.count for card in game.destination_cards),
    }


def _deck_counts(game: DeckGame) -> dict[str, int]:
    decks = {f"count/{deck.name}": deck.count for deck in game.decks}
    return decks | {"count/all": sum(decks.values())}


_COUNTS: Mapping[str, Callable[[Any], dict[str, int]]] = {
    "race": _race_counts,
    "routes": _route_counts,
    "deck": _deck_counts,
}

"""The numbers that a rulebook may state, by the names under which they are read back."""

from collections import Counter
from dataclasses import fields

from playpress.content.model.deck import DeckGame
from playpress.content.model.game import AnyGame
from playpress.content.model.race import RaceGame
from playpress.content.model.routes import CardType, RouteGame
from playpress.kinds import kind_of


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
    stated |= kind_of(game).counts(game)
    return {name: number for name, number in stated.items() if type(number) is int}


def race_counts(game: RaceGame) -> dict[str, int]:
    return {"count/squares": len(game.squares)}


def route_counts(game: RouteGame) -> dict[str, int]:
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


def deck_counts(game: DeckGame) -> dict[str, int]:
    decks = {f"count/{deck.name}": deck.count for deck in game.decks}
    return decks | {"count/all": sum(decks.values())}

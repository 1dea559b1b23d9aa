"""The numbers that the rulebook of a game of routes may state."""

from collections import Counter
from collections.abc import Iterator

from playpress.content.kinds.routes.model import CardType, RouteGame
from playpress.validator.tables.typed_numbers import CountedNoun


def route_counts(game: RouteGame) -> dict[str, int]:
    """Give the counts that the rulebook states, by the names that the read-back uses."""
    cards: Counter[CardType] = Counter()
    own = sum(card.count for card in game.own_cards)
    for card in game.journey_cards:
        cards[card.type] += card.count
    return {
        "markers": game.markers_printed,
        **{f"mode/{mode.name}/markers": game.markers_in(mode) for mode in game.modes},
        "count/attractions": len(game.attractions),
        "count/routes": len(game.routes),
        "count/spots": len(game.spots),
        "count/journey-cards": cards.total() + own,
        "count/own": own,
        **{f"count/{sort.name.lower().replace('_', '-')}": cards[sort] for sort in CardType},
        "count/destination-cards": sum(card.count for card in game.destination_cards),
    }


def route_nouns(game: RouteGame) -> Iterator[CountedNoun]:
    """Yield each noun that a rulebook may count, with the numbers that are true of it."""
    stated = route_counts(game)

    def counts(*names: str) -> set[int]:
        return {stated[f"count/{name}"] for name in names}

    def switch(*names: str) -> set[int]:
        return {getattr(mode, name) for mode in game.modes for name in names}

    # A pair can be spoken of whatever the tables say: a route has two Spots and two ends.
    few = set(range(3))
    decks = {sum(card.count for card in game.journey_deck(mode)) for mode in game.modes}
    journeys = counts("journey-cards", "numbered") | switch("hand", "faster_cards", "draw_instead")
    trips = counts("destination-cards") | switch("destinations")
    targets = {mode.target for mode in game.modes if mode.has_target}
    worths = {card.points for card in game.destination_cards}
    sets = {game.markers_printed * players for players in range(game.players[1] + 1)}
    sets |= set(map(game.markers_in, game.modes))
    specials = counts("wild", "faster-faster", "clear-roads")
    both = {stated["count/journey-cards"] + stated["count/destination-cards"]}
    any_cards = journeys | decks | trips | specials | both | few
    yield CountedNoun("points", targets | worths, "mode.target")
    yield CountedNoun("(?:Destination )?markers", sets | few, "markers")
    yield CountedNoun("Journey Cards", journeys | decks, "mode.hand")
    yield CountedNoun("Destination Cards", trips, "mode.destinations")
    yield CountedNoun("Wild(?:s| Cards)", counts("wild") | few, "count.wild")
    yield CountedNoun("Faster Faster", counts("faster-faster"), "count.faster_faster")
    yield CountedNoun("Clear Roads", counts("clear-roads"), "count.clear_roads")
    yield CountedNoun("(?:extra )?cards", any_cards, "mode.hand")
    yield CountedNoun("attractions", counts("attractions") | few, "count.attractions")
    yield CountedNoun("routes", counts("routes") | few, "count.routes")
    yield CountedNoun("Spots", counts("spots") | few, "count.spots")
    yield CountedNoun("rounds", switch("rounds", "stall_rounds"), "mode.rounds")

"""The ways to change a game of routes. Each makes its most useful changes first."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from statistics import median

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
from playpress.kinds.routes.checks.destinations import distances
from playpress.kinds.routes.dealing import more_trips, points_per_route, with_trips
from playpress.kinds.routes.rules.payments import deck_can_pay
from playpress.kinds.routes.tuning.hardness import chances_to_pay, turns_to_complete

MOST_WILDS = 0.15  # of the deck: with more, there is little adding up left to do
EASY = 0.75  # an easy number is paid at least this often, beside the easiest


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

"""Sets the lesson that a game of routes teaches: sums and finding the way."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.kinds.routes.handouts.districts import DistrictFinder, best_walks, route_graph
from playpress.kinds.routes.handouts.hands import SMALL, HandDealer
from playpress.kinds.routes.handouts.map_questions import MapQuestions
from playpress.kinds.routes.handouts.one_page import dice_edition
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.rules import Rule
from playpress.layouts.handouts.worksheet import AnyQuestion
from playpress.layouts.kinds.routes.handouts.one_page import DiceEdition, one_page
from playpress.layouts.kinds.routes.handouts.rules import Examples, route_rules
from playpress.layouts.kinds.routes.handouts.sums import (
    AddAndSubtract,
    AddUp,
    EveryWay,
    Hand,
    Sums,
    WhatWild,
    WhichCards,
)
from playpress.layouts.kinds.routes.handouts.thumbnails import RouteThumbnails
from playpress.layouts.kinds.routes.town.plan import plan_town
from playpress.lessons.source import Attempt, best, distinct_best

LARGE = 20  # the most that the middle level is asked to add up to


class RouteHandouts:
    """Sets the questions, states the rules and makes the one-page game for one mode of routes."""

    lesson_plan = "routes"

    def __init__(self, game: RouteGame, mode: RouteMode, theme: Theme) -> None:
        self._game, self._mode = game, mode
        # A card says what it does in the game's first mode, which here is the chosen one.
        self.thumbnails = RouteThumbnails(replace(game, modes=(mode,)), theme)
        self._finder = DistrictFinder(game, plan_town(game))
        self._dealer = HandDealer(game, mode)
        self._map_questions = MapQuestions(game, mode, self._finder)

    def questions(self, level: int, rng: Random) -> Sequence[AnyQuestion]:
        setter = (self._counting, self._adding, self._reasoning)[level - 1]
        return [question for question in setter(rng) if question]

    def _counting(self, rng: Random) -> Iterator[AnyQuestion | None]:
        deal = self._dealer
        yield _sums(AddUp, 2, lambda: deal.sum(rng, 2, SMALL + 2))
        yield _sums(partial(WhichCards, worked=True), 4, lambda: deal.choice(rng, 3, 2, SMALL))
        yield _sums(WhatWild, 2, lambda: deal.with_wild(rng, 1, SMALL))
        yield self._map_questions.shortest(rng, 3)

    def _adding(self, rng: Random) -> Iterator[AnyQuestion | None]:
        deal = self._dealer
        yield _sums(WhichCards, 2, lambda: deal.choice(rng, 4, 3, LARGE))
        wild = _sums(WhatWild, 2, lambda: deal.with_wild(rng, 2, LARGE))
        yield wild or _sums(AddUp, 2, lambda: deal.sum(rng, 3, LARGE))
        yield self._every_way(rng, 3, wild=False)
        yield self._map_questions.grid(rng)
        yield self._map_questions.shortest(rng, 4)

    def _reasoning(self, rng: Random) -> Iterator[AnyQuestion | None]:
        deal, map_questions = self._dealer, self._map_questions
        every_way = self._every_way(rng, 5, wild=True)
        yield every_way or _sums(WhichCards, 2, lambda: deal.choice(rng, 4, 3, 5 * LARGE))
        signed = _sums(AddAndSubtract, 2, lambda: deal.signed(rng, 4))
        yield signed or _sums(WhatWild, 2, lambda: deal.with_wild(rng, 2, 5 * LARGE))
        yield map_questions.cheapest(rng) or map_questions.shortest(rng, 4)
        yield map_questions.finished(rng) or map_questions.grid(rng)

    def _every_way(self, rng: Random, ways: int, *, wild: bool) -> AnyQuestion | None:
        hand = best(lambda: self._dealer.many_ways(rng, ways, wild=wild))
        return EveryWay(hand, self._mode.wild_max) if hand else None

    def rules(self) -> Sequence[Rule]:
        game, deal, rng = self._game, self._dealer, Random(0)
        town = route_graph(game.routes)
        ways = ((card, best_walks(town, *card.ends)[0]) for card in game.destination_cards)
        signed = best(lambda: deal.signed(rng, 2)) if self._mode.subtraction else None
        examples = Examples(
            signed or best(lambda: deal.sum(rng, 2, SMALL)),
            best(lambda: deal.with_wild(rng, 1, SMALL)),
            *min(ways, key=lambda way: abs(len(way[1]) - 3)),
        )
        return route_rules(game, self._mode, examples, self.thumbnails)

    @cached_property
    def _edition(self) -> DiceEdition:
        return dice_edition(self._game, self._mode, self._finder)

    def one_page_game(self, paper: Box) -> tuple[RouteGame, RouteMode]:
        return self._edition.game, self._edition.mode

    def one_page(self, paper: Box) -> Drawing:
        return one_page(self._edition, paper, self.thumbnails)


def _sums(
    question: Callable[[tuple[Hand, ...]], Sums], parts: int, attempt: Callable[[], Attempt[Hand]]
) -> Sums | None:
    hands = distinct_best([attempt] * parts, _answer)
    return question(hands) if hands else None


def _answer(hand: Hand) -> tuple[int, ...]:
    """Give the numbers that the pupil writes or rings, which no two parts should share."""
    way = hand.ways[0]
    return tuple([value for card, value in way if not card.number] or [value for _, value in way])

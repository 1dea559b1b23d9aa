"""The lesson that a game of routes teaches: sums and finding the way."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from random import Random

from playpress.content.model.routes import RouteGame, RouteMode
from playpress.handouts.course import Attempt, best, unlike
from playpress.handouts.dice_edition import dice_edition
from playpress.handouts.districts import Atlas, best_walks, streets
from playpress.handouts.hands import SMALL, Dealer
from playpress.handouts.journeys import Explorer
from playpress.layouts.components.town.plan import plan_town
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.handouts.props import Props
from playpress.layouts.handouts.routes.edition import DiceEdition, one_page
from playpress.layouts.handouts.routes.rules import Examples, route_rules
from playpress.layouts.handouts.routes.sums import (
    AddAndSubtract,
    AddUp,
    EveryWay,
    Hand,
    Sums,
    WhatWild,
    WhichCards,
)
from playpress.layouts.handouts.rules import Rule
from playpress.layouts.handouts.worksheet import Question

LARGE = 20  # the most that the middle level is asked to add up to


class RouteCourse:
    def __init__(self, game: RouteGame, mode: RouteMode) -> None:
        self._game, self._mode = game, mode
        self._atlas = Atlas(game, plan_town(game))
        self._dealer = Dealer(game, mode)
        self._explorer = Explorer(game, mode, self._atlas)

    def questions(self, level: int, luck: Random) -> Sequence[Question]:
        setter = (self._counting, self._adding, self._reasoning)[level - 1]
        return [question for question in setter(luck) if question]

    def _counting(self, luck: Random) -> Iterator[Question | None]:
        deal = self._dealer
        yield _sums(AddUp, 2, lambda: deal.sum(luck, 2, SMALL + 2))
        yield _sums(partial(WhichCards, worked=True), 4, lambda: deal.choice(luck, 3, 2, SMALL))
        yield _sums(WhatWild, 2, lambda: deal.with_wild(luck, 1, SMALL))
        yield self._explorer.shortest(luck, 3)

    def _adding(self, luck: Random) -> Iterator[Question | None]:
        deal = self._dealer
        yield _sums(WhichCards, 2, lambda: deal.choice(luck, 4, 3, LARGE))
        wild = _sums(WhatWild, 2, lambda: deal.with_wild(luck, 2, LARGE))
        yield wild or _sums(AddUp, 2, lambda: deal.sum(luck, 3, LARGE))
        yield self._every_way(luck, 3, wild=False)
        yield self._explorer.grid(luck)
        yield self._explorer.shortest(luck, 4)

    def _reasoning(self, luck: Random) -> Iterator[Question | None]:
        deal, explorer = self._dealer, self._explorer
        every_way = self._every_way(luck, 5, wild=True)
        yield every_way or _sums(WhichCards, 2, lambda: deal.choice(luck, 4, 3, 5 * LARGE))
        signed = _sums(AddAndSubtract, 2, lambda: deal.signed(luck, 4))
        yield signed or _sums(WhatWild, 2, lambda: deal.with_wild(luck, 2, 5 * LARGE))
        yield explorer.cheapest(luck) or explorer.shortest(luck, 4)
        yield explorer.finished(luck) or explorer.grid(luck)

    def _every_way(self, luck: Random, ways: int, *, wild: bool) -> Question | None:
        hand = best(lambda: self._dealer.many_ways(luck, ways, wild=wild))
        return EveryWay(hand, self._mode.wild_max) if hand else None

    def rules(self, props: Props) -> Sequence[Rule]:
        game, deal, luck = self._game, self._dealer, Random(0)
        town = streets(game.routes)
        ways = ((card, best_walks(town, *card.ends)[0]) for card in game.destination_cards)
        signed = best(lambda: deal.signed(luck, 2)) if self._mode.subtraction else None
        examples = Examples(
            signed or best(lambda: deal.sum(luck, 2, SMALL)),
            best(lambda: deal.with_wild(luck, 1, SMALL)),
            *min(ways, key=lambda way: abs(len(way[1]) - 3)),
        )
        return route_rules(game, self._mode, examples, props)

    @cached_property
    def _edition(self) -> DiceEdition:
        return dice_edition(self._game, self._mode, self._atlas)

    def edition(self) -> tuple[RouteGame, RouteMode]:
        return self._edition.game, self._edition.mode

    def one_page(self, paper: Box, props: Props) -> Drawing:
        return one_page(self._edition, paper, props)


def _sums(
    question: Callable[[tuple[Hand, ...]], Sums], parts: int, attempt: Callable[[], Attempt[Hand]]
) -> Sums | None:
    hands = unlike([attempt] * parts, _gist)
    return question(hands) if hands else None


def _gist(hand: Hand) -> tuple[int, ...]:
    """What the pupil writes or rings, which no two parts of a question should share."""
    way = hand.ways[0]
    return tuple([value for card, value in way if not card.number] or [value for _, value in way])

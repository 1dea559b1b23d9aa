"""Sets the lesson that a game of routes teaches: sums and finding the way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.content.model.options import Maths, OptionError
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.kinds.routes.lessons.hands import HandDealer
from playpress.kinds.routes.lessons.map_questions import (
    DistrictFinder,
    MapQuestions,
    best_walks,
    route_graph,
)
from playpress.kinds.routes.lessons.one_page import dice_edition
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.lessons.one_page import DiceEdition, one_page
from playpress.layouts.kinds.routes.lessons.rules import Examples, route_rules
from playpress.layouts.kinds.routes.lessons.sums import (
    AddAndSubtract,
    EveryWay,
    Hand,
    MissingNumber,
    Sums,
    WhichCards,
)
from playpress.layouts.kinds.routes.lessons.thumbnails import RouteThumbnails
from playpress.layouts.kinds.routes.town.plan import plan_town
from playpress.layouts.lessons.rules import Rule, rules_leaf
from playpress.layouts.lessons.worksheet import AnyQuestion
from playpress.lessons.source import Attempt, HandoutFile, QuestionSetter, best, distinct_best

USUAL = (
    "sums ring missing routes",
    "ring missing ways grid routes",
    "missing ways chance cheapest",
)
"""The topics of each level. A mode that subtracts has that in place of the third."""
ON_THE_MAP = ("grid", "routes")


class RouteLessons:
    """Sets the questions, states the rules and makes the one-page game for one mode of routes."""

    def __init__(self, game: RouteGame, mode: RouteMode, theme: Theme, maths: Maths) -> None:
        self._game, self._mode, self._theme, self._maths = game, mode, theme, maths
        if mode.taboo and maths.option:
            leaving = AtTerminal(f"leave out --{maths.option}", "keep the game's own maths")
            raise OptionError(Advice(f"Nobody does sums in {mode.name}, so ", leaving, "."))
        self.lesson_plan = "taboo" if mode.taboo else "routes"
        self.thumbnails = RouteThumbnails(replace(game, modes=(mode,)), theme, are_read=True)
        self._finder = DistrictFinder(game, plan_town(game))
        self._dealer = HandDealer(game, mode, maths.times)
        town = MapQuestions(game, mode, self._finder)
        topics: dict[str, QuestionSetter] = {
            "sums": partial(self._missing_number, self._dealer.total),
            "ring": self._ring,
            "missing": partial(self._missing_number, self._dealer.missing),
            **({"subtract": self._subtract} if mode.subtraction else {}),
            "ways": self._every_way,
            "grid": lambda level, rng: town.grid(rng),
            "routes": lambda level, rng: town.shortest(rng, min(level, 2) + rng.randint(1, 2)),
            "cheapest": lambda level, rng: town.cheapest(rng) or town.shortest(rng, 4),
            "score": lambda level, rng: town.finished(rng),
            "chance": self._next_card,
        }
        self.topics = {name: topics[name] for name in (ON_THE_MAP if mode.taboo else topics)}

    def usual_topics(self, level: int) -> Sequence[str]:
        usual = USUAL[level - 1].split()
        if self._mode.subtraction:
            usual[2] = "subtract"
        return ON_THE_MAP if self._mode.taboo else usual

    def _missing_number(
        self, deal: Callable[[Random, int, int], Attempt[Hand]], level: int, rng: Random
    ) -> Sums | None:
        size = 2 if level == 1 else 3
        question = _sums(MissingNumber, 4 if level == 3 else 2, lambda: deal(rng, size, level))
        if question and level == 3 and not self._maths.numbers:
            return MissingNumber(tuple(self._dealer.enlarged(rng, h) for h in question.hands))
        return question

    def _ring(self, level: int, rng: Random) -> Sums | None:
        if level == 1:
            worked = partial(WhichCards, worked=True)
            return _sums(worked, 4, lambda: self._dealer.choice(rng, 3, 2, level))
        sizes = (2, 3) if level == 2 else (3,)
        return _sums(WhichCards, 2, lambda: self._dealer.choice(rng, 4, rng.choice(sizes), level))

    def _subtract(self, level: int, rng: Random) -> Sums | None:
        sizes = (level + 1, 3)  # no two cards may differ by as much as a Spot
        found = (_sums(AddAndSubtract, 2, partial(self._dealer.signed, rng, n)) for n in sizes)
        return next(filter(None, found), None)

    def _every_way(self, level: int, rng: Random) -> AnyQuestion | None:
        ways = ((2, 2, 4) if self._mode.multiplies else (2, 3, 5))[level - 1]
        hand = best(lambda: self._dealer.many_ways(rng, ways, wild=level == 3))
        return EveryWay(hand, self._mode.wild_max) if hand else None

    def _next_card(self, level: int, rng: Random) -> AnyQuestion | None:
        piles = (4, 5, 10) if self._mode.multiplies else (5, 10, 10)
        held, pile = ((1, 5), (2, 7), (rng.randint(2, 4), rng.choice(piles)))[level - 1]
        deal = partial(self._dealer.next_card, rng, pile=pile, helpful=rng.randint(1, held + 1))
        return best(lambda: deal(held=rng.randint(1, held), chance=level == 3), 100)

    def rules(self) -> Sequence[Rule]:
        return rules_of(self._edition.game, self._theme)

    @cached_property
    def _edition(self) -> DiceEdition:
        return dice_edition(self._game, self._mode, self._finder)

    def one_page_game(self, paper: Box) -> tuple[RouteGame, RouteMode]:
        return self._edition.game, self._edition.mode

    def one_page(self, paper: Box) -> Drawing:
        return one_page(self._edition, paper, RouteThumbnails(self._edition.game, self._theme))

    def for_each_table(self, paper: Box) -> dict[str, HandoutFile]:
        return {}


def rules_sheet(game: RouteGame, theme: Theme) -> Drawing:
    """Draw the first mode's rules on one page."""
    return rules_leaf(rules_of(game, theme), game, theme)


def rules_of(game: RouteGame, theme: Theme) -> list[Rule]:
    """State the rules of the game's first mode, with examples from its own tables."""
    mode, town, rng = game.modes[0], route_graph(game.routes), Random(0)
    deal = HandDealer(game, mode)
    ways = ((card, best_walks(town, *card.ends)[0]) for card in game.destination_cards)
    signed = best(lambda: deal.signed(rng, rng.choice((2, 3)))) if mode.subtraction else None
    examples = Examples(
        signed or best(lambda: deal.total(rng, 2, 1)),
        best(lambda: deal.with_wild(rng)),
        *min(ways, key=lambda way: abs(len(way[1]) - 3)),
    )
    return route_rules(examples, RouteThumbnails(game, theme))


def _sums(
    question: Callable[[tuple[Hand, ...]], Sums], parts: int, attempt: Callable[[], Attempt[Hand]]
) -> Sums | None:
    hands = distinct_best([attempt] * parts, _answer)
    return question(hands) if hands else None


def _answer(hand: Hand) -> tuple[int, ...]:
    """Give the hidden number of a sum, or else all of them. No two parts should share these."""
    if hand.hidden is not None:
        return (hand.ways[0][hand.hidden][1],)
    return hand.spot.number, *sorted(value for _, value in hand.ways[0])

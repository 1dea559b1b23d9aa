"""Declares the kind `routes`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.content.kinds.routes.tables import ROUTES_FORMAT
from playpress.kinds.kind import Kind
from playpress.kinds.routes.agreements import CLEAR_ROADS

if TYPE_CHECKING:
    from random import Random

    from playpress.balancing.tuner import Tuner
    from playpress.content.model.options import Maths
    from playpress.kit.attributes import ComponentAttributes
    from playpress.layouts.components.parts import Parts
    from playpress.layouts.drawing.shapes import Drawing
    from playpress.layouts.drawing.theme import Theme
    from playpress.lessons.source import LessonSource
    from playpress.new_game.generator import GameGenerator, NewOptions
    from playpress.new_game.list_format import ListFormat
    from playpress.rulebook.content import RulebookContent
    from playpress.simulation.matches import MatchFactory
    from playpress.validator.play import PlayChecks
    from playpress.validator.readback.expected import ExpectedKit
    from playpress.validator.tables.run import TableCheck


class RouteKind(Kind[RouteGame, RouteMode]):
    """A game of securing routes between attractions, such as Let's Go."""

    format = ROUTES_FORMAT
    generated_from = ("places", "numbers", "times")
    movable = "attractions"
    agreements = tuple(CLEAR_ROADS.values())

    def draw(self, game: RouteGame, theme: Theme) -> Parts:
        from playpress.layouts.kinds.routes.parts import route_parts

        return route_parts(game, theme)

    def rulebook_content(self, game: RouteGame, parts: Parts, theme: Theme) -> RulebookContent:
        from playpress.kinds.routes.rulebook.content import route_rulebook

        return route_rulebook(game, parts, theme)

    def rules_sheet(self, game: RouteGame, theme: Theme) -> Drawing:
        from playpress.kinds.routes.lessons.source import rules_of
        from playpress.layouts.lessons.rules import rules_leaf

        return rules_leaf(rules_of(game, theme), game, theme)

    def attributes(self, game: RouteGame) -> Iterable[tuple[str, ComponentAttributes]]:
        from playpress.kinds.routes.attributes import route_attributes

        return route_attributes(game)

    def interchangeable(self, game: RouteGame) -> Sequence[Sequence[str]]:
        from playpress.kinds.routes.attributes import lanes

        return lanes(game)

    def table_checks(self) -> Sequence[TableCheck]:
        from playpress.kinds.routes.checks.tables import TABLE_CHECKS

        return TABLE_CHECKS

    def expected(self, game: RouteGame, theme: Theme) -> ExpectedKit:
        from playpress.kinds.routes.readback.expected import expect_routes

        return expect_routes(game, theme)

    def match_factory(self, game: RouteGame, mode: RouteMode) -> MatchFactory:
        from playpress.kinds.routes.simulation.matches import RouteMatchFactory

        return RouteMatchFactory(game, mode)

    def play_checks(self) -> PlayChecks:
        from playpress.kinds.routes.checks.play import PLAY_CHECKS

        return PLAY_CHECKS

    def tuner(self, game: RouteGame, mode: str | None, seed: int) -> Tuner:
        from playpress.kinds.routes.tuning.tuner import RouteTuner

        return RouteTuner(game, game.mode(mode), seed)

    def lesson_source(
        self, game: RouteGame, mode: str | None, theme: Theme, maths: Maths
    ) -> LessonSource:
        from playpress.kinds.routes.lessons.source import RouteLessons

        return RouteLessons(game, game.mode(mode), theme, maths)

    def with_maths(self, game: RouteGame, maths: Maths, rng: Random) -> RouteGame:
        from playpress.kinds.routes.maths import with_maths

        return with_maths(game, maths, rng)

    def generator(self, model: RouteGame, options: NewOptions) -> GameGenerator[RouteGame]:
        from playpress.kinds.routes.generating.generator import TownGenerator

        return TownGenerator(model, options)

    def list_format(self) -> ListFormat:
        from playpress.content.lists.places import ROLES, read_places
        from playpress.new_game.list_format import ListFormat

        return ListFormat("places", read_places, ROLES, ("table", "words"))

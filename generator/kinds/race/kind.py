"""Declares the kind `race`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.kinds.race.tables import RACE_FORMAT
from playpress.content.model.options import THE_GAMES_OWN
from playpress.kinds.kind import Kind

if TYPE_CHECKING:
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
    from playpress.runtime.progress import Progress
    from playpress.simulation.matches import MatchFactory
    from playpress.simulation.result import Simulation
    from playpress.validator.play import PlayChecks
    from playpress.validator.readback.expected import ExpectedKit
    from playpress.validator.tables.run import TableCheck


class RaceKind(Kind[RaceGame, RaceMode]):
    """A dice race along a track of squares, such as Just Go."""

    format = RACE_FORMAT
    generated_from = ("questions", "ladders", "minutes", "squares")

    def draw(self, game: RaceGame, theme: Theme) -> Parts:
        from playpress.layouts.kinds.race.parts import race_parts

        return race_parts(game, theme)

    def rulebook_content(self, game: RaceGame, parts: Parts, theme: Theme) -> RulebookContent:
        from playpress.kinds.race.rulebook import race_rulebook

        return race_rulebook(game, parts, theme)

    def rules_sheet(self, game: RaceGame, theme: Theme) -> Drawing:
        from playpress.layouts.lessons.rules import rules_leaf

        return rules_leaf(self.lesson_source(game, None, theme, THE_GAMES_OWN).rules(), game, theme)

    def answer_pages(self, game: RaceGame, theme: Theme) -> Sequence[Drawing]:
        from playpress.layouts.kinds.race.question_cards import answer_pages

        return answer_pages(game, theme)

    def attributes(self, game: RaceGame) -> Iterable[tuple[str, ComponentAttributes]]:
        from playpress.kinds.race.attributes import race_attributes

        return race_attributes(game)

    def table_checks(self) -> Sequence[TableCheck]:
        from playpress.kinds.race.table_checks import TABLE_CHECKS

        return TABLE_CHECKS

    def expected(self, game: RaceGame, theme: Theme) -> ExpectedKit:
        from playpress.kinds.race.readback.expected import expect_race

        return expect_race(game, theme)

    def match_factory(self, game: RaceGame, mode: RaceMode) -> MatchFactory:
        from playpress.kinds.race.matches import RaceMatchFactory

        return RaceMatchFactory(game, mode)

    def solve(self, game: RaceGame, mode: RaceMode, players: int, progress: Progress) -> Simulation:
        from playpress.kinds.race.exact import solve

        return solve(game, mode, players, progress)

    def play_checks(self) -> PlayChecks:
        from playpress.kinds.race.play_checks import PLAY_CHECKS

        return PLAY_CHECKS

    def tuner(self, game: RaceGame, mode: str | None, seed: int) -> Tuner:
        from playpress.kinds.race.tuning import RaceTuner

        return RaceTuner(game, game.mode(mode))

    def lesson_source(
        self, game: RaceGame, mode: str | None, theme: Theme, maths: Maths
    ) -> LessonSource:
        from playpress.kinds.race.lessons import RaceLessons

        return RaceLessons(game, game.mode(mode), theme)

    def generator(self, model: RaceGame, options: NewOptions) -> GameGenerator[RaceGame]:
        from playpress.kinds.race.generating import track_generator

        return track_generator(model, options)

    def list_format(self) -> ListFormat:
        from playpress.content.lists.reader import read_list
        from playpress.new_game.list_format import ListFormat

        roles = ("question", "answer", "choices", "choice", "icon", "count")
        return ListFormat("questions", read_list, roles)

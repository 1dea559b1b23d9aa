"""Declares the kind `race`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.kinds.race.tables import RACE_FORMAT
from playpress.kinds.kind import Kind, imported

if TYPE_CHECKING:
    from playpress.new_game.list_format import ListFormat


class RaceKind(Kind[RaceGame, RaceMode]):
    """A dice race along a track of squares, such as Just Go."""

    format = RACE_FORMAT
    generated_from = ("practice", "questions", "ladders", "minutes", "squares")

    draw = imported("layouts.kinds.race.parts:race_parts")
    rulebook_content = imported("kinds.race.rulebook:race_rulebook")
    rules_sheet = imported("kinds.race.lessons:rules_sheet")
    answer_pages = imported("layouts.kinds.race.question_cards:answer_pages")
    attributes = imported("kinds.race.attributes:race_attributes")
    styled_as = imported("kinds.race.attributes:with_positions_of")
    table_checks = imported("kinds.race.table_checks:TABLE_CHECKS")
    expected = imported("kinds.race.readback.expected:expect_race")
    match_factory = imported("kinds.race.matches:RaceMatchFactory")
    solve = imported("kinds.race.exact:solve")
    play_checks = imported("kinds.race.play_checks:PLAY_CHECKS")
    tuner = imported("kinds.race.tuning:RaceTuner")
    lesson_source = imported("kinds.race.lessons:RaceLessons")
    listed = imported("kinds.race.lesson_questions:race_list")
    track = imported("kinds.race.lessons:track_file")
    generator = imported("kinds.race.generating:track_generator")

    def list_format(self) -> ListFormat:
        from playpress.content.kinds.race.tables import QUESTIONS
        from playpress.content.lists.reader import read_list
        from playpress.new_game.list_format import ListFormat

        roles = ("question", "answer", "choices", "choice", "icon", "count")
        return ListFormat("questions", read_list, QUESTIONS, roles)

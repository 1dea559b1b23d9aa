"""Declares the kind `race`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.kinds.race.tables import RACE_FORMAT
from playpress.kinds.kind import Kind, imported
from playpress.kit.attributes import ComponentAttributes, shown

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
    table_checks = imported("kinds.race.table_checks:TABLE_CHECKS")
    expected = imported("kinds.race.readback:expect_race")
    match_factory = imported("kinds.race.matches:RaceMatchFactory")
    solve = imported("kinds.race.exact:solve")
    play_checks = imported("kinds.race.play_checks:PLAY_CHECKS")
    tuner = imported("kinds.race.tuning:RaceTuner")
    lesson_source = imported("kinds.race.lessons:RaceLessons")
    listed = imported("kinds.race.lesson_questions:race_list")
    track = imported("kinds.race.lessons:track_file")
    generator = imported("kinds.race.generating:track_generator")

    def attributes(self, game: RaceGame) -> Iterator[tuple[str, ComponentAttributes]]:
        for square in game.squares:
            traits: dict[str, object] = {
                "{}": square.colour and square.colour.name,
                "at {}": square.position,
                "text {}": square.text or None,
                "icon {}": square.icon,
                "action {}": square.action and str(square.action),
                "answer {}": square.answer or None,
            }
            called = game.words("names.square", number=square.number)
            yield square.id, ComponentAttributes(called, traits)
        for dice in (dice for dice in game.dice if dice.cube):
            yield dice.id, ComponentAttributes(game.words("names.die"), {"faces {}": dice.cube})
        for name, card in zip(game.question_ids, game.questions, strict=True):
            traits = {
                "choices {}": card.choices or None,
                "answer {}": card.answer or None,
                "icon {}": card.icon,
            }
            yield name, ComponentAttributes(shown(game.printed(card.question)), traits)

    def styled_as(self, game: RaceGame, model: RaceGame) -> RaceGame:
        """Move each square to where the model has it, if both tracks are as long."""
        if len(game.squares) != len(model.squares):
            return game
        pairs = zip(game.squares, model.squares, strict=True)
        return replace(game, squares=tuple(replace(own, position=to.position) for own, to in pairs))

    def list_format(self) -> ListFormat:
        from playpress.content.kinds.race.tables import QUESTIONS
        from playpress.content.lists.reader import read_list
        from playpress.new_game.list_format import ListFormat

        roles = ("question", "answer", "choices", "choice", "icon", "count")
        return ListFormat("questions", read_list, QUESTIONS, roles)

"""Questions about a track whose squares do things, and the questions that its squares ask."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playpress.content.kinds.race.model import QuestionCard
from playpress.content.kinds.race.rules import goal_words
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.drawing.text import fit
from playpress.layouts.handouts.elements import writing_line
from playpress.layouts.handouts.phrases import phrase
from playpress.layouts.handouts.worksheet import Question, lettered
from playpress.layouts.kinds.race.handouts.questions import CountOn, WhichThrows, animal_blanks
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails

SHORT = 24  # letters: questions with no more stand two to a row


class MoveAndAct(CountOn):
    """Asks where a token ends up after its throw, and after whatever its square does."""

    skill = "end_up"

    @property
    def height(self) -> float:
        return 20 + 33 * len(self.turns)

    def heading(self, box: Box) -> Box:
        return Box(box.x, box.y + 1.5, box.width, 13.5)

    def instruction(self, thumbnails: RaceThumbnails) -> Runs:
        acts = any(square.action for square in thumbnails.game.squares)
        return phrase(
            thumbnails.theme,
            "track.ask.end_up" if acts else "ask.count_on",
            **animal_blanks(thumbnails),
        )

    def reminder(self, thumbnails: RaceThumbnails) -> Runs:
        game = thumbnails.game
        if all(turn.before[0] + turn.throws[0] <= game.finish for turn in self.turns):
            return ()
        return runs_of(goal_words(game.modes[0], game.words))


class MovedOn(WhichThrows):
    """Asks which throws land on a square that moves the token."""

    skill = "sent_back"
    asks = "moved_on"


@dataclass(frozen=True)
class Quiz(Question[RaceThumbnails]):
    """Asks some of the game's own questions."""

    skill = "quiz"

    asked: tuple[QuestionCard, ...]

    @property
    def _is_short(self) -> bool:
        return all(len(card.question) <= SHORT for card in self.asked)

    @property
    def _rows(self) -> int:
        has_short_answers = all(0 < len(card.answer) <= SHORT for card in self.asked)
        return math.ceil(len(self.asked) / (2 if self._is_short and has_short_answers else 1))

    @property
    def height(self) -> float:
        return 14 + 15 * self._rows

    def instruction(self, thumbnails: RaceThumbnails) -> Runs:
        key = "quiz"
        if self._is_short and not any("?" in card.question for card in self.asked):
            key = "pairs" if any(card.answer for card in self.asked) else "words"
        return phrase(thumbnails.theme, f"track.ask.{key}")

    def draw(self, box: Box, thumbnails: RaceThumbnails) -> Iterator[Shape]:
        theme, across = thumbnails.theme, math.ceil(len(self.asked) / self._rows)
        rows = self.below_heading(box).rows(self._rows, 1)
        cells = (cell for row in rows for cell in row.columns(across, 6))
        share = 0.35 if across == 1 and self._is_short else 0.58
        for part, (card, cell) in enumerate(zip(self.asked, cells, strict=False)):
            name, room = lettered(part, cell, theme)
            words, line = room.split_left(room.width * share, 2)
            if card.icon:
                picture, words = words.split_left(min(words.height, 15), 1.5)
                yield icon(card.icon, picture)
            yield name
            yield fit(card.question.replace("\n", "  "), words, theme.text(14), "left")
            yield writing_line(line.inset(0, 2), theme)

    def answers(self, thumbnails: RaceThumbnails) -> Sequence[Runs]:
        judged = phrase(thumbnails.theme, "track.key.judged")
        return [runs_of(card.answer) if card.answer else judged for card in self.asked]

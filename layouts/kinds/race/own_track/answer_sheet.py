"""The teacher's list of a track's questions, each beside its answer."""

from playpress.content.kinds.race.model import RaceGame
from playpress.content.kinds.race.rules import answer_key
from playpress.content.model.text import StyledText
from playpress.layouts.components.answer_list import AnswerEntry, Wording, answer_list
from playpress.layouts.drawing.runs import spans
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme


def answer_pages(game: RaceGame, theme: Theme) -> list[Drawing]:
    """Draw the list, which has no pages if the game asks nothing."""

    def worded(text: StyledText) -> Wording:
        return lambda style: spans(text, style, theme)

    entries = [
        AnswerEntry(name, worded(asked.question), worded(asked.answer), asked.choices)
        for name, asked in answer_key(game)
    ]
    return answer_list(entries, game.title, theme)

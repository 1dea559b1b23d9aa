"""The teacher's list of a track's questions, each beside its answer."""

from playpress.content.kinds.race.model import RaceGame
from playpress.content.kinds.race.rules import answer_key
from playpress.layouts.components.answer_list import AnswerEntry, Wording, answer_list
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme


def answer_pages(game: RaceGame, theme: Theme) -> list[Drawing]:
    """Draw the list, which has no pages if the game asks nothing."""
    entries = [AnswerEntry(name, *map(_worded, sides)) for name, *sides in answer_key(game)]
    return answer_list(entries, game.title, theme)


def _worded(text: str) -> Wording:
    return lambda style: [Span(text, style)]

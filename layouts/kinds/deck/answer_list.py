"""The list of a game's flash cards, each question beside its answer."""

from playpress.content.kinds.deck.model import Card, DeckGame, Face
from playpress.content.model.text import Run, StyledText
from playpress.layouts.components.answer_list import AnswerEntry, answer_list
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme


def answer_pages(game: DeckGame, theme: Theme) -> list[Drawing]:
    """Draw as many pages as the list needs, which is none without flash cards."""
    entries = [
        AnswerEntry(card.id, _question(card), _said(back), picture_scale=3)
        for card, back in game.flash_cards
    ]
    return answer_list(entries, game.title, theme)


def _question(card: Card) -> StyledText:
    return _said(card.front) if isinstance(card.front, Face) else (Run(card.name),)


def _said(face: Face) -> StyledText:
    """Give a side's words, or its picture if it has none."""
    return face.text or face.title or (Run(picture=face.image or face.icon),)

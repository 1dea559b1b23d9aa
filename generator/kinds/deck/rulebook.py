"""Supplies the pictures and counts for the rulebook of a game of cards."""

from playpress.content.kinds.deck.model import DeckGame
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.rulebook import card_scene
from playpress.layouts.rulebook.figures import Figures
from playpress.rulebook.content import RulebookContent


def deck_rulebook(game: DeckGame, parts: Parts, theme: Theme) -> RulebookContent:
    """Gather the pictures and counts that the rulebook of a game of cards may use."""
    figures = Figures(game, parts, theme)
    return RulebookContent(figures, card_scene(figures), figures.tailpiece, deck_counts(game))


def deck_counts(game: DeckGame) -> dict[str, int]:
    """Count each deck, set of pieces and board, and the cards in all."""
    counts = {f"count/{each.name}": each.count for each in game.sets}
    return counts | {"count/all": sum(deck.count for deck in game.decks)}

"""What a game of cards brings to its rulebook."""

from playpress.content.kinds.deck.model import DeckGame
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.rulebook import card_scene
from playpress.layouts.rulebook.figures import Figures
from playpress.rulebook.content import RulebookContent


def deck_rulebook(game: DeckGame, parts: Parts, theme: Theme) -> RulebookContent:
    figures = Figures(parts, theme)
    return RulebookContent(figures, card_scene(figures), figures.tailpiece, deck_counts(game))


def deck_counts(game: DeckGame) -> dict[str, int]:
    decks = {f"count/{deck.name}": deck.count for deck in game.decks}
    return decks | {"count/all": sum(decks.values())}

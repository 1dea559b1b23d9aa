"""Lists the attributes by which `diff` compares cards."""

from collections.abc import Iterator

from playpress.content.kinds.deck.model import DeckGame
from playpress.content.kinds.deck.pieces import stated_size
from playpress.kit.attributes import ComponentAttributes

REDUNDANT = ("id {}", "title {}", "count {}")  # a card's name and count tell these already


def deck_attributes(game: DeckGame) -> Iterator[tuple[str, ComponentAttributes]]:
    """Yield the id of each card, piece and board, with the attributes that `diff` compares."""
    for deck in game.sets:
        cut = {"shape {}": deck.shape, "size {}": stated_size(deck)} if deck.cut_as else {}
        for card in deck.cards:
            cells = {
                f"{key.partition(' ')[2] or key} {{}}": cell
                for key, cell in card.cells.items()
                if cell
            }
            traits = {key: cell for key, cell in cells.items() if key not in REDUNDANT}
            yield card.id, ComponentAttributes(card.name, traits | cut)

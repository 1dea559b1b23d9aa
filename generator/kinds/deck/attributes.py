"""Lists the attributes by which `diff` compares cards."""

from collections.abc import Iterator

from playpress.content.kinds.deck.model import DeckGame
from playpress.kit.attributes import ComponentAttributes

REDUNDANT = ("id {}", "title {}", "count {}")  # a card's name and count tell these already


def deck_attributes(game: DeckGame) -> Iterator[tuple[str, ComponentAttributes]]:
    """Yield each card's id, with the attributes that `diff` compares."""
    for card in game.cards:
        cells = {
            f"{key.partition(' ')[2] or key} {{}}": cell for key, cell in card.cells.items() if cell
        }
        yield (
            card.id,
            ComponentAttributes(card.name, {k: v for k, v in cells.items() if k not in REDUNDANT}),
        )

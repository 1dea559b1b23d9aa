"""The tables, decks and layouts of anyone's cards."""

from playpress.content.model.deck import DeckGame
from playpress.content.reading.colours import COLOURS
from playpress.content.reading.deck.cards import CARDS
from playpress.content.reading.deck.decks import assemble, write
from playpress.content.reading.kind import Kind

DECK = Kind(
    DeckGame.kind,
    (CARDS, COLOURS),
    assemble,
    write,
    keys=("layout", "decks"),
    decks=None,
    lone_table=CARDS,
)

"""Declares the format of a game of cards alone: its tables and its keys."""

from playpress.content.kinds.deck.card_schema import CARDS
from playpress.content.kinds.deck.card_tables import table_advice
from playpress.content.kinds.deck.decks import assemble, deck_keys, write
from playpress.content.kinds.deck.model import DeckGame
from playpress.content.reading.colours import COLOURS
from playpress.content.reading.game_format import GameFormat

DECK_FORMAT = GameFormat(
    DeckGame.kind,
    (CARDS, COLOURS),
    assemble,
    write,
    keys=("layout", "decks", "columns", "sheets", "markup"),
    keys_of=deck_keys,
    decks=None,
    lone_table=CARDS,
    table_advice=table_advice,
)

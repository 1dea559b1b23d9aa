"""The two printed tables that stand in for the decks in a mode with `dice`."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from playpress.content.kinds.routes.model import DestinationCard, JourneyCard, RouteGame, RouteMode
from playpress.content.model.game import DIE

Card = TypeVar("Card", JourneyCard, DestinationCard)

CELLS = len(DIE) ** 2


class DiceTables(NamedTuple):
    """Six rows of six cards each. The first throw names the row, and the second the column."""

    journey: tuple[tuple[JourneyCard, ...], ...]
    destinations: tuple[tuple[DestinationCard, ...], ...]


def dice_tables(game: RouteGame, mode: RouteMode) -> DiceTables:
    """Lay out the Journey Cards and the Destination Cards in a table of six by six each."""
    return DiceTables(_rows(journey_cells(game, mode)), _rows(destination_cells(game)))


def journey_cells(game: RouteGame, mode: RouteMode) -> list[JourneyCard]:
    """Choose the Journey Card for each cell of its table.

    Each colour, and each sort of card without one, gets a cell, and the rest go by counts.
    """
    deck = [card for card in game.journey_deck(mode) if card.count]
    suits = [list(suit) for _, suit in groupby(deck, lambda card: (card.type, card.colour))]
    if mode.multiplies:  # no other card can stand in for a factor
        suits = [[card] for card in deck]
    if not suits:
        return []
    sizes = [sum(card.count for card in suit) for suit in suits]
    cells = Counter(range(min(len(suits), CELLS)))
    while cells.total() < CELLS:
        cells[max(cells, key=lambda suit: sizes[suit] / (2 * cells[suit] + 1))] += 1
    return [card for suit, share in cells.items() for card in _evenly(suits[suit], share)]


def destination_cells(game: RouteGame) -> list[DestinationCard]:
    """Choose the Destination Card for each cell, so that each value keeps its share of the deck."""
    return _evenly(sorted(game.destination_cards, key=lambda card: card.points), CELLS)


def _evenly(cards: Sequence[Card], cells: int) -> list[Card]:
    """Pick a card for each cell, at even steps through the sorted deck."""
    deck = [card for card in cards for _ in range(card.count)]
    return [deck[(2 * cell + 1) * len(deck) // (2 * cells)] for cell in range(cells) if deck]


def _rows(cells: Sequence[Card]) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(cells[at : at + len(DIE)]) for at in range(0, len(cells), len(DIE)))

"""All the components of one game, sorted by how they are printed."""

from collections.abc import Iterator
from dataclasses import dataclass

from playpress.content.model.art import Icon
from playpress.layouts.drawing.shapes import Component, Placed, Stamp
from playpress.layouts.drawing.traverse import placements


@dataclass(frozen=True)
class Deck:
    """Cards of one size that are kept in one box."""

    name: str
    title: str
    cards: tuple[Component, ...]
    colour: str
    icons: tuple[Icon | Stamp | str, ...] = ()
    """With `colour`, what its box is decorated with."""

    @property
    def count(self) -> int:
        return sum(card.count for card in self.cards)


@dataclass(frozen=True)
class Parts:
    """A game's drawn components: its board, decks, pieces and score sheet."""

    board: Component | None = None
    decks: tuple[Deck, ...] = ()
    pieces: tuple[Component, ...] = ()
    """What is cut from the token sheets: markers, tokens, a die, reminder cards."""
    score_sheet: Component | None = None
    to_bring: tuple[str, ...] = ()
    """What the game needs that is not printed, as keys of `guide.tools`."""
    sorting: tuple[str, ...] = ()
    """How to tell its decks apart without their backs, as keys of `assembly`."""

    @property
    def cards(self) -> list[Component]:
        return [card for deck in self.decks for card in deck.cards]

    def __iter__(self) -> Iterator[Component]:
        """List every component, with those that lie on another, such as Spots on the board."""
        for whole in (self.board, *self.pieces, self.score_sheet):
            if whole:
                yield from (placed.component for placed, _ in placements([Placed(whole)]))
        yield from self.cards

    def __getitem__(self, component_id: str) -> Component:
        for component in self:
            if component.id == component_id:
                return component
        raise KeyError(component_id)

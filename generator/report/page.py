"""Writes report.html, with the gallery of components that the preview shows too."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.kit.drawings import GameDrawings
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on
from playpress.layouts.html.environment import REPORTS
from playpress.layouts.html.pictures import InlinePictures
from playpress.results import CheckResult

MOST_CARDS = 120  # designs pictured, however large the decks are
MOST_BACKS = 4


def report(drawings: GameDrawings, version: str, result: CheckResult) -> bytes:
    """Render report.html for a kit that was written, and that therefore has no error."""
    pictures, modes = InlinePictures(grey=drawings.theme.grey), []
    if result.simulations:
        from playpress.report.charts import mode_charts

        modes = list(mode_charts(drawings, result.simulations))
    return REPORTS.page(
        "report.html",
        game=drawings.game,
        version=version,
        result=result,
        modes=modes,
        odds=drawings.odds(),
        gallery=Gallery(drawings, pictures.address, MOST_CARDS),
        pictures=pictures,
    )


class PicturedComponent(NamedTuple):
    """A component, with the address of its art."""

    component: Component
    address: str
    notes: Sequence[str]
    changed: bool
    rings: Sequence[Box] = ()
    """Where changed things lie on it."""


class Gallery:
    """Pictures the first `most_cards` designs, and those that are `marked` as changed.

    `address_of` gives None for a component that is too much to show.
    """

    def __init__(
        self,
        drawings: GameDrawings,
        address_of: Callable[[Component], str | None],
        most_cards: int,
        marked: Collection[str] = (),
    ) -> None:
        self._parts, self._address_of, self._marked = drawings.parts, address_of, marked
        self._most_a_deck = max(most_cards // max(len(self._parts.sets), 1), 1)
        self._attributes = drawings.attributes

    def pictured(self, components: Iterable[Component | None]) -> list[PicturedComponent]:
        """Picture those of the components that there is room for."""
        figures = []
        for component in components:
            if component and (address := self._address_of(component)):
                about = self._attributes.get(component.id)
                notes = about.numbers.in_words() if about else []
                changed = component.id in self._marked
                figures.append(PicturedComponent(component, address, notes, changed))
        return figures

    def boards(self) -> Iterator[PicturedComponent]:
        """Picture each board, with a ring round each change."""
        for board in self.pictured(self._parts.all_boards):
            places = places_on(board.component).items()
            yield board._replace(rings=[box for name, box in places if name in self._marked])

    def decks(self) -> Iterator[tuple[Deck, list[PicturedComponent], int]]:
        """Give each deck or set of pieces with its pictures, and how many designs are left out."""
        for deck in self._parts.sets:
            most = self._most_a_deck
            marked = {card.id for card in [c for c in deck.cards if c.id in self._marked][:most]}
            cards = self.pictured(c for n, c in enumerate(deck.cards) if n < most or c.id in marked)
            backs = {c.back.id: replace(c.back, name="Back") for c in deck.cards if c.back}
            figures = cards + self.pictured(list(backs.values())[:MOST_BACKS])
            yield deck, figures, len(deck.cards) - len(cards)

    def pieces(self) -> list[PicturedComponent]:
        """Picture the pieces and the score sheet."""
        return self.pictured([*self._parts.pieces, self._parts.score_sheet])

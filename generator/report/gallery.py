"""The components, pictured."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from playpress.content.model.messages import counted
from playpress.kit.drawings import GameDrawings
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import places_on
from playpress.report.markup import Content, Html, joined, tag

MOST_BACKS = 4
PIXELS_A_MILLIMETRE = 2.3

Picture = Callable[[Component], Html | None]
"""Gives None for a component that is too much to show."""


class Gallery:
    def __init__(
        self,
        drawings: GameDrawings,
        picture: Picture,
        most_cards: int,
        marked: Collection[str] = (),
    ) -> None:
        self._parts, self._picture, self._marked = drawings.parts, picture, marked
        self._most_a_deck = max(most_cards // max(len(self._parts.decks), 1), 1)
        self._told = drawings.attributes

    def whole(self) -> Html:
        return joined(self._board(), self._decks(), self._pieces())

    def figure(self, component: Component, over: Content = None) -> Html | None:
        if (picture := self._picture(component)) is None:
            return None
        about = self._told.get(component.id)
        notes = about.numbers.in_words() if about else []
        copies = tag("b.copies", f"× {component.count:,}") if component.count > 1 else None
        changed = component.id in self._marked
        return tag(
            "figure" + ".card" * bool(component.drawing.bleed) + ".changed" * changed,
            tag("div.art", picture, over, tag("mark", "changed") if changed else None),
            tag("figcaption", component.name, " ", copies, tag("small", ", ".join(notes))),
            data_id=component.id,
            style=f"--width:{component.drawing.width * PIXELS_A_MILLIMETRE:.0f}px",
        )

    def shelf(self, components: Sequence[Component]) -> Html:
        return tag("div.shelf", map(self.figure, components))

    def _board(self) -> Iterator[Content]:
        if board := self._parts.board:
            art = board.drawing
            rings = [_ring(box) for name, box in places_on(board).items() if name in self._marked]
            yield heading(board.name, f"{art.width:.0f} × {art.height:.0f} mm")
            yield tag("div.board", self.figure(board, overlay(art.box, rings) if rings else None))

    def _decks(self) -> Iterator[Content]:
        for deck in self._parts.decks:
            most = self._most_a_deck
            marked = {card.id for card in [c for c in deck.cards if c.id in self._marked][:most]}
            chosen = (card for n, card in enumerate(deck.cards) if n < most or card.id in marked)
            figures = list(filter(None, map(self.figure, chosen)))
            backs = {c.back.id: replace(c.back, name="Back") for c in deck.cards if c.back}
            designs = counted(len(deck.cards), "design")
            yield heading(deck.title or "Cards", f"{counted(deck.count, 'card')} in {designs}")
            yield tag("div.shelf", figures, map(self.figure, list(backs.values())[:MOST_BACKS]))
            if unshown := len(deck.cards) - len(figures):
                yield tag("p.note", f"Not shown here: {counted(unshown, 'more design')}.")

    def _pieces(self) -> Iterator[Content]:
        parts = self._parts
        if pieces := [*parts.pieces, *filter(None, [parts.score_sheet])]:
            yield heading("Pieces", "")
            yield self.shelf(pieces)


def heading(title: str, note: str) -> Html:
    return tag("h3", title, " ", tag("small", note))


def overlay(board: Box, shapes: Content) -> Html:
    """Shapes in the board's own millimetres, to lay over its picture."""
    return tag("svg.overlay", shapes, viewBox=f"0 0 {board.width:g} {board.height:g}")


def _ring(box: Box) -> Html:
    x, y = box.centre
    return tag("circle.ring", cx=f"{x:.1f}", cy=f"{y:.1f}", r=f"{box.width * 0.6 + 2:.1f}")

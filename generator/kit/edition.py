"""A game as drawings, before any of them is put on paper."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from playpress.content.model.game import AnyGame
from playpress.kinds import kind_of
from playpress.layouts.components.parts import Parts
from playpress.layouts.components.tuck_box import tuck_box
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.printing import Printing

if TYPE_CHECKING:
    from playpress.layouts.documents.book import Book


class Edition:
    """Each part is drawn when it is first asked for, and may then raise GameError."""

    def __init__(self, game: AnyGame, printing: Printing | None = None) -> None:
        self.game = game
        self.printing = printing or Printing()
        self.theme = Theme(game, self.printing.ink)

    @cached_property
    def parts(self) -> Parts:
        return kind_of(self.game).parts(self.game, self.theme)

    @cached_property
    def boxes(self) -> tuple[Component, ...]:
        thickness = self.printing.finished_thickness
        boxes = (
            tuck_box(deck, self.game.title, thickness, self.theme) for deck in self.parts.decks
        )
        return tuple(box for box in boxes if box)

    @cached_property
    def book(self) -> "Book | None":
        if self.game.rulebook is None:
            return None
        from playpress.rulebook import rulebook

        return rulebook(self.game, self.parts, self.theme)

    @cached_property
    def leaves(self) -> tuple[Component, ...]:
        """The rulebook's pages."""
        pages = enumerate(map(self.theme.illustrated, self.book.pages if self.book else ()), 1)
        name = self.game.words("parts.rulebook")
        return tuple(Component(f"rulebook/{n}", "page", page, f"{name} {n}") for n, page in pages)

    @cached_property
    def in_colour(self) -> "Edition":
        """The edition whose drawings the fingerprints are taken from, whatever the ink."""
        if self.printing.ink == "colour":
            return self
        return Edition(self.game, replace(self.printing, ink="colour"))

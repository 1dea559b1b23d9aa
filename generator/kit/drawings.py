"""A game as drawings, before any of them is put on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from playpress.content.model.game import AnyGame
from playpress.content.reading.odds import AS_KEPT, OddsQuestion
from playpress.kit.attributes import ComponentAttributes
from playpress.kit.kind import DrawableKind
from playpress.layouts.components.game_box import boxes_for, has_a_box
from playpress.layouts.components.parts import Deck, Parts
from playpress.layouts.drawing.component_kind import PAGE
from playpress.layouts.drawing.shapes import Component, Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import texts
from playpress.layouts.sheets.printing import Printing

if TYPE_CHECKING:
    from playpress.kit.odds import DeckOdds
    from playpress.layouts.typesetting.book import Book


class GameDrawings:
    """The drawings of a game's components, boxes and rulebook.

    Each is drawn when it is first asked for, and may then raise GameError.
    """

    def __init__(
        self, game: AnyGame, kind: DrawableKind[Any], printing: Printing | None = None
    ) -> None:
        self.game, self.kind = game, kind
        self.printing = printing or Printing()
        self.theme = Theme(game, self.printing.ink)

    def __reduce__(self) -> tuple[object, ...]:
        return GameDrawings, (self.game, self.kind, self.printing)  # with nothing drawn

    @cached_property
    def extras(self) -> "GameDrawings | None":
        """The drawings of the decks, pieces and boards that the game has beside its kind's."""
        game, kind = self.game, self.kind.extras
        if not (game.extras and kind):
            return None
        return GameDrawings(game.extras.as_game(game), kind, self.printing)

    @property
    def _games(self) -> tuple["GameDrawings", ...]:
        return (self, self.extras) if self.extras else (self,)

    def odds(self, question: OddsQuestion = AS_KEPT) -> Sequence["DeckOdds"]:
        """Answer a question about the owner's decks, or else the game's own questions."""
        own = self.extras or self
        return own.kind.odds(own.game, question)

    @cached_property
    def own_parts(self) -> Parts:
        """The components that its kind draws."""
        return self.kind.draw(self.game, self.theme)

    @cached_property
    def parts(self) -> Parts:
        return self.own_parts.with_extras(self.extras.parts) if self.extras else self.own_parts

    @cached_property
    def attributes(self) -> Mapping[str, ComponentAttributes]:
        """What the tables say of each component, by id.

        One with nothing to tell but its name and count is left out.
        """
        own = dict(self.kind.attributes(self.game))
        return {**own, **self.extras.attributes} if self.extras else own

    @cached_property
    def boxes(self) -> tuple[Component, ...]:
        if self.game.is_compact:
            return ()
        own = boxes_for(self.own_parts, self.game, self.printing.finished_thickness, self.theme)
        return *own, *(self.extras.boxes if self.extras else ())

    @property
    def unboxed(self) -> list[Deck]:
        """The decks for which no box would fit a sheet."""
        own = [deck for deck in self.own_parts.decks if not has_a_box(deck, self.own_parts)]
        return own + (self.extras.unboxed if self.extras else [])

    @cached_property
    def _rules_sheet(self) -> Drawing | None:
        """The one page of rules, unless the game's owner wrote rules that it would leave out."""
        game = self.game
        is_enough = game.is_compact and (not game.rulebook or game.rulebook.is_shipped)
        return self.kind.rules_sheet(game, self.theme) if is_enough else None

    @cached_property
    def book(self) -> "Book | None":
        if self.game.rulebook is None or self._rules_sheet:
            return None
        from playpress.rulebook.book import typeset_rulebook  # with Jinja and Markdown

        contents = (g.kind.rulebook_content(g.game, g.own_parts, g.theme) for g in self._games)
        return typeset_rulebook(self.game, self.game.rulebook, self.theme, *contents)

    @cached_property
    def leaves(self) -> tuple[Component, ...]:
        """The rulebook's pages, or a compact kit's one page of rules."""
        sheet = [self._rules_sheet] if self._rules_sheet else []
        pages = enumerate(map(self.theme.illustrated, self.book.pages if self.book else sheet), 1)
        name = self.game.words("parts.rulebook")
        return tuple(Component(f"rulebook/{n}", PAGE, page, f"{name} {n}") for n, page in pages)

    @cached_property
    def answers(self) -> tuple[Component, ...]:
        """The pages of the list of answers."""
        pages = enumerate((p for g in self._games for p in g.kind.answer_pages(g.game, g.theme)), 1)
        words = self.game.words
        return tuple(
            Component(f"answers/{n}", PAGE, page, f"{words('parts.answers')} {n}")
            for n, page in pages
        )

    @cached_property
    def leaves_in_colour(self) -> tuple[Component, ...]:
        """The same pages in full colour, but for any that this ink gives other words."""
        if self.in_colour is self:
            return self.leaves
        twins = {(e.id, *texts(e.drawing.shapes)): e for e in self.in_colour.leaves}
        return tuple(twins.get((e.id, *texts(e.drawing.shapes)), e) for e in self.leaves)

    @cached_property
    def in_colour(self) -> "GameDrawings":
        """The same drawings in full colour, which fingerprints are taken from in any ink."""
        if self.printing.ink == "colour":
            return self
        return GameDrawings(self.game, self.kind, replace(self.printing, ink="colour"))

"""Declares the kind `deck`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from playpress.content.kinds.deck.model import DeckGame
from playpress.content.kinds.deck.tables import DECK_FORMAT, with_extras
from playpress.content.model.game import Mode
from playpress.kinds.kind import Kind

if TYPE_CHECKING:
    from playpress.content.reading.game_format import GameFormat
    from playpress.kit.attributes import ComponentAttributes
    from playpress.layouts.components.parts import Parts
    from playpress.layouts.drawing.shapes import Drawing
    from playpress.layouts.drawing.theme import Theme
    from playpress.new_game.list_format import ListFormat
    from playpress.rulebook.content import RulebookContent
    from playpress.validator.readback.expected import ExpectedKit
    from playpress.validator.tables.run import TableCheck


class DeckKind(Kind[DeckGame, Mode]):
    """Anyone's cards, pieces and boards, which are printed and read back but not played."""

    format = DECK_FORMAT

    def hosted_by(self, host: GameFormat) -> GameFormat:
        return with_extras(host)

    def draw(self, game: DeckGame, theme: Theme) -> Parts:
        from playpress.layouts.kinds.deck.parts import deck_parts

        return deck_parts(game, theme)

    def rulebook_content(self, game: DeckGame, parts: Parts, theme: Theme) -> RulebookContent:
        from playpress.kinds.deck.rulebook import deck_rulebook

        return deck_rulebook(game, parts, theme)

    def answer_pages(self, game: DeckGame, theme: Theme) -> Sequence[Drawing]:
        from playpress.layouts.kinds.deck.answer_list import answer_pages

        return answer_pages(game, theme)

    def attributes(self, game: DeckGame) -> Iterable[tuple[str, ComponentAttributes]]:
        from playpress.kinds.deck.attributes import deck_attributes

        return deck_attributes(game)

    def table_checks(self) -> Sequence[TableCheck]:
        from playpress.kinds.deck.table_checks import TABLE_CHECKS

        return TABLE_CHECKS

    def expected(self, game: DeckGame, theme: Theme) -> ExpectedKit:
        from playpress.kinds.deck.readback import expect_deck

        return expect_deck(game, theme)

    def list_format(self) -> ListFormat:
        from playpress.content.kinds.deck.card_roles import read_cards
        from playpress.content.kinds.deck.card_schema import CARDS
        from playpress.content.lists.column_choices import NOTE, ROLES
        from playpress.new_game.list_format import ListFormat

        return ListFormat(
            CARDS.name,
            lambda listing, hints: read_cards(
                listing, replace(CARDS, hints=hints, prints_all=True)
            ),
            tuple(role for role in ROLES if role not in (NOTE, "wrong")),
        )

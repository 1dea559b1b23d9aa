"""A game's rulebook: its text filled in from the tables, with examples that an engine played."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playpress.content.model.game import AnyGame
    from playpress.layouts.components.parts import Parts
    from playpress.layouts.documents.book import Book
    from playpress.layouts.drawing.theme import Theme


def rulebook(game: AnyGame, parts: Parts, theme: Theme) -> Book | None:
    """Raises `GameError` for a fault in the text, with its line."""
    if game.rulebook is None:
        return None
    # Jinja, Markdown and the engines load only for a game that has a rulebook.
    from playpress.rulebook.binding import bind

    return bind(game, game.rulebook, parts, theme)

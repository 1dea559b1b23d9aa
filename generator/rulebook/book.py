"""Puts a rulebook together from its cover, its text and its tailpieces."""

from playpress.content.model.game import AnyGame, Template
from playpress.layouts.components.badges import badges
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.rulebook.cover import cover
from playpress.layouts.typesetting.book import Book
from playpress.layouts.typesetting.markdown import read
from playpress.layouts.typesetting.pages import typeset
from playpress.rulebook.content import RulebookContent
from playpress.rulebook.extras import with_extras_listed
from playpress.rulebook.template_names import template_names


def typeset_rulebook(game: AnyGame, text: Template, content: RulebookContent, theme: Theme) -> Book:
    """Fill the text in and set it. Raises GameError for a fault in the text, with its line."""
    blocks = read(text, template_names(game, content), content.any_figure.shown)
    tagline = theme.words(content.tagline or f"rulebook.tagline.{game.kind}")
    return typeset(
        with_extras_listed(blocks, text, content),
        theme,
        game.title,
        cover=cover(game, tagline, content.scene, list(badges(game, content.teams)), theme),
        tailpiece=None if any(text.pictures.values()) else content.tailpiece,
    )

"""Puts a rulebook together from its cover, its text and its tailpieces."""

from collections.abc import Iterator

from playpress.content.model.game import AnyGame, Template
from playpress.content.model.text import Run, SourcedText, source_of
from playpress.content.model.words import BLANK
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.rulebook.cover import Badge, cover
from playpress.layouts.typesetting.book import Book
from playpress.layouts.typesetting.markdown import read
from playpress.layouts.typesetting.pages import typeset
from playpress.rulebook.content import RulebookContent
from playpress.rulebook.extras import with_extras_listed
from playpress.rulebook.facts import facts
from playpress.rulebook.template_names import template_names


def typeset_rulebook(game: AnyGame, text: Template, content: RulebookContent, theme: Theme) -> Book:
    """Fill the text in and set it. Raises GameError for a fault in the text, with its line."""
    blocks = read(text, template_names(game, content), content.any_figure.shown)
    tagline = theme.words(content.tagline or f"rulebook.tagline.{game.kind}")
    return typeset(
        with_extras_listed(blocks, text, content),
        theme,
        game.title,
        cover=cover(game, tagline, content.scene, list(_badges(game, content)), theme),
        tailpiece=None if any(text.pictures.values()) else content.tailpiece,
    )


def _badges(game: AnyGame, content: RulebookContent) -> Iterator[Badge]:
    words, stated, teams = game.words, facts(game, content.counts), content.teams

    def badge(emoji: str, key: str, caption: str, **blanks: str) -> Badge:
        """Make a badge from a phrase, and fill each blank with the fact that is named for it."""
        phrase = words.phrases[f"rulebook.cover.{key}"]
        runs = [
            Run(str(stated[blanks[piece]]), fact=blanks[piece])
            if n % 2 and piece in blanks
            else Run(SourcedText(piece, source_of(phrase)))
            for n, piece in enumerate(BLANK.split(phrase))
        ]
        return Badge(emoji, runs, caption)

    fewest, most = game.players
    players = words("rulebook.cover.players", count=most)
    if teams:
        yield Badge("🧒", [Run(str(teams))], words("rulebook.cover.teams"))
    elif fewest == most:
        yield Badge("🧒", [Run(str(most), fact="players/max")], players)
    else:
        yield badge("🧒", "range", players, fewest="players/min", most="players/max")
    if game.age:
        yield badge("🎂", "age", words("rulebook.cover.years"), age="age")
    if game.minutes:
        minutes = words("rulebook.cover.minutes", count=game.minutes)
        yield Badge("⏰", [Run(str(game.minutes), fact="minutes")], minutes)

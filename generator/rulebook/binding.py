"""Putting a rulebook together: cover, text and tailpieces."""

from collections.abc import Iterator

from playpress.content.model.game import AnyGame, Template
from playpress.content.model.words import BLANK
from playpress.kinds import kind_of
from playpress.layouts.components.parts import Parts
from playpress.layouts.documents.book import Book
from playpress.layouts.documents.rulebook.cover import Badge, cover
from playpress.layouts.documents.rulebook.figures import Figures
from playpress.layouts.documents.rulebook.scenes import card_scene
from playpress.layouts.documents.typesetting.blocks import Run
from playpress.layouts.documents.typesetting.markdown import read
from playpress.layouts.documents.typesetting.pages import typeset
from playpress.layouts.drawing.theme import Theme
from playpress.rulebook.facts import facts
from playpress.rulebook.names import Matter, template_names


def card_matter(_: AnyGame, parts: Parts, theme: Theme) -> Matter:
    figures = Figures(parts, theme)
    return Matter(figures, card_scene(figures), figures.tailpiece)


def bind(game: AnyGame, text: Template, parts: Parts, theme: Theme) -> Book:
    matter = kind_of(game).matter(game, parts, theme)
    blocks = read(text, template_names(game, matter))
    tagline = theme.words(f"rulebook.tagline.{game.kind}")
    return typeset(
        blocks,
        theme,
        game.title,
        cover=cover(game, tagline, matter.scene, list(_badges(game, matter.teams)), theme),
        tailpiece=matter.tailpiece,
    )


def _badges(game: AnyGame, teams: int | None) -> Iterator[Badge]:
    words, stated = game.words, facts(game)

    def badge(emoji: str, key: str, caption: str, **blanks: str) -> Badge:
        """Each blank of the phrase is filled with the fact that is named for it."""
        pieces = BLANK.split(words.phrases[f"rulebook.cover.{key}"])
        runs = [
            Run(str(stated[blanks[piece]]), fact=blanks[piece])
            if n % 2 and piece in blanks
            else Run(piece)
            for n, piece in enumerate(pieces)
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

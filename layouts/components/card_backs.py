"""The back of a deck: an all-over pattern with no frame, which hides a printer's drift."""

from collections.abc import Iterator, Sequence

from playpress.content.model.art import Icon, Picture
from playpress.content.model.game import AnyGame
from playpress.content.model.theme import Back
from playpress.layouts.components.card_face import BLEED, card_box, card_scale
from playpress.layouts.components.motifs import logo, swatch
from playpress.layouts.components.parts import Deck
from playpress.layouts.components.whole_picture import whole_card
from playpress.layouts.drawing.colours import darker, lighter, luminance
from playpress.layouts.drawing.component_kind import BACK
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import faded, icon
from playpress.layouts.drawing.outlines import circle, rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Path,
    Shape,
    Stamp,
    drawing,
    moved,
    turned,
)
from playpress.layouts.drawing.symbols import symbol
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme

SHALLOWEST_BADGE = 10.0  # which still has room for a caption in the smallest type
REPEAT = 16.0  # about how far apart the pattern's pictures are


def card_back(
    deck: Deck, title: str, card: Box, picture: Picture | None, theme: Theme
) -> Component:
    """Draw a deck's back: the picture if there is one, or else titles on the deck's pattern."""
    if picture:
        art = drawing(card, *whole_card(picture, card, "picture").shapes, bleed=BLEED)
    else:
        art = _pattern_back(deck, title, card, theme)
    return Component(f"back/{deck.name}", BACK, art, deck.title or title)


def themed_deck(
    name: str, title: str, colour: str, icons: tuple[Stamp | str, ...], game: AnyGame, theme: Theme
) -> tuple[Deck, Component]:
    """Make a deck that has no cards yet, and draw their back. `[theme.backs]` may restyle both."""
    own = game.look.backs.get(name, Back())
    deck = Deck(name, title, (), own.colour or colour, (own.icon,) if own.icon else icons)
    return deck, card_back(deck, game.title, card_box(theme), own.picture, theme)


def _pattern_back(deck: Deck, title: str, card: Box, theme: Theme) -> Drawing:
    ink, scale = theme.shades(deck.colour), card_scale(card)
    badge = Box.around(card.centre, card.width * 0.76, max(19 * scale + 2, SHALLOWEST_BADGE))
    heading, caption = badge.split_top(badge.height * 0.72)
    ground = pattern(card, deck.colour, deck.icons, theme, clear_of=badge)
    return drawing(
        card,
        Stamp(tuple(ground), card.inset(-BLEED)),
        logo(title, heading if deck.title else badge, theme, 32 * scale, fact="title"),
        fit(deck.title, caption, theme.display(11.5 * scale, ink.on_flood), fact="deck"),
        swatch(badge.at(0.01, 0.98), 0.6) if theme.floods else None,
        bleed=BLEED,
    )


def pattern(
    box: Box,
    colour: str,
    icons: Sequence[Icon | Stamp | str],
    theme: Theme,
    clear_of: Box | None = None,
) -> Iterator[Shape]:
    """Fill the box and its bleed with a pattern of the icons on the colour.

    It repeats exactly from one box to the next, so that a sheet of backs has no seam.
    """
    yield Path(rectangle(box.inset(-BLEED)), theme.flood(colour))
    tone = lighter(colour, 0.16) if luminance(colour) < 0.4 else darker(colour, 0.08)
    tone = tone if theme.floods else lighter(colour, 0.55)
    columns = max(2, round(box.width / REPEAT))
    rows = 2 * max(1, round(box.height / REPEAT * 0.8))
    size = min(box.width / columns, 1.5 * box.height / rows) * 0.56
    art = [icon(picture, Box.around((0, 0), size)) for picture in icons]
    motifs = art if theme.floods else [faded(picture, 0.6) for picture in art]
    for row in range(rows + 1):
        for half in range(2 * columns + 1):
            at = box.at(half / (2 * columns), row / rows)
            if clear_of and clear_of.distance(at) < size * 0.45:
                continue
            if (half + row) % 2:
                yield Path(circle(at, size * 0.11), tone)
            elif motifs:
                if theme.floods:
                    yield Path(circle(at, size * 0.68), tone)
                motif = motifs[(half // 2 % columns + 2 * (row % rows)) % len(motifs)]
                yield moved(at, turned(10 if row % 2 else -10, (0, 0), motif))
            else:
                yield symbol("star" if row % 2 else "diamond", Box.around(at, size), tone)

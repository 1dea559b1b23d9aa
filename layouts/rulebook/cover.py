"""A rulebook's cover: a scene under the title, and who the game is for."""

from collections.abc import Iterable, Iterator, Sequence

from playpress.content.model.art import Picture
from playpress.content.model.game import AnyGame
from playpress.layouts.components.badges import Badge
from playpress.layouts.components.motifs import logo, ribbon_tails
from playpress.layouts.drawing.colours import WHITE, darkened_to_read, darker
from playpress.layouts.drawing.geometry import Box, Point, bearing, polar
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.outlines import Outline, rectangle, smooth
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, clipped, drawing, group, stroke
from playpress.layouts.drawing.text import fit, halo
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.rulebook.landscape import cloud, hill, sky
from playpress.layouts.typesetting.book import PAGE

TITLE = Box(8, 12, 168, 48)
TITLE_SIZE = 112
RIBBON = Box(24, 61, 136, 12)
HORIZON = 122.0
BADGES = Box(8, 233, 168, 19)
BADGE = 53.0
PHOTO = Box(16, 84, 152, 121)
DEDICATION = Box(22, 212, 140, 17)


def cover(
    game: AnyGame, tagline: str, scene: Iterable[Shape], badges: Sequence[Badge], theme: Theme
) -> Drawing:
    """Draw a cover: the scene under a sky, with the title, the tagline and the badges."""
    edge = rectangle(PAGE.inset(0.4), 7)
    clouds = (cloud(at, size, theme) for at, size in (((10, 84), 1.7), ((172, 80), 1.4)))
    if game.look.cover_picture:
        scene = [Path(rectangle(PAGE.split_top(HORIZON + 40)[1]), theme.flood(theme.palette.land))]
    return drawing(
        PAGE,
        clipped(edge, *sky(PAGE, (PAGE.centre[0], HORIZON), theme), *clouds, *scene),
        None if theme.floods else stroke(edge, theme.dark, 0.6),
        *(_photo(game.look.cover_picture, theme) if game.look.cover_picture else ()),
        *(_dedication(game.dedication, theme) if game.dedication else ()),
        _title(game, theme),
        *(_ribbon(tagline, theme) if tagline.strip() else ()),
        *(_badges(badges, theme) if badges else ()),
    )


def _photo(picture: Picture, theme: Theme) -> Iterator[Shape]:
    """Draw a picture whole, in a white frame like a print's."""
    box = PHOTO.fitting(picture.width, picture.height)
    yield Path(rectangle(box.inset(-3), 3), WHITE, theme.dark, 0.6)
    yield icon(picture, box)


def _dedication(text: str, theme: Theme) -> Iterator[Shape]:
    yield Path(rectangle(DEDICATION, 5), WHITE, theme.dark, 0.9 if theme.floods else 0.5)
    yield fit(text, DEDICATION.inset(5, 1.8), theme.bold(17))


def _title(game: AnyGame, theme: Theme) -> Shape:
    if theme.floods:
        return logo(game.title, TITLE, theme, TITLE_SIZE)
    # Letters this large are hollow, to save ink and to be coloured in.
    letters = fit(game.title, TITLE.inset(4), theme.display(TITLE_SIZE))
    return group(halo(letters, theme.accent.deep, 0.7), halo(letters, WHITE, 0.01))


def _ribbon(text: str, theme: Theme) -> Iterator[Shape]:
    ink = theme.shades(darkened_to_read(theme.palette.accent, WHITE))
    style = theme.display(17, ink.on_flood)
    edge = theme.edge(ink.deep)
    lettering = fit(text, RIBBON.inset(5, 0.8), style)
    band = Box.around(RIBBON.centre, min(Span(text, style).width + 16, RIBBON.width), RIBBON.height)
    for tail in ribbon_tails(band, band.y + 3, band.bottom + 3, under=6, reach=10, notch=6):
        yield Path(tail, theme.flood(darker(ink.fill, 0.25)), edge, 0.5)
    yield Path(rectangle(band, 1.6), ink.flood, edge, 0.5)
    yield lettering


def _badges(badges: Sequence[Badge], theme: Theme) -> Iterator[Shape]:
    row = Box.around(BADGES.centre, len(badges) * (BADGE + 4) - 4, BADGES.height)
    big = theme.display(21)
    for badge, box in zip(badges, row.columns(len(badges), 4), strict=True):
        picture, words = box.inset(4.5, 2.2).split_left(11.5, 2)
        figure, caption = words.split_top(9)
        spans = [Span(run.text, big, run.fact) for run in badge.figure]
        yield Path(rectangle(box, 9.5), WHITE, theme.dark, 0.9 if theme.floods else 0.5)
        yield icon(badge.emoji, picture)
        yield fit(spans, figure, big)
        yield fit(badge.caption, caption.inset(-1.5, 0), theme.bold(11.5))


def countryside(theme: Theme) -> Iterator[Shape]:
    """Draw the rolling hills of a cover, from the horizon down."""
    land = theme.palette.land
    yield hill(PAGE, HORIZON - 9, 5, 2.2, darker(land, 0.14), theme)
    yield hill(PAGE, HORIZON, 3, 0.4, land, theme)
    if theme.floods:
        yield hill(PAGE, 176, 7, 3.4, darker(land, 0.05), theme)
        yield hill(PAGE, 228, 5, 1, darker(land, 0.14), theme)


def widening_road(stretches: Sequence[tuple[float, float, float]], extra: float = 0) -> Outline:
    """Make the outline of a road that widens as it nears the reader.

    Each stretch is an x, a y and a width. `extra` is a share to add to every width.
    """
    middles: list[Point] = [(x, y) for x, y, _ in stretches]
    sides: list[list[Point]] = [[], []]
    for n, (x, y, width) in enumerate(stretches):
        ahead = bearing(middles[max(n - 1, 0)], middles[min(n + 1, len(middles) - 1)])
        for side, turn in zip(sides, (90, -90), strict=True):
            side.append(polar((x, y), width / 2 * (1 + extra), ahead + turn))
    there, back = smooth(sides[0]), smooth(sides[1][::-1])
    return Outline(f"{there.verbs}L{back.verbs[1:]}Z", there.numbers + back.numbers)

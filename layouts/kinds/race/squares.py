"""The squares of a race, with START and the finish."""

from collections.abc import Sequence

from playpress.content.model.game import Colour
from playpress.layouts.components.motifs import chequers, colour_symbol, numeral, swatch
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import Outline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, clipped, drawing, group, stroke
from playpress.layouts.drawing.symbols import hatching
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.plan import ROUNDING


def tile(box: Box, inset: float = 0) -> Outline:
    """Make the rounded outline of a square."""
    return rectangle(box.inset(inset), box.width * ROUNDING - inset)


def square(colour: Colour, number: int | None, size: float, theme: Theme) -> Drawing:
    """Draw a square of the track in its colour, with its symbol and any number."""
    box, ink = Box(0, 0, size, size), theme.ink(colour)
    if theme.floods:
        ground = group(Path(tile(box), WHITE), Path(tile(box, 1), ink.flood))
    elif theme.grey:
        ground = group(
            Path(tile(box, 0.25), WHITE, ink.deep, 0.5),
            hatching(theme.pattern(colour), tile(box, 0.25), ink.deep, 1.2),
            Path(tile(box, 2.1), WHITE),
        )
    else:
        ground = group(Path(tile(box, 0.5), WHITE, ink.fill, 0.9))
    emblem = box.part(0.39, 0.39, 0.47, 0.47) if number else box.inset(size * 0.24)
    if not (theme.floods or theme.grey):
        emblem = emblem.inset(emblem.width * 0.1)
    figure = box.part(0.125, 0.115, 0.35, 0.29) if theme.symbol(colour) else box.inset(size * 0.2)
    fill = ink.on_flood if theme.floods or theme.grey else ink.fill
    return drawing(
        box,
        ground,
        colour_symbol(colour, emblem, theme, fill, None if fill == ink.on_flood else ink.deep),
        numeral(number, figure, theme.display(size * 1.6, ink.on_flood)) if number else None,
        None if theme.grey else swatch((size * 0.6, 2.4 if theme.floods else 0.5), 0.4),
    )


def start(size: float, theme: Theme, crossing: Sequence[Shape] = ()) -> Drawing:
    """Draw START, with its flag. Any ladder that is `crossing` it passes under that."""
    box, ink = Box(0, 0, size, size), theme.shades(theme.dark)
    return drawing(
        box,
        Path(tile(box, 0.5), ink.flood, ink.on_flood, 1 if theme.floods else 0.6),
        clipped(box.inset(-0.3), *crossing) if crossing else None,
        icon("🚩", box.part(0.3, 0.13, 0.46, 0.42)),
        fit(
            theme.words("board.start"),
            box.part(0.08, 0.58, 0.84, 0.28),
            theme.display(size * 0.7, ink.on_flood),
            fact="name",
        ),
    )


def finish(size: float, theme: Theme, crossing: Sequence[Shape] = ()) -> Drawing:
    """Draw the chequered finish. Any ladder that is `crossing` it passes under its name."""
    box = Box(0, 0, size, size)
    banner, gold = box.part(0.04, 1 / 3, 0.92, 1 / 3), theme.shades(theme.palette.sun)
    return drawing(
        box,
        clipped(tile(box, 0.5), Path(rectangle(box), WHITE), chequers(box, 6, 6, theme.dark)),
        stroke(tile(box, 0.5), theme.dark, 1),
        clipped(box.inset(-0.3), *crossing) if crossing else None,
        Path(rectangle(banner, 1.5), gold.fill, theme.dark, 0.4),
        fit(
            theme.words("board.finish"),
            banner.inset(1, 0.6),
            theme.display(size * 0.62, gold.on_fill),
            fact="name",
        ),
    )

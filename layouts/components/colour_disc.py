"""A disc in one of the game's colours, with its symbol and perhaps a number."""

from playpress.content.model.game import Colour
from playpress.layouts.components.motifs import colour_symbol, numeral, swatch
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import circle
from playpress.layouts.drawing.shapes import Drawing, Path, drawing, group
from playpress.layouts.drawing.symbols import hatching
from playpress.layouts.drawing.theme import Theme

DIAMETER = 17.0


def colour_disc(colour: Colour, number: int | None, theme: Theme) -> Drawing:
    """Draw a disc in the colour, with its symbol and its number.

    Without a number it stands for its colour, as in a board's key.
    """
    box, ink, radius = Box(0, 0, DIAMETER, DIAMETER), theme.ink(colour), DIAMETER / 2
    if theme.grey:
        rim = circle(box.centre, radius - 0.25)
        disc = group(
            Path(rim, WHITE, ink.deep, 0.5),
            hatching(theme.pattern(colour), rim, ink.deep, 1.1),
            Path(circle(box.centre, radius - 1.7), WHITE),
        )
    else:
        disc = group(
            Path(circle(box.centre, radius), WHITE),
            Path(circle(box.centre, radius - 0.8), ink.fill),
            swatch(box.at(0.14, 0.42)),
        )
    if number is None:
        return drawing(box, disc, colour_symbol(colour, box.inset(4.2), theme, ink.on_fill))
    price = Box.around(box.at(0.5, 0.615 if theme.symbol(colour) else 0.5), 10.4, 8.6)
    return drawing(
        box,
        disc,
        colour_symbol(colour, Box.around(box.at(0.5, 0.235), 4.4), theme, ink.on_fill),
        numeral(number, price, theme.display(25, ink.on_fill)),
    )

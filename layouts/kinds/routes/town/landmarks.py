"""Draws an attraction as a medallion, alone or with its name on a ribbon."""

from playpress.content.kinds.routes.model import PIN, Attraction
from playpress.content.model.findings import GameError
from playpress.layouts.components.motifs import ribbon_tails
from playpress.layouts.drawing.colours import WHITE, darker
from playpress.layouts.drawing.geometry import Box, Point, polar
from playpress.layouts.drawing.icons import round_icon
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.outlines import Outline, circle, polygon, rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, drawing, group
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.town.measures import MEDALLION, RIBBON

NAME_SIZE = 14
TAIL = 2.6  # how far a ribbon's tails stick out


def medallion(
    attraction: Attraction, centre: Point, width: float, theme: Theme, fact: str | None = None
) -> Group:
    """Draw an attraction's picture in a ring."""
    rim = width * (0.025 if theme.grey else 0.06)
    ring = Path(circle(centre, width * 0.475), WHITE, theme.sun.solid, rim)
    disc, picture = Box.around(centre, width * 0.9), Box.around(centre, width * 0.6)
    return group(ring, *round_icon(attraction.icon or PIN, disc, picture, fact).shapes)


def lone_medallion(attraction: Attraction, width: float, theme: Theme) -> Drawing:
    """Draw a medallion as a picture of its own, to stand in a row with others."""
    box = Box(0, 0, width, width)
    return drawing(box, medallion(attraction, box.centre, width, theme))


def landmark(attraction: Attraction, theme: Theme) -> Drawing:
    """Draw an attraction's medallion with its name on a ribbon.

    The attraction is at the drawing's very middle.
    """
    box = Box(0, 0, RIBBON.width, 2 * RIBBON.bottom)
    x, y = box.centre
    disc, picture = Box.around((x, y), MEDALLION - 4), Box.around((x, y - 2.2), 21.5)
    return drawing(
        box,
        Path(circle((x, y), MEDALLION / 2 - 1), WHITE, theme.sun.solid, 0.8 if theme.grey else 2),
        Path(circle((x, y), MEDALLION / 2 - 2.8), theme.paper),
        *round_icon(attraction.icon or PIN, disc, picture, "picture").shapes,
        _ribbon(attraction, RIBBON.moved(x, y), theme),
    )


def landmark_sticker(box: Box, rim: float) -> Outline:
    """Make a sticker's outline round the medallion and the widest ribbon.

    The old name may be longer than the new one.
    """
    ribbon = RIBBON.moved(*box.centre).inset(-rim)
    dome = (polar(box.centre, MEDALLION / 2 + rim, degrees) for degrees in range(153, 388, 3))
    top_left, top_right, bottom_right, bottom_left = ribbon.corners
    return polygon(top_left, *dome, top_right, bottom_right, bottom_left)


def _ribbon(attraction: Attraction, most: Box, theme: Theme) -> Group:
    cloth = theme.flood(theme.dark)
    style = theme.display(NAME_SIZE, theme.shades(theme.dark).on_flood)
    try:
        natural = Span(attraction.name, style).width
    except GameError:
        natural = most.width  # `fit` will say which letter no font has, and in which row
    width = min(max(natural + 6, 27), most.width - 2 * TAIL)
    height = most.height - (1.6 if natural < 1.3 * width else 0)
    band = Box(most.centre[0] - width / 2, most.y, width, height)
    edge = theme.edge(theme.dark)
    tails = ribbon_tails(band, band.y + 1.8, most.bottom, under=3, reach=TAIL, notch=1)
    tail_colour = theme.flood(darker(theme.palette.sun, 0.1))
    return group(
        *(Path(tail, tail_colour, edge) for tail in tails),
        Path(rectangle(band, 1.4), cloth, edge, 0.4),
        fit(attraction.name, band.inset(1.6, 0.8), style, fact="name", source=attraction.source),
    )

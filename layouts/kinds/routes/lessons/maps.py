"""A part of the town, drawn plainly and large enough to read, to trace on and to photocopy."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from playpress.content.kinds.routes.model import Attraction, Ends, Route, Spot
from playpress.layouts.components.motifs import colour_symbol
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import PT, Box, Point
from playpress.layouts.drawing.lines import Span, Style, lines_of
from playpress.layouts.drawing.outlines import circle, joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Group, Path, Shape, group, stroke
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.town.landmarks import medallion
from playpress.layouts.kinds.routes.town.measures import MEDALLION, RIBBON, SPOT
from playpress.layouts.kinds.routes.town.plan import TownPlan

VERGE = 24.0  # round the outermost attractions, in the board's millimetres
LARGEST = 0.7  # as a share of the board's own size
ROAD = 3.8  # wide, at any scale
NAME_SIZES = (9.5, 9, 8.5, 8, 7.5)


@dataclass(frozen=True)
class District:
    """Attractions that lie together, and the routes between them."""

    places: tuple[Attraction, ...]
    routes: tuple[Route, ...]
    plan: TownPlan = field(repr=False, compare=False)
    zoom: float = 1
    """How much larger than on the board its attractions are drawn, where they lie far apart."""

    @property
    def window(self) -> Box:
        middles = Box.holding(self.plan.places[place] for place in self.places)
        return middles.inset(-VERGE * self.zoom)


def district_map(
    district: District,
    box: Box,
    theme: Theme,
    *,
    ringed: Collection[Attraction] = (),
    taken: Collection[Ends] = (),
    with_spots: bool = False,
) -> Iterator[Shape]:
    """Draw a district scaled into a box, with a ring round the attractions that are `ringed`.

    The `taken` roads are solid, and the others hollow, to be traced on. With Spots, a name keeps
    to the room that its ribbon has on the board.
    """
    plan, window = district.plan, district.window
    scale = min(box.width / window.width, box.height / window.height, LARGEST)
    enlarged = min(scale * district.zoom, LARGEST)

    def on_the_map(on_board: Point) -> Point:
        (x, y), (left, top), (across, down) = on_board, window.centre, box.centre
        return across + (x - left) * scale, down + (y - top) * scale

    places = {place: on_the_map(plan.places[place]) for place in district.places}
    roads = {r.ends: polyline(*(places[end] for end in r.ends)) for r in district.routes}
    yield Path(rectangle(box, 2), theme.flood(lighter(theme.palette.land, 0.55)))
    yield stroke(joined(roads.values()), lighter(theme.dark, 0.15), ROAD + 0.6)
    yield stroke(joined(roads.values()), WHITE, ROAD)
    yield stroke(joined(roads[ends] for ends in taken), theme.dark, ROAD + 0.6)
    for place, middle in places.items():
        yield medallion(place, middle, MEDALLION * enlarged, theme)
        if place in ringed:
            yield stroke(circle(middle, MEDALLION * enlarged / 2), theme.accent.deep, 1.4)
    widest, drop = (RIBBON.width + 3, 0.4) if with_spots else (66, 1.6)
    for place, (x, y) in places.items():
        foot = x, y + RIBBON.bottom * enlarged + drop
        yield _name_tag(place, foot, widest * enlarged, box, theme)
    for route in district.routes if with_spots else ():
        for spot, middle in zip(route.spots, plan.lanes[route.ends], strict=False):
            yield _plain_spot(spot, Box.around(on_the_map(middle), SPOT * scale * 1.08), theme)


def _plain_spot(spot: Spot, box: Box, theme: Theme) -> Group:
    """Draw a Spot with only its symbol and its number.

    At this size a copier would clog the board's hatching, so the symbol has its room.
    """
    ink, emblem = theme.ink(spot.colour), Box.around(box.at(0.5, 0.27), box.width * 0.37)
    price = Box.around(box.at(0.5, 0.69 if theme.symbol(spot.colour) else 0.5), box.width * 0.7)
    price = Box.around(price.centre, max(price.width, 4.8), box.height * 0.56)
    return group(
        Path(circle(box.centre, box.width / 2), ink.fill, theme.dark, 0.3),
        colour_symbol(spot.colour, emblem, theme, ink.on_fill, read=False),
        fit(
            str(spot.number),
            price,
            theme.display(16, ink.on_fill),
            fact="number",
            source=spot.source,
        ),
    )


def _name_tag(place: Attraction, foot: Point, most: float, within: Box, theme: Theme) -> Group:
    """Draw an attraction's name on a label, in one line where that can be read, or else two."""
    styles = (theme.bold(size, leading=1) for size in NAME_SIZES)
    least = theme.bold(SMALLEST, leading=1)
    style = next((s for s in styles if Span(place.name, s).width <= most - 1.2), least)
    name = shortened(place.name, most - 1.2, style)
    lines = lines_of(name, style, most - 1.2)
    width = max(line.width for line in lines) + 1.4
    height = len(lines) * style.size * PT + 0.9
    left = min(max(foot[0] - width / 2, within.x), within.right - width)
    box = Box(left, min(foot[1], within.bottom) - height, width, height)
    letters = fit(name, box.inset(0.6, 0.4), style, source=place.source)
    return group(Path(rectangle(box, 1), WHITE, theme.dark, 0.25), letters)


def shortened(name: str, width: float, style: Style, lines: int = 2) -> str:
    """Shorten a name until it fits that many lines.

    It loses its middle, since both its ends tell it from others.
    """
    for shown in _abridgements(name):
        if len(lines_of(shown, style, width)) <= lines:
            break
    return shown


def _abridgements(name: str) -> Iterator[str]:
    """List the name, then forms with fewer and fewer words, then with fewer and fewer letters."""
    yield name
    words = name.split()
    for kept in range(len(words) - 2, 0, -1):
        yield f"{' '.join(words[:kept])} … {words[-1]}"
    for kept in range(len(name) // 2 - 1, 0, -1):
        yield f"{name[:kept].rstrip()}…{name[-kept:].lstrip()}"

"""What only an island has: boats, a lighthouse, mountains, fields and a high street."""

from collections.abc import Iterator

from playpress.layouts.components.scenery import BARK, LEAF, ROOFS, Area, Scenery, contour, sized
from playpress.layouts.drawing.colours import WHITE, darker, lighter, mix
from playpress.layouts.drawing.geometry import Box, polar
from playpress.layouts.drawing.outlines import (
    circle,
    ellipse,
    joined,
    polygon,
    polyline,
    rectangle,
    rounded,
)
from playpress.layouts.drawing.shapes import Group, Path, Shape, clipped, group, stroke, turned
from playpress.layouts.drawing.theme import Theme

CORAL, DENIM, STRAW = ROOFS
ROCK, GLASS, PLASTER = "#a9b8c4", "#a9d8ee", "#fffaf0"
CROPS = ("#efe09a", "#b4db86", "#e2cb9c", "#d8ea9c", "#f3e8b0")
FIELD = (21.0, 15.0)


class IslandScenery(Scenery):
    """Adds an island's boats, buildings and mountains to the usual scenery."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._sand = theme.palette.sand
        yacht, other = (self._stamp(*self._yacht(sail)) for sail in (CORAL, STRAW))
        lighthouse, ferry = self._stamp(*self._lighthouse()), self._stamp(*self._ferry())
        whale, dolphin = self.creatures("🐳🐬", 9)
        self.offshore = sized(
            (lighthouse, 16), (yacht, 10), whale, (ferry, 12), (other, 10), dolphin
        )
        peak = self._stamp(*self._mountain())
        self.mountains = sized((peak, 14), (peak, 10))
        self.high_street = sized((self._stamp(*self._terrace()), 9.5))
        (self.windmill,) = sized((self._stamp(*self._windmill()), 8.5))

    def fields(self, area: Area) -> Group:
        """Draw a patchwork of crops between hedges."""
        edge, hedge = contour(area, 4), mix(self._land, LEAF, 0.7)
        left, top, right, bottom = area.bounds
        middle, reach = ((left + right) / 2, (top + bottom) / 2), max(right - left, bottom - top)
        across, down = (int(1.5 * reach / side) + 1 for side in FIELD)
        farm = Box.around(middle, across * FIELD[0], down * FIELD[1])
        patches: list[Shape] = []
        for row, strip in enumerate(farm.rows(down)):
            for column, patch in enumerate(strip.moved(row % 2 * 8, 0).columns(across)):
                crop, bed = CROPS[(2 * row + column) % len(CROPS)], patch.inset(2)
                furrows = (
                    (polyline(r.at(0, 0.5), r.at(1, 0.5)) for r in bed.rows(4))
                    if (row + column) % 2
                    else (polyline(c.at(0.5, 0), c.at(0.5, 1)) for c in bed.columns(6))
                )
                patches += [
                    Path(rectangle(patch), crop, hedge, 1),
                    stroke(joined(furrows), darker(crop, 0.09), 0.7),
                ]
        return group(clipped(edge, turned(-18, middle, *patches)), stroke(edge, hedge, 1.2))

    def _wake(self, width: float) -> Path:
        return self._paint(ellipse(Box.around((0, 3.6), width, 1.7)), lighter(self._sea, 0.45))

    def _yacht(self, sail: str) -> Iterator[Path]:
        yield self._wake(9.4)
        yield stroke(polyline((0, -4.8), (0, 2.4)), BARK, 0.3)
        yield Path(rounded([(0.4, -4.8), (3.8, 1.3), (0.4, 1.3)], 0.4), WHITE, self._sea, 0.1)
        yield self._paint(rounded([(-0.4, -3.6), (-0.4, 1.3), (-3.4, 1.3)], 0.4), sail)
        hull = rounded([(-4, 1.9), (4.2, 1.9), (2.8, 3.8), (-2.8, 3.8)], 0.5)
        yield self._paint(hull, darker(CORAL, 0.08))

    def _ferry(self) -> Iterator[Path]:
        yield self._wake(10)
        for x, y, radius in ((-1.2, -3.5, 0.55), (-2.4, -4, 0.75)):
            yield self._paint(circle((x, y), radius), lighter(self._sea, 0.85))
        yield self._paint(rectangle(Box(-1, -2.7, 1.4, 2), 0.2), CORAL)
        yield self._paint(rectangle(Box(-2, -1.2, 4, 2), 0.4), STRAW)
        yield self._paint(rectangle(Box(-3.4, 0, 6.4, 2.2), 0.4), PLASTER)
        yield Path(joined(circle((x - 2.3, 0.95), 0.35) for x in (0, 1.4, 2.8, 4.2)), DENIM)
        hull = rounded([(-4.4, 1.8), (4.8, 1.6), (3.4, 3.8), (-3.8, 3.8)], 0.5)
        yield self._paint(hull, darker(DENIM, 0.2))

    def _lighthouse(self) -> Iterator[Path]:
        def storey(top: float, bottom: float) -> Path:
            upper, lower = (1.05 + y * 0.1 for y in (top, bottom))
            walls = polygon((-upper, top), (upper, top), (lower, bottom), (-lower, bottom))
            return self._paint(walls, CORAL if bottom - top < 2 else PLASTER)

        yield self._paint(ellipse(Box.around((0, 3), 9.4, 3.6)), lighter(self._sea, 0.45))
        yield self._paint(ellipse(Box.around((0, 2.9), 8, 2.7)), self._sand)
        yield self._paint(ellipse(Box.around((0, 2.6), 5.8, 1.7)), self._land)
        for side in (-1, 1):
            beam = polygon((0, -3.1), (side * 3.6, -4), (side * 3.6, -2.2))
            yield self._paint(beam, lighter(STRAW, 0.65))
        yield from (storey(*span) for span in ((-2.4, 2.7), (-1.5, -0.5), (0.6, 1.6)))
        yield self._paint(rectangle(Box(-0.6, -3.7, 1.2, 1.3)), STRAW)
        yield self._paint(rectangle(Box(-1.15, -2.6, 2.3, 0.4), 0.2), darker(DENIM, 0.2))
        yield self._paint(rounded([(0, -4.8), (1.1, -3.6), (-1.1, -3.6)], 0.2), CORAL)

    def _mountain(self) -> Iterator[Path]:
        yield self._paint(rounded([(2.3, -1.6), (5, 3), (-0.5, 3)], 0.5), darker(ROCK, 0.07))
        yield self._paint(rounded([(-0.7, -4.2), (3.5, 3.2), (-4.9, 3.2)], 0.5), ROCK)
        if self._floods:
            shade = [(-0.7, -3.6), (3.3, 3.2), (0.6, 3.2), (-0.5, 0.6), (0, -0.6)]
            yield Path(rounded(shade, 0.3), darker(ROCK, 0.12))
        snow = [(-0.7, -4.3), (0.9, -1.4), (0, -1.8), (-0.7, -0.9), (-1.4, -1.8), (-2.3, -1.4)]
        yield self._paint(rounded(snow, 0.35), lighter(ROCK, 0.95))

    def _terrace(self) -> Iterator[Path]:
        """Draw three tall houses, wall to wall."""
        for x, eaves, colour in ((-4.2, -1, STRAW), (-1.4, -2.6, CORAL), (1.4, -0.4, DENIM)):
            wall = Box(x, eaves, 2.8, 3.4 - eaves)
            roof = [(x - 0.3, eaves + 0.1), (x + 1.4, eaves - 1.8), (x + 3.1, eaves + 0.1)]
            upstairs = wall.inset(0.5, 0.6).split_top(wall.height - 2.7)[0]
            floors = upstairs.rows(int(1.9 - eaves / 2), 0.4)
            panes = (rectangle(pane) for floor in floors for pane in floor.columns(2, 0.4))
            yield self._paint(rectangle(wall), lighter(colour, 0.45))
            yield self._paint(rounded(roof, 0.3), darker(colour, 0.06))
            yield Path(joined(panes), WHITE if self._floods else GLASS)
            yield self._paint(rectangle(Box(x + 1, 2.1, 0.8, 1.3), 0.15), BARK)

    def _windmill(self) -> Iterator[Path]:
        hub = (0, -1.3)
        yield from self._shadow(6)
        yield self._paint(rounded([(-1.3, -1.6), (1.3, -1.6), (2.2, 4.4), (-2.2, 4.4)], 0.3), CORAL)
        yield self._paint(rectangle(Box(-0.6, 2.5, 1.2, 1.9), 0.4), darker(BARK, 0.15))
        for angle in (40, 130, 220, 310):
            corners = ((0.7, 0), (4.2, 0), (4.4, 19), (1.4, 50))
            sail = polygon(*(polar(hub, out, angle + turn) for out, turn in corners))
            yield Path(sail, PLASTER, BARK, 0.2)
        yield Path(circle(hub, 0.6), BARK)

"""Trees, houses and waves for the gaps on a board. All of it is paler than what is played on."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely

from playpress.layouts.drawing.colours import WHITE, darker, lighter, mix
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.icons import faded, icon
from playpress.layouts.drawing.outlines import (
    Outline,
    circle,
    ellipse,
    joined,
    outline,
    rectangle,
    rounded,
    smooth,
)
from playpress.layouts.drawing.shapes import Group, Path, Shape, Stamp, group, moved, stroke
from playpress.layouts.drawing.theme import Theme

Area = Any  # a shapely geometry
FRAME = Box(-7, -7, 14, 14)  # each prop is drawn about the origin, within a radius of five
BARK, LEAF, PINE, BUSH = "#b98f68", "#8cc872", "#6db57e", "#9acf83"
ROOFS = ("#ee9f88", "#93b4dd", "#f0c070")


class SceneryItem(NamedTuple):
    """A piece of scenery, such as a tree, and the radius at which it is drawn."""

    art: Stamp
    radius: float

    def at(self, place: Point, scale: float = 1) -> Group:
        """Plant it at a point."""
        return moved(place, self.art, scale=scale * self.radius / 5)


def sized(*items: tuple[Stamp, float]) -> list[SceneryItem]:
    """List pieces of scenery, each from its art and its radius."""
    return [SceneryItem(*item) for item in items]


def contour(area: Area, step: float = 5) -> Outline:
    """Trace the edge of an area as a smooth outline."""
    rings = shapely.get_rings(shapely.get_parts(area))
    return joined(smooth(along(ring, step), closed=True) for ring in rings if ring.length > step)


def along(ring: Area, step: float) -> list[Point]:
    """List points at equal distances round a ring, from a start that depends on its shape alone."""
    shares = np.linspace(0, 1, max(6, round(ring.length / step)), endpoint=False)
    points = shapely.line_interpolate_point(shapely.normalize(ring), shares, normalized=True)
    return [(x, y) for x, y in shapely.get_coordinates(points).tolist()]


def rolling_land(box: Box, level: float, swell: float, stride: float, phase: float) -> Outline:
    """Make the outline of land, from a brow that waves about a level down to the box's foot."""
    xs = [box.x + box.width * n / 12 for n in range(13)]
    brow = smooth([(x, level + swell * math.sin(x / stride + phase)) for x in xs])
    return joined([brow, outline("LLZ", [box.at(1, 1), box.at(0, 1)])])


def softened(area: Area, radius: float) -> Area:
    """Trim off the corners and strips of an area that a disc of this radius cannot reach."""
    return area.buffer(-radius).buffer(radius)


def scatter(
    area: Area, props: Sequence[SceneryItem], gap: float, most: int | None = None
) -> list[Group]:
    """Place the items in turn wherever one fits in the area, and list them back to front."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    dice = random.Random(round(left) * 1000 + round(top))
    tries = int((right - left) * (bottom - top) / (12 + gap * gap / 4)) + 8
    points = np.array(
        [(dice.uniform(left, right), dice.uniform(top, bottom)) for _ in range(tries)]
    )
    points = points[shapely.contains_xy(area, *points.T)]
    room = shapely.distance(area.boundary, shapely.points(points))
    free = room.copy()
    planted: list[tuple[float, float, SceneryItem]] = []
    for turn in range(most or len(points)):
        prop = props[turn % len(props)]
        fits = np.flatnonzero(free >= prop.radius)
        if fits.size:
            x, y = points[fits[0]].tolist()
            planted.append((y, x, prop))
            free = np.minimum(free, np.hypot(*(points - (x, y)).T) - prop.radius - gap)
        elif free.max(initial=0) < min(other.radius for other in props):
            break
    planted.sort(key=lambda spot: spot[:2])
    return [prop.at((x, y)) for y, x, prop in planted]


class Scenery:
    """Draws pieces of scenery in the theme's colours or, to save ink, in outline."""

    def __init__(self, theme: Theme) -> None:
        self._floods = theme.floods
        self._land = theme.palette.land
        self._sea = theme.palette.sea
        tree, pine, bush = (self._stamp(*art()) for art in (self._tree, self._pine, self._bush))
        houses = [self._stamp(*self._house(roof)) for roof in ROOFS]
        flowers = self._stamp(*self._flowers())
        self.cloud = self._stamp(*self._bush(WHITE))
        self.wood = sized((pine, 5.2), (tree, 5), (pine, 4.2), (tree, 4), (bush, 2.6))
        self.village = sized(*((house, 5) for house in houses), (tree, 3.8), (bush, 2.4))
        self.meadow = sized((tree, 5.2), (flowers, 2.8), (bush, 3), (pine, 4.4))
        self.waves = sized(*((self._stamp(self._wave()), radius) for radius in (4.5, 3.4)))

    def creatures(self, emoji: str, radius: float) -> list[SceneryItem]:
        """Make a faded piece of scenery from each emoji in the string."""
        fade = 0.15 if self._floods else 0.55
        box = Box.around((0, 0), 8.6)
        return [SceneryItem(self._stamp(faded(icon(one, box), fade)), radius) for one in emoji]

    def pond(self, area: Area) -> Group:
        """Draw a pond that fills the area."""
        water = contour(area, 4)
        if not self._floods:
            return group(Path(water, WHITE, self._sea, 0.5))
        bank = mix(self._land, "#fff3c4", 0.7)
        return group(stroke(water, bank, 2.6), Path(water, lighter(self._sea, 0.2)))

    def pasture(self, area: Area) -> Group:
        """Draw a field with a fence round it."""
        fence = contour(area, 4)
        return group(
            Path(fence, mix(self._land, "#f4f0a8", 0.55), BARK, 0.35),
            stroke(fence, BARK, 1.1, dash=(0.01, 3.4)),
        )

    @staticmethod
    def _stamp(*shapes: Shape) -> Stamp:
        return Stamp(shapes, FRAME)

    def _paint(self, shape: Outline, colour: str) -> Path:
        return Path(shape, colour) if self._floods else Path(shape, WHITE, colour, 0.3)

    def _shadow(self, width: float) -> Iterator[Path]:
        if self._floods:
            yield Path(ellipse(Box.around((0.4, 4.4), width, 1.6)), darker(self._land, 0.1))

    def _tree(self) -> Iterator[Path]:
        yield from self._shadow(6)
        yield self._paint(rectangle(Box(-0.6, 1, 1.2, 3.5), 0.4), BARK)
        yield self._paint(circle((0, -1.3), 3.8), LEAF)
        if self._floods:
            yield Path(circle((-0.9, -2.1), 2.3), lighter(LEAF, 0.2))

    def _pine(self) -> Iterator[Path]:
        yield from self._shadow(5.5)
        yield self._paint(rectangle(Box(-0.55, 2, 1.1, 2.5), 0.4), BARK)
        yield self._paint(rounded([(0, -3), (4, 3), (-4, 3)], 0.9), PINE)
        yield self._paint(rounded([(0, -5.6), (3, -0.2), (-3, -0.2)], 0.9), lighter(PINE, 0.14))

    def _bush(self, colour: str = BUSH) -> Iterator[Path]:
        for centre, radius in (((-2.4, 1.2), 2.3), ((2.4, 1.2), 2.3), ((0, 0), 3.1)):
            yield self._paint(circle(centre, radius), colour)

    def _flowers(self) -> Iterator[Path]:
        for x, y, petal in ((-2.4, 1.6, WHITE), (2.6, 1, "#f8b9c6"), (0, -2.4, WHITE)):
            petals = ((x + dx, y + dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)))
            bloom = joined(circle(at, 0.9) for at in petals)
            yield Path(bloom, petal if self._floods else "#f8d0d8")
            yield Path(circle((x, y), 0.65), "#f5cd5c")

    def _house(self, roof: str) -> Iterator[Path]:
        yield from self._shadow(9)
        yield Path(rectangle(Box(-3.5, -1, 7, 5.3), 0.4), "#fffaf0", None if self._floods else roof)
        yield self._paint(rectangle(Box(1.7, -4.3, 1.2, 2.6)), darker(roof, 0.08))
        yield self._paint(rounded([(0, -5), (5, -0.3), (-5, -0.3)], 0.7), roof)
        yield self._paint(rectangle(Box(-2.3, 1.1, 1.8, 3.2), 0.4), BARK)
        yield self._paint(rectangle(Box(0.6, 0.9, 1.9, 1.8), 0.3), "#a9d8ee")

    def _wave(self) -> Path:
        dips = [((x + 0.7, 1.2), (x + 2.3, 1.2), (x + 3, -0.5)) for x in (-4.5, -1.5, 1.5)]
        crest = outline("MCCC", [(-4.5, -0.5), *(point for dip in dips for point in dip)])
        return stroke(crest, lighter(self._sea, 0.6) if self._floods else self._sea, 0.7)

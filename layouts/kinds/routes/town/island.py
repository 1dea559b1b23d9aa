"""The sea, the coast and the countryside that a town's roads run over."""

import math
from collections.abc import Iterator

import shapely

from playpress.layouts.components.scenery import LEAF, Area, along, contour, scatter, softened
from playpress.layouts.drawing.colours import darker, lighter, mix
from playpress.layouts.drawing.geometry import Box, Point, polar
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.remembered import remembered
from playpress.layouts.drawing.shapes import Group, Path, Shape, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.town.island_scenery import IslandScenery
from playpress.layouts.kinds.routes.town.measures import FRAME, MEDALLION, RIBBON, ROAD, SPOT
from playpress.layouts.kinds.routes.town.plan import TownPlan

VERGE = 7.0  # of grass between a road and the beach
BEACH = 4.5
SMALLEST_PLOT = 60.0  # square millimetres
LANDMARK_AREA = 2000.0  # of a gap, in square millimetres, for each mountain or terrace
# The radius of the smallest gap that may get each of these.
PASTURE_NEEDS, POND_NEEDS, MOUNTAIN_NEEDS = 11.0, 13.0, 18.0


def _area(box: Box) -> Area:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def _roads(plan: TownPlan, width: float) -> Area:
    return shapely.MultiLineString(plan.roads).buffer(width / 2, quad_segs=4)


def _discs(centres: list[Point], radius: float) -> Area:
    return shapely.MultiPoint(sorted(centres)).buffer(radius, quad_segs=6)


@remembered(lambda plan: plan.footprint)
def coast(plan: TownPlan) -> tuple[Area, Area]:
    """Give the area of the grass, and that of the sand under and around it.

    Both follow the outline of the map.
    """
    roundabouts = _discs(list(plan.places.values()), MEDALLION / 2 + VERGE)
    built = shapely.get_parts(_roads(plan, ROAD + 2 * VERGE) | roundabouts)
    filled = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(built)))
    core = filled.buffer(22).buffer(-22)
    offshore = _area(plan.board.inset(FRAME + BEACH + 5))
    for panel in (plan.title, plan.key):
        offshore -= _area(panel).buffer(BEACH + 2)
    grass = softened((_with_headlands(core, 9, 0) & offshore) | core, 7).buffer(9).buffer(-9)
    sand = (_with_headlands(grass, 3, 2) & offshore | grass).buffer(BEACH + 5).buffer(-5)
    return grass, sand


def _with_headlands(land: Area, reach: float, phase: float) -> Area:
    """Add headlands of up to `reach` to the land, so that no coast runs as straight as a road."""
    shore = [at for ring in shapely.get_rings(shapely.get_parts(land)) for at in along(ring, 5)]
    swell = [
        math.sin(x / 17 + y / 29 + phase) + math.sin(y / 14 - x / 37 + 2 * phase) for x, y in shore
    ]
    radii = [max(0.1, reach * (wave + 0.8) / 2.8) for wave in swell]
    headlands = shapely.buffer(shapely.points(shore), radii, quad_segs=3)
    return shapely.union_all([land, *headlands]).simplify(0.1)


@remembered(
    lambda plan, theme: (plan.footprint, theme.palette, theme.look.landscape, theme.ink_name)
)
def landscape(plan: TownPlan, theme: Theme) -> tuple[Shape, ...]:
    """Draw all that lies under the roads."""
    return *land_and_sea(plan, theme), *countryside(plan, theme)


def land_and_sea(plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    """Draw the sea, the beach and the grass."""
    grass, sand = map(contour, coast(plan))
    palette = theme.palette
    if theme.look.landscape == "inland":
        yield Path(rectangle(plan.board), theme.flood(palette.land))
    elif theme.floods:
        yield Path(rectangle(plan.board), palette.sea)
        yield stroke(sand, lighter(palette.sea, 0.22), 13)
        yield stroke(sand, lighter(palette.sea, 0.75), 2.6)
        yield Path(sand, palette.sand)
        yield Path(grass, palette.land, darker(palette.land, 0.06), 0.8)
    else:
        yield stroke(sand, darker(palette.sea, 0.15), 0.7)
        yield stroke(grass, darker(palette.land, 0.15), 0.4, dash=(0.01, 1.4))


def countryside(plan: TownPlan, theme: Theme) -> Iterator[Shape]:
    """Draw woods, villages and ponds in the gaps between the roads, and life in the sea."""
    scenery = IslandScenery(theme)
    grass, sand = coast(plan)
    places = list(plan.places.values())
    spots = _discs([spot for pair in plan.lanes.values() for spot in pair], SPOT / 2 + 2.5)
    ribbons = (_area(RIBBON.inset(-3, -1).moved(*place)) for place in sorted(places))
    medallions = _discs(places, MEDALLION / 2 + 4.5)
    taken = shapely.union_all([_roads(plan, ROAD + 5), medallions, spots, *ribbons])
    gaps = shapely.get_parts(softened(grass.buffer(-1) - taken, 2.4))
    for n, gap in enumerate(sorted(gaps, key=lambda gap: (-round(gap.area), gap.bounds))):
        yield from _gap(gap, n, scenery, theme)

    around = _area(plan.board.inset(FRAME + 1.5)) - _area(plan.title) - _area(plan.key).buffer(2)
    if theme.look.landscape == "inland":
        yield from _farmland(around - grass, plan, scenery, theme)
        return
    water = around - sand.buffer(3.5)
    afloat = scatter(water, scenery.offshore, gap=26, most=12 if theme.floods else 6)
    yield from afloat
    yield from scatter(_around(afloat, water), scenery.waves, gap=12)


def _farmland(land: Area, plan: TownPlan, scenery: IslandScenery, theme: Theme) -> Iterator[Shape]:
    """Draw fields, woods and villages round the town, a plot to each square of the grid."""
    squares = (c.overlap(row) for row in plan.rows.values() for c in plan.columns.values())
    plots = (softened(land & _area(square.inset(2)), 3) for square in squares if square)
    for number, plot in enumerate(shapely.get_parts(list(plots))):
        yield from _gap(plot, number, scenery, theme) if plot.area > SMALLEST_PLOT else ()


def _around(props: list[Group], area: Area) -> Area:
    """Give what is left of the area once the pieces of scenery are taken out."""
    for prop in props:
        area -= shapely.Point(prop.transform.point((0, 0))).buffer(5 * prop.transform.scale, 4)
    return area


def _gap(gap: Area, number: int, scenery: IslandScenery, theme: Theme) -> Iterator[Shape]:
    widest = shapely.maximum_inscribed_circle(gap, 0.5)
    middle, room = widest.coords[0], widest.length
    landmarks = 1 + int(gap.area / LANDMARK_AREA)
    if room >= POND_NEEDS and number % 3 == 0:
        pond = softened(gap.buffer(-3.5) & _pond_area(middle, min(room, 34), number), 4)
        yield scenery.pond(pond)
        yield from scatter(pond, scenery.creatures("🦆", 4.5), gap=9, most=landmarks)
        yield from scatter(gap - pond.buffer(1.5), scenery.meadow, gap=2.5)
    elif room >= PASTURE_NEEDS and number % 6 == 4 and theme.floods:
        yield scenery.fields(softened(gap.buffer(-0.5), 4))
        yield scenery.windmill.at(middle)
    elif PASTURE_NEEDS <= room < 2 * POND_NEEDS and number % 6 == 5 and theme.floods:
        yield scenery.pasture(softened(gap.buffer(-1), 5))
        yield from scatter(gap.buffer(-2), scenery.creatures("🐄🐑", 4.6), gap=1.5, most=6)
    elif number % 3 == 1:
        terraces = scatter(gap, scenery.high_street, gap=10, most=landmarks)
        yield from terraces
        yield from scatter(_around(terraces, gap), scenery.village, gap=1.8 if theme.floods else 6)
    else:
        if theme.floods and room > 7:
            yield Path(contour(softened(gap, 6)), mix(theme.palette.land, LEAF, 0.3))
        if room > MOUNTAIN_NEEDS:
            heart = gap & shapely.Point(middle).buffer(room * 1.2, 4)
            peaks = scatter(heart, scenery.mountains, gap=-6, most=2 * landmarks)
            yield from peaks
            gap = _around(peaks, gap)
        yield from scatter(gap, scenery.wood, gap=-0.6 if theme.floods else 6)


def _pond_area(middle: Point, radius: float, number: int) -> Area:
    """Give the area of three pools of different sizes that run together."""
    pools = ((0.45, 0, 0.6), (0.5, 150, 0.48), (0.25, 250, 0.42))
    discs = (
        shapely.Point(polar(middle, radius * out, 70 * number + degrees)).buffer(radius * size)
        for out, degrees, size in pools
    )
    return shapely.union_all(list(discs)).buffer(7).buffer(-7)

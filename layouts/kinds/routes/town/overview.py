"""A small map of the town. It shows no Spot and no name, so changing one reprints no card."""

from functools import lru_cache

from playpress.layouts.components.scenery import contour
from playpress.layouts.drawing.colours import WHITE, contrast, darker, lighter, visible_on
from playpress.layouts.drawing.outlines import circle, joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Path, Shape, Stamp, stroke
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.town.island import coast
from playpress.layouts.kinds.routes.town.plan import TownPlan

PLAIN_ROAD = 1.5  # the least contrast between the roads and the land


@lru_cache(maxsize=4)
def overview(plan: TownPlan, theme: Theme) -> Stamp:
    """Draw the map in the board's own coordinates, with lines thick enough to shrink to a card."""
    grass, sand = (contour(area, 12) for area in coast(plan))
    palette, unit = theme.palette, plan.board.width / 100
    ground: list[Shape] = [stroke(sand, darker(palette.sea, 0.2), 0.5 * unit)]
    if theme.look.landscape == "inland":
        edge = None if theme.floods else darker(palette.land, 0.2)
        ground = [Path(rectangle(plan.board), theme.flood(palette.land), edge, unit)]
    elif theme.floods:
        ground = [
            Path(rectangle(plan.board), palette.sea),
            Path(sand, palette.sand),
            Path(grass, palette.land),
        ]
    road, land = lighter(palette.road, 0.25), theme.flood(palette.land)
    if contrast(road, land) < PLAIN_ROAD:
        road = visible_on(land, theme.dark)
    roads = stroke(
        joined(polyline(*ends) for ends in plan.roads), road, unit * (1.2 if theme.floods else 0.6)
    )
    dots = joined(circle(place, 1.5 * unit) for place in plan.places.values())
    return Stamp((*ground, roads, Path(dots, WHITE, road, 0.6 * unit)), plan.board)

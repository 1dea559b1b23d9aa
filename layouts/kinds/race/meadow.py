"""The scenery of a race's board."""

import math
from collections.abc import Iterator

import shapely

from playpress.layouts.components.scenery import PINE, Area, Scenery, scatter
from playpress.layouts.drawing.colours import lighter, mix
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import joined, outline, rectangle, smooth
from playpress.layouts.drawing.shapes import Path, Shape, moved
from playpress.layouts.drawing.theme import Theme


def meadow(board: Box, sky: float, taken: Area, theme: Theme) -> Iterator[Shape]:
    """Draw a sky of that height, hills, and plants and animals wherever the grass is not taken."""
    palette, scenery = theme.palette, Scenery(theme)
    if theme.floods:
        yield Path(rectangle(board), lighter(palette.sea, 0.1))
        for across, y, scale in ((0.05, 7, 1.3), (0.19, 4.5, 0.8), (0.27, 9, 1.1)):
            yield moved((board.width * across, y), scenery.cloud, scale=scale)
        for lift, phase, colour in ((9, 2, mix(palette.land, PINE, 0.4)), (2, 0, palette.land)):
            xs = [board.width * n / 12 for n in range(13)]
            brow = smooth([(x, sky - lift + 3.5 * math.sin(x / 23 + phase)) for x in xs])
            yield Path(joined([brow, outline("LLZ", [board.at(1, 1), board.at(0, 1)])]), colour)
    free = shapely.box(1.5, sky + 1, board.right - 1.5, board.bottom - 1.5) - taken
    animals = scatter(
        free, scenery.creatures("🐑🦔🐌🍄🦋🐞", 4.3), gap=28, most=9 if theme.floods else 3
    )
    free -= shapely.MultiPoint([animal.transform.point((0, 0)) for animal in animals]).buffer(5.5)
    yield from scatter(free, scenery.meadow, gap=2 if theme.floods else 24)
    yield from animals

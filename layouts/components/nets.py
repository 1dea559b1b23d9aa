"""The lines on anything that is cut out and folded: solid to cut, dashed to fold."""

import math

from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Point, towards
from playpress.layouts.drawing.outlines import Outline, polyline
from playpress.layouts.drawing.shapes import Group, Path, group, stroke
from playpress.layouts.drawing.symbols import hatching
from playpress.layouts.drawing.theme import Theme


def cut_line(outline: Outline, theme: Theme) -> Path:
    """Draw a solid line to cut along."""
    return stroke(outline, theme.dark, 0.25)


def fold_line(start: Point, end: Point, theme: Theme) -> Group:
    """Draw a dashed line to fold along, light and dark by turns so that it shows on any colour."""
    line = polyline(start, end)
    return group(stroke(line, WHITE, 0.25), stroke(line, theme.dark, 0.25, dash=(1.2, 1.4)))


def glue_tab(outline: Outline, theme: Theme) -> Group:
    """Fill an outline with the stripes that mean glue."""
    return group(Path(outline, WHITE), hatching(0, outline, lighter(theme.dark, 0.65), 1.6))


def flap(start: Point, end: Point, depth: float, taper: float) -> list[Point]:
    """List the corners of a flap outside an edge that runs clockwise round its panel."""
    length = math.dist(start, end)
    out = ((end[1] - start[1]) / length * depth, (start[0] - end[0]) / length * depth)
    near, far = towards(start, end, taper / length), towards(end, start, taper / length)
    return [start, (near[0] + out[0], near[1] + out[1]), (far[0] + out[0], far[1] + out[1]), end]

"""The shapes that a piece is cut to, and the room within each."""

import math

from playpress.content.model.theme import PieceShape
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.outlines import Outline, ellipse, polygon, rectangle

SHAPED = ("round", "hex")
"""Those that leave the corners of their box out."""
HEXAGON = ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1))


def grown_box(shape: PieceShape | None, box: Box, by: float) -> Box:
    """Give the box of a shape whose every side has moved outwards, or inwards if negative."""
    return box.inset(-by * box.width / box.height if shape == "hex" else -by, -by)


def cut_outline(shape: PieceShape | None, box: Box, grown: float = 0) -> Outline:
    """Make the outline of the shape that fills the box, or of one that is so much larger."""
    box = grown_box(shape, box, grown)
    if shape == "hex":
        return polygon(*(box.at(*corner) for corner in HEXAGON))
    return ellipse(box) if shape == "round" else rectangle(box)


def widest(shape: PieceShape | None, box: Box, top: float, bottom: float) -> Box:
    """Give the widest box within the shape that reaches from one height to the other."""
    middle = box.centre[1]
    out = min(max(abs(top - middle), abs(bottom - middle)) / (box.height / 2), 1)
    share = {"round": math.sqrt(1 - out**2), "hex": 1 - out / 2}.get(shape or "", 1)
    return Box.around((box.centre[0], (top + bottom) / 2), box.width * share, bottom - top)


def inner_rectangle(shape: PieceShape | None, box: Box) -> Box:
    """Give a large upright box that lies wholly within the shape."""
    margin = box.height * 0.15 if shape in SHAPED else 0
    return widest(shape, box, box.y + margin, box.bottom - margin)


def lies_within(shape: PieceShape | None, box: Box, point: Point) -> bool:
    """Tell whether a point is on the shape that fills the box."""
    x, y = point
    return box.holds(point) and abs(x - box.centre[0]) <= widest(shape, box, y, y).width / 2

"""Draws ways to travel in any colour, so that a blue card shows nothing red."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from playpress.layouts.drawing.colours import WHITE, darker, lighter
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.outlines import (
    Outline,
    circle,
    joined,
    outline,
    polyline,
    rectangle,
    rounded,
)
from playpress.layouts.drawing.shapes import Path, Stamp, stroke
from playpress.layouts.drawing.theme import Theme

SIDE_VIEW = Box(0, 0, 100, 62)  # each faces right, and stands on the foot of this
LINE = 1.5


class VehicleColours(NamedTuple):
    """The colours that a vehicle is painted in."""

    body: str
    trim: str
    glass: str
    tyre: str
    line: str
    outlined: bool = True

    def part(self, shape: Outline, colour: str) -> Path:
        """Fill one part of a vehicle, with a line round it if the vehicle has outlines."""
        return Path(shape, colour, self.line if self.outlined else None, LINE)


def vehicle_colours(colour: str, theme: Theme, *, small: bool = False) -> VehicleColours:
    """Choose a vehicle's colours from one main colour.

    A small one has no outlines, which would clog it.
    """
    if theme.floods:
        trim, line = darker(colour, 0.25), darker(colour, 0.45)
        glass = line if small else lighter(colour, 0.8)
        return VehicleColours(colour, trim, glass, theme.dark, line, outlined=not small)
    # In grey the line is softened, so that the black numeral and symbols stand out.
    line = lighter(theme.dark, 0.35) if theme.grey else theme.shades(colour).deep
    return VehicleColours(WHITE, WHITE, WHITE, WHITE, line)


def _wheel(x: float, radius: float, paint: VehicleColours) -> Iterator[Path]:
    centre = (x, SIDE_VIEW.bottom - 1 - radius)
    yield paint.part(circle(centre, radius), paint.tyre)
    yield paint.part(circle(centre, radius * 0.56), WHITE)
    yield Path(circle(centre, radius * 0.18), paint.line)


def _lamp(at: Point, paint: VehicleColours) -> Path:
    return paint.part(circle(at, 2.8), WHITE)


def shoe(paint: VehicleColours) -> Iterator[Path]:
    """Draw a shoe from the side."""
    heel = [(14, 53), (11, 40), (13, 26), (17, 16), (24, 25), (36, 25), (41, 12)]
    toe = [(45, 10), (48, 12), (50, 16), (56, 28), (66, 34), (77, 36), (87, 38), (90, 45), (89, 53)]
    yield paint.part(outline("MCCCCCZ", [*heel, *toe]), paint.body)
    cap = [(70, 53), (69, 45), (72, 39), (77, 36), *toe[-3:]]
    yield paint.part(outline("MCCZ", cap), WHITE)
    yield paint.part(circle((28, 38), 6), paint.glass)
    laces = joined(polyline((x, y), (x - 6, y + 5)) for x, y in ((52, 19), (57, 25), (63, 30)))
    yield stroke(laces, paint.line, 3 + 2 * LINE)
    yield stroke(laces, WHITE, 3)
    yield paint.part(rectangle(Box(11, 51, 80, 10), 4.5), WHITE)
    yield stroke(polyline((16, 56), (86, 56)), paint.line, 1, (2, 3))


def bicycle(paint: VehicleColours) -> Iterator[Path]:
    """Draw a bicycle from the side."""
    back, front, crank, saddle, stem = (24, 42), (76, 42), (47, 44), (39, 18), (68, 17)
    for hub in (back, front):
        yield Path(circle(hub, 17.5), WHITE, paint.line, 3.6)
        yield stroke(circle(hub, 13), paint.line, 0.7)
    frame = joined(
        [
            polyline(back, saddle, stem, crank, back),
            polyline(crank, (37, 12)),
            polyline(front, (66, 7), (57, 5)),
        ]
    )
    yield stroke(frame, paint.line, 3.4 + 2 * LINE)
    yield stroke(frame, paint.body, 3.4)
    yield paint.part(rounded([(27, 6), (48, 8), (46, 12), (29, 13)], 3), paint.tyre)
    yield paint.part(circle(crank, 5), WHITE)
    yield stroke(polyline(crank, (51, 53), (56, 53)), paint.line, 2.2)


def car(paint: VehicleColours) -> Iterator[Path]:
    """Draw a car from the side."""
    yield paint.part(rounded([(15, 40), (24, 9), (62, 9), (78, 40)], 12), paint.body)
    yield paint.part(rounded([(5, 53), (6, 29), (72, 29), (95, 34), (95, 53)], 8), paint.body)
    yield paint.part(rounded([(24, 29), (29, 14), (42, 14), (42, 29)], 3), paint.glass)
    yield paint.part(rounded([(47, 29), (47, 14), (58, 14), (67, 29)], 3), paint.glass)
    yield stroke(polyline((48, 36), (54, 36)), paint.line, 2)
    yield _lamp((89, 39), paint)
    for x in (2, 86):
        yield paint.part(rectangle(Box(x, 47, 12, 6), 3), WHITE)
    for x in (27, 73):
        yield from _wheel(x, 10.5, paint)


def bus(paint: VehicleColours) -> Iterator[Path]:
    """Draw a bus from the side."""
    yield paint.part(rounded([(2, 54), (2, 6), (95, 6), (98, 36), (98, 54)], 7), paint.body)
    yield paint.part(rectangle(Box(2, 34, 96, 5)), WHITE if paint.outlined else paint.trim)
    for window in Box(8, 13, 52, 16).columns(3, 3.5):
        yield paint.part(rectangle(window, 2.5), paint.glass)
    yield paint.part(rectangle(Box(64, 13, 13, 37), 2.5), paint.glass)
    yield stroke(polyline((70.5, 13), (70.5, 50)), paint.line, 1)
    yield paint.part(rounded([(81, 13), (91, 13), (93, 29), (81, 29)], 2.5), paint.glass)
    yield from _wheel(22, 9, paint)
    yield from _wheel(86, 9, paint)


def train(paint: VehicleColours) -> Iterator[Path]:
    """Draw a steam engine from the side."""
    for centre, radius in (((49, 7), 4), ((59, 6.5), 5.5), ((70, 8), 4.5)):
        yield paint.part(circle(centre, radius), WHITE)
    yield paint.part(rounded([(70, 30), (66, 14), (84, 14), (80, 30)], 1.5), paint.trim)
    yield paint.part(circle((52, 26), 5.5), WHITE)
    yield _lamp((91, 35), paint)
    yield paint.part(rectangle(Box(30, 25, 60, 23), 8), paint.body)
    yield from (paint.part(rectangle(Box(x, 25, 4, 23)), WHITE) for x in (43, 61))
    yield paint.part(rectangle(Box(8, 11, 29, 37)), paint.body)
    yield paint.part(rectangle(Box(14, 18, 17, 13), 2.5), paint.glass)
    yield paint.part(rectangle(Box(3, 6, 39, 7), 3), paint.trim)
    yield paint.part(
        rounded([(4, 44), (89, 44), (98, 58), (86, 58), (84, 51), (4, 51)], 1.5), paint.trim
    )
    for x, radius in ((23, 12.5), (53, 8), (73, 8)):
        yield from _wheel(x, radius, paint)


def racer(paint: VehicleColours) -> Iterator[Path]:
    """Draw a racing car from the side."""
    yield paint.part(rounded([(9, 40), (7, 22), (14, 22), (20, 40)], 1), paint.trim)
    yield paint.part(rectangle(Box(1, 18, 22, 6), 2.5), paint.body)
    yield paint.part(circle((46, 28), 9.5), WHITE)
    yield paint.part(rectangle(Box(46, 24, 10.5, 6), 3), paint.tyre)
    shell = [(4, 54), (4, 36), (32, 23), (39, 37), (60, 34), (98, 45), (98, 54)]
    yield paint.part(rounded(shell, 5), paint.body)
    bolt = [(36, 47), (51, 40), (51, 44), (66, 43), (49, 51), (49, 47)]
    yield Path(rounded(bolt, 0.3), WHITE, paint.line, 0.8)
    yield from _wheel(22, 12.5, paint)
    yield from _wheel(78, 10, paint)


Vehicle = Callable[[VehicleColours], Iterator[Path]]
SLOWEST_FIRST: tuple[Vehicle, ...] = (shoe, bicycle, car, bus, train)


@lru_cache(maxsize=256)
def painted(vehicle: Vehicle, paint: VehicleColours) -> Stamp:
    """Draw a vehicle in these colours, as a stamp."""
    return Stamp(tuple(vehicle(paint)), SIDE_VIEW)

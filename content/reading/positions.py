"""Reads the position in each row of a table, as x and y or as latitude and longitude."""

import math
import re

from playpress.content.model.findings import GameError, Source, error
from playpress.content.reading import numbers
from playpress.content.reading.tables import Row, Table

Position = tuple[float, float]

FLAT = ("x", "y")
GLOBE = ("latitude", "longitude")
FARTHEST = {"x": 1e9, "y": 1e9, "latitude": 90, "longitude": 180}
METRES_IN_A_DEGREE = 111_195
BEARING = re.compile(r"([\d.,]+) ?°? ?(?:([\d.,]+) ?['′] ?)?(?:([\d.,]+) ?[\"″] ?)?([NSEW]?)")


def read_positions(table: Table) -> dict[Source, Position]:
    """Read each row's position, by the row's source.

    Either every row has one, or none is given.
    """
    for axes in (FLAT, GLOBE):
        if any(row.has(axis) for row in table.rows for axis in axes):
            break
    else:
        return {}
    doubtful = _doubtful_mark(table) if axes is FLAT else ""
    positions = {}
    for row in table:
        if blank := next((axis for axis in axes if not row.has(axis)), None):
            message = f"Other cells give positions, but this row has no {blank}."
            fix = f"Give {axes[0]} and {axes[1]} in every row, or in none."
            table.report(error("position-missing", row.source.at(blank), message, fix=fix))
            continue
        one, other = (_coordinate(row, axis, doubtful) for axis in axes)
        if one is not None and other is not None:
            positions[row.source] = (one, other)
    if len(positions) < len(table.rows):
        return {}
    return positions if axes is FLAT else _projected(positions)


def position_cells(position: Position | None) -> dict[str, object]:
    """Give the `x` and `y` cells for a position, or no cells without one."""
    return dict(zip(FLAT, map(float, position), strict=True)) if position else {}


def _coordinate(row: Row, axis: str, doubtful: str) -> float | None:
    def parse(text: str, source: Source) -> float:
        if numbers.TWO_READINGS.fullmatch(text) and text[-4] == doubtful:
            raise GameError(numbers.ambiguous(text, source))
        degrees = _degrees(text) if axis in GLOBE else text
        return numbers.number(degrees, source, -FARTHEST[axis], FARTHEST[axis])

    return row.number(axis, parse)


def _doubtful_mark(table: Table) -> str:
    """Give the mark that may separate thousands in this table, going by its other numbers."""
    cells = [row.peek(axis) for row in table.rows for axis in FLAT]
    plain = [cell for cell in cells if not numbers.TWO_READINGS.fullmatch(cell)]
    if not plain:  # read either way, the map is the same but for its scale
        return ""
    return "." if any(re.fullmatch(r"-?\d+,\d+", cell) for cell in plain) else ","


def _degrees(text: str) -> str:
    """Rewrite a bearing such as 51°30'N or 0.12° W as a plain number."""
    if not (bearing := BEARING.fullmatch(text.upper())):
        return text.removesuffix("°")
    parts = [numbers.decimal(part or "0") for part in bearing.groups()[:3]]
    if None in parts:
        return text
    degrees = sum((part or 0) / 60**place for place, part in enumerate(parts))
    return repr(-degrees if bearing[4] in ("S", "W") else degrees)


def _projected(places: dict[Source, Position]) -> dict[Source, Position]:
    """Convert latitudes and longitudes to metres east and south of the north-west corner.

    The projection is flat, which is true enough for a region.
    """
    latitudes, longitudes = zip(*places.values(), strict=True)
    wrapped = [longitude % 360 for longitude in longitudes]
    if max(wrapped) - min(wrapped) < max(longitudes) - min(longitudes) - 1:  # across the date line
        longitudes = tuple(wrapped)
    north, west = max(latitudes), min(longitudes)
    narrowing = math.cos(math.radians((north + min(latitudes)) / 2))
    return {
        source: (
            round((longitude - west) * narrowing * METRES_IN_A_DEGREE, 2),
            round((north - latitude) * METRES_IN_A_DEGREE, 2),
        )
        for source, latitude, longitude in zip(places, latitudes, longitudes, strict=True)
    }

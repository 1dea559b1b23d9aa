"""Where a board is divided into sheets. A board knows this so as to keep things off the seams."""

import math

# The most that one sheet can carry, on A4 and on Letter alike, beside its marks and its label.
SHEET_WIDTH, SHEET_HEIGHT = 254.0, 190.0
OVERLAP = 8.0  # the strip that is glued under the next sheet

Seams = tuple[list[float], list[float]]
"""The x of each upright seam, and the y of each level one."""


def cuts(length: float, sheet: float) -> list[float]:
    """List the edges of equal pieces, from 0 to `length`, that fit a sheet with their overlap."""
    count = 1 if length <= sheet else math.ceil(length / (sheet - OVERLAP) - 1e-9)
    return [length * n / count for n in range(count + 1)]


def seams(width: float, height: float) -> Seams:
    """List the seams on a board of this size."""
    return cuts(width, SHEET_WIDTH)[1:-1], cuts(height, SHEET_HEIGHT)[1:-1]

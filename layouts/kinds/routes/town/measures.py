"""The sizes on a town's board, in millimetres. They are the same on a board of any size."""

from playpress.layouts.components.colour_disc import DIAMETER
from playpress.layouts.drawing.geometry import Box

BOARD = (492.0, 364.0)  # four sheets
FRAME = 8.0  # the band round the edge that carries the grid's letters and numbers
INSET = 49.0  # from the board's edge to the middle of an attraction
GRID_SQUARE = (82.0, 91.0)

ROAD = 18.0
SPOT = DIAMETER
MEDALLION = 38.0
RIBBON = Box(-22, 9.5, 44, 10)  # the most that a name takes, from its attraction's middle

TITLE = (128.0, 46.0)
KEY = (96.0, 30.0)

"""A typeset book, ready to be put on paper."""

from dataclasses import dataclass

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.render.pdf import Bookmark

PAGE = Box(0, 0, 184, 260)  # the most that fits within the margins of both A4 and Letter
SMALLEST = 10.0  # points: a booklet prints the pages at 70%


@dataclass(frozen=True)
class Book:
    """The finished pages of a book, and their bookmarks."""

    pages: tuple[Drawing, ...]
    bookmarks: tuple[Bookmark, ...]

"""What every handout has: a title, a foot, and a size that suits both A4 and Letter."""

from collections.abc import Iterable, Sequence
from functools import partial

from playpress.layouts.components.motifs import logo
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing, moved
from playpress.layouts.drawing.stack import StackRow, in_pages
from playpress.layouts.drawing.text import fit
from playpress.layouts.lessons.elements import Thumbnails

MARGIN = 8.0
WIDEST = 216.0  # larger paper gets the same page, enlarged
ENLARGED = 210.0  # the width of that page before it is enlarged
HEAD, FOOT, GAP = 15.0, 6.0, 2.0
TITLE, GUTTER = 58.0, 7.0


class Handout:
    """A blank page. Whatever is put in `head` and `body` is given to `page`."""

    def __init__(
        self, paper: Box, thumbnails: Thumbnails, head: float = HEAD, margin: float = MARGIN
    ) -> None:
        self.paper = paper
        self.thumbnails = thumbnails
        self.theme = thumbnails.theme
        self._scale = paper.width / ENLARGED if paper.width > WIDEST else 1
        area = Box(0, 0, paper.width / self._scale, paper.height / self._scale).inset(margin)
        top, rest = area.split_top(head, GAP)
        self._title, self.head = top.split_left(TITLE, 4)
        self.body, self._foot = rest.split_top(rest.height - FOOT - 1, 1)

    def heading(self, title: str, below: str) -> list[Shape]:
        """Set a title and a smaller line below it, at the right of the head."""
        first, second = self.head.split_top(self.head.height * 0.58)
        return [
            fit(title, first, self.theme.display(20), "right"),
            fit(below, second, self.theme.text(10), "right"),
        ]

    def page(self, shapes: Sequence[Shape], foot: str = "") -> Drawing:
        """Draw the finished page: the shapes, with the game's title above and the foot below."""
        game, theme = self.thumbnails.game, self.theme
        left, right = self._foot.split_left(28 if foot else 0)
        credits = " ".join(filter(None, (game.credit, theme.words("handouts.credit"))))
        small = theme.small_print()
        whole = moved(
            (0, 0),
            logo(game.title, self._title, theme, 34, "left"),
            *shapes,
            *([fit(foot, left, small, "left")] if foot else []),
            fit(credits, right, small, "right"),
            scale=self._scale,
        )
        return drawing(self.paper, whole)

    def flowed(
        self, rows: Iterable[StackRow], title: str, below: str, columns: int = 1
    ) -> list[list[Shape]]:
        """Stack rows under a heading, and give the shapes of as many pages as they need."""
        boxes = self.body.split_top(1)[1].columns(columns, GUTTER)
        return [[*self.heading(title, below), *page] for page in in_pages(rows, boxes)]

    def numbered(self, pages: Sequence[Sequence[Shape]]) -> list[Drawing]:
        """Draw the finished pages of one file, each with its number."""
        foot = partial(self.theme.words, "handouts.key.page", count=len(pages))
        return [self.page(shapes, foot(number=number)) for number, shapes in enumerate(pages, 1)]


def proportional_rows(box: Box, heights: Sequence[float], stretch: float = 1.25) -> list[Box]:
    """Divide the box into rows in the proportions of these heights.

    They fill the box, unless that would enlarge them by more than `stretch`.
    """
    scale = min(stretch, (box.height - GAP * (len(heights) - 1)) / sum(heights))
    rows = []
    for height in heights:
        row, box = box.split_top(height * scale, GAP)
        rows.append(row)
    return rows

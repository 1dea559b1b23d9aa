"""A question on grid references: some whole squares of the board, with one attraction in each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from playpress.content.kinds.routes.model import Attraction
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.elements import answer_box, ruled, writing_line
from playpress.layouts.handouts.phrases import phrase
from playpress.layouts.handouts.worksheet import Question, lettered
from playpress.layouts.kinds.routes.handouts.maps import shortened
from playpress.layouts.kinds.routes.handouts.thumbnails import RouteThumbnails
from playpress.layouts.kinds.routes.town.landmarks import medallion

COLUMN, WORDS = 64.0, 10.0
BAND = 6.0  # for the grid's letters and numbers

Placed = tuple[Attraction, str]
"""An attraction, and the name of its square."""


@dataclass(frozen=True)
class ReadTheGrid(Question[RouteThumbnails]):
    """Asks which grid square some attractions lie in, and what lies in one more square."""

    skill = "grid"

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    shown: tuple[Placed, ...]
    asked: tuple[Placed, ...]
    """The last is asked the other way round: what is in this square?"""

    @property
    def height(self) -> float:
        return 68

    def heading(self, box: Box) -> Box:
        return Box(box.x, box.y + 1, COLUMN, WORDS)

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return phrase(thumbnails.theme, "ask.grid")

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        theme, (column, beside) = thumbnails.theme, box.split_left(COLUMN, 2)
        yield from self._grid(beside, theme)
        for part, row in enumerate(column.split_top(WORDS, 2)[1].rows(len(self.asked), 2)):
            (place, square), (name, room) = self.asked[part], lettered(part, row, theme)
            yield name
            if part < len(self.asked) - 1:
                which, answer = room.split_left(room.width - 19, 1)
                yield from _named(place, *which.split_left(min(which.height, 12), 1.5), 12, theme)
                yield answer_box(Box.around(answer.centre, 17, min(answer.height, 13)), theme)
            else:
                asked = theme.words("handouts.ask.in_square", square=square)
                yield fit(asked, room.split_top(5.5)[0], theme.bold(12), "left")
                yield writing_line(room.inset(0, 0.5), theme)

    def _grid(self, box: Box, theme: Theme) -> Iterator[Shape]:
        side, rest = box.split_left(BAND)
        top, cells = rest.split_top(BAND)
        across, down = len(self.columns), len(self.rows)
        heads = [*top.columns(across), *side.split_top(BAND)[1].rows(down)]
        for name, head in zip([*self.columns, *self.rows], heads, strict=True):
            yield fit(name, head, theme.display(14))
        yield ruled(cells, across, down, theme)
        names = (column + row for row, column in product(self.rows, self.columns))
        boxes = (cell for row in cells.rows(down) for cell in row.columns(across))
        squares = dict(zip(names, boxes, strict=True))
        for place, square in self.shown:
            inner = squares[square].inset(0.8)
            yield from _named(place, *inner.split_top(inner.height - 6.2), 9.5, theme)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        return [
            *(runs_of(square) for _, square in self.asked[:-1]),
            runs_of(self.asked[-1][0].name),
        ]


def _named(
    place: Attraction, picture: Box, name: Box, size: float, theme: Theme
) -> Iterator[Shape]:
    said = shortened(place.name, name.width, theme.bold(SMALLEST))
    style = theme.bold(size)._replace(leading=1)
    yield medallion(place, picture.centre, min(picture.width, picture.height), theme)
    yield fit(said, name, style, "left" if name.x > picture.x else "centre", source=place.source)

"""Questions about the map: its grid, the ways across it, and the score of a finished game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from playpress.content.kinds.routes.model import Attraction, DestinationCard, Ends
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.runs import Runs, runs_of, spans_of
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, drawing, group, stroke
from playpress.layouts.drawing.symbols import star
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.lessons.maps import District, district_map, shortened
from playpress.layouts.kinds.routes.lessons.thumbnails import RouteThumbnails
from playpress.layouts.kinds.routes.town.landmarks import medallion
from playpress.layouts.lessons.elements import answer_box, lineup, ruled, sentences, writing_line
from playpress.layouts.lessons.worksheet import Question, lettered

BAND = 6.0  # for the grid's letters and numbers

Walk = tuple[Attraction, ...]
Placed = tuple[Attraction, str]
"""An attraction, and the name of its square."""


class OnTheMap(Question[RouteThumbnails]):
    """A question whose words and answers stand in a column beside its map or its grid."""

    column: ClassVar[float] = 64
    words = 1, 17

    def heading(self, box: Box) -> Box:
        return super().heading(box)._replace(width=self.column)

    def rooms(self, box: Box) -> tuple[Box, Box]:
        """Divide the box into the room for the answers and the room for the map."""
        column, beside = box.split_left(self.column, 2)
        return column.split_top(self.words[1], 2)[1], beside.inset(0, 0.5)


@dataclass(frozen=True)
class ShortestWay(OnTheMap):
    """Asks for the fewest roads between two attractions."""

    skill = "shortest"
    height = 66

    district: District
    shortest: tuple[Walk, ...]

    @property
    def ends(self) -> Ends:
        return self.shortest[0][0], self.shortest[0][-1]

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        column, beside = self.rooms(box)
        yield from district_map(self.district, beside, thumbnails.theme, ringed=self.ends)
        ends, answer = column.split_top(column.height - 16, 1)
        yield _from_and_to(self.ends, ends, thumbnails)
        yield from _asked("how_many_roads", answer, thumbnails)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        return [_walks("roads", len(self.shortest[0]) - 1, self.shortest, thumbnails)]


@dataclass(frozen=True)
class CheapestWay(ShortestWay):
    """Asks for the fewest roads between two attractions, and for the least cost in Spots."""

    skill = "cheapest"
    height = 82
    words = 1, 21

    cheapest: tuple[Walk, ...]
    cost: int

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        theme, (column, beside) = thumbnails.theme, self.rooms(box)
        yield from district_map(self.district, beside, theme, ringed=self.ends, with_spots=True)
        ends, answers = column.split_top(column.height - 30, 1)
        yield _from_and_to(self.ends, ends, thumbnails)
        for part, key in enumerate(("fewest_roads", "least_cost")):
            name, room = lettered(part, answers.rows(2, 2)[part], theme)
            yield from (name, *_asked(key, room, thumbnails))

    def givens(self, thumbnails: RouteThumbnails) -> Iterator[str]:
        return (str(spot.number) for route in self.district.routes for spot in route.spots)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        return [*super().answers(thumbnails), _walks("cost", self.cost, self.cheapest, thumbnails)]


@dataclass(frozen=True)
class FinishedGame(OnTheMap):
    """Asks which Destination Cards a player has completed, and what the score is."""

    skill = "score"
    height = 74
    column = 76
    words = 1, 21

    district: District
    taken: tuple[Ends, ...]
    """The routes that the player has a marker on."""
    cards: tuple[tuple[DestinationCard, bool], ...]
    """Each with whether those routes connect it."""
    penalties: bool
    """Whether a card that is not connected counts against its owner."""
    score: int

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return thumbnails.phrase("ask.score_less" if self.penalties else "ask.score")

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        theme, (column, beside) = thumbnails.theme, self.rooms(box)
        yield from district_map(self.district, beside, theme, taken=self.taken)
        cards, answer = column.split_top(column.height - 12, 1)
        for (card, _), row in zip(self.cards, cards.rows(max(len(self.cards), 3), 1), strict=False):
            face, tick = row.split_left(row.width - 9.5, 1.5)
            yield destination_strip(card, face, theme, "number")
            yield answer_box(Box.around(tick.centre, 7.5), theme)
        yield from _asked("what_score", answer, thumbnails)

    def givens(self, thumbnails: RouteThumbnails) -> Iterator[str]:
        return (str(card.points) for card, _ in self.cards)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        words = thumbnails.theme.words
        ticks = ", ".join(words(f"handouts.key.{'yes' if on else 'no'}") for _, on in self.cards)
        score = str(self.score).replace("-", "−")
        return [thumbnails.phrase("key.score", ticks=ticks, score=score)]


def destination_strip(
    card: DestinationCard, box: Box, theme: Theme, fact: str | None = None
) -> Group:
    """Draw all that matters of a Destination Card, on a strip whose names can be read."""
    size, gold = min(box.height - 1.4, 11), theme.sun
    pictures, rest = box.inset(1, 0.7).split_left(2 * size, 1.2)
    names, points = rest.split_left(rest.width - size - 0.5, 0.5)
    style = theme.bold(10, leading=1.05)
    least = style._replace(size=SMALLEST)
    said = "\n".join(shortened(place.name, names.width, least, lines=1) for place in card.ends)
    ends = zip(card.ends, pictures.columns(2), strict=True)
    figure = Box.around(points.centre, size * 0.7)
    return group(
        stroke(rectangle(box, 1.8), theme.dark, 0.35),
        *(medallion(place, cell.centre, size, theme) for place, cell in ends),
        fit(said, names, style, "left"),
        Path(star(points.centre, size * 0.52, size * 0.42, 12, soft=0.3), gold.fill, theme.dark),
        fit(str(card.points), figure, theme.display(14, gold.on_fill), fact=fact),
    )


def _from_and_to(ends: Ends, box: Box, thumbnails: RouteThumbnails) -> Group:
    """Draw two attractions with their names, and an arrow from one to the other."""
    theme = thumbnails.theme

    def pictured(place: Attraction) -> Drawing:
        cell = Box(0, 0, (box.width - 12) / 2, min(box.height, 24))
        above, below = cell.split_top(cell.height - 7, 0.3)
        name = shortened(place.name, cell.width, theme.bold(SMALLEST))
        return drawing(
            cell,
            medallion(place, above.centre, above.height, theme),
            fit(name, below, theme.bold(10.5), level="top", source=place.source),
        )

    return lineup([pictured(ends[0]), thumbnails.pointer(), pictured(ends[1])], box)


def _asked(key: str, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
    words, answer = box.split_left(box.width - 17, 2)
    theme, style = thumbnails.theme, thumbnails.theme.bold(12)
    yield fit(spans_of(thumbnails.phrase(f"ask.{key}"), style, theme.faces), words, style, "right")
    yield answer_box(answer, theme)


def _walks(key: str, count: int, walks: Sequence[Walk], thumbnails: RouteThumbnails) -> Runs:
    shown = slice(None) if any(len(walk) == 2 for walk in walks) else slice(1, -1)
    stops = [runs_of(" → ".join(place.name for place in walk[shown])) for walk in walks]
    either = sentences(stops, f"; {thumbnails.theme.words('handouts.key.or')} ")
    return sentences([thumbnails.phrase(f"key.{key}", count=count), either])


@dataclass(frozen=True)
class ReadTheGrid(OnTheMap):
    """Asks which grid square some attractions lie in, and what lies in one more square."""

    skill = "grid"
    height = 68
    words = 1, 10

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    shown: tuple[Placed, ...]
    asked: tuple[Placed, ...]
    """The last is asked the other way round: what is in this square?"""

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        theme, (column, beside) = thumbnails.theme, self.rooms(box)
        yield from self._grid(beside.inset(0, -0.5), theme)
        for part, row in enumerate(column.rows(len(self.asked), 2)):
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
        squares = dict(zip(names, cells.grid(across * down, across), strict=True))
        for place, square in self.shown:
            inner = squares[square].inset(0.8)
            yield from _named(place, *inner.split_top(inner.height - 6.2), 9.5, theme)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        *located, (last, _) = self.asked
        return [*(runs_of(square) for _, square in located), runs_of(last.name)]


def _named(
    place: Attraction, picture: Box, name: Box, size: float, theme: Theme
) -> Iterator[Shape]:
    said = shortened(place.name, name.width, theme.bold(SMALLEST))
    style = theme.bold(size, leading=1)
    yield medallion(place, picture.centre, min(picture.width, picture.height), theme)
    yield fit(said, name, style, "left" if name.x > picture.x else "centre", source=place.source)

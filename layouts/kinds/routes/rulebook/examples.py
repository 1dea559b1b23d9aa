"""The worked examples of a game of routes, as the engine played them and as figures."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playpress.content.kinds.routes.model import PIN, Attraction, DestinationCard, JourneyCard, Spot
from playpress.layouts.components.colour_disc import colour_disc
from playpress.layouts.components.motifs import arrow
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box, Point, Transform
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, drawing
from playpress.layouts.drawing.text import label
from playpress.layouts.kinds.routes.rulebook.figures import AnyCard, RouteFigures
from playpress.layouts.kinds.routes.town.measures import MEDALLION, SPOT
from playpress.layouts.rulebook.figures import FIGURE, disc, opaque_miniature, tick_or_cross

SUM = Box(0, 0, FIGURE, 24)
SIGN = 7.5  # the room for a plus, a minus or an equals sign


@dataclass(frozen=True)
class Payment:
    """Cards that are offered for a Spot, and whether the rules accept them."""

    spot: Spot
    cards: tuple[JourneyCard, ...]
    values: tuple[int, ...]
    """What each card counts as: negative if it is subtracted."""
    accepted: bool
    multiplies: bool = False

    @property
    def total(self) -> int:
        return math.prod(self.values) if self.multiplies else sum(self.values)


@dataclass(frozen=True)
class Completion:
    """A Destination Card, and the secured Spots that complete it."""

    card: DestinationCard
    spots: tuple[Spot, ...]
    via: tuple[Attraction, ...]
    """The attractions on the way between the card's two."""


@dataclass(frozen=True)
class FinalScore:
    """A player's Destination Cards at the end of a game, and what they score."""

    completed: tuple[DestinationCard, ...]
    uncompleted: DestinationCard
    score: int


@dataclass(frozen=True)
class Clue:
    """The two cards of a turn of Taboo, and how many words its clue may have."""

    journey: JourneyCard
    destination: DestinationCard
    words: int


class ExampleFigures(RouteFigures):
    """Adds pictures of worked examples to the figures of a game of routes."""

    def _sum(
        self, cards: Sequence[AnyCard], values: Sequence[int], box: Box, plus: str = "+"
    ) -> Iterator[Shape]:
        """Draw cards side by side with their signs between them."""
        for n, (card, cell) in enumerate(zip(cards, box.columns(len(cards), SIGN), strict=True)):
            yield opaque_miniature(self._face(card), cell)
            if n:
                sign = plus if values[n] > 0 else "−"
                yield self._sign(sign, (cell.x - SIGN / 2, cell.centre[1]))

    def _sign(self, sign: str, at: Point) -> Group:
        return label(sign, at, self.theme.display(20))

    def payment(self, example: Payment) -> Drawing:
        """Draw cards as a sum beside a Spot, with a tick if they pay for it or else a cross."""
        theme, level = self.theme, SUM.centre[1]
        row = SUM.split_left(len(example.cards) * (17 + SIGN) - SIGN)[0]
        row = row.moved(max((SUM.width - row.width - 37) / 2, 0), 0)
        price = Box.around((row.right + SIGN + 9.5, level), 18)
        cells = row.columns(len(example.cards), SIGN)
        stands_for = (
            disc(str(abs(value)), cell.at(0.92, 0.14), 3.6, theme.dark, theme)
            for card, value, cell in zip(example.cards, example.values, cells, strict=True)
            if not card.number
        )
        return drawing(
            SUM,
            *self._sum(example.cards, example.values, row, "×" if example.multiplies else "+"),
            *stands_for,
            self._sign("=" if example.accepted else "≠", (row.right + SIGN / 2 + 0.4, level)),
            miniature(colour_disc(example.spot.colour, example.spot.number, theme), price),
            tick_or_cross((price.right + 5, level), theme, allowed=example.accepted),
        )

    def completion(self, example: Completion) -> Drawing:
        """Draw a Destination Card with the part of the board where markers complete it."""
        game, box = self.game, Box(0, 0, FIGURE, 50)
        stops = [self.places[game.attraction_ids[p]] for p in (*example.card.ends, *example.via)]
        held = [self.places[game.spot_ids[game.spots.index(each)]] for each in example.spots]
        # The card lies over a corner of the board if the way leaves one free, or else beside it.
        for indent, top in ((13, 1), (13, 17), (26, 9)):
            card, view = Box(1, top, 23, 32), box.split_left(indent)[1]
            window = self._window(Box.holding(stops), view)
            onto = Transform.onto(window, view)
            clear = min(card.distance(onto.point(at)) for at in (*stops, *held))
            if clear > MEDALLION * 0.4 * onto.scale:
                break
        markers = [Box.around(onto.point(at), SPOT * 1.25 * onto.scale) for at in held]
        glow = self.theme.sun.solid
        return drawing(
            box,
            self._view(window, view),
            *(Path(rectangle(marker.inset(-0.9), 1.2), glow) for marker in markers),
            *map(self._marker, markers),
            opaque_miniature(self._face(example.card), card, -3),
        )

    def reckoning(self, example: FinalScore) -> Drawing:
        """Draw a final score as a sum of the completed cards, less the uncompleted one."""
        theme, cards = self.theme, [*example.completed, example.uncompleted]
        row = SUM.split_left(len(cards) * (15.5 + SIGN) - SIGN)[0]
        row = row.moved((SUM.width - row.width - SIGN - 12) / 2, 0)
        values = [*(1 for _ in example.completed), -1]
        cells = zip(values, row.columns(len(cards), SIGN), strict=True)
        score = str(example.score).replace("-", "−")
        return drawing(
            SUM,
            *self._sum(cards, values, row),
            *(tick_or_cross(cell.at(0.5, 0.52), theme, allowed=value > 0) for value, cell in cells),
            self._sign("=", (row.right + SIGN / 2, SUM.centre[1])),
            disc(score, (row.right + SIGN + 6, SUM.centre[1]), 5.6, theme.dark, theme),
        )

    def clue(self, example: Clue) -> Drawing:
        """Draw two cards, and a speech bubble for each attraction with a blank for each word."""
        theme, box = self.theme, Box(0, 0, FIGURE, 25)
        cards, speech = box.split_left(38, 3)
        faces = self._face(example.journey), self._face(example.destination)
        shapes: list[Shape] = [*map(opaque_miniature, faces, cards.columns(2, 1.5))]
        for place, bubble in zip(example.destination.ends, speech.rows(2, 2), strict=True):
            picture, blanks = bubble.inset(2.5, 1.6).split_left(8.3, 2)
            x, y = bubble.at(0, 0.5)
            shapes += [
                arrow((x + 1.5, y), (x - 2.2, y), theme.dark),
                Path(rectangle(bubble.inset(0.2), 4), WHITE, theme.dark, 0.4),
                icon(place.icon or PIN, picture),
            ]
            for blank in blanks.columns(min(example.words, 12), 1.4):
                shapes.append(Path(rectangle(blank.part(0, 0.62, 1, 0.1), 0.4), theme.dark))
        return drawing(box, *shapes)

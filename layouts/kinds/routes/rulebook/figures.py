"""The figures of a game of routes, drawn with its real board, cards and markers.

The worked examples are as the engine played them.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from playpress.content.kinds.routes.model import (
    PIN,
    Attraction,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
    Spot,
)
from playpress.layouts.components.colour_disc import colour_disc
from playpress.layouts.components.motifs import arrow
from playpress.layouts.components.pieces import MARKER_KIND
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box, Point, Transform
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import EDGE, detail, miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import (
    Drawing,
    Group,
    Path,
    Shape,
    drawing,
    group,
    stroke,
    turned,
)
from playpress.layouts.drawing.text import label
from playpress.layouts.kinds.routes.town.measures import MEDALLION, SPOT
from playpress.layouts.rulebook.figures import (
    FIGURE,
    PORTRAIT,
    Figures,
    disc,
    fan,
    opaque_miniature,
    pile,
    tick_or_cross,
)

TABLE = Box(0, 0, 184, 96)
# Where each lies, and its tilt.
LOOSE_MARKERS = ((0.3, 0.3, -10), (0.72, 0.42, 8), (0.32, 0.7, 5), (0.7, 0.8, -7))

AnyCard = JourneyCard | DestinationCard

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


class RouteFigures(Figures):
    """Draws the pictures that the rulebook of a game of routes can show."""

    game: RouteGame

    def _face(self, card: AnyCard) -> Drawing:
        game = self.game
        if isinstance(card, JourneyCard):
            return self.art(game.journey_ids[game.journey_cards.index(card)])
        return self.art(game.destination_ids[game.destination_cards.index(card)])

    def hand(self, size: int) -> list[Drawing]:
        """List the fronts of that many Journey Cards, with rising numbers in changing colours."""
        numbered = [card for card in self.game.journey_cards if card.number]
        numbers = sorted({card.number for card in numbered if card.number})
        hand = []
        for number, colour in islice(zip(cycle(numbers), cycle(self.game.colours)), size):
            alike = [card for card in numbered if card.number == number]
            hand.append(self._face(next((c for c in alike if c.colour == colour), alike[0])))
        return hand

    def _destination_faces(self, count: int) -> list[Drawing]:
        """Pick Destination Cards from all through the deck, to show different attractions."""
        cards = self.game.destination_cards
        return [self._face(card) for card in cards[:: max(len(cards) // (count or 1), 1)][:count]]

    def _marker(self, box: Box, tilt: float = 0, seat: int = 0) -> Group:
        edge = stroke(rectangle(box), WHITE if self.theme.floods else EDGE, box.width * 0.04)
        face = opaque_miniature(self.of_kind(MARKER_KIND)[seat], box)
        return turned(tilt, box.centre, face, edge)

    def journey_cards(self) -> Drawing:
        """Draw a fan of numbered Journey Cards."""
        return drawing(PORTRAIT, fan(self.hand(5), PORTRAIT))

    def destination_cards(self) -> Drawing:
        """Draw a fan of Destination Cards."""
        return drawing(PORTRAIT, fan(self._destination_faces(3), PORTRAIT))

    def special_cards(self, *types: str) -> Drawing:
        """Draw a card of each of these types side by side, so that each can be read."""
        cards = self.game.journey_cards
        faces = {card.type: self._face(card) for card in cards if card.type.value in types}
        box = Box(0, 0, 24 * len(faces) or 1, PORTRAIT.height)
        cells = box.inset(0.3).columns(len(faces) or 1, 1.5)
        return drawing(box, *map(opaque_miniature, faces.values(), cells))

    def own_cards(self) -> Drawing:
        """Draw a fan of the Journey Cards of the designer's own."""
        faces = [self.art(name) for name in self.game.own_card_ids[:3]]
        return drawing(PORTRAIT, fan(faces, PORTRAIT))

    def markers(self) -> Drawing:
        """Draw a small stack of markers for each player."""
        count = len(self.of_kind(MARKER_KIND))
        across = count if count < 4 else (count + 1) // 2
        cells = PORTRAIT.inset(max(3.3 - across, 0.2) * 7, 0.5).grid(count, across)
        stacks = (
            self._marker(cell.fitting(1, 1).inset(1.8).moved(shift, shift * 0.6), tilt, seat)
            for seat, cell in enumerate(cells)
            for shift, tilt in ((1.2, 12), (0, 4), (-1, -5))
        )
        return drawing(PORTRAIT, *stacks)

    def attraction(self) -> Drawing:
        """Draw one attraction as it looks on the board."""
        return self.part(self.game.attraction_ids[self.game.routes[0].ends[0]])

    def route(self) -> Drawing:
        """Draw the route that lies most nearly level, with the attractions at its ends."""
        ids = self.game.attraction_ids
        spans = (Box.holding(self.places[ids[end]] for end in r.ends) for r in self.game.routes)
        span = min(spans, key=lambda span: (span.height / (span.width + 1), span))
        return drawing(PORTRAIT, self._view(self._window(span, PORTRAIT), PORTRAIT))

    def spots(self) -> Drawing:
        """Draw the first Spot of each colour."""
        firsts = {each.colour: each for each in reversed(self.game.spots)}
        shown = [firsts[colour] for colour in self.game.colours if colour in firsts]
        across = len(shown) if len(shown) < 4 else (len(shown) + 1) // 2
        cells = PORTRAIT.inset(max(3.3 - across, 0) * 7, 0).grid(len(shown), across, 0.5, 0.5)
        arts = (colour_disc(each.colour, each.number, self.theme) for each in shown)
        return drawing(PORTRAIT, *map(miniature, arts, cells))

    def _window(self, span: Box, view: Box) -> Box:
        """Choose the part of the board to show, so that attractions in the span are whole."""
        board = self.art("board")
        window = span.inset(-MEDALLION * 0.58).covering(view.width, view.height)
        return window.moved(
            max(-window.x, 0) + min(board.width - window.right, 0),
            max(-window.y, 0) + min(board.height - window.bottom, 0),
        )

    def _view(self, window: Box, view: Box) -> Group:
        return group(detail(self.art("board"), window, view), stroke(rectangle(view, 2), EDGE, 0.2))

    def setup(self, mode: RouteMode) -> Drawing:
        """Draw the table before the first turn, with tags that count the steps of setting up."""
        board, side = TABLE.inset(4.5).split_left(117, 5)
        board = board.fitting(self.art("board").width, self.art("board").height)
        decks, hand, foot = side.rows(3, 2)
        trips, markers = foot.split_left(34, 1)
        if mode.taboo:
            decks, markers = decks.moved(0, 10), Box.around(side.at(0.5, 0.72), 30)
        backs = [back.drawing for deck in self.parts.decks if (back := deck.cards[0].back)]
        shapes: list[Shape] = [
            opaque_miniature(self.art("board"), board),
            *map(pile, backs, decks.inset(3, 0).columns(2)),
            *(
                self._marker(Box.around(markers.at(across, down), markers.width * 0.42), tilt)
                for across, down, tilt in LOOSE_MARKERS
            ),
        ]
        tags = [board.at(0.005, 0.01), decks.at(0.03, 0.1), markers.at(0.92, 0.12)]
        if not mode.taboo:
            destinations = self._destination_faces(mode.destinations)
            shapes += [fan(self.hand(mode.hand), hand), fan(destinations, trips)]
            tags += [hand.at(0, 0.1), trips.at(0, 0.05)]
        return self._set_up(TABLE, shapes, tags)

    def securing(self) -> Drawing:
        """Draw a marker that is about to cover a Spot."""
        first = self.game.spots[0]
        price = Box.around(PORTRAIT.at(0.36, 0.56), 24)
        return drawing(
            PORTRAIT,
            miniature(colour_disc(first.colour, first.number, self.theme), price),
            self._marker(Box.around(PORTRAIT.at(0.68, 0.38), 17), 14),
        )

    def exchanging(self) -> Drawing:
        """Draw a card, and the deck that gives a new one for it."""
        old, new = PORTRAIT.inset(2, 1.5).columns(2, 10)
        back = next((card.back for card in self.parts.cards), None)
        return drawing(
            PORTRAIT,
            *(opaque_miniature(art, old, -6) for art in self.hand(1)),
            arrow(PORTRAIT.at(0.45, 0.36), PORTRAIT.at(0.55, 0.36), self.theme.dark),
            arrow(PORTRAIT.at(0.55, 0.64), PORTRAIT.at(0.45, 0.64), self.theme.dark),
            pile(back.drawing, new) if back else None,
        )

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

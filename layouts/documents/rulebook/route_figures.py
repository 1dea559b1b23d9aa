"""The figures of a game of routes, drawn with its real board, cards and markers."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from playpress.content.model.routes import (
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
)
from playpress.layouts.components.motifs import arrow
from playpress.layouts.components.parts import Parts
from playpress.layouts.components.town.landmarks import PIN, spot
from playpress.layouts.components.town.measures import MEDALLION, SPOT
from playpress.layouts.documents.rulebook.examples import Clue, Completion, Payment, Reckoning
from playpress.layouts.documents.rulebook.figures import (
    FIGURE,
    PORTRAIT,
    Figures,
    disc,
    fan,
    lying,
    pile,
    steps,
    tabletop,
    verdict,
)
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
from playpress.layouts.drawing.theme import Theme

TABLE = Box(0, 0, 184, 96)
STREWN = ((0.3, 0.3, -10), (0.72, 0.42, 8), (0.32, 0.7, 5), (0.7, 0.8, -7))  # and each one's tilt
SUM = Box(0, 0, FIGURE, 24)
SIGN = 7.5  # the room for a plus, a minus or an equals sign


class RouteFigures(Figures):
    def __init__(self, game: RouteGame, parts: Parts, theme: Theme) -> None:
        super().__init__(parts, theme)
        self.game = game

    def _face(self, card: JourneyCard | DestinationCard) -> Drawing:
        game = self.game
        if isinstance(card, JourneyCard):
            return self.art(game.journey_ids[game.journey_cards.index(card)])
        return self.art(game.destination_ids[game.destination_cards.index(card)])

    def hand(self, size: int) -> list[Drawing]:
        """Rising numbers in changing colours."""
        numbered = [card for card in self.game.journey_cards if card.number]
        numbers = sorted({card.number for card in numbered if card.number})
        hand = []
        for number, colour in islice(zip(cycle(numbers), cycle(self.game.colours)), size):
            alike = [card for card in numbered if card.number == number]
            hand.append(self._face(next((c for c in alike if c.colour == colour), alike[0])))
        return hand

    def _trips(self, count: int) -> list[Drawing]:
        """From all through the deck, so that they show different attractions."""
        cards = self.game.destination_cards
        return [self._face(card) for card in cards[:: max(len(cards) // (count or 1), 1)][:count]]

    def _marker(self, box: Box, tilt: float = 0, seat: int = 0) -> Group:
        edge = stroke(rectangle(box), WHITE if self.theme.floods else EDGE, box.width * 0.04)
        return turned(tilt, box.centre, lying(self.of_kind("marker")[seat], box), edge)

    def journey_cards(self) -> Drawing:
        return drawing(PORTRAIT, fan(self.hand(5), PORTRAIT))

    def destination_cards(self) -> Drawing:
        return drawing(PORTRAIT, fan(self._trips(3), PORTRAIT))

    def special_cards(self, *types: str) -> Drawing:
        """Side by side, so that each can be read."""
        cards = self.game.journey_cards
        faces = {card.type: self._face(card) for card in cards if card.type.value in types}
        box = Box(0, 0, 24 * len(faces) or 1, PORTRAIT.height)
        cells = box.inset(0.3).columns(len(faces) or 1, 1.5)
        return drawing(box, *map(lying, faces.values(), cells))

    def markers(self) -> Drawing:
        """A small stack for each player."""
        count = len(self.of_kind("marker"))
        across = count if count < 4 else (count + 1) // 2
        rows = PORTRAIT.inset(max(3.3 - across, 0.2) * 7, 0.5).rows(-(-count // across))
        cells = [cell.fitting(1, 1).inset(1.8) for row in rows for cell in row.columns(across)]
        return drawing(
            PORTRAIT,
            *(
                self._marker(cell.moved(shift, shift * 0.6), tilt, seat)
                for seat, cell in enumerate(cells[:count])
                for shift, tilt in ((1.2, 12), (0, 4), (-1, -5))
            ),
        )

    def attraction(self) -> Drawing:
        return self.part(self.game.attraction_ids[self.game.routes[0].ends[0]])

    def route(self) -> Drawing:
        """The route that lies most nearly level, with the attractions at its ends."""
        ids = self.game.attraction_ids
        spans = (Box.holding(self.places[ids[end]] for end in r.ends) for r in self.game.routes)
        span = min(spans, key=lambda span: (span.height / (span.width + 1), span))
        return drawing(PORTRAIT, self._view(self._window(span, PORTRAIT), PORTRAIT))

    def spots(self) -> Drawing:
        """The first Spot of each colour."""
        firsts = {each.colour: each for each in reversed(self.game.spots)}
        shown = [firsts[colour] for colour in self.game.colours if colour in firsts]
        across = len(shown) if len(shown) < 4 else (len(shown) + 1) // 2
        rows = PORTRAIT.inset(max(3.3 - across, 0) * 7, 0).rows(-(-len(shown) // across), 0.5)
        cells = (cell for row in rows for cell in row.columns(across, 0.5))
        arts = (spot(each.colour, each.number, self.theme) for each in shown)
        return drawing(PORTRAIT, *map(miniature, arts, cells))

    def _window(self, span: Box, view: Box) -> Box:
        """The part of the board to show, so that attractions within the span are whole."""
        board = self.art("board")
        window = span.inset(-MEDALLION * 0.58).covering(view.width, view.height)
        return window.moved(
            max(-window.x, 0) + min(board.width - window.right, 0),
            max(-window.y, 0) + min(board.height - window.bottom, 0),
        )

    def _view(self, window: Box, view: Box) -> Group:
        return group(detail(self.art("board"), window, view), stroke(rectangle(view, 2), EDGE, 0.2))

    def setup(self, mode: RouteMode) -> Drawing:
        """The table before the first turn. Its tags count the steps of setting up."""
        board, side = TABLE.inset(4.5).split_left(117, 5)
        board = board.fitting(self.art("board").width, self.art("board").height)
        decks, hand, foot = side.rows(3, 2)
        trips, markers = foot.split_left(34, 1)
        if mode.taboo:
            decks, markers = decks.moved(0, 10), Box.around(side.at(0.5, 0.72), 30)
        backs = [back.drawing for deck in self.parts.decks if (back := deck.cards[0].back)]
        shapes: list[Shape] = [
            tabletop(TABLE, self.theme),
            lying(self.art("board"), board),
            *map(pile, backs, decks.inset(3, 0).columns(2)),
            *(
                self._marker(Box.around(markers.at(across, down), markers.width * 0.42), tilt)
                for across, down, tilt in STREWN
            ),
        ]
        tags = [board.at(0.005, 0.01), decks.at(0.03, 0.1), markers.at(0.92, 0.12)]
        if not mode.taboo:
            shapes += [fan(self.hand(mode.hand), hand), fan(self._trips(mode.destinations), trips)]
            tags += [hand.at(0, 0.1), trips.at(0, 0.05)]
        return drawing(TABLE, *shapes, steps(tags, self.theme))

    def _sum(self, cards: Sequence[Drawing], values: Sequence[int], box: Box) -> Iterator[Shape]:
        """Cards side by side with their signs between them."""
        for n, (art, cell) in enumerate(zip(cards, box.columns(len(cards), SIGN), strict=True)):
            yield lying(art, cell)
            if n:
                yield self._sign("+" if values[n] > 0 else "−", (cell.x - SIGN / 2, cell.centre[1]))

    def _sign(self, sign: str, at: Point) -> Group:
        return label(sign, at, self.theme.display(20))

    def payment(self, example: Payment) -> Drawing:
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
            *self._sum([self._face(card) for card in example.cards], example.values, row),
            *stands_for,
            self._sign("=" if example.accepted else "≠", (row.right + SIGN / 2 + 0.4, level)),
            miniature(spot(example.spot.colour, example.spot.number, theme), price),
            verdict((price.right + 5, level), theme, allowed=example.accepted),
        )

    def completion(self, example: Completion) -> Drawing:
        game, box = self.game, Box(0, 0, FIGURE, 50)
        view = box.split_left(13)[1]
        stops = [self.places[game.attraction_ids[p]] for p in (*example.card.ends, *example.via)]
        window = self._window(Box.holding(stops), view)
        onto = Transform.onto(window, view)
        held = [self.places[game.spot_ids[game.spots.index(each)]] for each in example.spots]
        markers = [Box.around(onto.point(at), SPOT * 1.25 * onto.scale) for at in held]
        glow = self.theme.dark if self.theme.grey else self.theme.palette.sun
        # The card covers the corner that is further from the way.
        cards = (Box(1, top, 23, 32) for top in (1, box.bottom - 33))
        card = max(cards, key=lambda card: min(card.distance(onto.point(at)) for at in stops))
        return drawing(
            box,
            self._view(window, view),
            *(Path(rectangle(marker.inset(-0.9), 1.2), glow) for marker in markers),
            *map(self._marker, markers),
            lying(self._face(example.card), card, -3),
        )

    def reckoning(self, example: Reckoning) -> Drawing:
        theme, cards = self.theme, [*example.completed, example.uncompleted]
        row = SUM.split_left(len(cards) * (15.5 + SIGN) - SIGN)[0]
        row = row.moved((SUM.width - row.width - SIGN - 12) / 2, 0)
        values = [*(1 for _ in example.completed), -1]
        cells = zip(values, row.columns(len(cards), SIGN), strict=True)
        score = str(example.score).replace("-", "−")
        return drawing(
            SUM,
            *self._sum([self._face(card) for card in cards], values, row),
            *(verdict(cell.at(0.5, 0.52), theme, allowed=value > 0) for value, cell in cells),
            self._sign("=", (row.right + SIGN / 2, SUM.centre[1])),
            disc(score, (row.right + SIGN + 6, SUM.centre[1]), 5.6, theme.dark, theme),
        )

    def clue(self, example: Clue) -> Drawing:
        """The two cards, and a speech bubble for each attraction with a blank for each word."""
        theme, box = self.theme, Box(0, 0, FIGURE, 25)
        cards, speech = box.split_left(38, 3)
        faces = (self._face(example.journey), self._face(example.destination))
        shapes: list[Shape] = [
            lying(a, at) for a, at in zip(faces, cards.columns(2, 1.5), strict=True)
        ]
        for place, bubble in zip(example.destination.ends, speech.rows(2, 2), strict=True):
            picture, blanks = bubble.inset(2.5, 1.6).split_left(8.3, 2)
            shapes += [
                arrow(
                    (bubble.x + 1.5, bubble.centre[1]),
                    (bubble.x - 2.2, bubble.centre[1]),
                    theme.dark,
                ),
                Path(rectangle(bubble.inset(0.2), 4), WHITE, theme.dark, 0.4),
                icon(place.icon or PIN, picture),
                *(
                    Path(rectangle(blank.part(0, 0.62, 1, 0.1), 0.4), theme.dark)
                    for blank in blanks.columns(min(example.words, 12), 1.4)
                ),
            ]
        return drawing(box, *shapes)

    def securing(self) -> Drawing:
        """A marker about to cover a Spot."""
        first = self.game.spots[0]
        price = Box.around(PORTRAIT.at(0.36, 0.56), 24)
        return drawing(
            PORTRAIT,
            miniature(spot(first.colour, first.number, self.theme), price),
            self._marker(Box.around(PORTRAIT.at(0.68, 0.38), 17), 14),
        )

    def exchanging(self) -> Drawing:
        """A card, and the deck that gives a new one for it."""
        old, new = PORTRAIT.inset(2, 1.5).columns(2, 10)
        back = self.parts.decks[0].cards[0].back
        return drawing(
            PORTRAIT,
            *(lying(art, old, -6) for art in self.hand(1)),
            arrow(PORTRAIT.at(0.45, 0.36), PORTRAIT.at(0.55, 0.36), self.theme.dark),
            arrow(PORTRAIT.at(0.55, 0.64), PORTRAIT.at(0.45, 0.64), self.theme.dark),
            pile(back.drawing, new) if back else None,
        )

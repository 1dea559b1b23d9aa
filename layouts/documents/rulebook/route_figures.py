"""The figures of a game of routes, drawn with its real board, cards and markers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import cycle, islice

from playpress.content.model.routes import (
    CardType,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
)
from playpress.layouts.components.motifs import arrow
from playpress.layouts.components.parts import Parts
from playpress.layouts.components.town.landmarks import spot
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
    verdict,
)
from playpress.layouts.drawing.colours import WHITE, darker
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
    stroke,
    turned,
)
from playpress.layouts.drawing.survey import placements
from playpress.layouts.drawing.text import label
from playpress.layouts.drawing.theme import Theme

SUM = Box(0, 0, FIGURE, 23)
SIGN = 7.5  # the room for a plus, a minus or an equals sign


class RouteFigures(Figures):
    def __init__(self, game: RouteGame, parts: Parts, theme: Theme) -> None:
        super().__init__(parts, theme)
        self.game = game

    @cached_property
    def _places(self) -> dict[str, Point]:
        """The middle of each attraction and Spot on the board."""
        found = placements(self.art("board").shapes)
        return {placed.component.id: to.point(placed.drawing.box.centre) for placed, to in found}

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
        return [self._face(card) for card in self.game.destination_cards[:count]]

    def _marker(self, box: Box, tilt: float = 0, seat: int = 0) -> Group:
        edge = stroke(rectangle(box), WHITE if self.theme.floods else EDGE, box.width * 0.04)
        return turned(tilt, box.centre, lying(self.of_kind("marker")[seat], box), edge)

    def journey_cards(self) -> Drawing:
        return drawing(PORTRAIT, fan(self.hand(5), PORTRAIT))

    def destination_cards(self) -> Drawing:
        return drawing(PORTRAIT, fan(self._trips(3), PORTRAIT))

    def special_cards(self, *types: str) -> Drawing:
        wanted = {CardType(name) for name in types}
        faces = {
            card.type: self._face(card) for card in self.game.journey_cards if card.type in wanted
        }
        return drawing(PORTRAIT, fan(list(faces.values()), PORTRAIT))

    def markers(self) -> Drawing:
        count = len(self.of_kind("marker"))
        cells = PORTRAIT.inset(3, 0).columns(max(count, 4))
        shift = (len(cells) - count) * cells[0].width / 2
        return drawing(
            PORTRAIT,
            *(
                self._marker(
                    Box.around(cell.at(0.5, down), cell.width * 0.9).moved(shift, 0), tilt, seat
                )
                for seat, cell in enumerate(cells[:count])
                for down, tilt in (
                    (0.66, -7 + seat * 4),
                    (0.5, 9 - seat * 3),
                    (0.33, seat % 2 * 10 - 5),
                )
            ),
        )

    def setup(self, mode: RouteMode) -> Drawing:
        """The table before the first turn. Its tags count the steps of setting up."""
        theme, table = self.theme, Box(0, 0, 184, 96)
        board, side = table.inset(4.5).split_left(117, 5)
        board = board.fitting(self.art("board").width, self.art("board").height)
        decks, hand, foot = side.rows(3, 2)
        trips, markers = foot.split_left(33, 1)
        backs = [deck.cards[0].back for deck in self.parts.decks]
        if mode.taboo:
            decks, markers = decks.moved(0, 10), Box.around(side.at(0.5, 0.72), 30)
        shapes: list[Shape] = [
            Path(
                rectangle(table.inset(0.2), 5),
                theme.flood(theme.palette.sand),
                darker(theme.palette.sand, 0.12),
                0.4,
            ),
            lying(self.art("board"), board),
            *(
                pile(b.drawing, box)
                for b, box in zip(backs, decks.inset(3, 0).columns(2), strict=False)
                if b
            ),
            *(
                self._marker(Box.around(markers.at(across, down), markers.width * 0.42), tilt)
                for across, down, tilt in (
                    (0.3, 0.3, -10),
                    (0.72, 0.42, 8),
                    (0.32, 0.7, 5),
                    (0.7, 0.8, -7),
                )
            ),
        ]
        tags = [board.at(0.005, 0.01), decks.at(0.03, 0.1), markers.at(0.92, 0.12)]
        if not mode.taboo:
            shapes += [fan(self.hand(mode.hand), hand), fan(self._trips(mode.destinations), trips)]
            tags += [hand.at(0.03, 0.2), trips.at(0.03, 0.1)]
        shapes += (
            disc(str(n), at, 3.5, theme.palette.accent, theme) for n, at in enumerate(tags, 1)
        )
        return drawing(table, *shapes)

    def _sum(self, cards: Sequence[Drawing], values: Sequence[int], box: Box) -> Iterator[Shape]:
        """Cards side by side with their signs between them."""
        for n, (art, cell) in enumerate(zip(cards, box.columns(len(cards), SIGN), strict=True)):
            yield lying(art, cell)
            if n:
                yield self._sign("+" if values[n] > 0 else "−", (cell.x - SIGN / 2, cell.centre[1]))

    def _sign(self, sign: str, at: Point) -> Group:
        return label(sign, at, self.theme.display(20))

    def payment(self, example: Payment) -> Drawing:
        theme, cards = self.theme, SUM.split_left(len(example.cards) * (16.5 + SIGN) - SIGN)[0]
        cards = cards.moved(max((SUM.width - cards.width - 37) / 2, 0), 0)
        price = Box.around((cards.right + SIGN + 9.5, SUM.centre[1]), 18)
        cells = zip(
            example.cards, example.values, cards.columns(len(example.cards), SIGN), strict=True
        )
        return drawing(
            SUM,
            *self._sum([self._face(card) for card in example.cards], example.values, cards),
            *(
                disc(str(abs(value)), cell.at(0.5, 0.78), 4, theme.dark, theme)
                for card, value, cell in cells
                if not card.number
            ),
            self._sign(
                "=" if example.total == example.spot.number and example.accepted else "≠",
                (cards.right + SIGN / 2 + 0.4, SUM.centre[1]),
            ),
            miniature(spot(example.spot.colour, example.spot.number, theme), price),
            verdict((price.right + 5, SUM.centre[1]), theme, allowed=example.accepted),
        )

    def completion(self, example: Completion) -> Drawing:
        game, box = self.game, Box(0, 0, FIGURE, 41)
        card, view = box.split_left(22, 2.5)
        stops = [self._places[game.attraction_ids[p]] for p in (*example.card.ends, *example.via)]
        board = self.art("board")
        window = Box.holding(stops).inset(-MEDALLION * 0.65).covering(view.width, view.height)
        window = window.moved(
            max(-window.x, 0) + min(board.width - window.right, 0),
            max(-window.y, 0) + min(board.height - window.bottom, 0),
        )
        onto = Transform.onto(window, view)
        held = (self._places[game.spot_ids[game.spots.index(each)]] for each in example.spots)
        return drawing(
            box,
            lying(self._face(example.card), card, -3),
            detail(board, window, view),
            stroke(rectangle(view, 2), EDGE, 0.2),
            *(self._marker(Box.around(onto.point(at), SPOT * 1.25 * onto.scale)) for at in held),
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
                icon(place.icon or "📍", picture),
                *(
                    Path(rectangle(blank.part(0, 0.62, 1, 0.1), 0.4), theme.dark)
                    for blank in blanks.columns(min(example.words, 12), 1.4)
                ),
            ]
        return drawing(box, *shapes)

    def securing(self) -> Drawing:
        """Three small emblems for a summary of a turn follow: this is the first."""
        first = self.game.spots[0]
        price = Box.around(PORTRAIT.at(0.36, 0.56), 24)
        return drawing(
            PORTRAIT,
            miniature(spot(first.colour, first.number, self.theme), price),
            self._marker(Box.around(PORTRAIT.at(0.68, 0.38), 17), 14),
        )

    def exchanging(self) -> Drawing:
        old, new = PORTRAIT.inset(2, 1.5).columns(2, 10)
        back = self.parts.decks[0].cards[0].back
        return drawing(
            PORTRAIT,
            *(lying(art, old, -6) for art in self.hand(1)),
            arrow(PORTRAIT.at(0.45, 0.36), PORTRAIT.at(0.55, 0.36), self.theme.dark),
            arrow(PORTRAIT.at(0.55, 0.64), PORTRAIT.at(0.45, 0.64), self.theme.dark),
            pile(back.drawing, new) if back else None,
        )

"""The figures of a game of routes, drawn with its real board, cards and markers."""

from itertools import cycle, islice

from playpress.content.kinds.routes.model import DestinationCard, JourneyCard, RouteGame, RouteMode
from playpress.layouts.components.colour_disc import colour_disc
from playpress.layouts.components.motifs import arrow
from playpress.layouts.components.pieces import MARKER_KIND
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import EDGE, detail, miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Shape, drawing, group, stroke, turned
from playpress.layouts.kinds.routes.town.measures import MEDALLION
from playpress.layouts.rulebook.figures import PORTRAIT, Figures, fan, opaque_miniature, pile

TABLE = Box(0, 0, 184, 96)
# Where each lies, and its tilt.
LOOSE_MARKERS = ((0.3, 0.3, -10), (0.72, 0.42, 8), (0.32, 0.7, 5), (0.7, 0.8, -7))

AnyCard = JourneyCard | DestinationCard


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

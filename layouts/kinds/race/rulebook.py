"""The figures and the cover of a race's rulebook, drawn with its real squares, tokens and die."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import START, RaceGame
from playpress.content.model.theme import PLAYERS
from playpress.layouts.components.die import die_face
from playpress.layouts.components.pieces import REMINDER_KIND, token_face
from playpress.layouts.drawing.colours import WHITE, darker
from playpress.layouts.drawing.geometry import Box, Point, polar
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import EDGE, miniature
from playpress.layouts.drawing.outlines import joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, drawing, stroke, turned
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.rule_panels import a_throw
from playpress.layouts.kinds.race.squares import USUAL_SIDE, small_stop
from playpress.layouts.kinds.race.track_strip import (
    ABOVE,
    BELOW,
    SHOWN,
    ExampleTurn,
    TrackStrip,
    turn_picture,
)
from playpress.layouts.rulebook.cover import countryside, widening_road
from playpress.layouts.rulebook.figures import FIGURE, PORTRAIT, Figures, fan, opaque_miniature
from playpress.layouts.rulebook.landscape import mascot, paint, plants

LANE = 13.0  # above the squares for the thrower, and below them for a rival
TABLE = Box(0, 0, 184, 80)

TRACK = (
    (26, 208, 36), (68, 211, 35), (109, 207, 33), (147, 195, 30), (163, 165, 25),
    (141, 146, 21), (117, 143, 18), (96, 139, 15), (84, 128, 12), (93, 117, 10),
)  # fmt: skip
TRACK_TREES = (
    (12, 120, 2.2), (48, 132, 1.5), (112, 126, 1.4), (33, 119, 1.9), (177, 119, 1.6),
    (106, 165, 1.6), (64, 124, 1.4), (7, 140, 2), (56, 111, 1.3), (175, 218, 2.2),
)  # fmt: skip
# No two runners stand on one colour, which the rules would not allow.
# Where each runner's feet are, how tall the runner is, and the degrees of a lean.
RUNNERS = (((67, 195), 56, 4), ((165, 154), 34, 3), ((25, 192), 47, -6), ((140, 137), 28, -4))


class RaceFigures(Figures):
    """Draws the pictures that a race's rulebook can show."""

    game: RaceGame

    def square(self, number: int) -> Drawing:
        """Give the drawing of START, the finish or the square with this number."""
        if not self.game.is_plain:  # whose own have words too small for a figure, and bits of snake
            return small_stop(number, self.game, USUAL_SIDE, self.theme)
        ends = {START: "start", self.game.finish: "finish"}
        return self.art(ends.get(number, f"square/{number}"))

    def _token(self, seat: int, box: Box, tilt: float = 0) -> Group:
        face = token_face(self.theme.look.seats[seat], self.theme)
        box = box.fitting(face.width, face.height)
        edge = stroke(rectangle(box), EDGE, 0.15)
        return turned(tilt, box.centre, opaque_miniature(face, box), edge)

    def tokens(self) -> Drawing:
        """Draw every player's token."""
        box = Box(0, 0, 40, PORTRAIT.height)
        count = self.game.players[1]
        across = count if count < 4 else (count + 1) // 2
        cells = box.inset(7 if across == 2 and count > 2 else 0, 0).grid(count, across, 1.5, 1.5)
        return drawing(box, *(self._token(seat, cell) for seat, cell in enumerate(cells)))

    def die(self, number: int = 5) -> Drawing:
        """Draw a thrown die that shows this number."""
        box = Box(0, 0, PORTRAIT.height, PORTRAIT.height)
        return drawing(box, miniature(self._a_throw(number), box.inset(4.5), tilt=-12))

    def _a_throw(self, number: int) -> Drawing:
        mode = self.game.modes[0]
        return die_face(number, self.theme) if mode.throw == "d6" else a_throw(mode, self.theme)

    def dice(self) -> Drawing:
        """Draw what the first mode throws: its dice, or its spinner."""
        dice = self.game.modes[0].dice
        return self.die() if dice.cube else self.part(dice.id)

    def stop(self, number: int) -> Drawing:
        """Draw one square small, with what it does."""
        box, on_track = Box(0, 0, 22, 22), min(max(int(number), START), self.game.finish)
        return drawing(box, miniature(self.square(on_track), box))

    def turn(self, turn: ExampleTurn) -> Drawing:
        """Draw a turn on a track whose squares do things."""
        return turn_picture(turn, self.game, FIGURE, self.theme)

    def setup(self) -> Drawing:
        """Draw the table before the first turn, with tags that count the steps of setting up."""
        art, count = self.art("board"), self.game.players[1]
        board, side = TABLE.inset(4).split_left(100, 8)
        board = board.fitting(art.width, art.height)
        cards, foot = side.split_top(side.height / 2, 1)
        start, die = foot.split_left(43)
        huddle = Box.around(start.at(0.5, 0.3), min(11 * count, start.width), 15)
        cells = enumerate(huddle.columns(count, -1))
        tags = [board.at(0, 0.01), cards.at(0.04, 0.1), start.at(0.03, 0.8), die.at(0.85, 0.22)]
        things = [
            opaque_miniature(art, board),
            fan(self.of_kind(REMINDER_KIND)[::-1], cards),
            miniature(self.square(START), Box.around(start.at(0.5, 0.58), 30)),
            *(self._token(seat, cell, 6 if seat % 2 else -6) for seat, cell in cells),
            miniature(self._a_throw(3), Box.around(die.at(0.5, 0.6), 17), tilt=14),
        ]
        return self._set_up(TABLE, things, tags)

    def move(self, turn: ExampleTurn) -> Drawing:
        """Draw a turn, with the thrower's hops above the squares and a rival's below them."""
        stops, forward = self._stops(turn), turn.end > turn.origin
        row = Box(0, LANE + 3, FIGURE, min(FIGURE / len(stops), 14) - 0.8)
        cells = dict(zip(stops, row.columns(len(stops), 0.8), strict=True))
        strip = TrackStrip(cells, self.theme, line=0.5)
        path = range(turn.origin, turn.end + 1) if forward else (turn.origin, turn.end)
        beside = cells[turn.origin].centre[0] + (row.height + 1.5) * (-1 if forward else 1)
        die = Box.around((beside, row.y - 7.5), min(row.height * 0.8, 9))
        return drawing(
            Box(0, 0, FIGURE, row.bottom + (LANE - 1 if turn.rivals_move else 0.5)),
            *strip.squares(lambda number, cell: miniature(self.square(number), cell)),
            *strip.token_path(0, path, ABOVE),
            miniature(die_face(turn.throw, self.theme), die, tilt=-10),
            *(strip.token_path(1, turn.rivals_move, BELOW) if turn.rivals_move else ()),
        )

    def _stops(self, turn: ExampleTurn) -> list[int | None]:
        """List the squares to show, with None for a stretch that is left out."""
        finish = self.game.finish
        if turn.end < turn.origin:
            ending = range(max(1, min(turn.origin, finish - SHOWN + 3)), finish + 1)
            return [START, *([None] if ending[0] > 1 else []), *ending]
        used = [turn.origin - 1, turn.end, *turn.rivals_move]
        first = max(START, min(*used, finish - SHOWN + 1))
        return list(range(first, min(max(*used, first + SHOWN - 1), finish) + 1))


def track_scene(figures: RaceFigures) -> Iterator[Shape]:
    """Draw the players racing towards a finish far away, under a tumbling die."""
    game, theme = figures.game, figures.theme
    yield from countryside(theme)
    way = [(x, y, size * 0.7) for x, y, size in ((-20, 200, 38), *TRACK)]
    yield paint(widening_road(way, 0.1), darker(theme.palette.sand, 0.14), theme)
    if theme.floods:
        yield Path(widening_road(way), theme.palette.sand)
    yield from plants(TRACK_TREES, theme)
    for n, (x, y, size) in reversed(list(enumerate(TRACK))):
        number = game.finish if n == len(TRACK) - 1 else min(START + n, game.finish - 1)
        tilt = (-5, 3, -6, -14)[n % 4]
        yield miniature(figures.square(number), Box.around((x, y), size), tilt=tilt)
    yield icon("🏁", Box.around((99, 104), 16))
    for n, (feet, height, lean) in enumerate(RUNNERS[: max(game.players[1], 2)]):
        yield turned(lean, feet, mascot(PLAYERS[n], feet, height, theme, cheers=n != 2))
    yield from _tumbling_die((131, 95), theme)


def _tumbling_die(at: Point, theme: Theme) -> Iterator[Shape]:
    reaches = {-25: 27, -5: 30, 15: 27}  # by the angle of each streak
    streaks = joined(polyline(polar(at, 20, a), polar(at, far, a)) for a, far in reaches.items())
    yield stroke(streaks, WHITE if theme.floods else theme.dark, 1.6 if theme.floods else 0.6)
    yield miniature(die_face(5, theme), Box.around(at, 26), tilt=18)

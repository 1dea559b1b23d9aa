"""Lays a track out in rows that wind up the board, with squares as large as their words need."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise, product

from playpress.content.kinds.race.model import RaceGame, Square
from playpress.content.kinds.race.rules import action_words
from playpress.content.model.findings import GameError, located_at
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.content.model.text import source_of
from playpress.content.model.theme import Size
from playpress.layouts.components.seams import SHEET_HEIGHT, SHEET_WIDTH, Seams, cuts
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.lines import Word, words_of, wrap
from playpress.layouts.drawing.runs import bold_spans
from playpress.layouts.drawing.text import SMALLEST, fit_if_room, line_depth
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.plan import TrackPlan, candidate_positions, crowded, plan_on
from playpress.layouts.kinds.race.squares import square_boxes

BOARDS = ((254, 188), (254, 364), (492, 364), (492, 546), (738, 546), (984, 728), (1476, 1092))
"""One sheet of A4 or Letter, then two, four, six, nine, sixteen and thirty-six."""
HEAD, FOOT, EDGE = 27.0, 28.0, 4.0  # for the title, and for START and the rules
LEAST_SIDE = 20.0  # on which a token can stand
LARGEST = (64.0, 46.0)
NARROWEST, WIDEST = 0.85, 1.7  # a square's width, as a multiple of its height
LEAST_GAP, MOST_GAP = 3.6, 6.5
LANE = 7.5  # between squares that are full of words, for snakes to wind through
READABLE, SMALL = 12.0, 9.5  # points: for a few words, and for a long text
FEW_LETTERS = 40
TEN_ACROSS = 60  # from this many squares on, rows of ten are taken if they fit


Fits = Callable[[Size], bool]
"""Tells whether squares of a size hold all their words."""


def plan_grid(game: RaceGame, theme: Theme) -> TrackPlan:
    """Lay out the track on the smallest board where its words can be read, or raise `GameError`."""
    boards: Sequence[Size] = [game.look.board_size] if game.look.board_size else BOARDS
    positions = tuple(square.position for square in game.squares if square.position)
    tests = _words_fit(game, theme), _words_fit(game, theme, SMALLEST)
    for fits, placed, size in product(tests, candidate_positions(positions), boards):
        board = Box(0, 0, *size)
        seams = cuts(board.width, SHEET_WIDTH), cuts(board.height, SHEET_HEIGHT)
        if plan := _as_placed(placed, board, fits) if placed else _rows(game, board, seams, fits):
            return plan
    found = crowded(game, size)
    longest = max(game.squares, key=lambda square: len(game.printed(square.text)))
    if len(game.printed(longest.text)) > FEW_LETTERS:
        texts = f"long texts, as on square {longest.number}"
        fix = Advice(AtTerminal(f"Or move {texts}, to questions.csv.", f"Or shorten {texts}."))
        found = found.adding(fix)
    raise GameError(found)


def plan_page(game: RaceGame, board: Box, theme: Theme, least_side: float) -> TrackPlan | None:
    """Lay out the track in rows on one page, however small its words, if that can be done."""
    edges = [0, board.width], [0, board.height]
    tests = _words_fit(game, theme, SMALLEST), partial(_actions_fit, game, theme)
    return _rows(game, board, edges, lambda size: all(fits(size) for fits in tests), least_side)


def _actions_fit(game: RaceGame, theme: Theme, size: Size) -> bool:
    """Tell whether squares have room to say what they do, which those of a board always have."""
    rooms = ((s, room) for s in game.squares if (room := square_boxes(s, Box(0, 0, *size)).action))
    style = theme.display(SMALLEST, leading=0.95)
    return all(fit_if_room(action_words(s, theme.words), room, style).shapes for s, room in rooms)


def _words_fit(game: RaceGame, theme: Theme, size: float | None = None) -> Fits:
    """Make a test of a size of square, for text of that many points or else a readable size."""

    @cache
    def measured(text: str, points: float) -> list[Word]:
        with located_at(source_of(text)):
            return words_of(bold_spans(game.styled(text), points, theme))

    def holds(square: Square, box: Box) -> bool:
        points = size or (READABLE if len(game.printed(square.text)) <= FEW_LETTERS else SMALL)
        room, words = square_boxes(square, box).text, measured(square.text, points)
        assert room
        lines = wrap(words, room.width)
        depth = line_depth(words, theme.bold(points)).holding(lines, points)
        return depth <= room.height and all(line.width <= room.width for line in lines)

    worded = sorted((s for s in game.squares if s.text), key=lambda square: -len(square.text))
    return cache(lambda size: all(holds(square, Box(0, 0, *size)) for square in worded))


def _rows(
    game: RaceGame, board: Box, seams: Seams, fits: Fits, least: float = LEAST_SIDE
) -> TrackPlan | None:
    """Choose the number of columns that gives the largest squares, with none across a seam."""
    count, options = game.finish, []
    is_full = 3 * sum(bool(square.text or square.icon) for square in game.squares) > count
    gap = LANE if is_full and game.jumps and least >= LEAST_SIDE else LEAST_GAP
    across = [EDGE, *seams[0][1:-1], board.right - EDGE]
    down = [HEAD, *seams[1][1:-1], board.bottom - FOOT]
    for columns in range(3, int(board.width // least) + 1):
        xs, width = _spread(columns, across, gap)
        ys, height = _spread(math.ceil(count / columns), down, gap)
        width, height = min(width, LARGEST[0]), min(height, LARGEST[1])
        size = round(min(width, height * WIDEST), 2), round(min(height, width / NARROWEST), 2)
        if min(size) >= least:
            is_ten = columns == 10 and count >= TEN_ACROSS
            options.append(((is_ten, round(size[0] * size[1]), -columns), size, xs, ys))
    for _, size, xs, ys in sorted(options, reverse=True):
        if fits(size):
            cells = [Box.around(at, *size) for at in _winding(xs, ys)][:count]
            side = min(*size, FOOT - 4)
            start = Box.around((xs[0], board.bottom - FOOT + 1.5 + side / 2), side)
            finish = Box.around(cells[-1].centre, min(size))
            return _plan(board, (start, *cells[:-1], finish), len(xs))
    return None


def _plan(board: Box, stops: tuple[Box, ...], columns: int = 0) -> TrackPlan:
    head = board.inset(EDGE, 0).split_top(HEAD)[0].inset(0, 2.5)
    left = stops[0].right + EDGE if columns else EDGE  # beside START, if that is there
    foot = Box(left, board.bottom - FOOT, board.right - EDGE - left, FOOT - 2.5)
    return TrackPlan(board, tuple(stop.centre for stop in stops), stops, HEAD, head, foot, columns)


def _spread(count: int, edges: Sequence[float], gap: float) -> tuple[list[float], float]:
    """Share squares out among the stretches between edges. Give their middles and their length."""
    shares = dict.fromkeys(pairwise(edges), 0)
    for _ in range(count):
        shares[max(shares, key=lambda ends: (ends[1] - ends[0]) / (shares[ends] + 1))] += 1
    used = [(start, (end - start) / n, n) for (start, end), n in shares.items() if n]
    middles = [round(start + step * (k + 0.5), 2) for start, step, n in used for k in range(n)]
    pitch = min(step for _, step, _ in used)
    return middles, pitch - max(min(pitch * 0.14, MOST_GAP), gap)


def _winding(xs: list[float], ys: list[float]) -> Iterator[tuple[float, float]]:
    for row, y in enumerate(reversed(ys)):
        yield from ((x, y) for x in (reversed(xs) if row % 2 else xs))


def _as_placed(positions: tuple[Point, ...], board: Box, fits: Fits) -> TrackPlan | None:
    least = next((side for side in range(int(LEAST_SIDE), 100) if fits((side, side))), None)
    if least is None:
        return None
    sides = range(max(least, 32), least - 1, -1)
    plan = plan_on(len(positions), positions, (board.width, board.height - FOOT), sides)
    return _plan(board, plan.stops) if plan else None

"""Draws a worked example of a turn on a stretch of the track, for the rulebook and the handouts."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import RaceGame
from playpress.layouts.components.die import thrown
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.square_boxes import USUAL_SIDE
from playpress.layouts.kinds.race.squares import small_stop
from playpress.layouts.kinds.race.track_strip import ABOVE, BELOW, TrackStrip

LANE, DIE = 14.5, 11.0
LARGEST = 17.0
MOST_HOPS = 5  # that are drawn one by one


@dataclass(frozen=True)
class ExampleTurn:
    """One throw, as the engine played it. START is square 0."""

    rule: str
    """The one that it shows."""
    dice: Dice
    throw: int
    origin: int
    landing: int
    """Where the throw itself led."""
    end: int
    missed: int = 0
    rival: int | None = None
    rival_after: int | None = None

    @property
    def rivals_move(self) -> tuple[int, ...]:
        """Where any rival stood, and where it ends up."""
        return tuple(square for square in (self.rival, self.rival_after) if square is not None)


def turn_picture(turn: ExampleTurn, game: RaceGame, width: float, theme: Theme) -> Drawing:
    """Draw the throw above the squares, and below them whatever it sets off."""
    hops = _hops(turn, game.finish)
    stops = list(_with_gaps(sorted({*hops, turn.end, *turn.rivals_move})))
    dice = DIE * (1 + 0.6 * (turn.dice.number - 1))
    shares = [0.45 if stop is None else 1 for stop in stops]
    size = min((width - dice - 1.5) / sum(shares) - 0.8, LARGEST)
    x = dice + 1.5 + (width - dice - 1.5 - sum(size * share + 0.8 for share in shares)) / 2
    cells, die = {}, Box(x - dice - 1.5, LANE + size / 2 - DIE / 2, dice, DIE)
    gaps = []
    for stop, share in zip(stops, shares, strict=True):
        cell, x = Box(x, LANE, size * share, size), x + size * share + 0.8
        if stop is None:
            gaps.append(TrackStrip({None: cell}, theme))
        else:
            cells[stop] = cell
    strip = TrackStrip(dict(cells.items()), theme, line=0.5)
    shapes: list[Shape] = [miniature(thrown(turn.throw, *turn.dice, theme), die, tilt=-8)]
    for each in (strip, *gaps):
        shapes += each.squares(lambda n, at: miniature(small_stop(n, game, USUAL_SIDE, theme), at))
    shapes += strip.token_path(0, hops, ABOVE)
    moved = turn.rivals_move or (hops[-1], turn.end)
    if moved[0] == moved[1]:
        return drawing(Box(0, 0, width, LANE + size + 0.5), *shapes)
    shapes += strip.token_path(0 if turn.rival is None else 1, moved, BELOW)
    return drawing(Box(0, 0, width, 2 * LANE + size - 1.5), *shapes)


def _hops(turn: ExampleTurn, last: int) -> list[int]:
    """List the squares that the throw touches. One that is too high runs as far as the finish."""
    far = min(turn.origin + turn.throw, last)
    return [*range(turn.origin, far + 1)] if far - turn.origin <= MOST_HOPS else [turn.origin, far]


def _with_gaps(numbers: list[int]) -> Iterator[int | None]:
    yield numbers[0]
    for before, number in pairwise(numbers):
        yield from [number] if number == before + 1 else [None, number]

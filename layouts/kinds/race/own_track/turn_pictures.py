"""Draws a worked example of a turn on a stretch of the track, for the rulebook and the handouts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from playpress.content.kinds.race.actions import QUESTION
from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import START, RaceGame
from playpress.layouts.components.die import thrown
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.own_track.square_art import square_art
from playpress.layouts.kinds.race.own_track.square_boxes import USUAL_SIDE
from playpress.layouts.kinds.race.squares import finish, start
from playpress.layouts.kinds.race.track_strip import ABOVE, BELOW, TOKEN, TrackStrip

LANE, DIE = 14.5, 11.0
LARGEST = 17.0
FEW_LETTERS = 10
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


def bare_stop(number: int, game: RaceGame, theme: Theme) -> Drawing:
    """Draw START, the finish, or a square with its number, its action and any very short text."""
    if number in (START, game.finish):
        return (finish if number else start)(USUAL_SIDE, theme)
    square = game.squares[number - 1]
    is_alone = square.action in (None, QUESTION)
    text = square.text if is_alone and len(game.printed(square.text)) <= FEW_LETTERS else ""
    text = text or ("…" if square.text and square.action == QUESTION else "")
    box = Box(0, 0, USUAL_SIDE, USUAL_SIDE)
    return square_art(
        replace(square, text=text, icon=None if square.text or square.action else square.icon),
        game,
        box,
        theme,
    )


def turn_picture(turn: ExampleTurn, game: RaceGame, width: float, theme: Theme) -> Drawing:
    """Draw the throw above the squares, and below them whatever it sets off."""
    hops = _hops(turn, game.finish)
    others = (turn.end, turn.rival, turn.rival_after)
    stops = list(_with_gaps(sorted({*hops, *(n for n in others if n is not None)})))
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
    shapes = [
        miniature(thrown(turn.throw, *turn.dice, theme), die, tilt=-8),
        *(
            shape
            for each in (strip, *gaps)
            for shape in each.squares(lambda n, cell: miniature(bare_stop(n, game, theme), cell))
        ),
        *strip.token_path(0, [(cells[n].centre[0], LANE - TOKEN / 2 - 0.6) for n in hops], ABOVE),
    ]
    moved = (hops[-1], turn.end) if turn.rival is None else (turn.rival, turn.rival_after)
    if moved[0] == moved[1]:
        return drawing(Box(0, 0, width, LANE + size + 0.5), *shapes)
    below = [(cells[n].centre[0], LANE + size + TOKEN / 2 + 0.6) for n in moved if n is not None]
    shapes += strip.token_path(0 if turn.rival is None else 1, below, BELOW)
    return drawing(Box(0, 0, width, 2 * LANE + size - 1.5), *shapes)


def _hops(turn: ExampleTurn, last: int) -> list[int]:
    """List the squares that the throw touches. One that is too high runs as far as the finish."""
    far = min(turn.origin + turn.throw, last)
    return [*range(turn.origin, far + 1)] if far - turn.origin <= MOST_HOPS else [turn.origin, far]


def _with_gaps(numbers: list[int]) -> Iterator[int | None]:
    yield numbers[0]
    for before, number in pairwise(numbers):
        yield from [number] if number == before + 1 else [None, number]

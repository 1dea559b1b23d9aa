"""Lists every position that a race can reach, and finds those that trap it for ever."""

from array import array
from collections import Counter
from itertools import groupby
from math import perm

from playpress.content.kinds.race.model import START, RaceGame, RaceMode, Square
from playpress.content.model.game import DIE
from playpress.kinds.race.engine import Tokens, Track
from playpress.runtime.progress import Progress, no_progress

WON = -1
QUICKLY_SEARCHED = 30_000  # positions, in well under a second


def count_positions(game: RaceGame, players: int) -> int:
    """Count the ways in which the tokens can stand with no two on one colour.

    Some of them may be unreachable.
    """
    ways = [1] + [0] * players  # to choose that many squares, all of different colours
    for squares in Counter(square.colour.name for square in game.squares).values():
        for chosen in range(players, 0, -1):
            ways[chosen] += ways[chosen - 1] * squares
    return sum(count * perm(players, chosen) for chosen, count in enumerate(ways))


def explore(
    game: RaceGame, mode: RaceMode, players: int, progress: Progress = no_progress
) -> tuple[list[Tokens], "array[int]"]:
    """List the reachable positions, and for each the six that its throws lead to, or `WON`.

    A position lists the thrower's token first, so one position serves for every seat.
    """
    track = Track(game, mode)
    most = count_positions(game, players)
    positions = [(START,) * players]
    numbers = {positions[0]: 0}
    following = array("i")
    for done, tokens in enumerate(positions):
        if done % 4096 == 0:
            progress("Listing every position", done, most)
        for throw in DIE:
            after = track.move(tokens, 0, throw)
            if after[0] == track.finish:
                following.append(WON)
                continue
            after = after[1:] + after[:1]
            number = numbers.setdefault(after, len(positions))
            if number == len(positions):
                positions.append(after)
            following.append(number)
    return positions, following


def trapped(following: "array[int]") -> set[int]:
    """Find the positions from which no run of throws leads to a win."""
    sources: list[list[int]] = [[] for _ in range(len(following) // len(DIE) + 1)]
    for throw, after in enumerate(following):
        sources[after].append(throw // len(DIE))  # the spare last list is that of WON
    stuck = set(range(len(sources) - 1))
    escapes = [WON]
    for position in escapes:
        freed = stuck.intersection(sources[position])
        stuck -= freed
        escapes.extend(freed)
    return stuck


def one_colour_stretches(game: RaceGame) -> list[tuple[Square, ...]]:
    """List the runs of squares of one colour that no throw can jump."""
    runs = (tuple(run) for _, run in groupby(game.squares, lambda square: square.colour))
    return [run for run in runs if len(run) >= len(DIE)]


def can_trap(game: RaceGame, mode: RaceMode, players: int) -> bool | None:
    """Tell whether play can reach a position that nobody can win from.

    Without a stretch of one colour it cannot: every rival always has a throw that misses one
    chosen token's colour, and that token may then walk home. Gives None if the search would take
    too long.
    """
    if not one_colour_stretches(game):
        return False
    if count_positions(game, players) > QUICKLY_SEARCHED:
        return None
    return bool(trapped(explore(game, mode, players)[1]))

"""Lists every position that a race can reach, and finds those that trap it for ever."""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from math import perm

from playpress.content.kinds.race.model import START, RaceGame, RaceMode, Square
from playpress.kinds.race.engine import Tokens, Track
from playpress.runtime.progress import Progress, no_progress

WON = -1
QUICKLY_SEARCHED = 30_000  # positions, in well under a second

Position = tuple[Tokens, tuple[int, ...]]
"""The tokens' squares, and the turns that each must miss. The thrower's come first, so one
position serves for every seat."""


@dataclass
class PositionGraph:
    """The positions that can arise, and the steps between them: a throw, or a missed turn."""

    positions: list[Position]
    before: "array[int]" = field(default_factory=lambda: array("i"))
    after: "array[int]" = field(default_factory=lambda: array("i"))
    """For each step, the number of a position, or `WON`."""
    chances: "array[float]" = field(default_factory=lambda: array("d"))
    landings: "array[int]" = field(default_factory=lambda: array("i"))
    """For each step, the square that its throw leads to, or START if there is none."""
    again: "array[int]" = field(default_factory=lambda: array("b"))
    """For each step, whether the same player goes on."""

    def cannot_reach(self, goals: Iterable[int]) -> set[int]:
        """Find the positions from which no run of throws leads to any of these."""
        sources: list[list[int]] = [[] for _ in range(len(self.positions) + 1)]
        for before, after in zip(self.before, self.after, strict=True):
            sources[after].append(before)  # the spare last list is that of WON
        escapes = list(goals)
        stuck = set(range(len(self.positions))).difference(escapes)
        for position in escapes:
            freed = stuck.intersection(sources[position])
            stuck -= freed
            escapes.extend(freed)
        return stuck

    def traps(self) -> set[int]:
        """Find the positions from which nobody can win."""
        return self.cannot_reach([WON])

    def endless_turns(self) -> set[int]:
        """Find the positions from which every run of throws only ever leads to `throw again`."""
        steps = zip(self.before, self.again, strict=True)
        return self.cannot_reach({before for before, again in steps if not again})


def count_positions(game: RaceGame, mode: RaceMode, players: int) -> int:
    """Count the ways in which tokens that meet can stand. Some of them may be unreachable."""
    ways = [1] + [0] * players  # to choose that many squares, on which tokens can stand together
    apart = (square.colour if mode.colour_rule else square.number for square in game.squares)
    for squares in Counter(apart).values():
        for chosen in range(players, 0, -1):
            ways[chosen] += ways[chosen - 1] * squares
    return sum(count * perm(players, chosen) for chosen, count in enumerate(ways))


def explore(
    game: RaceGame, mode: RaceMode, players: int, most: int, progress: Progress = no_progress
) -> PositionGraph | None:
    """Follow every throw from the start, or give None if that leads to over `most` positions."""
    if (expected := count_positions(game, mode, players)) > most:
        return None
    track, graph = Track(game, mode), PositionGraph([((START,) * players, (0,) * players)])
    positions, numbers = graph.positions, {graph.positions[0]: 0}

    def step(before: int, after: Position | None, chance: float, landing: int, again: bool) -> None:
        number = numbers.setdefault(after, len(positions)) if after else WON
        if after and number == len(positions):
            positions.append(after)
        graph.before.append(before)
        graph.after.append(number)
        graph.chances.append(chance)
        graph.landings.append(landing)
        graph.again.append(again)

    for done, (tokens, owed) in enumerate(positions):
        if done > most:
            return None
        if done % 4096 == 0:
            progress("Listing every position", done, max(expected, len(positions)))
        if owed[0]:
            step(done, (tokens[1:] + tokens[:1], (*owed[1:], owed[0] - 1)), 1, START, False)
            continue
        for chance, (moved, landing, again, missed) in track.outcomes(tokens):
            after = (moved, owed) if again else (moved[1:] + moved[:1], (*owed[1:], missed))
            step(done, None if moved[0] == track.finish else after, chance, landing or START, again)
    return graph


def alone(game: RaceGame, mode: RaceMode) -> PositionGraph:
    """Follow every throw of one token that has the track to itself."""
    graph = explore(game, mode, 1, QUICKLY_SEARCHED)
    assert graph, "even the longest track has few positions for one token"
    return graph


def one_colour_stretches(game: RaceGame, mode: RaceMode) -> list[tuple[Square, ...]]:
    """List the runs of squares of one colour that no throw can jump, if colours count."""
    runs = (tuple(run) for _, run in groupby(game.squares, lambda square: square.colour))
    longest = max(mode.dice.chances())
    return [run for run in runs if mode.colour_rule and len(run) >= max(longest, 2)]


def can_trap(game: RaceGame, mode: RaceMode, players: int) -> bool | None:
    """Tell whether play can reach a position that nobody can win from.

    By Just Go's rules it takes a stretch of one colour: every rival otherwise has a throw that
    misses one chosen token's colour, and that token may then walk home. Gives None if the search
    would take too long.
    """
    if not mode.tokens_meet:
        return bool(alone(game, mode).traps())
    has_actions = any(square.action for square in game.squares)
    if mode.is_plain and not has_actions and not one_colour_stretches(game, mode):
        return False
    graph = explore(game, mode, players, QUICKLY_SEARCHED)
    return bool(graph.traps()) if graph else None

"""Chooses the squares that a new track's ladders and snakes join."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from playpress.content.kinds.race.actions import Action

LEAST_GAIN = 4  # squares, for a ladder to be worth its room
# What counts against a way: each row too many or too few, its slant, and each way that it meets.
ROW_COST, LEVEL_COST, SLANT_COSTS, MEETING_COST = 12, 20, (0, 0, 6, 20), 8


def place_jumps(
    length: int, columns: int, ladders: int, heights: Sequence[int], rng: Random
) -> dict[int, Action | None]:
    """Spread ladders and as many snakes along a track that winds in rows of `columns`.

    Gives the action of the square on which each begins, and None for that on which it ends. Each
    spans the next of the `heights` in rows if it can, and is steep and clear of the others.
    """
    ends: dict[int, Action | None] = {}
    crossed: set[tuple[int, int]] = set()

    def cell(number: int) -> tuple[int, int]:
        row, step = divmod(number - 1, columns)
        return row, columns - 1 - step if row % 2 else step

    def passed(foot: int, top: int) -> set[tuple[int, int]]:
        (row, one), (above, other) = cell(foot), cell(top)
        across = range(min(one, other), max(one, other) + 1)
        return {(each, column) for each in range(row, max(above, row + 1)) for column in across}

    def cost(foot: int, top: int, near: float, rows: int) -> float:
        (row, one), (above, other) = cell(foot), cell(top)
        shape = ROW_COST * abs(above - row - rows) + SLANT_COSTS[min(abs(one - other), 3)]
        shape += LEVEL_COST if above == row else 0
        trivial, astray = max(LEAST_GAIN - (top - foot), 0), abs((foot + top) / 2 - near) / columns
        return shape + MEETING_COST * len(passed(foot, top) & crossed) + 5 * trivial + 3 * astray

    for n, rows in zip(range(2 * ladders), cycle(heights)):
        free = [number for number in range(2, length) if number not in ends]
        near = length * (n + 0.8) / (2 * ladders + 0.6)
        pairs = [(foot, top) for foot in free for top in free if foot < top]
        pairs = [(foot, top) for foot, top in pairs if top - foot < (rows + 2) * columns] or pairs
        foot, top = min(
            pairs, key=lambda pair: cost(pair[0], pair[1], near, rows) + 2 * rng.random()
        )
        crossed |= passed(foot, top)
        start, end = (top, foot) if n % 2 else (foot, top)
        ends |= {start: Action("go", end), end: None}
    return ends

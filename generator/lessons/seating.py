"""Splits a class into the groups that play at one table."""

import math

from playpress.content.model.game import AnyGame

MOST_AT_A_TABLE = 4  # as many pupils as share one page in comfort


def seats(game: AnyGame) -> range:
    """Give the numbers of pupils that may play this edition at one table."""
    fewest, most = game.players
    return range(fewest, max(fewest, min(most, MOST_AT_A_TABLE)) + 1)


def table_sizes(pupils: int, seats: range) -> tuple[int, ...]:
    """Split a class into tables, and give how many sit at each.

    There are as few tables as will do, as even as can be, and none too small.
    """
    count = max(1, min(math.ceil(pupils / seats[-1]), pupils // seats[0]))
    each, spare = divmod(pupils, count)
    return (each + 1,) * spare + (each,) * (count - spare)

"""The options of every operation in which bots play."""

from typing import NamedTuple


class PlayOptions(NamedTuple):
    """What the bots play, how often, from which seed, and in how many processes."""

    games: int = 200
    """Of each mode at each player count."""
    seed: int = 0
    mode: str | None = None
    players: int | None = None
    bot: str = "sensible"
    """One for all the seats, or one for each with commas between."""
    workers: int | None = None

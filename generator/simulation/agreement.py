"""A rule that a game leaves to its players."""

from typing import NamedTuple


class Agreement(NamedTuple):
    """A switch of a mode that the players settle before a game. `check` plays it both ways."""

    key: str
    value: bool
    description: str
    """What that value means, as a clause."""
    option: tuple[str, str]
    """The words that choose it on `simulate`'s command line."""

"""A worked example of a turn in a race, as the engine played it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    """One token's turn in a race. START is square 0."""

    throw: int
    origin: int
    landing: int
    rival: int | None = None
    rival_after: int | None = None

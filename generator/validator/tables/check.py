"""A table check, and what it must be sure of."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from playpress.content.model.findings import Finding


class Check(NamedTuple):
    run: Callable[[Any], Iterable[Finding]]
    needs: tuple[str, ...] = ()
    """The tables (and `game`, for game.toml) in which a lost row would make it cry wolf."""

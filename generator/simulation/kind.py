"""What the simulation needs from a kind of game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar

from playpress.content.model.game import AnyGame, Mode

if TYPE_CHECKING:
    from playpress.runtime.progress import Progress
    from playpress.simulation.matches import MatchFactory
    from playpress.simulation.result import Simulation

G = TypeVar("G", bound=AnyGame)
M = TypeVar("M", bound=Mode)


class PlayableKind(Generic[G, M]):
    """Plays games of type `G` in modes of type `M`. A kind without modes is never asked to."""

    def match_factory(self, game: G, mode: M) -> MatchFactory:
        """Make the factory that starts games of this mode."""
        raise NotImplementedError

    def solve(self, game: G, mode: M, players: int, progress: Progress) -> Simulation | None:
        """Work out the exact answers, or give None if the players' choices rule that out."""
        return None

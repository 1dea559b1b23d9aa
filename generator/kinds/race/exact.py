"""Solves a race as a Markov chain, with no sampling."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Any

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.model.findings import GameError, error
from playpress.content.model.game import DIE
from playpress.kinds.race.matches import TERMS
from playpress.kinds.race.positions import WON, count_positions, explore, trapped
from playpress.runtime.progress import Progress
from playpress.simulation.estimates import Estimate, Share
from playpress.simulation.result import Simulation

if TYPE_CHECKING:
    from numpy.typing import NDArray

MOST_POSITIONS = 600_000
NEGLIGIBLE = 1e-12
DIGITS = 9  # beyond these, the figures are the solver's noise and differ between machines
MOST_RESTARTS = 100
SAMPLE_INSTEAD = "Leave out --exact, and sample many games with --games instead."


def solve(game: RaceGame, mode: RaceMode, players: int, progress: Progress) -> Simulation:
    """Work out a race's figures exactly, or raise GameError if it is too large to solve.

    Lengths and wins are those of games played to the end, however long that takes.
    """
    if (most := count_positions(game, players)) > MOST_POSITIONS:
        message = (
            f"{players} tokens can stand on this track in {most:,} ways, "
            f"and the exact solver takes at most {MOST_POSITIONS:,}."
        )
        raise GameError(
            error("exact-too-large", game.source_of("squares"), message, fix=SAMPLE_INSTEAD)
        )
    chain = Chain(game, mode, players, progress)
    progress("Solving", 0, 2)
    visits = chain.visits()
    if visits is None:
        message = "Games on this track last too long for the exact solver to settle."
        raise GameError(
            error("exact-unsettled", game.source_of("squares"), message, fix=SAMPLE_INSTEAD)
        )
    progress("Solving", 1, 2)
    lengths = chain.lengths(mode.stall_rounds * players)
    throws: Any = sum(visits)
    landings = chain.landings(throws)
    return Simulation(
        game=game.name,
        mode=mode.name,
        players=players,
        games=0,
        terms=TERMS,
        can_always_end=not chain.can_trap,
        turns=Estimate(inf if chain.can_trap else _rounded(throws.sum())),
        wins=tuple(Share(_rounded(seat @ chain.winning)) for seat in visits),
        ties=Share(0.0),
        stalled=Share(_rounded(1 - sum(lengths))),
        discarding=Share(0.0),
        lengths={turn: _rounded(p) for turn, p in enumerate(lengths, 1) if _rounded(p)},
        actions={"throw": 1.0},
        uses={square.id: _rounded(landings[square.number]) for square in game.squares},
    )


class Chain:
    """The Markov chain of a race, whose states are the positions of the tokens.

    A vector holds a figure for each position. Play that enters a trap is followed no further.
    """

    def __init__(self, game: RaceGame, mode: RaceMode, players: int, progress: Progress) -> None:
        import numpy as np
        from scipy.sparse import csr_array

        positions, following = explore(game, mode, players, progress)
        traps = sorted(trapped(following))
        size = len(positions)
        after = np.array(following)
        before = np.arange(size).repeat(len(DIE))
        goes_on = (after != WON) & ~np.isin(after, traps)
        chances = np.full(goes_on.sum(), 1 / len(DIE))
        self.players = players
        self.finish = game.finish
        self.can_trap = bool(traps)
        self.turn = csr_array((chances, (after[goes_on], before[goes_on])), shape=(size, size))
        self.winning = (after == WON).reshape(size, len(DIE)).mean(axis=1)
        self.throwers = np.array([tokens[0] for tokens in positions])
        self.start = np.eye(1, size)[0]

    def visits(self) -> list[Any] | None:
        """Work out for each seat how often in a game it throws from each position.

        Gives None if the solver does not converge.
        """
        from scipy.sparse.linalg import LinearOperator, lgmres

        def less_a_round(vector: NDArray[Any]) -> Any:
            return vector - self._turns(vector, self.players)[-1]

        system = LinearOperator(self.turn.shape, less_a_round, dtype=float)
        first, failed = lgmres(system, self.start, rtol=1e-11, maxiter=MOST_RESTARTS)
        return None if failed else self._turns(first, self.players - 1)

    def lengths(self, most: int) -> list[float]:
        """List the chance that the game is won on each turn, for at most `most` turns."""
        lengths: list[float] = []
        vector = self.start
        while len(lengths) < most and vector.sum() > NEGLIGIBLE:
            lengths.append(float((vector * self.winning).sum()))
            vector = self.turn @ vector
        return lengths

    def landings(self, visits: NDArray[Any]) -> Any:
        """Work out how often in a game a throw leads to each square."""
        import numpy as np

        origins = np.bincount(self.throwers, visits, minlength=self.finish)
        return np.convolve(origins, [0, *[1 / len(DIE)] * len(DIE)])

    def _turns(self, vector: NDArray[Any], turns: int) -> list[Any]:
        vectors = [vector]
        for _ in range(turns):
            vectors.append(self.turn @ vectors[-1])
        return vectors


def _rounded(value: float) -> float:
    return max(0.0, round(float(value), DIGITS))

"""The Markov chain of a race, whose states are the positions of its tokens."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, lgmres

from playpress.kinds.race.positions import WON, PositionGraph

Vector = NDArray[np.float64]
"""A figure for each position."""
NEGLIGIBLE = 1e-13
MOST_RESTARTS = 100


class Chain:
    """Moves chances on from turn to turn. Play that enters a trap is followed no further."""

    def __init__(self, graph: PositionGraph, finish: int) -> None:
        before, after, chances = (np.array(a) for a in (graph.before, graph.after, graph.chances))
        traps, size, again = sorted(graph.traps()), len(graph.positions), np.array(graph.again) > 0
        goes_on = (after != WON) & ~np.isin(after, traps)

        def steps(chosen: NDArray[np.bool_]) -> Any:
            return csr_array((chances[chosen], (after[chosen], before[chosen])), (size, size))

        self.can_trap = bool(traps)
        self.start: Vector = np.eye(1, size)[0]
        self.winning = np.bincount(before, chances * (after == WON), size)
        self.landing = csr_array((chances, (graph.landings, before)), (finish + 1, size))
        self.missing = np.array([owed[0] > 0 for _, owed in graph.positions], float)
        self._again, self._passing = steps(goes_on & again), steps(goes_on & ~again)

    def throws(self, at_start: Vector) -> Vector:
        """Give how often each position is played from within one turn, `throw again` included."""
        total = more = at_start
        least = NEGLIGIBLE**1.25 * np.abs(at_start).sum() if self._again.nnz else np.inf
        while np.abs(more).sum() > least:
            more = self._again @ more
            total = total + more
        return total

    def passed_on(self, throws: Vector) -> Vector:
        """Give the chances at the start of the turn that follows those throws."""
        return np.asarray(self._passing @ throws)

    def turn_starts(self, players: int) -> list[Vector] | None:
        """Work out for each seat how often in a game its turn starts from each position.

        Gives None if the solver does not converge.
        """

        def turns(vector: Vector, count: int) -> list[Vector]:
            vectors = [vector]
            for _ in range(count):
                vectors.append(self.passed_on(self.throws(vectors[-1])))
            return vectors

        def less_a_round(vector: Vector) -> Vector:
            return vector - turns(vector, players)[-1]

        system = LinearOperator(self._passing.shape, less_a_round, dtype=float)
        first, failed = lgmres(system, self.start, rtol=1e-11, atol=0, maxiter=MOST_RESTARTS)
        return None if failed else turns(first, players - 1)

"""Solves a race with no sampling, as a Markov chain of its tokens' positions."""

from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, lgmres

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.model.findings import GameError, error
from playpress.kinds.race.matches import TERMS, turn_actions
from playpress.kinds.race.positions import WON, PositionGraph, alone, count_positions, explore
from playpress.runtime.progress import Progress
from playpress.simulation.estimates import Estimate, Share
from playpress.simulation.result import Simulation

MOST_POSITIONS = 600_000
MOST_ROUNDS = 200_000  # for which a lone token is followed
DIGITS = 9  # beyond these, the figures are the solver's noise and differ between machines
SAMPLE_INSTEAD = "Leave out --exact, and sample many games with --games instead."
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


class Solution(NamedTuple):
    """What is to be expected of one game."""

    can_trap: bool
    turns: float
    turns_missed: float
    wins: list[float]
    lengths: list[float]
    """The chance that it is won on each turn, until it would count as stalled."""
    landings: Vector
    """By square."""


def solve(game: RaceGame, mode: RaceMode, players: int, progress: Progress) -> Simulation:
    """Work out a race's figures exactly, or raise GameError if it is too large to solve.

    Lengths and wins are those of games played to the end, however long that takes.
    """
    method = _together if mode.tokens_meet or players == 1 else _each_alone
    if (solved := method(game, mode, players, progress)) is None:
        message = "Games on this track last too long for the exact solver to settle."
        source = game.source_of("squares")
        raise GameError(error("exact-unsettled", source, message, fix=SAMPLE_INSTEAD))
    missed = _rounded(solved.turns_missed / solved.turns)
    return Simulation(
        game=game.name,
        mode=mode.name,
        players=players,
        games=0,
        terms=TERMS,
        can_always_end=not solved.can_trap,
        turns=Estimate(inf if solved.can_trap else _rounded(solved.turns)),
        wins=tuple(Share(_rounded(chance)) for chance in solved.wins),
        ties=Share(0.0),
        stalled=Share(_rounded(1 - sum(solved.lengths))),
        discarding=Share(0.0),
        lengths={turn: _rounded(p) for turn, p in enumerate(solved.lengths, 1) if _rounded(p)},
        actions=dict(zip(turn_actions(game), (_rounded(1 - missed), missed), strict=False)),
        uses={square.id: _rounded(solved.landings[square.number]) for square in game.squares},
    )


def _together(game: RaceGame, mode: RaceMode, players: int, progress: Progress) -> Solution | None:
    """Solve the chain of all the tokens' positions at once."""
    if not (graph := explore(game, mode, players, MOST_POSITIONS, progress)):
        ways = count_positions(game, mode, players)
        many = f"{ways:,}" if ways > MOST_POSITIONS else "too many"
        message = (
            f"{players} tokens can stand on this track in {many} ways, "
            f"and the exact solver takes at most {MOST_POSITIONS:,}."
        )
        source = game.source_of("squares")
        raise GameError(error("exact-too-large", source, message, fix=SAMPLE_INSTEAD))
    chain = Chain(graph, game.finish)
    progress("Solving", 0, 2)
    if (starts := chain.turn_starts(players)) is None:
        return None
    progress("Solving", 1, 2)
    lengths: list[float] = []
    vector, throws, every = chain.start, list(map(chain.throws, starts)), np.sum(starts, 0)
    while len(lengths) < game.most_rounds(mode) * players and vector.sum() > NEGLIGIBLE:
        thrown = chain.throws(vector)
        lengths.append(float((thrown * chain.winning).sum()))
        vector = chain.passed_on(thrown)
    wins = [float(seat @ chain.winning) for seat in throws]
    landings = chain.landing @ np.sum(throws, 0)
    return Solution(chain.can_trap, every.sum(), every @ chain.missing, wins, lengths, landings)


def _each_alone(
    game: RaceGame, mode: RaceMode, players: int, progress: Progress
) -> Solution | None:
    """Solve for tokens that never meet, from the chances of one.

    A seat has its turn in a round if the seats before it have not finished in that round, and
    those after it had not in the last.
    """
    chain, seats = Chain(alone(game, mode), game.finish), np.arange(players)
    vector, unfinished = chain.start, 1.0
    starts, throws, wins = np.zeros_like(vector), np.zeros_like(vector), np.zeros(players)
    lengths: list[float] = []
    for done in range(MOST_ROUNDS):
        if done % 4096 == 0:
            progress("Solving", done, MOST_ROUNDS)
        thrown = chain.throws(vector)
        finishes = float((thrown * chain.winning).sum())
        left = max(unfinished - finishes, 0)
        has_turn = left**seats * unfinished ** seats[::-1]
        starts += vector * has_turn.sum()
        throws += thrown * has_turn.sum()
        wins += finishes * has_turn
        if done < game.most_rounds(mode):
            lengths += (finishes * has_turn).tolist()
        vector, unfinished = chain.passed_on(thrown), left
        if vector.sum() * unfinished ** (players - 1) < NEGLIGIBLE**1.1:
            missed, landings = starts @ chain.missing, chain.landing @ throws
            return Solution(chain.can_trap, starts.sum(), missed, wins.tolist(), lengths, landings)
    return None


def _rounded(value: float) -> float:
    return max(0.0, round(float(value), DIGITS))

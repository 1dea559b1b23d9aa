"""Figures from a sample of games, and how far they can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, sqrt

LIKELY = 1.96  # standard errors in a 95% interval, which is the one shown
SURE = 3.29  # and in a 99.9% one, for a validator that asks hundreds of questions in a run


@dataclass(frozen=True)
class Estimate:
    """A mean with its standard error. With no `games` it was solved exactly, and has no error."""

    value: float
    games: int = 0
    standard_error: float = 0.0

    def interval(self, width: float = LIKELY) -> tuple[float, float]:
        """Give the confidence interval that reaches `width` standard errors either way."""
        if self.games == 1:
            return 0.0, inf
        # A small sample's spread is itself uncertain: the first terms of Student's t.
        few = (width**2 + 1) / (4 * (self.games - 1)) if self.games else 0
        margin = width * (1 + few + few**2) * self.standard_error
        return max(self.value - margin, 0.0), self.value + margin

    def surely_above(self, threshold: float) -> bool:
        """Tell whether the whole 99.9% interval lies above the threshold."""
        return self.interval(SURE)[0] > threshold

    def surely_below(self, threshold: float) -> bool:
        """Tell whether the whole 99.9% interval lies below the threshold."""
        return self.interval(SURE)[1] < threshold


@dataclass(frozen=True)
class Share(Estimate):
    """A share of the games, with Wilson's interval, which holds at 0 and 1 too."""

    def interval(self, width: float = LIKELY) -> tuple[float, float]:
        if not self.games:
            return self.value, self.value
        pull = width**2 / self.games
        middle = (self.value + pull / 2) / (1 + pull)
        margin = sqrt(pull * self.value * (1 - self.value) + pull**2 / 4) / (1 + pull)
        low, high = min(middle - margin, self.value), max(middle + margin, self.value)
        return max(low, 0.0), min(high, 1.0)


def share(hits: float, games: int) -> Share:
    """Estimate a share from the number of hits in that many games."""
    value = hits / games
    return Share(value, games, sqrt(value * (1 - value) / games))


def ratio(pairs: Mapping[tuple[int, int], int]) -> Estimate:
    """Estimate one total over another, given how many games had each pair of figures.

    The error is that between games, since the turns within one game are not independent.
    """
    games = sum(pairs.values())
    whole = sum(below * count for (_, below), count in pairs.items())
    value = sum(above * count for (above, _), count in pairs.items()) / whole
    spread = sum((a - value * b) ** 2 * count for (a, b), count in sorted(pairs.items()))
    return Estimate(value, games, sqrt(spread * games / max(games - 1, 1)) / whole)

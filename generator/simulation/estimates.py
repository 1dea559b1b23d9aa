"""Figures from a sample of games, and how far they can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, isfinite, sqrt
from typing import NamedTuple, Self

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

    def json_interval(self) -> list[float | None]:
        """Give the 95% interval for JSON, which has null in place of infinity."""
        return [bound if isfinite(bound) else None for bound in self.interval()]

    def as_json(self) -> dict[str, object]:
        """Give the value with its interval."""
        return {"value": self.value, "interval": self.json_interval()}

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


@dataclass(frozen=True)
class Effect(Estimate):
    """How far a share lies above or below the `usual` one, which is known far better."""

    usual: float = 0.0

    def interval(self, width: float = LIKELY) -> tuple[float, float]:
        share = min(max(self.value + self.usual, 0.0), 1.0)
        low, high = Share(share, self.games).interval(width)
        return low - self.usual, high - self.usual


class Statistic(NamedTuple):
    """An estimate to show, in the terminal, a chart or a CSV."""

    name: str
    """For a column of a CSV."""
    label: str
    value: float
    low: float
    high: float
    form: str

    @classmethod
    def of(cls, name: str, label: str, of: Estimate, form: str = ".1%", times: float = 1) -> Self:
        """Take an estimate and its 95% interval, scaled by `times`."""
        low, high = of.interval()
        return cls(name, label, of.value * times, low * times, high * times, form)

    @property
    def interval(self) -> str:
        return f"{self.show(self.low)} to {self.show(self.high)}"

    def show(self, number: float) -> str:
        """Format one of its numbers."""
        return format(number, self.form).replace("inf", "endless")


def effect(hits: float, games: int, usual: float) -> Effect:
    """Estimate by how much the share of hits in that many games exceeds the usual share."""
    found = share(hits, games)
    return Effect(found.value - usual, games, found.standard_error, usual)


def mean(counts: Mapping[int, int]) -> Estimate:
    """Estimate a mean, given how many games had each figure."""
    return ratio({(figure, 1): count for figure, count in counts.items()})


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

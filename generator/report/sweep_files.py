"""Writes a sweep as a CSV, and as a page with a chart for each figure."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.content.writing.notation import csv_file
from playpress.layouts.html.environment import REPORTS
from playpress.simulation.estimates import Statistic
from playpress.simulation.sweep import Sweep, SweepRow

TICKS = 4
MOST_LABELS = 12


class ChartPoint(NamedTuple):
    """A figure with its interval. Places run from 0 to 1, across and upwards."""

    x: float
    y: float
    low: float
    high: float
    title: str


class LineChart(NamedTuple):
    """One figure against the first key, with a line for each value of the others."""

    label: str
    lines: Sequence[Sequence[ChartPoint]]
    ticks: Sequence[tuple[float, str]]


def sweep_files(sweep: Sweep) -> dict[str, bytes]:
    """Give sweep.csv and sweep.html."""
    values = list(dict.fromkeys(row.values[0] for row in sweep.rows))
    across = _places(values)
    lines: dict[str, list[SweepRow]] = {}
    for row in sweep.rows:
        others = zip(sweep.keys[1:], row.values[1:], strict=True)
        lines.setdefault(", ".join(map(" = ".join, others)), []).append(row)
    page = REPORTS.page(
        "sweep.html",
        sweep=sweep,
        labels=list(across.items())[:: math.ceil(len(values) / MOST_LABELS)],
        legend=[name for name in lines if name],
        charts=[
            _chart(figure, list(lines.values()), across)
            for figure in filter(sweep.has_any, sweep.columns)
        ],
    )
    return {"sweep.csv": csv_file(_table(sweep)), "sweep.html": page}


def _places(values: Sequence[str]) -> dict[str, float]:
    """Place numbers along the axis by their size, and other values evenly."""
    sizes = [float(v) for v in values] if all(map(str.isdigit, values)) else range(len(values))
    least, span, margin = min(sizes), max(sizes) - min(sizes) or 1, 0.5 / len(values)
    places = (margin + (1 - 2 * margin) * (size - least) / span for size in sizes)
    return dict(zip(values, places, strict=True))


def _table(sweep: Sweep) -> Iterator[list[object]]:
    names = [figure.name for figure in sweep.columns]
    yield [*sweep.keys, "games", *(name + end for name in names for end in ("", "_low", "_high"))]
    for row in sweep.rows:
        cells: list[object] = [*row.values, row.simulation.games]
        for figure in map(row.figures.get, names):
            numbers = (figure.value, figure.low, figure.high) if figure else (math.nan,) * 3
            cells += [round(number, 4) if math.isfinite(number) else None for number in numbers]
        yield cells


def _chart(
    column: Statistic, lines: Sequence[Sequence[SweepRow]], across: dict[str, float]
) -> LineChart:
    found = [[(r, f) for r in rows if (f := r.figures.get(column.name))] for rows in lines]
    numbers = [n for line in found for _, f in line for n in (f.value, f.low, f.high)]
    if column.name.startswith("seat_"):  # all seats have one scale, so that they can be compared
        best = (max(row.simulation.wins, key=lambda w: w.value) for rows in lines for row in rows)
        numbers += [wins.interval()[1] for wins in best]
    step = _round_step(max(filter(math.isfinite, numbers)) / TICKS)
    top = step * TICKS

    def point(row: SweepRow, figure: Statistic) -> ChartPoint:
        heights = (min(number / top, 1) for number in (figure.value, figure.low, figure.high))
        y, low, high = heights
        title = f"{', '.join(row.values)}: {row.cell(figure.name)}"
        return ChartPoint(across[row.values[0]], y, low, high, title)

    def label(number: float) -> str:
        return f"{100 * number:g}%" if column.form.endswith("%") else f"{number:g}"

    return LineChart(
        column.label,
        [[point(*each) for each in line] for line in found],
        [(tick / TICKS, label(tick * step)) for tick in range(TICKS + 1)],
    )


def _round_step(least: float) -> float:
    """Give the smallest round number that is at least `least`, for the steps of an axis."""
    power = 10.0 ** math.floor(math.log10(least or 0.01))
    return next(n * power for n in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10) if n * power >= least)

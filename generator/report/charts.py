"""Works out the charts of simulated play, for the report and for simulation.html."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playpress.kit.attributes import shown
from playpress.kit.drawings import GameDrawings
from playpress.layouts.drawing.colours import WHITE, mix, readable_on
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.traverse import places_on
from playpress.layouts.html.environment import REPORTS
from playpress.simulation.result import PlayTerms, Simulation

MOST_COLUMNS = 24
COOL, WARM, HOT, INK = "#fffbe6", "#ffb52e", "#a3172b", "#2b2a4a"


class HistogramColumn(NamedTuple):
    """The share of games that take from `first` to `last` turns."""

    first: int
    last: int
    share: float
    height: float
    """As a share of the tallest."""


class UseDisc(NamedTuple):
    """A disc over a Spot or a square, with its uses in a hundred games."""

    id: str
    name: str
    figure: str
    centre: Point
    radius: float
    font_size: float
    fill: str
    ink: str


class ModeCharts(NamedTuple):
    """All that the report shows of one mode."""

    title: str
    terms: PlayTerms
    runs: Sequence[tuple[Simulation, Sequence[HistogramColumn]]]
    uses: Sequence[UseDisc]
    completed: Sequence[tuple[str, float]]
    """Each goal card's name, and how often it is completed once drawn. The easiest is first."""


def mode_charts(drawings: GameDrawings, simulations: Sequence[Simulation]) -> Iterator[ModeCharts]:
    """Gather the simulations of each mode, over all numbers of players."""
    names = {component.id: component.name for component in drawings.parts}
    places = places_on(drawings.parts.board) if drawings.parts.board else {}
    for mode in dict.fromkeys(played.mode for played in simulations):
        runs = [played for played in simulations if played.mode == mode]
        yield ModeCharts(
            drawings.game.words.mode(mode),
            runs[0].terms,
            [(played, histogram(played.lengths)) for played in runs],
            list(_discs(_mean([played.uses for played in runs]), places, names)),
            _completed(runs, names),
        )


def _mean(figures: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {name: sum(run[name] for run in figures) / len(figures) for name in figures[0]}


def histogram(lengths: Mapping[int, float]) -> list[HistogramColumn]:
    """Group the shares of games that have each figure into columns of equal width."""
    first, last = min(lengths), max(lengths)
    step = math.ceil((last - first + 1) / MOST_COLUMNS)
    shares: dict[int, float] = dict.fromkeys(range(first, last + 1, step), 0)
    for turns, share in lengths.items():
        shares[turns - (turns - first) % step] += share
    tallest = max(shares.values())
    return [
        HistogramColumn(turns, turns + step - 1, share, share / tallest)
        for turns, share in shares.items()
    ]


def _discs(
    uses: Mapping[str, float], places: Mapping[str, Box], names: Mapping[str, str]
) -> Iterator[UseDisc]:
    most = max(uses.values(), default=0) or 1
    for name, times in uses.items():
        if box := places.get(name):
            heat = 2 * times / most
            fill = mix(COOL, WARM, heat) if heat < 1 else mix(WARM, HOT, heat - 1)
            radius, figure = min(box.width * 0.56, 10), f"{times * 100:.0f}"
            size, ink = radius * min(1.05, 2.6 / len(figure)), readable_on(fill, INK, WHITE)
            yield UseDisc(name, names[name], figure, box.centre, radius, size, fill, ink)


def _completed(runs: Sequence[Simulation], names: Mapping[str, str]) -> list[tuple[str, float]]:
    drawn, done = _mean([run.drawn for run in runs]), _mean([run.completed for run in runs])
    if not any(done.values()):
        return []
    shares = ((names[card], done[card] / times) for card, times in drawn.items() if times)
    return sorted(shares, key=lambda named: (-named[1], named[0]))


def simulation_files(
    played: Simulation, title: str, overrides: Mapping[str, object]
) -> dict[str, bytes]:
    """Give simulation.html, for a simulation that has insights."""
    assert played.insights is not None
    page = REPORTS.page(
        "simulation.html",
        title=title,
        settings=[f"{key} = {shown(value)}" for key, value in overrides.items()],
        played=played,
        found=played.insights,
        length_columns=histogram(played.lengths),
        margin_columns=histogram(played.insights.margins),
    )
    return {"simulation.html": page}

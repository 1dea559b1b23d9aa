"""The results of playing one game with each of several settings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playpress.content.model.messages import counted
from playpress.simulation.estimates import Statistic
from playpress.simulation.result import Simulation


class SweepRow(NamedTuple):
    """The values that were set, and how the game then played."""

    set: Mapping[str, object]
    simulation: Simulation

    @property
    def values(self) -> list[str]:
        """The values as they would be typed."""
        return [json.dumps(value).strip('"') for value in self.set.values()]

    @property
    def figures(self) -> dict[str, Statistic]:
        """Each figure by its name."""
        return {figure.name: figure for figure in self.simulation.figures}

    def cell(self, name: str) -> str:
        """Give one figure with its interval in brackets, or nothing if this row lacks it."""
        figure = self.figures.get(name)
        return f"{figure.show(figure.value)} ({figure.interval})" if figure else ""


@dataclass(frozen=True)
class Sweep:
    """A simulation for each combination of the values, all from the same seeds."""

    title: str
    rows: tuple[SweepRow, ...]
    files: tuple[Path, ...] = ()
    """The table and the page of charts, if they were asked for."""

    @property
    def keys(self) -> list[str]:
        return list(self.rows[0].set)

    @property
    def columns(self) -> list[Statistic]:
        """One of each figure that any row has. Rows with fewer seats lack some."""
        fullest = sorted((row.figures for row in self.rows), key=len, reverse=True)
        return list({name: each for row in fullest for name, each in row.items()}.values())

    @property
    def heading(self) -> str:
        """What was played for each row, in a line."""
        first = self.rows[0].simulation
        seats = f", {counted(first.players, 'player')}:"
        return first.heading.replace(seats, ":") if "players" in self.keys else first.heading

    @property
    def remarks(self) -> list[str]:
        """Sentences on the keys that made no difference, and on why games stall."""
        mode = self.rows[0].simulation.mode
        said = [f"{key} made no difference in {mode}." for key in self.keys if self._is_idle(key)]
        for row in self.rows:
            if (played := row.simulation).stalled.surely_above(0.01):
                where = ", ".join(map("=".join, zip(self.keys, row.values, strict=True)))
                said.append(f"With {where}, games stall because {played.stalls[0].reason}.")
        return [*said, *dict.fromkeys(c for row in self.rows for c in row.simulation.caveats)]

    def has_any(self, column: Statistic) -> bool:
        """Tell whether a figure is other than 0 in any row."""
        return any(each.value for row in self.rows if (each := row.figures.get(column.name)))

    def _is_idle(self, key: str) -> bool:
        groups: dict[str, list[list[Statistic]]] = {}
        for row in self.rows:
            others = repr([value for name, value in row.set.items() if name != key])
            groups.setdefault(others, []).append(row.simulation.figures)
        return all(len(runs) > 1 and runs.count(runs[0]) == len(runs) for runs in groups.values())

    def as_json(self) -> dict[str, object]:
        """Give the object that `sweep --json` prints."""
        return {"rows": [{"set": dict(row.set), **row.simulation.as_json()} for row in self.rows]}

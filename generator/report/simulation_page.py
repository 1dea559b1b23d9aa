"""Writes simulation.html, which charts one simulation down to each card and Spot."""

from collections.abc import Mapping

from playpress.kit.attributes import shown
from playpress.layouts.html.environment import REPORTS
from playpress.report.charts import histogram
from playpress.simulation.result import Simulation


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

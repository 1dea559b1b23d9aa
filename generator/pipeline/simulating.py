"""Has bots play one mode of a game."""

from playpress.content.model.options import one_of
from playpress.kinds.registry import kind_of
from playpress.pipeline.loading import GameLike, load
from playpress.runtime.progress import Progress
from playpress.simulation.runner import SimulationRunner

CLEAR_ROADS = {"stands": False, "undoes": True}


def runner_for(game: GameLike, progress: Progress) -> SimulationRunner:
    """Read a game, and set up its engine."""
    progress("Reading the tables", 0, 1)
    loaded = load(game)
    return SimulationRunner(loaded, kind_of(loaded))


def agreements(clear_roads: str | None) -> dict[str, bool]:
    """Turn the options that settle an agreement into the switches of a mode."""
    if clear_roads is None:
        return {}
    one_of("agreement on Clear Roads", clear_roads, CLEAR_ROADS)
    return {"clear_roads_undoes": CLEAR_ROADS[clear_roads]}

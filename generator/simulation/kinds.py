"""The kinds of game that can be played."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from playpress.progress import Progress
from playpress.simulation.exact import solve
from playpress.simulation.matches import Dealer
from playpress.simulation.race import RaceDealer
from playpress.simulation.result import Simulation
from playpress.simulation.routes import RouteDealer


@dataclass(frozen=True)
class Playable:
    dealer: Callable[[Any, Any], Dealer]
    """Given the game and a mode."""
    solve: Callable[[Any, Any, int, Progress], Simulation] | None = None


PLAYABLE: Mapping[str, Playable] = {
    "race": Playable(RaceDealer, solve),
    "routes": Playable(RouteDealer),
}

"""Has bots play one mode of a game."""

from collections.abc import Mapping

from playpress.content.model.options import one_of
from playpress.kinds.registry import KINDS, kind_of
from playpress.pipeline.loading import GameLike, load
from playpress.runtime.progress import Progress
from playpress.simulation.runner import SimulationRunner


def runner_for(game: GameLike, progress: Progress) -> SimulationRunner:
    """Read a game, and set up its engine."""
    progress("Reading the tables", 0, 1)
    loaded = load(game)
    return SimulationRunner(loaded, kind_of(loaded))


def agreements(options: Mapping[str, str | None]) -> dict[str, bool]:
    """Turn the options that settle an agreement of any kind into the switches of a mode."""
    known = {each.option: each for kind in KINDS.values() for each in kind.agreements}
    given = [(flag, word) for flag, word in options.items() if word is not None]
    for flag, word in given:
        one_of(f"value of {flag}", word, [choice for other, choice in known if other == flag])
    return {known[option].key: known[option].value for option in given}

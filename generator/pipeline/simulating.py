"""Has bots play one mode of a game."""

from collections.abc import Mapping
from pathlib import Path

from playpress.content.model.options import one_of
from playpress.content.reading.overrides import Overrides, overridden
from playpress.kinds.registry import KINDS, kind_of
from playpress.pipeline.loading import GameLike, load
from playpress.runtime.progress import Progress
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner


def runner_for(
    game: GameLike, progress: Progress, overrides: Overrides, mode: str | None
) -> SimulationRunner:
    """Read a game, change what is to be tried in that mode, and set up its engine."""
    progress("Reading the tables", 0, 1)
    loaded = overridden(load(game), overrides, mode)
    return SimulationRunner(loaded, kind_of(loaded))


def save_charts(
    played: Simulation, title: str, overrides: Overrides, out: Path, progress: Progress
) -> None:
    """Write a page of charts of one simulation into `out`."""
    from playpress.report.simulation_page import simulation_files

    save_files(simulation_files(played, title, overrides), out, progress)


def save_files(files: Mapping[str, bytes], out: Path, progress: Progress) -> tuple[Path, ...]:
    """Write files into a folder, over none but those that playpress wrote."""
    from playpress.runtime.staging import Staging

    with Staging(out, progress) as stage:
        stage.write(files)
        return tuple(out / name for name in stage.commit())


def agreements(options: Mapping[str, str | None]) -> dict[str, bool]:
    """Turn the options that settle an agreement of any kind into the switches of a mode."""
    known = {each.option: each for kind in KINDS.values() for each in kind.agreements}
    given = [(flag, word) for flag, word in options.items() if word is not None]
    for flag, word in given:
        one_of(f"value of {flag}", word, [choice for other, choice in known if other == flag])
    return {known[option].key: known[option].value for option in given}

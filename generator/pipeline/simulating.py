"""Has bots play one mode of a game, as it is or once for each value of some of its settings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame
from playpress.content.model.options import OptionError
from playpress.content.reading.overrides import MOST_VALUES, Overrides, idle_overrides, overridden
from playpress.kinds.registry import kind_of
from playpress.kit.attributes import shown
from playpress.pipeline.loading import GameLike, load
from playpress.runtime.progress import Progress
from playpress.simulation.options import PlayOptions
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner, check_sample, count_seats
from playpress.simulation.simulate import simulate
from playpress.simulation.sweep import Sweep, SweepRow

PLAYERS = "players"


def simulate_game(
    game: GameLike,
    overrides: Overrides,
    out: Path | None,
    play: PlayOptions,
    progress: Progress,
    **how: Any,
) -> Simulation:
    """Play a game with some settings changed, and write a page of charts into any `out`."""
    progress("Reading the tables", 0, 1)
    loaded = overridden(load(game), overrides, play.mode)
    runner = SimulationRunner(loaded, kind_of(loaded), play.trust)
    played = simulate(runner, play, progress, insights=True, **how)
    idle = idle_overrides(loaded, overrides, play.mode)
    played = replace(played, caveats=(*played.caveats, *idle))
    if out is not None:
        from playpress.report.charts import simulation_files

        save_files(simulation_files(played, loaded.title, overrides), out, progress)
    return played


def save_files(files: Mapping[str, bytes], out: Path, progress: Progress) -> tuple[Path, ...]:
    """Write files into a folder, over none but those that playpress wrote."""
    from playpress.runtime.staging import Staging

    with Staging(out, progress) as stage:
        stage.write(files)
        return tuple(out / name for name in stage.commit())


def sweep_game(
    game: GameLike,
    variations: Mapping[str, Sequence[object]],
    fixed: Overrides,
    out: Path | None,
    play: PlayOptions,
    progress: Progress,
) -> Sweep:
    """Simulate every combination of the values. All are checked before any is played."""
    _check_variations(variations, fixed, play.players)
    check_sample(play)
    progress("Reading the tables", 0, 1)
    base = overridden(load(game), fixed, play.mode)
    settings = [dict(zip(variations, way, strict=True)) for way in product(*variations.values())]
    runs = [_run(base, each, play) for each in settings]
    rows = []
    for number, (values, run) in enumerate(zip(settings, runs, strict=True)):

        def watch(_: str, done: int, total: int, number: int = number) -> None:
            progress("Playing each value", number * total + done, len(settings) * total)

        version, seated = run
        runner = SimulationRunner(version, kind_of(version), play.trust)
        rows.append(SweepRow(values, simulate(runner, seated, watch, insights=True)))
    sweep = Sweep(str(base.title), tuple(rows))
    if out is None:
        return sweep
    from playpress.report.sweep_files import sweep_files

    return replace(sweep, files=save_files(sweep_files(sweep), out, progress))


def _check_variations(
    variations: Mapping[str, Sequence[object]], fixed: Overrides, players: int | None
) -> None:
    count = prod(map(len, variations.values()))
    if not variations or not count:
        raise OptionError("Say what to try, such as --vary target=6..12.")
    if count > MOST_VALUES:
        raise OptionError(f"That makes {count:,} combinations. Try at most {MOST_VALUES}.")
    given = {*fixed, *([] if players is None else [PLAYERS])}
    if twice := [key for key in variations if key in given]:
        raise OptionError(f"{twice[0]} cannot be both fixed and varied.")
    if not all(type(seats) is int for seats in variations.get(PLAYERS, ())):
        raise OptionError("--vary players takes whole numbers, such as players=2..4.")


def _run(
    game: AnyGame, values: Mapping[str, Any], play: PlayOptions
) -> tuple[AnyGame, PlayOptions]:
    """Make the game of one row and seat its players, or say which values cannot be played."""
    keys = {key: value for key, value in values.items() if key != PLAYERS}
    version = overridden(game, keys, play.mode, "--vary")
    runner = SimulationRunner(version, kind_of(version), play.trust)
    rules, play = version.mode(play.mode), play._replace(players=values.get(PLAYERS, play.players))
    seats = count_seats(version, rules, play)
    try:
        runner.factory(rules).check(seats)
    except GameError as refusal:
        where = ", ".join(f"{key}={shown(value)}" for key, value in values.items())
        told = (replace(f, message=f"With {where}, {f.message}") for f in refusal.findings)
        raise GameError(*told) from None
    return version, play

"""Writes every turn of a run as JSON Lines, from which a referee can verify each move."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from playpress.content.model.findings import GameError, Source, error
from playpress.runtime.progress import Progress
from playpress.simulation.matches import LogEntry
from playpress.simulation.result import Simulation
from playpress.simulation.runner import DOING, LONGEST_GAME, SimulationRunner
from playpress.simulation.totals import LeadWatcher, RunPlan, RunTotals

FORMAT = 1
OPENING = b'{"event": "playpress-log"'


def play_logged(
    runner: SimulationRunner, run: RunPlan, path: Path, progress: Progress
) -> Simulation:
    """Play a run in this process, and write each turn to the log as it is played.

    The games are the same as without a log.
    """
    factory = runner.factory(run.mode)
    factory.check(run.players)
    totals = RunTotals()
    try:
        _refuse_another_file(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with _open_atomically(path) as file:
            for line in _lines(runner, run, totals, progress):
                file.write(json.dumps(line) + "\n")
    except OSError as fault:
        message = f"The log cannot be written: {fault.strerror}."
        fix = "Choose another place for it."
        raise GameError(error("log-unwritable", Source(str(path)), message, fix=fix)) from None
    return totals.sum_up(runner.game, run, factory)


@contextmanager
def _open_atomically(path: Path) -> Iterator[TextIO]:
    """Open a draft that takes the log's place at the end. A pipe is written to as it is."""
    is_pipe = path.exists() and not path.is_file()
    target = path if is_pipe else path.resolve()
    draft = target if is_pipe else target.with_name(f".playpress-log-{uuid4().hex}")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        if not is_pipe:
            draft.replace(target)
    finally:
        if not is_pipe:
            draft.unlink(missing_ok=True)


def _refuse_another_file(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(OPENING)) not in (OPENING, b""):
                message = "This file is not a playpress log, so it was left as it is."
                fix = "Choose another name for the log."
                raise GameError(error("log-in-the-way", Source(str(path)), message, fix=fix))


def _lines(
    runner: SimulationRunner, run: RunPlan, totals: RunTotals, progress: Progress
) -> Iterator[LogEntry]:
    yield {
        "event": "playpress-log",
        "format": FORMAT,
        "name": runner.game.name,
        "kind": runner.game.kind,
        "mode": {key.name: getattr(run.mode, key.name) for key in fields(run.mode) if key.compare},
        "players": run.players,
        "bot": run.bot,
        "bots": run.bots,
        **runner.factory(run.mode).components(),
    }
    for number, (seed, match) in enumerate(runner.matches(run, range(run.games)), 1):
        state, lead = match.state, LeadWatcher(match) if run.insights else None
        yield {"event": "start", "game": number, "seed": seed, **match.position()}
        while not state.ending and state.turns < LONGEST_GAME:
            whose = {"game": number, "turn": state.turns + 1, "seat": state.seat}
            yield {"event": "turn", **whose, **match.logged_step()}
            if lead:
                lead.look()
        outcome = totals.count(match, seed, runner.factory(run.mode).names, lead)
        yield {
            "event": "end",
            "game": number,
            "turns": outcome.turns,
            "ending": state.ending or "stalled",
            "cause": outcome.stall,
            "winners": outcome.winners,
            **match.position(),
        }
        progress(DOING, number, run.games)

"""What a whole process costs, its workers included. It needs Linux or macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    """The peak of its largest process."""


def once(command: Command, folder: Path) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(
        time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss * unit / 1e6
    )


def costs(commands: Sequence[Command], folder: Path, runs: int) -> list[Cost]:
    """The medians. The commands take turns, so that a busy spell falls on all of them alike."""
    rounds = [[once(command, folder) for command in commands] for _ in range(runs)]
    return [Cost(*map(median, zip(*each, strict=True))) for each in zip(*rounds, strict=True)]

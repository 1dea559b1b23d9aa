"""Runs long work in other processes, so that neither its crash nor its load reaches the caller."""

import gc
import multiprocessing
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from itertools import count
from multiprocessing.connection import wait
from typing import Any, TypeVar

from playpress.runtime.progress import Progress, no_progress
from playpress.runtime.workers import Worker

T = TypeVar("T")
MOST_RUNNING, MOST_IDLE = 4, 2
POLL_S = 0.05
PATIENCE_S = 1.5  # for cancelled work to stop by itself, which keeps its process for the next


class Background:
    """Keeps a few processes ready, and runs each piece of work in one of them."""

    def __init__(self) -> None:
        self._idle: list[_Runner] = []
        self._all: set[_Runner] = set()
        self._lock, self._places = threading.Lock(), threading.Semaphore(MOST_RUNNING)

    def run(self, work: Callable[..., T], progress: Progress = no_progress) -> T:
        """Give `work(progress=...)`, or raise what it raised. Both must pickle.

        The work is stopped if `progress` raises.
        """
        while not self._places.acquire(timeout=POLL_S):
            progress("Waiting for other work", 0, 1)
        try:
            runner = self._take()
            try:
                result: T = runner.run(work, progress)
                return result
            finally:
                self._give_back(runner)
        finally:
            self._places.release()

    def _take(self) -> "_Runner":
        with self._lock:
            while self._idle:
                if (runner := self._idle.pop()).is_ready:
                    return runner
            self._all.add(runner := _Runner())
            return runner

    def _give_back(self, runner: "_Runner") -> None:
        with self._lock:
            if runner.is_ready and runner in self._all and len(self._idle) < MOST_IDLE:
                self._idle.append(runner)
                return
            self._all.discard(runner)
        runner.close()

    def close(self) -> None:
        """End every process. Work in hand tidies up first."""
        with self._lock:
            runners, self._all, self._idle = self._all, set(), []
        for runner in runners:
            runner.close()


class _Runner:
    """One process, with a second pipe: its progress comes down that, and a wish to stop goes up."""

    def __init__(self) -> None:
        self._reports, theirs = multiprocessing.Pipe()
        with theirs:
            self._worker = Worker(partial(_work, theirs), may_share_out=True)
        self._serials, self._is_busy = count(), False

    @property
    def is_ready(self) -> bool:
        """Whether it can take work. The pipe of an idle process has something only if that died."""
        with suppress(OSError):
            return not self._is_busy and not self._worker.connection.poll()
        return False

    def run(self, work: Callable[..., Any], progress: Progress) -> Any:
        serial, answer = next(self._serials), self._worker.connection
        self._is_busy, report = True, ("Starting", 0, 1)
        self._worker.send((serial, work))
        try:
            while answer not in wait([answer, self._reports], POLL_S):
                report = self._latest() or report
                progress(*report)
        except Exception:
            with suppress(Exception):  # whatever it ends with, nobody wants it any more
                self._reports.send(serial)
                if answer.poll(PATIENCE_S):
                    self._result()
            raise
        return self._result()

    def _latest(self) -> Any:
        report = None
        with suppress(EOFError, OSError):
            while self._reports.poll():
                report = self._reports.recv()
        return report

    def _result(self) -> Any:
        self._latest()
        self._is_busy = False
        return self._worker.receive()

    def close(self) -> None:
        self._worker.close()
        self._reports.close()


def _work(reports: Any, item: tuple[int, Callable[..., Any]]) -> Any:
    (serial, work), told = item, ("", 0.0)
    gc.set_threshold(250_000, 20, 100)  # as the commands have it

    def progress(doing: str, done: int, total: int) -> None:
        nonlocal told
        while reports.poll():
            if reports.recv() == serial:
                raise CancelledError
        if doing != told[0] or time.monotonic() > told[1] + POLL_S:
            told = doing, time.monotonic()
            reports.send((doing, done, total))

    return work(progress=progress)

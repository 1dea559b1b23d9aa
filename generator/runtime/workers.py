"""Shares work out among processes, with the same results in the same order as without them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib import import_module
from multiprocessing.connection import wait
from typing import Any, TypeVar

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.runtime.progress import Progress, no_progress
from playpress.runtime.worker_process import WORKERS_VARIABLE, Worker, in_worker, start_method

T = TypeVar("T")
R = TypeVar("R")

MOST_WORKERS = 61  # Windows cannot wait on more
WORTH_STARTING = {"fork": 0.2, "spawn": 1.5}  # seconds of work that repay starting the workers
POLL_S = 0.1


def ordered_map(
    work: Callable[[T], R],
    items: Iterable[T],
    *,
    workers: int | None = None,
    seconds: float | None = None,
    doing: str = "",
    progress: Progress = no_progress,
) -> list[R]:
    """Give `[work(item) for item in items]`, shared out among worker processes.

    `work` reaches each worker once, so bind large values to it with `functools.partial`. It, the
    items and the results must pickle, and it cannot be defined in the main script. `seconds` is a
    rough guess at all the work: too little is done in this process.
    """
    todo = list(items)
    count = min(worker_count(workers), len(todo))
    worthwhile = count > 1 and (seconds is None or seconds >= WORTH_STARTING[start_method()])
    progress(doing, 0, len(todo))
    results = []
    with _started(work, count if worthwhile else 0) as started:
        for result in _share_out(started, todo) if started else map(work, todo):
            results.append(result)
            progress(doing, len(results), len(todo))
    return results


def overlapped_map(
    work: Callable[[T, Progress], R],
    items: Sequence[T],
    progress: Progress,
    imports: Iterable[str] = (),
) -> list[R]:
    """Do a few long jobs side by side, since each keeps all cores busy only part of the time.

    Where forking is cheap, one worker does the first job while the rest are done here. The
    modules in `imports` are then imported beforehand, and so only once.
    """
    overlaps = len(items) > 1 and worker_count() > 1 and start_method() == "fork"
    for module in imports if overlaps else ():
        import_module(module)
    with _started(lambda item: work(item, no_progress), 1 if overlaps else 0) as started:
        if not started:
            return [work(item, progress) for item in items]
        started[0].send(items[0])
        rest = [work(item, progress) for item in items[1:]]
        while not started[0].connection.poll(POLL_S):
            progress("Finishing", len(rest), len(items))
        return [started[0].receive(), *rest]


def worker_count(asked: int | None = None) -> int:
    """Give how many workers to use: `asked`, else PLAYPRESS_WORKERS, else one for each core."""
    if in_worker():
        return 1
    wanted = os.environ.get(WORKERS_VARIABLE, "").strip() if asked is None else str(asked)
    if not wanted:
        affinity = getattr(os, "sched_getaffinity", None)
        return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_WORKERS)
    if not wanted.isdecimal() or int(wanted) < 1:
        name = WORKERS_VARIABLE if asked is None else "The number of workers"
        message = f"{name} is {wanted!r}."
        raise GameError(error("workers-invalid", NOWHERE, message, fix="Make it 1 or more."))
    return min(int(wanted), MOST_WORKERS)


@contextmanager
def _started(work: Callable[[Any], object], count: int) -> Iterator[list[Worker]]:
    """Start that many workers, or as many as the system allows, and end them after the block."""
    with ExitStack() as stack:
        started: list[Worker] = []
        with suppress(OSError):
            while len(started) < count:
                started.append(stack.enter_context(closing(Worker(work))))
        yield started


def _share_out(workers: Sequence[Worker], items: Sequence[object]) -> Iterator[Any]:
    """Share the items out among the workers, and yield the results in the items' order.

    If several items fail, the error that is raised is that of the first.
    """
    waiting, idle = list(enumerate(items))[::-1], list(workers)
    busy: dict[Any, tuple[Worker, int]] = {}
    results: dict[int, Any] = {}
    errors: dict[int, Exception] = {}
    for wanted in range(len(items)):
        while wanted not in results:
            if wanted in errors:
                raise errors[wanted]
            while idle and waiting and not errors:
                worker, (number, item) = idle.pop(), waiting.pop()
                worker.send(item)
                busy[worker.connection] = worker, number
            for connection in wait(list(busy)):
                worker, number = busy.pop(connection)
                try:
                    results[number] = worker.receive()
                except Exception as raised:
                    errors[number] = raised
                idle.append(worker)
        yield results.pop(wanted)

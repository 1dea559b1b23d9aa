"""The one process pool: the same work, in the same order, on as many cores as there are."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any, Literal, TypeVar

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.progress import Progress, unseen

T = TypeVar("T")
R = TypeVar("R")

VARIABLE = "PLAYPRESS_WORKERS"
MOST_WORKERS = 61  # Windows cannot wait on more
WORTH_STARTING = {"fork": 0.2, "spawn": 1.5}  # seconds of work that repay starting the workers


def ordered_map(
    work: Callable[[T], R],
    items: Iterable[T],
    *,
    workers: int | None = None,
    seconds: float | None = None,
    doing: str = "",
    progress: Progress = unseen,
) -> list[R]:
    """`[work(item) for item in items]`, shared out among worker processes.

    `work` reaches each worker once, so bind large values to it with `functools.partial`. It, the
    items and the results must pickle, and it cannot be defined in the main script. `seconds` is a
    rough guess at all the work: too little is done in this process.
    """
    todo = list(items)
    count = min(worker_count(workers), len(todo))
    worthwhile = seconds is None or seconds >= WORTH_STARTING[start_method()]
    progress(doing, 0, len(todo))
    if count > 1 and worthwhile and (pool := _pool(work, count)):
        return _share_out(pool, todo, lambda done: progress(doing, done, len(todo)))
    results = []
    for item in todo:
        results.append(work(item))
        progress(doing, len(results), len(todo))
    return results


def overlapped(work: Callable[[T, Progress], R], items: Sequence[T], progress: Progress) -> list[R]:
    """The results of a few long jobs, each of which keeps all cores busy only part of the time.

    Where forking is cheap, the first job is done by one worker while the rest are done here.
    """
    if len(items) < 2 or worker_count() < 2 or start_method() != "fork":
        return [work(item, progress) for item in items]
    # A pool would bring a thread, and with that the other jobs could no longer fork their own.
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    aside = context.Process(
        target=_Worker.reply, args=(lambda i: work(i, unseen), items[0], receiver, sender)
    )
    with _interrupts_held(), sender:
        aside.start()
    try:
        rest = [work(item, progress) for item in items[1:]]
        first, raised = receiver.recv()
    except EOFError:
        raise _worker_lost() from None
    finally:
        if aside.pid and aside.is_alive():
            os.kill(aside.pid, signal.SIGINT)  # so that it tidies up, as it does on Ctrl-C
        receiver.close()
        aside.join()
    if raised:
        raise raised
    return [first, *rest]


def worker_count(asked: int | None = None) -> int:
    """As many as were asked for, else as PLAYPRESS_WORKERS says, else the cores we may use."""
    if _Worker.work is not None or multiprocessing.current_process().daemon:
        return 1
    wanted = os.environ.get(VARIABLE, "").strip() if asked is None else str(asked)
    if not wanted:
        affinity = getattr(os, "sched_getaffinity", None)
        return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_WORKERS)
    if not wanted.isdecimal() or int(wanted) < 1:
        name = VARIABLE if asked is None else "The number of workers"
        message = f"{name} is {wanted!r}."
        raise GameError(error("workers-invalid", NOWHERE, message, fix="Make it 1 or more."))
    return min(int(wanted), MOST_WORKERS)


def start_method() -> Literal["fork", "spawn"]:
    """Forking is much quicker, but safe only on Linux and while there is a single thread."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    safe = sys.platform == "linux" and threading.active_count() == 1
    return "fork" if safe and chosen != "spawn" else "spawn"


def _pool(work: Callable[[T], R], count: int) -> ProcessPoolExecutor | None:
    context = multiprocessing.get_context(start_method())
    try:
        return ProcessPoolExecutor(count, context, initializer=_Worker.start, initargs=(work,))
    except (NotImplementedError, OSError):  # a sandbox without semaphores
        return None


def _share_out(
    pool: ProcessPoolExecutor, items: Sequence[object], report: Callable[[int], None]
) -> list[Any]:
    try:
        with _main_script_hidden(), _interrupts_held():
            futures = [pool.submit(_Worker.do, item) for item in items]
        for done, future in enumerate(as_completed(futures), 1):
            if future.exception():
                break  # the results below raise the first item's error, whichever came soonest
            report(done)
        return [future.result() for future in futures]
    except BrokenProcessPool:
        raise _worker_lost() from None
    finally:
        pool.shutdown(cancel_futures=True)


def _worker_lost() -> GameError:
    message = "A worker process ended in the middle of its work, perhaps for lack of memory."
    return GameError(error("worker-lost", NOWHERE, message, fix=f"Try again with {VARIABLE}=1."))


@contextmanager
def _main_script_hidden() -> Iterator[None]:
    """A spawned worker would run the user's script again, which may have no `__main__` guard."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so Ctrl-C cannot catch one half started."""
    _hold_interrupts(True)
    try:
        yield
    finally:
        _hold_interrupts(False)


def _hold_interrupts(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, {signal.SIGINT})


class _Worker:
    """What a worker process knows. In the parent it stays empty."""

    work: Callable[[Any], object] | None = None
    busy = False
    interrupted = False

    @classmethod
    def start(cls, work: Callable[[Any], object]) -> None:
        cls.work = work
        signal.signal(signal.SIGINT, cls.interrupt)
        threading.Thread(target=cls.follow_parent, daemon=True).start()
        _hold_interrupts(False)

    @classmethod
    def do(cls, item: object) -> object:
        assert cls.work is not None
        try:
            cls.busy = True
            if cls.interrupted:
                raise KeyboardInterrupt
            return cls.work(item)
        finally:
            cls.busy = False

    @classmethod
    def reply(
        cls, work: Callable[[Any], object], item: object, receiver: Connection, sender: Connection
    ) -> None:
        """The whole life of a worker that has a single item."""
        receiver.close()  # or else a parent that stops listening would never be noticed
        cls.start(work)
        reply: tuple[object, BaseException | None]
        try:
            reply = cls.do(item), None
        except BaseException as raised:
            reply = None, raised
        with suppress(BrokenPipeError):
            sender.send(reply)

    @classmethod
    def interrupt(cls, *_: object) -> None:
        """Give up the work in hand and all that follows, but leave the talking to the parent."""
        cls.interrupted = True
        if cls.busy:
            raise KeyboardInterrupt

    @staticmethod
    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

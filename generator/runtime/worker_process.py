"""One child process that applies a function to the items that it is sent.

`concurrent.futures` would do this with threads of its own, and a process that has threads cannot
safely fork again. Nor can it interrupt a task that has begun.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, Literal

from playpress.content.model.findings import NOWHERE, GameError, error

WORKERS_VARIABLE = "PLAYPRESS_WORKERS"
TIDYING_TIMEOUT_S = 10.0

_starting = threading.Lock()
_in_worker = False


def in_worker() -> bool:
    """Tell whether this process is a worker, or any other that may start none of its own."""
    return _in_worker or multiprocessing.current_process().daemon


def start_method() -> Literal["fork", "spawn"]:
    """Choose how to start workers. Forking is much quicker, but safe only on Linux, unthreaded."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    safe = sys.platform == "linux" and threading.active_count() == 1
    return "fork" if safe and chosen != "spawn" else "spawn"


class Worker:
    """Starts a process, which takes one item at a time: `send` it, then `receive` the result."""

    def __init__(self, work: Callable[[Any], object], *, may_share_out: bool = False) -> None:
        """With `may_share_out`, the work may start workers of its own."""
        context: Any = multiprocessing.get_context(start_method())
        self.connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, theirs, may_share_out))
        self._busy = False
        with theirs, _starting, _main_script_hidden(), _interrupts_held():
            self._process.start()

    def send(self, item: object) -> None:
        """Hand the process one item to work on, without waiting for the result."""
        self._busy = True
        with suppress(ConnectionError):  # `receive` reports a worker that has died
            self.connection.send([item])

    def receive(self) -> Any:
        """Wait for the result of the item that was sent, or raise what the work raised."""
        try:
            result, raised = self.connection.recv()
        except (EOFError, ConnectionError):
            message = (
                "A worker process ended in the middle of its work, perhaps for lack of memory."
            )
            fix = f"Try again with {WORKERS_VARIABLE}=1."
            raise GameError(error("worker-lost", NOWHERE, message, fix=fix)) from None
        self._busy = False
        if raised:
            raise raised
        return result

    def close(self) -> None:
        """End the process. Work in hand is interrupted as by Ctrl-C, so that it tidies up."""
        with suppress(OSError):
            if self._busy and self._process.is_alive():
                os.kill(self._process.pid, signal.SIGINT)
            else:
                self.connection.send([])
        self._process.join(TIDYING_TIMEOUT_S)
        if self._process.is_alive():
            self._process.kill()
            self._process.join()
        self.connection.close()


def _serve(work: Callable[[Any], object], connection: Any, may_share_out: bool) -> None:
    """Answer each item until told to stop. Only the parent talks to the user."""
    global _in_worker
    _in_worker = not may_share_out
    gc.freeze()  # or looking for garbage would copy all the memory that it shares with its parent
    signal.signal(signal.SIGINT, _interrupt_once)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt, EOFError, ConnectionError):
        _hold_interrupts(False)
        while items := connection.recv():
            try:
                connection.send((work(*items), None))
            except Exception as raised:
                raised.add_note(f"In a worker:\n{traceback.format_exc()}")
                connection.send((None, raised))
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _interrupt_once(*_: object) -> None:
    """Give up the work. Ctrl-C comes from the terminal and again from the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


@contextmanager
def _main_script_hidden() -> Iterator[None]:
    """Keep a spawned worker from running the user's script, which may have no `__main__` guard."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold Ctrl-C back. A worker inherits the hold, so that it is not caught half started."""
    _hold_interrupts(True)
    try:
        yield
    finally:
        _hold_interrupts(False)


def _hold_interrupts(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, {signal.SIGINT})

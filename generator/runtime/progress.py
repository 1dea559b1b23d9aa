"""Lets long work tell its caller how far it is, and lets the caller cancel it."""

from collections.abc import Callable
from threading import Event

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps done and the steps in all.

Work stops at any exception that this raises, and then leaves every folder as it was.
"""


def no_progress(doing: str, done: int, total: int) -> None:
    """Ignore a report of progress."""


def cancellable(progress: Progress | None, cancel: Event | None) -> Progress:
    """Combine a caller's two options into one `Progress`, which raises once `cancel` is set."""
    report = progress or no_progress
    if cancel is None:
        return report
    from concurrent.futures import CancelledError

    def report_unless_cancelled(doing: str, done: int, total: int) -> None:
        if not cancel.is_set():
            report(doing, done, total)
        if cancel.is_set():
            raise CancelledError

    return report_unless_cancelled

"""Limits the work, the time and the size of values in one rendering of a template."""

import time
from collections.abc import Iterator, Mapping, MappingView
from contextlib import contextmanager
from contextvars import ContextVar

from jinja2 import TemplateRuntimeError, Undefined
from jinja2.runtime import Context, LoopContext
from jinja2.utils import Namespace

LARGEST_VALUE = 2_000_000
"""In letters, as it would print."""
WORK = 10_000_000
"""In letters handled, with each step and each item of a list counted as `STEP` of them."""
STEP = 10
SECONDS = 1.0
"""Of processor time: a backstop for work that is slow for its size."""
SECONDS_IN_CALLS = 10.0
"""Allowed on top of that for the functions that playpress lends to the template."""


class ExhaustedError(TemplateRuntimeError):
    """The template asks for more than it may."""


class Budget:
    """The work and the processor time that one rendering has left."""

    def __init__(self) -> None:
        self._work = WORK
        self._deadline = time.thread_time() + SECONDS
        self._grace = SECONDS_IN_CALLS
        self._sizes: dict[int, tuple[object, int]] = {}

    def spend(self, work: int) -> None:
        """Take work off the budget, and raise ExhaustedError once the work or the time runs out."""
        self._work -= work
        if self._work < 0 or time.thread_time() > self._deadline:
            raise ExhaustedError("does too much work")

    def expect(self, letters: float) -> None:
        """Refuse a value of this size, before it is made, if it would be too large."""
        if letters > LARGEST_VALUE:
            raise ExhaustedError(f"makes a value of more than {LARGEST_VALUE:,} letters")

    def weigh(self, value: object) -> int:
        """Charge for handling a value, and give its size in letters.

        A part is counted each time that it occurs, since a list may hold one part many times.
        """
        size = work = 0
        waiting = [value]
        while waiting:
            part = waiting.pop()
            if isinstance(part, str | bytes):
                work += len(part)
            elif (inner := _contents(part)) is not None:
                work += STEP * len(inner)
                waiting += inner
            else:
                size += self._printed_size(part)
            self.expect(size + work)
        self.spend(work + STEP)
        return size + work

    @contextmanager
    def untimed(self) -> Iterator[None]:
        """Leave the block's time out of the template's own, up to `SECONDS_IN_CALLS` in all."""
        started = time.thread_time()
        yield
        taken = min(time.thread_time() - started, self._grace)
        self._grace -= taken
        self._deadline += taken

    def _printed_size(self, value: object) -> int:
        if isinstance(value, int):
            return value.bit_length() // 3 + 1
        if value is None or isinstance(value, float | Undefined | LoopContext | Context):
            return STEP
        if id(value) not in self._sizes:  # the value is kept, so that its id stays its own
            with self.untimed():
                self._sizes[id(value)] = value, len(repr(value))
        return self._sizes[id(value)][1]


def _contents(value: object) -> list[object] | None:
    if isinstance(value, Namespace):
        return [value._Namespace__attrs]
    if isinstance(value, Mapping):
        return [*value, *value.values()]
    if isinstance(value, list | tuple | set | frozenset | range | MappingView):
        return list(value)  # type: ignore[arg-type]
    return None


budget: ContextVar[Budget] = ContextVar("budget")

"""Silences a library's warnings about a user's file, safely among threads."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

_filters = threading.RLock()


@contextmanager
def warnings_ignored() -> Iterator[None]:
    """Ignore warnings within the block, in one thread at a time.

    The filters are global, so two threads at once would leave them changed.
    """
    with _filters, warnings.catch_warnings(action="ignore"):
        yield

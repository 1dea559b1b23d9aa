"""Sweeps of which `make test` takes a sample, and `make test-full` all."""

import pytest


def sample(cases, first=1):
    """The cases, of which all but the first few run only with --full. A tuple is several values."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if n < first else [pytest.mark.full],
        )
        for n, case in enumerate(cases)
    ]

"""Puts text that runs both ways in order, by the Unicode Bidirectional Algorithm (UAX #9)."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.layouts.drawing.typefaces import install_advice


class Direction(NamedTuple):
    """Which way some letters run."""

    level: int = 0
    """How deeply they are embedded. An odd level runs from right to left."""
    starts_right: bool = False
    """Whether their paragraph does."""


@lru_cache(maxsize=1024)
def directions(text: str, starts_right: bool = False) -> tuple[Direction, ...]:
    """Give the direction of each letter.

    A paragraph goes the way of its first word, or with `starts_right` that of any Hebrew or Arabic.
    """
    return tuple(
        each
        for line in text.splitlines(keepends=True)
        for each in _of_paragraph(
            line, "R" if starts_right and RIGHT_TO_LEFT.search(line) else None
        )
    )


def _of_paragraph(text: str, way: str | None) -> Iterator[Direction]:
    try:
        import bidi
    except ImportError:
        message = f"{text.strip()!r} is written from right to left."
        fix = install_advice("rtl")
        raise GameError(error("right-to-left", NOWHERE, message, fix=fix)) from None
    # python-bidi gives levels only in this report: one for each byte, and then the paragraph's.
    report = str(bidi.get_display(str(text), base_dir=way, debug=True)).rpartition("levels: [")[2]
    levels = [int(level) for level in re.findall(r"Level\(\s*(\d+)", report)]
    byte = 0
    for letter in text:
        yield Direction(levels[byte], bool(levels[-1]))
        byte += len(letter.encode())


def visual_order(levels: Sequence[int]) -> list[int]:
    """List the pieces of a line from left to right, given their levels in reading order."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):  # rule L2
        stretches = groupby(order, key=lambda piece: levels[piece] >= level)
        order = [piece for turns, pieces in stretches for piece in [*pieces][:: -1 if turns else 1]]
    return order

"""Reads the list of a class's pupils, and splits the class into tables."""

import math
import os
import re
from dataclasses import dataclass

from playpress.content.model.findings import NOWHERE, Finding, FindingCollector, Source
from playpress.content.reading.schema import Schema
from playpress.content.reading.table_finder import read_standalone_table

LEVELS = (1, 2, 3)
MOST_PUPILS = 1000
HEADINGS = (
    "names", "firstname", "fullname", "pupil", "pupils", "pupilname",
    "student", "students", "studentname", "child",
)  # fmt: skip
WITH_LEVEL = re.compile(r"(.+?) ?[,;] ?([123])")  # as a table without a header has it
NAMES = Schema(
    "names",
    required=("name",),
    optional=("level",),
    aliases=dict.fromkeys(HEADINGS, "name"),
    most_rows=MOST_PUPILS,
)


@dataclass(frozen=True)
class Pupil:
    """One pupil's level, and their name and row if they come from a list."""

    level: int
    name: str = ""
    source: Source = NOWHERE


def read_names(file: str | os.PathLike[str], level: int) -> tuple[list[Pupil], list[Finding]]:
    """Read the pupils in the list's order, with any warnings. One without a level gets `level`."""
    collector, pupils = FindingCollector(), []
    with collector.caught():
        for row in read_standalone_table(file, NAMES, collector):
            name = row.name("name")
            own = row.whole("level", LEVELS[0], LEVELS[-1]) if row.has("level") else level
            if name and row.table.header < 0 and (both := WITH_LEVEL.fullmatch(name)):
                name, own = both[1], int(both[2])
            if name and own:
                pupils.append(Pupil(own, name, row.source))
    collector.refuse_on_error()
    return pupils, collector.findings


def tables(pupils: int, seats: range) -> tuple[int, ...]:
    """Split a class into tables, and give how many sit at each.

    There are as few tables as will do, as even as can be, and none too small.
    """
    count = max(1, min(math.ceil(pupils / seats[-1]), pupils // seats[0]))
    each, spare = divmod(pupils, count)
    return (each + 1,) * spare + (each,) * (count - spare)

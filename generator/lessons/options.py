"""The options of `handouts`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from playpress.content.model.findings import Finding
from playpress.content.model.given_file import FileLike
from playpress.content.model.maths import THE_GAMES_OWN, Maths
from playpress.content.model.options import OptionError, in_range
from playpress.kit.options import check_printing
from playpress.layouts.sheets.printing import Printing
from playpress.lessons.class_list import MOST_PUPILS, Pupil, read_names
from playpress.lessons.name_columns import LEVELS

USUAL_CLASS = 30
MOST_LESSONS = 20


@dataclass(frozen=True)
class HandoutOptions:
    """Who a lesson is for, what it teaches and how it is printed. Raises OptionError."""

    pupils: int | None = None
    names: FileLike | None = None
    versions: int | None = None
    level: int = 2
    mode: str | None = None
    seed: int = 0
    printing: Printing = field(default_factory=Printing)
    maths: Maths = THE_GAMES_OWN
    topics: tuple[str, ...] = ()
    lessons: int | None = None
    """Those of a unit, each in a folder of its own."""
    language: str | None = None
    levels: Mapping[int, int] = field(default_factory=dict)
    """Those that single pupils get instead, by their place in the list from 0."""

    def __post_init__(self) -> None:
        if self.pupils is not None and self.names is not None:
            raise OptionError("Give --pupils or --names, not both: the list says how many.")
        in_range("pupils", self.pupils, 1, MOST_PUPILS)
        in_range("versions", self.versions, 1, MOST_PUPILS)
        for level in (self.level, *self.levels.values()):
            in_range("level", level, LEVELS[0], LEVELS[-1])
        in_range("lessons", self.lessons, 1, MOST_LESSONS)
        in_range("seed", self.seed, 0)
        check_printing(self.printing)

    def read_class(self) -> tuple[list[Pupil], list[Finding]]:
        """Give the pupils, and any warnings about their list."""
        if self.names is None:
            return [Pupil(self.level)] * (self.pupils or USUAL_CLASS), []
        pupils, warnings = read_names(self.names, self.level)
        return [
            replace(p, level=self.levels.get(n, p.level)) for n, p in enumerate(pupils)
        ], warnings

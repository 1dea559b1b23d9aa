"""Parses `--columns`, and writes the option that advice offers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playpress.content.files.grid import column_name
from playpress.content.files.spelling import name_key, term_key, tidy
from playpress.content.model.findings import NOWHERE, Source
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.options import OptionError
from playpress.content.model.remedies import ColumnRoles, Option

ALL = "all"
FACE_COLUMNS = ("title", "text", "number", "colour", "icon", "image")
BUILT_IN = (*FACE_COLUMNS, "count", "id", "deck", "back")
QUESTION, ANSWER, DETAIL, BACK_DETAIL, NOTE = "question", "answer", "detail", "back-detail", "note"
OF_A_QUIZ = (QUESTION, ANSWER, "choices", "choice", "wrong")
BADGES = ("cost", "points", "attack", "defence", "health")
OF_A_DESIGN = (*BADGES, "type", "flavour", "credit")
"""The roles of further columns that a design may have a place for."""
ROLES = (*BUILT_IN, *OF_A_DESIGN, *OF_A_QUIZ, DETAIL, BACK_DETAIL, NOTE)
OF_OTHER_LISTS = ("level", "attraction", "x", "y", "latitude", "longitude")
MAY_REPEAT = (DETAIL, BACK_DETAIL, NOTE, "choice", "wrong", "cost", "type")
COUNTING = {"from-0": 0, "from-1": 1}
"""The formats of a quiz whose answers are numbers, with the number of its first choice."""
BY_LETTER = re.compile(r"column [A-Z]{1,2}")
UNSAFE = re.compile(r"""[,="`$\\!]""")
"""In the option, or between quotation marks in a shell."""


class Choice(NamedTuple):
    """A column that is to be printed, and the role that it is given, if any."""

    heading: str
    role: str | None = None
    source: Source = NOWHERE

    def place_in(self, headings: Sequence[str]) -> int | None:
        """Find the column by its letter, or by its heading in any spelling."""
        if BY_LETTER.fullmatch(self.heading):
            places = (n for n in range(len(headings)) if column_name(n) == self.heading)
            return next(places, None)
        for key in (tidy, name_key, term_key):
            if (wanted := key(self.heading)) and wanted in (keys := list(map(key, headings))):
                return keys.index(wanted)
        return None

    def __str__(self) -> str:
        return f"{self.heading}={self.role}" if self.role else self.heading


@dataclass(frozen=True)
class ColumnChoices:
    """All that the user has said about the columns of their cards."""

    named: tuple[Choice, ...] = ()
    wants_all: bool = False

    def adding(self, written: Iterable[str], source: Source = NOWHERE) -> "ColumnChoices":
        """Give these choices with more, each `all`, a heading or `HEADING=ROLE`.

        Raises OptionError for a role that there is not.
        """
        named, wants_all = list(self.named), self.wants_all
        for entry in filter(None, map(tidy, written)):
            if entry.lower() == ALL:
                wants_all = True
                continue
            heading, _, role = entry.rpartition("=") if "=" in entry[1:] else (entry, "", "")
            named.append(Choice(heading.strip(), _role(role) if role else None, source))
        return ColumnChoices(tuple(named), wants_all)

    def roles(
        self, headings: Sequence[str], others: Mapping[int, str] | None = None
    ) -> dict[int, str]:
        """Give the stated roles by their columns' places, over `others`. A later choice wins."""
        roles = dict(others or {})
        for choice in self.named:
            if choice.role and (place := choice.place_in(headings)) is not None:
                kept = (n for n, own in roles.items() if own != choice.role or own in MAY_REPEAT)
                roles = {n: roles[n] for n in kept} | {place: choice.role}
        return roles

    def giving(self, place: int, headings: Sequence[str], role: str) -> ColumnRoles:
        """Make the option that also gives one column a role."""
        return self.option(f"{reference(place, headings)}={role}")

    def option(self, *more: str) -> ColumnRoles:
        """Make the `--columns` option that has these choices and more."""
        later = dict(entry.rpartition("=")[::2] for entry in more)
        given = [str(choice) for choice in self.named if choice.heading not in later]
        entries = dict.fromkeys([*([ALL] if self.wants_all else []), *given, *more])
        value = ALL if list(entries) == [ALL] else f'"{",".join(entries)}"'
        return ColumnRoles(tuple(later.items()), Option("columns", value))


NO_CHOICES = ColumnChoices()


@dataclass(frozen=True)
class Hints:
    """All that the user has said about how a list is to be read."""

    read_as: str | None = None
    columns: ColumnChoices = NO_CHOICES

    @property
    def names_questions(self) -> bool:
        """Whether it says which column has the questions."""
        return any(choice.role == QUESTION for choice in self.columns.named)


NO_HINTS = Hints()


def reference(place: int, headings: Sequence[str]) -> str:
    """Give what `--columns` can call a column: its heading if that will do, or else its letter."""
    heading = tidy(headings[place]) if place < len(headings) else ""
    is_usable = heading.lower() != ALL and heading.isprintable() and not UNSAFE.search(heading)
    return (
        heading if is_usable and Choice(heading).place_in(headings) == place else column_name(place)
    )


def _role(written: str) -> str:
    roles = {term_key(role): role for role in (*ROLES, *OF_OTHER_LISTS)}
    roles |= {"notes": NOTE, "picture": "image", "flavor": "flavour", "place": "attraction"}
    if term_key(written) not in roles:
        raise OptionError(f"A column has no role {quoted(written)}. {suggestion(written, ROLES)}")
    return roles[term_key(written)]

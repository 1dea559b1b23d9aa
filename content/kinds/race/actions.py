"""What a square can do to the token that lands on it, and how that is written in a table."""

import re
from dataclasses import dataclass
from typing import Literal

from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.messages import quoted

START = 0
MOST_MISSED = 9

Verb = Literal["go", "finish", "forward", "back", "again", "miss", "question"]

_STEPS = r"(?: by)? (\d{1,4})(?: (?:squares?|spaces?|steps?))?"
_GO = r"(?:go|move|jump|climb|slide)(?: back| up| down| forwards?)? ?to(?: the)?"
_SPELLINGS: tuple[tuple[Verb, str, int], ...] = (
    ("go", rf"{_GO}(?: square)? (\d{{1,4}})", 0),
    ("go", rf"(?:{_GO}|back to(?: the)?) start", START),
    ("finish", rf"{_GO} finish", 0),
    ("forward", rf"(?:go |move )?forwards?{_STEPS}", 0),
    ("back", rf"(?:go |move )?back(?:wards?)?{_STEPS}", 0),
    ("again", "(?:throw|roll|spin) again", 0),
    ("miss", "(?:miss|skip|lose) (?:a|one) (?:turn|go)", 1),
    ("miss", rf"(?:miss|skip|lose) ([1-{MOST_MISSED}]) (?:turns?|goes)", 0),
    ("question", "question", 0),
)
"""Each verb with a pattern, and its number if the pattern has none."""
_WRITTEN = {
    "go": "go to {}",
    "finish": "go to finish",
    "forward": "forward {}",
    "back": "back {}",
    "again": "throw again",
    "miss": "miss {} turns",
    "question": "question",
}


@dataclass(frozen=True)
class Action:
    """One thing that a square does."""

    verb: Verb
    number: int = 0
    """The square to go to, the steps to move, or the turns to miss."""

    def __str__(self) -> str:
        written = _WRITTEN[self.verb].format(self.number)
        return {"go to 0": "go to start", "miss 1 turns": "miss a turn"}.get(written, written)

    def target(self, square: int, finish: int) -> int | None:
        """Give where it takes a token from that square, or None if it moves none."""
        targets = {
            "go": self.number,
            "finish": finish,
            "forward": square + self.number,
            "back": max(square - self.number, START),
        }
        return targets.get(self.verb)


QUESTION = Action("question")


def action_in(text: str) -> Action | None:
    """Give the action that a text spells, if it spells one."""
    said = text.casefold().strip(".! ")
    for verb, pattern, number in _SPELLINGS:
        if found := re.fullmatch(pattern, said, re.ASCII):
            return Action(verb, int(found[1]) if found.groups() else number)
    return None


def parse_action(text: str, source: Source) -> Action:
    """Parse a cell of the `action` column, or raise GameError."""
    if action := action_in(text):
        return action
    fix = (
        "Write go to 38, go to start, go to finish, forward 3, back 2, throw again, miss a turn, "
        f"miss 2 turns (up to {MOST_MISSED}) or question. Other words belong in the column text."
    )
    raise GameError(error("action-unknown", source, f"{quoted(text)} is no action.", fix=fix))

"""What a player throws: one die or several, with any faces."""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from playpress.content.model.game import DIE, Parsed

MOST_DICE, MOST_FACES, HIGHEST_FACE = 3, 20, 99
_NOTATION = re.compile(r"([1-9]?)d([1-9][0-9]?)")

Throw = str | tuple[int, ...]
"""As game.toml has it: `2d6`, or the faces of one die."""


class Dice(NamedTuple):
    """Dice that are all alike, and are thrown together and added up."""

    faces: tuple[int, ...] = tuple(DIE)
    number: int = 1

    @property
    def is_usual(self) -> bool:
        """Whether they are ordinary dice, with pips."""
        return self.faces == tuple(DIE)

    @property
    def cube(self) -> tuple[int, ...] | None:
        """The six faces of a cube that gives the same chances, or None if it takes a spinner."""
        repeats, left_over = divmod(len(DIE), len(self.faces))
        return None if left_over else self.faces * repeats

    @property
    def id(self) -> str:
        if self.is_usual:
            return "die"
        return f"{'cube' if self.cube else 'spinner'}/{'-'.join(map(str, self.faces))}"

    def chances(self) -> dict[int, float]:
        """Give the chance of each total, in rising order."""
        totals = Counter(map(sum, product(self.faces, repeat=self.number)))
        return {total: ways / totals.total() for total, ways in sorted(totals.items())}


def dice_of(throw: Throw) -> Dice:
    """Give the dice that a mode's `throw` stands for."""
    if not isinstance(throw, str):
        return Dice(throw)
    number, _, faces = throw.partition("d")
    return Dice(tuple(range(1, int(faces) + 1)), int(number or 1))


def _parse_throw(given: object) -> Throw | None:
    """Give the one spelling of a throw, or None if the value is no throw."""
    if isinstance(given, str) and (found := _NOTATION.fullmatch(given.strip().lower())):
        is_sound = int(found[1] or 1) <= MOST_DICE and 2 <= int(found[2]) <= MOST_FACES
        return found[0].removeprefix("1") if is_sound else None
    if not isinstance(given, list) or not 1 <= len(given) <= MOST_FACES:
        return None
    if not all(type(face) is int and 1 <= face <= HIGHEST_FACE for face in given):
        return None
    is_numbered = len(given) > 1 and sorted(given) == [*range(1, len(given) + 1)]
    return f"d{len(given)}" if is_numbered else tuple(sorted(given))


THROW = Parsed(
    _parse_throw,
    f'dice such as "d6", "2d6" or "d10", or a list of faces such as [1, 1, 2, 3]: up to '
    f"{MOST_DICE} dice, and {MOST_FACES} faces from 1 to {HIGHEST_FACE}",
)

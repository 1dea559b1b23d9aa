"""Finds numbers that were typed into a rulebook, and that the tables have left behind."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from playpress.content.model.findings import Finding, warning
from playpress.content.model.game import AnyGame
from playpress.layouts.typesetting.manuscript import TAG

SPELT = """
    zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
""".split()  # noqa: SIM905
_NUMBER = rf"(?<![\w.,-])(?P<number>[0-9]{{1,6}}|{'|'.join(SPELT[2:])})"
_SPACE = r"(?:[\s*_]|&nbsp;){1,9}"
MOST_WARNINGS = 50
G = TypeVar("G", bound=AnyGame)


class CountedNoun(NamedTuple):
    """A noun that a rulebook may put a number before, and the numbers that would be right."""

    noun: str
    """A pattern."""
    true: set[int]
    """Every number that the tables could put before it."""
    instead: str
    """What the template can say."""


def typed_numbers(nouns_of: Callable[[G], Iterable[CountedNoun]], game: G) -> Iterator[Finding]:
    """Warn of each number typed before a noun in the rulebook that the tables do not have.

    Only English nouns are known, and a number that the tables have anywhere for one passes.
    """
    if game.rulebook is None:
        return
    nouns = list(nouns_of(game))
    if game.minutes:
        nouns.append(CountedNoun("minutes", {game.minutes}, "minutes"))
    if not nouns:
        return
    text = TAG.sub(lambda tag: "#" + "\n" * tag[0].count("\n"), game.rulebook.text)
    groups = "|".join(f"({counted.noun})".replace(" ", _SPACE) for counted in nouns)
    warned = 0
    for found in re.finditer(rf"{_NUMBER}{_SPACE}(?:{groups})\b", text, re.IGNORECASE | re.ASCII):
        typed, counted = found["number"].lower(), nouns[(found.lastindex or 0) - 2]
        number = SPELT.index(typed) if typed in SPELT else int(typed)
        if number > 1 and number not in counted.true and warned < MOST_WARNINGS:
            warned += 1
            source = replace(game.rulebook.source, row=text.count("\n", 0, found.start()) + 1)
            said = re.sub(_SPACE, " ", found[0])
            message = f'The rulebook says "{said}", but the tables have no such number.'
            fix = f"Write {{{{ {counted.instead} }}}} or the like, which follows the tables."
            yield warning("rulebook-typed-number", source, message, fix=fix)

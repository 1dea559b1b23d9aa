"""Finds numbers that were typed into a rulebook, and that the tables have left behind."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.game import AnyGame
from playpress.content.model.text import source_of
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
    groups = "|".join(f"({counted.noun})".replace(" ", _SPACE) for counted in nouns)
    typed = re.compile(rf"{_NUMBER}{_SPACE}(?:{groups})\b", re.IGNORECASE | re.ASCII)
    text = TAG.sub(lambda tag: "#" + "\n" * tag[0].count("\n"), game.rulebook.text)
    lines = (
        (found, replace(game.rulebook.source, row=text.count("\n", 0, found.start()) + 1), True)
        for found in typed.finditer(text)
    )
    phrases = (
        (found, source_of(phrase), False)
        for key, phrase in game.words.phrases.items()
        if key.startswith("book.") and game.words.is_own(key)
        for found in typed.finditer(phrase)
    )
    faults = (_untrue(*each, nouns) for each in chain(lines, phrases))
    yield from islice(filter(None, faults), MOST_WARNINGS)


def _untrue(
    found: re.Match[str], source: Source, in_template: bool, nouns: list[CountedNoun]
) -> Finding | None:
    typed, counted = found["number"].lower(), nouns[(found.lastindex or 0) - 2]
    number = SPELT.index(typed) if typed in SPELT else int(typed)
    if number <= 1 or number in counted.true:
        return None
    said = re.sub(_SPACE, " ", found[0])
    message = f'The rulebook says "{said}", but the tables have no such number.'
    instead = f"{{{{ {counted.instead} }}}} or the like" if in_template else "the phrase's {blank}"
    fix = f"Write {instead}, which follows the tables."
    return warning("rulebook-typed-number", source, message, fix=fix)

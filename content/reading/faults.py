"""Gathers what is wrong, so that reading goes on and a user hears of everything at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher

from playpress.content.model.findings import Finding, GameError, nearest

FEW_ENOUGH_TO_LIST = 16
LONGEST_QUOTE = 60
ALIKE = 0.6  # so that "red" is no slip for "green"


class Faults:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.errors = 0

    def add(self, *findings: Finding) -> None:
        self.findings.extend(findings)
        self.errors += sum(finding.is_error for finding in findings)

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Note a refusal, and carry on after the block."""
        try:
            yield
        except GameError as refusal:
            self.add(*refusal.findings)

    def refuse_on_error(self) -> None:
        if self.errors:
            raise GameError(*self.findings)


def quoted(value: object) -> str:
    """A user's text as a message shows it: short, and with nothing invisible in it."""
    text = str(value)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + '"'


def suggestion(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """How to mend a name that is not one of those known."""
    names = list(known)
    slip, listable = name[:LONGEST_QUOTE].casefold(), 0 < len(names) <= FEW_ENOUGH_TO_LIST
    meant = nearest(slip, names)
    if meant and (not listable or SequenceMatcher(a=slip, b=meant.casefold()).ratio() >= ALIKE):
        return f'Did you mean "{meant}"?'
    return f"Choose from: {', '.join(names)}." if listable else otherwise

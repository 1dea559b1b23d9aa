"""What each `format` of game.toml means, and the keys that have been renamed."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace

from playpress.content.model.game import FORMAT
from playpress.content.model.remedies import Advice, Setting

UNSTATED_FORMAT = 1
"""That of a game.toml with no `format`."""
FOR_OWN_CONTENT = Advice("With ", Setting("format", value="2"), ",")
"""Begins the advice for a game whose conventions lack `reads_own_content`."""


@dataclass(frozen=True)
class Conventions:
    """How a game's files are read where neither game.toml nor an option says."""

    format: int = FORMAT
    prints_all: bool = True
    """Whether every further column and every sheet of cards is printed, and is not just notes."""
    designs_cards: bool = True
    """Whether usual headings have roles, and a deck gets the design that suits them.

    A colour's name then gets a printer's shade, and a picture may not shrink out of sight.
    """
    markup: str = "auto"
    finds_flash_cards: bool = True
    """Whether headings such as `question` and `answer` count beside a `number` or a `colour`."""
    reads_own_content: bool = True
    """Whether a square's words and action, questions, own Journey Cards and icons.csv are read."""
    reads_github_markdown: bool = True
    """Whether a rulebook shows its pictures, and a `---` in plain Markdown is a line."""
    reads_rules: bool = True
    """Whether a game of cards may have a rules.py and `[modes]`."""


SECOND = Conventions(2, prints_all=False, designs_cards=False, markup="none", reads_rules=False)
FIRST = replace(
    SECOND, format=1, finds_flash_cards=False, reads_own_content=False, reads_github_markdown=False
)


def folder_conventions(stated: int | None) -> Conventions:
    """Give the conventions of a game whose game.toml states this `format`, or none."""
    return {1: FIRST, 2: SECOND}.get(stated or UNSTATED_FORMAT, Conventions())


def lone_conventions(number: int, *, is_cards: bool) -> Conventions:
    """Give those by which the release that wrote this format read a file with no game.toml.

    Format 3 changes that only for cards, so the notes in a race's workbook stay notes.
    """
    conventions = folder_conventions(number if is_cards else min(number, SECOND.format))
    return replace(conventions, reads_own_content=False) if conventions is SECOND else conventions


def former_switches(keys: Container[str]) -> dict[str, tuple[str, Mapping[bool, str]]]:
    """Map each switch that became one of a mode's `keys` to that key, and to its two values."""
    return {"exact_finish": ("finish", {True: "start", False: "pass"})} if "finish" in keys else {}

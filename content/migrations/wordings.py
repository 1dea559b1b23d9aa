"""Tells a user's own text from the copies of shipped text that the first two releases wrote.

Their `new` and their kept versions wrote out every phrase and the whole rulebook.
`released-wordings.txt` has a hash of each as they shipped it, and is never extended.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from playpress.content.model.ids import digest
from playpress.content.model.words import SINGULAR

LAST_COPYING_FORMAT = 2
COPIED_PREFACE = (
    "# Change the text between the quotation marks, and keep each {blank} as it is spelt.",
    "# A key that ends in _one is used when the count is one. "
    "A line taken out goes back to English.",
)
ENGLISH = ""


def is_copied_rulebook(text: str) -> bool:
    """Tell whether this is an unedited copy of a rulebook that one of those releases shipped."""
    return digest(text.rstrip(), 16) in _released()


def may_hold_copies(words_file: str, number: int) -> bool:
    """Tell this of a words.toml in a game of that format, which its user may have raised since."""
    return number <= LAST_COPYING_FORMAT or COPIED_PREFACE[0] in words_file


def changed_phrases(given: Mapping[str, str], translations: Iterable[str]) -> dict[str, str]:
    """Leave out the phrases that are as they were shipped, in English or in these translations.

    An unedited singular stays beside its edited plural, which would otherwise stand in for it.
    """
    translations = list(translations)
    changed = {
        key for key, text in given.items() if not _is_released(key, text, [ENGLISH, *translations])
    }
    singulars = {key + SINGULAR for key in changed}
    return {
        key: text
        for key, text in given.items()
        if key in changed
        or (key in singulars and _is_released(key, text, translations or [ENGLISH]))
    }


def unkept_singulars(kept: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """Give those of a game's `given` singulars that the second release left out of `kept` ones."""
    lacking = ({key + SINGULAR for key in kept} & given.keys()) - kept.keys()
    return {key: given[key] for key in lacking if _is_released(key, given[key], [ENGLISH])}


def _is_released(key: str, text: str, languages: Iterable[str]) -> bool:
    return any(digest(f"{language}\0{key}\0{text}", 8) in _released() for language in languages)


@cache
def _released() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("released-wordings.txt").read_text("ascii").split())

"""Looks words up in vocabulary.toml, which has all that playpress knows of the wording of lists."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from playpress.content.files.spelling import heading_key

TABLES = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
REMARK = re.compile(r"(?s)^#(?=[^\W\d])|(?<=\w)(\s*[(\[\n]|\s[-–—]\s).*")
WORD_OR_SORT = re.compile(r"[a-z]+|\{[a-z_]+\}")


class Vocabulary:
    """One table of vocabulary.toml, whose sorts are lists of words or patterns made of those."""

    def __init__(self, table: str, key: Callable[[str], str] = heading_key) -> None:
        self._key, self._sorts = key, TABLES[table]
        self.pattern = cache(lambda sort: re.compile(self.source(sort), re.IGNORECASE))
        self._alternatives = cache(self._mere_choice)
        self._words = cache(lambda sort: set(map(heading_key, self._sorts[sort].split())))

    def source(self, sort: str) -> str:
        """Give a sort as a regular expression, which can stand within a larger one."""
        if sort in self._sorts:
            return f"(?:{'|'.join(sorted(self._words(sort)))})"
        written = self._sorts["patterns"][sort].replace("\n", "")
        return "(?:" + re.sub(r"\{([a-z_]+)\}", lambda name: self.source(name[1]), written) + ")"

    def matches(self, text: str, *sorts: str) -> bool:
        """Tell whether the whole text is of one of these sorts."""
        key = self._key(text)
        return any(self._is_of(key, sort) for sort in sorts)

    def _is_of(self, key: str, sort: str) -> bool:
        if sort in self._sorts:
            return key in self._words(sort)
        if others := self._alternatives(sort):  # which as one pattern would be slow to compile
            return (key.isalpha() and key.lower() in others) or any(
                self._is_of(key, each[1:-1]) for each in others if each[0] == "{"
            )
        return bool(self.pattern(sort).fullmatch(key))

    def _mere_choice(self, sort: str) -> list[str]:
        """List the words and the other sorts of a pattern, if it is a mere choice among those."""
        each = self._sorts["patterns"][sort].replace("\n", "").split("|")
        return each if all(map(WORD_OR_SORT.fullmatch, each)) else []

    def has_word(self, text: str, *sorts: str) -> bool:
        """Tell whether any word of the text is of one of these sorts."""
        return any(self.matches(word, *sorts) for word in re.findall(r"[^\W_]+", text))


def meaning(heading: str) -> str:
    """Give the key of a heading without its remark, as in `Answer 1 - max 75 characters`."""
    return heading_key(REMARK.sub("", heading[:200].strip()).replace("#", "no"))


HEADINGS, PLACES = Vocabulary("headings", meaning), Vocabulary("places", meaning)
PUPILS, TYPED = Vocabulary("pupils"), Vocabulary("typed", str)
means, says = HEADINGS.matches, TYPED.matches
is_one_of, has_word = PUPILS.matches, PUPILS.has_word


def heads_words(text: str) -> bool:
    """Tell a heading such as `Tricky words`, over a list of its own, from one over a side."""
    is_a_side = HEADINGS.matches(text.strip().partition(" ")[0], "language", "question", "answer")
    return says(text.strip(), "of_words") and not (is_a_side and " " in text.strip())

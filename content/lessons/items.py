"""The items of a list to be learnt, and which answers fit which questions."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple, Self

from playpress.content.lists.entries import ListEntry
from playpress.content.lists.sums import answer_value
from playpress.content.model.art import Icon
from playpress.content.model.findings import Source
from playpress.content.model.game import Sourced
from playpress.content.model.text import Run, StyledText, plain, spelt_out

WORD = re.compile(r"[^\W\d_]+(?:['’ -][^\W\d_]+){0,2}")
"""A word, or a phrase that is short enough to be learnt like one."""
LONGEST_WORD = 24
ALTERNATIVES = re.compile(r"[,;] | / |(?<=[^\W\d])/|\n")
DISC = re.compile(r"(?i)\[(pie|clock) [^]]*\]")
FEWEST_AT_A_LEVEL = 4


class Side(NamedTuple):
    """What stands in one place of a piece or a page: words, a picture, or both."""

    text: StyledText = ()
    icon: Icon | None = None

    @classmethod
    def of(cls, text: StyledText, icon: Icon | None = None) -> Self:
        """Make a side. A picture that stands alone in the text becomes its icon."""
        is_picture = len(text) == 1 and text[0].picture and not icon
        return cls((), text[0].picture) if is_picture else cls(text, icon)

    @classmethod
    def saying(cls, words: object) -> Self:
        """Make a side of plain words."""
        return cls((Run(str(words)),))

    @property
    def words(self) -> str:
        return plain(self.text)

    @property
    def inline(self) -> StyledText:
        """Its text, with its icon as the first of the words."""
        picture = (Run(picture=self.icon), Run(" "))[: 2 if self.text else 1]
        return (*picture, *self.text) if self.icon else self.text

    @property
    def is_word(self) -> bool:
        is_plain = not any(run.picture or run.rise for run in self.text)
        return is_plain and len(self.words) <= LONGEST_WORD and bool(WORD.fullmatch(self.words))

    @property
    def is_picture(self) -> bool:
        """Whether it is only to be looked at, as a clock is, and has nothing to read aloud."""
        return not self.text or bool(DISC.fullmatch(self.words))

    def is_like(self, other: "Side") -> bool:
        """Tell whether a pupil could take one for the other, as 1/2 for 2/4 or `Big` for `big`."""
        return not meanings(self).isdisjoint(meanings(other))


@lru_cache(maxsize=8192)
def meanings(side: Side) -> frozenset[Hashable]:
    """Give what a side stands for. `big, large` stands for each of those words too."""
    pictures = (side.icon, *(run.picture for run in side.text if run.picture))
    whole = spelt_out(side.text)
    texts = [whole, *(ALTERNATIVES.split(whole) if len(whole) <= 2 * LONGEST_WORD else ())]
    return frozenset((pictures, answer_value(text.rstrip(".!"))) for text in texts)


@dataclass(frozen=True)
class Item(Sourced):
    """One thing to learn. A word with a picture is the answer to that picture."""

    stem: Side
    """Its question, without any choices."""
    answer: Side | None
    choices: tuple[StyledText, ...]
    level: int | None
    entry: ListEntry = field(repr=False, compare=False)
    """As it was written, but with any answer that was worked out."""
    icon: Icon | None = field(repr=False, compare=False)

    @classmethod
    def of(
        cls,
        entry: ListEntry,
        styled: Callable[[str], StyledText],
        icon: Icon | None,
        source: Source,
        level: int | None = None,
    ) -> Self:
        """Parse an entry's markup."""
        entry = entry._replace(answer=entry.right_answer)
        question = Side.of(styled(entry.question.removeprefix("?") and entry.question), icon)
        answer = Side.of(styled(entry.answer)) if entry.answer else None
        if question.icon and question.is_word and not answer:
            question, answer = Side(icon=question.icon), Side(question.text)
        choices = tuple(map(styled, entry.choices))
        return cls(question, answer, choices, level, entry, icon, source=source)

    @cached_property
    def question(self) -> Side:
        """What a game asks. Any choices go with it, as it may make no sense without them."""
        if not self.choices:
            return self.stem
        listed = [run for choice in self.choices for run in (Run("\u00a0· "), *choice)][1:]
        italic = (run._replace(italic=True) for run in listed)
        return self.stem._replace(text=(*self.stem.text, Run("\n"), *italic))

    @property
    def is_bare_word(self) -> bool:
        return not (self.answer or self.choices) and self.question.is_word

    @property
    def match(self) -> Side:
        """What goes with its question in a game: its answer, or else the same word again."""
        return self.answer or self.question


@dataclass(frozen=True)
class LessonList:
    """All the items of a list, in its own order."""

    items: Sequence[Item]
    pictures: Mapping[str, Icon]
    """Those that their texts name."""

    def fits(self, question: Side, answer: Side) -> bool:
        """Tell whether any row of the list makes this a right answer to that question."""
        return not self._answers.get(_asking(question), set()).isdisjoint(meanings(answer))

    @cached_property
    def _answers(self) -> Mapping[Hashable, set[Hashable]]:
        answers = defaultdict[Hashable, set[Hashable]](set)
        for item in self.items:
            answers[_asking(item.question)] |= meanings(item.match)
        return answers

    def clash(self, one: Item, other: Item) -> bool:
        """Tell whether the answer of either would do for the other."""
        return self.fits(one.question, other.match) or self.fits(other.question, one.match)

    def mingle(self, one: Item, other: Item) -> bool:
        """Tell whether two items clash where nothing marks a side as a question or an answer."""
        sides = product((one.question, one.match), (other.question, other.match))
        return any(a.is_like(b) or self.fits(a, b) or self.fits(b, a) for a, b in sides)

    @cached_property
    def _is_of_terms(self) -> bool:
        """Whether its words are its questions, as in a glossary.

        The whole list decides, or the games of a vocabulary would mix its two languages.
        """
        answered = [item for item in self.items if item.answer]
        terms = sum(item.question.is_word for item in answered)
        return terms > 2 * sum(item.match.is_word for item in answered)

    def spelling(self, item: Item) -> tuple[Side, Side | None] | None:
        """Give the word that an item teaches to spell, if it has one, and any clue to that word."""
        if not item.answer or item.choices:
            return (item.question, None) if item.is_bare_word else None
        word, clue = (item.answer, item.question)[:: -1 if self._is_of_terms else 1]
        return (word, clue) if word.is_word and not word.icon else None

    def called(self, item: Item) -> Item:
        """Give an item as a bingo caller says it.

        It is turned round if that puts a picture on the cards, or a term and not its definition.
        """
        question, answer = item.question, item.match
        is_term = self._is_of_terms and question.is_word and len(answer.words) > LONGEST_WORD
        if (question.is_picture or is_term) and not answer.is_picture:
            return replace(item, stem=answer, answer=question)
        return item

    @cached_property
    def as_called(self) -> "LessonList":
        """The list with each of its items also as a caller says it."""
        return replace(self, items=[*self.items, *map(self.called, self.items)])

    def up_to(self, level: int) -> list[Item]:
        """List the items that are no harder than a level, or else the easiest that there are."""
        easiest = min((item.level or 0 for item in self.items), default=0)
        return [item for item in self.items if (item.level or 0) <= max(level, easiest)]

    def at(self, level: int) -> list[Item]:
        """List the items for a pupil at a level, with the easier ones only if those are too few."""
        own = [item for item in self.items if item.level in (level, None)]
        return own if len(own) >= FEWEST_AT_A_LEVEL else self.up_to(level)


@lru_cache(maxsize=8192)
def _asking(question: Side) -> Hashable:
    """Give a key that is the same for one question however it is spaced or styled."""
    pictures = tuple(run.picture for run in question.text if run.picture)
    return question.icon, pictures, "".join(spelt_out(question.text).casefold().split())

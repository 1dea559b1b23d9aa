"""Sets the questions of a worksheet about a list, from recognising an answer to recalling it."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import islice
from random import Random

from playpress.content.lessons.items import Item, LessonList, Side
from playpress.content.lists.sums import answer_value, is_sum
from playpress.content.model.text import Run
from playpress.layouts.lessons import list_questions as layout
from playpress.layouts.lessons.elements import Thumbnails
from playpress.layouts.lessons.list_questions import GAP, LETTER_GAP, ListQuestion, Part
from playpress.layouts.lessons.worksheet import AnyQuestion
from playpress.lessons.activities.dealing import apart
from playpress.lessons.source import QuestionSetter

TYPED_GAP = re.compile(r"\[…\]|_{2,}|[□☐]|(?<=[-+−×÷=] )[?_]|[?_](?= [-+−×÷=])")
PLAIN_SUM = re.compile(r"([1-9]\d*) ?([-+−×x*÷]) ?([1-9]\d*)")
USUAL = {
    1: ("match", "choose", "letters", "gap"),
    2: ("match", "gap", "letters", "quiz"),
    3: ("choose", "gap", "letters", "quiz"),
}
MOST_PARTS = {1: 4, 2: 6, 3: 6}
SPARE = 30  # items, from which a question takes those that its sheet does not have yet
LONGEST_IN_A_BANK = 18  # letters
VERDICTS = (
    "True False", "T F", "Yes No", "Vrai Faux", "Richtig Falsch", "Wahr Falsch",
    "Verdadero Falso", "Verdadeiro Falso", "Vero Falso", "Waar Onwaar",
)  # fmt: skip

Ask = Callable[[Item, int, Random], Part | None]
"""Asks an item in one way at a level, or gives None if it cannot be asked so."""


class ListQuestions:
    """The `QuestionSource` for a list."""

    def __init__(self, listed: LessonList, thumbnails: Thumbnails) -> None:
        self._listed, self.thumbnails = listed, thumbnails
        self._items = cache(self._suitable)
        setters: dict[str, QuestionSetter] = {
            "match": partial(self._question, layout.Matching, _plainly),
            "choose": partial(self._question, layout.Choose, self._with_choices),
            "letters": partial(self._question, layout.MissingLetters, self._with_letters_missing),
            "gap": partial(self._question, layout.FillGaps, _with_a_gap),
            "cover": partial(self._question, layout.Cover, self._to_copy),
            "quiz": self._quiz,
        }
        self._levels = {
            name: [level for level in USUAL if setter(level, Random(0))]
            for name, setter in setters.items()
        }
        self.topics: Mapping[str, QuestionSetter] = {
            name: partial(self._or_quiz, setter)
            for name, setter in setters.items()
            if self._levels[name]
        }

    def usual_topics(self, level: int) -> Sequence[str]:
        possible = [name for name, levels in self._levels.items() if level in levels]
        usual = [name for name in USUAL[level] if name in possible]
        return usual if usual[2:] else possible

    def _suitable(self, level: int) -> list[Item]:
        """List a level's items that are not too long for a sheet, each question only once."""
        items = {item.question: item for item in reversed(self._listed.at(level))}.values()
        depths = {i: layout.depth(i.question, 90) + layout.depth(i.match, 90) for i in items}
        answers = {item.match.words.capitalize() for item in items}
        pairs = sorted(map(str.split, VERDICTS), key=lambda pair: not answers.issuperset(pair))
        return [_with_verdicts(item, pairs) for item in items if depths[item] <= layout.ROOM]

    def _question(
        self, sort: type[ListQuestion], ask: Ask, level: int, rng: Random
    ) -> ListQuestion | None:
        items = rng.sample(self._items(level), len(self._items(level)))
        parts = list(islice(filter(None, (ask(item, level, rng) for item in items)), SPARE))
        if sort is layout.Matching:
            kept = apart((part.item for part in parts), SPARE, self._listed.clash)
            parts = [part for part in parts if part.item in kept]
        are_words = all(
            p.answer and p.answer.is_word and len(p.answer.words) <= LONGEST_IN_A_BANK
            for p in parts
        )
        has_bank = sort is layout.FillGaps and level < 3 and are_words
        # A short list is shared among the questions, as no item stands twice on a sheet.
        most = min(MOST_PARTS[level], max(4, math.ceil(len(items) / 4)))
        return sort((), has_bank=has_bank).of_first(parts, most)

    def _or_quiz(self, setter: QuestionSetter, level: int, rng: Random) -> AnyQuestion | None:
        """Set a topic's question. A level at which it has none still gets one about the list."""
        return setter(level, rng) or self._quiz(level, rng)

    def _quiz(self, level: int, rng: Random) -> ListQuestion | None:
        """Ask for answers, for right choices or for sentences, as an item at random needs."""
        for item in rng.sample(self._items(level), len(self._items(level))):
            for sort, ask in UNAIDED:
                if ask(item, level, rng):
                    return self._question(sort, ask, level, rng)
        return None

    def _with_choices(self, item: Item, level: int, rng: Random) -> Part | None:
        """Give an item its own choices, or its answer among those of others that do not fit it."""
        if item.choices or not item.answer:
            return _with_own_choices(item, level, rng)
        items, count = self._items(level), 3 if level == 1 else 4
        others = [e for e in rng.sample(items, min(len(items), 12)) if e.answer and not e.choices]
        others.sort(key=lambda each: _unlikeness(each.match, item.match))
        choices = [each.match for each in apart([item, *others], count, self._listed.clash)]
        rng.shuffle(choices)
        return Part(item, item.question, item.answer, tuple(choices)) if choices[1:] else None

    def _to_copy(self, item: Item, level: int, rng: Random) -> Part | None:
        spelt = self._listed.spelling(item)
        return Part(item, spelt[0], spelt[0]) if spelt else None

    def _with_letters_missing(self, item: Item, level: int, rng: Random) -> Part | None:
        """Hide a word's bold letters, as of its sound, or else more of them at each level.

        Unless it has a clue, what is left must fit no other word of the list.
        """
        if not (spelt := self._listed.spelling(item)):
            return None
        word, clue = spelt
        letters = word.words
        marked = [run.bold for run in word.text for _ in run.text]
        bold = [n for n, is_bold in enumerate(marked) if is_bold and not all(marked)]
        # Each word keeps its first letter, and an article all of them.
        tails = re.finditer(r"(?<=[^\W\d_])[^\W\d_]{2,}", letters)
        if not (places := [n for tail in tails for n in range(*tail.span())]):
            return None
        count = (1, max(len(places) // 3, 1), (len(places) + 1) // 2)[level - 1]
        for hidden in [bold] if bold else (rng.sample(places, n) for n in (count, 1, 1)):
            shown = "".join(LETTER_GAP if n in hidden else own for n, own in enumerate(letters))
            pattern = re.compile(re.escape(shown).replace(LETTER_GAP, "."), re.IGNORECASE)
            fitting = (pattern.fullmatch(each.question.words) for each in self._items(level))
            if clue or sum(map(bool, fitting)) == 1:
                return Part(item, Side.saying(shown), word, (clue,) if clue else ())
        return None


def _with_verdicts(item: Item, pairs: Sequence[Sequence[str]]) -> Item:
    """Give a statement that is true or false those two to choose from."""
    is_statement = (
        not item.choices and " " in item.stem.words and not TYPED_GAP.search(item.stem.words)
    )
    for pair in pairs if is_statement else ():
        if item.match.words.capitalize() in pair:
            return replace(item, choices=tuple((Run(word),) for word in pair))
    return item


def _unlikeness(one: Side, other: Side) -> tuple[bool, Fraction]:
    """Rank a wrong choice: the most tempting is written like the right one, and is near it."""
    lettered = (re.sub(r"[^\W\d]+( [^\W\d]+)*", "a", side.words) for side in (one, other))
    forms = {re.sub(r"\d+", "0", form) for form in lettered}
    first, second = (answer_value(side.words) for side in (one, other))
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return len(forms) > 1, abs(first - second)
    return len(forms) > 1, Fraction()


def _plainly(item: Item, level: int, rng: Random) -> Part | None:
    return Part(item, item.question, item.answer) if item.answer and not item.choices else None


def _with_own_choices(item: Item, level: int, rng: Random) -> Part | None:
    choices = tuple(map(Side.of, item.choices))
    return Part(item, item.stem, item.answer, choices) if choices else None


def _openly(item: Item, level: int, rng: Random) -> Part | None:
    """Ask for an answer that can be written. That of a sum goes in a box where it belongs."""
    if item.choices or item.is_bare_word or (item.answer and item.answer.icon):
        return None
    text, words = item.question.text, item.question.words
    if len(TYPED_GAP.findall(words)) == 1:
        text = tuple(run._replace(text=TYPED_GAP.sub(GAP, run.text)) for run in text)
    elif is_sum(words) and "=" not in words.rstrip("= ") and "[" not in item.match.words:
        text = (*text, Run(f" {GAP}" if "=" in words else f" = {GAP}"))
    return Part(item, item.question._replace(text=text), item.answer)


def _with_a_gap(item: Item, level: int, rng: Random) -> Part | None:
    """Ask an item that has a gap or whose answer is a word, or hide one number of a sum."""
    if not (part := item.answer and _openly(item, level, rng)):
        return None
    if (terms := PLAIN_SUM.fullmatch(item.question.words)) and item.match.words.isdecimal():
        first, sign, second = terms.groups()
        ways = (f"{first} {sign} {GAP}", second), (f"{GAP} {sign} {second}", first)
        asked, hidden = rng.choice(ways[:1] if level == 1 else ways)
        return Part(item, Side.saying(f"{asked} = {item.match.words}"), Side.saying(hidden))
    return part if GAP in part.shown.words or (item.match.is_word and level < 3) else None


def _in_a_sentence(item: Item, level: int, rng: Random) -> Part | None:
    return Part(item, item.question, None) if item.is_bare_word else None


UNAIDED: Sequence[tuple[type[ListQuestion], Ask]] = (
    (layout.Written, _openly),
    (layout.Choose, _with_own_choices),
    (layout.Sentences, _in_a_sentence),
)

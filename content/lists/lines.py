"""Reads the marks on a list's lines once, for every format: gaps, bullets, numbers and bold."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from playpress.content.files.spelling import INVISIBLE
from playpress.content.lists.sums import is_sum
from playpress.content.lists.vocabulary import says

BULLET = re.compile(r"(?:(?:[-*+–—]\s+)?\[[ xX*]?\]\s+|[-*+–—]\s+|[•·▪◦●○■‣➢\uf0b7]\s*)(?=\S)")
NUMBER = re.compile(
    r"[(\[]?(\d{1,4})(?:(?:\\| (?=\. ))?(?:[.):]-|[.)\]、．]+)(?:\s+|(?=[^\W\d_]))"
    r"| ?[-–:] (?=[^\W\d_].*\?))(?=\S)"
)
SLIP = r" ?[-–:,] ?(?=[^\W\d_]{2})"
"""What may stand after the next number in a list, in place of the sign that the others have."""
BETWEEN_SUMS = re.compile(r"(?<=[\d=])(?:\t|[\s_]{2})[\s_]*+(?=\d[^=]{0,99}=)")
FURTHER_NUMBER = re.compile(r"(?:\t|  )\s*+(?!1\b)(\d{1,3})[.)]\s+")
RULE = re.compile(r"([-=_*~#] ?){3,}|--|```\w*|(?i:show|reveal) [aA]nswer")
NUMBER_ALONE = re.compile(r"(?:// ?|\(?(?=\d+[.)]))(\d{1,3})[.)]?\s*")
MARKDOWN = re.compile(
    r"(?:> +)?(?P<heading>#{1,6} +)?(?:\*\*(?P<bold>[^*]+)\*\*|(?P<plain>.*))", re.DOTALL
)
BOLD_LABEL = re.compile(r"\*\*([^*]{1,20}(?:[:.)]|(?=\*\*:)))\*\*(?=.)")
LINK = re.compile(r"\[([^\[\]]{1,200})\]\(https?:\S{1,500}\)")
LETTERED = re.compile(
    r"[(\[]?(?P<letter>[a-zA-Z])(?:\) *|[:.\]]\s+|\.(?=\w\w)| [-–] |[、．])\s*(?=\S)"
)
ENTRY_LIKE = re.compile(r"[?？\t{]|^(?i:q|question|answer)\b|^Q?\d+[.):]")
NOT_LATIN = r"[^\W\0-\u036f\u1e00-\u1eff]"
MOST_SENTENCES, MOST_ABREAST = 3, 20


class ListLine(NamedTuple):
    """A line that has something on it."""

    row: int
    """The index of its row, from 0."""
    text: str
    """Without its bullet or number."""
    typed: str
    """With them."""
    number: int | None = None
    after_gap: bool = False
    is_bold: bool = False

    @property
    def has_mark(self) -> bool:
        """Whether it has a bullet or a number."""
        return self.text != self.typed


def list_lines(raw: Sequence[str]) -> list[ListLine]:
    """Take the blank lines and rules out of a list, and the bullets and numbers off its lines."""
    lines = list(_lines(raw))
    lines = _under_their_headings(lines, raw) or lines
    is_quiz = any("?" in line.text or line.text.startswith("a)") for line in lines)
    numbers = [line.number for line in lines if line.number is not None]
    steps = [after - before for before, after in pairwise(numbers) if after != 1]
    is_out_of_order = min(steps, default=0) < 0 and 2 * steps.count(1) < len(steps)
    if (len({*numbers}) == 1 or is_out_of_order) and not is_quiz:  # "1. FC Köln", "3. Oktober"
        lines = [e._replace(text=e.typed, number=None) if e.number else e for e in lines]
    if is_quiz and not numbers:
        lines = _outline_numbered(lines, raw)
    if any(_is_equation(line.text) for line in lines[:9] if not line.has_mark):
        lines = list(map(_with_minus, lines))
    return [each for line in lines for each in _side_by_side(line, is_quiz=is_quiz)]


def _under_their_headings(lines: Sequence[ListLine], raw: Sequence[str]) -> list[ListLine]:
    """Make a pair of each Markdown heading and its sentences, if a glossary is all that it is."""
    heads = {row: text.strip("# ") for row, text in enumerate(raw) if re.match("#+ ", text)}
    starts = [-1, *heads]
    pairs = []
    for at, run in groupby(lines, lambda line: bisect(starts, line.row) - 1):
        texts, head = [line.text for line in run], heads.get(starts[at], "")
        is_prose = all(re.fullmatch(r"[^\t= ]* .*[.!?]\W?", text) for text in texts)
        is_prose = is_prose and "?" not in texts[0]
        if not head or texts[MOST_SENTENCES:] or not is_prose or says(head, "section"):
            return []
        pair = f"{head}\t" + "\n".join(texts)
        pairs.append(ListLine(starts[at], pair, pair, after_gap=True))
    return pairs if pairs[2:] else []


def _outline_numbered(lines: list[ListLine], raw: Sequence[str]) -> list[ListLine]:
    """Take the outer bullets for numbers, if the first has an indented line under it."""
    is_inner = [raw[line.row][:1].isspace() for line in lines] + [False]
    outer = [at for at, line in enumerate(lines) if line.has_mark and not is_inner[at]]
    numbers = {at: number for number, at in enumerate(outer, 1)}
    if not (outer and is_inner[outer[0] + 1]):
        return lines
    return [line._replace(number=numbers.get(at)) for at, line in enumerate(lines)]


def _is_equation(text: str) -> bool:
    """Tell whether a text is a sum, with its answer or without."""
    return is_sum(text) or is_sum(text.partition("=")[0].strip())


def _side_by_side(line: ListLine, *, is_quiz: bool) -> list[ListLine]:
    """Part a line of sums that each have an equals sign, or of entries that each have a number."""
    sums = BETWEEN_SUMS.split(line.text, MOST_ABREAST)
    if sums[1:] and all(_is_equation(each) and each.count("=") == 1 for each in sums):
        return [line._replace(text=each, typed=each) for each in sums]
    first, *rest = FURTHER_NUMBER.split(line.text, MOST_ABREAST)
    if is_quiz or not (line.number and rest):
        return [line]
    numbered = zip([line.number, *map(int, rest[::2])], [first, *rest[1::2]], strict=True)
    return [ListLine(line.row, text, f"{number}. {text}", number) for number, text in numbered]


def _with_minus(line: ListLine) -> ListLine:
    """Take the dash in `- 4 + 10` for a sign, and not for a bullet."""
    signed, count = re.subn(r"^[-–] +(?=\d)", "-", line.typed)
    return line._replace(text=signed, typed=signed) if count else line


def may_be_entry(text: str) -> bool:
    """Tell whether a line has the marks of a question or an answer, which no title has."""
    return bool(ENTRY_LIKE.search(text) or says(text, "key_heading"))


def _lines(raw: Sequence[str]) -> Iterator[ListLine]:
    """Yield each line but for rules, and for headings that are marked as Markdown marks them."""
    last, count, alone = None, 0, dict[int, str]()
    for row, (given, below) in enumerate(pairwise([*raw, ""])):
        cleaned = LINK.sub(r"\1", INVISIBLE.sub("", given)).replace("\xa0", " ")
        cleaned = re.sub(r"\s{9,}", lambda gap: "\t" if "\t" in gap[0] else "   ", cleaned)
        if not cleaned.strip() or not (marks := MARKDOWN.fullmatch(_trimmed(cleaned))):
            continue
        typed = BOLD_LABEL.sub(r"\1", marks["plain"] or marks["bold"] or "", count=1)
        typed = marks[0] if marks["bold"] and LETTERED.match(typed) else typed  # a right choice
        is_title = (marks["heading"] or below.startswith("===")) and not may_be_entry(typed)
        if (lone := NUMBER_ALONE.fullmatch(typed)) and int(lone[1]) in (1, count + 1):
            count, alone = int(lone[1]), {row + 1: f"{lone[1]}. "}  # it numbers the line below
        elif typed and not is_title and not RULE.fullmatch(typed):
            typed = typed if NUMBER.match(typed) else alone.get(row, "") + typed
            text = typed[bullet.end() :] if (bullet := BULLET.match(typed)) else typed
            number = NUMBER.match(text) or (count and re.match(rf"({count + 1}){SLIP}", text))
            text, count = (text[number.end() :], int(number[1])) if number else (text, count)
            text = bold[1] if number and (bold := re.fullmatch(r"\*\*([^*]+)\*\*", text)) else text
            after_gap, last = last is not None and last < row - 1, row
            own = int(number[1]) if number else None
            yield ListLine(row, text, typed, own, after_gap, bool(marks["bold"]))


def _trimmed(line: str) -> str:
    """Take the spaces off a line. A tab at its end stays, as the sign before a missing answer."""
    return line.strip() if line.rstrip().endswith("**") else line.lstrip().rstrip(" ")

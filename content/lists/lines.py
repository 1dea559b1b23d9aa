"""Tidies a list's lines once, for every format: blank lines, titles, bullets and numbering."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from playpress.content.files.spelling import INVISIBLE
from playpress.content.lists.sums import is_sum
from playpress.content.lists.vocabulary import says

BULLET = re.compile(r"(?:(?:[-*+–—]\s+)?\[[ xX*]?\]\s+|[-*+–—]\s+|[•·▪◦●○■‣➢\uf0b7]\s*)(?=\S)")
NUMBER = re.compile(
    r"\(?(\d{1,4})(?:(?:\\| (?=\. ))?(?:[.):]-|[.)、．]+)(?:\s+|(?=[^\W\d_]))"
    r"| ?[-–:] (?=[^\W\d_].*\?))(?=\S)"
)
SLIP = r" ?[-–:,] ?(?=[^\W\d_]{2})"
"""What may stand after the next number in a list, in place of the sign that the others have."""
RULE = re.compile(r"([-=_*~#] ?){3,}|--|```\w*")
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
PAIR_LIKE = re.compile(r" [-–—=] |[,;|]|: |::")
MOST_TITLE_LINES, MOST_PREFACE_LINES, LONGEST_TITLE, MOST_SENTENCES = 6, 12, 200, 3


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

    @property
    def has_mark(self) -> bool:
        """Whether it has a bullet or a number."""
        return self.text != self.typed


class Lines(NamedTuple):
    """The lines that may hold entries, and the rows of those that were taken for titles."""

    body: Sequence[ListLine]
    titles: Sequence[int]
    """Less any that are marked as titles, of which nobody need be told."""


def tidied(raw: Sequence[str]) -> Lines:
    """Take the titles and rules out of a list, and the bullets and numbers off its lines."""
    lines = list(_lines(raw))
    lines = _under_their_headings(lines, raw) or lines
    numbers = {line.number for line in lines if line.number is not None}
    is_quiz = any("?" in line.text or line.text.startswith("a)") for line in lines)
    if len(numbers) == 1 and not is_quiz:  # as in "1. FC Köln"
        lines = [e._replace(text=e.typed, number=None) if e.number else e for e in lines]
    if is_quiz and not numbers:
        lines = _outline_numbered(lines, raw)
    if any(is_sum(line.text) for line in lines[:9] if not line.has_mark):
        lines = list(map(_with_minus, lines))
    titles = {line.row for line in lines[: _title_lines(lines)]}
    titles |= {line.row for line in (*_section_headings(lines), *_closing_words(lines))}
    gaps = {b.row for a, b in pairwise(lines[1:]) if a.row in titles and a.after_gap}
    body = (e._replace(after_gap=True) if e.row in gaps else e for e in lines)
    return Lines([line for line in body if line.row not in titles], sorted(titles))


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
        if not cleaned.strip() or not (marks := MARKDOWN.fullmatch(cleaned.lstrip().rstrip(" "))):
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
            yield ListLine(row, text, typed, int(number[1]) if number else None, after_gap)


def _title_lines(lines: Sequence[ListLine]) -> int:
    """Count the lines above the first number or bullet, or else a first line that is a title."""
    marked = [place for place, line in enumerate(lines) if line.has_mark]
    if len(lines) < 3 or marked[:1] == [0] or may_be_entry(first := lines[0].text):
        return 0
    if marked[1:] and marked[0] <= MOST_TITLE_LINES:
        ones = [place for place in marked if lines[place].number == 1]
        if ones == marked[:1] or marked == list(range(marked[0], len(lines))):
            return 0 if any(may_be_entry(line.text) for line in lines[: marked[0]]) else marked[0]
    is_named, is_second_named = (
        len(line.text) < LONGEST_TITLE and says(line.text, "title") for line in lines[:2]
    )
    if PAIR_LIKE.search(first):
        return int(is_named and lines[1].after_gap)
    if not re.search(r"\d", first) and all(is_sum(line.text) for line in lines[1:]):
        return 1
    if is_second_named and [" " in line.text for line in lines[:4]] == [True, True, False, False]:
        return 2
    is_apart = [line for line in lines if line.after_gap] == [lines[1]] and not first[0].islower()
    return int((is_named or is_apart) and not LETTERED.match(lines[1].text))


def without_remarks(lines: Sequence[ListLine]) -> list[Sequence[ListLine]]:
    """List what is left without what could be a preface, or a postscript to a quiz."""
    last = takewhile(_is_loose, reversed(lines))
    gaps = [count for count, line in enumerate(last, 1) if line.after_gap]
    is_quiz = any(line.number or says(line.text, "answered") for line in lines[:MOST_PREFACE_LINES])
    ends = [len(lines) - count for count in gaps[:1] + gaps[1:][-1:] if is_quiz]
    return [lines[a:b] for b in (None, *ends) for a in (0, *_prefaces(lines)) if lines[a:b]][1:]


def _is_loose(line: ListLine) -> bool:
    """Tell whether nothing marks a line as a part of an entry."""
    return not (line.number or may_be_entry(line.text) or LETTERED.match(line.text.lstrip("*")))


def _prefaces(lines: Sequence[ListLine]) -> Iterator[int]:
    """Count the lines that could be a preface: the first, or all above a gap or question 1."""
    gap = next((n for n, line in enumerate(lines[:4]) if n and line.after_gap), 1)
    for head in dict.fromkeys((1, gap)) if lines[gap + 1 :] and lines[0].typed[0].isupper() else ():
        if not any(may_be_entry(e.typed) or says(e.typed, "asks") for e in lines[:head]):
            yield head
    for head, (above, line) in enumerate(pairwise(lines[:MOST_PREFACE_LINES]), 1):
        if says(above.text, "answered") or says(above.typed, "first_question"):
            return
        if line.after_gap and says(line.typed, "first_question"):
            yield head


def _section_headings(lines: Sequence[ListLine]) -> Iterator[ListLine]:
    """Yield such lines as `Round 2` and `Animals:`, and any others between those and a number."""

    def is_bare(line: ListLine) -> bool:
        return not line.has_mark and _is_loose(line)

    for place, (line, below) in enumerate(pairwise(lines)):
        if not is_bare(line) or LETTERED.match(below.text):
            continue
        run = list(takewhile(is_bare, lines[place : place + 3]))
        is_section, above = says(line.text, "section"), lines[place - 1]
        ends_bullets = above.has_mark and above.number is None and below.has_mark
        ends_numbers = above.number and is_section and ": " not in line.text
        is_at_start = line.after_gap or not place or ends_bullets or ends_numbers
        is_lead_in = line.text.endswith(":") and (not place or len(line.text.split()) <= 3)
        is_alone = line.after_gap and below.after_gap and below.number == 1
        if is_section and any(each.number for each in lines[place + len(run) :][:1]):
            yield from run
        elif is_alone or (is_at_start and (is_section or is_lead_in)):
            yield line


def _closing_words(lines: Sequence[ListLine]) -> Iterator[ListLine]:
    """Yield a last line such as `Note: …` or `Good luck!`, unless the entries are like it."""
    for line in (
        each for each in lines[2:][-1:] if says(each.text, "closing") and not each.has_mark
    ):
        is_note = ": " in line.text and not any(": " in each.text for each in lines[1:-1])
        is_apart = line.after_gap and not all(each.after_gap for each in lines[1:])
        if line.text[0].isupper() and (is_note or is_apart):
            yield line

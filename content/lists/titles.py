"""Tells the titles, headings and remarks of a list from its entries."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from playpress.content.lists.lines import LETTERED, ListLine, list_lines, may_be_entry
from playpress.content.lists.sums import is_sum
from playpress.content.lists.vocabulary import says

PAIR_LIKE = re.compile(r" [-–—=] |[,;|]|: |::")
HAS_SIGN = re.compile(r"\S\s*(?:\t|[=|→—–]|\s-|-\s|->|:\s|\s/\s)")
MOST_TITLE_LINES, MOST_PREFACE_LINES = 6, 12
LONGEST_TITLE, LONGEST_TOPIC = 200, 6  # letters, and words


class Lines(NamedTuple):
    """The lines that may hold entries, and the rows of those that were taken for titles."""

    body: Sequence[ListLine]
    titles: Sequence[int]
    """Less any that are marked as titles, of which nobody need be told."""


def tidied(raw: Sequence[str]) -> Lines:
    """Read a list's lines, and take out those that can be no entries in any format."""
    lines = list_lines(raw)
    titles = {line.row for line in lines[: _title_lines(lines)]}
    for headings in _letterhead, _section_headings, _topics, _instructions, _closing_words:
        titles |= {line.row for line in headings(lines)}
    gaps = {b.row for a, b in pairwise(lines[1:]) if a.row in titles and a.after_gap}
    body = (e._replace(after_gap=True) if e.row in gaps else e for e in lines)
    return Lines([line for line in body if line.row not in titles], sorted(titles))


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
        is_of_a_unit = says(PAIR_LIKE.split(first)[-1], "section") and lines[1].text.islower()
        return int(is_of_a_unit or (is_named and lines[1].after_gap))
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

    are_pairs = all(HAS_SIGN.search(line.text) for line in lines)
    for place, (line, below) in enumerate(pairwise(lines)):
        is_close = not (line.after_gap or below.after_gap or below.has_mark)
        is_like_the_rest = are_pairs and is_close and not below.text[0].islower()
        has_words = ": " in line.text and line.text.count(",") > 1  # as in "Week 1: cat, hat, mat"
        if not is_bare(line) or LETTERED.match(below.text) or is_like_the_rest or has_words:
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


def _topics(lines: Sequence[ListLine]) -> list[ListLine]:
    """List the lines that lack what all the others have, if each is set out as a heading is."""
    if any(LETTERED.match(e.text) or says(e.text, "answered") for e in lines):
        return []
    are_close = not all(line.after_gap for line in lines[1:])
    are_plain = not all(line.is_bold for line in lines[1:])

    def stands_out(line: ListLine) -> bool:
        is_apart = are_close and (line.after_gap or line is lines[0]) and not line.text[0].islower()
        is_short = len(line.text.split()) <= LONGEST_TOPIC and not says(line.text, "asks")
        is_bare = is_short and _is_loose(line) and not line.has_mark
        return is_bare and (is_apart or (are_plain and line.is_bold) or line.text.isupper())

    # A sign or a number is surer than a small letter, and so needs fewer headings and entries.
    for has_it, least in (
        (signs := [bool(HAS_SIGN.search(line.text)) for line in lines], 1),
        (["," in line.text for line in lines], 1),
        ([bool(line.number) for line in lines], 1),
        ([line.text[0].islower() for line in lines], 2),
    ):
        first = has_it.index(True) if True in has_it[: MOST_TITLE_LINES + 2] else len(lines)
        first -= bool(first) and stands_out(lines[first - 1])  # any above that are titles
        places = [at for at in range(first, len(lines)) if not has_it[at]]
        run = 2 if least == 1 or all(signs) else 3
        are_over_runs = all(sum(has_it[at + 1 : at + run + 1]) == run for at in places)
        if places[least - 1 :] and are_over_runs and all(stands_out(lines[at]) for at in places):
            return [lines[at] for at in places]
    return []


def _letterhead(lines: Sequence[ListLine]) -> Sequence[ListLine]:
    """List the first lines if they have the only capitals and a gap, or are a worksheet's own."""
    gaps = [at for at, line in enumerate(lines) if at and line.after_gap]
    head = lines[: gaps[0]] if 0 < len(gaps) < len(lines) - 1 else ()
    capitals = [line for line in lines if not line.typed[0].islower()]
    if len(gaps) == 1 and capitals == head and len(head) <= 3 <= len(lines) - len(head):
        return head if all(map(_is_loose, head)) else ()
    filled_in = list(takewhile(lambda line: says(line.text, "form"), lines[:3]))
    head = filled_in if filled_in[1:] and lines[len(filled_in) + 2 :] else head
    ends = (*lines[:3], *lines[3:][-2:])
    fields = [e for e in ends if says(e.text, "form") and (e in head or "__" in e.text)]
    return fields + [e for e in lines[:1] if lines[2:] and says(e.text.rstrip("?:"), "lead_in")]


def _instructions(lines: Sequence[ListLine]) -> list[ListLine]:
    """List the sentences that stand above and below a list of single words."""
    places = [at for at, line in enumerate(lines) if line.text.islower() and " " not in line.text]
    if not places[3:] or places != list(range(places[0], places[-1] + 1)):
        return []
    around = [*lines[: places[0]], *lines[places[-1] + 1 :]]
    sentences = [e for e in around if e.text.count(" ") > 2 or says(e.text, "closing")]
    return [e for e in sentences if e.typed[0].isupper() and _is_loose(e) and not around[5:]]


def _closing_words(lines: Sequence[ListLine]) -> Sequence[ListLine]:
    """List the last lines if they are such as `Note: …` or `Good luck!`, and unlike the entries."""
    if not lines[2:]:
        return ()
    *above, last = lines
    is_signed = above[-1].after_gap and not (last.after_gap or HAS_SIGN.search(last.text))
    for *body, line in [lines, above] if is_signed and _is_loose(last) else [lines]:
        is_note = ": " in line.text and not any(": " in each.text for each in body[1:])
        is_apart = line.after_gap and not all(each.after_gap for each in body[1:])
        is_worded = says(line.text, "closing") and line.text.lstrip("*_")[:1].isupper()
        if is_worded and not line.has_mark and (is_note or is_apart):
            return lines[len(body) :]
    return ()

"""Reads typed lists with an entry on each line: two sides with a sign between, or words alone."""

import re
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import islice
from math import inf
from typing import NamedTuple

from playpress.content.lists.entries import ListEntry, UnfitError
from playpress.content.lists.lines import NOT_LATIN, ListLine
from playpress.content.lists.quiz import is_marked, is_question
from playpress.content.lists.sums import is_sum
from playpress.content.lists.vocabulary import TYPED, says

TAB = r"\s*\t\s*"
ARROW = r"\s*(?:<?[-=]+>|<>|(?<=\s)~(?=\s)|[→⇒↔|]|([-=:;/#~@$%^+])\1+)\s*"
EQUALS = r"\s*(?<![<>=!])=(?![=>])\s*"
DASH = r"\s[-–]\s+|\s[-–](?!\d)|\s*—\s*|(?<=[^\W\d]|[?)])[-–]\s+(?!(?:and|or|und|oder) )"
COLON = r"(?<!\d)\s?:\s+|(?<=\d):\s+|\s:\s(?!\d)|\s*：\s*"
BARE_COLON = r"(?<=[^\W\d]):(?=\w)"
SEMICOLON, GAP = r"\s*;\s*", r"\s{2,}"
QUESTION_END = r"(?<=\?)[\s,;]+(?=[^?]*$)|(?<=[a-z]{3}[.!])\s+(?=[^?.!]*$)"
COMMA, SPACED_COMMA = r",(?! )(?!(?<=\d,)\d{3}\b)", r",\s+"
VERDICT = f"(?i:{TYPED.source('true_or_false')})"
NEW_SCRIPT = rf"(?<=[a-z.)])\s(?={NOT_LATIN})|(?<={NOT_LATIN})\s(?=[A-Z]?[a-z])"
ANY_STRONG = f"{ARROW}|{EQUALS}|{DASH}|{COLON}"
SIGNS = (
    (TAB,), (ARROW,), (EQUALS, DASH, COLON), (SEMICOLON,), (VERDICT,), (QUESTION_END,),
    (BARE_COLON,),
    (COMMA,), (SPACED_COMMA,), (GAP,), (ANY_STRONG,), (NEW_SCRIPT,),
)  # fmt: skip
"""What may stand between the sides, the surest first. Those in one group are equally sure."""
MAY_END = (ARROW, EQUALS, DASH, SEMICOLON, COMMA)
"""A line that ends in one of these lacks its answer. With a colon, it may be a heading."""
IN_BRACKETS = r"\s+(?=\([^()]*\)$)"
DOUBTFUL = (r"(?<=\w\w)-(?=\w\w)", IN_BRACKETS, r"(?<=\))\s+(?=\w)", r"\s/\s", ", ")
"""These are as often part of the words. On every line, they make a list unclear."""
NO_SIGN_WITHIN = re.compile(
    r"\{\{.{0,999}\}\}|</?\w[^<>]{0,200}>|&#?\w{1,9};|(?<=\()[^()]{0,200}(?=\))|https?:\S+"
)
MOST_SIGNS = 50  # on a line, beyond which one more changes nothing
BETWEEN_WORDS = re.compile(r"\s*[,;\t]\s*")


class Cut(NamedTuple):
    """A line as it would be parted at one sign."""

    before: str
    sign: str
    after: str

    @property
    def is_possible(self) -> bool:
        """Whether the question has any question mark, and what follows could be its answer."""
        is_task = not self.sign.strip() and says(self.after, "no_answer")
        return bool(self.after) and not is_task and ("?" in self.before or "?" not in self.after)

    @property
    def words(self) -> int:
        """How many its question has."""
        return len(re.findall(r"\w+", self.before))

    @property
    def is_within_sum(self) -> bool:
        are_figures = self.before[-1].isdigit() and self.after[:1].isdigit()
        return are_figures and self.sign.strip() in ("-", "–", ",")

    def entry(self, row: int) -> ListEntry:
        """Make the entry, less bold across the sign, or brackets that only set its answer apart."""
        if self.before.count("**") % 2 and self.after.count("**") % 2:
            return ListEntry(
                row, self.before.replace("**", ""), self.after.replace("**", "").strip()
            )
        is_set_apart = not self.sign.strip() and re.fullmatch(r"\([^()]*\)", self.after)
        return ListEntry(row, self.before, self.after[1:-1] if is_set_apart else self.after)


def pairs(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Part every line at the surest sign that they all have."""
    if examples := _examples(lines):
        entries = pairs([e for e in lines if e.row - 1 not in examples], is_forced=is_forced)
        return [entry._replace(explanation=examples.get(entry.row, "")) for entry in entries]
    lines = _rows_apart(lines[0]) if len(lines) == 1 else _with_further_lines(lines)
    if is_forced:
        return _parted_anyhow(lines)
    stopped = UnfitError()
    for signs in SIGNS[:1] if any("\t" in line.text for line in lines) else SIGNS:
        readings = []
        for sign in signs:
            try:
                readings.append(_parted(lines, sign))
            except UnfitError as fault:
                stopped = stopped.or_later(fault)
        for alike in zip(*readings, strict=True):
            if len(set(alike)) > 1:
                raise UnfitError(alike[0].row, "has two signs that could end its question")
        if readings:
            return readings[0]
    raise stopped


def quizlet(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read an export with tabs, in which each line without one goes on with the answer above."""
    if not is_forced or "\t" not in lines[0].text:
        raise UnfitError
    return _parted_anyhow(_joined(lines, ["\t" not in line.text for line in lines]))


def words(lines: Sequence[ListLine], *, is_forced: bool) -> list[ListEntry]:
    """Read entries with no answers, and give up on any line that another format might explain."""
    labelled = [line.text.partition(": ") for line in lines]
    if all(says(label, "of_words") and rest.count(",") > 1 for label, _, rest in labelled):
        lines = [e._replace(text=rest) for e, (*_, rest) in zip(lines, labelled, strict=True)]
    if _run_on(lines, is_forced=is_forced):
        each = ((line, word) for line in lines for word in BETWEEN_WORDS.split(line.text))
        lines = [line._replace(text=word) for line, word in each if word]
    filled_in = {line: entry for line in lines if (entry := _gap_filled(line))}
    if not is_forced:
        _refuse_other_formats([line for line in lines if line not in filled_in])
    return [filled_in.get(e) or ListEntry(e.row, " ".join(e.text.split())) for e in lines]


def _examples(lines: Sequence[ListLine]) -> dict[int, str]:
    """Give what is labelled as an example or the like by the row above it, if several lines are."""
    texts = {line.row - 1: line.text.strip("*_") for line in lines[1:] if not line.after_gap}
    labels = {row: TYPED.pattern("explanation").match(text) for row, text in texts.items()}
    found = {row: texts[row][label.end() :] for row, label in labels.items() if label}
    return found if len(found) > 1 and found.keys().isdisjoint(row + 1 for row in found) else {}


def _gap_filled(line: ListLine) -> ListEntry | None:
    """Read a word with a gap and then that word whole, as in `r__n - rain`."""
    for cut in _cuts(line.text, ANY_STRONG)[:1] if "_" in line.text else ():
        if fnmatchcase(cut.after, re.sub(r"[_*?\[]+", "*", cut.before)):
            return cut.entry(line.row)
    return None


def _cuts(text: str, sign: str, lead_ins: Sequence[str] = ()) -> list[Cut]:
    """List the ways to part a line at a sign."""
    masked = text if sign == VERDICT else NO_SIGN_WITHIN.sub(lambda m: "x" * len(m[0]), text)
    spans = (found.span() for found in islice(re.finditer(sign, masked), MOST_SIGNS))
    cuts = (Cut(text[:start], text[start:end], text[end:].strip()) for start, end in spans if start)
    return [cut for cut in cuts if sign == TAB or (cut.is_possible and cut.before not in lead_ins)]


def _lead_ins(lines: Sequence[ListLine]) -> list[str]:
    """Find the words before a colon that open a question, as `True or false` does."""
    starts = Counter(line.text.partition(":")[0] for line in lines if ": " in line.text)
    return [s for s, uses in starts.items() if says(s, "lead_in") or uses == len(lines) > 1]


def _parted(lines: Sequence[ListLine], sign: str) -> list[ListEntry]:
    """Part each line at the one place where it has this sign, or raise UnfitError."""
    lead_ins, entries = _lead_ins(lines), []
    found = [[] if sign != TAB and is_sum(e.text) else _cuts(e.text, sign, lead_ins) for e in lines]
    is_quiz = any("?" in line.text for line in lines)
    is_used = any(not cut.is_within_sum for cuts in found for cut in cuts)
    if (
        not is_used
        or (sign == QUESTION_END and not is_quiz)
        or (sign == NEW_SCRIPT and not all(found))
    ):
        raise UnfitError
    longest = max((cuts[0].words for cuts in found if len(cuts) == 1), default=inf)
    for line, cuts in zip(lines, found, strict=True):
        after_question = [cut for cut in cuts if cut.before.endswith("?")][-1:]
        cuts = after_question or [cut for cut in cuts if not cut.is_within_sum] or cuts
        if sign in (ARROW, EQUALS, DASH, COLON) and cuts[1:] and cuts[1].words > longest + 2:
            cuts = cuts[:1]  # for the second would leave a question far longer than any other
        if len(cuts) == 1 and not (sign == SPACED_COMMA and line.text.endswith(tuple(".!,"))):
            entries.append(cuts[0].entry(line.row))
        elif sign == EQUALS and is_sum(line.text):
            entries.append(ListEntry(line.row, line.text))
        elif not cuts and (asked := _unanswered(line.text, sign)):
            entries.append(ListEntry(line.row, asked))
        else:
            signs = "more than one sign" if cuts[1:] else "no sign"
            raise UnfitError(line.row, f"has {signs} between a question and its answer")
    return entries


def _unanswered(text: str, sign: str) -> str:
    """Give what stands before this sign, if the line ends in it."""
    ends = (re.search(f"(?:{sign})$", text + gap) for gap in ("", " ") if sign in MAY_END)
    return next((text[: end.start()] for end in ends if end), "")


def _parted_anyhow(lines: Sequence[ListLine]) -> list[ListEntry]:
    """Part each line at its first sign, by preference one that all have, or else most."""
    signs = [*(sign for group in SIGNS for sign in group), *DOUBTFUL, ","]
    lacking = {
        s: sum(not (_cuts(e.text, s) or _unanswered(e.text, s)) for e in lines) for s in signs
    }
    signs.sort(key=lambda sign: (lacking[sign] > 0, 2 * lacking[sign] >= len(lines)))
    firsts = (next((c for sign in signs for c in _cuts(e.text, sign)), None) for e in lines)
    return [
        cut.entry(line.row)
        if cut
        else ListEntry(line.row, _unanswered(line.text, signs[0]) or line.text)
        for line, cut in zip(lines, firsts, strict=True)
    ]


def _rows_apart(line: ListLine) -> list[ListLine]:
    """Part a list that is all on one line, as Quizlet saves it with a sign between its rows."""
    for between in (r"\s*([;|/#~@$%^])\1+\s*", SEMICOLON, r"\s*\|\s*"):
        rows = re.sub(between, "\n", line.text).strip().split("\n")
        for sign in (TAB, ",", DASH, EQUALS, COLON) if rows[1:] else ():
            if all(_cuts(row, sign) for row in rows):
                return [line._replace(text=row) for row in rows]
    if BETWEEN_WORDS.split(line.text)[2:] and not re.search(f"[?\t]|{ANY_STRONG}", line.text):
        raise UnfitError
    return [line]


def _with_further_lines(lines: Sequence[ListLine]) -> Sequence[ListLine]:
    """Join the lines of a long answer: those with a bullet, or all in a block between gaps."""
    firsts = [lines[0], *(line for line in lines if line.after_gap)]
    for sign in (TAB, ARROW, DASH, COLON):
        if all(_cuts(line.text, sign) for line in firsts):
            is_bare = [not _cuts(line.text, sign) for line in lines]
            if sign in (TAB, ARROW) and is_bare.count(False) == len(firsts) > 1:
                return _joined(lines, is_bare)
            is_item = (line.has_mark and not lines[0].has_mark for line in lines)
            return _joined(lines, list(map(min, is_bare, is_item)))
    return lines


def _joined(lines: Sequence[ListLine], goes_on: Sequence[bool]) -> list[ListLine]:
    whole: list[ListLine] = []
    for line, is_further in zip(lines, goes_on, strict=True):
        if is_further:
            whole[-1] = whole[-1]._replace(text=f"{whole[-1].text}\n{line.typed}")
        else:
            whole.append(line)
    return whole


def _run_on(lines: Sequence[ListLine], *, is_forced: bool) -> bool:
    """Tell whether the lines are words with commas between them, and not an entry each."""
    texts = [line.text for line in lines]
    if any(is_sum(text) or re.search(r"\?|[.!]$| [-–—=] ", text) for text in texts):
        return False
    if is_forced and all(BETWEEN_WORDS.search(text) for text in texts[:-1]):
        return True
    return all(text.count(", ") > 1 or text.endswith(",") for text in texts[:-1])


def _refuse_other_formats(lines: Sequence[ListLine]) -> None:
    lead_ins, texts = _lead_ins(lines), [line.text for line in lines]
    has_sums = any(map(is_sum, texts))
    has_questions = any(text.endswith("?") and not is_sum(text) for text in texts)
    for line in (line for line in lines if not is_sum(line.text)):
        text = line.text
        is_whole = is_question(text) or text.endswith(tuple(".!…:")) or "{{c" in text
        signs = [TAB, ANY_STRONG, r"(?<=\?)[\s,;]+(?![^?]*[?.]$)"]
        signs += [] if is_whole else ["[,;]", GAP, QUESTION_END]
        cuts = (cut for sign in signs for cut in _cuts(text, sign, lead_ins))
        if is_marked(text) or re.search(r"\{[=~#]", text):
            raise UnfitError(line.row, "is marked as part of a quiz")
        if any(not (is_whole and cut.is_within_sum) for cut in cuts):
            raise UnfitError(line.row, "has a sign that could part a question from its answer")
        is_bare = not is_whole and text.partition(":")[0] not in lead_ins
        if is_bare and (has_questions or (has_sums and re.fullmatch(r"[-\d.,/]+", text))):
            raise UnfitError(line.row, "may be an answer, or one more question")
    if any(line.number for line in lines):
        for line in (line for line in lines if line.has_mark and line.number is None):
            raise UnfitError(line.row, "has a bullet, where other lines are numbered")
    if lines[1:] and all(_cuts(text, BARE_COLON) for text in texts):
        raise UnfitError(lines[0].row, "has more than one sign between a question and its answer")
    for sign in (*DOUBTFUL, DASH) if lines[2:] else ():
        if all(_is_in_doubt(text, sign) for text in texts):
            raise UnfitError(lines[0].row, "may be one entry, or a question and its answer")


def _is_in_doubt(text: str, sign: str) -> bool:
    """Tell whether a line could be parted. A sum could if its units differ: `100 cm - 1 m`."""
    may_fill_gap = "__" in text and sign == IN_BRACKETS
    is_task = text.endswith("?") or (TYPED.pattern("no_answer").search(text) and not may_fill_gap)
    if is_task or len(cuts := _cuts(text, sign)) != 1:
        return False
    units = {re.sub(r"[\d.,\s]", "", side) for side in (cuts[0].before, cuts[0].after)}
    return len(units) > 1 and "=" not in text and sign == DASH if is_sum(text) else sign != DASH

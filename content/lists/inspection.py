"""Looks at a list's entries for signs of a misreading. It shares no code with the formats."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from playpress.content.lists.entries import ListEntry
from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.messages import quoted

LABEL = r"(q|question|ans|answer|correct|correct answer) ?\d*"
TWO_LISTS = "would be paired with an item of another list beside it"
LIST_LABEL = re.compile(r"\w+day|(Week|List|Group|Set) \w+|(?i:.*\b(words|spellings))")
BEYOND_CHANCE = 8
ALTERNATE = "may have its answer on the next line"
NO_KEY = "has choices, but nothing shows the right one here or in any other entry"
NO_QUESTION = {
    "would be a question that is only a label": rf"(?-i:Q\d+|CORRECT|ANSWER)|{LABEL}:|\d+[.)]",
    "would be a question with its label still on": rf"{LABEL}:\s.*",
    "would hold its own answer": r".*([?.]\s+\(?(ans|answer|correct): ?|\?[;|:])\w.*",
    "would be a question with no words": r"[-=_*~|#]{2,}",
    "would be a question, though it is ticked like a choice": r"(?=.*[⬜☐❌✗✘]).*[✓✔✅☑].*",
    "would be a question, though it is a key": r"(.*\W)?1\W{1,3}[a-h]\W+2\W{1,3}[a-h]\W+3\W.*",
}
NO_ANSWER = {
    "would have an answer with its label still on": r"(answer|correct):\s.*",
    "would have all its choices for its answer": (
        r"(?=.*[✓✔✅☑]).*\w\W{0,5}([✓✔✅☑⬜☐❌✗✘·•|/,;\t]|  )\W{0,5}\w.*"
    ),
}


def misreading(entries: Sequence[ListEntry]) -> tuple[int, str] | None:
    """Give a row that cannot be what its author meant, and why, if there is one."""
    for entry in entries:
        for text, signs in (entry.question, NO_QUESTION), (entry.answer, NO_ANSWER):
            for why, pattern in signs.items():
                if not entry.choices and re.fullmatch(pattern, text, re.I | re.DOTALL):
                    return entry.row, why
        if entry.choices and "?" not in entry.question and all("?" in c for c in entry.choices):
            return entry.row, "would have its parts for its choices"
        rest = " ".join(entry.choices) or entry.answer
        is_open = entry.question.count("(") > entry.question.count(")") and ")" in rest
        if is_open or entry.question.count('"') % 2 == rest.count('"') % 2 == 1:
            return entry.row, "would be cut in two within its brackets or quotation marks"
    for entry, below in pairwise(entries):
        if re.match(r"\*?[aA][.)] ", entry.question) and re.match(r"\*?[bB][.)] ", below.question):
            return entry.row, "would be a question, though it is lettered like a choice"
    answers = defaultdict[ListEntry, set[str]](set)
    for entry in entries:
        answers[entry._replace(row=0, answer="")].add(entry.answer)
    labels = sum(
        len(each) for e, each in answers.items() if len(each) > 1 and not e.question.islower()
    )
    figures = sum(entry.question.isdigit() and not entry.answer for entry in entries)
    letters = sum(
        e.answer in tuple("ABCD") and not e.choices and len(e.question) > 9 for e in entries
    )
    semicolons = {entry.answer.count(";") * (not entry.choices) for entry in entries}
    of_all = {
        "would ask only its number": all(e.question.isdigit() and e.choices for e in entries),
        "would have its question for its answer": all(
            "?" in entry.answer and "?" not in entry.question for entry in entries
        ),
        "would have all its choices for its answer": all(
            re.search(r",.*\*\*|\*\*.*,", entry.answer) for entry in entries
        ),
        TWO_LISTS: _are_two_lists(entries),
        "would have several columns for its answer": all(
            "|" in entry.answer or "\t" in entry.answer for entry in entries
        )
        or (len(semicolons) == 1 and min(semicolons) > 1),
        "would have its label still on": all(
            entry.question.lower().startswith("question ") for entry in entries
        ),
        ALTERNATE: _alternate(entries),
        "would have a choice's letter for its answer, but no choices": 2 * letters > len(entries),
        "would be one of many numbers among words": 0 < len(entries) - figures <= 3 * figures,
        "would give its own answer away": all(e.question == e.answer for e in entries),
        "would ask the same as every other": len(answers) == 1,
        "would have a label for its question, as others would": 2 * labels > len(entries),
        "would have another sum for its answer": all(
            "=" in side and not re.search(r"[^\W\d_](?! ?\d)", side)
            for entry in entries
            for side in (entry.question, entry.answer)
        ),
    }
    if entries and all(
        LIST_LABEL.fullmatch(e.question) and e.answer.count(",") > 1 for e in entries
    ):
        return entries[0].row, "would have a list of words for its answer"
    if not any(e.answer for e in entries) and (asked := [e for e in entries if e.choices]):
        return asked[0].row, NO_KEY
    reasons = (why for why, holds in of_all.items() if holds and entries[2:])
    return next(((entries[0].row, why) for why in reasons), None)


def _alternate(entries: Sequence[ListEntry]) -> bool:
    """Tell whether only every second word of a list has accents, say, or is all in capitals."""
    words = [entry.question for entry in entries]
    if len(words) % 2 or len(words) < 6 or any(entry.answer or entry.choices for entry in entries):
        return False
    for trait in str.isascii, str.isupper, str.istitle, lambda word: " " in word:
        for has_it in True, False:
            few, many = sorted(sum(trait(w) == has_it for w in words[n::2]) for n in (0, 1))
            if not few and many >= min(len(words) / 2, BEYOND_CHANCE):
                return True
    return False


def _are_two_lists(entries: Sequence[ListEntry]) -> bool:
    """Tell whether a second run of letters or numbers goes down the middle of the first lines."""
    lines = (f"{entry.question} {entry.answer}" for entry in entries[:3])
    marks = [re.search(r"\s([a-zA-Z]|\d\d?)[.)] \S", line) for line in lines]
    places = [int(m[1]) if m[1].isdigit() else ord(m[1]) for m in marks if m]
    return [after - before for before, after in pairwise(places)] == [1, 1]


def unanswered(entries: Sequence[ListEntry], file: Source) -> Iterator[Finding]:
    """Warn of each entry that lacks an answer, where it has choices or the others have answers."""
    has_answers = any(entry.answer for entry in entries)
    for entry in entries:
        if not entry.answer and (has_answers or entry.choices) and "{{c" not in entry.question:
            message = f"{quoted(entry.question)} has no answer."
            fix = "Star the right choice, or name it." if entry.choices else "Give it one."
            yield warning("answer-missing", replace(file, row=entry.row + 1), message, fix=fix)

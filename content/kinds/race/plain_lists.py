"""Splits the lines of a plain list into questions and their answers."""

import re

from playpress.content.lists.sums import SUM
from playpress.content.reading.lists import without_bullet

BETWEEN = (
    *(re.escape(sign) for sign in ("::", "=>", "->", "→", "|", ";")), r"(?<=\?),\s*",
    r"\s=\s*(?=[^\s?_.…])", r"(?<=\D)\s[-–—]\s?(?=\S)", r"(?<=\D):\s", r"(?<=\?)\s",
)  # fmt: skip
"""Patterns for what may stand between a question and its answer on one line."""
MOSTLY = 0.8  # of the lines
FEW_WORDS = 3
LABEL = re.compile(r"(?:(q|question)|(a|ans|answer))\s*\d*\s*[:.)]\s+", re.IGNORECASE)
GAP = re.compile(r"(?:^|[-+−×x÷] ?)[?_□☐]+ ?[-+−×x÷\d ]*= ?\d+$")  # as in 3 + ? = 5
SOLVED = re.compile(r"([-+−–×x*÷/:\d ,.]+?) ?= ?([-−\d,./]+)")  # as in 7 + 5 = 12


def two_sided(lines: list[str]) -> list[list[str]]:
    """Give a row for each line, with a question and any answer. An answer's own line is empty."""
    said = [line for line in lines if line]
    if len(said) == 1 and not GAP.search(said[0]):  # words with commas between them
        return [[word] for word in re.split(r"\s*[,;]\s*", said[0])]
    if sum(bool(LABEL.match(line)) for line in said) >= MOSTLY * len(said):
        return _labelled(lines)
    lines = [line if SUM.match(line) else without_bullet(line) for line in lines]
    if len(said) > 2 and all(line.endswith("?") != n % 2 for n, line in enumerate(said)):
        return _labelled(
            [f"{'Q' if '?' in line else 'A'}: {line}" if line else "" for line in lines]
        )
    are_pairs = all(len(side.split()) <= FEW_WORDS for line in said for side in line.split(","))
    patterns = (*BETWEEN, *([r",(?!\d{3})"] if are_pairs else []))
    shares = {each: sum(len(_split(line, [each])) - 1 for line in lines) for each in patterns}
    # The usual separator is tried first, so that another within a question leaves it whole.
    usual = sorted(patterns, key=lambda each: shares[each] < MOSTLY * len(said))
    rows = [_split(line, usual) for line in lines]
    if 2 * sum(len(row) - 1 for row in rows) > len(said):
        return rows
    return [_split(line, []) for line in lines]


def _split(line: str, patterns: list[str]) -> list[str]:
    """Split a line at the first of the patterns that leaves something on both sides."""
    if solved := SOLVED.fullmatch(line):
        return list(solved.groups())
    for pattern in () if GAP.search(line) else patterns:
        sides = re.split(pattern, line, maxsplit=1)
        if len(sides) == 2 and all(map(str.strip, sides)):
            return sides
    return [line]


def _labelled(lines: list[str]) -> list[list[str]]:
    """Pair each line such as `Q: ...` with the `A: ...` under it, in the question's row."""
    rows: list[list[str]] = [[] for _ in lines]
    asking = None
    for number, line in enumerate(lines):
        label = LABEL.match(line)
        if label and label[2] and asking is not None:
            rows[asking].append(line[label.end() :])
            asking = None
        elif line:
            rows[number], asking = [line[label.end() :] if label else line], number
    return rows

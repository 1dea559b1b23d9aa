"""Works out the sums that teachers put on squares and cards."""

import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction

NUMBER = r"\d{1,3}(?:,\d{3}){1,3}|\d{1,6}(?:\.\d{1,2})?"
SUM = re.compile(rf"({NUMBER}) ?([-+−–×x*÷]|(?<= )[/:](?= )) ?({NUMBER})(?: ?=[ ?_.…]*)?", re.ASCII)
"""A fraction or a time, such as 1/2 or 10:20, has no spaces in it and is no sum."""
UNITS = "mm|cm|km|m|kg|mg|g|ml|l|p|c|s|min|h"
GAP = r"\?|_+|\.{2,}|…|[□☐]"
FIGURE = r"[-−]?[£$€]?\d[\d,.]*+(?:[/:]\d+| \d+/\d+| \d{3})?"
TERM = rf"\(*(?:{FIGURE}(?: ?(?:{UNITS})\b|[%²³a-z])?|{GAP}|[a-z])\)*"
ARITHMETIC = re.compile(rf"{TERM}(?:\s*(?:[-+−–×x*÷·^=]|(?<=\s)[/:](?=\s))\s*{TERM})++(?:\s*=)?")
LONGEST_SUM = 100
OPERATIONS: Mapping[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    **dict.fromkeys("-−–", operator.sub),
    **dict.fromkeys("×x*", operator.mul),
    **dict.fromkeys("÷/:", operator.truediv),
}


def worked_out(text: str) -> str | None:
    """Give the answer to a sum of two numbers, unless it has more than two decimals."""
    if not (found := SUM.fullmatch(text)):
        return None
    one, other = (Fraction(found[n].replace(",", "")) for n in (1, 3))
    if not other and OPERATIONS[found[2]] is operator.truediv:
        return None
    value = OPERATIONS[found[2]](one, other)
    written = f"{float(value):.2f}".rstrip("0").rstrip(".").replace("-", "−")
    return written if (100 * value).denominator == 1 else None


def is_wrong(answer: str, text: str) -> bool:
    """Tell whether a plain number is given as the answer to a sum that comes to another."""
    if not (right := worked_out(text)) or not re.fullmatch(NUMBER, answer, re.ASCII):
        return False
    return Fraction(answer.replace(",", "")) != Fraction(right.replace("−", "-"))


def is_sum(text: str) -> bool:
    """Tell whether a line is one sum or equation, and does not hold its own answer."""
    if re.fullmatch(r"[-−+×*/÷^\d. ]*\([-−+×*/÷^\d. ()]+", text):
        return True
    if len(text) > LONGEST_SUM or not ARITHMETIC.fullmatch(text) or not re.search(r"\d", text):
        return False
    asked, _, last = text.rpartition(",")
    if worked_out(asked) == last.strip().replace("-", "−"):  # as a CSV file has 3 + 4,7
        return False
    unknowns = re.sub(rf"(?<=[\d)]) ?x ?(?=[\d(])|(?<=\d) ?(?:{UNITS})\b", "", text)
    if "=" in text:
        return bool(re.search(rf"{GAP}|[a-z]|=\s*$", unknowns))
    return not re.search("[a-z]", unknowns)

"""Works out the sums that teachers put on squares and cards."""

import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction

NUMBER = r"\d{1,3}(?:,\d{3}){1,3}|\d{1,6}(?:\.\d{1,2})?"
SUM = re.compile(rf"({NUMBER}) ?([-+−–×x*÷]|(?<= )[/:](?= )) ?({NUMBER})(?: ?=[ ?_.…]*)?", re.ASCII)
"""A fraction or a time, such as 1/2 or 10:20, has no spaces in it and is no sum."""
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

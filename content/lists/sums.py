"""Recognises the sums that teachers put on squares and cards, and works them out."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable, Hashable, Mapping
from decimal import Decimal
from fractions import Fraction

from playpress.content.model.diagrams import DIAGRAM

UNITS = "mm|cm|km|m|kg|mg|g|ml|l|p|c|s|min|h"
GAP = r"\?|_+|\.{2,}|…|[□☐]"
FIGURE = r"[-−]?[£$€]?\d[\d,.]*+(?:[/:]\d+| \d+/\d+| \d{3})?"
TERM = rf"\(*(?:{FIGURE}(?: ?(?:{UNITS})\b|[%²³a-z])?|{GAP}|[a-z])\)*"
ARITHMETIC = re.compile(rf"{TERM}(?:\s*(?:[-+−–×x*÷·^=]|(?<=\s)[/:](?=\s))\s*{TERM})++(?:\s*=)?")
LONGEST_SUM = 100
LEAST_SIGN = 3  # millimetres across, at which a figure is still large

NUMBER = re.compile(
    r"(?:[0-9]+ )?[0-9]+/[0-9]+(?![/.,0-9])|(?:[0-9]+ ?)?[¼-¾⅐-⅞]"
    r"|[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:[.,][0-9]+)?"
)
"""A fraction or a mixed number, a number with its thousands marked, or any other."""
UNCLEAR = re.compile(
    r"[0-9]:[0-9]|/[0-9]+/|(?<![0-9.,])0[0-9]"  # a time or a date
    r"|[0-9]{4}-[0-9]{1,2}-|-[0-9]{1,2}-[0-9]{4}"
    r"|(?<![0-9.,])[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9])"  # 1.500 is over a thousand in Spain
    r"|(?<![/0-9])[0-9]+ ?[-+−–] ?[0-9.]+ ?%(?! of)"  # 80 + 10% is 88 in a shop
)
UNIT = re.compile(rf"[£$€](?=[0-9])|(?<=[0-9]) ?(?:{UNITS}|€)(?!\w)")
PROMPT = re.compile(r"(?:what is|what['’]s|work out|calculate|find):? (.*?)[?.]?", re.IGNORECASE)
SIGNS = str.maketrans(
    {**dict.fromkeys("−–", "-"), **dict.fromkeys("×x·", "*"), **dict.fromkeys("÷:", "/")}
    | {"^": "**", "²": "**2", "³": "**3"}
)
OPERATIONS: Mapping[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
TIME = re.compile(r"([01]?[0-9]|2[0-4]):([0-5][0-9])")
HIGHEST_POWER, MOST_DECIMALS = 20, 6


def worked_out(text: str) -> str | None:
    """Give what a sum comes to, written as its own numbers are, if that can be done exactly."""
    asked = re.sub(rf" ?= ?(?:{GAP})?$", "", _unprompted(text))
    value = _in_the_gap(asked) if "=" in asked else _value(asked) if _has_a_sign(asked) else None
    if value is None:
        return None
    decimal = Decimal(value.numerator) / value.denominator
    if re.search("[0-9]/[0-9]|[¼-¾⅐-⅞]", asked):
        is_stacked = value.denominator > 1 and "[frac" in text
        sign, size = "-" if value < 0 else "", abs(value)
        written = f"{sign}[frac {size}]" if is_stacked else str(value)
    elif (value * 10**MOST_DECIMALS).denominator != 1:
        return None
    elif asked.count("%") == len(NUMBER.findall(asked)):
        written = f"{(100 * decimal).normalize():f}%"
    else:
        written = f"{decimal:f}"
    if re.search(",[0-9]{1,2}(?![0-9])", asked):
        written = written.replace(".", ",")
    return written.replace("-", "−")


def _in_the_gap(equation: str) -> Fraction | None:
    """Find the one number that fills the gap in such an equation as `3 + __ = 10`."""
    is_plain = not re.search(rf"[\^²³%]|[\d)/]({GAP})|({GAP})[\d(/]", equation)  # as 4_ is not
    if not is_plain or len(re.findall(GAP, equation)) != 1 or equation.count("=") != 1:
        return None

    def miss(number: Fraction) -> Fraction | None:
        left, right = map(_value, re.sub(GAP, f"({number})", equation).split("="))
        return None if left is None or right is None else left - right

    # The miss grows evenly with the number or, where that is a divisor, with its reciprocal.
    for power in 1, -1:
        at_1, at_2 = miss(Fraction(1)), miss(Fraction(2) ** power)
        if at_1 is None or at_2 is None or at_1 == at_2:
            return None
        root = 1 - at_1 / (at_2 - at_1)
        if (root or power > 0) and miss(root**power) == 0:
            return root**power
    return None


def is_wrong(answer: str, text: str) -> bool:
    """Tell whether an answer is known to be wrong, for a sum or for the one gap in an equation."""
    asked, answer = _unprompted(text), _as_typed(answer)
    if DIAGRAM.fullmatch(text.strip()) and "frac" not in text and _is_like(answer, asked):
        return not same_value(answer, text)
    if len(set(map(str.strip, UNIT.findall(f"{asked} = {answer}")))) == 1:
        asked, answer = UNIT.sub("", asked), UNIT.sub("", answer)
    if "=" not in asked and _has_a_sign(asked):
        asked += " ="
    filled, gaps = re.subn(rf"{GAP}|(?<==)$", lambda _: answer, asked)
    sides = [_value(side) for side in filled.split("=")]
    if gaps != 1 or len(sides) != 2 or sides[0] is None or sides[1] is None:
        return False
    # A decimal that does not end, or hardly, may be rounded or cut short.
    decimals = re.fullmatch("[-−]?[0-9]+(?:[.,]|(?=%))([0-9]*)(%?)", answer)
    if decimals and (100 * sides[0]).denominator != 1:
        step = Fraction(1, 10) ** (len(decimals[1]) + (2 if decimals[2] else 0))
        is_cut_short = int(sides[0] / step) * step == sides[1]
        return not is_cut_short and abs(sides[0] - sides[1]) > step / 2
    return sides[0] != sides[1]


def answer_value(answer: str) -> Hashable:
    """Give a key that two answers share exactly if a pupil could take one for the other.

    That is its number, as for 1/2, 0.5 and `[pie 2/4]`, or its time on a clock's face, or else its
    words in small letters.
    """
    typed = _as_typed(answer)
    if time := TIME.fullmatch(typed):
        return int(time[1]) % 12, int(time[2])
    value = _value(typed)
    return typed.casefold() if value is None else value


def same_value(one: str, other: str) -> bool:
    """Tell whether two answers come to the same."""
    return answer_value(one) == answer_value(other)


def _is_like(answer: str, shown: str) -> bool:
    """Tell whether an answer is a time for a clock, or a fraction for a pie."""
    return bool(TIME.fullmatch(answer)) if ":" in shown else "/" in answer and bool(_value(answer))


def _as_typed(text: str) -> str:
    """Write each diagram as its fraction or its time, and leave one space between words."""

    def typed(tag: re.Match[str]) -> str:
        return " " + "".join(tag[0][:-1].split()[1:]).replace(".", ":")

    return re.sub(r"(?<=^[-−]) ", "", " ".join(DIAGRAM.sub(typed, text).split()))


def _unprompted(text: str) -> str:
    """Take a sum out of such words as "What is 7 + 5?"."""
    found = PROMPT.fullmatch(text := _as_typed(text))
    return found[1] if found else text


def _has_a_sign(text: str) -> bool:
    """Tell a sum from a lone number, whose answer may be anything, such as its double."""
    return not re.fullmatch("[-−]?#? ?%?", NUMBER.sub("#", text))


def _value(text: str) -> Fraction | None:
    """Work out an expression exactly, or give None for anything else."""
    if len(text) > LONGEST_SUM or UNCLEAR.search(text):
        return None
    try:
        code = re.sub(" (?:of|de) ", "*", text).translate(SIGNS)
        code = re.sub(rf"({NUMBER.pattern})( ?%)?", _in_brackets, code).strip()
        if re.fullmatch("[-+*/() 0-9]+", code):
            return _evaluated(ast.parse(code, mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        pass
    return None


def _in_brackets(found: re.Match[str]) -> str:
    """Write a number, or a percentage, as one whole number over another."""
    number = re.sub("[¼-¾⅐-⅞]", r" \g<0>", found[1])
    number = unicodedata.normalize("NFKC", number).replace("\N{FRACTION SLASH}", "/")
    if "/" not in number:
        number = re.sub("(?<!^0)[, ](?=[0-9]{3}(?![0-9]))", "", number).replace(",", ".")
    value = sum(map(Fraction, number.split()), Fraction()) / (100 if found[2] else 1)
    return f"({value})"


def _evaluated(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(int(number)):
            return Fraction(number)
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluated(operand)
        case ast.BinOp(base, ast.Pow(), ast.Constant(int(power))) if "Pow" not in ast.dump(base):
            if power <= HIGHEST_POWER:
                return _evaluated(base) ** power
        case ast.BinOp(left, sign, right) if type(sign) in OPERATIONS:
            return OPERATIONS[type(sign)](_evaluated(left), _evaluated(right))
    raise ValueError(node)


def is_sum(text: str) -> bool:
    """Tell whether a line is one sum or equation, and does not hold its own answer."""
    text = _as_typed(text) if "[" in text else text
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


def lines_allowed(text: str, width: float) -> float:
    """Give the most lines for a question in so many millimetres: one, for a sum that has room."""
    return 1 if len(_as_typed(text)) * LEAST_SIGN <= width and is_sum(text) else math.inf

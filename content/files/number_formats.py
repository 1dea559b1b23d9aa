"""Shows a number by a format code of an .xlsx file, such as `0%` or `"$"#,##0.00`.

The codes are those of ECMA-376, part 1, 18.8.31. A file does not say which country's marks its
author sees, so the decimal mark is a point. No library does this: the ports of SheetJS's formatter
are no longer maintained.
"""

import operator
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from playpress.content.files.grid import DateCell, FormattedNumber

BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
    5: '"$"#,##0_);("$"#,##0)', 6: '"$"#,##0_);("$"#,##0)',
    7: '"$"#,##0.00_);("$"#,##0.00)', 8: '"$"#,##0.00_);("$"#,##0.00)',
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
    # 14 and 22 follow the reader's country, so they get the order that nobody misreads.
    14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm",
    37: "#,##0 ;(#,##0)", 38: "#,##0 ;(#,##0)", 39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)", 41: '#,##0;(#,##0);"-"', 42: '"$"#,##0;"$"(#,##0);"$"-',
    43: '#,##0.00;(#,##0.00);"-"', 44: '"$"#,##0.00;"$"(#,##0.00);"$"-',
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
}  # fmt: skip
"""The codes that a file gives only by number."""
LONGEST_CODE = 255
TOKEN = re.compile(
    r""""[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.""", re.I | re.S
)
CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "=": operator.eq, "<>": operator.ne,
}  # fmt: skip
PADDING = {"0": "0", "#": "", "?": " "}
"""What each placeholder shows where there is no digit."""
ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)  # room for any float's digits

DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
# Not those of `calendar`, which follow the locale of the machine that builds.
MONTHS = """
    January February March April May June July August September October November December
""".split()  # noqa: SIM905
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SECONDS = {"h": 3600, "m": 60, "s": 1}
LEAP_DAY = 60  # of 1900, which spreadsheets count though it never was


class Token(NamedTuple):
    """A sign of a format code, or text that is shown as it stands."""

    text: str
    is_literal: bool = False

    @property
    def sign(self) -> str:
        return "" if self.is_literal else self.text.lower()


class Section(NamedTuple):
    """The part of a code between two semicolons, and the numbers that it says it is for."""

    tokens: Sequence[Token]
    condition: tuple[str, float] | None


def formatted(value: float, code: str, *, from_1904: bool = False) -> str:
    """Give a cell that shows the value by the code. A code that makes no sense is passed over."""
    plain = f"{value:.15g}"
    try:
        tokens, needs_minus = _chosen(_sections(code[:LONGEST_CODE]), value)
        if parts := [token.sign for token in tokens if DATE_PART.fullmatch(token.sign)]:
            if value < 0 and not set("".join(parts)) & set("yd"):  # a time that runs backwards
                return DateCell(f"{'-' if needs_minus else ''}{_show_date(-value, tokens)}")
            return DateCell(_show_date(value, tokens, from_1904=from_1904))
        shown = _number(Decimal(plain.lstrip("-")), tokens).strip()
    except (ArithmeticError, ValueError):
        return plain
    if needs_minus and re.search("[1-9]", shown.partition("/")[0]):
        shown = f"-{shown}"
    return plain if shown == plain else FormattedNumber(shown, plain, code)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Section]:
    sections = [Section([], None)]
    for text in TOKEN.findall(code):
        tokens, condition = sections[-1]
        if text == ";":
            sections.append(Section([], None))
        elif found := CONDITION.fullmatch(text):
            sections[-1] = Section(tokens, (found[1], float(found[2])))
        else:
            sections[-1] = Section([*tokens, _token(text)], condition)
    return sections


def _token(text: str) -> Token:
    if text[0] in '"\\':
        return Token(text[1:].removesuffix('"') if text[0] == '"' else text[1:], True)
    if text.startswith("[$"):  # a currency, as in [$€-407]
        return Token(text[2:-1].partition("-")[0], True)
    if text[0] in "_*" or (text[0] == "[" and not DATE_PART.fullmatch(text.lower())):
        return Token(" " if text[0] in "_*" else "", True)  # spacing, or a colour
    return Token(text)


def _chosen(sections: Sequence[Section], value: float) -> tuple[Sequence[Token], bool]:
    """Pick the section for a value, and tell whether a minus sign must be put before it."""
    sections = [each for each in sections[:3] if Token("@") not in each.tokens]
    if not sections:
        return [Token("General")], value < 0
    if any(each.condition for each in sections):
        for tokens, condition in sections:
            if condition is None or COMPARISONS[condition[0]](value, condition[1]):
                is_for_negatives = condition and condition[0] in ("<", "<=") and condition[1] <= 0
                return tokens, value < 0 and not is_for_negatives
        return [Token("General")], value < 0
    place = 1 if value < 0 else 2 if value == 0 else 0
    return (
        (sections[place].tokens, False)
        if place < len(sections)
        else (sections[0].tokens, value < 0)
    )


def _number(size: Decimal, tokens: Sequence[Token]) -> str:
    signs = [token.sign for token in tokens]
    size *= 100 ** signs.count("%")
    if "general" in signs:
        return "".join(f"{float(size):.15g}" if t.sign == "general" else t.text for t in tokens)
    if not PADDING.keys() & set(signs):
        return "".join(token.text for token in tokens)
    if "/" in signs[1:-1] and signs[signs.index("/") - 1] in PADDING:
        return _fraction(size, tokens, signs.index("/"))
    if mark := next((n for n, sign in enumerate(signs) if sign in ("e+", "e-")), None):
        return _scientific(size, tokens, mark)
    return _decimal(size, tokens)


def _decimal(size: Decimal, tokens: Sequence[Token]) -> str:
    signs = [token.sign for token in tokens]
    places = [n for n, sign in enumerate(signs) if sign in PADDING]
    point = signs.index(".") if "." in signs else len(signs)
    # A comma among the digits groups them in thousands, and each one after them divides by 1000.
    commas = {n for n, sign in enumerate(signs) if sign == "," and places and n > places[0]}
    dividing = {n for n in commas if set(signs[places[-1] + 1 : n + 1]) == {","}}
    decimals = sum(n > point for n in places)
    rounded = ROUNDING.quantize(size / 1000 ** len(dividing), Decimal(1).scaleb(-decimals))
    whole, _, fraction = f"{rounded:f}".partition(".")
    kept = [Token("", True) if n in commas else token for n, token in enumerate(tokens)]
    before = _whole(whole.lstrip("0"), kept[:point], grouped=bool(commas - dividing))
    if point == len(signs):
        return before
    digits = iter(fraction.rstrip("0"))
    after = (next(digits, PADDING[t.sign]) if t.sign in PADDING else t.text for t in kept[point:])
    return before + "".join(after)


def _whole(digits: str, tokens: Sequence[Token], *, grouped: bool = False) -> str:
    """Fill the placeholders from the right. The first takes all the digits that are left."""
    first = next((n for n, token in enumerate(tokens) if token.sign in PADDING), None)
    if first is None:
        return "".join(token.text for token in tokens) + digits

    def backwards() -> Iterator[str]:
        left, count = digits, 0
        for n, token in reversed(list(enumerate(tokens))):
            if token.sign not in PADDING:
                yield token.text
                continue
            taken, left = (left, "") if n == first else (left[-1:], left[:-1])
            for digit in reversed(taken or PADDING[token.sign]):
                yield f"{digit}," if grouped and count and not count % 3 and digit != " " else digit
                count += 1

    return "".join(reversed(list(backwards())))


def _scientific(size: Decimal, tokens: Sequence[Token], mark: int) -> str:
    signs = [token.sign for token in tokens[:mark]]
    point = signs.index(".") if "." in signs else mark
    step = max(1, sum(sign in PADDING for sign in signs[:point]))
    decimals = sum(sign in PADDING for sign in signs[point:])
    power = size.adjusted() // step * step if size else 0
    if ROUNDING.quantize(size.scaleb(-power), Decimal(1).scaleb(-decimals)) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" if tokens[mark].sign == "e+" else ""
    exponent = _whole(str(abs(power)), tokens[mark + 1 :])
    return f"{_decimal(size.scaleb(-power), tokens[:mark])}{tokens[mark].text[0]}{sign}{exponent}"


def _fraction(size: Decimal, tokens: Sequence[Token], bar: int) -> str:
    start, end = bar, bar + 1
    while start and tokens[start - 1].sign in PADDING:
        start -= 1
    while end < len(tokens) and (tokens[end].sign in PADDING or tokens[end].sign.isdigit()):
        end += 1
    below = "".join(token.text for token in tokens[bar + 1 : end])
    if below.isdigit() and int(below):  # as in # ?/8
        over, under = int(ROUNDING.to_integral_value(size * int(below))), int(below)
    else:
        over, under = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    before, after = tokens[:start], "".join(token.text for token in tokens[end:])
    if not any(token.sign in PADDING for token in before):
        return f"{_whole('', before)}{over}/{under}{after}"
    whole, over = divmod(over, under)
    if not over:
        return _whole(str(whole), before).rstrip() + after
    return f"{_whole(str(whole or ''), before)}{over}/{under}{after}"


def _show_date(days: float, tokens: Sequence[tuple[str, bool]], *, from_1904: bool = False) -> str:
    """Show the days since the workbook's epoch by tokens, each a text and whether it is literal."""
    signs = ["" if is_literal else text.lower() for text, is_literal in tokens]
    decimals = signs.count("0")
    seconds = round(days * 86_400, decimals)
    epoch = (
        datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if 0 < days < LEAP_DAY else 30)
    )
    moment = epoch + timedelta(seconds=seconds)
    twelve_hours = "am/pm" in signs or "a/p" in signs
    fraction = iter(f"{moment.microsecond:06}")
    shown = []
    for place, (sign, (text, _)) in enumerate(zip(signs, tokens, strict=True)):
        if sign in ("am/pm", "a/p"):
            shown.append(text.split("/")[moment.hour >= 12])
        elif sign == "0":
            shown.append(next(fraction, "0"))
        elif not DATE_PART.fullmatch(sign):
            shown.append(text)
        elif sign[0] == "[":  # all the hours, minutes or seconds that have passed
            shown.append(f"{int(seconds // SECONDS[sign[1]]):0{len(sign) - 2}}")
        else:
            shown.append(_part(sign, moment, twelve_hours, _is_minutes(signs, place)))
    return "".join(shown).strip()


def _is_minutes(signs: Sequence[str], place: int) -> bool:
    """Tell whether an `m` is minutes, as it is after hours or before seconds."""
    before = [sign.strip("[") for sign in signs[:place] if DATE_PART.fullmatch(sign)]
    after = [sign for sign in signs[place + 1 :] if DATE_PART.fullmatch(sign)]
    return "".join(before[-1:]).startswith("h") or "".join(after[:1]).startswith("s")


def _part(sign: str, moment: datetime, twelve_hours: bool, is_minutes: bool) -> str:
    letter, length = sign[0], len(sign)
    if letter == "y":
        return f"{moment.year:04}"[-2 if length <= 2 else 0 :]
    if letter in "md" and length > 2:
        name = MONTHS[moment.month - 1] if letter == "m" else DAYS[moment.weekday()]
        return name[:3] if length == 3 else name[0] if sign == "mmmmm" else name
    number = {
        "m": moment.minute if is_minutes else moment.month,
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if twelve_hours else moment.hour,
        "s": moment.second,
    }[letter]
    return f"{number:0{min(length, 2)}}"

"""Parses numbers as people in any country type them."""

import math
import re
import unicodedata

from playpress.content.files.grid import DateCell
from playpress.content.files.limits import COPIES
from playpress.content.model.findings import Finding, GameError, Source, error
from playpress.content.model.messages import quoted

PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
TIMES = re.compile(r"(?i)^[x×] ?(?=\d)|(?<=\d) ?[x×]$")
"""The sign in a count such as `x3`."""
TWO_READINGS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""Such as 1,234, which is just over one in Paris and over a thousand in London."""
DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}( .*)?|\d\d?:\d\d.*"
    r"|\d\d?[-.] ?[^\W\d]{3}\.?|[^\W\d]{3}-\d\d"  # 3-Jan, 03. Mai, Mar-05
)
MINUS = str.maketrans("−–", "--")
THOUSAND = 1000


def decimal(text: str) -> float | None:
    """Parse a number, or give None if the text is not one.

    A lone comma or point is the decimal mark.
    """
    if text.isdecimal() and len(text) < 16:
        return float(text)
    if any(c.isdigit() and not c.isdecimal() for c in text):  # 2⁴ would become 24
        return None
    plain = unicodedata.normalize("NFKC", text).translate(MINUS).removeprefix("'")
    if not TWO_READINGS.fullmatch(plain) and (grouped := GROUPED.fullmatch(plain)):
        plain = plain.replace(grouped[1], "")
    plain = plain.replace(",", ".")
    if not PLAIN.fullmatch(plain) or not math.isfinite(value := float(plain)):
        return None
    return value + 0.0  # so that -0 is 0


def number(text: str, source: Source, least: float, most: float) -> float:
    """Parse a number from `least` to `most`, or raise GameError."""
    value = decimal(text)
    if value is None or not least <= value <= most:
        raise GameError(_invalid(text, source, f"a number from {least:,.10g} to {most:,.10g}"))
    return value


def whole(text: str, source: Source, least: int, most: int) -> int:
    """Parse a whole number from `least` to `most`, or raise GameError."""
    if most >= THOUSAND and TWO_READINGS.fullmatch(text):
        raise GameError(ambiguous(text, source))
    value = decimal(text)
    if value is None or not value.is_integer() or not least <= value <= most:
        raise GameError(_invalid(text, source, f"a whole number from {least:,} to {most:,}"))
    return int(value)


def copies(text: str, source: Source) -> int:
    """Parse a number of copies, or raise GameError."""
    return whole(TIMES.sub("", text), source, 0, COPIES)


def ambiguous(text: str, source: Source) -> Finding:
    """Make the error for a number such as 1,234, whose mark can be read in two ways."""
    large = re.sub("[.,]", "", text)
    small = f"{int(large) / THOUSAND:g}"
    message = f"{quoted(text)} could mean {large} or {small}."
    fix = "Write it with no mark for thousands, and with more or fewer than three decimals."
    return error("number-ambiguous", source, message, fix=fix)


def _invalid(text: str, source: Source, wanted: str) -> Finding:
    if DATE.fullmatch(text):
        return DateCell(text).finding(source)
    fix = "Write one in digits." if decimal(text) is None else "Choose another."
    return error("number-invalid", source, f"{quoted(text)} is not {wanted}.", fix=fix)

"""Shows a spreadsheet's count of days as a date or a time, by the tokens of a format code."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
# Not those of `calendar`, which follow the locale of the machine that builds.
MONTHS = """
    January February March April May June July August September October November December
""".split()  # noqa: SIM905
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SECONDS = {"h": 3600, "m": 60, "s": 1}
LEAP_DAY = 60  # of 1900, which spreadsheets count though it never was


def show_date(days: float, tokens: Sequence[tuple[str, bool]], *, from_1904: bool = False) -> str:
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

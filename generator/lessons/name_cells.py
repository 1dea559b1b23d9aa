"""Tells a pupil's name from whatever else is typed in a column of names."""

import re

from playpress.content.files.spelling import heading_key
from playpress.lessons.name_headings import SUMMARY

LONGEST_NAME = 100
NO_NAME = re.compile(r"[@:=|\t]|\d{3}|\d[-/.]\d|^[\W\d_]*$|^\d+ ")
"""Found in an address, a date, a pupil's number, a count or a remark."""
REMARK = re.compile(
    r" ?[(\[][^)\]]*[)\]]?| ?<[^<>]*@[^<>]*>|(?: [-–—/] |; |\n).*| ?[*†]+$", re.DOTALL
)


def without_remarks(text: str) -> str:
    """Take off what stands beside a name: in brackets, after a dash, or in small letters."""
    name = REMARK.sub("", text[: 5 * LONGEST_NAME].strip())
    before, _, after = name.rpartition(",")
    return (before if after.islower() and before and not before.islower() else name).strip()


def is_name(text: str) -> bool:
    """Tell whether the text could be a name, or a part of one."""
    if len(text) > LONGEST_NAME or NO_NAME.search(text):
        return False
    return not SUMMARY.fullmatch(heading_key(text.split()[0]))

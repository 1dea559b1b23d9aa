"""Decodes a file's bytes into text, in whichever encoding they were saved."""

import codecs
import re
from dataclasses import replace

from playpress.content.model.findings import FindingCollector, GameError, Source, error, warning
from playpress.content.model.messages import quoted

MARKS = (  # the mark of UTF-32 begins with that of UTF-16, so it comes first
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x89PNG")
NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
GUESS = "windows-1252"
DEPENDS_ON_GUESS = re.compile("[^\x00-\x7f\xa0‘’“”–—…•°]")  # the rest is alike in all of Windows
GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€|ðŸ")
SAVE_AGAIN = 'Save it as UTF-8, or name its encoding in game.toml: encoding = "windows-1250".'


def is_encoding(name: str) -> bool:
    """Tell whether this names an encoding that a text file can be saved in."""
    try:
        "a".encode(name)
        return codecs.lookup(name).name not in NOT_FOR_FILES
    except (LookupError, ValueError):
        return False


def decode(
    content: bytes,
    source: Source,
    collector: FindingCollector,
    named: str | None = None,
    *,
    quote: bool = True,
) -> str:
    """Decode a file's bytes, and warn if the encoding is a guess or the text looks garbled.

    A `named` encoding is used only for files that are not plainly Unicode. Without `quote`, no
    warning repeats any of the text.
    """
    if content.startswith(NOT_TEXT):
        message = "This is not plain text, but a workbook or a document under another name."
        fix = "Save it as plain text or CSV. A workbook's name must end in .xlsx or .ods."
        raise GameError(error("file-not-text", source, message, fix=fix))
    encoding = _detect_encoding(content, named) or named
    try:
        text = content.decode(encoding or GUESS)
    except UnicodeError as fault:
        row = content.count(b"\n", 0, getattr(fault, "start", 0)) + 1
        message = f"This cannot be read as {encoding or f'UTF-8 or {GUESS}'}."
        raise GameError(
            error("encoding-unknown", replace(source, row=row), message, fix=SAVE_AGAIN)
        ) from None
    if not encoding and (doubt := DEPENDS_ON_GUESS.search(text)):
        place, word = _match_context(doubt, source)
        message = f"This file is not UTF-8, so it was read as {GUESS}, which gives {word}."
        message = message if quote else f"This file is not UTF-8, so it was read as {GUESS}."
        collector.add(
            warning("encoding-guessed", place, message, fix=f"If that is wrong: {SAVE_AGAIN}")
        )
    elif damage := GARBLED.search(text):
        place, word = _match_context(damage, source)
        what = word if quote else "Something here"
        message = f"{what} looks like text that was once opened in the wrong encoding."
        collector.add(warning("text-garbled", place, message, fix="Type it afresh."))
    return text.lstrip("\ufeff").rstrip("\x00\x1a")  # old programs end a file with these


def _detect_encoding(content: bytes, named: str | None) -> str | None:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return encoding
    start = content.rstrip(b"\0")[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:  # every second byte of a Latin header is zero
        return "utf-16-be" if even > odd else "utf-16-le"
    if named and b"\x1b" in content:  # ISO 2022 is seven-bit, and would pass for UTF-8
        return None
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _match_context(found: re.Match[str], source: Source) -> tuple[Source, str]:
    """Give the row of a match, and the cell or phrase around it in quotation marks."""
    text, at, apart = found.string, found.start(), r'[,;\t\r\n"]'
    before = re.split(apart, text[max(0, at - 20) : at])[-1]
    after = re.split(apart, text[at : at + 20])[0]
    row = max(text.count("\n", 0, at), text.count("\r", 0, at)) + 1
    return replace(source, row=row), quoted(before + after)

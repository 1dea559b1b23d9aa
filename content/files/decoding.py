"""Decodes a file's bytes into text, and warns where its letters may not be the ones typed."""

import codecs
import json
import re
from dataclasses import replace

from playpress.content.model.findings import FindingCollector, GameError, Source, error, warning
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import Advice, AtTerminal

NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x89PNG")
NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined")
GUESS = "windows-1252"
DEPENDS_ON_GUESS = re.compile("[^\x00-\x7f\xa0‘’“”–—…•°]")  # the rest is alike in all of Windows
GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf]|â€|ðŸ")
SAVE_AGAIN = AtTerminal(
    "Save it as UTF-8. For a game's own tables, you may instead name the encoding in its "
    'game.toml: encoding = "windows-1250".',
    'Save it again from your spreadsheet, as "CSV UTF-8" or as a workbook.',
)


def is_encoding(name: str) -> bool:
    """Tell whether this names an encoding that a text file can be saved in."""
    if not name.isascii():
        return False
    try:
        "a".encode(name)
        return codecs.lookup(name).name not in NOT_FOR_FILES
    except (LookupError, ValueError):
        return False


def text_and_encoding(content: bytes, named: str | None = None) -> tuple[str, str]:
    """Decode bytes as Unicode, else in the `named` encoding, else as Windows-1252.

    The encoding is blank if none of those will do.
    """
    from bs4 import UnicodeDammit  # which `playpress --help` is spared

    tried = [json.detect_encoding(content).removesuffix("-sig"), (named or GUESS).lower()]
    seven_bit = [each for each in tried if "2022" in each]  # which would pass for UTF-8
    read = UnicodeDammit(content, seven_bit, user_encodings=tried)
    encoding = read.original_encoding or ""
    is_asked_for = encoding.startswith("utf") or encoding == read.find_codec(tried[1])
    is_whole = is_asked_for and not read.contains_replacement_characters
    return read.unicode_markup or "", encoding if is_whole else ""


def decode(
    content: bytes,
    source: Source,
    collector: FindingCollector,
    named: str | None = None,
    *,
    quote: bool = True,
) -> str:
    """Decode a file's bytes, and warn if the encoding is a guess or the text looks garbled.

    Without `quote`, no warning repeats any of the text.
    """
    if content.startswith(NOT_TEXT):
        message = "This is not plain text, but a workbook or a document under another name."
        fix = "Save it as plain text or CSV. A workbook's name must end in .xlsx or .ods."
        raise GameError(error("file-not-text", source, message, fix=fix))
    if not content.strip(codecs.BOM_UTF8 + codecs.BOM_UTF32):
        return ""
    text, encoding = text_and_encoding(content, named)
    if not encoding:
        message = f"This cannot be read as UTF-8 or {named or GUESS}."
        raise GameError(error("encoding-unknown", source, message, fix=SAVE_AGAIN))
    if encoding == GUESS and not named and (doubt := DEPENDS_ON_GUESS.search(text)):
        place, word = _match_context(doubt, source)
        message = f"This file is not UTF-8, so it was read as {GUESS}, which gives {word}."
        message = message if quote else f"This file is not UTF-8, so it was read as {GUESS}."
        collector.add(
            warning(
                "encoding-guessed", place, message, fix=Advice("If that is wrong: ", SAVE_AGAIN)
            )
        )
    elif damage := GARBLED.search(text):
        place, word = _match_context(damage, source)
        what = word if quote else "Something here"
        message = f"{what} looks like text that was once opened in the wrong encoding."
        collector.add(warning("text-garbled", place, message, fix="Type it afresh."))
    return text.lstrip("\ufeff").rstrip("\x00\x1a")  # old programs end a file with these


def _match_context(found: re.Match[str], source: Source) -> tuple[Source, str]:
    """Give the row of a match, and the cell or phrase around it in quotation marks."""
    text, at, apart = found.string, found.start(), r'[,;\t\r\n"]'
    before = re.split(apart, text[max(0, at - 20) : at])[-1]
    after = re.split(apart, text[at : at + 20])[0]
    row = max(text.count("\n", 0, at), text.count("\r", 0, at)) + 1
    return replace(source, row=row), quoted(before + after)

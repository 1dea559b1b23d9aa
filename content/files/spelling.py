"""Normalises typed text, so that differences in spacing, case and punctuation do not matter."""

import re
import unicodedata
from functools import lru_cache

from playpress.content.files.limits import NAME_LETTERS, too_much
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.text import RIGHT_TO_LEFT

# These come along with copied text. The joiners are not among them: emoji and scripts need those.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
BREAKING_SPACE = re.compile("[^\\S\u00a0\u2007\u202f]+")
UNPRINTABLE = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
LINE_END = re.compile("\r\n|[\r\n\v\u2028\u2029]")
FENCE = re.compile(r"(?m)^```\w*(?=\r?$)")
TYPOGRAPHY = str.maketrans("‘’ʼ“”‐‑–—", "'''\"\"----")
SYNONYMS = {
    "color": "colour",
    "colors": "colours",
    "quantity": "count",
    "qty": "count",
    "copies": "count",
}


def tidy(text: str) -> str:
    """Make the text one line, with single spaces and with accents in their composed form."""
    if text.isascii():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))


def tidy_words(text: str) -> str:
    """Tidy a line that is to be printed, and keep the marks that say how to set it.

    Those are a no-break space or a soft hyphen within a word, and the marks of direction.
    """
    if text.isascii():
        return tidy(text)
    text = re.sub("[\u200b\u2060\ufeff]", "", text)
    if not RIGHT_TO_LEFT.search(text):
        text = DIRECTION_MARKS.sub("", text)
    words = (word.strip("\u00a0\u00ad\u2007\u202f") for word in BREAKING_SPACE.split(text))
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def tidy_lines(text: str) -> str:
    """Tidy the words of each line of the text, and keep the breaks between the lines."""
    return "\n".join(map(tidy_words, LINE_END.split(text))).strip()


def unfenced(text: str) -> str:
    """Remove the fence of backticks round text that was copied from a web page or a chat."""
    return FENCE.sub("", text, count=2) if text.startswith("```") else text


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Give a key that is the same for two spellings of one attraction, colour or mode."""
    plain = unicodedata.normalize("NFKC", UNPRINTABLE.sub("", name))  # full-width letters too
    return tidy(plain.casefold()).translate(TYPOGRAPHY).replace(" ", "")


@lru_cache(maxsize=4096)
def term_key(term: str) -> str:
    """Give a key that is the same for two spellings of one column, table, key or keyword."""
    letters = "".join(c for c in name_key(term) if unicodedata.category(c)[0] in "LMN")
    return SYNONYMS.get(letters, letters)


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """Give a `term_key` without accents, to look a heading up among those of many languages."""
    letters = unicodedata.normalize("NFKD", term_key(heading[:NAME_LETTERS]))
    return "".join(c for c in letters if not unicodedata.combining(c)).replace("ł", "l")


def printable(text: str, source: Source, longest: int) -> str:
    """Give the text back, or raise GameError if it is too long or has a control character."""
    if len(text) > longest:
        raise GameError(too_much(source, "This text", longest, "letters", fix="Shorten it."))
    if found := UNPRINTABLE.search(text):
        message = (
            f"This holds the control character U+{ord(found[0]):04X}, which cannot be printed."
        )
        raise GameError(error("control-character", source, message, fix="Type the text afresh."))
    return text

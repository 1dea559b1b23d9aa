"""words.toml: the shipped phrases, with a game's own laid over them."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.words import BLANK, Words
from playpress.content.reading import limits
from playpress.content.reading.faults import Faults, quoted, suggestion
from playpress.content.reading.folder import Folder
from playpress.content.reading.settings import KeyPath, Section, read_toml
from playpress.content.reading.spelling import UNPRINTABLE, printable

CONTENT = Path(__file__).parent.parent
SINGULAR = "_one"
MOST_WARNINGS = 100


def shipped_word_files(shipped: str | None, faults: Faults) -> list[Section]:
    """Those of every kind of game, then that of one shipped game."""
    files = sorted(CONTENT.glob("words/*.toml"))
    files += CONTENT.glob(f"{shipped}/words.toml") if shipped else []
    return [read_toml(Folder(file.parent), file.name, faults) for file in files]


def read_words(shipped: list[Section], own: Section | None) -> Words:
    standard = {".".join(path): text for file in shipped for path, text in phrases(file)}
    if own is None:
        return Words(standard)
    given: dict[str, str] = {}
    slips: list[Finding] = []
    for path, text in phrases(own):
        key = ".".join(path)
        given[key] = text
        if text != standard.get(key) and len(slips) < MOST_WARNINGS:
            slips += _slips(key, text, standard, own.document.at(path))
    own.faults.add(*slips)
    # A translated phrase must not fall back on the English singular.
    stale = {key + SINGULAR for key, text in given.items() if text != standard.get(key)}
    return Words({key: text for key, text in standard.items() if key not in stale} | given)


def phrases(section: Section) -> Iterator[tuple[KeyPath, str]]:
    """Each phrase under its whole key."""
    for key, value in section.values.items():
        if section.faults.errors >= limits.ERRORS:
            return
        path = (*section.path, key)
        if isinstance(value, dict):
            yield from phrases(section.section(key))
            continue
        with section.faults.caught():
            if not isinstance(value, str):
                message = f"{quoted(key)} must be text in quotation marks."
                raise GameError(error("value-invalid", section.at(key), message))
            if UNPRINTABLE.search(key + value) or len(value) > limits.TEXT_LETTERS:
                printable(key + value, section.at(key), limits.TEXT_LETTERS)
            yield path, unicodedata.normalize("NFC", value)


def _slips(key: str, text: str, standard: dict[str, str], source: Source) -> Iterator[Finding]:
    """Only warnings, so that a game outlives a release that drops a phrase or a blank."""
    plural = key.removesuffix(SINGULAR)
    forms = [standard[form] for form in (plural, plural + SINGULAR) if form in standard]
    if not forms:
        if not key.startswith("modes."):
            message = f"playpress prints no phrase {quoted(key)}."
            yield warning("word-unknown", source, message, fix=suggestion(key, standard))
        return
    blanks = dict.fromkeys(blank[0] for form in forms for blank in BLANK.finditer(form))
    for blank in dict.fromkeys(blank[0] for blank in BLANK.finditer(text)):
        if blank not in blanks and not (blank == "{count}" and len(forms) > 1):
            message = f"{quoted(key)} has no blank {blank}, so that would be printed as it stands."
            yield warning(
                "blank-unknown", source, message, fix=suggestion(blank, blanks, "Take it out.")
            )

"""Reads words.toml, and lays a game's own phrases over the shipped ones."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from playpress.content.files import limits
from playpress.content.files.folder import Folder
from playpress.content.files.spelling import UNPRINTABLE, printable
from playpress.content.model.findings import (
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    warning,
)
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.text import SourcedText
from playpress.content.model.words import BLANK, SINGULAR, Words
from playpress.content.reading.languages import translation_folder
from playpress.content.reading.shipped import CONTENT, format_1_phrases, later_phrases
from playpress.content.reading.toml import KeyPath, TomlSection, read_toml

MOST_WARNINGS = 100


def shipped_word_files(
    shipped: str | None, collector: FindingCollector, home: Path = CONTENT
) -> list[TomlSection]:
    """Read the shipped files of phrases: those for every kind of game, then one game's own."""
    files = sorted(home.glob("words/*.toml"))
    files += home.glob(f"{shipped}/words.toml") if shipped else []
    return [read_toml(Folder(file.parent), file.name, collector) for file in files]


@cache
def shipped_phrases(shipped: str | None, home: Path = CONTENT) -> Mapping[str, str]:
    """Give the phrases of those files by their dotted keys. Raises GameError if one is damaged."""
    files = shipped_word_files(shipped, collector := FindingCollector(), home)
    found = {".".join(path): text for file in files for path, text in phrases(file)}
    if collector.errors:
        raise GameError(*collector.findings)
    return found


def read_words(
    shipped: str | None, own: TomlSection | None, language: str | None, collector: FindingCollector
) -> Words:
    """Lay a game's `own` phrases over the shipped ones, and warn of mistakes in them.

    In a shipped translation, a phrase that was copied and left in English gives way to it.
    """
    british, first = shipped_phrases(shipped), format_1_phrases(shipped)
    folder = translation_folder(language)
    standard = {**british, **(shipped_phrases(shipped, folder) if folder else {})}
    later, copied = later_phrases(), set[str]()
    given: dict[str, str] = {}
    warnings: list[Finding] = []
    for path, text in phrases(own) if own else ():
        key = ".".join(path)
        given[key] = text
        is_copy = text in (british.get(key), first.get(key), *later.get(key, ()))
        if is_copy and (folder or key not in standard):
            copied.add(key)
        elif own and text != standard.get(key):
            source = own.document.at(path)
            given[key] = SourcedText(text, source)
            if len(warnings) < MOST_WARNINGS:
                warnings += _phrase_warnings(key, text, standard, source)
    collector.add(*warnings)
    # `new` writes every phrase out, and a copy of a game must still be that game.
    counted = {key: text for key, text in given.items() if text not in later.get(key, ())}
    printed = {key: text for key, text in given.items() if key not in copied}
    return Words(_merged(standard, printed), _merged(first, counted))


def _merged(standard: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """Merge the `given` phrases over the standard ones.

    A changed phrase drops its standard singular, so that a translation does not fall back on the
    English one.
    """
    stale = {key + SINGULAR for key, text in given.items() if text != standard.get(key)}
    return {**{key: text for key, text in standard.items() if key not in stale}, **given}


def phrases(section: TomlSection) -> Iterator[tuple[KeyPath, str]]:
    """Yield each phrase under its whole key, and report any value that is not printable text."""
    for key, value in section.values.items():
        if section.collector.errors >= limits.ERRORS:
            return
        path = (*section.path, key)
        if isinstance(value, dict):
            yield from phrases(section.section(key))
            continue
        with section.collector.caught():
            if not isinstance(value, str):
                message = f"{quoted(key)} must be text in quotation marks."
                raise GameError(error("value-invalid", section.at(key), message))
            if UNPRINTABLE.search(key + value) or len(value) > limits.TEXT_LETTERS:
                printable(key + value, section.at(key), limits.TEXT_LETTERS)
            yield path, unicodedata.normalize("NFC", value)


def _phrase_warnings(
    key: str, text: str, standard: dict[str, str], source: Source
) -> Iterator[Finding]:
    """Warn of a key or a blank that the shipped phrases do not have.

    These are only warnings, so that a game outlives a release that drops a phrase or a blank.
    """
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

"""Reads a game's words.toml, and the shipped phrases and translations that it is laid over."""

import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

from playpress.content.files import limits
from playpress.content.files.folder import Folder
from playpress.content.files.spelling import UNPRINTABLE, printable
from playpress.content.migrations.wordings import changed_phrases, may_hold_copies
from playpress.content.model.findings import Finding, FindingCollector, GameError, error, warning
from playpress.content.model.messages import quoted, suggestion
from playpress.content.model.text import SourcedText
from playpress.content.model.words import BLANK, SINGULAR, Words
from playpress.content.reading.locate_game import CONTENT
from playpress.content.reading.toml import KeyPath, TomlSection, read_toml

BRITISH = "en-GB"
"""The language of everything outside that folder."""
HOME = CONTENT / "languages"

MOST_WARNINGS = 100


def shipped_languages() -> list[str]:
    """List the tags that `--language` takes."""
    return [BRITISH, *sorted(file.parent.name for file in HOME.glob("*/names.toml"))]


def nearest_language(tag: str) -> str | None:
    """Give the shipped language that serves a tag, such as `es` for `es-MX`."""
    known = {name.lower(): name for name in shipped_languages()} | {"en": BRITISH}
    spelt = tag.lower().replace("_", "-")
    return known.get(spelt) or known.get(spelt.partition("-")[0])


def translation_folder(tag: str | None) -> Path | None:
    """Give the folder of the translation for a game in this language, if there is one."""
    language = nearest_language(tag or BRITISH)
    return HOME / language if language and language != BRITISH else None


def translated_names(tag: str | None) -> dict[str, str]:
    """Give the shipped games' colours and attractions in this language, by their British names."""
    folder = translation_folder(tag)
    return tomllib.loads((folder / "names.toml").read_text("utf-8")) if folder else {}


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
    collector.refuse_on_error()
    return found


def read_words(
    shipped: str | None, own: TomlSection | None, languages: Sequence[str], number: int
) -> Words:
    """Lay a game's `own` phrases over the shipped ones, and warn of mistakes in them.

    It is printed in the first of the `languages`, and `number` is its format.
    """
    folder = translation_folder(languages[0]) if languages else None
    standard = {**shipped_phrases(shipped), **(shipped_phrases(shipped, folder) if folder else {})}
    if own is None:
        return Words(standard)
    found = {".".join(path): (path, text) for path, text in phrases(own)}
    texts = {key: text for key, (_, text) in found.items()}
    if may_hold_copies(own.document.text, number):
        translations = filter(None, map(translation_folder, languages))
        texts = changed_phrases(texts, (each.name for each in translations))
    changed = {
        key: SourcedText(text, own.document.at(found[key][0]))
        for key, text in texts.items()
        if text != standard.get(key)
    }
    faults = (each for key in changed for each in _phrase_warnings(key, changed[key], standard))
    own.collector.add(*islice(faults, MOST_WARNINGS))
    return Words(standard, {**texts, **changed})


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


def _phrase_warnings(key: str, text: SourcedText, standard: Mapping[str, str]) -> Iterator[Finding]:
    """Warn of a key or a blank that the shipped phrases do not have.

    These are only warnings, so that a game outlives a release that drops a phrase or a blank.
    """
    plural, source = key.removesuffix(SINGULAR), text.source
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

"""Suggests a picture for a place from its name."""

import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import chain, cycle
from typing import Any

from emoji import EMOJI_DATA, config, emoji_list

from playpress.content.kinds.routes.model import Attraction
from playpress.content.model.art import Emoji
from playpress.content.model.ids import slug
from playpress.content.reading.image_loader import emoji

LANGUAGES = ("de", "es", "fr", "id", "it", "ja", "ko", "pt", "ru", "tr", "zh")
FEWEST_IN_A_LANGUAGE = 3  # names that it explains: one or two may be chance
PICTURES = (range(0x26EA, 0x26FE), range(0x1F300, 0x1F440), range(0x1F54B, 0x1F54E),
            range(0x1F680, 0x1F6A5), range(0x1F950, 0x1F9AF))  # fmt: skip
"""Emoji of buildings, nature, food and travel. A face or a sign is no picture of a place."""
UNSPACED = 0x2E80  # from here on, scripts join their words up

Glossary = Mapping[str, str]
"""The emoji, one character each, for a word or phrase."""


def with_icons(places: Sequence[Attraction]) -> tuple[list[Attraction], list[Attraction]]:
    """Give each place an icon, and also list those whose names suggested none.

    An icon is repeated only once the spare ones run out.
    """
    bare = [place for place in places if not place.icon]
    glossaries = [_own("places"), _named("en"), _own("surroundings")]
    unknown = [place.name for place in bare if not any(_ideas(place.name, glossaries))]
    glossaries += _language_glossary(unknown)
    icons = {place: place.icon for place in places if place.icon}
    # The shortest name has first pick, so the Zoo and not the Zoo Café gets the lion.
    for place in sorted(bare, key=lambda place: len(place.name.split())):
        ideas = _ideas(place.name, glossaries)
        if idea := next((idea for idea in ideas if idea not in icons.values()), None):
            icons[place] = idea
    unsuggested = [place for place in places if place not in icons]
    spare = list(filter(None, map(emoji, _lists()["spare"])))
    unused = chain([icon for icon in spare if icon not in icons.values()], cycle(spare))
    icons |= dict(zip(unsuggested, unused, strict=False))
    return [replace(place, icon=icons[place]) for place in places], unsuggested


def _ideas(name: str, glossaries: Sequence[Glossary]) -> Iterator[Emoji]:
    english, others = _suggestions(name, glossaries[:1]), _suggestions(name, glossaries[1:])
    return chain(_typed(name), english, _spanish(name), others)


def _spanish(name: str) -> Iterator[Emoji]:
    """Yield the emoji for a Spanish name, in which the first word says what the place is."""
    words = [word for word in _plain(name).split() if word not in ("de", "del", "el", "la")]
    terms = (" ".join(words[n : n + size]) for n in range(len(words)) for size in (2, 1))
    return filter(None, (emoji(each) for term in terms for each in _own("spanish").get(term, "")))


def _typed(name: str) -> Iterator[Emoji]:
    return filter(None, (emoji(found["emoji"]) for found in emoji_list(name)))


def _suggestions(name: str, glossaries: Sequence[Glossary]) -> Iterator[Emoji]:
    """Yield the emoji that a name suggests, the likeliest first.

    Phrases come before words, and the last word first: Church Street School is a school.
    """
    words = _plain(name).split()
    terms = [" ".join(words[n : n + 2]) for n in reversed(range(len(words) - 1))] + words[::-1]
    for word in (word for word in words if ord(word[-1]) >= UNSPACED):
        terms += [word[n:] for n in range(1, len(word))]
    for glossary in glossaries:
        for term in terms:
            found = glossary.get(term) or glossary.get(term.removesuffix("s"), "")
            yield from filter(None, map(emoji, found))


def _language_glossary(names: Sequence[str]) -> list[Glossary]:
    """Give a glossary of emoji in the language that explains most of these names, if any does."""
    if len(names) < FEWEST_IN_A_LANGUAGE:
        return []
    explained = {
        language: sum(any(_suggestions(name, [_named(language)])) for name in names)
        for language in LANGUAGES
    }
    best = max(explained, key=explained.__getitem__)
    return [_named(best)] if explained[best] >= max(FEWEST_IN_A_LANGUAGE, len(names) / 5) else []


def _plain(text: str) -> str:
    """Reduce text to lower-case words without accents."""
    letters = (c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")
    return slug("".join(letters)).replace("-", " ")


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("icons.toml").read_text(encoding="utf-8"))


@cache
def _own(section: str) -> Glossary:
    return {t: icons for terms, icons in _lists()[section].items() for t in terms.split(", ")}


@cache
def _named(language: str) -> Glossary:
    config.load_language(language)
    return {
        _plain(facts[language]): character
        for character, facts in EMOJI_DATA.items()
        if len(character) == 1 and language in facts and any(ord(character) in r for r in PICTURES)
    }

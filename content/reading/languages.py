"""Finds the translations that playpress ships, in `content/languages/`."""

import tomllib
from pathlib import Path

from playpress.content.reading.locate_game import CONTENT

BRITISH = "en-GB"
"""The language of everything outside that folder."""
HOME = CONTENT / "languages"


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

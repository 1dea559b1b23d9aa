"""Reads a game's rulebook, or chooses the shipped one in its place."""

import unicodedata
from dataclasses import replace

from playpress.content.files import limits
from playpress.content.files.decoding import decode
from playpress.content.files.folder import Folder
from playpress.content.files.spelling import LINE_END, printable
from playpress.content.model.findings import (
    Source,
    warning,
)
from playpress.content.model.game import Template
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.github_markdown import (
    is_plain_markdown,
    markdown_warnings,
    with_rules,
)
from playpress.content.reading.languages import translation_folder
from playpress.content.reading.locate_game import (
    FIRST_FORMAT,
    RULEBOOK,
)
from playpress.content.reading.rulebook_pictures import read_pictures, with_markdown_pictures
from playpress.content.reading.shipped import CONTENT, FORMAT_1, is_shipped_rulebook


def load_rulebook(
    folder: Folder | None, language: str | None, inputs: GameInput
) -> Template | None:
    """Give the rulebook in the folder, or else the shipped one of the game's kind, if any.

    Format 1's has English in it, so an unedited copy of that gives way to a translation.
    """
    own, shipped = _own_rulebook(folder, inputs), _shipped_rulebook(inputs.format.shipped)
    if not own or not shipped:
        return own or shipped
    if is_shipped_rulebook(own.text):
        return replace(own, canonical=shipped.canonical)
    if translation_folder(language) and own.text == shipped.canonical:
        return shipped
    if translation_folder(inputs.options.language) and "say(" not in own.text:
        message = "This rulebook is the game's own, so --language does not translate it."
        fix = "Move it away to get the shipped one."
        inputs.collector.add(warning("rulebook-untranslated", own.source, message, fix=fix))
    return own


def _own_rulebook(folder: Folder | None, inputs: GameInput) -> Template | None:
    if not folder or not (name := folder.document(RULEBOOK)):
        return None
    source, collector, encoding = folder.source(name), inputs.collector, inputs.finder.encoding
    lines = LINE_END.split(
        decode(folder.read(name, limits.TEXT_BYTES), source, collector, encoding)
    )
    for row, line in enumerate(lines, 1):
        if not line.isprintable():
            printable(line, Source(source.file, row), limits.TEXT_BYTES)
    text = unicodedata.normalize("NFC", "\n".join(lines))
    if inputs.version != FIRST_FORMAT and is_plain_markdown(text):
        text = with_rules(text)
    shows_pictures = inputs.version not in (None, FIRST_FORMAT)
    text = with_markdown_pictures(text) if shows_pictures else text
    pictures = read_pictures(text, source, inputs.images, collector) if shows_pictures else {}
    collector.add(*markdown_warnings(text, source, pictures))
    return Template(text, text, pictures, source=source)


def _shipped_rulebook(game: str | None) -> Template | None:
    if game is None:
        return None
    file = CONTENT / game / RULEBOOK
    today, first = (path.read_text("utf-8") for path in (file, FORMAT_1 / game / RULEBOOK))
    return Template(today, first, source=Source(str(file)))

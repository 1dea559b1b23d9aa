"""Reads a game's rulebook, which may take in the shipped one or leave its place to it."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from playpress.content.files import limits
from playpress.content.files.decoding import decode
from playpress.content.files.folder import Folder
from playpress.content.files.markdown_parts import without_hidden
from playpress.content.files.spelling import LINE_END, printable
from playpress.content.migrations.wordings import is_copied_rulebook
from playpress.content.model.findings import Source, warning
from playpress.content.model.game import INCLUSION, Template
from playpress.content.model.remedies import Advice, Option
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.github_markdown import (
    is_plain_markdown,
    markdown_warnings,
    with_rules,
)
from playpress.content.reading.languages import translation_folder
from playpress.content.reading.locate_game import CONTENT, RULEBOOK
from playpress.content.reading.rulebook_pictures import read_pictures, with_markdown_pictures

COMMENT = re.compile(r"\{#.*?(?P<end>#\}|\Z)", re.DOTALL)


def load_rulebook(folder: Folder | None, inputs: GameInput) -> Template | None:
    """Give the rulebook in the folder, or the shipped one if the folder adds nothing to that."""
    own, game = _own_rulebook(folder, inputs), inputs.format.shipped
    if game is None:
        return own
    shipped = shipped_rulebook(CONTENT / game)
    if not own or is_copied_rulebook(own.text):
        return shipped
    printed = COMMENT.sub(lambda found: "" if found["end"] else found[0], without_hidden(own.text))
    if INCLUSION.fullmatch(printed.strip()):
        return shipped
    if INCLUSION.search(printed):
        return replace(own, included=shipped)
    if translation_folder(inputs.options.language) and "say(" not in own.text:
        message = Advice(
            "This rulebook is the game's own, so ", Option("language"), " does not translate it."
        )
        fix = "Move it away to get the shipped one."
        inputs.collector.add(warning("rulebook-untranslated", own.source, message, fix=fix))
    return own


def shipped_rulebook(folder: Path) -> Template:
    """Read the rulebook in one of playpress's own folders."""
    file = folder / RULEBOOK
    return Template(file.read_text("utf-8"), is_shipped=True, source=Source(str(file)))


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
    text, pictures = unicodedata.normalize("NFC", "\n".join(lines)), {}
    if inputs.conventions.reads_github_markdown:
        text = with_markdown_pictures(with_rules(text) if is_plain_markdown(text) else text)
        pictures = read_pictures(text, source, inputs.images, collector)
    collector.add(*markdown_warnings(text, source, pictures))
    return Template(text, pictures, source=source)

"""Reads a game's rulebook with its pictures, and warns of what would not print as on GitHub."""

import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from playpress.content.files import limits
from playpress.content.files.decoding import decode
from playpress.content.files.folder import Folder
from playpress.content.files.markdown_parts import tokens_by_row, without_code, without_hidden
from playpress.content.files.spelling import LINE_END, printable
from playpress.content.migrations.wordings import is_copied_rulebook
from playpress.content.model.art import Picture
from playpress.content.model.findings import (
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    warning,
)
from playpress.content.model.game import INCLUSION, SHIPPED_RULEBOOK, Template
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import Advice, Option
from playpress.content.model.text import has_jinja
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.image_loader import FILE_SUFFIXES, ImageLoader
from playpress.content.reading.locate_game import CONTENT, RULEBOOK
from playpress.content.reading.words import translation_folder

COMMENT = re.compile(r"\{#.*?(?P<end>#\}|\Z)", re.DOTALL)

IMAGE = re.compile(r"!\[([^\]\n]*)\](?:\((?:<[^<>\n]+>)?[^)\n]*\)|\[[^\]\n]*\])")
HTML_IMAGE = re.compile(r"(?i)<img\b[^<>\n]*>")
FIGURE = re.compile(r"(?is)<figure\b[^<>]*>(.{0,2000}?)</figure>")
CAPTION = re.compile(r"(?is)<figcaption\b[^<>]*>(.*?)</figcaption>")
WIDTH = re.compile(r"\{width=[^{}]*\}")
ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|.*\{[{%]")  # on the web, or yet to be worked out

PICTURE = re.compile(r"!\[[^\]\n]*\][(\[][^)\]\n]*[)\]]|<img\b[^<>]*>")
"""What was meant for a picture, where Markdown finds none."""
RULE = re.compile(r"^ {0,3}[-*_][-*_ \t]*")
FOOTNOTE = re.compile(r"(?m)^\[\^([^\]\s]+)\]:")
NEAR_INCLUSION = re.compile(r"(?i)\{\{-?\s*ship\w*[ -]?r\w*book[^{}]*\}\}")
SLIPS = (
    (
        r"(?m)^#{1,6}[^\W\d_].*",
        "{} is no heading, and is printed as it stands.",
        "Put a space after #.",
    ),
    (r"<table\b", "A table in HTML is printed as plain lines.", "Write it with | between cells."),
    (r"\$\$.*", "The formula {} is printed as it stands.", "Write it in words and signs."),
)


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
    if near := NEAR_INCLUSION.search(printed):
        message = f"{quoted(near[0])} does not take in the shipped rulebook."
        fix = "Write {{ " + SHIPPED_RULEBOOK + " }}, with nothing else between the brackets."
        source = replace(own.source, row=own.text.count("\n", 0, own.text.find(near[0])) + 1)
        raise GameError(error("template-undefined", source, message, fix=fix))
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
        text = _with_markdown_pictures(_with_rules(text) if _is_plain_markdown(text) else text)
        pictures = _read_pictures(text, source, inputs.images, collector)
    collector.add(*_markdown_warnings(text, source, pictures))
    return Template(text, pictures, source=source)


class _Tag(HTMLParser):
    """One opening tag of HTML."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.attributes: dict[str, str] = {}
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.attributes = {name: value or "" for name, value in attrs}


def _with_markdown_pictures(text: str) -> str:
    """Rewrite each `<img>` or `<figure>` of a file in the folder as Markdown, with its width."""
    for tag in reversed(list(HTML_IMAGE.finditer(_shown(text)))):
        given = _Tag(tag[0]).attributes
        if (file := given.get("src")) and not ELSEWHERE.match(file):
            width = re.fullmatch(r"(\d{1,4})(%?)(?:px)?", given.get("width", ""))
            size = f"{{width={width[1]}{width[2] or 'px'}}}" if width else ""
            caption = re.sub(r"[][]", "", given.get("alt", ""))
            text = f"{text[: tag.start()]}![{caption}](<{file}>){size}{text[tag.end() :]}"
    for figure in reversed(list(FIGURE.finditer(_shown(text)))):
        if picture := IMAGE.search(inner := text[figure.start(1) : figure.end(1)]):
            said, width = CAPTION.search(inner), WIDTH.match(inner, picture.end())
            caption = " ".join(re.sub(r"[][]", "", said[1]).split()) if said else picture[1]
            whole = f"![{caption}]{inner[picture.end(1) + 1 : (width or picture).end()]}"
            if len(IMAGE.findall(inner)) == 1:  # its lines stay, and so their numbers
                whole += "\n" * figure[0].count("\n")
                text = text[: figure.start()] + whole + text[figure.end() :]
    return text


def _read_pictures(
    text: str, source: Source, images: ImageLoader, collector: FindingCollector
) -> dict[str, Picture | None]:
    """Load each file that the text shows. An address that is no file's names a component."""
    pictures: dict[str, Picture | None] = {}
    for row, token in tokens_by_row(text):
        address = str(token.attrs.get("src", ""))
        if address and not ELSEWHERE.match(address) and address not in pictures:
            pictures[address] = None
            with collector.caught():
                if address.lower().endswith(FILE_SUFFIXES):
                    pictures[address] = images.picture(unquote(address), replace(source, row=row))
    return pictures


def _shown(text: str) -> str:
    return without_code(without_hidden(text, keep_length=True))


def _is_plain_markdown(text: str) -> bool:
    """Tell whether a rulebook has no Jinja, and so was probably not written for playpress."""
    return not has_jinja(text)


def _with_rules(text: str) -> str:
    """Rewrite each `---` that would start a new page as `<hr>`, which draws a line."""
    rules = set(_rules(text))
    lines = enumerate(text.split("\n"), 1)
    return "\n".join(RULE.sub("<hr>", line, 1) if row in rules else line for row, line in lines)


def _rules(text: str) -> Iterator[int]:
    """Yield the line of each rule. Hyphens right under words are none, but make those a heading."""
    lines = text.split("\n")
    for row, token in tokens_by_row(text):
        if token.type == "hr" and not token.level and RULE.match(lines[row - 1]):
            yield row


def _markdown_warnings(
    text: str, source: Source, pictures: Container[str] = ()
) -> Iterator[Finding]:
    """Warn of each mark that is printed raw or is left out. The `pictures` are printed."""
    shown = _shown(text)

    def at(found: re.Match[str]) -> Source:
        return replace(source, row=text.count("\n", 0, found.start()) + 1)

    for pattern, message, fix in SLIPS:
        for found in {at(each): each for each in re.finditer(pattern, shown)}.values():
            said = message.replace("{}", quoted(found[0]))
            yield warning("rulebook-markup", at(found), said, fix=fix)
    for row, picture in dict(_unprinted_pictures(text, pictures)).items():
        message = f"The picture {quoted(picture)} is not printed."
        fix = "Write ![words](<file>). From format = 2 on, that shows a file of the game's folder."
        yield warning("rulebook-markup", replace(source, row=row), message, fix=fix)
    for note in FOOTNOTE.finditer(shown):
        if shown.count(f"[^{note[1]}]") == 1:
            message = "Nothing refers to this footnote, so it is not printed."
            yield warning(
                "rulebook-markup", at(note), message, fix=f"Put [^{note[1]}] in the text."
            )
    if opened := re.search(r"<!--(?!.*-->)", without_code(text), re.DOTALL):
        message = "This comment is never closed, so nothing after it is printed."
        yield warning("rulebook-markup", at(opened), message, fix="End it with -->.")
    for row in _rules(text) if _is_plain_markdown(text) else ():
        message = "This starts a new page, where GitHub would draw a line."
        fix = "For a line, write <hr>, or set format = 2. For a new page, write {{ new_page }}."
        yield warning("rulebook-page-break", replace(source, row=row), message, fix=fix)


def _unprinted_pictures(text: str, printed: Container[str]) -> Iterator[tuple[int, str]]:
    for row, token in tokens_by_row(text):
        if token.type == "image" and token.attrs["src"] not in printed:
            yield row, str(token.attrs["src"])
        elif token.type in ("text", "html_inline") and (meant := PICTURE.search(token.content)):
            yield row, meant[0]

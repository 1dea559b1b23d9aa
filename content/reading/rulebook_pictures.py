"""Finds and loads the pictures that a rulebook shows."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from urllib.parse import unquote

from playpress.content.files.markdown_parts import tokens_by_row, without_code, without_hidden
from playpress.content.model.art import Picture
from playpress.content.model.findings import FindingCollector, Source
from playpress.content.reading.image_loader import FILE_SUFFIXES, ImageLoader

IMAGE = re.compile(r"!\[([^\]\n]*)\](?:\((?:<[^<>\n]+>)?[^)\n]*\)|\[[^\]\n]*\])")
HTML_IMAGE = re.compile(r"(?i)<img\b[^<>\n]*>")
FIGURE = re.compile(r"(?is)<figure\b[^<>]*>(.{0,2000}?)</figure>")
CAPTION = re.compile(r"(?is)<figcaption\b[^<>]*>(.*?)</figcaption>")
WIDTH = re.compile(r"\{width=[^{}]*\}")
ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|.*\{[{%]")  # on the web, or yet to be worked out


class _Tag(HTMLParser):
    """One opening tag of HTML."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.attributes: dict[str, str] = {}
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.attributes = {name: value or "" for name, value in attrs}


def with_markdown_pictures(text: str) -> str:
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


def read_pictures(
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

"""Finds and loads the pictures that a rulebook shows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from playpress.content.files.markdown_parts import without_code, without_hidden
from playpress.content.model.art import Picture
from playpress.content.model.findings import FindingCollector, Source
from playpress.content.reading.image_loader import FILE_SUFFIXES, ImageLoader

IMAGE = re.compile(r"!\[([^\]\n]*)\](?:\(\s*(?:<([^<>\n]+)>|([^\s()]+))[^)\n]*\)|\[([^\]\n]*)\])")
DEFINITION = re.compile(r"(?m)^ {0,3}\[([^\]\n^][^\]\n]*)\]:\s*<?([^\s<>]+)")
HTML_IMAGE = re.compile(r"(?i)<img\b[^<>\n]*>")
FIGURE = re.compile(r"(?is)<figure\b[^<>]*>(.{0,2000}?)</figure>")
CAPTION = re.compile(r"(?is)<figcaption\b[^<>]*>(.*?)</figcaption>")
WIDTH = re.compile(r"\{width=[^{}]*\}")
ATTRIBUTE = re.compile(r"""(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>/]+))""")
ELSEWHERE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//|.*\{[{%]")  # on the web, or yet to be worked out


def with_markdown_pictures(text: str) -> str:
    """Rewrite each `<img>` or `<figure>` of a file in the folder as Markdown, with its width."""
    for tag in reversed(list(HTML_IMAGE.finditer(_shown(text)))):
        given = {key.lower(): "".join(values) for key, *values in ATTRIBUTE.findall(tag[0])}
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
                text = (
                    text[: figure.start()]
                    + whole
                    + "\n" * figure[0].count("\n")
                    + text[figure.end() :]
                )
    return text


def read_pictures(
    text: str, source: Source, images: ImageLoader, collector: FindingCollector
) -> dict[str, Picture | None]:
    """Load each file that the text shows. An address that is no file's names a component."""
    pictures: dict[str, Picture | None] = {}
    for place, address in addresses(text):
        if not ELSEWHERE.match(address) and address not in pictures:
            pictures[address] = None
            with collector.caught():
                if address.lower().endswith(FILE_SUFFIXES):
                    line = replace(source, row=text.count("\n", 0, place) + 1)
                    pictures[address] = images.picture(unquote(address), line)
    return pictures


def addresses(text: str) -> Iterator[tuple[int, str]]:
    """Yield the place and the address of each of the text's pictures."""
    shown = _shown(text)
    defined = {name.casefold(): address for name, address in DEFINITION.findall(shown)}
    for found in IMAGE.finditer(shown):
        if address := found[2] or found[3] or defined.get((found[4] or found[1]).casefold()):
            yield found.start(), address


def _shown(text: str) -> str:
    return without_code(without_hidden(text, keep_length=True))

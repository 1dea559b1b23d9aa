"""Finds HTML, Markdown and cloze marks in a cell, and rewrites them as playpress's own markup.

Only tags of a fixed list are markup, so `<Zoo>` stays text. None of them opens a file.
"""

import html
import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from playpress.content.files.html_tags import BREAKS, STYLES, TAG, raised_or_lowered
from playpress.content.files.spelling import UNPRINTABLE, tidy_lines

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
STARS = re.compile(
    r"\*\*[^*\s][^*\n]{0,300}\*\*|(?<![\w*])\*[^\W\d_][^*\n]{0,300}(?<!\s)\*(?![\w*])"
)
NEW_LINE = re.compile(r"\\n(?!(?:eq|u|abla|ot|otin)\b)")  # those others are LaTeX
CLOZE = re.compile(r"\{\{c\d+::(.{0,1000}?)(?:::(.{0,200}?))?\}\}", re.DOTALL)
MEDIA = re.compile(r"\[sound:[^\]\n]{1,200}\]|<img\b[^<>]*>", re.IGNORECASE)
SIGNS = re.compile(r"[<&*\\{]|\[sound:")
"""A cell without any of these has no foreign markup."""
TIMES = re.compile(r"(?<=\d)\*(?=\d)")
GAP = "[…]"
OWN_TAGS = {"strong": "b", "em": "i"}


def foreign_marks(text: str, markup: str | None) -> Iterator[tuple[str, str]]:
    """Yield an example of each sort of mark that would be printed raw, and the markup it is of."""
    if markup == "markdown" or not SIGNS.search(text):
        return
    if found := STARS.search(text):
        yield "**" if found[0].startswith("**") else "*", "markdown"
    if markup:
        return
    for pattern in (TAG, NEW_LINE, CLOZE):
        if found := pattern.search(text):
            yield found[0], "html"
    for entity in ENTITY.findall(text):
        if html.unescape(entity) != entity:
            yield entity, "html"
            return


def converted(text: str, markup: str) -> str:
    """Rewrite a cell's `html` or `markdown` as own markup. A cloze becomes a gap, or its hint."""
    text = CLOZE.sub(lambda cloze: f"[{cloze[2]}]" if cloze[2] else GAP, MEDIA.sub("", text))
    text = NEW_LINE.sub("\n", text)
    if markup == "markdown":
        text = "".join(_from_markdown(TIMES.sub(r"\\*", text)))
    else:
        pieces = _around_tags(text)
        text = "".join(piece if is_tag else _unescaped(piece) for piece, is_tag in pieces)
    text = raised_or_lowered(text.replace("\0\n", "\n").replace("\n\0", "\n"))
    return tidy_lines(UNPRINTABLE.sub("", re.sub("\0+", "\n", text)))


def revealed(text: str) -> tuple[str, str] | None:
    """Give a text with its clozes filled in, and the clozes alone, if it has any."""
    if hidden := [cloze[1] for cloze in CLOZE.finditer(text)]:
        return CLOZE.sub(r"[b]\1[/b]", text), ", ".join(hidden)
    return None


def _around_tags(text: str) -> Iterator[tuple[str, bool]]:
    end = 0
    for tag in TAG.finditer(text):
        yield from ((text[end : tag.start()], False), (_own_tag(tag), True))
        end = tag.end()
    yield text[end:], False


def _own_tag(tag: re.Match[str]) -> str:
    """Give what stands for a tag. The edge of a block is a NUL, since two make only one break."""
    closing, name = tag["closing"] or "", (tag["name"] or "").lower()
    if own := {"bold": "b", "italic": "i"}.get(STYLES.get(name, "")):
        return f"[{closing}{own}]"
    if name in ("sup", "sub"):
        return f"<{closing}{name}>"
    if name == "li" and not closing:
        return "\0• "
    return "\n" if name == "br" else "\0" if name in BREAKS else " " if name in ("td", "th") else ""


def _unescaped(text: str) -> str:
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _from_markdown(text: str) -> Iterator[str]:
    for token in _parser().parseInline(text)[0].children or ():
        if token.type == "html_inline":
            yield _own_tag(tag) if (tag := TAG.fullmatch(token.content)) else token.content
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif token.nesting:
            yield f"[{'/' if token.nesting < 0 else ''}{OWN_TAGS[token.tag]}]"
        else:
            yield token.content


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = ["emphasis", "backticks", "escape", "entity", "newline", "html_inline"]
    return MarkdownIt("zero", {"html": True}).enable(rules)

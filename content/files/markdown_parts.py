"""Tells apart the parts of a Markdown text, and keeps every line where it is."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

CODE = r"(?ms:^[ >]{0,8}(?P<fence>`{3,}|~{3,})[^\n`]*\n.*?(?:^[ >]{0,8}(?P=fence)|\Z))|`[^`\n]+`"
COMMENT = r"(?s:<!--.*?(?:-->|\Z))"
FRONT_MATTER = re.compile(
    r"\A\s*?(?:---[ \t]*\n(?:#.*\n|\s*\n)*[\w\"' -]+:(?s:.*?)\n(?:---|\.\.\.)"
    r"|\+\+\+\n(?s:.*?)\n\+\+\+)[ \t]*(?=\n|\Z)"
)
STATEMENT = re.compile(r"\{%[^%\n]*%\}")


def markdown_parser() -> "MarkdownIt":
    """Make a parser of CommonMark with footnotes, which reads Markdown within HTML too."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark").disable("html_block").use(footnote_plugin, inline=False)
    # An address is printed or names a file, so it needs neither vetting nor encoding.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    return parser


def tokens_by_row(template: str) -> "Iterator[tuple[int, Token]]":
    """Yield each block and each inline part of a text that is not yet filled in, with its line."""
    for block in _blocks(template):
        row = block.map[0] + 1 if block.map else 1
        yield row, block
        for token in block.children or ():
            yield row, token
            row += token.type.endswith("break") + token.content.count("\n")


@lru_cache(maxsize=2)
def _blocks(template: str) -> "list[Token]":
    # Until Jinja has run, an indent need not be code, nor a bar the edge of a cell.
    return markdown_parser().disable("code").parse(STATEMENT.sub("", without_hidden(template)))


def without_hidden(text: str, *, keep_length: bool = False) -> str:
    """Take out the front matter and the comments, which no reader is meant to see."""

    def blanked(found: re.Match[str]) -> str:
        return re.sub(r"[^\n]", " " if keep_length else "", found[0])

    text = FRONT_MATTER.sub(blanked, text)
    if "<!--" not in text:
        return text
    return re.sub(
        f"{CODE}|(?P<comment>{COMMENT})", lambda m: blanked(m) if m["comment"] else m[0], text
    )


def without_code(text: str) -> str:
    """Blank what stands in backticks, and keep its length."""
    return re.sub(CODE, lambda found: re.sub(r"[^\n]", ".", found[0]), text)

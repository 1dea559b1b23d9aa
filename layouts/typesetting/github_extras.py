"""Rewrites what GitHub adds to Markdown as what the typesetter reads, with every line in place."""

import re
from collections.abc import Callable
from itertools import count

from playpress.content.files.html_tags import BREAKS, TAG, with_small_figures
from playpress.content.files.markdown_parts import CODE
from playpress.content.model.art import Emoji

DIVIDER = "<hr>"
BOXES = {" ": "⬜", "x": "✅", "X": "✅"}


def _shortcode(found: re.Match[str]) -> str:
    from emoji import emojize

    character = emojize(found[0], language="alias")
    return character if character != found[0] and Emoji(character).file else found[0]


def _unindented(block: re.Match[str]) -> str:
    return re.sub(r"\n[ \t]+", "\n", block[0])


def _numbered(items: re.Match[str]) -> str:
    numbers = count(1)
    return re.sub(r"(?i)<li\b[^<>]*>", lambda _: f"<br>{next(numbers)}. ", items[0])


def _block_tag(tag: re.Match[str]) -> str:
    name, is_closing = (tag["name"] or "").lower(), bool(tag["closing"])
    line_ends = "\n" * tag[0].count("\n")
    if name == "img":
        described = re.search(r"""alt\s*=\s*["']([^"']+)""", tag[0])
        return f"<i>{described[1]}</i>{line_ends}" if described else line_ends
    if name == "hr":
        return DIVIDER
    if name in ("li", "tr", "td", "th"):
        return {"li": "<br>• ", "tr": "<br>"}.get(name, " ") if not is_closing else ""
    if name == "summary":
        return "</b>" if is_closing else "<b>"
    return line_ends if name in BREAKS and name != "br" else tag[0]


REWRITES: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    (
        re.compile(r"(?im)^[ \t]*<h([1-6])\b[^<>\n]*>(.*?)</h\1>"),
        lambda found: f"{'#' * int(found[1])} {found[2]}",
    ),
    (re.compile(r"(?is)<(p|div|center|[uo]l|table)\b.{0,5000}?</\1>"), _unindented),
    (re.compile(r"(?is)<ol\b.{0,5000}?</ol>"), _numbered),
    (TAG, _block_tag),
    (re.compile(r"<(su[pb])>[^<>\n]*</\1>"), lambda found: with_small_figures(found[0])),
    (re.compile(r"(?m)^([ >]*[-*+] )\[([ xX])\] "), lambda found: f"{found[1]}{BOXES[found[2]]} "),
    (
        re.compile(r"(?m)^> ?\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\][ \t]*$"),
        lambda found: f"> **{found[1].capitalize()}**<br>",
    ),
    (re.compile(r"(?<![\w:]):[a-z][a-z0-9_+-]{1,40}:(?![\w:])"), _shortcode),
)


def as_plain_markdown(markdown: str) -> str:
    """Rewrite headings and blocks in HTML, task lists, alerts and emoji codes, but not in code."""
    pieces, end = [], 0
    for code in re.finditer(CODE, markdown):
        pieces += [_rewritten(markdown[end : code.start()]), code[0]]
        end = code.end()
    return "".join([*pieces, _rewritten(markdown[end:])])


def _rewritten(prose: str) -> str:
    for pattern, rewrite in REWRITES:
        prose = pattern.sub(rewrite, prose)
    return prose

"""Finds HTML, Markdown and cloze marks in a cell, and rewrites them for `markup.wording`.

Only tags of a fixed list are markup, so `<Zoo>` stays text. None of them opens a file.
"""

import html
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html.entities import html5
from typing import TYPE_CHECKING

from playpress.content.files.html_tags import BREAKS, STYLES, TAG, with_small_figures
from playpress.content.files.spelling import UNPRINTABLE, tidy_lines

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
BOLD = re.compile(r"(?<![\w*)\]])\*\*(?![\s*])(.{1,1000}?)(?<![\s*])\*\*(?![\w*(])")
"""Stars at the edges of words. Markdown would also take those of `2**3 + 4**2`."""
STARS = re.compile(
    r"(?<![\d)])\*\*[^*\s][^*\n]{0,300}\*\*|(?<![\w*])\*[^\W\d_][^*\n]{0,300}(?<!\s)\*(?![\w*])"
)
NEW_LINE = re.compile(r"\\n(?!(?:eq|u|abla|ot|otin)\b)")  # those others are LaTeX
WINDOWS_PATH = re.compile(r"\b[A-Z]:\\\S*")
CLOZE_EDGE = re.compile(r"(\{\{c\d[\d,]*::|\}\})")
MEDIA = re.compile(r"\[sound:[^\]\n]{1,200}\]|<img\b[^<>]*\bsrc\s*=[^<>]*>", re.IGNORECASE)
SIGNS = re.compile(r"[<&*\\{]|\[sound:")
"""A cell without any of these has no foreign markup."""
TIMES = re.compile(r"(?<=\d)\*(?=\d)")
GAP = "[…]"
NEVER_CLOSED = ("br", "hr")

# No cell can hold these characters, so that nothing in a user's text is mistaken for them.
BLOCK_EDGE = "\0"
SWITCH = re.compile("\x01(/?)(\\w+)\x02")
"""Stands where a style begins, or with a slash where it ends."""


def switch(style: str, *, ends: bool = False) -> str:
    """Write the `SWITCH` for one end of a style."""
    return f"\x01{'/' if ends else ''}{style}\x02"


def converted(text: str, markup: str) -> str:
    """Rewrite what that markup honours as plain text, with a `SWITCH` at each end of a style.

    A cloze becomes a gap, or its hint. A text with nothing to honour is given as it is.
    """
    if markup == "none" or not SIGNS.search(text):
        return text
    new = _with_clozes(MEDIA.sub("", text), lambda _, hint: f"[{hint}]" if hint else GAP)
    new = with_small_figures(new if markup == "auto" else NEW_LINE.sub("\n", new))
    if markup == "markdown":
        new = "".join(_from_markdown(TIMES.sub(r"\\*", new)))
    elif markup == "html":
        new = "".join(_from_html(new, list(TAG.finditer(new))))
    else:
        new = BOLD.sub(lambda bold: switch("bold") + bold[1] + switch("bold", ends=True), new)
        new = "".join(_from_html(new, _paired_tags(new)))
    if new == text:
        return text
    new = new.replace(f"{BLOCK_EDGE}\n", "\n").replace(f"\n{BLOCK_EDGE}", "\n")
    return tidy_lines(re.sub(f"{BLOCK_EDGE}+", "\n", new))


def has_foreign_markup(text: str) -> bool:
    """Tell whether the markups `auto` and `none` would print a text differently."""
    return converted(text, "auto") != text


def revealed(text: str) -> tuple[str, str] | None:
    """Give a text with its clozes filled in, and the clozes' words alone, if it has any."""
    hidden: list[str] = []

    def filled_in(words: str, _: str) -> str:
        hidden.append(words)
        return f"[b]{words}[/b]"

    whole = _with_clozes(text, filled_in)
    return (whole, ", ".join(hidden)) if hidden else None


def foreign_marks(text: str, markup: str) -> Iterator[tuple[str, str]]:
    """Yield an example of each sort of mark that would be printed raw, and a markup for it."""
    if markup == "markdown" or not SIGNS.search(text):
        return
    left = converted(ENTITY.sub("", text), markup)
    if found := STARS.search(left):
        yield "**" if found[0].startswith("**") else "*", "markdown"
    for pattern in (TAG, NEW_LINE):
        if found := pattern.search(WINDOWS_PATH.sub("", left)):
            yield found[0], "html"
    if markup == "none" and revealed(text) and (edge := CLOZE_EDGE.search(text)):
        yield edge[0], "html"
    if markup == "none":
        yield from [(e[0], "html") for e in ENTITY.finditer(text) if _character(e) != e[0]][:1]


def _with_clozes(text: str, shown: Callable[[str, str], str]) -> str:
    """Replace each cloze by what `shown` makes of its words and its hint.

    One inside another is just some of the outer one's words.
    """
    unclosed = [""]
    for place, piece in enumerate(CLOZE_EDGE.split(text)):
        if place % 2 and piece != "}}":
            unclosed.append(piece)
        elif place % 2 and len(unclosed) > 1:
            words, _, hint = unclosed.pop().partition("::")[2].partition("::")
            unclosed[-1] += words if len(unclosed) > 1 else shown(words, hint)
        else:
            unclosed[-1] += piece
    return "".join(unclosed)


def _paired_tags(text: str) -> list[re.Match[str]]:
    """List in order the tags that have a partner or need none."""
    unclosed: dict[str, list[re.Match[str]]] = defaultdict(list)
    paired = []
    for tag in TAG.finditer(text):
        name = (tag["name"] or "").lower()
        if name in NEVER_CLOSED:
            paired.append(tag)
        elif not tag["closing"]:
            unclosed[name].append(tag)
        elif unclosed[name]:
            paired += [unclosed[name].pop(), tag]
    return sorted(paired, key=lambda tag: tag.start())


def _from_html(text: str, tags: Sequence[re.Match[str]]) -> Iterator[str]:
    end = 0
    for tag in tags:
        yield ENTITY.sub(_character, text[end : tag.start()])
        yield _in_place_of(tag)
        end = tag.end()
    yield ENTITY.sub(_character, text[end:])


def _in_place_of(tag: re.Match[str]) -> str:
    name, ends = (tag["name"] or "").lower(), bool(tag["closing"])
    if name in STYLES:
        return switch(STYLES[name], ends=ends)
    if name == "li" and not ends:
        return f"{BLOCK_EDGE}• "
    if name in BREAKS:
        return "\n" if name == "br" else BLOCK_EDGE
    return " " if name in ("td", "th") else ""


def _character(entity: re.Match[str]) -> str:
    is_known = entity[0].startswith("&#") or entity[0][1:] in html5
    return UNPRINTABLE.sub("", html.unescape(entity[0])) if is_known else entity[0]


def _from_markdown(text: str) -> Iterator[str]:
    for token in _parser().parseInline(text)[0].children or ():
        if token.type == "html_inline":
            yield _in_place_of(tag) if (tag := TAG.fullmatch(token.content)) else token.content
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif token.nesting:
            yield switch(STYLES[token.tag], ends=token.nesting < 0)
        else:
            yield UNPRINTABLE.sub("", token.content)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = ["emphasis", "backticks", "escape", "entity", "newline", "html_inline"]
    return MarkdownIt("zero", {"html": True}).enable(rules)

"""Warns, line by line, of what a rulebook has that cannot be printed as GitHub would show it."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from playpress.content.files.markdown_parts import tokens_by_row, without_code, without_hidden
from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.messages import quoted
from playpress.content.model.text import has_jinja

PICTURE = re.compile(r"!\[[^\]\n]*\][(\[][^)\]\n]*[)\]]|<img\b[^<>]*>")
"""What was meant for a picture, where Markdown finds none."""
RULE = re.compile(r"^ {0,3}[-*_][-*_ \t]*")
FOOTNOTE = re.compile(r"(?m)^\[\^([^\]\s]+)\]:")
SLIPS = (
    (
        r"(?m)^#{1,6}[^\W\d_].*",
        "{} is no heading, and is printed as it stands.",
        "Put a space after #.",
    ),
    (r"<table\b", "A table in HTML is printed as plain lines.", "Write it with | between cells."),
    (r"\$\$.*", "The formula {} is printed as it stands.", "Write it in words and signs."),
)


def is_plain_markdown(text: str) -> bool:
    """Tell whether a rulebook has no Jinja, and so was probably not written for playpress."""
    return not has_jinja(text)


def with_rules(text: str) -> str:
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


def markdown_warnings(
    text: str, source: Source, pictures: Container[str] = ()
) -> Iterator[Finding]:
    """Warn of each mark that is printed raw or is left out. The `pictures` are printed."""
    shown = without_code(without_hidden(text, keep_length=True))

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
    for row in _rules(text) if is_plain_markdown(text) else ():
        message = "This starts a new page, where GitHub would draw a line."
        fix = "For a line, write <hr>, or set format = 2. For a new page, write {{ new_page }}."
        yield warning("rulebook-page-break", replace(source, row=row), message, fix=fix)


def _unprinted_pictures(text: str, printed: Container[str]) -> Iterator[tuple[int, str]]:
    for row, token in tokens_by_row(text):
        if token.type == "image" and token.attrs["src"] not in printed:
            yield row, str(token.attrs["src"])
        elif token.type in ("text", "html_inline") and (meant := PICTURE.search(token.content)):
            yield row, meant[0]

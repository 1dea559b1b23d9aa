"""Warns, line by line, of what a rulebook has that cannot be printed as GitHub would show it."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from playpress.content.files.markdown_parts import without_code, without_hidden
from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.messages import quoted
from playpress.content.model.text import has_jinja
from playpress.content.reading.rulebook_pictures import addresses

RULE = re.compile(r"(?m)(?:(?<=\n\n)|\A) {0,3}-{3,}[ \t]*$|^ {0,3}(?:(?:\* *){3,}|(?:_ *){3,})$")
"""A line of hyphens right under words would make those a heading."""
FOOTNOTE = re.compile(r"(?m)^\[\^([^\]\s]+)\]:")
SLIPS = (
    (
        r"(?m)^#{1,6}[^\W\d_].*",
        "{} is no heading, and is printed as it stands.",
        "Put a space after #.",
    ),
    (
        r"!\[[^\]\n]*\][(\[][^)\]\n]*[)\]]|<img\b[^<>]*>",
        "The picture {} is not printed.",
        "With format = 2 in game.toml, a rulebook shows the pictures in the game's own folder.",
    ),
    (r"<table\b", "A table in HTML is printed as plain lines.", "Write it with | between cells."),
    (r"\$\$.*", "The formula {} is printed as it stands.", "Write it in words and signs."),
)


def is_plain_markdown(text: str) -> bool:
    """Tell whether a rulebook has no Jinja, and so was probably not written for playpress."""
    return not has_jinja(text)


def with_rules(text: str) -> str:
    """Rewrite each `---` that would start a new page as `<hr>`, which draws a line."""
    for rule in reversed(list(RULE.finditer(without_code(without_hidden(text, keep_length=True))))):
        text = f"{text[: rule.start()]}<hr>{text[rule.end() :]}"
    return text


def markdown_warnings(
    text: str, source: Source, pictures: Container[str] = ()
) -> Iterator[Finding]:
    """Warn of each mark that is printed raw or is left out. The `pictures` are printed."""
    shown = without_code(without_hidden(text, keep_length=True))
    printed = {place for place, address in addresses(text) if address in pictures}

    def at(found: re.Match[str]) -> Source:
        return replace(source, row=text.count("\n", 0, found.start()) + 1)

    for pattern, message, fix in SLIPS:
        slips = (each for each in re.finditer(pattern, shown) if each.start() not in printed)
        for found in {at(each): each for each in slips}.values():
            said = message.replace("{}", quoted(found[0]))
            yield warning("rulebook-markup", at(found), said, fix=fix)
    for note in FOOTNOTE.finditer(shown):
        if shown.count(f"[^{note[1]}]") == 1:
            message = "Nothing refers to this footnote, so it is not printed."
            yield warning(
                "rulebook-markup", at(note), message, fix=f"Put [^{note[1]}] in the text."
            )
    if opened := re.search(r"<!--(?!.*-->)", without_code(text), re.DOTALL):
        message = "This comment is never closed, so nothing after it is printed."
        yield warning("rulebook-markup", at(opened), message, fix="End it with -->.")
    for rule in RULE.finditer(shown) if is_plain_markdown(text) else ():
        message = "This starts a new page, where GitHub would draw a line."
        fix = "For a line, write <hr>, or set format = 2. For a new page, write {{ new_page }}."
        yield warning("rulebook-page-break", at(rule), message, fix=fix)

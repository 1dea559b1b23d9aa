"""HTML in which every string is text, unless it was made here."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

VOID = ("img", "input", "meta", "link")


class Html(str):
    """Markup, which is not escaped again."""


Content: TypeAlias = str | Iterable["Content"] | None


def joined(*content: Content) -> Html:
    return Html("".join(map(_written, content)))


def _written(content: Content) -> str:
    if content is None or isinstance(content, Html):
        return content or ""
    return escape(content) if isinstance(content, str) else joined(*content)


def tag(selector: str, /, *content: Content, **attributes: object) -> Html:
    """An element such as `p.note`. An attribute that is None or False is left out."""
    name, *classes = selector.split(".")
    given = {"class": " ".join(classes).strip() or None, **attributes}
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for key, value in given.items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>" + ("" if name in VOID else f"{joined(*content)}</{name}>"))

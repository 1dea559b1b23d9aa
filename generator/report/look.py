"""The frame of a page: its style, its lettering and its masthead."""

import base64
import string
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from playpress.content.model.game import AnyGame
from playpress.content.model.messages import counted
from playpress.content.model.theme import ThemeSettings
from playpress.layouts.drawing.typefaces import typefaces
from playpress.report.markup import Content, Html, joined, tag

LETTERS = string.ascii_letters + string.digits + string.punctuation + "’·"


def document(title: str, policy: str, head: Content, *body: Content) -> bytes:
    """`policy` is what the page may load beyond its own style, pictures and font."""
    allowed = f"default-src 'none'; style-src 'unsafe-inline'; font-src data:; {policy}"
    page = tag(
        "html",
        tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("meta", http_equiv="Content-Security-Policy", content=allowed),
            tag("title", title),
            tag("link", rel="icon", href="data:,"),
            tag("style", _style()),
            head,
        ),
        tag("body", *body),
        lang="en",
    )
    return f"<!doctype html>\n{page}\n".encode(errors="replace")


@cache
def _style() -> Html:
    """With the display font of the kit, cut down to the letters of a heading."""
    plain = ThemeSettings()
    font, _ = typefaces(plain.font, plain.display_font).display.runs("A")[0]
    address = f"data:font/ttf;base64,{base64.b64encode(font.subset(LETTERS)).decode()}"
    face = f"@font-face {{ font-family: Display; font-weight: 900; src: url({address}); }}\n"
    return Html(face + Path(__file__).with_name("report.css").read_text(encoding="utf-8"))


def masthead(game: AnyGame, *notes: str) -> Html:
    fewest, most = game.players
    facts = [
        game.modes and (f"{fewest} to " * (fewest < most) + counted(most, "player")),
        game.age and f"age {game.age} and up",
        game.minutes and counted(game.minutes, "minute"),
        *notes,
    ]
    return joined(tag("h1", game.title), tag("ul.facts", (tag("li", f) for f in facts if f)))


def section(name: str, heading: str, *content: Content) -> Html:
    return tag("section", tag("h2", heading), *content, id=name)


def contents(sections: Sequence[tuple[str, str]]) -> Html:
    return tag("nav", (tag("a", heading, href=f"#{name}") for name, heading in sections))


def credit(game: AnyGame) -> Html:
    return tag("footer", game.words("guide.credit"))

"""Fills in the HTML templates of this folder. Every value is escaped unless it is `Markup`."""

import base64
import string
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePath

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from playpress.content.model.findings import Source
from playpress.content.model.messages import counted
from playpress.content.model.theme import ThemeSettings

FOLDER = Path(__file__).parent
HEADING_LETTERS = string.ascii_letters + string.digits + string.punctuation + "’·"


def render_page(template: str, /, **values: object) -> bytes:
    """Fill in a whole page."""
    return _environment().get_template(template).render(values).encode(errors="replace")


def render_macro(template: str, macro: str, /, *arguments: object, **options: object) -> Markup:
    """Fill in a part of a page, which is a macro of that template."""
    module = _environment().get_template(template).module
    return Markup(getattr(module, macro)(*arguments, **options).strip())


def asset(name: str) -> Markup:
    """Read a style sheet or a script."""
    return Markup((FOLDER / name).read_text(encoding="utf-8"))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters |= {
        "counted": counted,
        "fmt": format,
        "without_folder": _without_folder,
        "zip": zip,
    }
    environment.globals.update(asset=asset, heading_font=_heading_font)
    return environment


@cache
def heading_font() -> bytes:
    """Give the kit's display font, cut down to the letters of a heading."""
    from playpress.layouts.drawing.typefaces import typefaces  # which the studio need not wait for

    plain = ThemeSettings()
    font, _ = typefaces(plain.font, plain.display_font).display.runs("A")[0]
    return font.subset(HEADING_LETTERS)


def _heading_font() -> str:
    return f"data:font/ttf;base64,{base64.b64encode(heading_font()).decode()}"


def _without_folder(source: Source) -> Source:
    """Name a file alone, so that a page is the same wherever the game is kept."""
    return replace(source, file=source.file and PurePath(source.file).name)

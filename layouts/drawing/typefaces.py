"""Chooses the font for each letter. This is the only module that knows the font packages."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from playpress.content.files.font_files import BOLDER, font_facts
from playpress.content.model.art import Attachment, FontFamily
from playpress.content.model.findings import NOWHERE, Finding, GameError, error
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import Advice, AtTerminal, Setting, sentences
from playpress.layouts.drawing.fonts import Font

REGULAR, BOLD, HEAVY = 400, 600, 900


class Extra(NamedTuple):
    """A font that one of playpress's extras installs."""

    name: str
    package: str
    file: str
    script: str
    """A pattern for the letters that call for it."""


FONTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
EXTRAS = [Extra(**extra) for extra in FONTS["extras"]]
UNPRINTED = dict.fromkeys(
    map(ord, "\r\u00ad\u061c\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")
) | dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))
"""Marks that say how to set a text, and that take no room."""


@cache
def installed(package: str, file: str, weight: int) -> Font | None:
    """Load a font from one of the font packages, if that is installed."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        return None
    path = Path(spec.origin).parent / file
    name = f"{path.stem.partition('[')[0]}-{weight}"
    return Font(name, path, weight, is_measured=package == "justmytype_intl_rtl")


@cache
def _sign_font(key: str) -> Font:
    import pymupdf_fonts

    return Font(FONTS["signs"][key], pymupdf_fonts.myfont(key), REGULAR)


def install_advice(extra: str) -> str:
    """Say how to install one of playpress's extras."""
    command = f'Install the {extra} extra: pip install ".[{extra}]" in playpress\'s folder.'
    return Advice(AtTerminal(command, f"Ask whoever installed playpress to add its {extra} extra."))


class Typeface:
    """Fonts of one weight, in the order in which they are tried for a letter."""

    def __init__(self, weight: int, *fonts: Font | None) -> None:
        self._weight = min(weight, 800)  # Noto's heaviest weight clogs small letters
        self._fonts = [font for font in fonts if font]
        self.runs = lru_cache(maxsize=16384)(self._runs)
        self.width = lru_cache(maxsize=16384)(self._width)

    @cached_property
    def first(self) -> Font:
        return self._fonts[0]

    def has(self, text: str) -> bool:
        """Tell whether one of its main fonts has all of these letters."""
        return any(font.letters.issuperset(text) for font in self._fonts)

    def _width(self, text: str) -> float:
        """Measure the text's width in ems."""
        if text.isascii() and self.first.letters.issuperset(text):
            return self.first.width(str(text))
        return sum([font.width(run) for font, run in self.runs(text)])

    def runs_of_words(self, words: Sequence[str]) -> list[tuple[Font, str]]:
        """Join words into stretches of one font. Each has the font that it is measured in."""
        if self.first.letters.issuperset(whole := "".join(words).translate(UNPRINTED)):
            return [(self.first, whole)]
        runs = groupby(chain(*map(self.runs, words)), key=lambda run: run[0])
        return [(font, "".join([text for _, text in alike])) for font, alike in runs]

    def _runs(self, text: str) -> tuple[tuple[Font, str], ...]:
        """Split the text into stretches of one font each."""
        text = text.translate(UNPRINTED)  # a plain str too, as HarfBuzz takes no subclass
        # One font for the whole text looks better than a patchwork.
        for font in self._fonts:
            if font.letters.issuperset(text):
                return ((font, text),)
        chosen: list[Font] = []
        for letter in text:
            clings = chosen and unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
            candidates = chain(chosen[-1:] if clings else (), self._candidates(text))
            if not (found := next((font for font in candidates if letter in font.letters), None)):
                raise GameError(_no_font(letter, text))
            chosen.append(found)
        runs = groupby(zip(chosen, text, strict=True), key=lambda pair: pair[0])
        return tuple((font, "".join(letter for _, letter in run)) for font, run in runs)

    def _candidates(self, text: str) -> Iterator[Font]:
        """Yield the fonts to try, with the extras for the text's own script before the others.

        Signs come before those others, so that they print alike whatever is installed.
        """

        def extras(*, wanted: bool) -> Iterator[Font]:
            chosen = (each for each in EXTRAS if bool(re.search(each.script, text)) == wanted)
            return filter(None, (installed(e.package, e.file, self._weight) for e in chosen))

        yield from self._fonts
        yield from extras(wanted=True)
        yield from map(_sign_font, FONTS["signs"])
        yield from extras(wanted=False)


def _no_font(letter: str, text: str) -> Finding:
    extra = next((extra for extra in EXTRAS if re.match(extra.script, letter)), None)
    font = Setting("font", "theme", '"…"')
    fix: str = Advice("Leave it out", AtTerminal(f", or name a font that has it: {font}"), ".")
    if extra and not installed(extra.package, extra.file, REGULAR):
        fix = install_advice(extra.name)
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    where = AtTerminal(f"({name}) in {text!r}.", f"in {quoted(text)}.")
    message = sentences(f"No font has the character {letter!r}", where)
    return error("glyph-missing", NOWHERE, message, fix=fix)


class Typefaces(NamedTuple):
    """The five typefaces that a game is set in."""

    display: Typeface
    text: Typeface
    bold: Typeface
    italic: Typeface
    bold_italic: Typeface


@lru_cache(maxsize=32)
def typefaces(own_text: FontFamily | str | None, own_display: FontFamily | str | None) -> Typefaces:
    """Give Nunito for display and Fira Sans for text, each behind the game's own font if any."""

    def text(weight: int, *, italic: bool = False) -> Typeface:
        if isinstance(own_text, FontFamily):
            own: Font | None = _in_style(own_text, weight, italic=italic)
        else:
            own = _shipped(own_text, weight, italic=italic)
        return Typeface(weight, own, _shipped("sans", weight, italic=italic))

    display = (
        _own(own_display, HEAVY)
        if isinstance(own_display, FontFamily)
        else _shipped(own_display, HEAVY),
        _shipped("rounded", HEAVY),
        _shipped("sans", HEAVY),
        _own(own_text.bold or own_text, HEAVY) if isinstance(own_text, FontFamily) else None,
    )
    return Typefaces(
        Typeface(HEAVY, *display),
        text(REGULAR),
        text(BOLD),
        text(REGULAR, italic=True),
        text(BOLD, italic=True),
    )


def _shipped(family: str | None, weight: int, *, italic: bool = False) -> Font | None:
    if not family:
        return None
    package, cuts = FONTS["families"][family].values()
    file = cuts[4 if weight == HEAVY else (weight == BOLD) + 2 * italic]
    return installed(package, f"files/{file}.ttf", weight)


@lru_cache(maxsize=32)
def margin_face(own_text: FontFamily | str | None) -> Typeface:
    """Give Fira Sans, with the game's own font only for the letters that it lacks."""
    usual = typefaces(None, None).text
    if not isinstance(own_text, FontFamily):
        return usual
    return Typeface(REGULAR, usual.first, _own(own_text, REGULAR))


def _in_style(family: FontFamily, weight: int, *, italic: bool) -> Font:
    """Take a style from the family's nearest file, and make up what that file lacks."""
    bold = weight > REGULAR
    choices = (
        (family.bold_italic, True, True),
        (family.bold, True, False),
        (family.italic, False, True),
        (family, False, False),
    )
    fitting = [each for each in choices if each[0] and bold >= each[1] and italic >= each[2]]
    file, is_bold, is_italic = next((each for each in fitting if each[2]), fitting[0])
    assert file
    facts = font_facts(file.content)
    is_bold = is_bold or facts.heaviest >= facts.weight + BOLDER
    slant = italic and not (is_italic or facts.is_italic)
    return _own(file, weight, embolden=bold and not is_bold, slant=slant)


def _own(file: Attachment, weight: int, *, embolden: bool = False, slant: bool = False) -> Font:
    name = f"Own{file.digest}-{weight}{'-Bold' if embolden else ''}{'-Italic' if slant else ''}"
    return Font(name, file.content, weight, embolden=embolden, slant=slant, is_measured=True)


def text_font_files() -> list[str]:
    """List the font files for any text inside an SVG picture."""
    spec = find_spec("fontpkg_fira_sans")
    folder = Path(spec.origin if spec and spec.origin else "").parent / "files"
    return [str(folder / f"FiraSans-{cut}.ttf") for cut in ("Regular", "Bold", "Italic")]

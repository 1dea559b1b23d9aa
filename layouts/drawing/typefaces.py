"""Chooses the font for each letter. This is the only module that knows the font packages."""

import re
import threading
import unicodedata
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from playpress.content.model.art import Attachment
from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.layouts.drawing.fonts import Font

REGULAR, BOLD, HEAVY = 400, 600, 900


class Extra(NamedTuple):
    """A font that one of playpress's extras installs."""

    name: str
    package: str
    file: str
    script: str
    """A pattern for the letters that call for it."""


_HAN = "[\u2e80-\u303f\u3190-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_CJK = ("cjk", "justmytype_intl_cjk")
EXTRAS = (
    Extra(*_CJK, "fonts/ofl/notosansjp/NotoSansJP[wght].ttf", "[\u3040-\u30ff]"),
    Extra(*_CJK, "fonts/ofl/notosanskr/NotoSansKR[wght].ttf", "[\u3130-\u318f\uac00-\ud7af]"),
    Extra(*_CJK, "fonts/ofl/notosanssc/NotoSansSC[wght].ttf", _HAN),
    Extra(*_CJK, "fonts/ofl/notosanstc/NotoSansTC[wght].ttf", _HAN),
    Extra(
        "indic", "fontpkg_noto_sans_tamil", "files/NotoSansTamil[wdth,wght].ttf", "[\u0b80-\u0bff]"
    ),
    Extra(
        "indic",
        "fontpkg_noto_sans_devanagari",
        "files/NotoSansDevanagari[wdth,wght].ttf",
        "[\u0900-\u097f]",
    ),
)


_loading = threading.RLock()
"""A PDF embeds one subset for each `Font` object, so two threads must never make the same twice."""


def installed(package: str, file: str, weight: int) -> Font | None:
    """Load a font from one of the font packages, if that is installed."""
    with _loading:
        return _installed(package, file, weight)


@cache
def _installed(package: str, file: str, weight: int) -> Font | None:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        return None
    path = Path(spec.origin).parent / file
    return Font(f"{path.stem.partition('[')[0]}-{weight}", path, weight)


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

    def _width(self, text: str) -> float:
        """Measure the text's width in ems."""
        return sum([font.width(run) for font, run in self.runs(text)])

    def _runs(self, text: str) -> tuple[tuple[Font, str], ...]:
        """Split the text into stretches of one font each."""
        text = str(text)  # HarfBuzz takes no subclass of str
        if not text.isascii():
            _refuse_right_to_left(text)
        # One font for the whole text looks better than a patchwork.
        for font in self._fonts:
            if font.letters.issuperset(text):
                return ((font, text),)
        fonts = [*self._fonts, *self._extras(text)]
        chosen: list[Font] = []
        for letter in text:
            clings = chosen and unicodedata.category(letter) in ("Mn", "Mc", "Cf")
            candidates = [chosen[-1], *fonts] if clings else fonts
            chosen.append(self._font_with(letter, candidates, text))
        runs = groupby(zip(chosen, text, strict=True), key=lambda pair: pair[0])
        return tuple((font, "".join(letter for _, letter in run)) for font, run in runs)

    def _extras(self, text: str) -> list[Font]:
        """List every extra font that is installed, with those of the text's own script first."""
        extras = sorted(EXTRAS, key=lambda extra: not re.search(extra.script, text))
        fonts = (installed(extra.package, extra.file, self._weight) for extra in extras)
        return [font for font in fonts if font]

    @staticmethod
    def _font_with(letter: str, fonts: list[Font], text: str) -> Font:
        for font in fonts:
            if letter in font.letters:
                return font
        extra = next((extra for extra in EXTRAS if re.match(extra.script, letter)), None)
        fix = (
            'Leave it out, or name a TrueType font with it: font = "…" under [theme] in game.toml.'
        )
        if extra and not installed(extra.package, extra.file, REGULAR):
            fix = f'Install the {extra.name} extra: pip install ".[{extra.name}]" in playpress\'s folder.'  # noqa: E501
        name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        message = f"No font has the character {letter!r} ({name}) in {text!r}."
        raise GameError(error("glyph-missing", NOWHERE, message, fix=fix))


def _refuse_right_to_left(text: str) -> None:
    if any(unicodedata.bidirectional(c) in ("R", "AL", "RLO", "RLE", "RLI") for c in text):
        message = f"{text!r} is written from right to left, which playpress cannot set."
        fix = "Write it in a left-to-right script, or put the words in a picture."
        raise GameError(error("right-to-left", NOWHERE, message, fix=fix))


class Typefaces(NamedTuple):
    """The five typefaces that a game is set in."""

    display: Typeface
    text: Typeface
    bold: Typeface
    italic: Typeface
    bold_italic: Typeface


def typefaces(own_text: Attachment | None, own_display: Attachment | None) -> Typefaces:
    """Give Nunito for display and Fira Sans for text, each behind the game's own font if any."""
    with _loading:
        return _typefaces(own_text, own_display)


@lru_cache(maxsize=8)
def _typefaces(own_text: Attachment | None, own_display: Attachment | None) -> Typefaces:
    def own(font: Attachment | None, weight: int) -> Font | None:
        return Font(f"Own{font.digest}-{weight}", font.content, weight) if font else None

    def fira(cut: str, weight: int) -> Font | None:
        return installed("fontpkg_fira_sans", f"files/FiraSans-{cut}.ttf", weight)

    def text(cut: str, weight: int) -> Typeface:
        return Typeface(weight, own(own_text, weight), fira(cut, weight))

    nunito = installed("fontpkg_nunito", "files/Nunito[wght].ttf", HEAVY)
    display = (own(own_display, HEAVY), nunito, fira("ExtraBold", HEAVY), own(own_text, HEAVY))
    return Typefaces(
        Typeface(HEAVY, *display),
        text("Regular", REGULAR),
        text("SemiBold", BOLD),
        text("Italic", REGULAR),
        text("SemiBoldItalic", BOLD),
    )


def text_font_files() -> list[str]:
    """List the font files for any text inside an SVG picture."""
    spec = find_spec("fontpkg_fira_sans")
    folder = Path(spec.origin if spec and spec.origin else "").parent / "files"
    return [str(folder / f"FiraSans-{cut}.ttf") for cut in ("Regular", "Bold", "Italic")]

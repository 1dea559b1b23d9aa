"""Loads the fonts that a game names, and finds the rest of each one's family beside it."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import PurePosixPath

from playpress.content.files import limits
from playpress.content.files.folder import Folder
from playpress.content.files.font_files import BOLDER, FontFacts, font_facts
from playpress.content.model.art import FONT_STYLES, Attachment, FontFamily
from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.messages import joined, quoted

FONT_SUFFIXES = (".ttf", ".otf")
OTHER_FONT_SUFFIXES = (".ttc", ".otc", ".woff", ".woff2")
BOLD_WEIGHT = 700
MOST_BESIDE = 100
SMALL_LETTERS, USUAL_LETTERS = 0.33, 0.52  # the height of an x, in ems


class FontLoader:
    """Loads the font that a key names, or raises GameError."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._families: dict[str, FontFamily] = {}

    def file(self, text: str, source: Source) -> Attachment:
        """Read one font file in the game's folder."""
        name = self._folder.find(text, source)
        content = self._folder.read(name, limits.FILE_BYTES)
        try:
            if not name.lower().endswith(FONT_SUFFIXES):
                raise ValueError("another format")
            facts = font_facts(content)
        except ValueError:
            message = f"{quoted(name)} is not one TrueType or OpenType font, or is damaged."
            fix = "Use the font's .ttf or .otf file."
            raise GameError(error("font-invalid", source, message, fix=fix)) from None
        if not facts.may_embed:
            message = f"{quoted(name)} says that its licence forbids putting it in a PDF."
            raise GameError(error("font-unusable", source, message, fix="Name another font."))
        return Attachment(unicodedata.normalize("NFC", name), content)

    def alone(self, text: str, source: Source) -> FontFamily:
        """Read a font of which no other style is wanted."""
        file = self.file(text, source)
        return FontFamily(file.name, file.content)

    def family(self, text: str, source: Source) -> FontFamily:
        """Read a regular font, with whichever of its other styles lie beside it."""
        if text not in self._families:
            self._families[text] = self.completed({"regular": self.file(text, source)})
        return self._families[text]

    def completed(self, given: Mapping[str, Attachment]) -> FontFamily:
        """Make a family of the given styles, and of any others that lie beside the regular one."""
        regular = given["regular"]
        facts, files = font_facts(regular.content), dict(given)
        beside = dict(self._beside(regular.name, facts)) if len(given) < len(FONT_STYLES) else {}
        for style in FONT_STYLES:
            if style not in files and (name := _best(style, regular.name, facts, beside)):
                files[style] = self.file(name, self._folder.source(name))
        has = {
            "bold": facts.heaviest >= facts.weight + BOLDER,
            "italic": facts.can_slant or facts.is_italic,
        }
        lacks = tuple(style for style in has if not has[style] and style not in files)
        others = {style: files.get(style) for style in FONT_STYLES[1:]}
        return FontFamily(
            regular.name, regular.content, **others, is_listed=len(given) > 1, lacks=lacks
        )

    def _beside(self, regular: str, own: FontFacts) -> Iterator[tuple[str, FontFacts]]:
        """Yield the other fonts in its folder that are of its family and its width."""
        within = PurePosixPath(self._folder.find(regular, Source(regular))).parent
        fonts = [n for n in self._folder.names(within) if n.lower().endswith(FONT_SUFFIXES)]
        for name in (str(within / each) for each in fonts[:MOST_BESIDE]):
            with suppress(GameError, ValueError):
                facts = font_facts(self._folder.peek(name, limits.FILE_BYTES))
                if own.family and facts[:2] == own[:2] and facts.may_embed:
                    yield name, facts


def _best(style: str, own: str, regular: FontFacts, beside: Mapping[str, FontFacts]) -> str | None:
    """Choose the file for a style, and of equals that whose name is most like the regular's.

    A variable font is its own bold, so it needs none.
    """
    is_bold = "bold" in style
    if is_bold and regular.heaviest >= regular.weight + BOLDER:
        return None
    wanted = max(BOLD_WEIGHT, regular.weight + BOLDER) if is_bold else regular.weight
    gaps = {
        name: (abs(facts.weight - wanted), -SequenceMatcher(None, name, own).ratio())
        for name, facts in beside.items()
        if facts.is_italic == ("italic" in style or regular.is_italic)
        and (facts.weight >= regular.weight + BOLDER) == is_bold
        and (is_bold or not regular.is_italic)
    }
    return min(gaps, key=gaps.__getitem__, default=None)


def made_up_styles(family: FontFamily, styles: tuple[str, ...], source: Source) -> Finding:
    """Make the warning that these styles are made from the regular font."""
    how = {"bold": "thickened", "italic": "slanted"}
    message = (
        f"{quoted(family.name)} has no {' or '.join(styles)}, "
        f"so its letters are {joined([how[style] for style in styles])} for that."
    )
    fix = "If the family has more files, put them beside this one."
    return warning("font-style-made-up", source, message, fix=fix)


def small_letters(family: FontFamily, source: Source) -> Iterator[Finding]:
    """Warn of a font whose letters are far smaller than others of the same size in points."""
    height = font_facts(family.content).x_height
    if height and height < SMALL_LETTERS:
        message = (
            f"The letters of {quoted(family.name)} are only {height / USUAL_LETTERS:.0%} of the "
            "usual height, so small text will be hard to read."
        )
        fix = "Name it only in a layout's boxes, where you can raise the size."
        yield warning("font-small", source, message, fix=fix)

"""Finds the colours, icons, pictures and fonts that a game's cards call for by name."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from playpress.content.files.spelling import name_key
from playpress.content.kinds.deck.model import DeckGame
from playpress.content.kinds.deck.usual_headings import IN_ENGLISH, USUAL
from playpress.content.model.art import Attachment, Emoji, FontFamily, Icon, Picture
from playpress.content.model.findings import GameError, Source, error
from playpress.content.model.game import Colour
from playpress.content.model.messages import nearest, quoted, suggestion
from playpress.content.model.text import StyledText
from playpress.content.reading.colours import HEX, hex_colour
from playpress.content.reading.foreign_markup import has_foreign_markup
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.image_loader import PICTURE_SUFFIXES, emoji
from playpress.content.reading.markup import wording
from playpress.content.reading.schema import Schema
from playpress.content.reading.tables import listed_twice

Art = TypeVar("Art", bound=Icon)
PLAIN_NAME = re.compile(r"\w[\w -]*")
"""An icon's name that is not like this, such as `{W}`, stands for it wherever it is written."""
TINT = re.compile(r"(.*?) ?(?<= )(200|1?\d\d?) ?%|(200|1?\d\d?) ?%")
PRINTERS_SHADES = {n: shade for n, shade in USUAL["colours"].items() if n not in ("black", "white")}
"""Black ink and bare paper are the same in print as on a screen."""
ICONS = Schema(
    "icons",
    required=("name", "icon"),
    aliases=dict.fromkeys(("emoji", "picture", "file", "image"), "icon"),
    most_rows=1000,
)
"""The table that gives a game's own names to emoji and pictures."""


class ColourNames:
    """Finds a colour by the text of a cell or a key, or raises GameError."""

    def __init__(self, own_colours: Iterable[Colour] = (), *, for_print: bool = False) -> None:
        self._colours = {name_key(colour.name): colour for colour in own_colours}
        self._shades = PRINTERS_SHADES if for_print else {}
        self._in_english = IN_ENGLISH if for_print else {}
        self._known: dict[str, Colour] = {}

    def colour(self, text: str, source: Source) -> Colour:
        """Find a colour by its name in colours.csv, else by its name in CSS, or in hex."""
        if text not in self._known:
            self._known[text] = self._colours.get(name_key(text)) or self._css_or_hex(text, source)
        return self._known[text]

    def is_named(self, text: str) -> bool:
        """Tell whether a text is the name of a colour, in colours.csv or in CSS."""
        name = name_key(text)
        return name in self._colours or self._in_english.get(name, name) in _css_colours()

    def _css_or_hex(self, text: str, source: Source) -> Colour:
        if text.startswith("#") or HEX.fullmatch(text.lower()):
            shade = hex_colour(text, source)
            return Colour(shade, shade, None)
        name = name_key(text).replace("-", "")
        if (english := self._in_english.get(name, name)) in _css_colours():
            return Colour(name, self._shades.get(english, _css_colours()[english]), None)
        names = [*(colour.name for colour in self._colours.values()), *_css_colours()]
        fix = f"{suggestion(text, names)} Give a name, or hex such as #d8402f.".strip()
        message = f"There is no colour {quoted(text)}."
        raise GameError(error("colour-unknown", source, message, fix=fix))

    def paint(self, text: str, source: Source) -> str | None:
        """Give a layout's colour in hex, or None if there is a percentage but no colour.

        With a percentage after it, as in `red 20%`, the colour is thinned with white. Above
        100% it is mixed with black.
        """
        tint = TINT.fullmatch(text)
        if not tint:
            return self.colour(text, source).hex
        if not tint[1]:  # the colour was to come from a cell that is blank
            return None
        channels, share = bytes.fromhex(self.colour(tint[1], source).hex[1:]), int(tint[2]) / 100
        levels = (255 - (255 - n) * share if share <= 1 else n * (2 - share) for n in channels)
        return "#" + bytes(map(round, levels)).hex()


class DeckAssets(ColourNames):
    """Finds an icon, a picture or a font too, among a game's files."""

    def __init__(self, inputs: GameInput, own_colours: Iterable[Colour]) -> None:
        super().__init__(own_colours, for_print=inputs.conventions.designs_cards)
        self._inputs, self.conventions = inputs, inputs.conventions
        self.markup = inputs.stated_markup or inputs.conventions.markup
        self.markup_matters = False
        """Whether any text would be printed differently by `auto` and by `none`."""
        self.attachments: dict[str, Attachment] = {}
        """Each file that was called for."""
        self.icons: dict[str, Icon] = {}
        """The game's own names for icons."""
        self.named: frozenset[str] = frozenset()
        """The words by which its rules, its odds and its rulebook may ask for columns."""

    def icon(self, text: str, source: Source) -> Icon:
        """Find an icon by the game's own name for it, or else an emoji or a picture."""
        if own := next((i for n, i in self.icons.items() if n.casefold() == text.casefold()), None):
            return self.icons.get(text, own)
        try:
            return self._attached(self._inputs.images.icon(text, source))
        except GameError as refusal:
            if not (meant := nearest(text, self.icons)):
                raise
            fix = f'Did you mean "{meant}"?'
            raise GameError(*(replace(found, fix=fix) for found in refusal.findings)) from None

    def picture(self, text: str, source: Source) -> Picture:
        """Find a picture, and add its file to the attachments."""
        return self._attached(self._inputs.images.picture(text, source))

    def has_picture(self, text: str) -> bool:
        """Tell whether a cell is the name of a picture here, if only without its suffix."""
        files = self._inputs.images.files_called(text)
        return any(file.lower().endswith(PICTURE_SUFFIXES) for file in files)

    def font(self, text: str, source: Source) -> FontFamily:
        """Find a font with its family, and add their files to the attachments."""
        family = self._inputs.fonts.family(text, source)
        self.attachments |= {file.name: file for file in family.files.values()}
        return family

    def could_be(self, role: str, text: str) -> bool:
        """Tell whether a cell names a colour or an icon, if that is its role, or else a file."""
        is_own_icon = role == "icon" and text.casefold() in map(str.casefold, self.icons)
        is_own_colour = role == "colour" and self.is_named(text)
        return is_own_icon or is_own_colour or could_be_in_any_game(role, text)

    def _attached(self, art: Art) -> Art:
        if isinstance(art, Picture):
            self.attachments[art.name] = art
        return art

    def wording(self, text: str, source: Source) -> StyledText:
        """Parse a card's marked-up text, and find the icons that it names."""
        self.markup_matters |= has_foreign_markup(text)
        return wording(text, lambda name: self.icon(name, source), _signs(self.icons), self.markup)


def _signs(icons: Mapping[str, Icon]) -> dict[str, Icon]:
    return {name: icon for name, icon in icons.items() if not PLAIN_NAME.fullmatch(name)}


def styled_again(game: DeckGame, cell: str) -> StyledText:
    """Parse a cell of a game that has been read, and so has all its icons with it."""
    return wording(cell, partial(icon_again, game), _signs(game.icons), game.markup or "none")


def icon_again(game: DeckGame, name: str) -> Icon:
    """Find an icon that a game which has been read calls for."""
    files = {art.name: art for art in game.attachments if isinstance(art, Picture)}
    known = {key.casefold(): icon for key, icon in (files | dict(game.icons)).items()}
    ends = (icon for key, icon in known.items() if key.endswith(f"/{name.casefold()}"))
    return known.get(name.casefold()) or emoji(name) or next(ends, Emoji("❓"))


def could_be_in_any_game(role: str, text: str) -> bool:
    """Tell whether a cell suits its role in a game that names no colours or icons of its own."""
    if role == "colour":
        return bool(ColourNames(for_print=True).is_named(text) or HEX.search(text.lower()))
    return role != "icon" or bool(re.search(r"[./\\]", text) or emoji(text))


@cache
def _css_colours() -> dict[str, str]:
    from PIL import ImageColor

    return {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in list(ImageColor.colormap)}


def read_icon_names(inputs: GameInput, assets: DeckAssets) -> dict[str, Icon]:
    """Read icons.csv if the game has one, and has no deck of that name."""
    is_deck = any(inputs.settings.section(key).has(ICONS.name) for key in ("decks", "pieces"))
    if is_deck or not inputs.conventions.reads_own_content or not inputs.finder.holds(ICONS):
        return {}
    icons: dict[str, Icon] = {}
    firsts: dict[str, Source] = {}
    table = inputs.table(ICONS)
    for row in table:
        name, icon = row.name("name"), row.value("icon", assets.icon)
        if name in firsts:
            table.report(listed_twice(quoted(name), row.source.at("name"), firsts[name]))
        elif name and icon:
            icons[name], firsts[name] = icon, row.source
    return dict(sorted(icons.items()))

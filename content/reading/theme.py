"""The `[theme]` of game.toml, read and written."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, fields

from playpress.content.model.theme import CARD_SIZES, Back, Look, Palette, Size
from playpress.content.reading.art import Gallery
from playpress.content.reading.colours import hex_colour
from playpress.content.reading.settings import Section
from playpress.content.reading.spelling import term_key

CARD_MILLIMETRES = (20, 250)
BOARD_MILLIMETRES = (100, 2000)


def theme_homes() -> dict[str, str]:
    """Where each key of the theme belongs."""
    return {
        **dict.fromkeys(_keys(Look), "under a line [theme]"),
        **dict.fromkeys(_keys(Palette), "under a line [theme.palette]"),
    }


def read_look(
    theme: Section, gallery: Gallery, decks: Collection[str] | None, homes: Mapping[str, str]
) -> Look:
    """The look. Backs may be given for the `decks`, or for a deck of any name if that is None."""
    theme.allow(_keys(Look), homes)
    palette, backs = theme.section("palette"), theme.section("backs")
    palette.allow(_keys(Palette), homes)
    colours = {key: palette.value(key, hex_colour) for key in _keys(Palette)}
    if decks is not None:
        backs.allow(decks)
    return Look(
        palette=Palette(**{key: colour for key, colour in colours.items() if colour}),
        font=theme.value("font", gallery.font),
        display_font=theme.value("display_font", gallery.font),
        card_size=card_size(theme, "card_size") or Look.card_size,
        board_size=_size(theme, "board_size", BOARD_MILLIMETRES),
        board_picture=theme.value("board_picture", gallery.picture),
        backs={
            deck: read_back(backs.section(deck), gallery)
            for deck in sorted(backs.values if decks is None else decks)
            if backs.has(deck)
        },
    )


def read_back(back: Section, gallery: Gallery) -> Back:
    back.allow(_keys(Back))
    return Back(
        colour=back.value("colour", hex_colour),
        icon=back.value("icon", gallery.icon),
        picture=back.value("picture", gallery.picture),
    )


def card_size(section: Section, key: str) -> Size | None:
    given = section.get(key)
    if isinstance(given, str) and term_key(given).isalpha():
        return CARD_SIZES.get(section.choice(key, CARD_SIZES) or "")
    return _size(section, key, CARD_MILLIMETRES)


def theme_keys(look: Look) -> dict[str, object]:
    """The look as game.toml holds it."""
    backs = {deck: _values(look.backs[deck]) for deck in sorted(look.backs)}
    return _values(look) | {"palette": asdict(look.palette), "backs": backs}


def _size(section: Section, key: str, bounds: tuple[int, int]) -> Size | None:
    size = section.pair(key, *bounds)
    if size is None and section.has(key):
        section.refuse(key, f"[width, height], each from {bounds[0]} to {bounds[1]} mm")
    return size


def _keys(part: type[Look | Palette | Back]) -> list[str]:
    return [field.name for field in fields(part)]


def _values(part: Look | Back) -> dict[str, object]:
    return {key: getattr(part, key) for key in _keys(type(part))}

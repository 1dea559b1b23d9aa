"""Reads what a TrueType or OpenType file says of itself: its family, its style and its licence."""

import struct
from typing import NamedTuple

NEEDED = {b"cmap", b"head", b"hhea", b"hmtx", b"maxp"}
OUTLINES = ({b"glyf", b"loca"}, {b"CFF "}, {b"CFF2"})
NOT_TO_EMBED = 0x0302  # the bits of fsType for restricted, no subsetting, and bitmaps only
FAMILY_NAMES = (16, 1)  # the name of the whole family, or else that of these four styles
BOLDER = 150  # the least step in weight that the eye takes for bold


class FontFacts(NamedTuple):
    """What is needed to find a font's place in its family."""

    family: str
    width: float
    weight: float
    heaviest: float
    """Of a variable font. For any other it is `weight`."""
    is_italic: bool
    can_slant: bool
    """Whether it is a variable font with its italic within it."""
    may_embed: bool
    x_height: float | None
    """In ems, if it has an x."""


def font_facts(content: bytes) -> FontFacts:
    """Read a font's facts, or raise ValueError if it is no whole font with outlines."""
    import uharfbuzz as hb

    tables = _whole_tables(content)
    face = hb.Face(content)
    if not (tables >= NEEDED and any(tables >= each for each in OUTLINES) and face.unicodes):
        raise ValueError("no font")
    font, axes = hb.Font(face), {axis.tag: axis for axis in face.axis_infos}
    names = (face.get_name(hb.OTNameIdPredefined(number)) for number in FAMILY_NAMES)
    weight, heaviest = font.get_style_value(hb.StyleTag.WEIGHT), 0.0
    if axis := axes.get("wght"):
        weight, heaviest = min(max(400, axis.min_value), axis.max_value), axis.max_value
    slants = (font.get_style_value(tag) for tag in (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE))
    x = font.get_nominal_glyph(ord("x"))
    extents = font.get_glyph_extents(x) if x else None
    return FontFacts(
        family=next(filter(None, names), ""),
        width=font.get_style_value(hb.StyleTag.WIDTH),
        weight=weight,
        heaviest=heaviest or weight,
        is_italic=any(slants),
        can_slant="ital" in axes or ("slnt" in axes and axes["slnt"].min_value < 0),
        may_embed=not int.from_bytes(face.reference_table("OS/2").data[8:10]) & NOT_TO_EMBED,
        x_height=abs(extents.height) / face.upem if extents else None,
    )


def _whole_tables(content: bytes) -> set[bytes]:
    """Give the tags of the tables that the file lists, and that lie within its length."""
    try:
        version, count = struct.unpack_from(">4sH", content)
        tables = [struct.unpack_from(">4s4xII", content, 12 + 16 * n) for n in range(count)]
    except struct.error:
        return set()
    if version not in (b"\0\1\0\0", b"true", b"OTTO"):
        return set()
    return {tag for tag, start, length in tables if start + length <= len(content)}

"""Renders an SVG as pixels with resvg, for whatever cannot be traced."""

import math
from xml.etree import ElementTree

from playpress.content.model.art import Picture
from playpress.content.model.findings import GameError, Source, error
from playpress.layouts.drawing.svg_tracing import sized
from playpress.layouts.drawing.typefaces import text_font_files

FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def svg_to_png(picture: Picture, scale: float) -> bytes:
    """Render an SVG with about that many pixels to each of its own units, or raise GameError."""
    import resvg_py

    try:
        root = sized(picture)
        root.attrib |= {
            "width": str(math.ceil(picture.width * scale)),
            "height": str(math.ceil(picture.height * scale)),
            "preserveAspectRatio": "none",
        }
        has_text = any(element.tag.endswith("}text") for element in root.iter())
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=ElementTree.tostring(root, "unicode"),
                dpi=96,
                skip_system_fonts=True,
                font_files=text_font_files() if has_text else [],
                **{f"{family}_family": "Fira Sans" for family in FAMILIES},  # type: ignore[arg-type]
            )
        )
    except (ValueError, SyntaxError) as fault:
        message = f"This SVG cannot be drawn: {str(fault).rstrip('.') or 'it is damaged'}."
        fix = "Save it again as plain SVG, or as PNG."
        raise GameError(
            error("picture-undrawable", Source(picture.name), message, fix=fix)
        ) from None

"""Makes a game's PNG and JPEG pictures ready to embed."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from playpress.content.model.art import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Raster

ORIENTATION = 0x0112  # the Exif tag in which a camera says which way is up


@lru_cache(maxsize=32)
def embeddable(picture: Picture, grey: bool) -> bytes:
    """Give the picture's file the right way up, in 8-bit RGB or grey.

    One that needs no change is kept as it is.
    """
    from PIL import Image

    with Image.open(io.BytesIO(picture.content)) as opened:
        transparent = opened.has_transparency_data
        mode = ("L" if grey else "RGB") + ("A" if transparent else "")
        if opened.mode == mode and opened.getexif().get(ORIENTATION, 1) == 1:
            return picture.content
        image = upright(opened)
    saved = io.BytesIO()
    image.convert("RGBA").convert(mode).save(saved, picture.format, quality=92, compress_level=3)
    return saved.getvalue()


def upright(opened: "Raster") -> "Raster":
    """Give a copy that is turned as its camera says, and is safe to convert to eight bits."""
    from PIL import ImageOps

    image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):  # sixteen bits of grey, which a plain conversion would clip
        return image.point(lambda level: level / 257)
    return image

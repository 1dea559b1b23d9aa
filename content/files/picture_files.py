"""Measures a picture's file, and proves that it can be decoded within the limits."""

import io
import struct
from typing import TYPE_CHECKING, NamedTuple

from playpress.content.files import limits
from playpress.content.files.quiet import warnings_ignored
from playpress.content.model.art import PictureFormat
from playpress.content.model.findings import GameError, Source

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS: dict[str | None, PictureFormat] = {"PNG": "png", "WEBP": "webp"}
ORIENTATION, ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)  # the Exif tag that says which way is up
SAMPLE, FEW_COLOURS = (48, 48), 200
PIXEL_ART_SIDE, PIXEL_ART_COLOURS = 64, 256


class PictureFacts(NamedTuple):
    """The fields of a `Picture` that its file decides."""

    format: PictureFormat
    width: float
    height: float
    is_photo: bool = False
    is_pixel_art: bool = False


def measure_svg(content: bytes, source: Source) -> PictureFacts:
    """Measure an SVG. Raises ValueError if it is none, and GameError if it is unsafe or too big."""
    from playpress.content.files.svg import inspect

    width, height, embedded = inspect(content, source)
    room = float(limits.PIXELS)
    for picture in embedded:
        facts = measure_raster(picture, source, room)
        room -= facts.width * facts.height
    return PictureFacts("svg", width, height)


def measure_raster(content: bytes, source: Source, room: float | None = None) -> PictureFacts:
    """Measure a PNG, JPEG or WebP. Raises ValueError if it is none, and GameError if too big."""
    from PIL import Image

    most = limits.JPEG_PIXELS if content.startswith(b"\xff\xd8") and room is None else limits.PIXELS
    too_big = GameError(limits.too_much(source, "This picture", most, "pixels"))
    try:
        with (
            warnings_ignored(),
            Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            width, height = image.size
            if width * height > (most if room is None else room):
                raise too_big
            image.draft(None, (1, 1))  # damage shows only in decoding, which a JPEG can do small
            image.load()
            if image.getexif().get(ORIENTATION) in ON_ITS_SIDE:
                width, height = height, width
            kind = FORMATS.get(image.format, "jpeg")
            if kind == "jpeg":
                return PictureFacts(kind, width, height, is_photo=True)
            return PictureFacts(kind, width, height, *_sort(image))
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, SyntaxError, EOFError, struct.error) as fault:
        raise ValueError(fault) from None


def _sort(image: "Image") -> tuple[bool, bool]:
    """Tell whether a lossless picture is a photo, and whether it is pixel art."""
    from PIL import Image

    if max(image.size) <= PIXEL_ART_SIDE:
        return False, image.convert("RGBA").getcolors(PIXEL_ART_COLOURS) is not None
    sample = image.resize(SAMPLE, Image.Resampling.NEAREST).convert("RGBA")
    is_opaque = sample.getchannel("A").getextrema() == (255, 255)
    return is_opaque and sample.getcolors(FEW_COLOURS) is None, False

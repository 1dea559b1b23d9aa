"""Renders drawings as the PNG images that the studio's pages show."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from playpress.layouts.drawing.geometry import INCH
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.render.png import render_images
from playpress.runtime.progress import Progress

SHEET_PIXELS, LARGE_PIXELS = 420, 1100  # along a picture's longer side


class CaptionedImage(NamedTuple):
    """A picture for a web page."""

    caption: str
    png: bytes
    width: int
    height: int


def captioned_images(
    captioned: Sequence[tuple[str, Drawing]], pixels: int, progress: Progress, *, grey: bool = False
) -> list[CaptionedImage]:
    """Render drawings at one scale, at which the largest is so many pixels long."""
    arts = [art for _, art in captioned]
    longest = max((max(art.width, art.height) for art in arts), default=1)
    images = render_images(arts, pixels / longest * INCH, grey=grey, transparent=True)
    rendered: list[CaptionedImage] = []
    for (caption, _), image in zip(captioned, images, strict=True):
        progress("Drawing the pictures", len(rendered), len(arts))
        image.save(file := io.BytesIO(), "png", compress_level=1)
        rendered.append(CaptionedImage(caption, file.getvalue(), *image.size))
    return rendered

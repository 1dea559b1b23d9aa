"""Renders drawings as pixels by way of the PDF back end, so that they show what would print."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from playpress.layouts.drawing.geometry import INCH
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.render.locks import PDFIUM
from playpress.layouts.render.pdf import render_pdf

LEAST_DPI = 100  # of the pictures in a small image, which come out smoother from more pixels


def render_images(
    drawings: Sequence[Drawing], dpi: float, *, grey: bool = False, transparent: bool = False
) -> Iterator[Image.Image]:
    """Render each drawing at that resolution, to the nearest whole pixel, one at a time."""
    if not drawings:
        return
    pdf = render_pdf(drawings, grey=grey, dpi=max(dpi, LEAST_DPI))
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for number, art in enumerate(drawings):
            # pypdfium2's own `render` rounds the size up, which would add a stray line of pixels.
            size = [max(1, round(side * dpi / INCH)) for side in (art.width, art.height)]
            yield _render_page(document, number, size, transparent)
    finally:
        with PDFIUM:
            document.close()


def _render_page(document: Any, number: int, size: list[int], transparent: bool) -> Image.Image:
    with (
        PDFIUM,
        closing(document[number]) as page,
        closing(pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
    return image

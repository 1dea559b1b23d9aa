"""Drawings as pixels, by way of the PDF back end, so that they show what would print."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from playpress.layouts.drawing.geometry import INCH
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.render.pdf import render_pdf


def render_images(
    drawings: Sequence[Drawing], dpi: float, *, grey: bool = False, transparent: bool = False
) -> Iterator[Image.Image]:
    """Each drawing at that resolution, to the nearest whole pixel."""
    if not drawings:
        return
    with pypdfium2.PdfDocument(render_pdf(drawings, grey=grey)) as document:
        for page, art in zip(document, drawings, strict=True):
            # pypdfium2's own `render` rounds the size up, which would add a stray line of pixels.
            size = [max(1, round(side * dpi / INCH)) for side in (art.width, art.height)]
            bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA)
            bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, *size)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
            image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
            page.close()
            yield image

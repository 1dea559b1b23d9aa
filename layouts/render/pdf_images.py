"""Stores pictures in a PDF, without unpacking those that it can hold as they are."""

import io
import struct
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc

from playpress.layouts.render.rasters import Raster, png_chunks

COLOUR_SPACES = {0: ("DeviceGray", 1), 2: ("DeviceRGB", 3)}
"""With the number of its channels, by a PNG's colour type."""


def add_image(document: Any, name: str, raster: Raster) -> None:
    """Store a picture under a name.

    reportlab's own `drawImage` would decode a JPEG just to name it, and keep the pixels.
    """
    if raster.format == "png" and (stream := _packed_png(raster.content)):
        document.addForm(name, stream)
        return
    image = pdfdoc.PDFImageXObject(name, mask="auto")
    if raster.format == "jpeg":
        image.loadImageFromJPEG(io.BytesIO(raster.content))
    else:
        image.loadImageFromSRC(ImageReader(io.BytesIO(raster.content)))
    if mask := vars(image).pop("_smask", None):
        image.smask = document.Reference(mask, f"{name}m")
    document.addForm(name, image)


def _packed_png(png: bytes) -> Any:
    """Give an opaque PNG's own packed pixels as an image, or None for any other PNG."""
    chunks = [(kind, chunk[8:-4]) for kind, chunk in png_chunks(png)]  # less length and checksum
    width, height, bits, colour_type, is_interlaced = struct.unpack(">IIBBxxB", chunks[0][1])
    if bits != 8 or is_interlaced or colour_type not in COLOUR_SPACES:
        return None
    space, channels = COLOUR_SPACES[colour_type]
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": space, "Filter": "FlateDecode"}
    rows = {"Predictor": 15, "Colors": channels, "Columns": width}
    keys = {"Width": width, "Height": height, "BitsPerComponent": 8}
    keys |= {key: pdfdoc.PDFName(name) for key, name in names.items()}
    return pdfdoc.PDFStream(
        pdfdoc.PDFDictionary(keys | {"DecodeParms": pdfdoc.PDFDictionary(rows)}),
        b"".join(content for kind, content in chunks if kind == b"IDAT"),
    )

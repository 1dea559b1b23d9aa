"""Writes PNG files a band at a time, and takes them apart.

Pillow would hold a whole board, and takes five times as long.
"""

import io
import struct
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

SIGNATURE, PIXEL_CHUNKS = b"\x89PNG\r\n\x1a\n", (b"IHDR", b"IDAT", b"IEND")
COLOUR_TYPES = {"L": 0, "RGB": 2, "LA": 4, "RGBA": 6}
FROM_ROW_ABOVE = 2  # the number of that filter


def png_file(
    mode: str, size: tuple[int, int], bands: Iterable["NDArray[np.uint8]"], **chunks: bytes
) -> bytes:
    """Write a PNG from its bands of rows, with any further chunks by their kinds."""
    import numpy as np
    from isal import isal_zlib
    from PIL.PngImagePlugin import putchunk

    file = io.BytesIO()
    file.write(SIGNATURE)
    header = struct.pack(">IIBBxxx", *size, 8, COLOUR_TYPES[mode])
    for kind, content in {"IHDR": header, **chunks}.items():
        putchunk(file, kind.encode(), content)
    packer, above = isal_zlib.compressobj(), np.zeros(len(mode) * size[0], np.uint8)
    for band in bands:
        rows = band.reshape(-1, len(above))
        lines = np.empty((len(rows), 1 + len(above)), np.uint8)
        lines[:, 0], lines[0, 1:], above = FROM_ROW_ABOVE, rows[0] - above, rows[-1].copy()
        np.subtract(rows[1:], rows[:-1], out=lines[1:, 1:])
        putchunk(file, b"IDAT", packer.compress(lines.data))
    putchunk(file, b"IDAT", packer.flush())
    putchunk(file, b"IEND")
    return file.getvalue()


def as_png(image: "Image") -> bytes:
    """Write a picture in one of the modes of `COLOUR_TYPES`."""
    import numpy as np

    return png_file(image.mode, image.size, [np.asarray(image)])


def png_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the kind and all the bytes of each of a PNG's chunks, but nothing after the last."""
    at, kind = len(SIGNATURE), b""
    while at + 8 <= len(png) and kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, png[at : at + length + 12]
        at += length + 12


def without_notes(png: bytes) -> bytes:
    """Leave out all but a PNG's pixels."""
    return SIGNATURE + b"".join(chunk for kind, chunk in png_chunks(png) if kind in PIXEL_CHUNKS)


def png_layers(png: bytes) -> list[bytes]:
    """Give a PNG's colours, and any opacity, each as a PNG that a PDF can hold as it is."""
    from PIL import Image

    with Image.open(io.BytesIO(png)) as image:
        layers = [image.convert(image.mode.removesuffix("A"))]
        layers += [image.getchannel("A")] if image.mode.endswith("A") else []
    return list(map(as_png, layers))

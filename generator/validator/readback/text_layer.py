"""Reads the words of each text object on a page, undoing what pdfium does to help a reader."""

import ctypes
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pypdfium2 import raw

from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.layouts.drawing.geometry import Box

Handle = Any  # of one of pdfium's objects

APART = 2000.0  # points
LOOKS_BACK = 7  # objects, as far as pdfium does for a repeat
# pdfium gives these for a hyphen at the end of a line.
_HYPHENS = {0x02: "-", 0xFFFE: "-"}


def read_texts(page: Handle, objects: Mapping[int, tuple[Handle, Box]]) -> dict[int, str]:
    """Give the words of each text object in reading order, by the object's number."""
    layers = _layers({number: box for number, (_, box) in objects.items()})
    overlying = [(objects[number][0], layer) for number, layer in layers.items() if layer]
    with _moved_apart(overlying), _text_page(page) as text_page:
        texts = _read(text_page, {number: handle for number, (handle, _) in objects.items()})
    return {number: texts[number].translate(_HYPHENS) for number in objects}


def _layers(boxes: Mapping[int, Box]) -> dict[int, int]:
    """Put each object above those that it lies on, as pdfium reads a repeated letter only once."""
    recent: deque[tuple[float, float, float, float, int]] = deque(maxlen=LOOKS_BACK)
    layers = {}
    for number, (x, y, width, height) in boxes.items():
        right, bottom, layers[number] = x + width, y + height, 0
        for left_of, top_of, right_of, bottom_of, layer in recent:
            if top_of < bottom and y < bottom_of and left_of < right and x < right_of:
                layers[number] = max(layers[number], layer + 1)
        recent.append((x, y, right, bottom, layers[number]))
    return layers


@contextmanager
def _moved_apart(layers: Sequence[tuple[Handle, int]]) -> Iterator[None]:
    """Move each object off the page, further for each layer, for the length of the block."""
    matrices = [raw.FS_MATRIX() for _ in layers]
    for (handle, layer), matrix in zip(layers, matrices, strict=True):
        raw.FPDFPageObj_GetMatrix(handle, matrix)
        raw.FPDFPageObj_Transform(handle, 1, 0, 0, 1, 0, layer * APART)
    yield
    for (handle, _), matrix in zip(layers, matrices, strict=True):
        raw.FPDFPageObj_SetMatrix(handle, matrix)


@contextmanager
def _text_page(page: Handle) -> Iterator[Handle]:
    text_page = raw.FPDFText_LoadPage(page)
    yield text_page
    raw.FPDFText_ClosePage(text_page)


def _read(text_page: Handle, handles: Mapping[int, Handle]) -> dict[int, str]:
    buffer, texts = (ctypes.c_ushort * (2 * raw.FPDFText_CountChars(text_page) + 8))(), {}
    for number, handle in handles.items():
        length = raw.FPDFTextObj_GetText(handle, text_page, buffer, ctypes.sizeof(buffer))
        texts[number] = ctypes.string_at(buffer, max(length - 2, 0)).decode("utf-16-le", "replace")
    if any(not text.isascii() and RIGHT_TO_LEFT.search(text) for text in texts.values()):
        return _read_by_place(text_page, handles)
    return texts


def _read_by_place(text_page: Handle, handles: Mapping[int, Handle]) -> dict[int, str]:
    """Read each object's letters by where they stand, since pdfium turns whole lines round."""
    found: dict[int | None, list[tuple[complex, str]]] = defaultdict(list)
    x, y = ctypes.c_double(), ctypes.c_double()
    for index in range(raw.FPDFText_CountChars(text_page)):
        if not raw.FPDFText_IsGenerated(text_page, index):
            raw.FPDFText_GetCharOrigin(text_page, index, x, y)
            letter = chr(raw.FPDFText_GetUnicode(text_page, index))
            owner = _address(raw.FPDFText_GetTextObject(text_page, index))
            found[owner].append((complex(x.value, y.value), letter))
    return {n: _in_order(found[_address(handle)], handle) for n, handle in handles.items()}


def _in_order(letters: list[tuple[complex, str]], handle: Handle) -> str:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    is_turned = any(RIGHT_TO_LEFT.match(letter) for _, letter in letters)
    onwards = complex(matrix.a, -matrix.b) * (-1 if is_turned else 1)
    text = "".join(letter for _, letter in sorted(letters, key=lambda at: (at[0] * onwards).real))
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _address(handle: Handle) -> int | None:
    return ctypes.cast(handle, ctypes.c_void_p).value

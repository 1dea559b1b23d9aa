"""Reads the words of each text object on a page, undoing what pdfium does to help a reader."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pypdfium2 import raw

from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.layouts.drawing.geometry import Box

Handle = Any  # of one of pdfium's objects

# pdfium gives these for a hyphen at the end of a line.
_HYPHENS = {0x02: "-", 0xFFFE: "-"}


def read_texts(page: Handle, objects: Mapping[int, tuple[Handle, Box]]) -> dict[int, str]:
    """Give the words of each text object in reading order, by the object's number."""
    layers = _layers({number: box for number, (_, box) in objects.items()})
    texts: dict[int, str] = {}
    for layer in layers:
        others = [objects[number][0] for each in layers if each is not layer for number in each]
        with inactive(others), _text_page(page) as text_page:
            texts |= _read(text_page, {number: objects[number][0] for number in layer})
    return {number: texts[number].translate(_HYPHENS) for number in objects}


@contextmanager
def inactive(handles: list[Handle]) -> Iterator[None]:
    """Have pdfium pass over these objects, for the length of the block."""
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, False)
    yield
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, True)


def _layers(boxes: Mapping[int, Box]) -> list[list[int]]:
    """Keep apart the objects that lie on their own twins, which pdfium would read only once."""
    by_width: dict[int, list[Box]] = defaultdict(list)
    layers: dict[int, list[int]] = defaultdict(list)
    for number, box in boxes.items():
        tenths = round(box.width * 10)
        alike = (twin for step in (-1, 0, 1) for twin in by_width[tenths + step][-16:])
        near = (twin for twin in alike if abs(twin.y - box.y) < box.height)
        layers[sum(abs(twin.x - box.x) < box.width for twin in near)].append(number)
        by_width[tenths].append(box)
    return list(layers.values())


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

"""Looking at PDFs the way a person would: by their pixels and their words."""

import json

import numpy as np
import pypdfium2

from playpress.layouts.render.png import render_images

MM = 72 / 25.4


def pixels(art, per_mm=4, **options):
    """A drawing as rows of RGB."""
    [image] = render_images([art], per_mm * 25.4, **options)
    return np.asarray(image)


def page_pixels(pdf, per_mm=2):
    with pypdfium2.PdfDocument(pdf) as document:
        return [
            np.array(page.render(scale=per_mm / MM).to_pil().convert("RGB")) for page in document
        ]


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def ink(image):
    """The sum of cyan, magenta and yellow, with one for a pixel of black."""
    return float((255 - image.astype(int)).sum()) / (3 * 255)


def manifest_of(kit):
    return json.loads((kit / "manifest.json").read_text(encoding="utf-8"))


def components_of(kit):
    return {component["id"]: component for component in manifest_of(kit)["components"]}


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")

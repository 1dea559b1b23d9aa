"""Fonts and pictures such as users bring, taken from the installed packages or made up."""

import io
from pathlib import Path

import fontpkg_fira_sans
import fontpkg_nunito
import numpy as np
import pymupdf_fonts
from PIL import Image

PACKED = {
    "mono.ttf": "spacemo",
    "mono-bold.ttf": "spacembo",
    "mono-italic.ttf": "spacemit",
    "mono-bold-italic.ttf": "spacembi",
    "ubuntu.ttf": "ubuntu",
    "code.otf": "fimo",
}
ON_DISK = {
    "variable.ttf": Path(fontpkg_nunito.__file__).parent / "files/Nunito[wght].ttf",
    "thin.ttf": Path(fontpkg_fira_sans.__file__).parent / "files/FiraSans-Light.ttf",
}
FONTS = [*PACKED, *ON_DISK]


def font(name):
    return pymupdf_fonts.myfont(PACKED[name]) if name in PACKED else ON_DISK[name].read_bytes()


def add_fonts(folder, *names):
    for name in names:
        (folder / name).write_bytes(font(name))
    return folder


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def noise(seed, across, down):
    levels = np.random.default_rng(seed).integers(0, 256, (down, across, 3), np.uint8)
    return Image.fromarray(levels)


def photo(seed, width=900, height=600, kind="jpeg", **options):
    """Soft patches of many colours, different for each seed."""
    soft = noise(seed, 9, 7).resize((width, height), Image.Resampling.BICUBIC)
    return saved(soft, kind, **options)


def pixel_art(seed, side=16):
    return saved(noise(seed, side, side), "png")


def svg(body, attributes='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'

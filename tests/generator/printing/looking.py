"""Builds a deck's cards with every check, and looks at what was printed."""

from contextlib import closing

import pytest

import playpress
from playpress.validator.readback.page import Pdf
from tests.generator.validator.readback.bench import place
from tests.paper import page_pixels


def printed(folder, **options):
    options = {"only": "cards", "formats": "pdf", **options}
    return playpress.build(folder, folder.parent / "out", **options)


def error_of(folder, **options):
    with pytest.raises(playpress.GameError) as refusal:
        printed(folder, **options)
    return next(found for found in refusal.value.findings if found.is_error)


def card_pixels(kit, card, per_mm=8):
    page, box = place(kit.folder, f"card/{card}", "cards.pdf")
    left, top, right, bottom = (round(n * per_mm) for n in (*box[:2], box.right, box.bottom))
    return page_pixels(kit.folder / "cards.pdf", per_mm)[page - 1][top:bottom, left:right]


def runs_on(kit, file="cards.pdf"):
    """The upright runs of text on a file's first page."""
    with closing(Pdf(kit.folder / file)) as pdf, pdf.page(1) as page:
        return [run for run in page.runs if run.turn == 0]


def lines_on(kit):
    lines = {}
    for run in runs_on(kit):
        lines.setdefault(round(run.origin[1], 1), []).append(run.text)
    return [" ".join(" ".join(texts).split()) for texts in lines.values()]

import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageFilter

from playpress.content.model.art import Picture
from playpress.kit.options import BuildOptions
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.shapes import drawing
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.render.svg import render_svg
from playpress.layouts.sheets.printing import Printing
from tests.paper import pixels
from tests.with_kind import layout_of

BOX = Box(0, 0, 40, 30)


def mismatch(art, svg, grey=False):
    """The share of pixels on which pdfium's view of the PDF and resvg's of the SVG disagree."""
    per_mm = 8 if grey else 3  # pdfium draws no line thinner than a pixel, and hatching is fine
    ours = Image.fromarray(pixels(art, per_mm, grey=grey))
    png = resvg_py.svg_to_bytes(
        svg_string=svg.decode(), dpi=per_mm * 25.4, background="#fff", skip_system_fonts=True
    )
    theirs = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    assert np.abs(np.subtract(theirs.size, ours.size)).max() <= 1
    views = (
        image.resize(ours.size).filter(ImageFilter.BoxBlur(per_mm * 2 / 3))
        for image in (ours, theirs)
    )
    one, other = (np.asarray(view).astype(int) for view in views)
    return (np.abs(one - other).max(axis=2) > 64).mean()


@pytest.mark.parametrize(
    ("name", "ink", "every"),
    [
        ("just_go", "colour", 1),
        ("lets_go", "colour", 37),
        ("just_go", "grey", 2),
        *(
            pytest.param("lets_go", ink, 1, marks=pytest.mark.full)
            for ink in ("colour", "saver", "grey")
        ),
    ],
)
def test_each_svg_matches_its_pdf(request, name, ink, every):
    kit = layout_of(
        request.getfixturevalue(name),
        BuildOptions(Printing(ink=ink), ("board", "cards", "tokens", "box")),
        "ABC234",
    )
    for file, figure in list(kit.figures.items())[::every]:
        assert mismatch(figure.drawing, kit.render(file), ink == "grey") < 0.001, file


def test_the_comparison_of_svg_and_pdf_notices_a_wrong_word(lets_go):
    one, other = (
        drawing(BOX, fit(word, BOX, Theme(lets_go).display(20))) for word in ("Zoo", "Farm")
    )
    assert mismatch(one, render_svg(other)) > 0.001


def test_an_svg_is_true_size_and_keeps_its_words_as_text(lets_go):
    words = 'R&D <Zoo> "x"'
    root = ElementTree.fromstring(
        render_svg(drawing(BOX, fit(words, BOX, Theme(lets_go).text(9))), title=words)
    )
    assert (root.get("width"), root.get("height")) == ("40mm", "30mm")
    assert [element.get("aria-label") for element in root.iter() if element.get("aria-label")] == [
        words
    ]


def test_a_pdf_embeds_every_font_and_asks_not_to_be_scaled(lets_go):
    theme = Theme(lets_go)
    pdf = render_pdf([drawing(BOX, fit("a", BOX, theme.display(9)), fit("b", BOX, theme.bold(9)))])
    assert len(re.findall(rb"/BaseFont", pdf)) == pdf.count(b"/FontFile2") == 2
    assert b"/PrintScaling /None" in pdf


def picture(image, kind="png", **options):
    saved = io.BytesIO()
    image.save(saved, kind, **options)
    return saved.getvalue()


def test_a_picture_is_embedded_once_however_often_it_is_used():
    red = Picture("red.png", picture(Image.new("RGB", (9, 9), "red")), "png", 9, 9)
    page = drawing(BOX, *(icon(red, cell) for cell in BOX.columns(4)))
    assert render_pdf([page, page]).count(b"/Subtype /Image") == 1
    assert render_svg(page).count(b"base64") == 1


def test_a_photograph_is_turned_as_its_camera_says():
    photo = Image.new("RGB", (30, 40), "blue")
    photo.paste("red", (0, 0, 30, 20))
    exif = Image.Exif()
    exif[0x0112] = 6  # a quarter turn clockwise, which brings the top to the right
    art = drawing(
        BOX, icon(Picture("a.jpg", picture(photo, "jpeg", exif=exif), "jpeg", 40, 30), BOX)
    )
    assert pixels(art)[60, 150].argmax() == 0
    assert pixels(art)[60, 10].argmax() == 2
    assert mismatch(art, render_svg(art)) < 0.001


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P", "1", "I;16"])
def test_any_sort_of_png_prints_in_both_inks(mode):
    dark = (
        Image.new("L", (8, 6), 0).convert(mode) if mode != "I;16" else Image.new(mode, (8, 6), 900)
    )
    art = drawing(BOX, icon(Picture("a.png", picture(dark), "png", 8, 6), BOX))
    assert pixels(art).max() < 20
    assert pixels(art, grey=True).max() < 20


@pytest.mark.parametrize(
    "body",
    [
        '<g transform="translate(30 10)"><rect width="20" height="30" fill="red"/></g>',
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red"/>'
        '</linearGradient><rect x="30" y="10" width="20" height="30" fill="url(#g)"/>',
    ],
)
def test_an_svg_picture_fills_its_box_by_its_view_box(body):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 40 30">{body}</svg>'.encode()
    seen = pixels(drawing(BOX, icon(Picture("a.svg", svg, "svg", 40, 30), BOX)))
    assert seen[60, 120].tolist() == [255, 0, 0]
    assert seen[60, 40].tolist() == [255, 255, 255]

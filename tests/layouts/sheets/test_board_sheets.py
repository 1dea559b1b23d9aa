import ctypes

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from playpress.layouts.components.seams import seams
from playpress.layouts.drawing.traverse import placements
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.sheets.board_sheets import board_sheets, whole_board
from tests.paper import MM, page_texts, pixels
from tests.with_kind import drawings_of

PER_MM = 4


def trim_marks(page):
    """The x of the upright marks and the y of the level ones, from the lines in the PDF."""
    with pypdfium2.PdfDocument(render_pdf([page.drawing])) as document:
        for path in document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, _, right, _ = path.get_bounds()
            if pypdfium2.raw.FPDFPath_CountSegments(path) == 16 and (right - left) / MM > 100:
                points = [point_of(path, n) for n in range(16)]
    lines = list(zip(points[::2], points[1::2], strict=True))
    return [sorted({a[axis] for a, b in lines if a[axis] == b[axis]}) for axis in (0, 1)]


def point_of(path, n):
    x, y = ctypes.c_float(), ctypes.c_float()
    pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(path, n), x, y)
    return x.value, y.value


def trimmed(page):
    (left, right), (top, bottom) = (
        [round(at * PER_MM) for at in axis] for axis in trim_marks(page)
    )
    return pixels(page.drawing, PER_MM)[top:bottom, left:right]


def soft(image):
    return np.asarray(Image.fromarray(image).filter(ImageFilter.BoxBlur(3))).astype(int)


@pytest.mark.full
@pytest.mark.parametrize(
    ("paper", "across", "down"), [("a4", 2, 2), ("letter", 2, 2), ("a3", 2, 1), ("tabloid", 2, 1)]
)
def test_the_sheets_joined_by_their_marks_are_the_one_piece_board(
    town, context, paper, across, down
):
    pieces = [trimmed(page) for page in board_sheets(town.parts.board, context(paper=paper))]
    assert len(pieces) == across * down
    joined = np.vstack(
        [np.hstack(pieces[row * across : (row + 1) * across]) for row in range(down)]
    )
    whole = trimmed(whole_board(town.parts.board, context()))
    assert joined.shape == whole.shape
    assert (np.abs(soft(joined) - soft(whole)).max(axis=2) > 60).mean() < 0.0001


def test_each_overlap_names_the_sheet_that_is_glued_over_it(town, context):
    texts = page_texts(
        render_pdf([page.drawing for page in board_sheets(town.parts.board, context())])
    )
    named = [[n for n in range(1, 5) if f"Glue sheet {n} " in text] for text in texts]
    assert named == [[2, 3], [4], [4], []]


def test_the_seams_of_the_shipped_town_miss_every_spot_and_name(town):
    art = town.parts.board.drawing
    [x], [y] = seams(art.width, art.height)
    boxes = [onto.box(copy.drawing.box) for copy, onto in placements(art.shapes)]
    assert len(boxes) == len(town.game.spots) + len(town.game.attractions)
    assert not [box for box in boxes if box.x < x < box.right or box.y < y < box.bottom]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_race_fits_one_sheet(just_go, context, paper):
    assert len(board_sheets(drawings_of(just_go).parts.board, context(paper=paper))) == 1

import re

import pytest

from playpress.layouts.drawing.component_kind import PAGE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, drawing
from playpress.layouts.drawing.text import fit
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.sheets.book_sheets import booklet, reading_pages
from tests.paper import page_texts

LEAF = Box(0, 0, 184, 260)


def leaves(count, context):
    style = context.theme.text(12)
    return [
        Component(f"rulebook/{n}", PAGE, drawing(LEAF, fit(f"leaf{n}", LEAF, style)))
        for n in range(1, count + 1)
    ]


def order(pages):
    texts = page_texts(render_pdf([page.drawing for page in pages]))
    return [re.findall(r"(?<=leaf)\d+|Notes", text) for text in texts]


def test_a_booklet_is_in_folding_order(context):
    assert order(booklet(leaves(8, context()), context())) == [
        ["8", "1"],
        ["2", "7"],
        ["6", "3"],
        ["4", "5"],
    ]


def test_a_booklets_spare_pages_are_for_notes_and_its_last_page_stays_on_the_back(context):
    assert order(booklet(leaves(3, context()), context())) == [["3", "1"], ["2", "Notes"]]


@pytest.mark.parametrize(
    ("paper", "pages"), [("letter", [["1"], ["2"], ["3"]]), ("a3", [["1", "2"], ["3"]])]
)
def test_large_paper_takes_two_pages_side_by_side(context, paper, pages):
    assert order(reading_pages(leaves(3, context()), "rulebook", context(paper=paper))) == pages

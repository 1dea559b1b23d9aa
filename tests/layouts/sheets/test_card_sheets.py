from dataclasses import replace

import numpy as np
import pytest

from playpress.content.model.findings import GameError
from playpress.layouts.drawing.component_kind import BACK
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Component, Path, drawing
from playpress.layouts.drawing.traverse import placements
from playpress.layouts.kinds.deck.parts import CARD as CARD_KIND
from playpress.layouts.sheets.alignment import alignment_sheet
from playpress.layouts.sheets.card_sheets import card_sheets
from playpress.layouts.sheets.pages import two_sided
from tests.paper import pixels

CARD = Box(0, 0, 63, 88)
PAPERS = ["a4", "letter", "a3", "tabloid"]


def flag(n, box=CARD):
    """A face of its own colour, with a black patch at its top left to tell which way is up."""
    ground = Path(rectangle(box.inset(-4)), f"#{40 + 12 * n:02x}80c0")
    return drawing(box, ground, Path(rectangle(Box(5, 5, 15, 15)), "#000000"), bleed=4)


def cards(count):
    return [
        Component(f"card/{n}", CARD_KIND, flag(n), back=Component(f"back/{n}", BACK, flag(n)))
        for n in range(count)
    ]


def fronts(page):
    copies = placements(page.drawing.shapes)
    return [onto.box(copy.drawing.box) for copy, onto in copies if copy.side == "front"]


def seen(image, point):
    return image[round(point[1] * 4), round(point[0] * 4)].tolist()


def assert_backs_are_behind(front, through, boxes):
    """`through` is the back as it would show through the front. Left and right change places."""
    for box in boxes:
        for point in (box.at(0.03, 0.5), box.at(0.97, 0.5), box.at(0.5, 0.02), box.at(0.5, 0.98)):
            assert seen(through, point) == seen(front, box.centre)
        # A card on its side has its top at the right.
        patches = (
            ((0.2, 0.14), (0.8, 0.14)) if box.height > box.width else ((0.86, 0.2), (0.86, 0.8))
        )
        assert seen(front, box.at(*patches[0])) == seen(through, box.at(*patches[1])) == [0, 0, 0]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("count", [1, 5, 9])
def test_each_back_lies_behind_its_front_and_the_same_way_up(context, paper, flip, count):
    front, back = card_sheets([cards(count)], context(paper=paper, flip=flip))
    through = np.flip(pixels(back.drawing), axis=1 if flip == "long" else 0)
    assert len(fronts(front)) == count
    assert_backs_are_behind(pixels(front.drawing), through, fronts(front))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_folded_sheet_brings_each_back_behind_its_front(context, paper):
    [page] = card_sheets([cards(4)], context(paper=paper, backs="fold"))
    image = pixels(page.drawing)
    assert_backs_are_behind(image, np.flip(image, axis=0), fronts(page))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("backs", ["duplex", "fold", "none"])
def test_cards_keep_their_size_and_no_ink_lies_in_the_margin(context, paper, backs):
    pages = card_sheets([cards(17)], context(paper=paper, backs=backs, back_offset=(-6, 6)))
    boxes = [box for page in pages for box in fronts(page)]
    assert [sorted(box[2:]) for box in boxes] == [pytest.approx([63, 88])] * 17
    for page in pages:
        image = pixels(page.drawing).copy()
        image[26:-26, 26:-26] = 255  # 6.5 mm
        assert image.min() == 255


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_share_a_sheet(context, paper):
    assert [
        len(fronts(page)) for page in card_sheets([cards(10)], context(paper=paper, backs="none"))
    ] == [9, 1]


def test_an_offset_moves_the_backs_and_not_the_fronts(context):
    plain, moved = (card_sheets([cards(1)], context(back_offset=by)) for by in ((0, 0), (-2, 3)))
    assert fronts(plain[0]) == fronts(moved[0])
    (_, before), (_, after) = (
        next(placements(pages[1].drawing.shapes)) for pages in (plain, moved)
    )
    assert (after.e - before.e, after.f - before.f) == pytest.approx((-2, 3))


def test_the_test_sheet_shows_the_offset_that_undoes_a_drift(context):
    _, back = alignment_sheet(context())
    dark = pixels(back.drawing, 10).min(axis=2) < 128
    # A printer that sets the back 2 mm to the right has the front's line show at 2 mm to the left.
    steps = np.flatnonzero(dark[1485 - 530 : 1485 - 40, 1050 - 20]) / 10 + 148.5 - 53
    labels = [
        shape.shapes[0] for shape in back.drawing.shapes if len(getattr(shape, "shapes", ())) == 1
    ]
    upright = [text for text in labels if text.at[0] < 110 and 95 < text.at[1] < 145]
    assert min(upright, key=lambda text: abs(text.at[1] - 1 - np.median(steps))).text == "-2"


def test_cards_without_backs_get_a_blank_reverse_only_where_something_follows(context):
    bare = [replace(card, back=None) for card in cards(1)]
    job = two_sided(card_sheets([bare, cards(1), bare], context()))
    assert [page.side for page in job] == ["alone", "blank", "front", "back", "alone"]


def test_a_card_too_large_for_the_paper_is_refused(context):
    with pytest.raises(GameError, match="card-too-large"):
        card_sheets([[Component("card/big", CARD_KIND, flag(0, Box(0, 0, 200, 280)))]], context())


@pytest.mark.parametrize(("paper", "count"), [("a3", 18), ("tabloid", 16)])
def test_cards_lie_on_their_sides_where_more_fit_so(context, paper, count):
    first, _ = card_sheets([cards(17) + cards(2)], context(paper=paper, backs="none"))
    assert len(fronts(first)) == count

import sys
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.content.model.findings import GameError, Source
from playpress.layouts.drawing import typefaces
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Text, drawing
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.render.pdf import render_pdf
from tests.paper import page_texts, pixels

PAGE, BOX = Box(0, 0, 60, 40), Box(10, 10, 40, 20)
ROW = Source("attractions.csv", 7)


@pytest.fixture(scope="module")
def theme(lets_go):
    return Theme(lets_go)


def runs(lettering):
    return [shape for shape in lettering.shapes if isinstance(shape, Text)]


def refusal(text, theme):
    with pytest.raises(GameError) as refused:
        fit(text, BOX, theme.display(20), source=ROW)
    [finding] = refused.value.findings
    assert finding.source == ROW
    return finding


def test_text_that_fits_keeps_its_size(theme):
    assert [(run.text, run.size) for run in runs(fit("Zoo", BOX, theme.text(12)))] == [("Zoo", 12)]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("ありがとう", ["ありがとう"]),
        ("中华人民共和国", ["中华人民共和国"]),
        ("食べ物 (たべもの)", ["食べ物", "(たべもの)"]),
    ],
)
def test_a_short_wide_word_stays_whole(theme, text, lines):
    set_ = runs(fit(text, Box(0, 0, 46, 60), theme.display(28)))
    levels = groupby(set_, key=lambda run: run.at[1])
    assert ["".join(run.text for run in line) for _, line in levels] == lines


@pytest.mark.parametrize("width", range(20, 60, 5))
def test_a_japanese_sentence_breaks_only_where_it_may(theme, width):
    text = "今日はみんなでいっしょに(ちょっと)「散歩」しましょう。"
    lines = [run.text for run in runs(fit(text, Box(0, 0, width, 200), theme.display(16)))]
    assert "".join(lines) == text
    assert not any(line.startswith(tuple("っょ」。")) or line.endswith("「") for line in lines)


def test_a_word_is_shrunk_before_it_is_cut(theme):
    [run] = runs(fit("Donaudampfschiff", BOX, theme.display(30)))
    assert 7 <= run.size < 30


@given(st.text("abcWM éß-.,\n", max_size=150))
def test_fitted_text_loses_no_letter_and_is_never_under_seven_points(theme, text):
    try:
        lettering = fit(text, BOX, theme.text(18))
    except GameError as refused:
        assert refused.findings[0].code == "text-too-long"  # noqa: PT017
        return
    assert "".join("".join(run.text for run in runs(lettering)).split()) == "".join(text.split())
    assert all(run.size >= 7 - 1e-9 for run in runs(lettering))


@pytest.mark.parametrize(
    "text", ["Wide words " * 6, "W" * 45, "Tall\nand\nnarrow\nlines", "动物园" * 9]
)
def test_fitted_text_stays_in_its_box(theme, text):
    dark = pixels(drawing(PAGE, fit(text, BOX, theme.display(40)))).min(axis=2) < 128
    assert dark.sum() > 500
    assert dark.sum() == dark[4 * 9 : 4 * 31, 4 * 10 - 1 : 4 * 50 + 1].sum()


def test_text_that_cannot_fit_at_seven_points_is_an_error_at_its_row(theme):
    assert refusal("far too much " * 40, theme).code == "text-too-long"


@pytest.mark.parametrize(
    "text",
    [
        "Łódź Główna",
        "Θέατρο",
        "Зоопарк",
        "动物园",
        "どうぶつ",
        "동물원",
        "உயிரியல்",
        "चिड़ियाघर",
        "R&D <Zoo>",
        "office",
    ],
)
def test_each_script_prints_and_reads_back(theme, text):
    art = drawing(PAGE, fit(text, BOX, theme.display(14)))
    assert page_texts(render_pdf([art])) == [text]
    assert (pixels(art).min(axis=2) < 128).sum() > 100


def test_more_letters_than_one_font_subset_holds_all_read_back(theme):
    text = "".join(chr(0x4E00 + n) for n in range(600))
    page = Box(0, 0, 200, 200)
    [read] = page_texts(render_pdf([drawing(page, fit(text, page, theme.text(12)))]))
    assert read.replace(" ", "") == text


def test_a_character_that_no_font_has_is_named(theme):
    finding = refusal("Zoo ᚠ", theme)
    assert finding.code == "glyph-missing"
    assert "U+16A0" in finding.message


def test_a_missing_extra_is_named(theme, monkeypatch):
    monkeypatch.setattr(typefaces, "installed", lambda *font: None)
    assert "[cjk]" in refusal("熊猫馆", theme).fix


@pytest.mark.parametrize("text", ["חדר", "Zoo حديقة"])
def test_right_to_left_text_needs_its_extra(theme, text, monkeypatch):
    monkeypatch.setitem(sys.modules, "bidi", None)
    finding = refusal(text, theme)
    assert (finding.code, "[rtl]" in finding.fix) == ("right-to-left", True)

"""A fault that is planted in a handout's layout stops the lesson from being written."""

from dataclasses import replace

import pytest

import playpress
from playpress.content.model.text import Run
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Path
from playpress.layouts.kinds.race import squares
from playpress.layouts.kinds.routes.lessons import maps, thumbnails
from playpress.layouts.lessons import elements as shared
from playpress.layouts.lessons import list_questions, marking
from playpress.lessons import lesson
from tests.generator.kinds.race.tracks import own_track


def painted_over(page, box):
    return replace(page, shapes=(*page.shapes, Path(rectangle(box), "#000000")))


def wrong_answers(sheets):
    return [replace(sheet, questions=sheets[0].questions) for sheet in sheets]


FAULTS = {
    "name": (
        "worksheet",
        lambda draw, sheet, at: draw(replace(sheet, name="Pupil A"), at),
        "text-wrong",
    ),
    "code": (
        "worksheet",
        lambda draw, sheet, at: draw(replace(sheet, code="XXXXX"), at),
        "text-wrong",
    ),
    "question": (
        "worksheet",
        lambda draw, sheet, at: draw(replace(sheet, questions=sheet.questions[:-1]), at),
        "text-wrong",
    ),
    "key lacks a sheet": (
        "answer_key",
        lambda draw, sheets, at: draw(sheets[1:], at),
        "text-wrong",
    ),
    "key of another sheet": (
        "answer_key",
        lambda draw, sheets, at: draw(wrong_answers(sheets), at),
        "text-wrong",
    ),
    "covered": (
        "rules_page",
        lambda draw, *given: painted_over(draw(*given), Box(20, 40, 170, 90)),
        "text-hidden",
    ),
    "margin": (
        "teachers_page",
        lambda draw, *given: painted_over(draw(*given), Box(0, 0, 3, 3)),
        "ink-in-margin",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(fault, tmp_path, monkeypatch):
    name, spoilt, code = FAULTS[fault]
    draw = getattr(lesson, name)
    monkeypatch.setattr(lesson, name, lambda *given: spoilt(draw, *given))
    (tmp_path / "class.txt").write_text("Pupil A\nPupil B\n")
    with pytest.raises(playpress.GameError) as refusal:
        playpress.handouts("just-go", tmp_path / "out", names=tmp_path / "class.txt")
    assert code in {found.code for found in refusal.value.findings}
    assert "again." not in refusal.value.findings[0].fix.replace("would do so again.", "")
    assert list(tmp_path.rglob("*.pdf")) == []


def one_more(thing):
    return replace(thing, number=thing.number and thing.number + 1)


def misasked(side):
    return side._replace(text=(*side.text, Run("0")))


MISDRAWN = {
    "card": ("lets-go", "missing", thumbnails, "_plain_card", one_more),
    "Spot": ("lets-go", "ways", thumbnails, "_plain_spot", one_more),
    "Spot on a map": ("lets-go", "cheapest", maps, "_plain_spot", one_more),
    "square": ("just-go", "counting", squares, "numeral", lambda number: number + 1),
    "die": ("just-go", "turns", shared, "die_face", lambda pips: pips % 6 + 1),
    "action": (
        None,
        "outcomes",
        squares,
        "action_words",
        lambda s: replace(s, action=s.action and one_more(s.action)),
    ),
    "question": (None, "quiz", list_questions, "_set", misasked),
}


@pytest.mark.parametrize("fault", MISDRAWN)
def test_a_sheet_that_shows_other_numerals_than_its_key_assumes(fault, tmp_path, monkeypatch):
    game, topic, module, name, spoil = MISDRAWN[fault]
    cells = dict.fromkeys((5, 9, 13), "back 2") | {2: {"text": "6 + 1", "answer": "7"}}
    game = game or own_track(tmp_path / "game", 16, cells)
    assert playpress.handouts(game, tmp_path / "sound", pupils=1, topics=[topic]).findings == ()
    draw = getattr(module, name)
    monkeypatch.setattr(
        module, name, lambda first, *rest, **named: draw(spoil(first), *rest, **named)
    )
    with pytest.raises(playpress.GameError, match="where its key assumes"):
        playpress.handouts(game, tmp_path / "out", pupils=1, topics=[topic])


def test_a_key_whose_numeral_has_gained_a_digit(tmp_path, monkeypatch):
    spans_of = marking.spans_of
    monkeypatch.setattr(marking, "spans_of", lambda said, *rest: spans_of((Run("1"), *said), *rest))
    with pytest.raises(playpress.GameError, match="not where it should be"):
        playpress.handouts("lets-go", tmp_path, pupils=1, topics=["sums"])

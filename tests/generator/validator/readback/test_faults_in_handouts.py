"""A fault that is planted in a handout's layout stops the lesson from being written."""

from dataclasses import replace

import pytest

import playpress
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Path
from playpress.lessons import lesson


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

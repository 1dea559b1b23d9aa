"""A lesson on a track of one's own needs no kit, and its sheets ask nothing twice."""

import re
from collections import Counter
from random import Random

import pytest

import playpress
from playpress.lessons.worksheets import Syllabus, set_questions
from tests.generator.kinds.race.tracks import own_track
from tests.paper import page_texts
from tests.with_kind import lesson_source


def text_of(file):
    return " ".join(" ".join(page_texts(file)).split())


def asking(text, answer):
    return {"text": text, "action": "question", "answer": answer}


def test_every_question_and_card_is_on_the_pupils_table(tmp_path):
    cells = {n: asking(f"Which river flows through town {n}?", f"River {n}") for n in range(2, 70)}
    cells |= {
        1: "question",
        70: {"text": "A fallen tree lies right across the road", "action": "back 3"},
    }
    cards = "question,choices,answer,icon\nWhich one flies?,Bat|Cod,Bat,bat\nשלום עולם?,,כן 12,\n"
    game = own_track(tmp_path / "game", 72, cells, cards)
    folder = playpress.handouts(game, tmp_path, pupils=8, topics=["quiz"]).folder
    listed, teacher = text_of(folder / "questions.pdf"), text_of(folder / "teacher.pdf")
    wanted = [f"Square {n}: {cell['text']}" for n, cell in cells.items() if n > 1]
    assert [text for text in [*wanted, "Which one flies?", "Cod"] if text not in listed] == []
    assert ("questions.pdf: 2 copies" in teacher, "kit" in teacher) == (True, False)


def test_a_square_too_small_for_its_text_and_its_action_keeps_the_action(tmp_path):
    game = own_track(tmp_path / "game", 100, {15: {"text": "15 + 1", "action": "throw again"}})
    folder = playpress.handouts(game, tmp_path, pupils=1).folder
    assert "Throw again" in text_of(folder / "one-page.pdf")
    assert "Square 15: 15 + 1" in text_of(folder / "questions.pdf")


@pytest.mark.parametrize(("throw", "has_spinner"), [("2d6", False), ([1, 2, 7], True)])
def test_a_spinner_stands_in_for_dice_that_no_class_has(throw, has_spinner, tmp_path):
    made = playpress.handouts(own_track(tmp_path / "game", 30, throw=throw), tmp_path, pupils=2)
    teacher = text_of(made.folder / "teacher.pdf")
    assert {"spinner.pdf" in made.pages, "paper clip" in teacher} == {has_spinner}
    assert "questions.pdf" not in made.pages


def test_no_question_stands_twice_on_a_sheet(tmp_path):
    cells = {n: asking(f"Double {n % 9 + 11}", 2 * (n % 9 + 11)) for n in range(1, 25)}
    game = own_track(tmp_path / "game", 26, cells)
    made = playpress.handouts(game, tmp_path, pupils=4, topics=["quiz"])
    for page in page_texts(made.folder / "worksheets.pdf"):
        assert list(Counter(re.findall(r"Double \d+", page)).values()) == [1] * 9


def test_no_throw_from_one_square_is_asked_twice(tmp_path):
    source = lesson_source(playpress.load(own_track(tmp_path, 9, {3: "forward 2"})))
    for seed in range(20):
        questions = set_questions(source, Syllabus(("turns",)), 2, Random(seed))
        asked = [(turn.before, turn.throws) for each in questions for turn in each.turns]
        assert len(asked) == len(set(asked)) > 0

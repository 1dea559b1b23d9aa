"""Signs, spaces, hyphens and right-to-left scripts, on the printed page."""

import re

import pytest

import playpress
from playpress.layouts.drawing import text
from playpress.layouts.drawing.typefaces import typefaces
from tests.generator.kinds.deck.making import game, table
from tests.generator.printing.looking import error_of, lines_on, printed, runs_on
from tests.generator.validator.readback.bench import HAMLET, findings, written
from tests.paper import edit, page_texts

SIGNS = "★☆✓✗✦←↑→↓↻⇒●○■□▲▼◆◇⬢⚀⚁⚂⚃⚄⚅♡♢♤♧♔♕♖♗♘♙♚♛♜♝♞∞≥½①"


def one_box(folder, words, width=55):
    layout = f'[a]\nbox = [4, 4, {width}, 80]\ntext = "{{{{ text }}}}"\nsize = 12\nmin_size = 12\n'
    return game(folder, table(["id", "text"], ["a", words]), 'layout = "a.toml"', a_toml=layout)


def test_the_signs_of_games_print_as_text_without_any_extra(tmp_path):
    kit = printed(one_box(tmp_path, " ".join(SIGNS)))
    assert "".join(lines_on(kit)).replace(" ", "") == SIGNS
    fonts = {font.name for sign in SIGNS for font, _ in typefaces(None, None).text.runs(sign)}
    assert all(name.startswith(("Fira", "NotoSansSymbols", "NotoSansMath")) for name in fonts)


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("Walk on 20 miles", ["Walk on 20", "miles"]),
        ("Walk on 20\u00a0miles", ["Walk on", "20 miles"]),
        ("Regen\u00adbogen\u00adforelle", ["Regenbogen-", "forelle"]),
        ("Re\u00adgen", ["Regen"]),
    ],
)
def test_lines_break_only_where_the_text_allows(words, lines, tmp_path):
    folder = one_box(tmp_path, words, 26)
    with (folder / "a.toml").open("a") as layout:
        layout.write('align = "left"\n')
    assert [line.replace("\u00a0", " ") for line in lines_on(printed(folder))] == lines


def test_a_word_that_must_be_cut_gets_a_hyphen(tmp_path):
    first, *rest = lines_on(printed(one_box(tmp_path, "Unpronounceable", 22)))
    assert first.endswith("-")
    assert first[:-1] + "".join(rest) == "Unpronounceable"


def from_the_right(kit):
    return [run.text.strip() for run in sorted(runs_on(kit), key=lambda run: -run.box.x)]


def test_hebrew_runs_from_the_right_round_latin_words_and_digits(tmp_path):
    kit = printed(one_box(tmp_path, "קח 12 או Red Fox עכשיו"))
    assert from_the_right(kit) == ["קח", "12", "או", "Red Fox", "עכשיו"]


def test_arabic_is_joined_and_wraps_from_its_first_word(tmp_path):
    face = typefaces(None, None).text
    assert face.width("ببببب") < 0.6 * 5 * face.width("ب")
    kit = printed(one_box(tmp_path, "اسحب بطاقتين ثم تحرك ثلاث خطوات", 24))
    lines = lines_on(kit)
    assert len(lines) > 1
    assert " ".join(lines).split() == ["اسحب", "بطاقتين", "ثم", "تحرك", "ثلاث", "خطوات"]


def test_words_set_from_the_wrong_side_are_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "visual_order", lambda levels: range(len(levels)))
    found = error_of(one_box(tmp_path, "אחת 12 שתיים"))
    assert (found.code, "out of order" in found.message) == ("text-wrong", True)


def test_a_town_may_be_named_in_arabic_and_hebrew(tmp_path):
    names = {"Zoo": "حديقة الحيوان", "Farm": "חווה 2", "Hamlet": "قريتي"}
    files = HAMLET
    for old, new in names.items():
        files = {file: content.replace(old, new) for file, content in files.items()}
    kit = printed(written(tmp_path / "town", files), only="board", check=False)
    assert findings(tmp_path / "town", kit.folder) == []
    assert {"حديقة", "الحيوان", "חווה", "قريتي"} <= set(" ".join(from_board(kit)).split())


def from_board(kit):
    return [run.text for run in runs_on(kit, "board.pdf")]


def lesson_for(tmp_path, *rows):
    (tmp_path / "class.csv").write_text(table(["name", "level"], *rows), encoding="utf-8")
    return playpress.handouts("just-go", tmp_path / "out", names=tmp_path / "class.csv")


def test_a_name_that_cannot_be_set_is_left_blank_and_keeps_its_level(tmp_path):
    lesson = lesson_for(tmp_path, ["ሰላም ተስፋዬ", 1], ["ᐊᓂ ᐃᓄᒃ", 3])
    assert [(found.code, found.row) for found in lesson.findings] == [
        ("name-blank", 2),
        ("name-blank", 3),
    ]
    [key] = page_texts(lesson.folder / "answers.pdf")
    assert re.findall(r"Level (\d)", key) == ["1", "3"]


def test_names_in_arabic_and_hebrew_stand_on_their_lines(tmp_path):
    lesson = lesson_for(tmp_path, ["سلمى", 2], ["יעל", 2])
    assert lesson.findings == ()
    assert "سلمى" in [run.text.strip() for run in runs_on(lesson, "worksheets.pdf")]


def test_the_games_language_decides_for_a_sentence_that_begins_in_latin(tmp_path):
    folder = one_box(tmp_path, "Joker הוא קלף")
    assert from_the_right(printed(folder))[-1] == "Joker"
    edit(folder / "game.toml", "layout", 'language = "he"\nlayout')
    assert from_the_right(printed(folder))[0] == "Joker"


@pytest.mark.parametrize(
    ("words", "as_type"), [("▲▶▼◀", "▲▶▼◀"), ("♞ ♟ 🔥", "♞♟"), ("★ ♟ ⭐", "★")]
)
def test_signs_of_one_set_print_alike(words, as_type, tmp_path):
    assert "".join(lines_on(printed(one_box(tmp_path, words)))).replace(" ", "") == as_type

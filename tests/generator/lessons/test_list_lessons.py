"""A list's worksheets, its week of lessons, and the ways in which a list can be given."""

import re
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

import playpress
from playpress.cli import main
from playpress.content.kinds.race import rules
from playpress.content.model.text import plain
from playpress.layouts.kinds.race import question_cards
from playpress.layouts.lessons.list_questions import GAP, LETTER_GAP
from playpress.lessons.options import LessonOptions
from playpress.lessons.worksheets import Syllabus, set_questions
from playpress.pipeline.lessons import prepared_lesson
from playpress.runtime.progress import no_progress
from tests.generator.lessons.test_class_games import SOUND, saved, text_of
from tests.paper import manifest_of, page_texts

PHONICS = ["[b]sh[/b]ip", "[b]ch[/b]ip", "shop", "shell", "brush", "chat", "lunch", "rich", "moth"]


def phonics(folder):
    (file := folder / "phonics.txt").write_text("\n".join(PHONICS))
    return file


def sheets(source, level, topics=(), **options):
    chosen = LessonOptions(**options)
    questions = prepared_lesson(source, chosen, no_progress).teacher(chosen).questions
    for seed in range(12):
        asked = set_questions(questions, Syllabus(topics), level, Random(seed))
        yield [(question.skill, part) for question in asked for part in question.asked]


def test_bare_words_get_what_suits_them_and_are_read_aloud_on_the_track(tmp_path):
    made = playpress.handouts(phonics(tmp_path), tmp_path, pupils=4, ink="grey")
    games = {"bingo", "loop", "pairs", "wordsearch", "flash"}
    assert {name[:-4] for name in made.pages} == {
        *games,
        "teacher",
        "worksheets",
        "track",
        "answers",
    }
    assert {each["kind"] for each in manifest_of(made.folder)["components"]} == games
    assert [found.message.split(".")[0] for found in made.findings] == [
        "The list does not suit dominoes",
        "The list does not suit jigsaw",
    ]
    assert "Read it aloud" in text_of(made.folder / "track.pdf")
    with pytest.raises(playpress.GameError, match="needs questions with answers"):
        playpress.handouts(phonics(tmp_path), tmp_path, activities="bingo,jigsaw")


def test_a_week_has_another_game_each_day_and_is_all_about_the_list(tmp_path):
    made = playpress.handouts(phonics(tmp_path), tmp_path, pupils=3, lessons=5)
    usual = ("teacher", "answers", "worksheets", "marks")
    games = [name[:-4] for name in made.pages if not name[:-4].endswith(usual)]
    days = enumerate(["pairs", "wordsearch", "bingo", "loop", "track"], 1)
    assert games == [f"lesson-{number}/{game}" for number, game in days]
    plan = text_of(made.folder / "teacher.pdf")
    assert all(f"of {game}.pdf" in plan for game in games)
    assert (plan.count("Print"), plan.count("Cut")) == (5, 5)
    assert all(f"of {name}." in plan for name in made.pages if not name.endswith("teacher.pdf"))
    assert re.findall(r"I can (\w+)", plan) == ["complete"] * 2 + ["spell"] * 2 + ["answer"]
    for day in range(1, 6):
        for page in page_texts(made.folder / f"lesson-{day}/worksheets.pdf"):
            assert not re.search("(?i)throw|die", page)


def test_each_pupil_is_asked_at_their_own_level_and_does_not_see_it(tmp_path):
    rows = [
        (f"{'abc'[level - 1] * 3} {n}", f"{word}{'xyz'[level - 1]}", level)
        for level in (1, 2, 3)
        for n, (_, word) in enumerate(SOUND)
    ]
    file = saved(tmp_path, rows, ("question", "answer", "Level"))
    (tmp_path / "class.csv").write_text("name,level,notes\nAda,1,Zyx\nBen,2,\nCleo,3,\n")
    made = playpress.handouts(file, tmp_path, names=tmp_path / "class.csv")
    pages = zip(
        *(page_texts(made.folder / f) for f in ("worksheets.pdf", "wordsearch.pdf")), strict=True
    )
    for (sheet, search), name, own, ending in zip(
        pages, ["Ada", "Ben", "Cleo"], "abc", "xyz", strict=True
    ):
        assert set(re.findall(r"aaa|bbb|ccc", sheet)) == {own * 3}
        assert name in sheet
        assert {name, f"fox{ending}"} <= set(search.split())
    for pdf in made.pages:
        said = text_of(made.folder / pdf)
        assert "Zyx" not in said
        assert pdf in ("teacher.pdf", "answers.pdf") or "level" not in said.lower()
        assert pdf in ("answers.pdf", "worksheets.pdf") or "ccc" not in said
    assert re.search(
        r"Drawn by lot for that: (\w+, ){2}\w+\.", text_of(made.folder / "answers.pdf")
    )


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_sum_on_a_sheet_comes_true_with_its_answer_and_stands_once(level):
    for parts in sheets(None, level, practice=("add", "subtract", "bonds", "times", "divide")):
        assert max(Counter(part.shown.words.replace(GAP, "?") for _, part in parts).values()) == 1
        for skill, part in parts:
            asked = part.shown.words.replace(GAP, "?")
            asked = asked if "?" in asked else f"{asked} = ?"
            code = asked.translate(str.maketrans({"×": "*", "÷": "/", "−": "-", "=": "=="}))
            assert eval(code.replace("?", part.answer.words))
            if skill == "choose":
                assert [
                    eval(code.replace("?", each.words)) for each in part.more if each.words != "0"
                ].count(True) == (part.answer.words != "0")
            if skill == "match":
                assert part.more != (part.answer,)


def test_missing_letters_leave_just_one_word_of_the_list(tmp_path):
    words = [re.sub(r"\[.*?\]", "", word) for word in PHONICS]
    for parts in sheets(phonics(tmp_path), 3, ("letters",)):
        assert len(parts) > 4
        for _, part in parts:
            pattern = part.shown.words.replace(LETTER_GAP, ".")
            assert [word for word in words if re.fullmatch(pattern, word)] == [part.answer.words]


def test_bold_letters_are_the_ones_that_are_missing(tmp_path):
    (file := tmp_path / "sounds.txt").write_text("\n".join([*PHONICS[:2], "fi[b]sh[/b]"]))
    shown = {part.shown.words for parts in sheets(file, 1, ("letters",)) for _, part in parts}
    assert shown == {f"fi{LETTER_GAP * 2}"}  # since __ip would be two words


def test_no_box_of_words_has_just_the_answer(tmp_path):
    for parts in sheets(saved(tmp_path, SOUND[:5]), 2):
        assert [skill for skill, _ in parts].count("gap") != 1
        assert len(parts) == 5


@pytest.mark.parametrize("is_glossary", [False, True])
def test_the_words_to_spell_and_to_mark_are_all_from_one_column(is_glossary, tmp_path):
    def longer(n):
        return " that has to be explained at length" if (n < 8 if is_glossary else n < 2) else ""

    rows = [(f"uk{word}", f"fr{word}{longer(n)}") for n, (_, word) in enumerate(SOUND)]
    file, other = saved(tmp_path, rows), "fr" if is_glossary else "uk"
    made = playpress.handouts(file, tmp_path, pupils=4, activities="bingo,wordsearch")
    words = {other + word for _, word in SOUND[:8]}
    for pdf in ("bingo.pdf", "wordsearch.pdf"):
        assert words.isdisjoint(text_of(made.folder / pdf).split())
    for parts in sheets(file, 2, ("letters", "cover")):
        assert {part.answer.words[:2] for _, part in parts} == {"fr", "uk"} - {other}


def test_the_plan_names_the_key_whose_pages_are_numbered_right_through(tmp_path):
    made = playpress.handouts(
        saved(tmp_path, SOUND), tmp_path, pupils=2, activities="bingo,worksheet"
    )
    count = made.pages["answers.pdf"]
    numbers = re.findall(r"Page (\d+) of (\d+)", text_of(made.folder / "answers.pdf"))
    assert numbers == [(str(n + 1), str(count)) for n in range(count)]
    assert f"1 copy of answers.pdf. It has {count} pages" in text_of(made.folder / "teacher.pdf")


def test_a_week_s_plan_takes_one_page_on_letter_too(tmp_path):
    options = {"practice": ["times"], "lessons": 5, "pupils": 4, "paper": "letter"}
    [page] = page_texts(playpress.handouts(out=tmp_path, **options).folder / "teacher.pdf")
    assert "Left out" in page


def test_a_race_of_bare_words_has_no_list_of_answers(tmp_path, monkeypatch):
    playpress.new(tmp_path / "race", questions=phonics(tmp_path))
    kit = playpress.build(tmp_path / "race", tmp_path / "out")
    assert not re.search("Answers|list of answers", text_of(kit.folder / "kit.pdf"))
    monkeypatch.setattr(question_cards, "answer_key", rules._all_asked)  # as stored kits have it
    kit = playpress.build(tmp_path / "race", tmp_path / "earlier")
    assert "Square 1:" in text_of(kit.folder / "kit.pdf")


def test_a_level_that_a_topic_does_not_suit_is_still_asked_about_the_list(tmp_path):
    file = saved(tmp_path, SOUND)
    skills = [{skill for skill, _ in next(sheets(file, level, ("gap",)))} for level in (2, 3)]
    assert skills == [{"gap"}, {"quiz"}]


def test_a_question_keeps_its_choices_in_a_game_and_on_a_sheet(tmp_path):
    rows = [(f"Which is {n}?", f"{word}|eel|newt", word) for n, (_, word) in enumerate(SOUND)]
    file = saved(tmp_path, rows, ("question", "choices", "answer"))
    made = playpress.handouts(file, tmp_path, pupils=4, activities="loop")
    assert text_of(made.folder / "loop.pdf").count("newt") == 8
    for _, part in next(sheets(file, 2)):
        assert [plain(each.text) for each in part.more] == [part.answer.words, "eel", "newt"]


def test_a_caller_says_the_time_and_the_cards_show_clocks(tmp_path):
    result = CliRunner().invoke(
        main,
        [
            "handouts",
            "--practice",
            "time",
            "--activities",
            "bingo",
            "--pupils",
            "2",
            "--level",
            "1",
            "--out",
            str(tmp_path),
        ],
    )
    folder = tmp_path / "practice" / "handouts"
    assert result.exit_code == 0
    assert [
        bool(re.search(r"\d:[03]0", text_of(folder / f))) for f in ("bingo.pdf", "answers.pdf")
    ] == [False, True]


@pytest.mark.parametrize("kind", ["race", "deck"])
def test_a_game_that_has_questions_will_do_for_a_list(kind, tmp_path):
    file, game = saved(tmp_path, SOUND), tmp_path / "game"
    if kind == "race":
        playpress.new(game, questions=file)
    else:
        game.mkdir()
        (game / "game.toml").write_text('format = 3\nkind = "deck"\n')
        file.rename(game / "cards.csv")
    made = playpress.handouts(game, tmp_path / "out", pupils=4, activities="dominoes,track")
    for pdf in ("dominoes.pdf", "track.pdf"):
        assert all(word in text_of(made.folder / pdf) for _, word in SOUND)
    with pytest.raises(playpress.GameError, match="has no questions"):
        playpress.handouts("just-go", tmp_path, activities="bingo")


def test_the_same_list_gives_the_same_bytes_and_no_game_is_left_without_its_key(tmp_path):
    file, options = saved(tmp_path, SOUND), {"pupils": 4, "activities": "bingo,wordsearch"}
    one, two = (playpress.handouts(file, tmp_path / out, **options).folder for out in "ab")
    assert all(each.read_bytes() == (two / each.name).read_bytes() for each in one.iterdir())
    later = playpress.handouts(file, tmp_path / "a", pupils=4, activities="loop")
    assert ((one / "bingo.pdf").exists(), len(later.kept)) == (False, 1)


@pytest.mark.parametrize(("language", "said"), [("es", "Yo tengo"), ("en-US", "student")])
def test_a_list_can_be_taught_in_each_language(language, said, tmp_path):
    made = playpress.handouts(
        saved(tmp_path, SOUND), tmp_path, pupils=2, language=language, paper="letter"
    )
    assert (made.findings, said in text_of(made.folder / "teacher.pdf")) == ((), True)


@pytest.mark.parametrize(
    ("given", "options", "said"),
    [
        (False, {}, "Give either"),
        (False, {"practice": "algebra"}, "one of add"),
        (True, {"practice": "add"}, "Give either"),
        (True, {"activities": "snap"}, "one of bingo"),
        (True, {"numbers": 20}, "does not go with a list"),
        (True, {"topics": "dice"}, "no topic 'dice'"),
    ],
)
def test_options_that_do_not_go_with_a_list_are_refused(given, options, said, tmp_path):
    with pytest.raises(ValueError, match=said):
        playpress.handouts(saved(tmp_path, SOUND) if given else None, tmp_path, **options)


def test_a_wrong_sum_is_named_at_its_row(tmp_path):
    made = playpress.handouts(
        saved(tmp_path, [*SOUND, ("7 × 8", "54")]), tmp_path, pupils=2, activities="flash"
    )
    assert [(found.code, found.row) for found in made.findings] == [("sum-wrong", 11)]


def tasks(file, level, *topics):
    """Give each question of some sheets, with its instruction."""
    chosen = LessonOptions()
    source = prepared_lesson(file, chosen, no_progress).teacher(chosen).questions
    for seed in range(6):
        asked = set_questions(source, Syllabus(topics), level, Random(seed))
        yield [("".join(r.text for r in q.instruction(source.thumbnails)), q) for q in asked]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_statements_are_ticked_as_true_or_false(level, tmp_path):
    rows = [("Bats are blind.", "False"), ("Ice floats.", "true"), ("Cod are fish.", "True")]
    for [(said, question)] in tasks(saved(tmp_path, rows), level):
        assert said == "Tick the right answer."
        assert [[c.words for c in part.more] for part in question.asked] == [["True", "False"]] * 3


def test_questions_with_no_gap_are_not_said_to_have_one(tmp_path):
    said = {words for sheet in tasks(saved(tmp_path, SOUND), 2) for words, _ in sheet}
    assert "Answer each with a word from the box." in said
    assert not any("gap" in words for words in said)


def test_parts_that_are_left_over_join_the_question_of_their_sort(tmp_path):
    (file := tmp_path / "bonds.txt").write_text("\n".join(f"{n} + __ = 10" for n in range(1, 6)))
    for [(said, question)] in tasks(file, 3, "quiz"):
        assert (said, len(question.asked)) == ("Write the answer to each.", 5)


def test_a_mixed_quiz_has_an_instruction_for_each_sort_of_question(tmp_path):
    rows = [
        ("Largest ocean?", "Atlantic", "Pacific", "Indian", "2"),
        ("Which are mammals?", "Bat", "Cod", "Whale", "1,3"),
        ("Favourite colour?", "Red", "Blue", "", ""),
        ("The capital of France is ____", "", "", "", "Paris"),
    ]
    file = saved(tmp_path, rows, ("Question", "Option 1", "Option 2", "Option 3", "Correct Answer"))
    asked = (each for sheet in tasks(file, 1) for each in sheet)
    found = {(part.shown.words[:5], said) for said, q in asked for part in q.asked}
    assert {each for each in found if "Tick" in each[1]} == {
        ("Large", "Tick the right answer."),
        ("Which", "Tick all the right answers."),
        ("Favou", "Tick your own answer."),
    }

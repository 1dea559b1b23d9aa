"""`new --questions`: any list gives a whole game, with every entry on it, that fits its time."""

import json

import pytest

import playpress
from playpress.content.kinds.race.question_list import read_question_list
from playpress.content.model.options import OptionError
from tests.content.saving import xlsx
from tests.sweeps import sample

PAIRS = [("cat", "le chat"), ("dog", "le chien"), ("big house", "la grande maison")]
WORDS = [("because", ""), ("friend", ""), ("island", "")]
ASKED = [("Who, in 1969, went first?", "Armstrong"), ("What is H2O?", "Water"), ("Why?", "Because")]


@pytest.mark.parametrize(
    ("name", "content", "entries"),
    [
        ("a.txt", "because\nfriend\n\nisland\n", WORDS),
        ("a.txt", "1. because\n2. friend\n3. island", WORDS),
        ("a.txt", "because, friend, island\n", WORDS),
        ("a.txt", "# Week 3\n- because\n- friend\n- island", WORDS),
        ("a.csv", "Word\nbecause\nfriend\nisland", WORDS),
        ("a.txt", "cat - le chat\ndog - le chien\nbig house - la grande maison", PAIRS),
        ("a.txt", "cat\tle chat\ndog\tle chien\nbig house\tla grande maison", PAIRS),
        ("a.txt", "cat, le chat\ndog, le chien\nbig house, la grande maison", PAIRS),
        ("a.csv", "cat;le chat\ndog;le chien\nbig house;la grande maison", PAIRS),
        (
            "a.csv",
            "No,English,French\n1,cat,le chat\n2,dog,le chien\n3,big house,la grande maison",
            PAIRS,
        ),
        ("a.csv", "1,cat,le chat\n2,dog,le chien\n3,big house,la grande maison", PAIRS),
        ("a.txt", "Who, in 1969, went first? Armstrong\nWhat is H2O? Water\nWhy? Because", ASKED),
        (
            "a.txt",
            "Q: Who, in 1969, went first?\nA: Armstrong\n\n"
            "Q: What is H2O?\nA: Water\nQ3. Why?\nA3. Because",
            ASKED,
        ),
        (
            "a.csv",
            'Answer,Question\nArmstrong,"Who, in 1969, went first?"\n'
            "Water,What is H2O?\nBecause,Why?",
            ASKED,
        ),
        ("a.txt", "Who, in 1969, went first?\nWhat is H2O?\nWhy?", [(q, "") for q, _ in ASKED]),
        ("a.txt", "7 + 5 = 12\n9 - 4 = 5", [("7 + 5", "12"), ("9 - 4", "5")]),
        (
            "a.txt",
            "9 - 4\n6 x 7 =\n12 ÷ 3 = ?\n7 / 2\n3 + ? = 5",
            [
                ("9 - 4", "5"),
                ("6 x 7 =", "42"),
                ("12 ÷ 3 = ?", "4"),
                ("7 / 2", "3.5"),
                ("3 + ? = 5", ""),
            ],
        ),
        ("a.txt", "3 + ? = 5\n_ + 2 = 9", [("3 + ? = 5", ""), ("_ + 2 = 9", "")]),
        ("a.txt", "cat - le chat\ndog: le chien\nbig house = la grande maison", PAIRS),
        ("a.txt", "\n\n".join(map(",".join, ASKED)), ASKED),
        ("a.txt", "\n".join(map("\n".join, ASKED)), ASKED),
        ("a.txt", "\n".join(f"easy|{q}|{a}" for q, a in ASKED), ASKED),
        (
            "a.csv",
            "Animal;Bête\ncat;le <b>chat</b>\ndog;le chien\nbig house;la grande maison",
            PAIRS,
        ),
        ("a.txt", "word\nwork", [("word", ""), ("work", "")]),
        (
            "a.txt",
            "7 + 5 = 12\n1,000 + 25\n3 - 9",
            [("7 + 5", "12"), ("1,000 + 25", "1025"), ("3 - 9", "−6")],
        ),
        ("a.csv", "Question,A,B,Answer\nWhich?,Cod,Cow,b", [("Which?\nA: Cod\nB: Cow", "B: Cow")]),
        (
            "a.csv",
            "Question,A,B,Correct Option\nWhich?,Cod,Cow,2",
            [("Which?\nA: Cod\nB: Cow", "B: Cow")],
        ),
        ("a.csv", "Question,A,B,Correct\nWhich?,Cod,Cow,0", [("Which?\nA: Cod\nB: Cow", "A: Cod")]),
        ("a.csv", "Question,A,B,Answer\nWhich?,2,3,2", [("Which?\nA: 2\nB: 3", "2")]),
        (
            "a.txt",
            "question,answers,correct\nWhich?,Cod;Cow,b",
            [("Which?\nA: Cod\nB: Cow", "B: Cow")],
        ),
        ("a.txt", "Peru,Lima,12\nMali,Bamako,13", [("Peru", "Lima"), ("Mali", "Bamako")]),
        ("a.csv", "question,answer,icon\n,apple,🍎", [("?", "apple")]),
        ("a.xlsx", xlsx({"Sheet1": [["Term", "Definition"], *PAIRS]}), PAIRS),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 8 else "",
)
def test_a_list_is_read_as_a_teacher_keeps_it(name, content, entries, tmp_path):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    cards, warnings = read_question_list(tmp_path / name)
    assert [(card.question, card.answer) for card in cards] == entries
    assert len(warnings) == any(unused in str(content) for unused in ("easy|", "Lima,12"))


def test_a_list_whose_answers_cannot_be_told_is_doubted(tmp_path):
    (tmp_path / "a.txt").write_text("Who?\nAda\nBo\n" * 3, encoding="utf-8")
    assert [found.code for found in read_question_list(tmp_path / "a.txt")[1]] == [
        "answers-unfound"
    ]


def test_what_is_left_out_of_a_list_is_named(tmp_path):
    (tmp_path / "a.csv").write_text("question,answer,topic\nWhy?,Because,life\n,Nobody asked,\n")
    _, warnings = read_question_list(tmp_path / "a.csv")
    assert len(warnings) == 1
    assert ('"topic"' in warnings[0].message, "row 3" in warnings[0].message) == (True, True)


def entries_of(sort, count):
    def word(n):
        return "".join(
            ("bra", "ste", "li", "mon", "quo")[n // 5**k % 5] for k in range(1 + n % 3 + 2)
        )

    return [
        {
            "words": (word(n), ""),
            "sums": (f"{n + 3} + {n % 9 + 1}", str(n + 4 + n % 9)),
            "long": (
                f"A farmer has {n + 5} sheep, and sells two of them on Friday. How many are left?",
                str(n + 3),
            ),
        }[sort]
        for n in range(count)
    ]


def listed(folder, entries):
    file = folder / "list.txt"
    file.write_text(
        "\n".join("\t".join(filter(None, entry)) for entry in entries), encoding="utf-8"
    )
    return file


def printed(game):
    return {(s.text, s.answer) for s in game.squares if s.text} | {
        (c.question, c.answer) for c in game.questions
    }


QUICK = {("words", 10, 1), ("long", 10, 2)}


@pytest.mark.parametrize(
    ("sort", "count", "seed"),
    [
        pytest.param(
            sort, count, seed, marks=[] if (sort, count, seed) in QUICK else [pytest.mark.full]
        )
        for sort in ("words", "sums", "long")
        for count in (10, 30, 80)
        for seed in range(20)
    ],
)
def test_a_list_gives_a_kit_that_passes_check(sort, count, seed, tmp_path):
    entries, ladders = entries_of(sort, count), seed % 5
    playpress.new(
        tmp_path / "game", questions=listed(tmp_path, entries), ladders=ladders, seed=seed
    )
    game = playpress.load(tmp_path / "game")
    assert printed(game) == set(entries)
    assert bool(game.questions) == (sort == "long")
    assert (
        sorted(end > start for start, end in game.jumps.items())
        == [False] * ladders + [True] * ladders
    )
    assert playpress.check(tmp_path / "game").findings == ()


@pytest.mark.parametrize(
    ("minutes", "sort", "count"), sample([(10, "sums", 80), (25, "words", 10), (15, "long", 30)])
)
def test_nine_games_in_ten_end_within_the_minutes_and_not_long_before(
    minutes, sort, count, tmp_path
):
    entries, log = entries_of(sort, count), tmp_path / "log.jsonl"
    playpress.new(
        tmp_path / "game", questions=listed(tmp_path, entries), ladders=1, minutes=minutes
    )
    game = playpress.load(tmp_path / "game")
    assert (printed(game), game.minutes) == (set(entries), minutes)
    playpress.simulate(game, players=4, games=500, seed=77, log=log)
    seconds = [0] * 500
    for turn in (
        line for line in map(json.loads, log.read_text().splitlines()) if line["event"] == "turn"
    ):
        seconds[turn["game"] - 1] += 10 + 15 * sum("right" in throw for throw in turn["throws"])
    assert 0.8 * minutes < sorted(seconds)[449] / 60 <= minutes


@pytest.mark.parametrize(
    "options",
    [
        {"minutes": 1},
        {"ladders": 21},
        {"ladders": 6, "squares": 20},
        {"squares": 30, "minutes": 9},
        {"ladders": 1, "places": "a.txt"},
    ],
)
def test_what_cannot_be_made_is_refused_and_leaves_nothing(options, tmp_path):
    with pytest.raises(OptionError):
        playpress.new(tmp_path / "game", **options)
    assert list(tmp_path.iterdir()) == []


def test_a_track_in_a_workbook_keeps_its_pictures_and_cards(tmp_path):
    (tmp_path / "a.svg").write_text('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>')
    (tmp_path / "a.csv").write_text(
        f"question,answer,icon\nWhat is it?,A dot,a.svg\n{'Why? ' * 12},No,\n"
    )
    for name, workbook in (("plain", False), ("book", True)):
        playpress.new(tmp_path / name / "game", questions=tmp_path / "a.csv", workbook=workbook)
    plain, book = (playpress.load(tmp_path / name / "game") for name in ("plain", "book"))
    assert (book == plain, [picture.name for picture in book.pictures], len(book.questions)) == (
        True,
        ["a.svg"],
        1,
    )

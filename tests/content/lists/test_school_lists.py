"""Lists as they are set out for a class: under headings, in columns, and among remarks."""

import pytest

from playpress.content.lessons.list_file import read_lesson_list
from playpress.content.lists.column_choices import NO_HINTS
from playpress.content.model.stored_file import GivenFile
from tests.content.lists.reading import both_ways, entries_of, offers, read, refusal
from tests.content.saving import xlsx

PAIRS = [("oak", "ek"), ("elm", "alm"), ("ant", "myra"), ("bee", "bi")]
WORDS = [(word, "") for word, _ in PAIRS]
TREES, INSECTS = "oak - ek\nelm - alm", "ant - myra\nbee - bi"


@pytest.mark.parametrize(
    ("content", "wanted", "left_out"),
    [
        (f"Trees\n{TREES}\n\nSmall beasts\n{INSECTS}", PAIRS, [1, 5]),
        (f"**Trees**\n{TREES}\n**Insects**\n{INSECTS}", PAIRS, [1, 4]),
        (f"TREES\n{TREES}\nINSECTS\n{INSECTS}", PAIRS, [1, 4]),
        (f"Swedish - Nature\n\n{TREES}\n{INSECTS}", PAIRS, [1]),
        (f"Class: 5B\nDue: Monday\n\n{TREES}\n{INSECTS}", PAIRS, [1, 2]),
        (f"{TREES}\n{INSECTS}\n\n*Tip: say them aloud*", PAIRS, [6]),
        ("Trees\noak\nelm\nant\nbee\n\nAgain\noak\nelm\nant\nbee", WORDS * 2, [1, 7]),
        ("1. oak\n2. elm\n\nHarder ones\n3. ant\n4. bee", WORDS, [4]),
        (f"Swedish - Trees\n\n{TREES}\n\nSwedish - Insects\n\n{INSECTS}", PAIRS, [1, 6]),
        (f"{TREES}\n{INSECTS}\n\nGood luck all!\nMs Head", PAIRS, [6, 7]),
        ("oak\nelm\nant\nbee\nPractise these at home", WORDS, [5]),
        ("Veckans ord\noak, elm,\nant, bee", WORDS, [1]),
        ("Say each word three times.\noak\nelm\nant\nbee\nSigned: ____", WORDS, [1, 6]),
        (f"Swedish - Unit 2\n{TREES}\n{INSECTS}", PAIRS, [1]),
        (f"Topic: Nature\nDue: Monday\n{TREES}\n{INSECTS}", PAIRS, [1, 2]),
        ("Name: ______\noak\nelm\nant\nbee", WORDS, [1]),
    ],
)
def test_headings_and_remarks_are_no_entries_and_their_rows_are_named(content, wanted, left_out):
    assert both_ways(content) == wanted
    assert [list(found.rows) for found in read(content).warnings] == [left_out]


@pytest.mark.parametrize("stray", ["ash", "Ash"])
def test_a_word_that_has_lost_its_answer_is_no_heading(stray):
    assert refusal(f"{TREES}\n{stray}\n{INSECTS}").row == 3


def test_one_capital_after_a_gap_is_no_heading():
    assert len(both_ways("oak\nelm\nash\n\nMarch\nant\nbee")) == 6


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Week 1,Week 2\noak,elm\nant,bee"),
        ("a.xlsx", xlsx({"A": [["Owl group", "Fox group"], ["oak", "elm"], ["ant", "bee"]]})),
        ("a.txt", "1. oak\t3. elm\n2. ant\t4. bee"),
    ],
)
def test_words_in_columns_are_not_pairs(name, content):
    assert both_ways(content, name) == WORDS


def test_the_words_of_each_day_are_not_its_answer():
    days = "Monday: oak, elm, ash\nTuesday: ant, bee, fly\nFriday: cod, eel, ray"
    assert " ".join(word for word, _ in both_ways(days)) == "oak elm ash ant bee fly cod eel ray"
    assert both_ways("Monday: måndag\nTuesday: tisdag\nFriday: fredag")[0] == ("Monday", "måndag")


@pytest.mark.parametrize("line", ["{} + 1 =\t{} + 1 =", "{} + 1 = {a}    {} + 1 = {b}"])
def test_sums_side_by_side_are_not_each_others_answers(line):
    content = "\n".join(line.format(n, n + 1, a=n + 1, b=n + 2) for n in (1, 3, 5))
    assert [answer for _, answer in both_ways(content)] == list("234567")


def test_a_minus_is_no_bullet_among_sums_with_their_answers():
    assert both_ways("2 + 2 = 4\n5 - 1 = 4\n- 5 + 1 = -4")[-1] == ("-5 + 1", "-4")


@pytest.mark.parametrize(
    "entry",
    [
        "Front: {}\nBack: {}\n",
        "Term: {}\nDefinition: {}\nExample: Look at it!\n",
        "{}\nMeaning: {}\n",
        "{}\t\t\t{}",
        "{}|{}|0",
    ],
)
def test_the_sides_of_a_word_may_be_labelled_or_lined_up(entry):
    assert both_ways("\n".join(entry.format(*pair) for pair in PAIRS)) == PAIRS


def test_labels_that_are_not_known_are_not_taken_for_questions():
    content = "\n".join(f"Ord: {word}\nSvenska: {meaning}" for word, meaning in PAIRS)
    assert "a label for its question" in refusal(content).message


def test_short_terms_over_longer_lines_are_defined_by_them():
    defined = [("oak", "a tree with acorns"), ("red ant", "an insect that stings")] * 2
    assert set(both_ways("\n".join(line for each in defined for line in each))) == set(defined)


@pytest.mark.parametrize("key", ["{}", "({})"])
def test_statements_may_end_in_true_or_false(key):
    wanted = [("Ice melts at 0°C.", "True"), ("Owls bark.", "False"), ("Cod swim!", "True")]
    content = "\n".join(f"{said} {key.format(verdict)}" for said, verdict in wanted)
    assert both_ways("True or false?\n" + content) == wanted


def test_a_matching_exercise_is_read_by_its_key_and_refused_without_one():
    content = "1. oak\tA. myra\n2. elm\tB. ek\n3. ant\tC. alm"
    assert both_ways(content + "\nAnswers: 1-B, 2-C, 3-A") == PAIRS[:3]
    assert {"read_as": "pairs"} not in offers(refusal(content))


def test_two_things_to_choose_from_are_no_answer():
    asked = ["Which is taller? An oak or an ant", "Which is more? 1/2 or 1/3"]
    assert both_ways("\n".join(asked)) == [(each, "") for each in asked]


@pytest.mark.parametrize("line", ["An {0} is an ____. ({0})", "{} (n.) a living thing"])
def test_brackets_that_may_hold_or_lead_to_the_answer_are_asked_about(line):
    content = "\n".join(line.format(word) for word, _ in PAIRS)
    assert offers(refusal(content))[0] == {"read_as": "pairs"}


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("Träd,Svenska\n", "{},{}"),
        ("", "English,Swedish,{},{}"),
        (",Unit,Definition\n", "{},1,{}"),
    ],
)
def test_a_first_row_is_a_header_just_if_it_is_unlike_the_rest(top, row):
    assert both_ways(top + "\n".join(row.format(*pair) for pair in PAIRS), "a.csv") == PAIRS


def test_a_header_is_known_by_its_script():
    pairs = [
        *zip(
            ["oak", "elm", "ant", "bee", "cod"],
            ["дуб", "вяз", "муравей", "пчела", "треска"],
            strict=True,
        )
    ]
    content = "\n".join(map(",".join, [("оригинал", "значение"), *pairs]))
    assert entries_of(read(content, "a.csv")) == pairs


def test_the_week_of_a_word_is_not_its_answer():
    assert entries_of(read("Word,Week\noak,1\nelm,1\nant,2\nbee,2", "a.csv")) == WORDS


def test_sheets_are_one_list_if_their_headings_mean_the_same():
    sheets = {"A": [("Word", "Meaning"), *PAIRS[:2]], "B": [("Term", "Definition"), *PAIRS[2:]]}
    assert entries_of(read(xlsx(sheets), "a.xlsx")) == PAIRS


def test_two_lettered_lists_may_be_pairs_or_not():
    content = "List A,List B\n" + "\n".join(map(",".join, PAIRS))
    assert both_ways(content, "a.csv", **offers(refusal(content, "a.csv"))[0]) == PAIRS


def test_the_words_after_a_label_are_not_its_answer():
    assert both_ways("This week's words: oak, elm, ant, bee") == WORDS


def test_the_words_of_two_languages_are_pairs():
    rows = "\n".join(map(",".join, PAIRS))
    assert both_ways(f"English words,Swedish words\n{rows}", "a.csv") == PAIRS


def test_an_example_under_a_pair_is_no_entry():
    assert both_ways("\n".join(f"{a} - {b}\n*Example: See the {a}.*" for a, b in PAIRS)) == PAIRS


def test_a_definition_may_begin_as_a_question_does():
    defined = [("Den", "Where a fox lives."), ("Dusk", "When the light goes.")]
    assert both_ways("\n\n".join(map("\n".join, defined))) == defined


def test_a_title_does_not_hide_that_slashes_may_part_the_lines():
    content = "Nature\n" + "\n".join(map(" / ".join, PAIRS))
    assert both_ways(content, **offers(refusal(content))[0]) == PAIRS


def test_the_date_of_a_word_is_not_its_answer():
    assert entries_of(read("Word,Date set\noak,1/2\nelm,2/2\nant,3/2\nbee,4/2", "a.csv")) == WORDS


ASKED = [("Oak?", "ek"), ("Elm?", "alm"), ("Ant?", "myra"), ("Bee?", "bi")]


@pytest.mark.parametrize(
    "content",
    [
        "Round 1\n1. Oak?\n2. Elm?\n\nRound 2\n1. Ant?\n2. Bee?\n\n"
        "Answers\n\nRound 1\n1. ek\n2. alm\n\nRound 2\n1. myra\n2. bi",
        "\n\n".join(f"{asked}\nShow answer\n{said}" for asked, said in ASKED),
        "\n".join(f"Vraag {n}: {q}\nAntwoord: {a}" for n, (q, a) in enumerate(ASKED, 1)),
        "\n".join(f"Q: {q}\nA: {a}" for q, a in ASKED) + "\n\nWould you like me to add more?",
    ],
)
def test_a_quiz_may_be_pasted_with_all_that_was_round_it(content):
    assert both_ways(content) == ASKED


def test_a_key_may_give_its_letters_in_bold_with_reasons():
    content = (
        "1. Oak?\nA. ek\nB. bi\n2. Bee?\nA. ek\nB. bi\nKey\n1. **A** - a tree\n2. **B** - hums"
    )
    assert [entry[1] for entry in both_ways(content)] == ["ek", "bi"]


def test_equations_may_have_their_solutions_beside_them():
    pairs = [(f"2x + {n} = 10", f"x = {5 - n // 2}") for n in (2, 4, 6)]
    assert both_ways("\n".join(map("\t".join, pairs))) == pairs


def test_a_sum_that_cannot_be_worked_out_is_named_among_those_that_can():
    listed = read("4 + __ = 10\n1.000 : 10 =\n2 + 2 =")
    assert [card.answer for card in listed.cards] == ["6", "", "4"]
    assert [(found.code, found.row) for found in listed.warnings] == [("answer-missing", 2)]


def test_the_extra_of_a_cloze_is_not_its_answer():
    given = GivenFile("a.txt", b"#html:true\n{{c1::Owls}} hoot\tNot hens")
    [item] = read_lesson_list(given, NO_HINTS)[0].items
    assert item.entry.answer == read(given.content.decode()).cards[0].answer == "Owls"


@pytest.mark.parametrize(
    ("name", "line", "pairs"),
    [
        ("a.txt", "{} - {}", [("Day 1", "light"), ("Day 2", "sky"), ("Day 3", "land")]),
        ("a.txt", "{} - {}", [("Round 8 up to ten", "10"), ("Halve 8", "4"), ("Double 8", "16")]),
        ("a.txt", "{} - {}", [("English", "anglais"), ("Welsh", "gallois"), ("Thai", "thaï")]),
        (
            "a.txt",
            "{} - {}",
            [
                ("6. Juni", "flag"),
                ("13. Dezember", "Lucia"),
                ("30. April", "fire"),
                ("2. Mai", "none"),
            ],
        ),
        ("a.txt", "{}：{}", [("木", "tree"), ("山", "hill"), ("川", "river")]),
        ("a.csv", "{},{}", [("Wales", "Welsh"), ("Peru", "Spanish"), ("Chad", "French")]),
        ("a.csv", "{},{}", [("question", "Frage"), ("tree", "Baum"), ("hill", "Hügel")]),
    ],
)
def test_an_entry_that_is_typed_like_the_rest_is_kept_whole(name, line, pairs):
    assert both_ways("\n".join(line.format(*pair) for pair in pairs), name) == pairs


def test_the_first_week_of_words_is_no_heading():
    assert (
        len(both_ways("Week 1: oak, elm, ash\nWeek 2: ant, bee, fly\nWeek 3: cod, eel, ray")) == 9
    )


def test_the_items_of_a_matching_exercise_may_stand_below_its_words():
    content = "1. oak\n2. elm\n3. ant\n\nMeanings\na. myra\nb. ek\nc. alm\n\nKey\n1. b\n2. c\n3. a"
    assert both_ways(content) == PAIRS[:3]


def test_a_forms_answers_are_read_by_its_own_headings():
    rows = "\n".join(f"1/2 9:0{n},{q},{a}" for n, (q, a) in enumerate(ASKED))
    assert both_ways(f"Timestamp,Your question,The answer\n{rows}", "a.csv") == ASKED

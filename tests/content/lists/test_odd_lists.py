"""Lists that are easily misread give their entries, or a refusal whose advice gives them all."""

import io
import zipfile

import pytest

import playpress
from playpress import GameError
from playpress.content.model.text import plain
from tests.content.lists.reading import both_ways, entries_of, offers, read, refusal
from tests.content.saving import save, xlsx

PAIRS = [("cat", "katt"), ("dog", "hund"), ("hen", "höna")]
QUIZ = [("Which flies?", "Bat", "Cod", "Bat", "Cow"), ("Which swims?", "Eel", "Ant", "Hen", "Eel")]
ROWS = "\nWhich flies?;Cod;Bat;Cow;{}\nWhich swims?;Ant;Hen;Eel;{}"
IN_ONE_CELL = "\nWhich flies?;Cod|Bat|Cow;{}\nWhich swims?;Ant|Hen|Eel;{}"


@pytest.fixture
def fronts(tmp_path):
    def of(content, **options):
        game = playpress.load(save(tmp_path, {"a.csv": content}) / "a.csv", **options)
        cards = sorted(game.cards, key=lambda card: card.source.row)
        return [(plain(card.front.title), plain(card.front.text)) for card in cards]

    return of


@pytest.mark.parametrize("note", ["g{0}\t\t{0}\t{1}\tpets", "g{0}\t{0}\t\t{1}\tpets"])
def test_a_field_of_ankis_that_no_note_uses_is_no_side(note):
    notes = "\n".join(note.format(*pair) for pair in PAIRS)
    assert (
        both_ways(f"#separator:tab\n#html:true\n#guid column:1\n#tags column:5\n{notes}") == PAIRS
    )


def test_the_tags_of_a_cloze_are_not_its_answer():
    listed = read("#html:true\n{{c1::Bees}} hum\t\tnature\nOwls {{c1::hoot}}\t\tnature")
    assert [card.answer for card in listed.cards] == ["Bees", "hoot"]


def test_a_list_with_no_question_at_all_is_refused_for_that():
    found = refusal("#html:false\nquestion\tanswer\n\tkatt\n\thund")
    assert (found.row, "has no question" in found.message) == (3, True)


@pytest.mark.parametrize(
    "content",
    [
        "frage;a;b;c;korrekte_antwort" + ROWS.format("b", "c"),
        "vraagtekst;antwoord_A;antwoord_B;antwoord_C;juist_antwoord" + ROWS.format("B", "C"),
        "Domanda;Opzione 1;Opzione 2;Opzione 3;Risposta esatta" + ROWS.format(2, 3),
        "Question;A;B;C;Bonne réponse" + ROWS.format("Bat", "Eel"),
        "Frage;Antwortmöglichkeiten;Lösung" + IN_ONE_CELL.format("Bat", "Eel"),
        "Frage;Optionen;Lösung\nWhich flies?;A Cod|B Bat|C Cow;Bat\nWhich swims?;Ant|Hen|Eel;Eel",
    ],
)
def test_a_quiz_is_read_by_its_headings_in_other_languages(content):
    assert both_ways(content, "a.csv") == QUIZ


def test_a_letter_that_is_part_of_the_answer_stays():
    entries = both_ways("question;choices;answer\nWhich key?;A major|B minor;B minor", "a.csv")
    assert entries == [("Which key?", "B minor", "A major", "B minor")]


@pytest.mark.parametrize("keys", [("b", "c"), ("Bat", "Eel"), (2, 3)])
@pytest.mark.parametrize(
    "table", ["question;a;b;c;oikea" + ROWS, "question;options;oikea" + IN_ONE_CELL]
)
def test_a_quiz_is_not_left_without_the_answers_that_an_unknown_column_has(table, keys):
    content = table.format(*keys)
    keyed, unkeyed, *_ = offers(refusal(content, "a.csv"))
    assert both_ways(content, "a.csv", columns=keyed["columns"]) == QUIZ
    assert [card.answer for card in read(content, "a.csv", **unkeyed).cards] == ["", ""]


def test_a_column_that_names_no_choice_is_not_offered_for_the_answers():
    content = "question;a;b;c;aihe" + ROWS.format("air", "sea")
    [option] = offers(refusal(content, "a.csv"))
    listed = read(content, "a.csv", **option)
    assert entries_of(listed) == [(question, "", *choices) for question, _, *choices in QUIZ]


def test_choices_that_do_not_hold_the_answer_can_be_left_out():
    content = "question;choices;answer\nWhich flies?;It has fur|It is small;Bat"
    [option] = offers(refusal(content, "a.csv"))
    assert both_ways(content, "a.csv", **option) == [("Which flies?", "Bat")]


@pytest.mark.parametrize("key", ["", "\n\n**In order:** 1-B · 2-C"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("⬜ Cod · ✅ Bat · ⬜ Cow", "⬜ Ant · ⬜ Hen · ✅ Eel"),
        ("❌ Cod ✔️ Bat ❌ Cow", "☐ Ant, ☐ Hen, ☑ Eel"),
        ("Cod | Bat ✓ | Cow", "Ant   Hen   ✓ Eel"),
        ("⬜ Cod\n✅ Bat\n⬜ Cow", "⬜ Ant\n⬜ Hen\n✅ Eel"),
    ],
)
def test_ticked_choices_may_share_a_line(first, second, key):
    content = f"1. **Which flies?**\n   {first}\n\n2. **Which swims?**\n   {second}{key}"
    assert both_ways(content) == QUIZ


def test_ticked_choices_that_cannot_be_parted_are_no_answer():
    found = refusal("Which flies?\nCod, ✓ Bat, Cow\nWhich swims?\nAnt, Hen, ✓ Eel")
    assert found.row in (1, 2)


@pytest.mark.parametrize("sign", [";", ",", " - ", " = ", " | "])
def test_a_pair_that_ends_at_its_sign_lacks_its_answer(sign):
    content = f"cat{sign}katt\nred fox{sign.rstrip()}\nhen{sign}höna"
    wanted = [PAIRS[0], ("red fox", ""), PAIRS[2]]
    assert both_ways(content) == both_ways(content, read_as="pairs") == wanted
    assert [(found.code, found.row) for found in read(content).warnings] == [("answer-missing", 2)]


def test_no_advice_takes_the_first_entry_for_a_header():
    content = "cat\tkatt\tKatze\ndog\thund\tHund\nhen\thöna\tHenne"
    found = refusal(content)
    by_column = [option for option in offers(found) if "columns" in option]
    assert [[e[0] for e in both_ways(content, **each)] for each in by_column] == [
        ["cat", "dog", "hen"]
    ] * 2
    assert found.fix.endswith("If it is a header, add --read-as table.")
    assert both_ways(content, read_as="table", **by_column[0]) == PAIRS[1:]


def decks(*headers):
    cards = ["Birds,Owl,Hunts\nBirds,Tit,Sings", "Fish,Cod,Swims", "Bugs,Ant,Digs"]
    return "\n".join(f"{header}\n{rows}" for header, rows in zip(headers, cards, strict=True))


def test_a_header_that_is_repeated_for_each_deck_is_no_card(fronts):
    titles = fronts(decks(*["Pakka,Otus,Kyky"] * 3), columns="Otus=title")
    assert [title for title, _ in titles] == ["Owl", "Tit", "Cod", "Ant"]
    assert len(fronts(decks(*["Pakka,Otus,Kyky"] * 3))) == 4


@pytest.mark.parametrize(
    "headers",
    [
        ("Pakka,Lintu,Kyky", "Pakka,Kala,Kyky", "Pakka,Otus,Kyky"),
        ("Set,Name,Effect", "Set,Power,Quote", "Set,Name,Effect"),
    ],
)
def test_tables_with_different_headers_are_refused_at_the_second(headers, fronts):
    assert refusal(decks(*headers), "a.csv").row == 4
    assert len(fronts(decks(*headers), read_as="table")) >= 5


def test_cards_that_share_cells_with_the_first_are_no_headers(fronts):
    cards = "Spell,Zap,Rare\nUnit,Orc,Rare\nSpell,Fog,Rare\nUnit,Elf,Plain\nSpell,Ice,Rare"
    assert len(fronts(cards)) == 5


def test_a_heading_may_be_a_number_but_a_card_with_one_word_among_numbers_is_a_card(fronts):
    cards = "\nOwl,Wise one,1,4,2\nBat,Hang on,2,5,3"
    assert [title for title, _ in fronts("Beast,Flavor,Wing,Claw,60" + cards)] == ["Owl", "Bat"]
    assert [title for title, _ in fronts("Imp,Boo,X,1,2" + cards)] == ["Imp", "Owl", "Bat"]


@pytest.mark.parametrize("heading", ["CONTENU", "Viesti"])
def test_a_few_words_that_many_texts_share_are_no_title(heading, fronts):
    texts = [f"The bank has made a slip in your favour, and so you collect {n}." for n in range(4)]
    rows = "".join(f"\nluck;{text};{'gain' if n else 'loss'};{n}" for n, text in enumerate(texts))
    assert fronts(f"TYPE;{heading};GENRE;SOMME{rows}") == [("", text) for text in texts]


ASKED = [("Which flies?", "Bat"), ("Which swims?", "Eel"), ("Which digs?", "Mole")]
THREE = [*QUIZ, ("Which digs?", "Mole", "Mole", "Owl", "Cod")]
NUMBERED = "1. Which flies?\nA) Cod\nB) Bat\nC) Cow\n\n2. Which swims?\nA) Ant\nB) Hen\nC) Eel"


def typed(choice="{}", right="{}", question="{n}. {}", last=""):
    """Writes THREE with these patterns for a choice, the right one, a question and a last line."""
    return "\n\n".join(
        "\n".join(
            [
                question.format(asked, n=n),
                *((right if each == answer else choice).format(each) for each in offered),
                last.format(answer),
            ]
        ).strip()
        for n, (asked, answer, *offered) in enumerate(THREE, 1)
    )


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        (typed(last="Answer: {}"), THREE),
        (typed(right="{} //correct", question="{}"), THREE),
        (typed(right="{} *", question="({n})\n{}"), THREE),
        (typed("- {}", "- {} (R)", "{n}:-{}"), THREE),
        (typed("- {}", "- {} <--"), THREE),
        (typed(last="**→** Answer: {}"), THREE),
        (typed("Option: {}", "Option: {}", last="Answer: {}"), THREE),
        (NUMBERED.replace("2. ", "2-").replace("Bat", "Bat*").replace("Eel", "Eel*"), QUIZ),
        (NUMBERED.replace("2. ", "").replace("Bat", "Bat*").replace("Eel", "Eel*"), QUIZ),
        ("Who knows beasts?\nNo peeking!\n\n" + typed(last="Answer: {}"), THREE),
        (typed(last="Answer: {}") + "\n\nFurther reading:\nThe Big Book of Beasts", THREE),
        (NUMBERED + "\n\nAnswers\n(for the teacher)\n1. B\n2. C\nMark each other's.", QUIZ),
        (
            "1. Why?\nA. No\nB. It is\nso\nC. Eh\nAns: B",
            [("Why?", "It is so", "No", "It is so", "Eh")],
        ),
        ("Which flies?|Cod|Bat|Cow|2\nWhich swims?|Ant|Hen|Eel|3", QUIZ),
        ("cat - katt\ndog - hund\nhen - höna\nNote: the test is on Friday", PAIRS),
        ("**cat –** katt\n**dog – **hund\n**hen –** höna", PAIRS),
        (
            "ant - small\nelk - a deer of the north - and a large one",
            [("ant", "small"), ("elk", "a deer of the north - and a large one")],
        ),
        ("1, Which flies?, Cod, Bat, Cow, B\n2, Which swims?, Ant, Hen, Eel, C", QUIZ),
        ("cat кот\nred fox рыжая лиса", [("cat", "кот"), ("red fox", "рыжая лиса")]),
        ("cat\t\t, katt\ndog\t, hund\nhen\t, höna", PAIRS),
        ("1 . cat- katt\n2 . dog - hund\n3 . hen- höna", PAIRS),
        ("pre- and post-war\nred fox", [("pre- and post-war", ""), ("red fox", "")]),
        ("Who?\n12.\nWhy?\n7.", [("Who?", "12."), ("Why?", "7.")]),
        ("витамин C\nгруппа A", [("витамин C", ""), ("группа A", "")]),
        ("Why? _\nWho is it? _", [("Why? _", ""), ("Who is it? _", "")]),
    ],
)
def test_a_typed_list_may_have_remarks_round_it_and_marks_of_its_own(content, wanted):
    assert both_ways(content) == wanted


def test_a_tag_marks_no_choice_if_the_others_have_tags_too():
    quiz = "\n".join(f"{n}. Noun {n}?\nA) go (v)\nB) cat (n)" for n in (1, 2, 3))
    listed = read(quiz, **offers(refusal(quiz))[0])
    assert [card.answer for card in listed.cards] == [""] * 3


def test_a_postscript_is_named_and_words_after_an_answer_explain_it():
    listed = read(NUMBERED + "\nAnswer: C\nIt has fins.\n\nSee you next week")
    assert entries_of(listed)[1] == QUIZ[1]
    assert ("row-unused", 13) in [(found.code, found.row) for found in listed.warnings]


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("Word,Meaning,,Word,Meaning\ncat,katt,,hen,höna\ndog,hund,,,", PAIRS),
        ("Which flies?,Beasts,Bat\nWhich swims?,Beasts,Eel\nWhich digs?,Beasts,Mole", ASKED),
        ("english_word,swedish_word,page\ncat,katt,1\ndog,hund,2\nhen,höna,3", PAIRS),
        ("#Term,Meaning\n#pets,\ncat,katt\ndog,hund\n#fox,räv\nhen,höna", PAIRS),
        ("Term,Meaning\ncat,katt\ndog,hund\nhen,höna\nNote: learn these,", PAIRS),
        ("Question,C,A,B,Answer\nWhich flies?,Cow,Cod,Bat,B", QUIZ[:1]),
        ("Day,Word,Meaning\nMay 1,,\n,cat,katt\n,dog,hund\nMay 2,,\n,hen,höna", PAIRS),
        ("Question,Answer\n# Part 1,\n# of legs?,8", [("# of legs?", "8")]),
        ("Term,Meaning\n#cat,katt\n#1,ett", [("#cat", "katt"), ("#1", "ett")]),
        ("question;options;answer\nWhich flies?;['Cod', 'Bat', 'Cow', None];Bat", QUIZ[:1]),
    ],
)
def test_a_table_may_have_comments_topics_or_a_second_list_beside_it(content, wanted):
    assert both_ways(content, "a.csv") == wanted


def test_a_fault_in_the_second_of_two_lists_side_by_side_is_told_at_its_own_row():
    content = "Word,Meaning,,Word,Meaning\ncat,katt,,hen,höna\ndog,hund,,fox,\n"
    [found] = read(content, "a.csv").warnings
    assert (found.code, found.rows) == ("answer-missing", (3,))
    assert 'row 3: "fox"' in str(found)


@pytest.mark.parametrize(
    "content",
    [
        "Do bats fly?,Yes,They have wings\nDo owls?,Yes,All do\nDo bees?,Yes,And hum",
        "Is a bat bird or beast?,beast,Fur\nA cow?,beast,Milk\nA fox?,beast,Cubs",
        "Legs?,2,4,6,8\nEyes?,3,5,7,9",
        "kysymys?,aihe,vastaus\nWho?,Us,Me\nWhy?,Us,So\nHow?,Us,Thus\nWhen?,Us,Now\nWhat?,Us,It",
    ],
)
def test_a_column_of_few_words_is_not_dropped_if_it_may_be_the_answers_or_have_a_heading(content):
    assert refusal(content, "a.csv").row == 1


def test_a_slip_in_the_second_of_two_lists_is_quoted():
    assert "hen, höna, pets" in refusal("Q,A,Q,A\ncat,katt,hen,höna,pets", "a.csv").message


def test_topics_may_stand_before_the_sides():
    assert entries_of(read("pets,cat,katt\npets,dog,hund\npets,hen,höna", "a.csv")) == PAIRS


def test_a_row_that_has_only_its_number_is_no_card(fronts):
    assert len(fronts("Card no,Name,Effect\n1,Owl,Hunts\n2,Tit,Sings\n3,,\n4,,")) == 2


def test_a_total_under_a_column_that_is_not_read_is_no_question():
    listed = read("Word,Meaning,Marks\ncat,katt,1\nsum,,\nTotal,,9", "a.csv")
    assert entries_of(listed) == [PAIRS[0], ("sum", "")]


def test_sheets_whose_sides_are_headed_alike_are_one_list():
    sheets = {"A": [["Q", "A", "Page"], PAIRS[0]], "B": [["Q", "A"], *PAIRS[1:]]}
    assert entries_of(read(xlsx(sheets), "a.xlsx")) == PAIRS


def test_a_workbook_may_hold_a_query():
    with zipfile.ZipFile(file := io.BytesIO(xlsx({"A": PAIRS})), "a") as parts:
        parts.writestr("customXml/item1.xml", "<DataMashup/>".encode("utf-16"))
    assert entries_of(read(file.getvalue(), "a.xlsx")) == PAIRS


@pytest.mark.parametrize("stored_format", [1, 2])
@pytest.mark.parametrize("header", ["title,text,number", "question,answer,number"])
def test_a_stored_folder_keeps_a_last_card_that_is_called_total(tmp_path, stored_format, header):
    files = {
        "game.toml": f'format = {stored_format}\nkind = "deck"\ntitle = "Sums"',
        "cards.csv": f"{header}\nOne,a,1\nTwo,b,2\nSix,c,6\nTotal,,7",
    }
    assert len(playpress.load(save(tmp_path, files)).cards) == 4


@pytest.mark.parametrize("header", ["Question;A;B;C;Correct", "Question;x;y;z;Correct index", ""])
def test_a_key_that_may_count_from_0_or_1_is_refused_with_an_option_for_each(header):
    header = header.replace("x;y;z", "Option 1;Option 2;Option 3")
    content = (header + ROWS.format(1, 2)).strip()
    from_0, from_1 = offers(refusal(content, "a.csv"))
    assert both_ways(content, "a.csv", **from_0) == QUIZ
    assert [entry[1] for entry in both_ways(content, "a.csv", **from_1)] == ["Cod", "Hen"]


def test_a_0_is_no_choice_in_a_key_that_is_said_to_count_from_1():
    with pytest.raises(GameError, match="none of its choices"):
        read("Question;A;B;C;Correct" + ROWS.format(0, 2), "a.csv", read_as="from-1")


def test_a_quiz_with_a_slip_is_not_offered_as_pairs_or_words():
    assert offers(refusal(NUMBERED.replace("B) Bat", "D) Bat"))) == []


def test_unheaded_cards_with_a_row_for_each_copy_keep_their_names_as_titles(fronts):
    rows = ["Owl,3,Hoots at night", "Elk,5,Roars in autumn", "Ant,1,Carries a leaf"]
    assert {title for title, _ in fronts("\n".join(rows * 3))} == {"Owl", "Elk", "Ant"}


def test_three_unheaded_columns_are_offered_as_flash_cards(tmp_path):
    content = "\n".join(f"{word},{meaning},{n}" for n, (word, meaning) in enumerate(PAIRS))
    [found] = playpress.load(save(tmp_path, {"a.csv": content}) / "a.csv").warnings
    assert both_ways(content, "a.csv", **offers(found)[-1]) == PAIRS


@pytest.mark.parametrize("key", ["{}.0", "opt{}"])
def test_a_key_may_be_spelt_as_programs_save_it(key):
    content = "Question;Option 1;Option 2;Option 3;Correct" + ROWS.format(*map(key.format, (2, 3)))
    assert both_ways(content, "a.csv") == QUIZ


def test_a_key_in_an_unknown_code_is_not_taken_for_the_right_choices():
    rows = ROWS.format("r2", "r3") + "\nWhich digs?;Mole;Owl;Cod;r1"
    assert "none of its choices" in refusal("Question;A;B;C;Correct" + rows, "a.csv").message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "kysymys;valinta A;valinta B;valinta C;oikea" + ROWS.format("B", "C")),
        ("a.csv", "text;options;answer" + IN_ONE_CELL.format("Bat", "Eel")),
        ("a.txt", "Which flies?\nCod\nBat\nCow\nB\nWhich swims?\nAnt\nHen\nEel\nC"),
        ("a.md", NUMBERED.replace("B) Bat", "==B) Bat==").replace("Eel", "Eel ← Answer: C")),
        (
            "a.yaml",
            "- title: Air\n  questions:\n"
            "  - {question: 'Which flies?', options: [Cod, Bat, Cow], answer: B}\n"
            "- title: Sea\n  questions:\n"
            "  - {question: 'Which swims?', options: [Ant, Hen, Eel], answer: C}",
        ),
    ],
)
def test_a_quiz_is_known_by_its_shape(name, content):
    assert both_ways(content, name) == QUIZ


def test_labels_need_no_sign_after_them():
    assert both_ways("\n".join(f"Question {q}\nAnswer {a}" for q, a in ASKED)) == ASKED


def test_choices_that_all_have_tags_are_not_printed_with_them():
    assert refusal(typed("- [ ] {} [Nu]", "- [ ] {} [Da]"))


def test_flash_cards_are_refused_as_a_race_is_if_many_rows_would_be_lost():
    content = "Kana,Kanji,English\nいぬ,犬,dog\nはい,,yes\nいいえ,,no"
    option = offers(refusal(content, "a.csv"))[0]
    assert [answer for _, answer in both_ways(content, "a.csv", **option)] == ["dog", "yes", "no"]


def test_pairs_that_are_asked_for_are_parted_at_the_sign_that_most_have():
    content = "Oak?;ek - a tree\nElm?;alm\nAnt?;myra\nBee"
    assert both_ways(content, read_as="pairs")[0] == ("Oak?", "ek - a tree")


CARDS = "Name,Cost,Effect,Copies\nOwl,2,Hoot,2\nElk,3,Roar,1\n"


@pytest.mark.parametrize(
    "rest",
    ["Total cards:,,,3", "Gesamt,5,,3", "Subtotal,,,3\nAnt,1,Bite,4\nSubtotal,,,4\nTotal,,,7"],
)
def test_a_row_that_adds_up_those_above_it_is_no_card(rest, fronts):
    assert {title for title, _ in fronts(CARDS + rest)} - {"Ant"} == {"Owl", "Elk"}


def test_a_card_may_have_total_in_its_name(fronts):
    assert len(fronts(CARDS + "Total Eclipse,,,2\nTotal War,5,Burn,5")) == 4


@pytest.mark.parametrize(
    ("content", "row"),
    [
        (CARDS + ",,,\nItem,Price,Use,\nAxe,3,Chop,1", 5),
        ("Name,Owl,Elk\nHP,1,2\nAttack,3,4\nCost,5,6", 1),
    ],
)
def test_a_second_table_or_one_on_its_side_is_refused(content, row, fronts):
    with pytest.raises(GameError, match=f"row {row}: .*read-as table"):
        fronts(content)
    assert fronts(content, read_as="table")


@pytest.mark.parametrize(
    "content", ["Omen,Description\nFog,Wait\nSun,Go on", "title:cost:text\nFog:1:Wait\nSun:2:Go on"]
)
def test_a_first_column_of_names_is_the_title(content, fronts):
    assert fronts(content) == [("Fog", "Wait"), ("Sun", "Go on")]


def test_a_quiz_with_no_right_choice_at_all_must_be_asked_for():
    assert offers(refusal(NUMBERED.replace("Bat", "Bat §"))) == [{"read_as": "choices"}]
    assert both_ways(NUMBERED, read_as="choices") == [(q, "", *rest) for q, _, *rest in QUIZ]


def test_questions_beside_columns_that_are_not_known_are_no_cards_of_one_side():
    content = "Question,Rép,Paquet\nWhich flies?,Bat,Air\nWhich swims?,Eel,Sea"
    assert both_ways(content, "a.csv", **offers(refusal(content, "a.csv"))[0]) == ASKED[:2]


def test_an_answer_under_a_numbered_question_may_have_several_sentences():
    long = "It has wings that are made of skin.\nIt flaps them as a bird does."
    assert both_ways(f"1. Which flies?\nBat\n2. How?\n{long}") == [ASKED[0], ("How?", long)]


def test_a_field_of_ankis_that_only_says_the_front_aloud_is_not_its_answer():
    notes = "\n".join(f"{word}\t{word} [sound:{word}.mp3]\t{meaning}" for word, meaning in PAIRS)
    assert both_ways(f"#separator:tab\n{notes}") == PAIRS


def test_a_quiz_may_have_numbers_after_its_labels_and_its_author_above_it():
    quiz = typed("- {}", "- {} *", "Q.{n} {}")
    assert both_ways(f"Name of author - Ada\n\n{quiz}") == THREE


def test_a_sheet_of_contents_is_not_the_list():
    sheets = {"Contents": [("Term", "Page"), ("Pets", 1)], "Pets": [("Front", "Back"), *PAIRS]}
    assert entries_of(read(xlsx(sheets), "a.xlsx")) == PAIRS


def test_choices_that_may_be_the_wrong_ones_are_offered_as_such():
    content = "Question,A,B,Answer\nWhich flies?,Cod,Cow,Bat\nWhich swims?,Ant,Hen,Eel"
    assert both_ways(content, "a.csv", **offers(refusal(content, "a.csv"))[-1])[0][1:] == (
        "Bat",
        "Bat",
        "Cod",
        "Cow",
    )


def test_a_column_of_codes_is_no_title_beside_one_of_names(fronts):
    assert fronts("Sigla,Creatura,Costo\nN01,Gufo,2\nN02,Alce,3") == [("Gufo", ""), ("Alce", "")]


def test_a_column_of_noughts_is_no_count(fronts):
    assert len(fronts("Nombre,Cantidad\nBúho,0\nAlce,0")) == 2


def test_answers_between_colons_are_not_left_in_their_questions():
    content = "\n".join(f"{n}:{asked}:{said}" for n, (asked, said) in enumerate(ASKED, 1))
    assert both_ways(content) == ASKED


def test_beside_answers_a_text_is_the_question_and_two_unknown_columns_are_asked_about():
    rows = "\nNight,I hang upside down,Bat\nRiver,I am long and wet,Eel"
    assert both_ways("Name,Text,Answer" + rows, "a.csv")[0] == ("I hang upside down", "Bat")
    assert refusal("Name,Teaser,Answer" + rows, "a.csv").row == 1


def test_a_cards_right_side_is_no_right_answer(fronts):
    assert fronts("Name,Text,Left,Right\nFork,Choose,Wood,Town") == [("Fork", "Choose")]


@pytest.mark.parametrize(
    "pairs",
    [
        [("UN", "Förenta"), ("EU", "Unionen"), ("TV", "Teve")],
        [("oak", "дуб"), ("elm", "вяз"), ("ox", "вол")],
    ],
)
def test_words_of_which_every_second_is_unlike_the_rest_may_be_pairs(pairs):
    content = "\n".join(word for pair in pairs for word in pair)
    assert offers(refusal(content)) == [{"read_as": "alternating"}, {"read_as": "words"}]
    assert both_ways(content, read_as="alternating") == pairs


def test_a_word_beside_one_unknown_column_is_a_flash_card_but_not_beside_its_taboos(fronts):
    assert both_ways("Term,Sense and use\ncat,katt\ndog,hund\nhen,höna", "a.csv") == PAIRS
    assert fronts("Word,Ban 1,Ban 2,Ban 3\ncat,pet,fur,purr")[0][0] == "cat"


def test_choices_in_rows_that_are_marked_0_or_1_are_no_pairs():
    assert refusal("Which flies?,\n0,Cod\n1,Bat\nWhich swims?,\n0,Hen\n1,Eel", "a.csv")


def test_commas_in_a_list_with_tabs_make_no_header():
    pairs = [*PAIRS, ("name, title, text, type, cost", "ord")]
    assert both_ways("\n".join(map("\t".join, pairs)), "a.csv") == pairs


def test_a_column_of_few_groups_is_no_title_beside_one_of_names(fronts):
    rows = [f"{n},CC,Tax{letter}" for n, letter in enumerate("abcde")]
    assert fronts("\n".join(["No,Paquet,Libellé", *rows]))[0][0] == "Taxa"


@pytest.mark.parametrize(
    "content",
    [
        "Which flies?; Cod; Bat; 1; easy\nWhich swims?; Eel; Hen; 0; hard\nWho?; Me; Us; 1; easy",
        "1, oak, noun\n1, run, verb\n2, elm, noun",
    ],
)
def test_even_columns_with_no_header_are_not_taken_for_pairs_or_words(content):
    assert refusal(content).row == 1


def test_rows_that_name_the_cards_under_them_are_no_cards(fronts):
    rows = "Name,Cost,Text\nBird Cards,,\nOwl,1,Hoot\nFish Cards,,\nCod,2,Swim"
    assert [title for title, _ in fronts(rows)] == ["Owl", "Cod"]


def test_letters_whose_choices_were_not_found_are_no_answers():
    rows = "".join(f"\n{asked};Cod;Bat;{key}" for (asked, _), key in zip(ASKED, "BAB", strict=True))
    assert "but no choices" in refusal("Question;Eka;Toka;Answer" + rows, "a.csv").message


def test_the_letters_of_several_right_choices_may_be_run_together():
    [entry] = both_ways("Question;A;B;C;Answer\nWhich fly?;Owl;Cod;Bat;AC", "a.csv")
    assert entry[1] == "Owl; Bat"


def test_a_language_that_is_not_filled_in_is_no_side():
    rows = "".join(f"\n{word},{meaning}," for word, meaning in PAIRS)
    assert both_ways("English,Ruotsi,French" + rows, "a.csv") == PAIRS


def test_a_topic_may_stand_before_a_question_and_its_choices():
    assert both_ways("Air|Which flies?|Cod|Bat|Cow|B\nSea|Which swims?|Ant|Hen|Eel|C") == QUIZ


@pytest.mark.parametrize("sign", ["~", "<>", "<->"])
def test_the_sides_may_have_a_sign_that_points_both_ways(sign):
    assert both_ways("\n".join(f" {sign} ".join(pair) for pair in PAIRS)) == PAIRS


def test_sheets_of_nameless_cards_under_one_header_are_all_decks(tmp_path):
    sheets = {name: [("Cost", "Points"), (1, 2), (3, 4)] for name in ("Low", "High", "Totals")}
    game = playpress.load(save(tmp_path, {"a.xlsx": xlsx(sheets)}) / "a.xlsx")
    assert sorted(deck.name for deck in game.decks) == ["high", "low"]


def test_a_stored_folder_opens_though_a_row_runs_past_a_header_that_was_not_known(tmp_path):
    rows = "Mazo,Nombre del ave,Don especial\nLow,Owl,Hoots\nHigh,Elk,Roars, and kicks"
    settings = 'format = 2\nkind = "deck"\ntitle = "Old"'
    game = playpress.load(save(tmp_path, {"game.toml": settings, "cards.csv": rows}))
    assert sorted(card.name for card in game.cards) == ["High", "Low", "Mazo"]
    (tmp_path / "cards.csv").write_text(rows.replace("Nombre del ave", "Name"))
    with pytest.raises(GameError, match="row-too-long"):
        playpress.load(tmp_path)

"""How the studio reads a list, with its pictures and the corrections to it."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

import playpress
from playpress.content.model.findings import GameError
from playpress.content.model.stored_file import GivenFile
from playpress.new_game.list_format import Corrections, RowCorrection
from playpress.new_game.list_import import ListRequest
from playpress.pipeline.importing import make_from_list, sample_list
from playpress.runtime.progress import no_progress
from playpress.studio.form_options import one_sheet
from playpress.studio.forms import FieldError, SentForm
from tests.content.saving import xlsx
from tests.generator.kinds.deck.making import picture
from tests.generator.studio.driving import assert_accessible, change, downloaded

PLACES = ("School", "Library", "Park", "Bakery", "Station", "Market", "Castle", "Farm", "Zoo")
QUIZ = "question\tanswer\nA baby frog?\ttadpole\nowl\thibou\n7 × 8\t56\n5 + 6\t11\nTaxi\ttaxi"
DECKS = {
    "Beasts": [("Name", "Speed", "Text"), ("Yeti", 2, "Hides."), ("Kelpie", 5, "Swims.")],
    "Charms": [("Name", "Text"), ("Spark", "Burns."), ("Mist", "Chills.")],
    "Notes": [("Thoughts",), ("Ask about the art",)],
}


def request(sort, given, *pictures, title="Ours", **said):
    files = [GivenFile(name, picture(900 + n, 900)) for n, name in enumerate(pictures)]
    is_text = isinstance(given, str)
    file = GivenFile("pasted.txt", given.encode()) if is_text else GivenFile("list.xlsx", given)
    return ListRequest(sort, file, title, files, **said)


def made(folder, *given, **said):
    return make_from_list(request(*given, **said), folder, no_progress)


def sample(*given, **said):
    return sample_list(request(*given, **said), no_progress)


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("title\ttext\nSea Dog\tBarks.\nCat\tPurrs.", "sea-dog.PNG"),
        ("title\timage\nSea Dog\tIMG 7\nCat\t", "IMG 7.png"),
    ],
)
def test_a_picture_goes_to_the_card_that_it_is_named_after_or_that_names_it(tmp_path, text, file):
    game = made(tmp_path / "game", "cards", text, file)
    images = {card.name: card.front.image for card in playpress.load(game.folder).cards}
    assert (images["Sea Dog"].name, images["Cat"], game.findings) == (file, None, ())


@pytest.mark.full
def test_a_numbered_place_gets_its_picture_and_a_spare_picture_is_named(tmp_path):
    text = "\n".join(f"{n}. {name}" for n, name in enumerate(PLACES, 1))
    game = made(tmp_path / "game", "places", text, "zoo.png", "spare.png")
    places = {place.name: place.icon for place in playpress.load(game.folder).attractions}
    assert (places.keys(), places["Zoo"].width) == (set(PLACES), 900)
    assert [f.message for f in game.findings if f.code == "file-unused"] == [
        'Not used: the file "spare.png".'
    ]


@pytest.mark.parametrize("sort", ["questions", "cards"])
def test_no_picture_goes_to_the_question_whose_answer_it_shows(sort):
    shown = sample(sort, QUIZ, "tadpole.png", "owl.png", "56.png", "taxi.png")
    assert [row.picture for row in shown.sheets[0].rows] == ["", "owl.png", "", "", ""]
    [unused] = (found for found in shown.findings if found.code == "file-unused")
    assert all(name in unused.message for name in ("tadpole", "56", "taxi"))


def untidy_workbook():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(DECKS)))
    book["Beasts"]["D1"], book["Beasts"]["D2"] = "Secret", "Wins."
    book["Beasts"].column_dimensions["D"].hidden = book["Charms"].row_dimensions[3].hidden = True
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("sort", "given", "codes"),
    [
        ("cards", untidy_workbook(), {"sheet-unused", "column-unused", "row-hidden"}),
        ("cards", "title\tcolour\tcount\nYeti\tNorth\t2\nElf\tSouth\t3\n\t\t5", set()),
        ("questions", "Our quiz\n\nYeti - snow\nElf - wood\nImp - fire", {"row-unused"}),
        ("questions", "question\tanswer\tWeek\nYeti\tsnow\tone\nElf\t\ttwo", {"answer-missing"}),
    ],
    ids=["workbook", "total", "title", "unanswered"],
)
def test_neither_a_picture_nor_a_correction_changes_the_rest(sort, given, codes):
    def rest(shown):
        rows = [(s.roles, [(r.is_used, r.cells) for r in s.rows[1:]]) for s in shown.sheets]
        return rows, shown.summary, [(f.code, f.rows, f.message) for f in shown.findings]

    plain = sample(sort, given)
    sheet = plain.sheets[0]
    corrected = {sheet.name: Corrections(rows={sheet.rows[0].key: RowCorrection({0: "Yak"})})}
    assert {found.code for found in plain.findings} >= codes
    assert rest(sample(sort, given, "yeti.png")) == rest(plain)
    assert rest(sample(sort, given, corrections=corrected)) == rest(plain)


@pytest.mark.full
@pytest.mark.parametrize(
    ("said", "first"),
    [
        (Corrections("pairs"), ("cat", "chat")),
        (Corrections("pairs", {0: "answer", 2: "question"}), ("chat", "cat")),
    ],
)
def test_a_corrected_reading_is_made(tmp_path, said, first):
    game = made(
        tmp_path / "g", "questions", "cat-chat\ndog-chien\nhen-poule", corrections={"": said}
    )
    assert first in [(square.text, square.answer) for square in playpress.load(game.folder).squares]


def test_a_role_that_is_chosen_on_one_sheet_leaves_another_s_column_of_that_heading(tmp_path):
    sheets = {name: [("Name", "Speed"), (name[:-1], 3)] for name in ("Beasts", "Charms")}
    said = {"Beasts": Corrections(roles={1: "count"})}
    game = playpress.load(made(tmp_path / "g", "cards", xlsx(sheets), corrections=said).folder)
    assert {card.name: card.count for card in game.cards} == {"Beast": 3, "Charm": 1}


def test_a_sheet_that_the_workbook_lacks_is_refused():
    book = GivenFile("school.xlsx", xlsx({"Oak": [("Ada",)], "Elm": [("Cy",)]}))
    with pytest.raises(FieldError, match="Choose one of these"):
        one_sheet(book, SentForm({"sheet": 2}), "sheet")


def test_a_fault_is_told_at_its_own_sheet_and_row():
    charms = [("Ours",), (), ("Name", "Count"), ("Spark", 1), (), ("Mist", "lots")]
    [found] = sample("cards", xlsx({"Beasts": DECKS["Beasts"], "Charms": charms})).findings
    assert (found.is_error, found.source.sheet, found.row) == (True, "Charms", 6)


def test_a_formula_that_failed_is_not_printed():
    shown = sample("cards", xlsx({"cards": [("title", "text"), ("Yeti", "#REF!")]}))
    assert [(found.code, found.row) for found in shown.findings] == [("formula-failed", 2)]


@pytest.mark.parametrize("sort", ["cards", pytest.param("questions", marks=pytest.mark.full)])
def test_a_game_that_would_not_print_is_not_made(tmp_path, sort):
    with pytest.raises(GameError):
        made(tmp_path / "game", sort, QUIZ, title="Ours \U00013000")
    assert not (tmp_path / "game").exists()


@pytest.mark.full
def test_a_name_that_cannot_be_printed_is_marked_and_nothing_is_called_ready(page, studio):
    page.goto(f"{studio.address}make")
    page.get_by_role("radio", name="Cards").check()
    page.get_by_label("Paste it here").fill(QUIZ)
    page.get_by_label("Name of the game").fill("Ours \U00013000")
    page.get_by_role("button", name="Make my game").click()
    expect(page.locator("#made")).to_have_attribute("data-state", "failed")
    expect(page.locator("#title-faults")).to_contain_text("Give the game another name.")


def is_sampled(page, words):
    expect(page.locator("#sample[data-state=done]")).to_contain_text(words)


@pytest.mark.full
def test_any_entry_is_corrected_and_the_corrections_stay_with_their_list(page, studio):
    lines = [f"word{chr(97 + n % 26)}{chr(97 + n // 26)}-mot{chr(97 + n % 26)}" for n in range(210)]
    page.goto(f"{studio.address}make")
    page.get_by_role("radio", name="Cards").check()
    page.get_by_label("Paste it here").fill("\n".join(lines))
    page.get_by_label("Read it as").select_option("pairs")
    expect(page.get_by_label("Row 1, column 2", exact=True)).to_have_value("mota")
    page.get_by_role("button", name="Show more").click()
    page.get_by_label("Row 209, column 2").fill("mended")
    page.get_by_label("Use row 2", exact=True).uncheck()
    is_sampled(page, "209 cards")
    page.get_by_label("Paste it here").fill("\n".join(["new-neuf", *lines]))
    page.reload()
    page.get_by_role("button", name="Show more").click()
    expect(page.get_by_label("Row 210, column 2")).to_have_value("mended")
    expect(page.get_by_label("Use row 3", exact=True)).not_to_be_checked()
    page.get_by_label("Name of the game").fill("Words")
    page.get_by_role("button", name="Make my game").click()
    expect(page.locator("#made")).to_contain_text("is ready")
    table = (studio.folder / "words/cards.csv").read_text("utf-8")
    assert ("wordai,mended" in table, "wordba" in table) == (True, False)

    page.get_by_label("Paste it here").fill("title\ttext\nYeti\tHides.\nElf\tSings.")
    expect(page.get_by_label("Read it as")).to_have_value("table")
    page.get_by_label("What column 2 is").select_option("Do not use")
    page.get_by_label("Paste it here").fill("title\ttext\nImp\tBites.\nOrc\tRoars.")
    expect(page.get_by_label("Row 2, column 1")).to_have_value("Imp")
    expect(page.get_by_label("What column 2 is")).to_have_value("text")


@pytest.mark.full
def test_a_workbook_gives_a_deck_for_each_sheet_with_its_pictures(page, studio, tmp_path):
    (book := tmp_path / "game.xlsx").write_bytes(xlsx(DECKS))
    for number, name in enumerate(("yeti.png", "spark.png", "IMG_7.png")):
        (tmp_path / name).write_bytes(picture(900 + number, 900))
    page.goto(f"{studio.address}make")
    page.get_by_role("radio", name="Cards").check()
    page.get_by_label("Choose a file").set_input_files(book)
    page.get_by_label("Add pictures").set_input_files(list(tmp_path.glob("*.png")))
    is_sampled(page, 'Not used: the file "IMG_7.png"')
    is_sampled(page, 'Not printed: the sheet "Notes"')
    assert_accessible(page)
    page.get_by_label("Use the sheet “Charms”").uncheck()
    is_sampled(page, "2 cards in 2 designs")
    page.get_by_label("Use the sheet “Charms”").check()
    charms = page.get_by_role("region", name="Charms")
    charms.get_by_label("Picture for row 3").select_option("IMG_7.png")
    page.get_by_label("Name of the game").fill("Two")
    page.get_by_role("button", name="Make my game").click()
    expect(page.locator("#made")).to_contain_text("is ready")
    decks = playpress.load(studio.folder / "two").decks
    assert [{c.name: c.front.image and c.front.image.name for c in d.cards} for d in decks] == [
        {"Yeti": "yeti.png", "Kelpie": None},
        {"Spark": "spark.png", "Mist": "IMG_7.png"},
    ]
    page.get_by_role("link", name="Change it").click()
    page.get_by_role("tab", name="Charms").click()
    change(page, "Text, row 2", "Flares.")
    expect(page.locator("#changes")).to_contain_text("Flares.")


@pytest.mark.full
def test_a_teacher_chooses_the_sheet_and_the_layout_of_a_class_list(page, studio, tmp_path):
    classes = {"Oak": [("Name",), ("Ada",), ("Ben",)], "Elm": [("Name",), ("Cy",), ("Dina",)]}
    (book := tmp_path / "school.xlsx").write_bytes(xlsx(classes))
    page.goto(f"{studio.address}lesson")
    page.locator("#list").get_by_label("Choose a file").set_input_files(book)
    expect(page.locator("#list-faults")).to_contain_text("names on 2 sheets")
    expect(page.locator("#list-faults")).to_contain_text("under “Sheet that has the class”")
    page.get_by_label("Sheet that has").select_option("Elm")
    expect(page.get_by_label("Dina")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Dina")).to_be_visible()
    assert "Elm" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    page.get_by_role("button", name="Clear").click()
    page.get_by_label("Your class").fill("Flo, Gus, Hana\nIvo, Jo")
    page.get_by_label("The list has").select_option("Several pupils on each line")
    is_sampled(page, "5 pupils")
    assert_accessible(page)
    page.get_by_label("Your class").fill("Kim, ADHD\nLou, Nut allergy")
    expect(page.get_by_label("The list has")).to_have_value("")
    page.get_by_label("The list has").select_option("Several pupils on each line")
    expect(page.locator("#list-faults")).to_contain_text("not just a name")


@pytest.mark.full
def test_the_way_to_read_a_lesson_s_words_is_not_kept_for_the_next_list(page, studio):
    page.goto(f"{studio.address}lesson")
    page.locator("[name=about][value=list]").check()
    page.get_by_label("Your words").fill("cat-chat\ndog-chien\nhen-poule")
    page.get_by_label("Read it as").select_option("pairs")
    page.get_by_label("Your words").fill("cat-chat\ndog-chien\nhen-poule\ncow-vache")
    expect(page.get_by_label("Read it as")).to_have_value("pairs")
    page.get_by_label("Your words").fill("sun\nmoon\nstar")
    page.reload()
    expect(page.get_by_label("Read it as")).to_have_value("")


def test_a_lesson_takes_its_words_and_its_class_from_two_sheets_of_one_workbook(
    page, studio, tmp_path
):
    sheets = {
        "Sums": [("Question", "Answer"), ("1 + 1", "2"), ("2 + 2", "4")],
        "French": [("Word", "Meaning"), ("chat", "cat"), ("chien", "dog"), ("lit", "bed")],
        "Oak": [("Name",), ("Ada",), ("Ben",)],
    }
    (book := tmp_path / "Year 3.xlsx").write_bytes(xlsx(sheets))
    page.goto(f"{studio.address}lesson")
    page.locator("[name=about][value=list]").check()
    page.locator("#items-list").get_by_label("Choose a file").set_input_files(book)
    is_sampled(page, "under “Sheet that has the list”")
    page.get_by_label("Sheet that has the list").select_option("French")
    page.locator("#list").get_by_label("Choose a file").set_input_files(book)
    page.get_by_label("Sheet that has the class").select_option("Oak")
    is_sampled(page, "2 pupils")
    page.reload()
    is_sampled(page, "The list has 3 entries")
    page.get_by_text("Check how it was read").click()
    expect(page.get_by_role("row", name="chien dog")).to_be_visible()
    page.get_by_role("button", name="Make the lesson").click()
    printed = " ".join(downloaded(page, "Flash cards"))
    assert ("chien" in printed, "Year 3" in printed, "2 + 2" in printed) == (True, True, False)


@pytest.mark.full
def test_a_week_names_the_ticked_games_that_it_has_no_room_for(page, studio):
    page.goto(f"{studio.address}lesson")
    page.locator("[name=about][value=list]").check()
    words = ["apple", "bread", "chair", "dance", "eagle", "flute", "grape", "horse", "lemon"]
    page.get_by_label("Your words").fill("\n".join(words))
    page.get_by_label("Or just how many").fill("2")
    page.get_by_label("Lessons").select_option("3")
    is_sampled(page, "no room for: Flash cards; Race track; Word search.")
    for name in ("Pairs", "Bingo", "Race track"):
        page.get_by_label(name).uncheck()
    expect(page.locator("#sample[data-state=done]")).not_to_contain_text("no room")
    page.get_by_role("button", name="Make the lesson").click()
    links = page.locator("#made .chips a")
    expect(links).to_contain_text(["Word search", "Flash cards"])
    assert links.all_inner_texts()[:2] == ["Teacher’s plan", "Lesson 1: Teacher’s plan"]
    plan = " ".join(downloaded(page, re.compile("^Teacher’s plan")))
    assert ("Question set" in plan, "seed" in plan.lower()) == (True, False)

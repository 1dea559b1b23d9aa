"""An ordinary file gives the same game as a clean one, and a doubtful one says why."""

import unicodedata
from datetime import date

import pytest

from playpress.pipeline.loading import load, read
from tests.content.saving import (
    TOWN,
    append,
    codes,
    delimited,
    edit,
    ods,
    patched,
    places,
    rows_of,
    save,
    xlsx,
)

TABLES = {name[:-4]: rows_of(text) for name, text in TOWN.items() if name.endswith(".csv")}
NO_CSV = dict.fromkeys(f"{table}.csv" for table in TABLES)
CARDS = "journey_cards.csv"

ORDINARY = {
    "utf-8 mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "end-of-file mark": lambda text: text + "\x1a",
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "code fence": lambda text: f"```text\n{text}```\n",
}
ORDINARY_TABLES = {
    "semicolons and decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "tabs": lambda text: text.replace(",", "\t"),
    "sep line": lambda text: "sep=:\n" + text.replace(",", ":"),
    "title": lambda text: f"Our town; or, the game\n\n{text}",
    "empty rows": lambda text: text.replace("\n", "\n,,,\n\n"),
    "empty columns": lambda text: delimited(["", *row, "", ""] for row in rows_of(text)),
    "notes": lambda text: delimited([*row, '# a "note",\nlong'] for row in rows_of(text)),
    "columns reversed": lambda text: delimited(row[::-1] for row in rows_of(text)),
    "rows reversed": lambda text: delimited([rows_of(text)[0], *rows_of(text)[:0:-1]]),
    "header repeated": lambda text: text + text.splitlines()[0],
    "header in capitals": lambda text: text.replace(text.split()[0], text.split()[0].upper()),
    "stray spaces": lambda text: text.replace(",", "\xa0 ,\u200b ").replace("y S", "y\xa0 S"),
    "american": lambda text: text.replace("colour", "Color").replace("count", "Qty"),
}


@pytest.mark.parametrize("way", [*ORDINARY, *ORDINARY_TABLES])
def test_tables_saved_in_an_ordinary_way_give_the_same_game(town, way):
    clean, resave = load(town), (ORDINARY | ORDINARY_TABLES)[way]
    reading = read(save(town, {name: resave(TOWN[name]) for name in NO_CSV}))
    assert reading.findings == ()
    assert reading.game == clean


@pytest.mark.parametrize("way", ORDINARY)
def test_game_toml_is_read_as_notepad_saves_it(town, way):
    save(town, {"game.toml": None, "Game.toml.txt": ORDINARY[way]('title = "Café"\nage = 7\n')})
    assert (load(town).title, load(town).age) == ("Café", 7)


@pytest.mark.parametrize(
    "name",
    ["Journey_Cards.CSV", "journey cards.csv", "journey-cards.tsv", "Town - journey cards.csv"],
)
def test_a_table_is_found_however_its_file_is_spelt(town, name):
    clean = load(town)
    (town / CARDS).rename(town / name)
    (town / "colours.csv").rename(town / "colors.csv.csv")
    assert load(town) == clean


@pytest.mark.parametrize("spelling", ["TOY SHOP", "toyshop", "Ｔｏｙ Ｓｈｏｐ", '"Toy\nShop"'])
def test_a_name_is_found_in_any_case_and_spacing(town, spelling):
    clean = load(town)
    assert load(edit(town, "spots.csv", "Toy Shop", spelling)) == clean


def test_a_row_of_totals_is_not_content(town):
    clean = load(town)
    append(town, CARDS, "Total,,,9\n")
    assert load(append(town, "attractions.csv", "Total,15.5,8,\n")) == clean


def test_a_place_called_total_is_content(town):
    append(town, "attractions.csv", "Total,3,3,\n")
    assert "Total" in [place.name for place in load(town).attractions]


def test_windows_1252_is_read_and_the_guess_is_said_aloud(town):
    clean = load(town)
    reading = read(save(town, {"spots.csv": TOWN["spots.csv"].encode("cp1252")}))
    assert reading.game == clean
    assert [(f.severity, f.code, f.row) for f in reading.findings] == [
        ("warning", "encoding-guessed", 2)
    ]
    assert "Café" in reading.findings[0].message


@pytest.mark.parametrize(("encoding", "name"), [("windows-1250", "Łódź"), ("shift-jis", "動物園")])
def test_any_other_encoding_can_be_named(town, encoding, name):
    save(town, {file: TOWN[file].replace("Café", name).encode(encoding) for file in NO_CSV})
    assert codes(append(town, "game.toml", f'encoding = "{encoding}"')) == []
    assert name in [place.name for place in load(town).attractions]


def test_bytes_of_no_known_encoding_are_refused(town):
    save(town, {CARDS: TOWN[CARDS].encode() + b"\x81\x8d"})
    assert places(town) == [("encoding-unknown", None, None)]


def test_accents_that_were_garbled_earlier_get_a_warning(town):
    assert places(append(town, "attractions.csv", "MusÃ©e,1,1,\n")) == [("text-garbled", 5, None)]


def test_a_workbook_under_the_name_of_a_csv_is_told_apart(town):
    assert codes(save(town, {CARDS: xlsx({"Sheet1": TABLES["journey_cards"]})})) == [
        "file-not-text"
    ]


def test_a_row_is_the_one_that_a_spreadsheet_shows(town):
    table = 'sep=;\nCards\n\ncard;colour;number;count;notes\nwild;;;1;"a\nb"\nwild;;;two\n'
    assert places(save(town, {CARDS: table})) == [("number-invalid", 5, "count")]


@pytest.mark.parametrize(
    ("written", "count"), [("3", 3), ("3.0", 3), ('"3,0"', 3), ("３", 3), ("", 1), ("0", 0)]
)
def test_a_count_is_read_however_it_is_written(town, written, count):
    cards = load(edit(town, CARDS, "wild,,,2", f"wild,,,{written}")).journey_cards
    assert [card.count for card in cards if card.type == "wild"] == ([count] if count else [])


@pytest.mark.parametrize(
    ("written", "code"),
    [
        *((text, "number-invalid") for text in ("two", "2.5", "-1", "nan", "1e400", "1_0", "2⁴")),
        ('"1,000"', "number-ambiguous"),
        ("03-Jan", "cell-date"),
        ("1900-01-03", "cell-date"),
        ("#REF!", "formula-failed"),
    ],
)
def test_what_is_no_count_is_an_error_at_its_row(town, written, code):
    assert places(edit(town, CARDS, "wild,,,2", f"wild,,,{written}")) == [(code, 4, "count")]


def test_a_position_with_two_readings_is_refused_unless_its_table_settles_it(town):
    assert codes(edit(town, "attractions.csv", "5,8", '"1,250",8')) == ["number-ambiguous"]
    edit(town, "attractions.csv", "10.5", '"10,5"')
    assert load(town).attractions[1].position == (1.25, 8)


def test_an_open_quotation_mark_does_not_swallow_rows_in_silence(town):
    table = 'card,colour,number,count,notes\nwild,,,1,"one\njourney,red,1,3,"two\njourney,red,2,3\n'
    assert places(save(town, {CARDS: table})) == [("quote-unclosed", 2, None)]


def test_a_stray_comma_does_not_shift_a_number_in_silence(town):
    assert places(edit(town, CARDS, "red,1,3", "red,1,5,3")) == [("row-too-long", 2, None)]


def test_a_remark_beyond_the_header_is_only_a_warning(town):
    clean = load(town)
    assert codes(edit(town, CARDS, "red,1,3", "red,1,3,more?")) == ["cell-ignored"]
    assert load(town) == clean


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("card,colour,number,cuont", "column-misspelt"),
        ("card,colour,number,count,qty", "column-twice"),
        ("card,colour,nubmer,count", "column-missing"),
    ],
)
def test_a_doubtful_header_is_named(town, header, code):
    assert codes(edit(town, CARDS, "card,colour,number,count", header)) == [code]


def test_an_id_column_is_never_taken_for_a_count(town):
    save(town, {"destination_cards.csv": "id,from,to,points\n1000000,Zoo,Café,2\n"})
    assert [card.count for card in load(town).destination_cards] == [1]


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_workbook_may_hold_one_table_or_all(town, book):
    clean, suffix = load(town), book.__name__
    save(town, {"spots.csv": None, f"spots.{suffix}": book({"Sheet1": TABLES["spots"]})})
    assert load(town) == clean
    sheets = {name.replace("_", " ").title(): [[], ["A title"], *TABLES[name]] for name in TABLES}
    save(town, {"spots.csv": "", f"spots.{suffix}": None, f"all.{suffix}": book(sheets)})
    assert load(save(town, NO_CSV)) == clean
    assert load(town / f"all.{suffix}") == clean
    assert {spot.source.row for spot in load(town).spots} == {4, 5, 6, 7}


def test_a_workbook_alone_is_a_game_named_for_its_file(tmp_path, lets_go):
    game = load(save(tmp_path, {"our town.xlsx": xlsx(TABLES)}) / "our town.xlsx")
    assert (game.name, len(game.spots), game.modes) == ("our town", 4, lets_go.published)


def with_wilds(town, book, count):
    rows = [*TABLES["journey_cards"][:3], ["wild", "", "", count]]
    return save(town, {CARDS: None, f"cards.{book.__name__}": book({"journey_cards": rows})})


@pytest.mark.parametrize(
    ("book", "cell", "code"),
    [
        (xlsx, "=1+1", "formula-unsaved"),
        (xlsx, "#DIV/0!", "formula-failed"),
        (xlsx, date(2024, 3, 1), "cell-date"),
        (ods, b'<table:table-cell table:formula="of:=1+1"/>', "formula-unsaved"),
        (
            ods,
            b'<table:table-cell office:value-type="date" office:date-value="2024-03-01"/>',
            "cell-date",
        ),
    ],
)
def test_a_cell_that_a_spreadsheet_spoilt_says_so(town, book, cell, code):
    assert places(with_wilds(town, book, cell)) == [(code, 4, "count")]
    assert read(town).findings[0].source.sheet == "journey_cards"


def test_a_formula_gives_its_saved_value(town):
    clean = load(town)
    book = (with_wilds(town, xlsx, "=1+1") / "cards.xlsx").read_bytes()
    saved = patched(book, "</f><v ?(/>|></v>)", "</f><v>1.9999999999999998</v>")
    assert load(save(town, {"cards.xlsx": saved})) == clean


def test_a_merged_cell_speaks_for_each_of_its_rows(town):
    clean = load(town)
    book = xlsx({"spots": TABLES["spots"]}, merged=["A4:A5", "B4:B5"])
    assert load(save(town, {"spots.csv": None, "spots.xlsx": book})) == clean


def test_two_sources_for_one_table_are_an_error(town):
    (finding,) = read(save(town, {"more.xlsx": xlsx({"Spots": TABLES["spots"]})})).findings
    assert finding.code == "source-twice"
    assert "spots.csv" in finding.message
    assert "more.xlsx, sheet Spots" in finding.message


def test_lock_files_and_other_peoples_workbooks_do_not_stop_a_game(town):
    litter = ("~$spots.xlsx", ".~lock.spots.csv#", "._spots.csv", "budget.xlsx", "spots.txt")
    assert codes(save(town, dict.fromkeys(litter, b"\x00junk"))) == ["file-unused"]


def test_a_damaged_workbook_is_blamed_for_the_tables_that_are_missed(town):
    assert codes(save(town, NO_CSV | {"all.xlsx": xlsx(TABLES)[:900]})) == ["workbook-unreadable"]


def test_a_librarys_deprecation_is_not_blamed_on_the_workbook(town, monkeypatch):
    def deprecated(*_):
        raise DeprecationWarning

    monkeypatch.setattr("playpress.content.files.workbook_scan.scan_workbook", deprecated)
    with pytest.raises(DeprecationWarning):
        read(save(town, NO_CSV | {"all.xlsx": xlsx(TABLES)}))

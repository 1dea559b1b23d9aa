"""A cell prints as the spreadsheet shows it, and is still a number to templates and rules."""

import datetime
import io

import openpyxl
import pytest

from playpress.content.files.number_formats import formatted
from playpress.content.model.text import plain
from playpress.pipeline.loading import canonical_files, load, read
from tests.content.saving import TOWN, ods, rows_of, save

SHOWN = [
    (0.4, "0%", "40%"),
    (0.125, "0.0%", "12.5%"),
    (0.125, "0%", "13%"),
    (2.675, "0.00", "2.68"),
    (1234.5, '"£"#,##0.00', "£1,234.50"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (-3, '"$"0', "-$3"),
    (-3, "#,##0_);[Red](#,##0)", "(3)"),
    (0, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$ -"),
    (4, "+0;-0;0", "+4"),
    (-4, "+0;-0;0", "-4"),
    (0, "0;-0;;@", ""),
    (42, "00000", "00042"),
    (0.5, "#.##", ".5"),
    (5551234, "000-0000", "555-1234"),
    (2500, '0.0,"k"', "2.5k"),
    (3, '0" gold"', "3 gold"),
    (3, 'General" VP"', "3 VP"),
    (1, '[=1]0" coin";0" coins"', "1 coin"),
    (5, '[=1]0" coin";0" coins"', "5 coins"),
    (0.75, "# ?/?", "3/4"),
    (2.5, "# ?/?", "2 1/2"),
    (2, "# ?/?", "2"),
    (1.25, "?/8", "10/8"),
    (12345, "0.00E+00", "1.23E+04"),
    (7, "@", "7"),
    (45292, "dd/mm/yyyy", "01/01/2024"),
    (45351, 'ddd", "mmm\\ d', "Thu, Feb 29"),
    (45351.75, "yy-m-d h:mm AM/PM", "24-2-29 6:00 PM"),
    (1.5, "[h]:mm", "36:00"),
    (-0.004, "[h]:mm:ss", "-0:05:46"),
    (-0.004, "?/?", "0/1"),
    (90 / 86400, "mm:ss", "01:30"),
    (1, "d mmmm yyyy", "1 January 1900"),
    (1e300, "yyyy", "1e+300"),
]


@pytest.mark.parametrize(("value", "code", "shown"), SHOWN)
def test_a_number_is_shown_by_its_format(value, code, shown):
    assert formatted(value, code) == shown


def test_a_workbook_from_a_mac_counts_from_1904():
    assert formatted(1, "yyyy-mm-dd", from_1904=True) == "1904-01-02"


def workbook(rows, hidden=()):
    """A cell that is a pair has a format."""
    book = openpyxl.Workbook()
    for down, row in enumerate(rows, 1):
        book.active.row_dimensions[down].hidden = down in hidden
        for across, given in enumerate(row, 1):
            value, code = given if isinstance(given, tuple) else (given, "General")
            book.active.cell(down, across, value).number_format = code
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_cards_show_their_cells_and_count_by_their_values(tmp_path):
    rows = [
        ["title", "text", "number", "count"],
        ["Fair", (datetime.date(2031, 5, 4), "d mmm yyyy"), (3, "0.00"), (2, '0"x"')],
    ]
    game = load(save(tmp_path, {"a.xlsx": workbook(rows)}) / "a.xlsx")
    [card] = game.cards
    assert (plain(card.front.text), card.front.number, card.count) == ("4 May 2031", "3.00", 2)
    assert load(save(tmp_path / "copy", canonical_files(game))) == game


def test_an_ods_file_is_shown_as_it_was_saved(tmp_path):
    cell = (
        '<table:table-cell office:value-type="percentage" office:value="0.6"'
        ' table:number-columns-repeated="2"><text:p>60<text:s/>%</text:p></table:table-cell>'
    )
    book = ods({"Sheet1": [["title", "text", "number"], ["Rain", cell.encode()]]})
    [card] = load(save(tmp_path, {"a.ods": book}) / "a.ods").cards
    assert (plain(card.front.text), card.front.number) == ("60 %", "60 %")


def test_a_template_prints_the_format_and_reckons_with_the_number(tmp_path):
    files = {
        "game.toml": 'kind = "deck"\ntitle = "Odds"\nlayout = "a.toml"',
        "a.toml": '[a]\nif = "odds < 1"\nsize = "{{ odds * 40 }}"\n'
        'text = "{{ odds }} {{ odds * 2 }}"',
        "cards.xlsx": workbook([["title", "odds"], ["Rain", (0.25, "0%")]]),
    }
    game = load(save(tmp_path, files))
    [box] = game.cards[0].front.elements
    assert (plain(box.text), box.size) == ("25% 0.5", 10)
    assert load(save(tmp_path / "_copy", canonical_files(game))) == game


def test_the_rules_take_a_formatted_cell_by_its_number(town):
    header, *lines = rows_of(TOWN["spots.csv"])
    priced = [header, *([*line[:3], (int(line[3]), '"$"0.00')] for line in lines)]
    before = load(town)
    assert load(save(town, {"spots.csv": None, "spots.xlsx": workbook(priced)})) == before


def test_hidden_rows_are_printed_and_mentioned(tmp_path):
    book = workbook([["title"], ["A"], ["B"], ["C"], ["D"]], hidden=(3, 4))
    reading = read(save(tmp_path, {"a.xlsx": book}) / "a.xlsx")
    [found] = reading.findings
    assert (found.code, len(reading.game.cards)) == ("row-hidden", 4)
    assert "rows 3–4" in found.message

import io
from dataclasses import replace

import openpyxl
import pytest
from openpyxl.styles import Font

from playpress.balancing.revised_files import revised_files
from playpress.content.model.findings import GameError
from playpress.kinds.routes.dealing import with_trips
from playpress.kinds.routes.tuning import RouteTuner
from playpress.pipeline.loading import read
from tests.content.saving import TOWN, delimited, ods, rows_of, save, xlsx

CARDS = [
    ["Note", "To", "From", "Points"],
    ["Zoë's idea; keep", "Zoo", "Toy Shop", "1"],
    ['the "long" one', "Café", "Toy Shop", "2"],
]
REVISED = [
    [*CARDS[0], "count"],
    [*CARDS[1], "2"],
    ['the "long" one', "Café", "Toy Shop", "3", ""],
    ["", "Zoo", "Café", "1", "1"],
]
SHEETS = {name[:-4]: rows_of(text) for name, text in TOWN.items() if name.endswith(".csv")}
SHEETS |= {"destination_cards": CARDS, "ideas": [["A dragon?"]]}


def revise(path):
    """One card is worth more, one has a second copy, one is new, and there are more markers."""
    reading = read(path)
    game = reading.valid_game()
    cafe, shop, zoo = game.attractions
    tuned = with_trips(game, [(shop, zoo), (cafe, zoo)], 1)
    cards = [replace(c, points=3) if c.points == 2 else c for c in tuned.destination_cards]
    tuned = replace(tuned, destination_cards=tuple(cards), markers=25)
    changes = sorted(
        RouteTuner(game, game.mode(), 0).changes(tuned), key=lambda c: "new" in c.words
    )
    return revised_files(reading, [edit for c in changes for edit in c.edits], tuned)


@pytest.mark.parametrize(
    "dialect",
    [
        {"encoding": "utf-8", "lineterminator": "\n"},
        {"encoding": "utf-8-sig", "delimiter": ";"},
        {"encoding": "windows-1252", "delimiter": ";"},
        {"encoding": "utf-16", "delimiter": "\t"},
    ],
)
def test_a_table_keeps_its_dialect_its_notes_and_its_order(tmp_path, dialect):
    own = {"destination_cards.csv": delimited(CARDS, **dialect), "notes/plan.txt": "mine"}
    files, notes = revise(save(tmp_path, TOWN | own))
    assert files["destination_cards.csv"] == delimited(REVISED, **dialect)
    assert (files["notes/plan.txt"], files["spots.csv"]) == (b"mine", TOWN["spots.csv"].encode())
    assert notes == []


def test_new_rows_go_above_a_total_and_other_lines_keep_their_bytes(tmp_path):
    top = 'sep=;\nMy cards\n"from"; to ;points;count\n'
    text = f"{top}Zoo;Toy Shop;1;1\n\nCafé;Toy Shop;2;\nTotal;;3;"
    files, _ = revise(save(tmp_path, TOWN | {"destination_cards.csv": text}))
    revised = f"{top}Zoo;Toy Shop;1;2\n\nCafé;Toy Shop;3;\nCafé;Zoo;1;1\nTotal;;3;"
    assert files["destination_cards.csv"].decode() == revised


def test_a_key_that_game_toml_lacks_goes_above_its_tables(tmp_path):
    toml = "# Ours\nformat = 1\n\n[modes.quick]  # for Fridays\ntarget = 2\n"
    own = {"game.toml": toml, "destination_cards.csv": delimited(CARDS)}
    files, _ = revise(save(tmp_path, TOWN | own))
    assert files["game.toml"].decode() == toml.replace("= 1\n", "= 1\nmarkers = 25\n")


@pytest.mark.parametrize("alone", [False, True])
def test_a_workbook_keeps_its_formats_formulas_and_other_sheets(tmp_path, alone):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(SHEETS)))
    book["destination_cards"]["A2"].font = Font(bold=True)
    book["ideas"]["B1"] = "=SUM(destination_cards!D2:D9)"
    book.save(tmp_path / "town.xlsx")
    path = tmp_path / "town.xlsx" if alone else save(tmp_path, {"game.toml": "format = 1\n"})
    files, notes = revise(path)
    book = openpyxl.load_workbook(io.BytesIO(files["town.xlsx"]))
    assert [
        [str(cell or "") for cell in row] for row in book["destination_cards"].values
    ] == REVISED
    assert book["destination_cards"]["A2"].font.bold
    assert (book["ideas"]["B1"].value, notes) == ("=SUM(destination_cards!D2:D9)", [])


def test_an_ods_comes_back_as_an_xlsx_with_every_value(tmp_path):
    files, notes = revise(save(tmp_path, {"game.toml": "format = 1\n", "town.ods": ods(SHEETS)}))
    assert sorted(files) == ["game.toml", "town.xlsx"]
    assert (
        openpyxl.load_workbook(io.BytesIO(files["town.xlsx"]))["ideas"]["A1"].value == "A dragon?"
    )
    assert [note.code for note in notes] == ["workbook-simplified"]


def test_files_that_would_be_another_game_are_never_handed_over(tmp_path):
    reading = read(save(tmp_path, TOWN))
    with pytest.raises(GameError, match="balance-unwritable"):
        revised_files(reading, [], replace(reading.game, markers=3))

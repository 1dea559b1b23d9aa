"""Whatever a user gave is used, or is named in a finding."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playpress
from playpress.content.reading.unused_input import is_note
from playpress.pipeline.loading import read
from tests.content.saving import TOWN, TRACK, codes, delimited, rows_of, save, xlsx
from tests.content.test_round_trip import folder_of, games, split

MARKER = "Zyxmarker"
DECKS = [
    {"game.toml": 'kind = "deck"', "cards.csv": "name,description,qty\nOwl,Hoots.,2\nBat,,1\n"},
    {"game.toml": 'kind = "deck"', "cards.csv": "Question,Answer\nUp?,Down\n"},
    {"game.toml": 'kind = "deck"', "cards.csv": "Card Name,Cost\nOwl,1\n"},
    {
        "game.toml": 'kind = "deck"\nlayout = "a.toml"',
        "a.toml": '[a]\ntext = "{{ title }} {{ cost }}"',
        "cards.csv": "title,cost\nOwl,1\n",
    },
]
HEADINGS = st.sampled_from(
    ["text", "Name", "icon", "x", "lat", "back", "answer", "cost", "", "id", "deck", "count", "hex"]
) | st.text("abcé 1-💡", max_size=8)


@st.composite
def valid_games(draw):
    """As its tables' rows, and its other files."""
    if draw(st.booleans()):
        return split(draw(games()))
    files = {name: text.encode() for name, text in draw(st.sampled_from(DECKS)).items()}
    return {"cards": rows_of(files.pop("cards.csv"))}, files


def told(tables, files, as_workbook=False):
    """All that is printed from the game, and all that is said about it."""
    saved = {f"{name}.csv": delimited(rows) for name, rows in tables.items()}
    with folder_of(files | ({"a.xlsx": xlsx(tables)} if as_workbook else saved)) as folder:
        reading = read(folder)
    # What the model holds, the contract test shows to be printed.
    return repr(reading.game), reading.findings


@pytest.mark.full
@settings(max_examples=120)
@given(valid_games(), HEADINGS.filter(lambda heading: not is_note(heading)), st.data())
def test_an_added_column_is_printed_or_named(game, heading, chosen):
    tables, files = game
    name = chosen.draw(st.sampled_from(sorted(tables)))
    header, *rows = tables[name]
    if all(row[-1] == "0" for row in rows):
        return  # it has no cards, by its author's own count
    tables[name] = [[*header, heading], *([*row, MARKER] for row in rows)]
    printed, findings = told(tables, files)
    here = [found for found in findings if (found.file or "").endswith(f"{name}.csv")]
    place = " ".join(heading.split()) or f"column {chr(ord('A') + len(header))}"
    is_named = any(place.lower() in str(found).lower() or found.is_error for found in here)
    assert is_named or MARKER.lower() in printed.lower()


@settings(max_examples=15)
@given(valid_games(), st.sampled_from(["Ideas", "notes", "Sheet2", "old cards"]))
def test_an_added_sheet_is_named_and_not_printed(game, sheet):
    tables, files = game
    printed, findings = told(tables | {sheet: [["title"], [MARKER]]}, files, as_workbook=True)
    assert MARKER not in printed
    assert any(found.code == "sheet-unused" and sheet in found.message for found in findings)


@given(
    valid_games(), st.sampled_from(["more.csv", "todo.txt", "art/a.png", "rules.md", "a.xls", "x"])
)
def test_an_added_file_is_named(game, file):
    tables, files = game
    _, findings = told(tables, files | {file: MARKER.encode()})
    assert any(found.code == "file-unused" and file in found.message for found in findings)


@pytest.mark.parametrize("heading", ["note", "Notes", "comment", "# why", "_draft"])
def test_a_column_of_notes_is_left_out_quietly(tmp_path, heading):
    header, *rows = rows_of(TRACK["squares.csv"])
    noted = delimited([[*header, heading], *([*row, "later"] for row in rows)])
    assert codes(save(tmp_path, TRACK | {"squares.csv": noted})) == []


def test_files_about_the_folder_and_kits_within_it_are_not_mentioned(town):
    aside = ["README.md", "_old/spots.csv", ".git/config", "output/a.txt", "kit/.playpress-files"]
    assert codes(save(town, dict.fromkeys([*aside, "kit/a.csv"], "x"))) == []


def test_a_column_that_only_some_rows_use_is_named_with_the_other_rows(tmp_path):
    files = {
        "game.toml": 'kind = "deck"\n[decks.own]\nlayout = "a.toml"',
        "a.toml": '[a]\ntext = "{{ title }}"',
        "cards.csv": "deck,title,text\nplain,Owl,Hoots.\nown,Bat,Flaps.\n",
    }
    [found] = read(save(tmp_path, files)).findings
    assert '"text" in row 3' in found.message


def test_rows_above_the_header_are_named_but_for_one_title(tmp_path):
    table = "Night deck\nby the class\nfor Friday\ntitle,text\nOwl,Hoots.\n"
    [found] = read(save(tmp_path, {"a.csv": table}) / "a.csv").findings
    assert (found.code, "rows 2–3" in found.message) == ("row-unused", True)


def test_many_faults_of_one_sort_are_told_as_one(town):
    rows = "".join(f"Zoo,Café,{n}.5\n" for n in range(1, 9))
    [found] = read(save(town, {"destination_cards.csv": f"from,to,points\n{rows}"})).findings
    assert (found.row, "rows 3–9" in found.message) == (2, True)


def test_a_kit_of_a_loaded_game_still_says_what_was_left_out(tmp_path):
    game = playpress.load(
        save(tmp_path, {"a.csv": "title,image\nOwl,https://example.org/owl\n"}) / "a.csv"
    )
    kit = playpress.build(game, tmp_path / "out", only="cards")
    assert [found.code for found in kit.findings] == ["column-unused"]


def test_an_option_for_cards_is_not_passed_over_in_another_kind(tmp_path):
    game = playpress.load(save(tmp_path, TOWN), columns="all")
    assert [found.code for found in game.warnings] == ["option-unused"]

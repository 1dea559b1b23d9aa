"""A game is read by the conventions of its format, and a lone table by those of the old kit."""

import shutil

import pytest

import playpress
from playpress.content.migrations.settings import Conventions
from playpress.pipeline.comparing import reading_of
from playpress.pipeline.loading import read
from tests.content.saving import save, xlsx
from tests.stored_data import FIRST

CARDS = "title,cost\nAxe,3\nBow,2\n"


def deck(folder, settings):
    folder.mkdir()
    (folder / "cards.csv").write_text(CARDS)
    (folder / "game.toml").write_text(f'{settings}\nkind = "deck"\n')
    return folder


@pytest.fixture
def lone(tmp_path):
    (tmp_path / "arms.csv").write_text(CARDS)
    return tmp_path / "arms.csv"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", (False, "none", False)),
        ("format = 1", (False, "none", False)),
        ("format = 2", (False, "none", True)),
        ("format = 3", (True, "auto", True)),
    ],
)
def test_a_folder_has_the_conventions_of_its_format(tmp_path, settings, expected):
    found = read(deck(tmp_path / "game", settings)).inputs.conventions
    assert (found.prints_all, found.markup, found.finds_flash_cards) == expected


def test_a_copy_gets_the_newest_format_in_which_it_is_the_same_game(tmp_path):
    playpress.new(tmp_path / "race", from_=FIRST / "race")
    playpress.new(tmp_path / "notes", from_=FIRST / "notes")
    assert [playpress.load(tmp_path / name).format for name in ("race", "notes")] == [3, 2]


def test_a_track_made_from_a_model_of_format_one_has_its_questions(tmp_path):
    model = shutil.copytree(FIRST / "race", tmp_path / "model")
    (model / "rulebook.md").write_text("Run.\n\n---\n\nWin.\n")
    (words := tmp_path / "words.txt").write_text("because\nfriend\npeople\n")
    playpress.new(tmp_path / "track", from_=model, questions=words, squares=12)
    assert "friend" in {square.text for square in playpress.load(tmp_path / "track").squares}


def test_a_folder_made_from_a_lone_table_reads_as_the_table_did(tmp_path, lone):
    playpress.new(tmp_path / "made", from_=lone)
    assert "format = 3" in (tmp_path / "made/game.toml").read_text()
    assert read(lone).inputs.conventions == Conventions()
    assert playpress.load(tmp_path / "made") == playpress.load(lone)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_lone_table_is_read_as_the_old_version_was(tmp_path, lone, number):
    old, out = deck(tmp_path / "old", f"format = {number}"), tmp_path / "out"
    kit = playpress.build(old, out=out, only=["cards"], check=False)

    def prints_all(since):
        return read(lone, reading_of([since], out, None)).inputs.conventions.prints_all

    assert [prints_all(since) for since in (old, kit.folder, kit.version)] == [number == 3] * 3
    shutil.rmtree(kit.folder)
    assert prints_all(kit.version) == (number == 3)


def test_the_notes_in_a_lone_workbook_of_a_race_stay_notes(tmp_path):
    squares = [["square", "colour", "action"], *([n, "red", "ask Sam"] for n in range(1, 9))]
    book = xlsx({"colours": [["colour", "hex"], ["red", "#d8402f"]], "squares": squares})
    game = playpress.load(save(tmp_path, {"race.xlsx": book}) / "race.xlsx")
    assert {square.action for square in game.squares} == {None}

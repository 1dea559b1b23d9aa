"""A game is read by the conventions of its format, and a lone table by those of the old kit."""

import shutil

import pytest

import playpress
from playpress.content.migrations.settings import Conventions
from playpress.pipeline.comparing import reading_of
from playpress.pipeline.loading import read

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
def test_a_folder_and_its_copy_have_the_conventions_of_its_format(tmp_path, settings, expected):
    playpress.new(tmp_path / "copy", from_=deck(tmp_path / "game", settings))
    for name in ("game", "copy"):
        found = read(tmp_path / name).inputs.conventions
        assert (found.prints_all, found.markup, found.finds_flash_cards) == expected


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
        return read(lone, reading_of([since], out)).inputs.conventions.prints_all

    assert [prints_all(since) for since in (old, kit.folder, kit.version)] == [number == 3] * 3
    shutil.rmtree(kit.folder)
    assert prints_all(kit.version) == (number == 3)

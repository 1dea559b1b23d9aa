import tomllib

import openpyxl
import pytest
from click.testing import CliRunner

from playpress.cli import main
from playpress.content.model.findings import Source
from playpress.content.model.words import Words
from playpress.content.reading.toml import TomlDocument
from playpress.content.writing.words_file import words_file
from playpress.pipeline.loading import SHIPPED, load, read
from tests.content.saving import TOWN, edit, picture, rows_of, save, xlsx


def new(*arguments):
    return CliRunner().invoke(main, ["new", *map(str, arguments)], catch_exceptions=False)


def names(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def town(tmp_path):
    cards = "Our cards\nfrom,to,points,notes\nCafé,Toy Shop,2,=1+1\n"
    more = {"destination_cards.csv": cards, "art/zoo.png": picture(), "ideas.txt": "More lions"}
    return edit(save(tmp_path / "town", TOWN | more), "attractions.csv", "lion", "art/zoo.png")


@pytest.mark.parametrize("options", [(), ("--workbook",), ("--tables-only",)])
@pytest.mark.parametrize("game", SHIPPED)
def test_a_copy_is_the_same_game(tmp_path, game, options):
    assert new(tmp_path / "mine", "--from", game, *options).exit_code == 0
    reading = read(tmp_path / "mine")
    assert (reading.findings, reading.game) == ((), load(game))


def test_lets_go_is_copied_by_default_with_every_word_to_translate(tmp_path, lets_go):
    def count(table):
        return sum(count(value) if isinstance(value, dict) else 1 for value in table.values())

    assert "playpress build" in new(tmp_path).output
    assert count(tomllib.loads((tmp_path / "words.toml").read_text("utf-8"))) == len(
        lets_go.words.phrases
    )
    assert (tmp_path / "rulebook.md").read_text("utf-8") == lets_go.rulebook.text


def test_tables_only_leaves_out_the_words_and_the_rulebook(tmp_path):
    new(tmp_path, "--from", "just-go", "--tables-only")
    assert names(tmp_path) == {"game.toml", "colours.csv", "squares.csv"}


def test_words_from_several_files_are_merged_with_their_comments():
    texts = ('# Cards\n[cards]\n# In a corner\nwild = "Wild"\n', '[cards]\nleft = "#1"  # Short\n')
    phrases = {"cards.left": "Übrig", "cards.wild": "Wild", "cards.wild.odd": '"'}
    words = Words(phrases, phrases)
    written = words_file(words, (TomlDocument(Source(), text) for text in texts)).decode()
    assert '# Cards\n[cards]\n# In a corner\nwild = "Wild"\n# Short\nleft = "Übrig"\n' in written
    assert tomllib.loads(written)["cards"]["wild.odd"] == '"'


def test_a_users_files_are_kept_as_they_are_but_not_their_kits_or_links(town, tmp_path):
    own = names(town)
    save(town, {"output/town/kit.pdf": "", ".git/HEAD": "", "~$x.xlsx": "", "../secret": ""})
    (town / "link").symlink_to(tmp_path / "secret")
    new(tmp_path / "copy", "--from", town, "--tables-only")
    assert names(tmp_path / "copy") == own
    assert all(
        (tmp_path / "copy" / name).read_bytes() == (town / name).read_bytes() for name in own
    )


def test_the_workbook_has_frozen_headers_drop_down_lists_and_the_users_notes(town, tmp_path):
    new(tmp_path / "copy", "--from", town, "--workbook")
    assert load(tmp_path / "copy") == load(tmp_path / "copy/copy.xlsx") == load(town)
    assert not list((tmp_path / "copy").glob("*.csv"))
    book = openpyxl.load_workbook(tmp_path / "copy/copy.xlsx")
    cards, spots = book["destination_cards"], book["spots"]
    assert (spots.freeze_panes, cards.freeze_panes) == ("A2", "A3")
    assert (cards["C3"].value, cards["D3"].value, cards["D3"].data_type) == (2, "=1+1", "s")
    lists = {str(each.sqref)[0]: each.formula1 for each in spots.data_validations.dataValidation}
    assert {column: source.split(":")[0] for column, source in lists.items()} == {
        "A": "'attractions'!$A$2",
        "B": "'attractions'!$A$2",
        "C": "'colours'!$A$2",
    }


def test_a_workbook_given_alone_becomes_a_folder(tmp_path):
    sheets = {name[:-4]: rows_of(text) for name, text in TOWN.items() if name.endswith(".csv")}
    save(tmp_path, {"town.xlsx": xlsx(sheets), "other.xlsx": xlsx({"a": [["private"]]})})
    new(tmp_path / "copy", "--from", tmp_path / "town.xlsx", "--tables-only")
    assert names(tmp_path / "copy") == {"game.toml", "town.xlsx"}
    assert load(tmp_path / "copy") == load(tmp_path / "town.xlsx")


def test_a_folder_that_is_not_empty_is_refused(town):
    before = names(town)
    result = new(town)
    assert (result.exit_code, names(town)) == (1, before)
    assert "folder-not-empty" in result.stderr


def test_a_game_that_cannot_be_read_leaves_no_folder(tmp_path):
    result = new(tmp_path / "mine", "--from", "letsgo")
    assert (result.exit_code, (tmp_path / "mine").exists()) == (1, False)
    assert '"lets-go"' in result.stderr

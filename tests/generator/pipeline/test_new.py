import re
import tomllib

import openpyxl
import pytest
from click.testing import CliRunner

import playpress
from playpress.cli import main
from playpress.content.model.findings import Source
from playpress.content.model.words import Words
from playpress.content.reading.toml import TomlDocument
from playpress.content.writing.words_file import words_file
from playpress.pipeline.loading import SHIPPED, load, read
from tests.content.saving import TOWN, edit, picture, rows_of, save, xlsx
from tests.paper import page_texts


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


def phrases_in(table):
    return sum(phrases_in(value) if isinstance(value, dict) else 1 for value in table.values())


def test_lets_go_is_copied_by_default_with_every_word_commented_out(tmp_path, lets_go):
    assert "playpress build" in new(tmp_path).output
    words = (tmp_path / "words.toml").read_text("utf-8")
    assert phrases_in(tomllib.loads(words)) == 0
    uncommented = re.sub(r'(?m)^# (?=[\w."-]+ = ")', "", words)
    assert phrases_in(tomllib.loads(uncommented)) == len(lets_go.words.phrases)
    assert len((tmp_path / "rulebook.md").read_text("utf-8").splitlines()) < 10
    assert load(tmp_path) == lets_go


def test_a_copy_of_a_copy_has_the_same_words_with_its_users_phrases_and_comments(tmp_path):
    new(tmp_path / "one")
    edit(tmp_path, "one/words.toml", '# wild = "Wild"', '# As Gran says\nwild = "Joker"')
    new(tmp_path / "two", "--from", tmp_path / "one")
    one, two = ((tmp_path / name / "words.toml").read_text("utf-8") for name in ("one", "two"))
    assert one == two
    assert load(tmp_path / "two").words.given == {"cards.wild": "Joker"}


@pytest.mark.parametrize("game", ["just-go", "lets-go"])
def test_what_is_written_out_is_the_games_own_and_prints_as_the_shipped_text_does(tmp_path, game):
    new(tmp_path, "--from", game, "--write-out", "rulebook,words")
    copy, shipped = load(tmp_path), load(game)
    assert (copy.rulebook.is_shipped, copy.rulebook.text) == (False, shipped.rulebook.text)
    assert copy.words.given == shipped.words.phrases
    assert playpress.diff(game, tmp_path).settings == ()


def test_a_users_text_stands_around_the_shipped_rulebook_and_is_written_out_with_it(tmp_path):
    new(game := tmp_path / "game", "--from", "just-go")
    around = "# Before\n\nFor {{ players.max }} cousins.\n{{ shipped_rulebook }}\nGran starts.\n"
    edit(game, "rulebook.md", "{{ shipped_rulebook }}\n", around)
    new(tmp_path / "whole", "--from", game, "--write-out", "rulebook")
    assert "shipped_rulebook" not in (tmp_path / "whole/rulebook.md").read_text("utf-8")
    for name in ("game", "whole"):
        kit = playpress.build(tmp_path / name, tmp_path / "out", only="rulebook", formats="pdf")
        printed = " ".join(page_texts(kit.folder / "rulebook.pdf"))
        assert re.search("For 4 cousins.*Winning.*Gran starts", printed, re.DOTALL)


def test_a_fault_below_the_shipped_rulebook_is_told_by_its_own_line(tmp_path):
    new(tmp_path, "--from", "just-go")
    (tmp_path / "rulebook.md").write_text("{{ shipped_rulebook }}\n\n{{ gran }}\n")
    [found] = playpress.check(tmp_path, games=1).findings
    assert (found.code, found.row) == ("template-undefined", 3)


def test_a_taken_in_rulebook_follows_a_track_that_gains_actions(tmp_path):
    new(tmp_path, "--from", "just-go")
    edit(tmp_path, "rulebook.md", "{{ shipped_rulebook }}", "{{ shipped_rulebook }}\nHave fun.")
    edit(tmp_path, "squares.csv", "square,colour\n1,red", "square,colour,action\n1,red,go to 9")
    assert "in actions" in load(tmp_path).rulebook.written_out


def test_words_from_several_files_are_merged_with_their_comments():
    texts = ('# Cards\n[cards]\n# In a corner\nwild = "Wild"\n', '[cards]\nleft = "#1"  # Short\n')
    words = Words({"cards.wild": "Wild"}, {"cards.left": "Übrig", "cards.wild.odd": '"'})
    written = words_file(words, [TomlDocument(Source(), t) for t in texts], None, False).decode()
    assert '# Cards\n[cards]\n# In a corner\n# wild = "Wild"\n# Short\nleft = "Übrig"\n' in written
    assert tomllib.loads(written)["cards"]["wild.odd"] == '"'


def test_a_users_files_are_kept_as_they_are_but_not_their_kits_or_links(town, tmp_path):
    own = names(town)
    save(town, {"output/town/kit.pdf": "", ".git/HEAD": "", "~$x.xlsx": "", "../secret": ""})
    (town / "link").symlink_to(tmp_path / "secret")
    new(tmp_path / "copy", "--from", town, "--tables-only")
    assert names(tmp_path / "copy") == own
    edit(town, "game.toml", "format = 1", "format = 3")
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


@pytest.mark.parametrize("slip", ["{{ shiped_rulebook }}", "{{ shipped_rulebook | upper }}"])
def test_a_slip_in_taking_in_the_shipped_rulebook_is_named(slip, copy_of):
    game = copy_of("just-go")
    (game / "rulebook.md").write_text(f"# Ours\n\n{slip}")
    with pytest.raises(playpress.GameError, match=r"line 3.*Write \{\{ shipped_rulebook \}\}"):
        playpress.load(game)

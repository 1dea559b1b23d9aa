import json
import shutil

import pytest
from click.testing import CliRunner

import playpress
from playpress.changes.play import ComparedFigure
from playpress.cli import main
from playpress.simulation.estimates import Estimate, share
from tests.generator.changes.editing import rename, rewrite, sort_backwards


def run(*arguments):
    return CliRunner().invoke(main, ["diff", *map(str, arguments)], catch_exceptions=False)


def texts(found):
    return [said.text for said in found.descriptions]


@pytest.fixture
def cards(tmp_path):
    table = tmp_path / "pets.csv"
    table.write_text("title,text,count\nCat,Purrs.,2\nDog,Barks.,1\n", encoding="utf-8")
    return table


def test_three_numbers_list_three_components_in_the_games_words(copy_of):
    game = copy_of("lets-go")
    rewrite(game / "destination_cards.csv", "Castle,Library,1", "Castle,Library,3")
    rewrite(game / "journey_cards.csv", "journey,red,3,3", "journey,red,3,5")
    rewrite(game / "spots.csv", "Castle,Museum,blue,4", "Castle,Museum,blue,6")
    result = run("lets-go", game, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["added"], found["removed"]) == (0, [], [])
    assert found["changed"] == [
        "destination/castle-library",
        "journey/red-3",
        "spot/castle-museum-blue",
    ]
    assert [said["text"] for said in found["descriptions"]] == [
        "Castle to Library: 1 → 3 points",
        "red 3: two more (3 → 5)",
        "Castle to Museum: Spot blue 4 → blue 6",
    ]


def test_sorting_the_tables_changes_nothing(copy_of):
    sort_backwards(game := copy_of("lets-go"))
    result = run("lets-go", game)
    assert result.exit_code == 0
    assert result.stdout.endswith(": nothing changed.\n")


def test_a_new_colour_or_name_is_one_change_under_two_ids(copy_of):
    game = copy_of("lets-go")
    rewrite(game / "spots.csv", "Castle,Museum,blue,4", "Castle,Museum,yellow,4")
    rename(game, "Zoo", "Safari")
    found = playpress.diff("lets-go", game)
    assert {"spot/castle-museum-yellow", "attraction/safari"} <= set(found.added)
    assert {"spot/castle-museum-blue", "attraction/zoo"} <= set(found.removed)
    assert [said.text for said in found.descriptions if said.kind != "destination"] == [
        "Zoo: now Safari",
        "Castle to Museum: Spot blue 4 → yellow 4",
    ]


def test_a_changed_rule_is_told_once_with_the_modes_that_it_reaches(copy_of):
    game = copy_of("lets-go")
    rewrite(game / "game.toml", "target = 12", "target = 10")
    rewrite(game / "game.toml", "age = 5", "age = 6")
    found = playpress.diff("lets-go", game)
    assert found.settings == ("age: 5 → 6", "target: 12 → 10, in advanced")
    assert not found.changed


def test_old_is_a_kit_its_manifest_or_its_code_in_any_case(cards, tmp_path):
    out = tmp_path / "out"
    kit = playpress.build(cards, out, check=False)
    earlier = shutil.copytree(kit.folder, out / "printed")
    rewrite(cards, "Barks.", "Digs.")
    cards = cards.rename(tmp_path / "animals.csv")
    playpress.build(cards, out, check=False)
    shutil.rmtree(kit.folder)
    for old in (earlier, earlier / "manifest.json", kit.version, kit.version.lower()):
        assert "Dog: text Barks. → Digs." in texts(playpress.diff(old, cards, out=out))


def test_a_kit_without_its_tables_is_compared_by_its_manifest(cards, tmp_path):
    kit = playpress.build(cards, tmp_path / "out", check=False)
    moved = shutil.move(kit.folder, tmp_path / "moved")
    rewrite(cards, "Dog,Barks.,1", "Dog,Digs.,1\nEel,Swims.,3")
    found = playpress.diff(moved, cards, out=tmp_path / "elsewhere")
    assert (found.added, found.removed, found.changed) == (("card/eel",), (), ("card/dog",))
    assert found.settings is None
    with pytest.raises(playpress.GameError, match="version-not-kept"):
        playpress.diff(moved, cards, out=tmp_path / "elsewhere", simulate=True)


def test_tables_are_taken_for_the_players_that_the_kit_was_built_for(tmp_path):
    kit = playpress.build("just-go", tmp_path, players=2, only="tokens", check=False)
    found = playpress.diff(kit.folder, "just-go")
    assert (found.added, found.removed, found.changed) == ((), (), ())


def test_a_mistyped_code_is_refused_with_the_nearest_that_is_kept(cards, tmp_path):
    code = playpress.build(cards, tmp_path / "out", check=False).version
    result = run(f"{code[:-1]}0", cards, "--out", tmp_path / "out", "--json")
    (finding,) = json.loads(result.stdout)["findings"]
    assert (result.exit_code, finding["code"]) == (1, "version-unknown")
    assert f'Did you mean "{code}"?' in finding["message"]


@pytest.mark.parametrize("old", ["", "no/such/game", "x" * 5000, "missing.json"])
def test_what_is_no_version_is_refused_without_a_traceback(old, cards, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(old, cards).exit_code == 1


def test_options_of_play_need_simulate():
    assert run("just-go", "just-go", "--games", 5).exit_code == 2


def test_the_same_game_on_the_same_seeds_differs_in_nothing():
    (played,) = playpress.diff("just-go", "just-go", simulate=True, games=50).simulations
    assert played.old == played.new
    assert played.beyond_noise == ()


def test_a_far_target_makes_games_longer_beyond_noise(copy_of):
    game = copy_of("lets-go")
    rewrite(game / "game.toml", "target = 8", "target = 12")
    result = run("lets-go", game, "--simulate", "--mode", "basic", "--games", 60)
    (line,) = [line for line in result.stdout.splitlines() if "Turns in all" in line]
    assert line.endswith("beyond noise")
    assert " +" in line


def test_noise_is_judged_by_the_size_of_the_sample():
    assert not ComparedFigure("wins", share(50, 100), share(60, 100)).beyond_noise
    assert ComparedFigure("wins", share(500, 1000), share(600, 1000)).beyond_noise
    assert not ComparedFigure("stalls", share(0, 100), share(2, 100)).beyond_noise
    assert not ComparedFigure("turns", Estimate(20, 1), Estimate(40, 1)).beyond_noise

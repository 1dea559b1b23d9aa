"""`--set` is an edit that is never saved, and `sweep` is `simulate` for each value."""

import csv
import json

import pytest
from click.testing import CliRunner

import playpress
from playpress.cli import main
from playpress.content.model.findings import GameError
from playpress.content.reading.overrides import overridden, parse_overrides, parse_variations
from playpress.pipeline.loading import canonical_files, scratch_game
from tests.paper import edit, manifest_of
from tests.stored_data import ROOT


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


@pytest.mark.parametrize(
    ("setting", "mode", "file", "old", "new"),
    [
        ("target=10", None, "game.toml", "target = 8", "target = 10"),
        ("Target=9", "advanced", "game.toml", "target = 12", "target = 9"),
        ("advanced.target=9", None, "game.toml", "target = 12", "target = 9"),
        ("finish_round=yes", None, "game.toml", "target = 8", "target = 8\nfinish_round = true"),
        ("ending=board", None, "game.toml", "target = 8", 'target = 8\nending = "board"'),
        ("markers=15", None, "game.toml", "markers = 20", "markers = 15"),
        ("markers=15", "variation-b", "game.toml", "markers = 12", "markers = 15"),
        ("journey/wild=9", None, "journey_cards.csv", "wild,,,6", "wild,,,9"),
        ("journey/wild=0", None, "journey_cards.csv", "wild,,,6", "wild,,,0"),
    ],
)
def test_a_setting_gives_the_game_that_editing_it_would(
    lets_go, copy_of, setting, mode, file, old, new
):
    folder = copy_of("lets-go", texts=False)
    edit(folder / file, old, new)
    assert overridden(lets_go, parse_overrides(setting), mode) == playpress.load(folder)


def test_a_race_and_a_deck_can_be_set_too(just_go):
    assert overridden(just_go, parse_overrides("throw=[1, 1, 2]"), None).mode().dice.faces == (
        1,
        1,
        2,
    )
    deck = playpress.load(ROOT / "docs/example-deck")
    one, other = deck.cards[:2]
    changed = overridden(deck, {one.id: 7, other.id: 0}, None)
    with scratch_game(canonical_files(changed)) as stored:
        assert stored.game.card_counts == {**changed.card_counts, one.id: 7}
    assert other.id not in changed.card_counts


def test_a_kit_is_built_with_a_setting_and_known_by_its_code(tmp_path):
    options = {"check": False, "formats": "pdf", "only": "journey/wild"}
    kit = playpress.build("lets-go", tmp_path, set="journey/wild=2", **options)
    counts = {entry["id"]: entry["count"] for entry in manifest_of(kit.folder)["components"]}
    assert counts["journey/wild"] == 2
    assert playpress.diff("lets-go", kit.version, out=tmp_path).changed == ("journey/wild",)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["simulate", "--set", "targt=9"], 1, 'Did you mean "target"?'),
        (["simulate", "--set", "journey/wilds=9"], 1, 'Did you mean "journey/wild"?'),
        (["simulate", "--set", "target=0"], 1, "--set target"),
        (["simulate", "--set", "hand=many"], 1, "--set hand"),
        (["simulate", "--set", "expert.hand=3"], 1, "no mode 'expert'"),
        (["simulate", "--set", "target"], 2, "a key and a value"),
        (["simulate", "--set", "hand=4", "--set", "hand=5"], 2, "twice"),
        (["build", "--set", "target=-1"], 1, "--set target"),
        (["sweep", "--vary", "target=12..6"], 2, "upwards"),
        (["sweep", "--vary", "target=1..99", "--vary", "hand=1..9"], 2, "891 combinations"),
        (["sweep", "--vary", "target=6,x"], 1, "--vary target"),
        (["sweep", "--vary", "players=2..5"], 1, "not 5"),
        (["sweep", "--vary", "hand=5,30", "--players", "4"], 1, "With hand=30, basic cannot"),
        (["sweep", "--vary", "hand=4,5", "--set", "hand=3"], 2, "both fixed and varied"),
    ],
)
def test_a_bad_setting_gets_a_clear_error(words, status, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(words[0], "lets-go", *words[1:])
    assert (result.exit_code, said in " ".join(result.output.split())) == (status, True)


def test_values_are_ranges_and_lists():
    assert parse_variations(["a=1,4..6", "b=true, deck", "c=[1,2],d6"]) == {
        "a": [1, 4, 5, 6],
        "b": [True, "deck"],
        "c": [[1, 2], "d6"],
    }


def test_each_row_of_a_grid_is_what_simulate_gives_on_the_same_seeds():
    words = ["--vary", "target=4..5", "--vary", "journey/wild=2,8", "--games", 15, "--seed", 3]
    rows = json.loads(run("sweep", "lets-go", *words, "--json").stdout)["rows"]
    assert [tuple(row["set"].values()) for row in rows] == [(4, 2), (4, 8), (5, 2), (5, 8)]
    for row in rows:
        alone = playpress.simulate("lets-go", set=row.pop("set"), games=15, seed=3)
        assert row == json.loads(json.dumps(alone.as_json()))


def test_the_files_hold_the_figures_and_overwrite_nobody_elses(tmp_path):
    asked = {"vary": {"players": [2, 3]}, "games": 20, "out": tmp_path}
    sweep = playpress.sweep("lets-go", **asked)
    with (tmp_path / "sweep.csv").open(encoding="utf-8") as file:
        two, three = csv.DictReader(file)
    assert (two["players"], two["seat_3_wins"]) == ("2", "")
    assert float(three["mean_turns"]) == pytest.approx(sweep.rows[1].simulation.mean_turns)
    assert (
        float(three["mean_turns_low"])
        < float(three["mean_turns"])
        < float(three["mean_turns_high"])
    )
    assert "Seat 3 wins by players" in (tmp_path / "sweep.html").read_text(encoding="utf-8")
    mine = tmp_path / "mine/sweep.csv"
    mine.parent.mkdir()
    mine.write_text("my own")
    with pytest.raises(GameError, match="file-in-the-way"):
        playpress.sweep("lets-go", **asked | {"out": mine.parent})
    assert mine.read_text() == "my own"


def test_a_sweep_says_which_key_made_no_difference():
    words = ["--mode", "variation-c", "--vary", "target=6,9", "--vary", "hand=4,5", "--games", 1]
    said = run("sweep", "lets-go", *words).stdout
    assert "target made no difference in variation-c." in said
    assert "hand made no" not in said


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--set", "advanced.target=14"], "is a key of advanced, but basic was played"),
        (["--mode", "variation-b", "--set", "target=3"], "makes no difference in variation-b"),
        (["--bot", "expert", "--bot", "sensible"], "Seat 1 (expert) wins"),
        (["--set", "players=3"], "give --players"),
        (["--set", "wild=3"], 'Did you mean "journey/wild"?'),
    ],
)
def test_simulate_says_what_became_of_an_option(options, said):
    assert said in run("simulate", "lets-go", "--games", 3, *options).output


def test_a_key_that_a_mode_takes_over_is_no_idle_one():
    played = playpress.simulate("lets-go", mode="advanced", games=2, set="basic.hand=6")
    assert played.caveats == ()


def test_every_simulation_says_which_cards_the_bots_leave_out(tmp_path):
    playpress.new(tmp_path / "own", from_="lets-go")
    cards = tmp_path / "own/journey_cards.csv"
    rows = cards.read_text(encoding="utf-8-sig").splitlines()
    rows = [f"{rows[0]},text", *rows[1:], "Detour,,,2,Move a marker."]
    cards.write_text("\n".join(rows), encoding="utf-8")
    for words in (
        ["simulate"],
        ["sweep", "--vary", "target=6-7"],
        ["diff", "lets-go", "--simulate"],
    ):
        said = run(*words, tmp_path / "own", "--games", 3).output
        assert said.count("The bots play without Detour") == 1


def test_a_second_row_of_a_card_is_told_as_new_copies(tmp_path):
    playpress.new(tmp_path / "own", from_="lets-go")
    edit(tmp_path / "own/journey_cards.csv", "wild,,,6", "wild,,,6\nwild,,,2")
    changes = playpress.diff("lets-go", tmp_path / "own").descriptions
    assert [said.text for said in changes] == ["Wild: new, 2 copies"]

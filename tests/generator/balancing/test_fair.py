"""`balance --fair` takes the first player's advantage away."""

import pytest

import playpress
from playpress.balancing import search
from playpress.balancing.aims import Aims, Evaluator
from playpress.editing.text_files import mode_edits, with_keys
from playpress.kinds.registry import kind_of
from playpress.kinds.routes.tuning import RouteTuner
from playpress.pipeline.balancing import BalanceOptions, propose_changes
from playpress.runtime.progress import no_progress


@pytest.mark.full
def test_fair_seats_hold_on_ten_thousand_fresh_games(tmp_path):
    fair = playpress.balance("lets-go", tmp_path / "fair", fair=True).folder
    for players in (2, 3, 4):
        played = playpress.simulate(fair, players=players, games=10_000, seed=999)
        assert played.win_share == pytest.approx([1 / players] * players, abs=0.03)


def test_an_unfair_game_gets_finish_round_only_on_request(tmp_path, lets_go, monkeypatch):
    monkeypatch.setattr(search, "FAIR_BEFORE", 600)
    monkeypatch.setattr(search, "FAIR_AFTER", 600)
    monkeypatch.setattr(search, "FAIR_GAMES", 600)
    game = lets_go.narrowed("basic").with_keys("basic", {"target": 3})
    asked = {"players": 2, "turns": (3, 20)}
    assert playpress.balance(game, tmp_path / "plain", **asked).folder is None
    fair = playpress.balance(game, tmp_path / "fair", fair=True, **asked)
    assert playpress.load(fair.folder) == game.with_keys("basic", {"finish_round": True})


def test_seats_are_evened_out_after_another_fault_is_mended(lets_go, monkeypatch):
    for module, name in (
        (search, "FAIR_BEFORE"),
        (search, "FAIR_AFTER"),
        (search, "FAIR_GAMES"),
    ):
        monkeypatch.setattr(module, name, 600)
    game = lets_go.narrowed("basic").with_keys("basic", {"target": 3, "markers": 4})
    options = BalanceOptions(turns=(3, 20), players=2, fair=True)
    tuned = propose_changes(game, options, no_progress).after.game
    assert tuned.markers > 4
    assert tuned.mode().finish_round


@pytest.mark.parametrize("modes", ["", "[modes.advanced]\ntarget = 10\n"])
def test_a_key_set_in_a_file_that_leaves_modes_out_loses_none(copy_of, modes):
    file = copy_of("lets-go") / "game.toml"
    file.write_text(f'kind = "routes"\n{modes}')
    old = playpress.load(file.parent)
    new = old.with_keys("basic", {"finish_round": True})
    file.write_bytes(with_keys(file.read_bytes(), mode_edits(old, new, "finish_round")))
    assert playpress.load(file.parent) == new


def evaluator(game, **aims):
    kind, aims = kind_of(game), Aims(game.mode(), (2,), **aims)
    return Evaluator(kind, (), aims, (), 5, no_progress)


def test_games_that_are_played_in_parts_are_those_played_at_once(lets_go):
    judge = evaluator(lets_go, turns=(12, 20))
    in_parts = judge.evaluate(lets_go, 30, "", lambda sure: False)
    assert in_parts.simulations[0].games == 30
    assert in_parts == judge.evaluate(lets_go, 30, "")


@pytest.mark.parametrize(("most", "games"), [(8, 20), (14.2, 80)])
def test_play_stops_early_only_for_a_miss_that_is_beyond_doubt(lets_go, most, games):
    """Two players take 14.3 turns each."""
    judged = evaluator(lets_go, turns=(3, most), discarding=1).evaluate(lets_go, 80, "", bool)
    assert judged.simulations[0].games == games


def test_no_round_is_finished_in_a_mode_without_a_target(lets_go):
    assert "unfair" not in RouteTuner(lets_go, lets_go.mode("variation-b"), 0).remedies

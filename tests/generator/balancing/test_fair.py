"""`balance --fair` takes the first player's advantage away."""

import pytest

import playpress
from playpress.balancing import proposal, search
from playpress.editing.text_files import mode_edits, with_keys


@pytest.mark.full
def test_fair_seats_hold_on_ten_thousand_fresh_games(tmp_path):
    fair = playpress.balance("lets-go", tmp_path / "fair", fair=True).folder
    for players in (2, 3, 4):
        played = playpress.simulate(fair, players=players, games=10_000, seed=999)
        assert played.win_share == pytest.approx([1 / players] * players, abs=0.03)


def test_an_unfair_game_gets_finish_round_only_on_request(tmp_path, lets_go, monkeypatch):
    monkeypatch.setattr(proposal, "FAIR_BEFORE", 600)
    monkeypatch.setattr(proposal, "FAIR_AFTER", 600)
    monkeypatch.setattr(search, "FAIR_GAMES", 600)
    game = lets_go.narrowed("basic").with_keys("basic", {"target": 3})
    asked = {"players": 2, "turns": (3, 20)}
    assert playpress.balance(game, tmp_path / "plain", **asked).folder is None
    fair = playpress.balance(game, tmp_path / "fair", fair=True, **asked)
    assert playpress.load(fair.folder) == game.with_keys("basic", {"finish_round": True})


@pytest.mark.parametrize("modes", ["", "[modes.advanced]\ntarget = 10\n"])
def test_a_key_set_in_a_file_that_leaves_modes_out_loses_none(copy_of, modes):
    file = copy_of("lets-go") / "game.toml"
    file.write_text(f'kind = "routes"\n{modes}')
    old = playpress.load(file.parent)
    new = old.with_keys("basic", {"finish_round": True})
    file.write_bytes(with_keys(file.read_bytes(), mode_edits(old, new, "finish_round")))
    assert playpress.load(file.parent) == new

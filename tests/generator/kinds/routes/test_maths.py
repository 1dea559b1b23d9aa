"""Games that are dealt for a range of numbers, or for some times tables."""

import json
from dataclasses import replace
from random import Random

import pytest

import playpress
from playpress.content.kinds.routes.model import CardType, JourneyCard
from playpress.content.model.options import Maths
from playpress.kinds.routes.maths import with_maths
from tests.stored_data import FIRST_LETS_GO
from tests.with_kind import check_tables, simulate

full = pytest.mark.full
USUAL = [Maths(10), Maths(20), Maths(100), Maths(times=(2, 5, 10))]
OTHERS = [Maths(times=(n,)) for n in range(2, 13)] + [Maths(times=tuple(range(2, 13)))]


@pytest.mark.parametrize("maths", [*USUAL, *(pytest.param(m, marks=full) for m in OTHERS)], ids=str)
def test_the_spots_and_cards_suit_each_other(lets_go, maths):
    game = with_maths(lets_go, maths, Random(0))
    assert list(check_tables(game)) == []
    for players in (2, 4):
        played = simulate(game, players=players, games=100)
        assert (played.discard_share < 0.25, played.stalled_share) == (True, 0)
    prices = [spot.number for spot in game.spots]
    if maths.numbers:
        assert 0.9 * maths.numbers <= max(prices) <= maths.numbers
    else:
        facts = {table * factor for table in maths.times for factor in range(2, 13)}
        assert set(prices) <= facts


@full
@pytest.mark.parametrize("maths", [*USUAL, *OTHERS], ids=str)
def test_a_new_game_passes_the_whole_check(maths, tmp_path):
    made = playpress.new(tmp_path / "game", numbers=maths.numbers, times=maths.times)
    assert (made.findings, playpress.check(made.folder).findings) == ((), ())


def test_a_game_of_times_tables_multiplies_in_every_mode_and_every_turn(tmp_path):
    model = playpress.new(tmp_path / "model").folder
    settings = "players = [2, 2]\n[modes.advanced]\n[modes.basic]\n"
    (model / "game.toml").write_text(settings, encoding="utf-8")
    game = playpress.load(playpress.new(tmp_path / "game", from_=model, times="5, 2").folder)
    assert {mode.operation for mode in game.modes} == {"multiply"}
    playpress.simulate(game, mode="advanced", games=5, log=tmp_path / "log")
    head, *events = map(json.loads, (tmp_path / "log").read_text(encoding="utf-8").splitlines())
    paid = [(event["values"], event["spot"]) for event in events if event.get("action") == "secure"]
    assert len(paid) > 20
    assert all(a * b == head["spots"][spot]["number"] for (a, b), spot in paid)


def test_with_ladders_the_maths_goes_on_a_track(tmp_path):
    game = playpress.load(playpress.new(tmp_path / "game", times=[7], ladders=1).folder)
    asked = {(square.text, square.answer) for square in game.squares if square.text}
    assert asked == {(f"{n} × 7", str(7 * n)) for n in range(2, 13)}


def test_a_card_that_goes_into_no_spot_is_reported(lets_go):
    game = with_maths(lets_go, Maths(times=(2,)), Random(0))
    eleven = JourneyCard(CardType.NUMBERED, game.colours[0], 11)
    game = replace(game, journey_cards=(*game.journey_cards, eleven))
    assert [found.code for found in check_tables(game)] == ["card-no-factor"]


def test_a_rulebook_that_only_adds_is_reported(lets_go):
    game = with_maths(lets_go, Maths(times=(2,)), Random(0))
    old = replace(game.rulebook, text=(FIRST_LETS_GO / "rulebook.md").read_text("utf-8"))
    assert [found.code for found in check_tables(replace(game, rulebook=old))] == [
        "rulebook-outgrown"
    ]

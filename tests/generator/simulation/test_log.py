import json
from dataclasses import replace

import pytest

from playpress.content.model.findings import GameError
from tests.generator.kinds.race.tracks import JUST_GO, track
from tests.generator.kinds.routes.rules.positions import LETS_GO, TOWN, mode
from tests.generator.simulation.referee import verify
from tests.with_kind import simulate

MODES = [*LETS_GO.modes, mode("variation-c-intermediate", clear_roads_undoes=True)]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "games.jsonl"


@pytest.mark.parametrize("bot", ["sensible", "blocker", "random", "expert"])
@pytest.mark.parametrize("rules", MODES, ids=lambda rules: rules.name)
def test_a_referee_verifies_every_move_of_lets_go(rules, bot, log):
    players, games = (2, 20) if rules.taboo else (3, 2)
    played = simulate(LETS_GO, mode=rules, players=players, games=games, bot=bot, log=log)
    assert sum(end["turns"] for end in verify(log)) == pytest.approx(played.mean_turns * games)


@pytest.mark.parametrize("name", ["basic", "advanced", "variation-b"])
def test_a_referee_verifies_games_in_which_the_decks_run_dry(name, log):
    simulate(TOWN, mode=mode(name, hand=8, target=30), players=4, games=6, log=log)
    assert {end["ending"] for end in verify(log)} <= {"stalled", "deck"}


@pytest.mark.parametrize(
    "rules",
    [
        mode("basic", finish_round=True),
        mode("intermediate", finish_round=True, clear_roads_undoes=True, target=3),
        mode("basic", markers=4),
        mode("variation-b", dice=True),
        mode("variation-c", dice=True, ending="deck"),
    ],
)
def test_a_referee_verifies_house_rules_with_a_different_bot_in_each_seat(rules, log):
    simulate(LETS_GO, mode=rules, games=4, bot="expert,blocker,sensible", log=log)
    ends, head = verify(log), json.loads(log.read_text().splitlines()[0])
    assert head["bots"] == ["expert", "blocker", "sensible"]
    assert head["markers"] == (rules.markers or 20)
    if rules.finish_round:
        assert {(end["ending"], end["turns"] % 3) for end in ends} == {("target", 0)}
    if rules.ending == "deck":
        assert {end["ending"] for end in ends} == {"deck"}


@pytest.mark.parametrize("game", [JUST_GO, track("abaabbcacbbcabc")])
@pytest.mark.parametrize("name", ["standard", "original"])
def test_a_referee_verifies_every_move_of_a_race(game, name, log):
    simulate(game, mode=name, players=4, games=10, log=log)
    assert len(verify(log)) == 10


@pytest.mark.parametrize("forged", [{"values": [99]}, {"drawn": []}, {"seat": 1}, {"hand": []}])
def test_the_referee_catches_a_forged_move(forged, log):
    simulate(LETS_GO, games=1, log=log)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    single = (line for line in lines if line.get("seat") == 0 and len(line.get("values", [])) == 1)
    next(single).update(forged)
    log.write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(AssertionError):
        verify(log)


def test_a_log_changes_no_figure_and_its_figures_are_those_reported(log):
    rules = mode("variation-b", hand=4)
    played = simulate(TOWN, mode=rules, players=3, games=60, log=log, bot="random")
    assert played == simulate(TOWN, mode=rules, players=3, games=60, bot="random")
    winners = [end["winners"] for end in verify(log)]
    assert played.ties.value == sum(len(seats) > 1 for seats in winners) / 60
    shares = [sum((seat in seats) / len(seats) for seats in winners) / 60 for seat in range(3)]
    assert played.win_share == pytest.approx(shares)


def test_a_games_own_seed_replays_it(log):
    simulate(LETS_GO, games=3, seed=5, log=log)
    third = [
        line for line in map(json.loads, log.read_text().splitlines()) if line.get("game") == 3
    ]
    simulate(LETS_GO, games=1, seed=third[0]["seed"], log=log)
    again = [json.loads(line) | {"game": 3} for line in log.read_text().splitlines()[1:]]
    assert again == third


@pytest.mark.parametrize("content", [b"from,to,points\n", b'{"event": "mine"}\n', b"\xff\xfe"])
def test_a_log_never_overwrites_another_file(content, log):
    log.write_bytes(content)
    with pytest.raises(GameError, match="log-in-the-way"):
        simulate(JUST_GO, games=1, log=log)
    assert log.read_bytes() == content


def test_a_log_that_cannot_be_written_is_an_error(tmp_path):
    with pytest.raises(GameError, match="log-unwritable"):
        simulate(JUST_GO, games=1, log=tmp_path)


def test_a_game_that_cannot_be_dealt_leaves_no_log(log):
    with pytest.raises(GameError, match="play-cannot-deal"):
        simulate(replace(TOWN, destination_cards=()), log=log)
    assert not log.exists()

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import playpress
from playpress.cli import main
from playpress.pipeline.loading import load
from tests.generator.kinds.deck.making import EXAMPLE
from tests.generator.kinds.race.tracks import JUST_GO, track
from tests.generator.kinds.routes.rules.positions import LETS_GO, TOWN, cards, mode
from tests.with_kind import check_play

PLACES = LETS_GO.destination_cards


def found(game, name=None, players=4, games=60):
    """The one finding of a game played in one way."""
    (finding,), _ = check_play(game, mode=name or game.modes[0].name, players=players, games=games)
    return finding


def house(game=LETS_GO, name="basic", **switches):
    return replace(game, modes=(mode(name, **switches),))


def test_every_mode_is_played_at_every_player_count_and_by_both_agreements():
    _, simulations = check_play(LETS_GO, games=1)
    played = [(s.mode, s.players, s.as_json().get("clear_roads_undoes")) for s in simulations]
    assert len(set(played)) == len(played) == 8 * 3 + 3 * 3 + 1
    assert {("advanced", 4, True), ("advanced", 4, False), ("variation-d", 2, None)} < set(played)


@pytest.mark.full
def test_a_game_with_no_modes_has_nothing_to_play():
    result = playpress.check(EXAMPLE)
    assert (result.ok, result.simulations) == (True, ())


def test_sixteen_destination_cards_run_out():
    sixteen = sorted(PLACES, key=lambda card: card.points)[2:34:2]
    finding = found(replace(LETS_GO, destination_cards=sixteen), "advanced")
    assert (finding.code, Path(finding.file).name) == ("play-unfinishable", "destination_cards.csv")
    assert "the Destination Cards run out (16 cards" in finding.message


def test_cards_all_worth_one_run_out():
    ones = tuple(replace(card, points=1) for card in PLACES[:36])
    finding = found(replace(LETS_GO, destination_cards=ones), "advanced")
    assert finding.is_error
    assert "36 points, for 4 players and a target of 12" in finding.message


def test_eight_markers_run_out():
    finding = found(replace(LETS_GO, markers=8), "advanced", players=2)
    assert (finding.severity, finding.code) == ("warning", "play-stalls")
    assert "the markers run out (8 markers" in finding.message


def test_too_few_markers_to_use_up_the_deck_are_the_cause_in_variation_b():
    finding = found(LETS_GO.with_keys("variation-b", {"markers": 4}), "variation-b", players=2)
    assert "the markers run out" in finding.message
    assert "target" not in str(finding)


def test_spots_of_eight_to_twelve_waste_turns_on_discarding():
    dear = tuple(replace(spot, number=8 + at % 5) for at, spot in enumerate(LETS_GO.spots))
    finding = found(replace(LETS_GO, spots=dear))
    assert (finding.code, Path(finding.file).name) == ("play-discarding", "spots.csv")
    assert "Spots cost 8 to 12" in finding.message


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (house(replace(TOWN, spots=TOWN.spots[:2])), "cut off the ways"),
        (house(replace(TOWN, journey_cards=cards("r1 r2 b1 b2")), hand=3), "Journey Cards run out"),
        (house(replace(TOWN, journey_cards=cards("r1 b1")), hand=1), "go unpaid"),
        (track("ab" * 15), "fewer colours than players (2"),
    ],
)
def test_a_stall_is_put_down_to_its_cause(game, cause):
    findings, _ = check_play(game, mode=game.modes[0].name, players=4, games=20)
    assert cause in findings[0].message


def test_a_stretch_of_one_colour_is_named():
    assert "squares 4 to 9 are all" in found(track("bcdaaaaaabc"), players=2).message


def test_games_far_too_long_or_too_short_are_reported():
    assert found(track("abcde" * 60), players=2).code == "play-too-long"
    hurried = track("abcde" * 20).with_keys("standard", {"stall_rounds": 10})
    assert "too far off (100 squares" in found(hurried, games=10).message
    short, _ = check_play(track("abcde"), mode="standard", players=4)
    assert short[0].code == "play-too-short"


def test_a_gross_advantage_for_one_seat_is_reported():
    findings, _ = check_play(track("abc"), mode="standard", players=4)
    (unfair,) = (finding for finding in findings if finding.code == "play-unfair")
    assert "Seat 1 wins" in unfair.message


def test_taboo_with_too_few_markers_is_reported():
    finding = found(replace(LETS_GO, markers=1), "variation-d", players=2, games=200)
    assert finding.code == "play-unrewarded"


def test_a_game_that_cannot_be_dealt_is_reported_once_and_the_rest_is_played():
    findings, simulations = check_play(replace(LETS_GO, destination_cards=PLACES[:5]), games=1)
    assert [finding.code for finding in findings].count("play-cannot-deal") == 1
    assert [played.players for played in simulations if played.mode == "basic"] == [2]


@pytest.mark.parametrize("games", [1, 2, 5])
def test_a_handful_of_games_never_fails_a_sound_game(games):
    assert not any(check_play(JUST_GO, games=games, seed=seed)[0] for seed in range(40))


def test_one_trouble_in_many_modes_is_one_finding():
    (finding,), _ = check_play(track("ab" * 15), players=4, games=20)
    assert "The same holds for" in finding.message


def test_the_command_in_a_finding_replays_a_game_that_stalls(copy_of, tmp_path, monkeypatch):
    folder = copy_of("lets-go", "our town")
    settings = folder / "game.toml"
    settings.write_text(settings.read_text().replace("markers = 20", "markers = 8"))
    finding = found(load(folder), "advanced", players=2)
    monkeypatch.chdir(tmp_path)
    _, *words = shlex.split(finding.fix.partition("To replay one: ")[2])
    assert CliRunner().invoke(main, words).exit_code == 0
    end = json.loads(Path("replay.jsonl").read_text().splitlines()[-1])
    assert (end["ending"], end["cause"]) == ("stalled", "markers")

import re
from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner

from playpress import balance
from playpress.balancing import search
from playpress.cli import main
from playpress.content.model.findings import GameError
from playpress.kinds.routes.dealing import trips
from playpress.kinds.routes.tuning import RouteTuner, turns_to_complete
from playpress.pipeline.balancing import BalanceOptions, propose_changes
from playpress.pipeline.loading import load
from playpress.runtime.progress import no_progress
from tests.generator.kinds.deck.making import EXAMPLE
from tests.sweeps import sample
from tests.with_kind import check_tables, simulate

CARDS = "destination_cards.csv"
FAILING = {
    "16 cards": (CARDS, r"\A((?:.*\n){17})[\s\S]*", r"\1"),
    "every card worth 1": (CARDS, r",\d$", ",1"),
    "8 markers": ("game.toml", r"markers = \d+", "markers = 8"),
    "Spots of 8 to 12": ("spots.csv", r",(\d)$", lambda n: f",{8 + int(n[1]) % 5}"),
}


def spoil(folder, name, pattern, new):
    file = folder / name
    text = re.sub(pattern, new, file.read_text(encoding="utf-8"), flags=re.M)
    file.write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def propose(game, **options):
    return propose_changes(game, BalanceOptions(**options), no_progress)


def run(*words):
    return CliRunner().invoke(main, ["balance", *map(str, words)])


@pytest.fixture
def hasty(monkeypatch):
    """Far fewer games, for faults that are plain in a few."""
    for module, name, games in [
        (search, "ROUGH_GAMES", 25),
        (search, "FINE_GAMES", 40),
        (search, "GAMES_BEFORE", 40),
        (search, "GAMES_AFTER", 60),
    ]:
        monkeypatch.setattr(module, name, games)


@pytest.mark.full
@pytest.mark.parametrize("fault", FAILING)
def test_failing_content_comes_out_brisk_and_won_outright(copy_of, tmp_path, fault):
    balance(spoil(copy_of("lets-go"), *FAILING[fault]), tmp_path / "out")
    game = load(tmp_path / "out")
    assert check_tables(game) == []
    for players in (2, 3, 4):
        basic = simulate(game, players=players, seed=777)
        assert 12 <= basic.turns_a_player <= 20
        assert basic.discard_share < 0.2
        assert basic.stalled_share <= 0.01
        assert simulate(game, mode="advanced", players=players, seed=777).stalled_share <= 0.01


@pytest.mark.full
def test_too_few_markers_are_mended_by_markers_alone(copy_of, tmp_path, hasty):
    folder = spoil(copy_of("lets-go"), "game.toml", "markers = 20", "markers = 8  # thrifty")
    before = contents(folder)
    result = run(folder, "--out", tmp_path / "out", "--players", 2)
    markers = load(tmp_path / "out").markers
    assert 8 < markers <= 20
    assert f"Markers for each player: 8 → {markers}" in result.output
    assert "the markers run out" in result.output
    assert contents(folder) == before
    toml = before["game.toml"].replace(b"markers = 8", b"markers = %d" % markers)
    assert contents(tmp_path / "out") == before | {"game.toml": toml}


def test_a_deck_too_small_to_deal_gets_new_cards_and_keeps_the_old(lets_go, hasty):
    game = replace(lets_go, destination_cards=lets_go.destination_cards[:6])
    tuned = propose(game, players=4).after.game
    assert check_tables(tuned) == []
    assert {c.ends for c in game.destination_cards} < {c.ends for c in tuned.destination_cards}
    assert simulate(tuned, players=4, games=60).stalled_share == 0


def test_a_card_proves_harder_when_its_spots_are_dearer(lets_go):
    card = next(c for c in lets_go.destination_cards if c.points == 1)
    spots = [replace(s, number=14) if set(s.ends) & set(card.ends) else s for s in lets_go.spots]
    usual, dear = (
        turns_to_complete(game, game.mode(), Random(0))[card.ends]
        for game in (lets_go, replace(lets_go, spots=tuple(spots)))
    )
    assert dear > 1.3 * usual


def test_extra_points_go_to_long_trips_first(lets_go):
    flat = tuple(replace(card, points=1) for card in lets_go.destination_cards)
    game = replace(lets_go, destination_cards=flat)
    tuned = RouteTuner(game, game.mode(), 0).levers["points"].pull(game, 6)
    raised = [trips(game)[card.ends] for card in tuned.destination_cards if card.points > 1]
    assert len(raised) == 6
    assert min(raised) >= 4


def test_dear_spots_are_eased_on_every_route_before_any_gets_two(lets_go):
    game = replace(lets_go, spots=tuple(replace(spot, number=11) for spot in lets_go.spots))
    tuner = RouteTuner(game, game.mode(), 0)
    tuned = tuner.levers["spots"].pull(game, len(game.routes))
    assert all(sum(spot.number <= 8 for spot in route.spots) == 1 for route in tuned.routes)
    assert len(list(tuner.changes(tuned))) == len(game.routes)


def test_a_colour_without_cards_gets_some(lets_go):
    kept = tuple(card for card in lets_go.journey_cards if str(card.colour) != "red")
    game = replace(lets_go, journey_cards=kept)
    tuned = RouteTuner(game, game.mode(), 0).levers["journeys"].pull(game, 15)
    assert tuned.journey_cards == lets_go.journey_cards


@pytest.mark.parametrize(
    ("turns", "placed"), sample([("13-17", True), ("4-6", False), ("13-17", False)])
)
def test_a_race_is_cut_or_grown_to_the_wanted_length(copy_of, tmp_path, turns, placed):
    folder = copy_of("just-go")
    if placed:
        spoil(folder, "squares.csv", r"^square,colour", "square,colour,x,y")
        spoil(
            folder, "squares.csv", r"^(\d+),\w+", lambda m: f"{m[0]},{m[1]},{int(m[1]) ** 2 / 40}"
        )
    result = run(folder, "--out", tmp_path / "out", "--turns", turns, "--players", 2)
    game, (low, high) = load(tmp_path / "out"), map(int, turns.split("-"))
    assert f"30 → {len(game.squares)} squares" in result.output
    assert low <= simulate(game, players=2, exact=True).turns_a_player <= high


@pytest.mark.full
def test_a_race_with_too_few_colours_gets_another(copy_of, tmp_path, hasty):
    folder = spoil(copy_of("just-go"), "colours.csv", r"^(green|purple).*\n", "")
    rotation = ("red", "yellow", "blue")
    spoil(folder, "squares.csv", r"^(\d+),\w+", lambda m: f"{m[1]},{rotation[int(m[1]) % 3]}")
    proposal = balance(folder, tmp_path / "out")
    game = load(tmp_path / "out")
    assert (len(game.colours), len(game.squares), check_tables(game)) == (4, 30, [])
    assert simulate(game, players=4, games=200).stalled_share == 0
    assert len(proposal.changes) < 12
    assert balance(folder, tmp_path / "again").changes == proposal.changes


@pytest.mark.parametrize("game", ["just-go", "lets-go"])
def test_a_sound_game_is_left_alone(tmp_path, game, hasty):
    result = run(game, "--out", tmp_path / "out")
    assert (result.exit_code, "Found nothing better" in result.output) == (0, True)
    assert not (tmp_path / "out").exists()


def test_an_aim_out_of_reach_is_admitted(copy_of, tmp_path, hasty):
    folder = spoil(copy_of("lets-go"), "game.toml", r"markers = \d+", "markers = 20")
    result = run(folder, "--out", tmp_path / "out", "--mode", "variation-d", "--turns", "9-12")
    assert "Found nothing better" in result.output
    assert "take 6.0 turns a player" in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["--turns", "20-12"], 2, "such as 12-20"),
        (["--turns", "many"], 2, "such as 12-20"),
        (["--mode", "expert"], 1, "mode-unknown"),
        (["--players", "7"], 1, "not 7"),
    ],
)
def test_a_senseless_request_is_refused(tmp_path, options, status, said):
    result = run("lets-go", "--out", tmp_path / "out", *options)
    assert (result.exit_code, said in result.output) == (status, True)


def test_a_folder_in_use_is_refused_before_any_game_is_played(copy_of):
    folder, steps = copy_of("lets-go"), []
    with pytest.raises(GameError, match="folder-not-empty"):
        balance(folder, folder, progress=lambda *step: steps.append(step))
    assert steps == []


def test_a_broken_map_is_refused_with_its_own_errors(lets_go):
    with pytest.raises(GameError, match="route-spot-missing"):
        propose(replace(lets_go, spots=lets_go.spots[1:]))


def test_a_game_without_rules_is_refused():
    with pytest.raises(GameError, match="balance-unsupported"):
        propose(load(EXAMPLE))

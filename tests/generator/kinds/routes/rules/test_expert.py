"""The expert is hard to beat, and the shipped content stands up to it."""

from random import Random

import networkx as nx
import pytest

import playpress
from playpress.kinds.routes.rules.bots import sensible
from playpress.kinds.routes.rules.engine import RouteState, View
from playpress.kinds.routes.rules.prospects import FAR, ProspectFinder
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import members
from tests.generator.kinds.routes.rules.positions import LETS_GO, mode
from tests.stored_data import FIRST_LETS_GO
from tests.with_kind import simulate

full = pytest.mark.full


@pytest.fixture(scope="module")
def first_game(tmp_path_factory):
    return playpress.load(FIRST_LETS_GO)


def expert_wins(game, name, games):
    first = simulate(game, mode=name, games=games, bot="expert,sensible")
    second = simulate(game, mode=name, games=games, bot="sensible,expert")
    return (first.win_share[0] + second.win_share[1]) / 2


@pytest.mark.parametrize("scale", [1, pytest.param(10, marks=full)])
@pytest.mark.parametrize(
    ("name", "games", "least"),
    [("basic", 150, 0.53), ("variation-b", 20, 0.9), ("variation-c", 20, 0.9)],
)
def test_the_expert_beats_the_sensible_bot(first_game, name, games, least, scale):
    assert expert_wins(first_game, name, games * scale) >= least


@full
@pytest.mark.parametrize("rules", [m for m in LETS_GO.modes if not m.taboo], ids=lambda m: m.name)
def test_the_expert_is_the_stronger_in_every_shipped_mode(rules):
    assert expert_wins(LETS_GO, rules.name, 300) > 0.55


@pytest.mark.parametrize(
    ("name", "players", "games"),
    [
        ("variation-b", 2, 20),
        ("variation-c", 3, 15),
        *(
            pytest.param(rules.name, players, 400, marks=full)
            for rules in LETS_GO.modes
            if not rules.taboo
            for players in LETS_GO.player_counts(rules)
        ),
    ],
)
def test_experts_neither_stall_the_shipped_game_nor_run_its_deck_dry(name, players, games):
    played = simulate(LETS_GO, mode=name, players=players, games=games, bot="expert")
    assert played.stalled_share < 0.01
    assert played.flaws["deck-dry"].value < 0.05


def test_prospects_are_the_shortest_ways_that_are_left():
    setup, rng = Setup(LETS_GO, mode("variation-c", markers=20)), Random(3).random
    town, finder = setup.town, ProspectFinder(setup.town, setup.markers, 0.5)
    state = RouteState(setup, 4, rng).deal()
    while not state.ending:
        me = state.players[state.seat]
        roads = nx.empty_graph(len(town.unjoined))
        for spot in members(state.free | me.spots):
            roads.add_edge(*town.spot_ends[spot], weight=not me.routes >> spot & 1)
        lengths = dict(nx.all_pairs_dijkstra_path_length(roads))
        expected = [lengths[start].get(end, FAR) for start, end in town.card_ends]
        assert finder.prospects(me.routes, state.free).needs == expected
        state.apply(sensible(View(state, state.seat), rng))

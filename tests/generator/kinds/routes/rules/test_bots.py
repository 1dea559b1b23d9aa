from collections import Counter
from dataclasses import replace
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playpress.content.kinds.routes.model import RouteMode
from playpress.content.model.findings import GameError
from playpress.kinds.routes.matches import bot_named
from playpress.kinds.routes.rules.engine import RouteState, View
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import NO_WAY, Town, members
from playpress.simulation.matches import BOTS
from tests.generator.kinds.routes.rules.positions import (
    LETS_GO,
    TOWN,
    clear,
    mode,
    seat,
    secure,
    swap,
    table,
)
from tests.with_kind import simulate

PAYING_MODES = [rules for rules in LETS_GO.modes if not rules.taboo]
HOUSE_RULES = st.builds(
    RouteMode,
    name=st.just("house"),
    hand=st.integers(1, 8),
    destinations=st.integers(1, 3),
    ending=st.sampled_from(["target", "deck", "board"]),
    target=st.integers(1, 20),
    operation=st.sampled_from(["add", "add", "multiply"]),
    subtraction=st.booleans(),
    wild_max=st.integers(0, 3),
    wilds_together=st.booleans(),
    special_cards=st.sampled_from(["out", "actions", "actions", "wild"]),
    faster_cards=st.integers(0, 6),
    clear_roads_undoes=st.booleans(),
    draw_instead=st.sampled_from([0, 0, 2]),
    stall_rounds=st.integers(1, 10),
    dice=st.booleans(),
    finish_round=st.booleans(),
    markers=st.sampled_from([0, 0, 2, 50]),
)


def some(rows, random, share, most=3):
    kept = [row for row in rows if random.random() < share]
    return tuple(replace(c, count=random.randint(1, most)) if most else c for c in kept)


def poor_game(seed):
    random = Random(seed)
    return replace(
        TOWN,
        players=(1, 8),
        markers=random.randint(1, 7),
        spots=some(TOWN.spots, random, random.choice([0, 0.6, 1, 1]), most=0),
        journey_cards=some(TOWN.journey_cards, random, random.choice([0.3, 0.7, 1]), most=6),
        destination_cards=some(TOWN.destination_cards, random, random.choice([0.4, 1])),
    )


def everything(position):
    players, decks = position.players, (position.journeys, position.destinations)
    journeys = [card for player in players for card in player.hand]
    journeys += [] if position.hurrying is None else [position.hurrying]
    places = [card for player in players for card in player.known_destinations()]
    held = zip((journeys, places), decks, strict=True)
    cards = [Counter(cards + deck.cards + deck.pile) for cards, deck in held]
    markers = [player.markers + player.spots.bit_count() for player in players]
    spots = position.free + sum(player.spots for player in players)
    return markers, spots, None if position.mode.dice else cards


def play_conserving(game, rules, players, bot, seed):
    rng = Random(seed).random
    position = RouteState(Setup(game, rules), players, rng)
    whole = everything(position)
    position.deal()
    choose = bot_named(bot, position.setup)
    while not position.ending:
        position.apply(choose(View(position, position.seat), rng))
        assert everything(position) == whole
    assert position.winners()


@pytest.mark.parametrize("rules", PAYING_MODES, ids=lambda rules: rules.name)
@pytest.mark.parametrize("players", [2, 4])
def test_random_legal_play_loses_no_card_or_marker(rules, players):
    play_conserving(LETS_GO, rules, players, "random", seed=players)


@settings(max_examples=150)
@given(HOUSE_RULES, st.integers(0, 10_000), st.integers(1, 8), st.booleans())
def test_any_house_rule_on_any_poor_game_is_played_to_an_end_or_refused(
    rules, seed, players, taboo
):
    game = poor_game(seed)
    try:
        simulate(game, mode=replace(rules, taboo=taboo), players=2 if taboo else players, games=2)
        Setup(game, rules).check_deal(players)
    except GameError as refusal:
        (finding,) = refusal.findings
        assert finding.code == "play-cannot-deal"
        return
    for bot in BOTS:
        play_conserving(game, rules, players, bot, seed)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_chooses_the_same_whatever_the_cards_that_it_cannot_see(bot):
    rng, random = Random(1).random, Random(2)
    position = RouteState(Setup(LETS_GO, mode("intermediate")), 3, rng).deal()
    choose = bot_named(bot, position.setup)
    while not position.ending:
        view = View(position, position.seat)
        choice = choose(view, Random(position.turns).random)
        for rival in position.players:
            if rival is not view.me:
                hidden = (
                    (rival.hand, position.journeys),
                    (rival.destinations, position.destinations),
                )
                for cards, deck in hidden:
                    mixed = random.sample(cards + deck.cards, len(cards + deck.cards))
                    cards[:], deck.cards[:] = mixed[: len(cards)], mixed[len(cards) :]
        assert choose(view, Random(position.turns).random) == choice
        position.apply(choice)


@pytest.mark.parametrize("rules", LETS_GO.modes, ids=lambda rules: rules.name)
def test_every_action_of_a_mode_occurs(rules):
    runs = [simulate(LETS_GO, mode=rules, games=12, bot=bot) for bot in BOTS]
    seen = {action for run in runs for action, share in run.actions.items() if share}
    expected = {"secure", "complete", "swap", "draw" if rules.draw_instead else "discard"}
    if rules.special_cards == "actions":
        expected |= {"faster-faster", "clear-roads"}
    assert seen >= ({"guess-right", "guess-wrong"} if rules.taboo else expected)


def test_the_sensible_bot_beats_the_random_one():
    setup = Setup(LETS_GO, mode())
    for seed in range(20):
        rng = Random(seed).random
        position = RouteState(setup, 2, rng).deal()
        while not position.ending:
            bot = bot_named(("random", "sensible")[position.seat], setup)
            position.apply(bot(View(position, position.seat), rng))
        assert position.winners() == (1,)


def choice_of(bot, position):
    return bot_named(bot, position.setup)(View(position, 0), Random(0).random)


def test_the_sensible_bot_takes_a_spot_on_its_way_and_saves_its_wild():
    position = table(seat("r1 r3 r5 b1 wild", to="AC", on="BC"))
    assert choice_of("sensible", position) == secure("AB", "r3")


def test_the_sensible_bot_swaps_a_card_that_is_cut_off_or_clears_the_road():
    rivals = seat(on="CD"), seat(on="cd")
    assert choice_of("sensible", table(seat("r1", to="BD"), *rivals)) == swap("BD")
    position = table(seat("clear", to="BD"), *rivals, mode=mode("intermediate"))
    assert choice_of("sensible", position) in (clear("CD"), clear("cd"))


def test_the_blocker_clears_the_leaders_marker_and_closes_the_road_ahead():
    rivals = seat(on="AB", done="AB"), seat(on="CD", done="DF")
    position = table(seat("clear r3", to="AC"), *rivals, mode=mode("intermediate"))
    assert choice_of("blocker", position) == clear("CD")
    assert choice_of("blocker", table(seat("r2", to="AC"), *rivals)) == secure("CF", "r2")


@given(st.integers(0, 10_000))
def test_the_shortest_ways_are_those_of_a_graph_library(seed):
    random, town = Random(seed), Town(LETS_GO)
    mine, others = (random.sample(members(town.spots), count) for count in (8, 45))
    free = [spot for spot in others if spot not in mine]
    graph = nx.empty_graph(len(LETS_GO.attractions))
    graph.add_edges_from([town.spot_ends[spot] for spot in free], weight=1)
    graph.add_edges_from([town.spot_ends[spot] for spot in mine], weight=0)
    apart = nx.floyd_warshall(graph)
    network = town.network(sum(1 << spot for spot in mine))
    for card, (start, goal) in enumerate(town.card_ends):
        way = town.ways(network, card, sum(1 << spot for spot in free))
        if not nx.has_path(graph, start, goal):
            assert way == NO_WAY
            continue
        on_the_way = {
            spot
            for spot in free
            for one, other in (town.spot_ends[spot], town.spot_ends[spot][::-1])
            if apart[start][one] + 1 + apart[other][goal] == apart[start][goal]
        }
        assert (way[0], set(members(way[1]))) == (apart[start][goal], on_the_way)

from dataclasses import replace
from random import Random

import pytest

from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.taboo import Guess, Taboo, team_score
from playpress.kinds.routes.rules.town import Town, members
from playpress.simulation.state import Ending, IllegalActionError
from tests.generator.kinds.routes.rules.positions import TOWN, cards, destinations, mode, spot
from tests.with_kind import simulate

WRONG = Guess(right=False)


def taboo(between, journeys="r3", **changes):
    decks = {"journey_cards": cards(journeys), "destination_cards": destinations(between)}
    return Taboo(Setup(replace(TOWN, **decks, **changes), mode("variation-d")), Random(0).random)


def lanes(names):
    return sum(1 << TOWN.spots.index(spot(name)) for name in names.split())


def right(name):
    return Guess(True, *members(lanes(name)))


def test_the_journey_card_gives_the_words_and_a_wild_sets_no_limit():
    assert (taboo("AC", "r3").words, taboo("AC", "wild").words) == (3, None)


def test_a_marker_goes_on_any_way_with_the_fewest_routes():
    game = taboo("AC")
    assert game.choices() == lanes("AB ab BC bc")
    with pytest.raises(IllegalActionError, match="fewest routes"):
        game.apply(right("AE"))


def test_a_right_guess_and_only_that_places_a_marker():
    with pytest.raises(IllegalActionError, match="Only a right guess"):
        taboo("AC").apply(replace(right("AB"), right=False))
    with pytest.raises(IllegalActionError, match="puts a marker"):
        taboo("AC").apply(Guess(right=True))


def test_a_team_never_takes_both_spots_and_with_none_to_take_places_no_marker():
    game = taboo("AB")
    game.apply(right("AB"))
    game.apply(WRONG)
    with pytest.raises(IllegalActionError, match="both Spots"):
        game.apply(right("ab"))
    game.apply(Guess(right=True))
    assert game.scores() == [(1, 1), (0, 0)]


def test_after_six_rounds_the_most_markers_win():
    game = taboo("AC")
    for action in [WRONG, right("AB"), *[WRONG] * 9]:
        game.apply(action)
    assert game.ending is None
    game.apply(WRONG)
    assert (game.ending, game.winners()) == (Ending.ROUNDS, (1,))


@pytest.mark.parametrize(("last", "winners"), [("cd", (0,)), ("bc", (0, 1))])
def test_a_tie_goes_to_the_longest_line_and_is_then_shared(last, winners):
    game = taboo("AD")
    for name in ("AB", "ab", "BC", last):
        game.apply(right(name))
    assert game.winners() == winners


@pytest.mark.parametrize(
    ("spots", "line"), [("", 0), ("AB CD", 1), ("BC CD CF", 2), ("AB BC CF EF AE CD", 6)]
)
def test_the_longest_line_is_counted_in_spots_and_uses_no_route_twice(spots, line):
    assert team_score(Town(TOWN), lanes(spots)).longest_line == line


def test_each_of_the_two_attractions_is_guessed_with_the_stated_chance():
    played = simulate(TOWN, mode=mode("variation-d", guess_chance=0.5), games=200, workers=1)
    assert played.actions["guess-wrong"] == pytest.approx(0.75, abs=0.03)

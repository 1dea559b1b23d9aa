from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.content.kinds.race.model import Square
from playpress.content.kinds.routes.model import CardType, between
from playpress.content.model.findings import Source
from playpress.content.model.game import Template
from playpress.kinds.race import examples as race
from playpress.kinds.routes import rulebook as examples
from tests.with_kind import check_tables


def test_the_cards_of_an_addition_make_the_spots_number_in_its_colour(lets_go):
    play = examples.addition(lets_go, lets_go.mode("basic"))
    assert play.accepted
    assert sum(card.number for card in play.cards) == play.spot.number
    assert [card.colour for card in play.cards] == [play.spot.colour] * 2


def test_too_much_is_refused(lets_go):
    play = examples.too_much(lets_go, lets_go.mode("basic"))
    assert (play.accepted, play.total) == (False, play.spot.number + 1)


def test_a_subtraction_is_shown_only_where_it_is_allowed(lets_go):
    play = examples.subtraction(lets_go, lets_go.mode("advanced"))
    assert play.accepted
    assert play.cards[0].number - play.cards[1].number == play.spot.number
    assert examples.subtraction(lets_go, lets_go.mode("basic")) is None


def test_a_wild_keeps_to_its_cap_and_a_special_card_may_stand_in_for_it(lets_go):
    play = examples.wild(lets_go, replace(lets_go.mode("basic"), wild_max=1))
    assert (play.accepted, play.cards[1].type, play.values[1]) == (True, CardType.WILD, 1)
    play = examples.wild(lets_go, lets_go.mode("variation-a"))
    assert (play.accepted, play.cards[1].type) == (True, CardType.CLEAR_ROADS)


def test_no_example_needs_more_cards_than_a_hand_holds(lets_go):
    mode = replace(lets_go.mode("basic"), hand=1)
    assert len(examples.addition(lets_go, mode).cards) == 1
    assert examples.wild(lets_go, mode) is None


def test_the_markers_of_a_completion_join_the_cards_attractions(lets_go):
    trip = examples.completion(lets_go, lets_go.mode())
    way = [trip.card.ends[0], *trip.via, trip.card.ends[1]]
    assert [spot.ends for spot in trip.spots] == [between(*ends) for ends in pairwise(way)]


def test_a_score_is_the_completed_cards_less_the_one_in_hand(lets_go):
    end = examples.reckoning(lets_go, lets_go.mode("variation-b"))
    assert end.score == sum(card.points for card in end.completed) - end.uncompleted.points


def test_a_clue_has_as_many_words_as_its_card_shows(lets_go):
    clue = examples.clue(lets_go, lets_go.mode("variation-d"))
    assert clue.words == clue.journey.number


def test_examples_that_the_tables_cannot_make_are_left_out(lets_go):
    dear = tuple(replace(spot, number=99) for spot in lets_go.spots)
    game = replace(lets_go, spots=dear, markers=1)
    assert examples.addition(game, game.mode()) is None
    assert examples.completion(game, game.mode()) is None


@given(st.lists(st.integers(0, 4), min_size=1, max_size=40))
def test_on_any_track_a_bump_and_a_push_show_their_own_rule(just_go, colours):
    squares = tuple(Square(n, just_go.colours[c]) for n, c in enumerate(colours, 1))
    game = replace(just_go, squares=squares)
    finder = race.PlainExampleFinder(game, game.mode())
    if bump := finder.meeting("bump"):
        assert (bump.rival, bump.rival_after) == (bump.origin + bump.throw, bump.origin)
    if push := finder.meeting("push"):
        assert push.rival != push.landing
        shared = colours[push.landing - 1]
        assert set(colours[push.rival_after : push.rival]) == {shared}
        assert colours[push.rival_after - 1] != shared


def test_a_high_throw_wins_or_goes_to_start(just_go):
    assert (
        race.PlainExampleFinder(just_go, just_go.mode("standard")).high_throw().landing
        == just_go.finish
    )
    assert race.PlainExampleFinder(just_go, just_go.mode("original")).high_throw().landing == 0


def typed_numbers(game):
    return [found for found in check_tables(game) if found.code == "rulebook-typed-number"]


def typed(game, text):
    return replace(game, rulebook=Template(text, source=Source("rulebook.md")))


@pytest.mark.parametrize(
    "text",
    [
        "The first with 10 points wins.",
        "Take **25** Destination Markers.",
        "Deal Seven Journey Cards.",
        "There are 19\nattractions.",
        "It takes 45 minutes.",
    ],
)
def test_a_typed_number_that_the_tables_contradict_is_warned_of_by_line(lets_go, text):
    [found] = check_tables(typed(lets_go, "{# a\nnote #}\n" + text))
    assert (found.severity, found.code, found.row) == ("warning", "rulebook-typed-number", 3)


@pytest.mark.parametrize(
    "text",
    [
        "The first with 8 points wins, or with 12 points.",
        "This card is worth 3 points. A route has two Spots.",
        "{{ mode.target }} points {# 10 points #}",
        "Version 1.19 attractions, or 2-19 attractions.",
    ],
)
def test_a_typed_number_that_the_tables_allow_passes(lets_go, text):
    assert not list(typed_numbers(typed(lets_go, text)))


def test_a_race_warns_of_an_old_length_but_not_of_a_throw(just_go):
    found = check_tables(typed(just_go, "Move 4 squares.\nThe path has 28 coloured squares."))
    assert [(f.code, f.row) for f in found] == [("rulebook-typed-number", 2)]


def test_the_shipped_texts_type_no_number_that_other_tables_could_contradict(lets_go, just_go):
    modes = tuple(replace(m, hand=31, destinations=32, target=33, rounds=34) for m in lets_go.modes)
    other = replace(lets_go, modes=modes, markers=35, minutes=36)
    assert not [*typed_numbers(other), *typed_numbers(replace(just_go, minutes=1, players=(1, 1)))]

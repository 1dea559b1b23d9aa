from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.content.kinds.race.model import START, RaceMode
from playpress.kinds.race.engine import RaceState, Track
from playpress.kinds.race.positions import can_trap, count_positions, explore
from playpress.simulation.state import Ending, IllegalActionError
from tests.generator.kinds.race.tracks import JUST_GO, track

STANDARD, ORIGINAL = JUST_GO.mode("standard"), JUST_GO.mode("original")


def thrown(tokens, throw, mode=STANDARD, game=JUST_GO):
    race = RaceState(Track(game, mode), tokens)
    race.apply(throw)
    return race


def test_the_shipped_track_is_thirty_squares_in_five_colours_in_rotation():
    colours = [square.colour for square in JUST_GO.squares]
    assert (len(set(colours)), colours) == (5, colours[:5] * 6)


def test_a_throw_moves_that_many_squares_and_passes_the_turn():
    race = thrown([START, START], 4)
    assert (race.tokens, race.seat) == ((4, START), 1)


def test_an_opponent_on_your_square_goes_to_where_you_came_from():
    assert thrown([7, 10], 3).tokens == (10, 7)


def test_an_opponent_on_your_colour_moves_back_whether_ahead_or_behind():
    assert thrown([7, 20], 3).tokens == (10, 19)
    assert thrown([7, 5], 3).tokens == (10, 4)


def test_a_token_moves_back_until_it_shares_a_colour_with_nobody_and_bumps_nobody():
    assert thrown([6, 20, 19, 3], 4).tokens == (10, 17, 19, 3)


def test_a_bumped_token_is_then_pushed_back_too():
    assert Track(JUST_GO, STANDARD).move((7, 12), seat=0, throw=5) == (12, 6)


def test_moving_back_ends_at_start_which_any_number_share():
    assert thrown([3, 1, START], 3).tokens == (6, START, START)


def test_the_finish_has_no_colour():
    assert thrown([28, 26], 3).tokens == (31, 26)


def test_in_standard_reaching_or_passing_the_finish_wins():
    for throw in (2, 6):
        race = thrown([29, 3], throw)
        assert (race.ending, race.winners()) == (Ending.FINISH, (0,))


def test_in_original_the_finish_needs_an_exact_throw_and_too_high_goes_to_start():
    assert thrown([29, 3], 2, ORIGINAL).winners() == (0,)
    race = thrown([29, 3], 3, ORIGINAL)
    assert (race.tokens, race.ending, race.seat) == ((START, 3), None, 1)


def test_a_race_stalls_after_two_hundred_rounds_and_nobody_wins():
    race = RaceState(Track(JUST_GO, STANDARD), [START, START])
    while not race.ending:
        race.apply(1)
    assert (race.turns, race.ending, race.winners()) == (400, Ending.STALLED, ())


def test_a_throw_that_no_die_shows_or_after_the_end_is_refused():
    with pytest.raises(IllegalActionError, match="no 7"):
        thrown([1, 2], 7)
    with pytest.raises(IllegalActionError, match="over"):
        thrown([30, 2], 1).apply(1)


@pytest.mark.parametrize("tokens", [[1, 6], [31, 2], [-1, 2]])
def test_a_position_that_no_game_reaches_is_refused(tokens):
    with pytest.raises(ValueError, match="token"):
        RaceState(Track(JUST_GO, STANDARD), tokens)


@given(st.text("abcd", min_size=1, max_size=40), st.integers(1, 8), st.booleans(), st.randoms())
def test_no_turn_leaves_two_tokens_on_one_colour(squares, players, exact, random):
    mode = RaceMode(name="any", finish="start" if exact else "pass", stall_rounds=10)
    race = RaceState(Track(track(squares), mode), [START] * players)
    while not race.ending:
        race.apply(random.randint(1, 6))
        colours = [squares[at - 1] for at in race.tokens if START < at <= len(squares)]
        assert len(colours) == len(set(colours))


def test_six_squares_of_one_colour_in_a_row_can_trap_the_game_and_five_cannot():
    assert can_trap(track("abcaaaaaabc"), STANDARD, 2) is True
    assert can_trap(track("abcaaaaabc"), STANDARD, 2) is False
    assert can_trap(track("abcaaaaaabc"), STANDARD, 1) is False


def test_the_quick_answer_on_traps_declines_a_long_search():
    assert can_trap(track("abcde" * 20 + "aaaaaa"), STANDARD, 4) is None


@given(st.text("aab", min_size=1, max_size=14), st.integers(2, 4), st.booleans())
def test_the_quick_answer_on_traps_agrees_with_a_full_search(squares, players, exact):
    game, mode = track(squares), replace(STANDARD, finish="start" if exact else "pass")
    graph = explore(game, mode, players, 10**6)
    assert can_trap(game, mode, players) == bool(graph.traps())
    assert len(graph.positions) <= count_positions(game, mode, players)

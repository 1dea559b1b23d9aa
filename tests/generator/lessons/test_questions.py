from dataclasses import replace

import pytest

from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.thumbnails import Thumbnails
from playpress.lessons.class_list import Pupil
from playpress.lessons.worksheets import set_worksheets
from tests.generator.lessons import solver
from tests.generator.lessons.games import UNUSUAL, with_cards
from tests.with_kind import handout_source

LEVELS = (1, 2, 3)


@pytest.fixture(params=["lets_go", "just_go"])
def game(request):
    return request.getfixturevalue(request.param)


def sheets(game, pupils, seed=0, versions=None):
    return set_worksheets(handout_source(game), pupils, versions, seed).pages


def kinds(game, level, count=1):
    pages = sheets(game, [Pupil(level)] * count)
    return {tuple(type(question).__name__ for question in page.questions) for page in pages}


def hold_against_the_solver(game, pages):
    thumbnails = Thumbnails(game, Theme(game, "grey"))
    for page in pages:
        assert page.questions
        for question in page.questions:
            assert solver.marked(question, thumbnails) == solver.solve(question, game, game.mode())


@pytest.mark.parametrize("level", LEVELS)
def test_thirty_pupils_get_thirty_different_sheets_whose_answers_are_right(game, level):
    pages = sheets(game, [Pupil(level)] * 30)
    assert len({page.questions for page in pages}) == len({page.code for page in pages}) == 30
    hold_against_the_solver(game, pages)


@pytest.mark.parametrize("name", UNUSUAL)
@pytest.mark.parametrize("each", [4, pytest.param(30, marks=pytest.mark.full)])
def test_the_answers_are_right_for_unusual_games(lets_go, just_go, name, each):
    game = UNUSUAL[name](lets_go, just_go)
    pupils = [Pupil(level, f"Pupil {n}") for level in LEVELS for n in range(each)]
    hold_against_the_solver(game, sheets(game, pupils))


def test_the_solver_catches_a_key_that_leaves_out_a_way(lets_go):
    page = sheets(lets_go, [Pupil(3)])[0]
    question = page.questions[0]
    short = replace(question, hand=replace(question.hand, ways=question.hand.ways[1:]))
    with pytest.raises(AssertionError):
        hold_against_the_solver(lets_go, [replace(page, questions=(short,))])


def test_every_sheet_of_a_level_asks_the_same_kinds_of_question(lets_go, just_go):
    assert [kinds(game, level, 30) for game in (lets_go, just_go) for level in LEVELS] == [
        {("AddUp", "WhichCards", "WhatWild", "ShortestWay")},
        {("WhichCards", "WhatWild", "EveryWay", "ReadTheGrid", "ShortestWay")},
        {("EveryWay", "AddAndSubtract", "CheapestWay", "FinishedGame")},
        {("CountOn", "Catch", "BlockGraph")},
        {("CountOn", "EndUp", "SentBack", "Tally")},
        {("EndUp", "SentBack", "Tally")},
    ]


@pytest.mark.parametrize(("level", "place", "ways"), [(2, 2, 3), (3, 0, 5)])
def test_everyone_at_a_level_has_as_many_ways_to_find(lets_go, level, place, ways):
    hands = [page.questions[place].hand for page in sheets(lets_go, [Pupil(level)] * 30)]
    assert {len(hand.ways) for hand in hands} == {ways}
    assert {sum(card.number is None for card in hand.cards) for hand in hands} == {level - 2}


@pytest.mark.parametrize("level", LEVELS)
def test_a_strip_shows_a_legal_position_and_all_that_happens_in_it(just_go, level):
    for page in sheets(just_go, [Pupil(level)] * 30):
        for turn in (turn for asked in page.questions for turn in getattr(asked, "turns", ())):
            colours = [just_go.squares[square - 1].colour for square in turn.before if square]
            assert len(set(colours)) == len(colours)
            assert {*turn.before, *turn.after} <= set(turn.squares)


def test_a_game_without_wilds_is_asked_about_none(lets_go):
    game = with_cards(lets_go, range(1, 6), wilds=False)
    assert kinds(game, 2) == {("WhichCards", "AddUp", "EveryWay", "ReadTheGrid", "ShortestWay")}


def test_adding_a_pupil_anywhere_changes_nobody_elses_sheet(game):
    before = [Pupil(1, "Ada"), Pupil(2, "Ben"), Pupil(3, "Cy")]
    after = sheets(game, [Pupil(2, "New"), before[0], Pupil(1, "Ben"), *before[1:]])
    assert [after[1], *after[3:]] == sheets(game, before)
    assert sheets(game, [Pupil(2)] * 4)[:3] == sheets(game, [Pupil(2)] * 3)


def test_namesakes_and_other_seeds_get_other_sheets(game):
    twins = [Pupil(2, "Sam")] * 2
    assert len({page.questions for seed in (0, 1) for page in sheets(game, twins, seed)}) == 4


def test_named_pupils_share_out_the_versions_and_the_key_gives_each_once(game):
    pupils = [Pupil(2, f"Pupil {n}") for n in range(30)]
    pile = set_worksheets(handout_source(game), pupils, 3, 0)
    assert [page.name for page in pile.pages] == [pupil.name for pupil in pupils]
    assert [sheet.code[:2] for sheet in pile.key] == ["1-", "2-", "3-"]
    assert {(p.code, p.questions) for p in pile.pages} == {(s.code, s.questions) for s in pile.key}


def test_other_tables_give_other_codes(lets_go):
    changed = with_cards(lets_go, (2, 4, 6, 8), wilds=True, times=2)
    assert sheets(lets_go, [Pupil(1)])[0].code != sheets(changed, [Pupil(1)])[0].code

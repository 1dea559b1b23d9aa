"""Squares that do things: the rulings, the exact answers, and the checks of the tables."""

import json
from random import Random

import pytest

import playpress
from playpress.kinds.race.engine import Answered, RaceState, Track
from playpress.pipeline.loading import canonical_files, scratch_game
from playpress.simulation.state import IllegalActionError
from tests.generator.kinds.race.tracks import chutes_and_ladders, own_track, random_track
from tests.generator.simulation.referee import Race, verify
from tests.paper import edit
from tests.sweeps import sample
from tests.with_kind import check_tables


@pytest.fixture
def race(tmp_path):
    def start(tokens, cells=(), colours="", **mode):
        game = playpress.load(own_track(tmp_path, 19, cells, colours=colours, **mode))
        return RaceState(Track(game, game.mode()), tokens)

    return start


def after(state, *actions):
    for action in actions:
        state.apply(action)
    return state.tokens


@pytest.mark.parametrize(
    ("action", "end"),
    [("go to 12", 12), ("go to 2", 2), ("go to start", 0), ("go to finish", 20), ("Go to 20", 20),
     ("forward 3", 8), ("back 2", 3), ("back 9", 0), ("Move forward 2 spaces!", 7)],
)  # fmt: skip
def test_a_square_moves_the_token_that_lands_on_it(race, action, end):
    assert after(race([1], {5: action}), 4) == (end,)


def test_a_token_that_an_action_or_a_rival_moves_sets_off_nothing(race):
    assert after(race([1], {5: "forward 3", 8: "go to start"}), 4) == (8,)
    assert after(race([3, 5], {3: "go to 15"}, bump=True), 2) == (5, 3)


def test_a_token_is_bumped_where_the_action_ends_to_where_the_throw_began(race):
    assert after(race([1, 12, 5], {5: "go to 12"}, bump=True), 4) == (12, 1, 5)


def test_the_colour_rule_works_without_bumping(race):
    assert after(race([1, 6], colours="abcd", colour_rule=True), 5) == (6, 5)


def test_throwing_again_is_one_turn_and_a_missed_turn_is_one_too(race):
    state = race([0, 0], {2: "throw again", 5: "miss 2 turns"})
    assert (after(state, 2, 3), state.turns, state.seat) == ((5, 0), 1, 1)
    state.apply(1)
    with pytest.raises(IllegalActionError):
        state.apply(1)
    assert (after(state, None, 2, None, 1, 1), state.turns) == ((6, 4), 7)


def test_a_wrong_answer_returns_the_token_to_where_its_throw_began(race):
    cells = {3: "throw again", 5: {"text": "Why?", "action": "question"}}
    assert after(race([1], cells), 2, Answered(2, right=False)) == (3,)
    assert after(race([1], cells), Answered(4, right=True)) == (5,)


@pytest.mark.parametrize(
    ("finish", "end"), [("pass", 20), ("start", 0), ("stay", 18), ("bounce", 4)]
)
def test_a_throw_past_the_finish(race, finish, end):
    assert after(race([18], {17: "go to 4", 18: "back 1"}, finish=finish), 5) == (end,)


def test_the_published_figures_of_chutes_and_ladders(tmp_path):
    alone = playpress.simulate(chutes_and_ladders(tmp_path), players=1, exact=True)
    assert (round(alone.mean_turns, 7), min(alone.lengths)) == (39.2251223, 7)
    two = playpress.simulate(tmp_path, players=2, exact=True)
    assert (round(two.mean_turns, 6), round(100 * two.win_share[0], 4)) == (52.154002, 50.7912)
    for finish, turns in (("pass", 35.834938), ("bounce", 43.324597)):
        solved = playpress.simulate(chutes_and_ladders(tmp_path, finish), players=1, exact=True)
        assert round(solved.mean_turns, 6) == turns


def can_always_end(head):
    """A plain search with the referee's rules: from wherever play can get to, somebody can win."""
    players, chance = head["players"], head["mode"]["answer_chance"]
    judge, onward, todo = Race(head, None), {}, [((0,) * players, (0,) * players, 0)]

    def steps(tokens, owed, seat):
        if owed[seat]:
            yield tokens, (*owed[:seat], owed[seat] - 1, *owed[seat + 1 :]), (seat + 1) % players
            return
        for throw in judge.totals():
            for right in (None, *([True] if chance else []), *([False] if chance < 1 else [])):
                judge.tokens, judge.owed = list(tokens), list(owed)
                try:
                    again = judge.throw(seat, throw, right)
                except AssertionError:  # no question there, or no answer to one
                    continue
                ahead = (
                    tuple(judge.tokens),
                    tuple(judge.owed),
                    seat if again else (seat + 1) % players,
                )
                yield "won" if judge.finish in judge.tokens else ahead

    while todo:
        if (position := todo.pop()) not in onward and position != "won":
            onward[position] = set(steps(*position))
            todo += onward[position]
    winnable = {"won"}
    while more := {at for at, ahead in onward.items() if at not in winnable and ahead & winnable}:
        winnable |= more
    return winnable >= onward.keys()


@pytest.mark.parametrize("seed", sample(range(100), 2))
@pytest.mark.parametrize(
    ("bump", "colour_rule"), [(False, False), (True, False), (True, True), (False, True)]
)
def test_the_solver_the_sampler_the_referee_and_a_search_agree(bump, colour_rule, seed, tmp_path):
    rng, log = Random(f"{seed} {bump} {colour_rule}"), tmp_path / "log.jsonl"
    folder = random_track(
        rng, tmp_path / "game", rng.randint(6, 13), bump=bump, colour_rule=colour_rule
    )
    game, players = playpress.load(folder), rng.choice([1, 2, 2, 3])
    playpress.simulate(game, players=players, games=10, log=log)
    assert len(verify(log)) == 10
    solved = playpress.simulate(game, players=players, exact=True)
    assert solved.can_always_end == can_always_end(json.loads(log.read_text().partition("\n")[0]))
    if solved.stalled_share < 1e-4:
        played = playpress.simulate(game, players=players, games=1500, seed=seed, workers=1)
        pairs = [
            (played.turns, solved.mean_turns),
            *zip(played.wins, solved.win_share, strict=True),
        ]
        assert not any(
            got.surely_above(true * 1.02 + 1e-6) or got.surely_below(true * 0.98 - 1e-6)
            for got, true in pairs
        )
        assert played.actions == pytest.approx(solved.actions, abs=0.02)
        assert sum(played.uses.values()) == pytest.approx(sum(solved.uses.values()), rel=0.12)


def test_the_referee_refuses_a_ladder_that_was_not_climbed(tmp_path):
    log = tmp_path / "log.jsonl"
    playpress.simulate(chutes_and_ladders(tmp_path / "game"), players=2, games=5, log=log)
    edit(log, '"go to 38"', '"go to 37"')
    edit(log, '"go to 14"', '"go to 13"')
    with pytest.raises(AssertionError):
        verify(log)


def faults(folder):
    try:
        found = check_tables(playpress.load(folder))
    except playpress.GameError as refusal:
        found = refusal.findings
    return [(each.code, each.row, each.is_error) for each in found]


WALL = dict.fromkeys(range(5, 11), "go to 1")


@pytest.mark.parametrize(
    ("cells", "mode", "found"),
    [
        ({3: "go to 14"}, {}, [("jump-off-track", 4, True)]),
        ({11: "forward 3"}, {}, [("jump-off-track", 12, True)]),
        ({10: "forward 3", 3: "go to 13"}, {}, []),
        (
            {3: "go to 3", 4: "back 0"},
            {},
            [("jump-to-itself", 4, True), ("jump-to-itself", 5, True)],
        ),
        ({3: "sing a song"}, {}, [("action-unknown", 4, True)]),
        (WALL, {}, [("finish-unreachable", 6, True)]),
        (
            dict.fromkeys(WALL, "go to 4") | {2: "go to 12"},
            {},
            [("track-trap", 5, True), ("square-unreachable", 12, False)],
        ),
        ({}, {"throw": [2], "finish": "stay"}, [("finish-unreachable", 13, True)]),
        ({12: "throw again"}, {"throw": [2], "finish": "bounce"}, [("again-loop", 13, True)]),
        ({12: "throw again"}, {"finish": "bounce"}, []),
        (dict.fromkeys(range(1, 13), "throw again"), {}, [("again-loop", None, False)]),
        ({1: "forward 2"}, {"throw": "2d4"}, [("square-unreachable", 2, False)]),
        ({}, {"throw": "2d4"}, []),
        ({4: "question"}, {}, [("question-no-card", 5, True)]),
        ({4: {"answer": "7"}}, {}, [("answer-alone", 5, False)]),
        ({4: {"text": "7 x 8", "answer": 54}}, {}, [("sum-wrong", 5, False)]),
        ({4: {"text": "Miss a turn!"}}, {}, [("text-unlike-action", 5, False)]),
        ({4: {"text": "Go to 8", "action": "go to 9"}}, {}, [("text-unlike-action", 5, False)]),
        ({4: {"text": "Go back 2", "action": "go to 2"}}, {}, []),
        ({}, {"colour_rule": True}, [("column-missing", None, True)]),
        ({}, {"throw": "d1"}, [("value-invalid", 8, True)]),
        ({}, {"throw": [0, 1]}, [("value-invalid", 8, True)]),
    ],
)
def test_a_fault_in_a_track_is_reported_at_its_row(cells, mode, found, tmp_path):
    assert faults(own_track(tmp_path, 12, cells, **mode)) == found


def test_cards_that_no_square_draws_get_a_warning(tmp_path):
    assert faults(own_track(tmp_path, 12, questions="question\nWhy?\n")) == [
        ("questions-undrawn", None, False)
    ]


def test_format_1_keeps_such_columns_as_notes_and_says_what_format_2_would_do(copy_of, just_go):
    folder = copy_of("just-go", texts=False)
    edit(folder / "game.toml", "format = 3", "format = 1")
    edit(folder / "squares.csv", "square,colour\n1,red", "square,colour,action\n1,red,go to 9")
    game = playpress.load(folder)
    assert (game, ["format = 2" in found.fix for found in game.warnings]) == (just_go, [True])
    edit(folder / "game.toml", "format = 1", "format = 2")
    assert playpress.load(folder).jumps == {1: 9}
    assert "in actions" in playpress.load(folder).rulebook.text
    (folder / "rulebook.md").write_text(just_go.rulebook.text, "utf-8")
    assert ("rulebook-outgrown", None, False) in faults(folder)


def test_finish_overrules_exact_finish_and_each_overrules_its_base(tmp_path):
    modes = (
        '[modes.a]\nexact_finish = false\nfinish = "stay"\n'
        '[modes.b]\nbased_on = "a"\nexact_finish = true\n'
        '[modes.c]\nbased_on = "b"\nfinish = "pass"\n[modes.d]\nbased_on = "a"\n'
    )
    game = playpress.load(own_track(tmp_path, 9, colours="abcd", settings=modes))
    assert [mode.finish for mode in game.modes[:4]] == ["stay", "start", "pass", "stay"]
    assert [mode.exact_finish for mode in game.modes[:4]] == [False, True, False, False]
    with scratch_game(canonical_files(game)) as copy:
        assert copy.game == game

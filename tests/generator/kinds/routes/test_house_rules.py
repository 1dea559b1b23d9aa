"""Every number that is printed about a mode is that mode's own."""

import re
from dataclasses import replace
from random import Random

import pytest

from playpress.content.kinds.routes.model import RouteMode
from playpress.content.lists.pupils import Pupil
from playpress.kinds.routes.rulebook import USUAL_TURNS, playing_time
from playpress.kinds.routes.table_checks import rulebook_keeps_up
from playpress.layouts.sheets.printing import Printing
from tests.layouts.typesetting.reading import words
from tests.stored_data import FIRST_LETS_GO
from tests.with_kind import draw_handouts, drawings_of, lesson_source, simulate

STATED = {
    "hand": r"(?:you hold|[Dd]raw up to|only to|hand is|you have|gets|Your|each player) "
    r"(\d+)(?: Journey|[.,])",
    "destinations": r"(?:holds|each player|Cards? and) (\d+) Destination",
    "target": r"(?:first with|First to|first to get|anyone has|someone gets|round with|: at) "
    r"(\d+) point",
    "wild_max": r"number up to (\d+)",
    "faster_cards": r"(?:[Tt]ake|Faster: draw) (\d+) (?:extra|more) card",
    "draw_instead": r"Draw (\d+) (?:more )?Journey",
    "stall_rounds": r"(?:Stuck\? After|ends after) (\d+) round",
}


def house_rule(rng, name):
    """No two of its numbers are alike, so that one in another's place is seen."""
    return RouteMode(
        name=name,
        hand=rng.choice((6, 7)),
        destinations=rng.choice((1, 3)),
        target=rng.choice((9, 11, 13)),
        ending=rng.choice(("target", "target", "deck", "board")),
        wild_max=rng.choice((0, 14, 15)),
        special_cards=rng.choice(("out", "actions", "actions", "wild")),
        faster_cards=rng.choice((2, 4)),
        draw_instead=rng.choice((0, 0, 8)),
        stall_rounds=rng.choice((16, 17)),
        subtraction=rng.random() < 0.5,
        finish_round=rng.random() < 0.5,
    )


def stated(text):
    return {(key, int(n)) for key, pattern in STATED.items() for n in re.findall(pattern, text)}


def true_of(mode):
    keys = {"hand", "destinations", "stall_rounds", "wild_max", "draw_instead"}
    keys |= {"target"} if mode.ending == "target" else set()
    keys |= {"faster_cards"} if mode.special_cards == "actions" else set()
    return {(key, getattr(mode, key)) for key in keys if getattr(mode, key)}


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 40))]
)
def test_every_number_on_paper_is_the_modes_own(lets_go, seed):
    rng = Random(seed)
    first, other = house_rule(rng, "alpha"), house_rule(rng, "omega")
    game = replace(lets_go, modes=(first, other))
    drawn = drawings_of(game)
    book = words(*drawn.book.pages)
    main, more, rulings, glance = re.split(
        "Each of these starts from|The published rules leave|On your turn in Alpha", book
    )
    summary, table = glance.split("Which game today?")
    assert stated(main + rulings + summary) == true_of(first)
    assert true_of(other) - true_of(first) <= stated(more) <= true_of(other)
    assert stated(table) == {fact for m in game.modes for fact in true_of(m) if fact[0] == "target"}

    reminder = words(drawn.parts["reminder/fox"].drawing)
    assert "Alpha (house rule)" in reminder
    assert {("hand", first.hand)} <= stated(reminder) <= true_of(first)
    assert stated(words(drawn.parts["journey/wild"].drawing)) <= true_of(first) & true_of(other)
    faster = words(drawn.parts["journey/faster-faster"].drawing)
    for mode in (mode for mode in game.modes if mode.special_cards == "actions"):
        assert stated(faster) <= true_of(mode)
    assert ("Wild" in faster) == any(mode.special_cards == "wild" for mode in game.modes)

    files = draw_handouts(game, [Pupil(3)], mode="omega")
    played = lesson_source(game, "omega").one_page_game(Printing().upright)[1]
    assert replace(played, dice=False, target=other.target) == other
    assert stated(words(*files["rules.pdf"])) == true_of(played)
    assert stated(words(*files["one-page.pdf"], *files["worksheets.pdf"])) <= true_of(played)
    assert "Omega (house rule)" in words(*files["rules.pdf"])


def test_a_published_mode_is_a_house_rule_once_a_rule_is_changed(lets_go):
    advanced = lets_go.mode("advanced")
    assert not any(map(lets_go.is_house_rule, lets_go.modes))
    assert not lets_go.is_house_rule(replace(advanced, clear_roads_undoes=True))
    game = replace(lets_go, modes=(lets_go.mode(), replace(advanced, target=10)))
    book = words(*drawings_of(game).book.pages)
    assert ("Advanced (house rule)" in book, "For older children" in book) == (True, False)


def test_finishing_the_round_is_offered_as_ours_and_taught_where_it_is_the_rule(lets_go):
    offer = "A house rule of ours, for any game to a target."
    assert offer in words(*drawings_of(lets_go).book.pages)
    game = lets_go.narrowed("basic").with_keys("basic", {"finish_round": True})
    drawn = drawings_of(game)
    book = words(*drawn.book.pages)
    assert ("play out the round" in book, "win at once" in book, offer in book) == (
        True,
        False,
        False,
    )
    assert "finish the round" in words(drawn.parts["reminder/fox"].drawing)
    assert "finish the round" in words(*draw_handouts(game, [Pupil(1)])["rules.pdf"])


def test_the_kit_has_markers_for_every_mode_and_each_mode_says_how_many(lets_go):
    game = lets_go.with_keys("variation-b", {"markers": 24})
    drawn = drawings_of(game)
    assert drawn.parts["marker/fox"].count == 24
    assert re.findall(r"Use (\d+) markers", words(*drawn.book.pages)) == ["20", "24", "9"]
    assert drawings_of(game.narrowed("variation-c")).parts["marker/fox"].count == 9


def test_a_game_of_dice_that_ends_with_the_deck_says_when_that_is(lets_go):
    game = lets_go.narrowed("variation-b").with_keys("variation-b", {"dice": True})
    assert "run out after 72 Journey Cards" in words(*drawings_of(game).book.pages)


@pytest.mark.parametrize("name", ["basic", "variation-b"])
def test_a_modes_playing_time_is_that_of_simulated_games(lets_go, name):
    book = words(*drawings_of(lets_go.narrowed(name)).book.pages)
    printed = re.search(r"takes (\d+)–(\d+) minutes.*?at 30 seconds a turn", book)
    turns = [simulate(lets_go, mode=name, players=n, games=100).mean_turns for n in (2, 4)]
    assert list(map(int, printed.groups())) == pytest.approx(sorted(n / 2 for n in turns), abs=4)


def test_a_copy_of_an_older_rulebook_is_told_what_it_cannot_know(lets_go):
    text = (FIRST_LETS_GO / "rulebook.md").read_text(encoding="utf-8")
    game = replace(lets_go, rulebook=replace(lets_go.rulebook, text=text))
    [found] = rulebook_keeps_up(game.with_keys("basic", {"finish_round": True}))
    assert "finish_round or each mode's own markers" in found.message
    assert not list(rulebook_keeps_up(lets_go.with_keys("basic", {"finish_round": True})))


def test_a_longer_game_is_given_a_longer_time(lets_go):
    game = lets_go.with_keys("basic", {"target": 20})
    assert playing_time(game, game.mode()).least >= playing_time(lets_go, lets_go.mode()).least + 10


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[] if n == "basic" else pytest.mark.full) for n in USUAL_TURNS]
)
def test_the_usual_lengths_are_those_of_the_shipped_game(lets_go, name):
    turns = [simulate(lets_go, mode=name, players=n, games=150).mean_turns for n in (2, 3, 4)]
    assert turns == pytest.approx(USUAL_TURNS[name], rel=0.06)

"""Every number that is printed about a mode is that mode's own."""

import re
from dataclasses import replace
from random import Random

import pytest

from playpress.content.kinds.routes.model import RouteMode
from playpress.layouts.sheets.printing import Printing
from playpress.lessons.class_list import Pupil
from tests.layouts.typesetting.reading import words
from tests.with_kind import draw_handouts, drawings_of, handout_source

STATED = {
    "hand": r"(?:you hold|[Dd]raw up to|only to|hand is|you have|gets|Your|each player) "
    r"(\d+)(?: Journey|[.,])",
    "destinations": r"(?:holds|each player|Cards? and) (\d+) Destination",
    "target": r"(?:first with|First to|first to get) (\d+) point",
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
    played = handout_source(game, "omega").one_page_game(Printing().upright)[1]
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

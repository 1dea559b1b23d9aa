from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.kinds.routes.rules.payments import Term, deck_can_pay, fault, payments
from playpress.kinds.routes.rules.setup import Setup
from tests.generator.kinds.routes.rules.positions import TOWN, card, cards, mode, numbered, spot


def red(number):
    return replace(spot("AB"), number=number)


def ways(hand, number, rules):
    return [[term.value for term in way] for way in payments(cards(hand), red(number), rules)]


def test_cards_add_up_to_exactly_the_number():
    assert ways("r1 r2 r3 r4", 5, mode()) in ([[3, 2], [4, 1]], [[4, 1], [3, 2]])
    assert not ways("r2 r4", 5, mode())


def test_cards_must_have_the_spots_colour():
    assert not ways("b3 b1 r2", 3, mode())


def test_a_wild_cannot_be_played_alone():
    assert not ways("wild wild b1", 3, mode())
    assert ways("wild r1", 3, mode()) == [[1, 2]]


def test_a_wild_is_any_whole_number_from_one_up():
    assert ways("wild r1", 20, mode()) == [[1, 19]]
    assert ways("wild r3", 3, mode()) == [[3]]


def test_wild_max_caps_a_wild():
    assert ways("wild r1", 6, mode(wild_max=5)) == [[1, 5]]
    assert not ways("wild r1", 7, mode(wild_max=5))


def test_several_wilds_may_go_with_one_numbered_card():
    assert ways("wild wild r1", 5, mode()) == [[1, 4], [1, 1, 3], [1, 2, 2]]


def test_in_variation_a_two_wilds_may_not_be_played_together():
    assert ways("wild faster r1", 5, mode("variation-a")) == [[1, 4], [1, 4]]


def test_in_variation_a_every_card_without_a_number_is_a_wild():
    assert ways("clear r1", 3, mode("variation-a")) == [[1, 2]]
    assert not ways("clear faster r1", 3, mode("intermediate"))


def test_only_advanced_subtracts():
    assert ways("r5 r2", 3, mode("advanced")) == [[5, -2]]
    assert not ways("r5 r2", 3, mode("intermediate"))


def test_a_wild_may_be_subtracted_or_subtracted_from():
    assert sorted(ways("r5 wild", 3, mode("advanced"))) == [[5, -2], [8, -5]]


def test_to_multiply_takes_exactly_two_cards_of_which_one_may_be_a_wild():
    times = mode("advanced", operation="multiply")
    assert ways("r2 r3 r1 r5", 6, times) == [[2, 3]]
    assert ways("r2 r2", 4, times) == [[2, 2]]
    assert ways("r5 r3 wild", 35, times) == [[5, 7]]
    assert not ways("r5 wild", 35, mode(operation="multiply", wild_max=6))
    assert not any(ways(hand, 4, times) for hand in ("r4", "r2 b2", "wild wild", "r1 r3", "r5 r1"))


def test_two_alike_cards_make_one_way():
    assert ways("r2 r2 r1", 3, mode()) == [[2, 1]]


@pytest.mark.parametrize(
    ("names", "values", "rules", "reason"),
    [
        ("r5 r2", (5, -2), mode(), "only be added"),
        ("b3", (3,), mode(), "is red"),
        ("r2", (3,), mode(), "cannot count as 3"),
        ("r3 wild", (3, 0), mode(), "cannot stand for 0"),
        ("r1 wild", (1, 2), mode(wild_max=1), "cannot stand for 2"),
        ("wild", (3,), mode(), "at least one red"),
        ("", (), mode(), "at least one red"),
        ("r1 faster", (1, 2), mode("intermediate"), "pays for no Spot"),
        ("r1 wild wild", (1, 1, 1), mode("variation-a"), "Two Wilds"),
        ("r4", (4,), mode(), "make 4"),
    ],
)
def test_a_wrong_payment_is_told_why(names, values, rules, reason):
    assert reason in fault(list(map(Term, cards(names), values)), red(3), rules)


@given(
    st.lists(st.sampled_from(["r1", "r2", "r3", "r5", "b2", "wild", "clear"]), max_size=4),
    st.sampled_from(["AB", "CD", "EF", "CF"]),
    st.booleans(),
    st.booleans(),
    st.integers(1, 4),
    st.sampled_from(["actions", "wild"]),
    st.sampled_from(["add", "multiply"]),
)
def test_the_list_and_the_bots_purse_agree_with_trying_everything(
    names, where, subtraction, together, most, specials, operation
):
    rules = mode(
        subtraction=subtraction,
        wilds_together=together,
        wild_max=most,
        special_cards=specials,
        operation=operation,
    )
    hand, price = cards(" ".join(names)), spot(where)
    tried = {
        tuple(sorted(zip(map(str, played), values, strict=True)))
        for size in range(5)
        for played in combinations(hand, size)
        for values in product(
            *([c.number, -c.number] if c.number else range(-5, 6) for c in played)
        )
        if not fault(list(map(Term, played, values)), price, rules)
    }
    listed = [tuple(sorted((str(c), v) for c, v in way)) for way in payments(hand, price, rules)]
    assert sorted(listed) == sorted(tried)

    setup, index, held = Setup(TOWN, rules), TOWN.spots.index(price), numbered(" ".join(names))
    assert bool(setup.payment_cache.payable(held)[1] >> index & 1) == bool(tried)
    if tried:
        action = setup.payment_cache.secure(held, index)
        assert setup.fault(index, action.cards, action.values) is None


def test_a_deck_pays_only_what_one_hand_can_hold():
    assert deck_can_pay(TOWN, red(23), mode(), wilds=False)  # 5 + 5 + 5 + 4 + 4
    assert not deck_can_pay(TOWN, red(24), mode(), wilds=False)
    assert deck_can_pay(TOWN, red(24), mode())
    assert deck_can_pay(TOWN, red(24), mode("intermediate"), wilds=False)
    assert deck_can_pay(TOWN, red(45), mode("variation-b"), wilds=False)
    assert not deck_can_pay(TOWN, red(26), mode(wild_max=5))


def test_a_deck_without_the_colour_pays_for_nothing_but_in_taboo():
    blue = replace(TOWN, journey_cards=(card("b1"), card("wild")))
    assert not deck_can_pay(blue, red(3), mode())
    assert deck_can_pay(blue, red(3), mode("variation-d"))


def test_dice_can_give_more_copies_than_the_deck_has():
    assert deck_can_pay(TOWN, red(25), mode("one-page"), wilds=False)

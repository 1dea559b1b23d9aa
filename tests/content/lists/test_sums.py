"""Sums are worked out exactly, and an answer is called wrong only when that is certain."""

from fractions import Fraction
from random import Random

import pytest

from playpress.content.lists.sums import is_wrong, worked_out


@pytest.mark.parametrize(
    ("asked", "right", "wrong"),
    [
        ("9 x 6", "54", "56"),
        ("2/5 of 35", "14", "7"),
        ("¾ of 28 =", "21", "24"),
        ("1/3 + 1/6", "1/2", "2/9"),
        ("1 1/2 + 2¼", "15/4", "3 2/6"),
        ("6 ÷ 1/2", "12", "3"),
        ("0.7 + 0.15", "0.85", "0.22"),
        ("0.25 + 0.1", "0.35", "0.4"),
        ("0.125 × 3", "0.375", "0.365"),
        ("1,5 + 2,25", "3,75", "3,3"),
        ("2,400 − 1 150", "1250", "1,350"),
        ("15% of 60", "9", "4"),
        ("20% + 35%", "55%", "45%"),
        ("4 + 5 + 6 - 2", "13", "15"),
        ("2 + 3 × 4", "14", "20"),
        ("(2 + 3) × 4 = ?", "20", "14"),
        ("3 - 8", "−5", "5"),
        ("3² + 2^3", "17", "12"),
        ("2^(10)", "1024", "20"),
        ("What is 12 : 4?", "3", "4"),
    ],
)
def test_a_sum_is_worked_out_and_its_answer_checked(asked, right, wrong):
    assert worked_out(asked) == right
    assert not is_wrong(right, asked)
    assert is_wrong(wrong, asked)


@pytest.mark.parametrize(
    ("asked", "right", "wrong"),
    [
        ("1/4 + 1/4", "2/4", "2/8"),
        ("1/4 + 1/4", "50%", "0.25"),
        ("20 ÷ 3", "6.67", "6.5"),
        ("20 ÷ 3", "6 2/3", "6"),
        ("20 ÷ 3", "6.6", "6.8"),
        ("40 ÷ 3", "13.3", "13.4"),
        ("1 ÷ 6", "17%", "18%"),
        ("5 + __ = 12", "7", "17"),
        ("2/3 = ?/12", "8", "6"),
        ("3/4 = ?%", "75", "34"),
        ("£2.50 + £1.75", "£4.25", "£3.25"),
        ("9 cm - 4 cm", "5 cm", "6"),
    ],
)
def test_an_answer_may_take_another_form_or_fill_a_gap(asked, right, wrong):
    assert not is_wrong(right, asked)
    assert is_wrong(wrong, asked)


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("7", "14"),
        ("3/8", "8"),
        ("10:20", "20"),
        ("1/2/2020", "6"),
        ("2020-11-15", "7"),
        ("1.500 + 500", "2.000"),
        ("80 + 10%", "88"),
        ("1 m + 50 cm", "150 cm"),
        ("2x + 1 = 7", "3"),
        ("? + ? = 10", "3"),
        ("5 ÷ 0", "0"),
        ("9^9^9^9", "1"),
        ("(9^20)^20", "1"),
        ("Round 4 + 0.3", "4"),
        ("()", "1"),
    ],
)
def test_what_could_mean_something_else_is_not_judged(asked, answer):
    assert worked_out(asked) is None
    assert not is_wrong(answer, asked)


def test_random_sums_of_fractions_come_to_what_arithmetic_says():
    rng = Random(0)
    for _ in range(200):
        a, b, c = (Fraction(rng.randint(1, 30), rng.randint(1, 12)) for _ in range(3))
        assert not is_wrong(str(a - b * c), f"{a} - {b} × {c}")
        assert is_wrong(str(a - b * c + 1), f"{a} - {b} × {c}")


@pytest.mark.parametrize(
    ("equation", "number"),
    [
        ("3 + __ = 10", "7"), ("? - 4 = 5", "9"), ("12 = 3 × □", "4"), ("24 ÷ __ = 6", "4"),
        ("2 + 3 = __ + 5", "0"), ("0,5 + __ = 2", "1,5"), ("1/4 + __ = 1", "3/4"),
        ("0 × __ = 0", None), ("0 × __ = 1", None), ("__ + __ = 4", None), ("4_ + 1 = 43", None),
        ("3 × __ = 1", None), ("7 __ 3 = 10", None), ("6 ÷ __ = 0", None), ("2/3 = ?/12", None),
    ],
)  # fmt: skip
def test_a_gap_is_filled_only_where_one_number_will_do(equation, number):
    assert worked_out(equation) == number

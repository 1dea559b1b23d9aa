"""The letters of a multiple-choice question's choices, and which of them its answer names."""

from collections.abc import Sequence
from string import ascii_uppercase

LETTERS = ascii_uppercase
BETWEEN_ANSWERS = "; "


def right_choices(choices: Sequence[str], answer: str) -> list[int]:
    """Find the places of the choices whose words make up the whole answer, if any do."""
    if answer in choices:
        return [choices.index(answer)]
    for place, choice in enumerate(choices):
        rest = answer.removeprefix(choice + BETWEEN_ANSWERS)
        if rest != answer and (others := right_choices(choices, rest)):
            return [place, *others]
    return []


def lettered_answer(choices: Sequence[str], answer: str) -> str:
    """Put its letter before each right choice, as in `B) Wasp`. Any other answer is kept."""
    right = (f"{LETTERS[place]}) {choices[place]}" for place in right_choices(choices, answer))
    return BETWEEN_ANSWERS.join(right) or answer

"""Names the rules that are in play on a track, so that all that teaches them says the same."""

from collections.abc import Iterator

from playpress.content.kinds.race.actions import START
from playpress.content.kinds.race.model import RaceGame, RaceMode, Square
from playpress.content.model.words import Words

SIGNS = {
    "ladder": "🪜", "snake": "🐍", "forward": "⏩", "back": "⏪", "start": "🚩", "again": "🎲",
    "miss": "✋", "question": "❓", "card": "🃏", "bump": "💥", "push": "🎨",
}  # fmt: skip
"""The emoji for each rule, in the order in which the rules are taught."""


def rule_of(square: Square) -> str | None:
    """Name the rule by which a square acts, if it does."""
    if not (action := square.action):
        return None
    if action.verb == "go":
        if action.number == START:
            return "start"
        return "ladder" if action.number > square.number else "snake"
    return "ladder" if action.verb == "finish" else "card" if square.draws_a_card else action.verb


def square_rules(game: RaceGame) -> list[str]:
    """List the rules by which the squares of this track act."""
    used = set(map(rule_of, game.squares))
    return [rule for rule in SIGNS if rule in used]


def meeting_rules(mode: RaceMode) -> list[str]:
    """List the rules by which one token moves another in this mode."""
    return [rule for rule, is_on in (("bump", mode.bump), ("push", mode.colour_rule)) if is_on]


def action_words(square: Square, words: Words) -> str:
    """Give what a square says of its action. One that asks its own question says no more."""
    rule, action = rule_of(square), square.action
    if not action or rule == "question":
        return ""
    key = "finish" if action.verb == "finish" else rule
    return words(f"track.square.{key}", count=action.number, square=action.number)


def throw_words(mode: RaceMode, words: Words) -> str:
    """Say what to throw, and to move by it."""
    dice = mode.dice
    return words(f"track.throw.{'dice' if dice.cube else 'spinner'}", count=dice.number)


def goal_words(mode: RaceMode, words: Words) -> str:
    """Say how the race is won."""
    keys = {"pass": "reminder.goal", "start": "reminder.goal_exact"}
    return words(keys.get(mode.finish, f"track.goal.{mode.finish}"))


def answer_key(game: RaceGame) -> Iterator[tuple[str, str, str]]:
    """Yield the id, the question and the answer of each square that asks one, and of each card."""
    for square in game.squares:
        if square.answer or rule_of(square) == "question":
            asked = game.words("track.key", number=square.number, text=square.text)
            yield square.id, asked, square.answer
    for name, card in zip(game.question_ids, game.questions, strict=True):
        yield name, card.question, card.answer

"""The rules of one mode of a race, in a child's words."""

import math
from collections.abc import Iterator, Mapping

from playpress.content.kinds.race.model import START
from playpress.content.kinds.race.rules import (
    goal_words,
    meeting_rules,
    rule_of,
    square_rules,
    throw_words,
)
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.runs import runs_of
from playpress.layouts.drawing.shapes import Shape, group
from playpress.layouts.drawing.text import fit
from playpress.layouts.kinds.race.lessons.thumbnails import HandoutStrip, RaceThumbnails, Turn
from playpress.layouts.kinds.race.rule_panels import brief
from playpress.layouts.kinds.race.track_strip import ExampleTurn, turn_picture
from playpress.layouts.lessons.elements import lineup, picture
from playpress.layouts.lessons.rules import Illustration, Rule, showing

EXAMPLE_WIDTH = 100.0


def plain_rules(examples: Mapping[str, Turn | None], thumbnails: RaceThumbnails) -> list[Rule]:
    """List Just Go's rules. `examples` has a turn for each step that the track can show."""
    game = thumbnails.game
    cup = showing(thumbnails.animal(0, 16), thumbnails.stop(game.finish, 22), picture("🏆", 18))
    ready = _rule("ready", _ready(22, thumbnails), 31, thumbnails)
    steps = (
        _rule(key, _before_and_after(turn, thumbnails) if turn else None, 54, thumbnails)
        for key, turn in examples.items()
    )
    win = _rule("win_exact" if game.modes[0].finish == "start" else "win", cup, 31, thumbnails)
    return _numbered([rule._replace(share=0.36) for rule in (ready, *steps, win)])


def track_rules(examples: Mapping[str, ExampleTurn], thumbnails: RaceThumbnails) -> list[Rule]:
    """List the rules of any other track, with the examples that there are of them."""
    game, theme = thumbnails.game, thumbnails.theme
    mode, acting, words = game.modes[0], square_rules(game), theme.words

    def shown(rule: str) -> Illustration | None:
        turn = examples.get(rule)
        return showing(turn_picture(turn, game, EXAMPLE_WIDTH, theme)) if turn else None

    throw, goal = runs_of(throw_words(mode, words)), runs_of(goal_words(mode, words))
    rules = [
        _rule("ready", _ready(20, thumbnails), 25, thumbnails),
        Rule(words("handouts.race.move"), throw, shown("move"), height=32),
    ]
    if acting:
        name, text = words("handouts.track.act"), thumbnails.phrase("track.act_rule")
        height = max(36, 8 + 15 * math.ceil(len(acting) / 2))
        rules.append(Rule(name, text, _squares(acting, thumbnails), height=height, share=0.24))
    rules += (_rule(rule, shown(rule), 38, thumbnails) for rule in meeting_rules(mode))
    return _numbered([*rules, Rule(words("handouts.race.win"), goal, shown("finish"), height=36)])


def _rule(key: str, shown: Illustration | None, height: float, thumbnails: RaceThumbnails) -> Rule:
    name = thumbnails.theme.words(f"handouts.race.{key}")
    return Rule(name, thumbnails.phrase(f"race.{key}_rule"), shown, height=height)


def _numbered(rules: list[Rule]) -> list[Rule]:
    """Give a number to each step of a turn, between getting ready and winning."""
    ready, *steps, win = rules
    return [ready, *(step._replace(step=number) for number, step in enumerate(steps, 1)), win]


def _ready(size: float, thumbnails: RaceThumbnails) -> Illustration:
    animals = (thumbnails.animal(seat, 14) for seat in range(min(thumbnails.game.players[1], 3)))
    return showing(*animals, thumbnails.stop(START, size))


def _before_and_after(turn: Turn, thumbnails: RaceThumbnails) -> Illustration:
    def strips(box: Box) -> Iterator[Shape]:
        die, room = box.split_left(11, 2)
        above, below = (HandoutStrip(turn.squares, row, thumbnails) for row in room.rows(2, 1))
        yield lineup([thumbnails.die(turn.throws[0])], die.rows(2)[0].moved(0, 3))
        yield from above.holding(turn.before)
        yield from (above.hop(n, n + 1) for n in range(turn.before[0], turn.after[0]))
        yield from below.holding(turn.after)
        for before, after in zip(turn.before[1:], turn.after[1:], strict=True):
            if before != after:
                yield below.hop(before, after)

    return lambda box: group(*strips(box))


def _squares(rules: list[str], thumbnails: RaceThumbnails) -> Illustration:
    """Show the first square of each rule, with what that rule says."""
    firsts = {rule_of(square): square.number for square in reversed(thumbnails.game.squares)}
    across = 2 if len(rules) > 2 else 1

    def entries(box: Box) -> Iterator[Shape]:
        for rule, cell in zip(rules, box.grid(len(rules), across, 2, 1.2), strict=True):
            side = min(cell.height, 22)
            picture, words = cell.split_left(side, 2)
            yield lineup([thumbnails.stop(firsts[rule], side)], picture)
            said = brief(rule, thumbnails.game, thumbnails.theme)
            yield fit(said, words, thumbnails.theme.text(12.5), "left")

    return lambda box: group(*entries(box))

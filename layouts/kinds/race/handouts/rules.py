"""The rules of one mode of a race, in a child's words."""

from collections.abc import Iterator, Mapping

from playpress.content.kinds.race.model import START, RaceGame, RaceMode
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Shape, group
from playpress.layouts.handouts.elements import lineup
from playpress.layouts.handouts.phrases import phrase
from playpress.layouts.handouts.rules import Illustration, Rule, showing
from playpress.layouts.handouts.thumbnails import picture
from playpress.layouts.kinds.race.handouts.strips import HandoutStrip, Turn, stop
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails


def race_rules(
    game: RaceGame, mode: RaceMode, examples: Mapping[str, Turn | None], thumbnails: RaceThumbnails
) -> list[Rule]:
    """List the rules of one mode of a race, each with its picture.

    `examples` has a turn for each step, or None where the track cannot show that step.
    """

    def rule(key: str, shown: Illustration | None, step: int | None = None) -> Rule:
        name = thumbnails.theme.words(f"handouts.race.{key}")
        text = phrase(thumbnails.theme, f"race.{key}_rule")
        return Rule(name, text, shown, step, 54 if step else 31, share=0.36)

    animals = [thumbnails.animal(seat, 14) for seat in range(min(game.players[1], 3))]
    steps = (
        rule(key, _before_and_after(turn, thumbnails) if turn else None, number)
        for number, (key, turn) in enumerate(examples.items(), 1)
    )
    cup = showing(thumbnails.animal(0, 16), stop(game.finish, 22, thumbnails), picture("🏆", 18))
    return [
        rule("ready", showing(*animals, stop(START, 22, thumbnails))),
        *steps,
        rule("win_exact" if mode.exact_finish else "win", cup),
    ]


def _before_and_after(turn: Turn, thumbnails: RaceThumbnails) -> Illustration:
    def strips(box: Box) -> Iterator[Shape]:
        die, room = box.split_left(11, 2)
        above, below = (HandoutStrip(turn.squares, row, thumbnails) for row in room.rows(2, 1))
        yield lineup([thumbnails.die(turn.throws[0])], die.rows(2)[0].moved(0, 3))
        yield from (*above.track(), *above.tokens(turn.before))
        yield from (above.hop(n, n + 1) for n in range(turn.before[0], turn.after[0]))
        yield from (*below.track(), *below.tokens(turn.after))
        for before, after in zip(turn.before[1:], turn.after[1:], strict=True):
            if before != after:
                yield below.hop(before, after)

    return lambda box: group(*strips(box))

"""Finds on a game's own track a turn that shows each of its rules. The engine plays them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from playpress.content.kinds.race.model import START, RaceGame, RaceMode
from playpress.content.kinds.race.rules import meeting_rules, rule_of, square_rules
from playpress.kinds.race.engine import Track
from playpress.layouts.kinds.race.track_strip import SHOWN, ExampleTurn

EASIEST = 2  # the throw that takes least room in a picture, and still has to be counted
NEAR = 4  # squares, within which a rival is looked for
THROWS = (3, 4, 2, 5, 6, 1)  # of Just Go's die, from the easiest to follow in a picture
WIDEST = 9  # squares in one picture


class ExampleFinder:
    """Plays the turns that teach one mode of one game."""

    def __init__(self, game: RaceGame, mode: RaceMode) -> None:
        self._game, self._mode, self._track = game, mode, Track(game, mode)
        self._throws = sorted(self._track.chances, key=lambda throw: abs(throw - EASIEST - 0.1))

    def move(self) -> ExampleTurn | None:
        """Find a throw that sets nothing off."""
        quiet = (turn for turn in self._turns("move") if self._is_quiet(turn.landing))
        return next(quiet, None)

    def action(self, rule: str) -> ExampleTurn | None:
        """Find a throw onto a square of this rule. Any question is answered wrongly."""
        squares = {square.number for square in self._game.squares if rule_of(square) == rule}
        return next((turn for turn in self._turns(rule) if turn.landing in squares), None)

    def meeting(self, rule: str) -> ExampleTurn | None:
        """Find a throw that bumps a rival, or that pushes one back for its colour."""
        colours = self._track.colours
        for turn in (turn for turn in self._turns(rule) if self._is_quiet(turn.landing)):
            near = range(max(turn.end - NEAR, 1), min(turn.end + NEAR, self._game.finish))
            for rival in [turn.end] if rule == "bump" else (n for n in near if n != turn.end):
                shares_colour = colours[rival] and colours[rival] == colours[turn.origin]
                if rival == turn.origin or shares_colour:
                    continue
                met = self._play(rule, turn.origin, turn.throw, rival)
                if met.rival_after == turn.origin if rule == "bump" else met.rival_after != rival:
                    return met
        return None

    def high_throw(self) -> ExampleTurn | None:
        """Find a throw that is more than the finish needs, and then sets nothing off."""
        finish = self._game.finish
        turns = (
            self._play(self._mode.finish, origin, throw)
            for origin in (finish - 2, finish - 3, finish - 1)
            for throw in sorted(self._throws)
            if self._track.can_rest_on(origin) and origin + throw > finish
        )
        return next((turn for turn in turns if not self._track.actions[turn.landing]), None)

    def by_rule(self) -> dict[str, ExampleTurn]:
        """Find a turn for each rule that the track can show, and for `move` and `finish`."""
        found = {
            "move": self.move(),
            "finish": self.high_throw(),
            **{rule: self.action(rule) for rule in square_rules(self._game)},
            **{rule: self.meeting(rule) for rule in meeting_rules(self._mode)},
        }
        return {rule: turn for rule, turn in found.items() if turn}

    def _turns(self, rule: str) -> Iterator[ExampleTurn]:
        """Yield every throw that stays short of the finish, those that are easiest to see first."""
        for throw in (throw for throw in self._throws if throw < self._game.finish):
            origins = filter(self._track.can_rest_on, (*range(1, self._game.finish - throw), START))
            yield from (self._play(rule, origin, throw) for origin in origins)

    def _is_quiet(self, square: int) -> bool:
        return self._track.actions[square] is None

    def _play(self, rule: str, origin: int, throw: int, rival: int | None = None) -> ExampleTurn:
        tokens, landing, _, missed = self._track.play(
            (origin, rival or START), 0, throw, right=False
        )
        landing, after = origin if landing is None else landing, rival and tokens[1]
        return ExampleTurn(
            rule, self._mode.dice, throw, origin, landing, tokens[0], missed, rival, after
        )


class PlainExampleFinder(ExampleFinder):
    """Plays the turns that teach Just Go's rules, near START and so that each fits a figure."""

    def move(self) -> ExampleTurn | None:
        throw = next((throw for throw in THROWS if 1 + throw < self._game.finish), None)
        return self._play("move", 1, throw) if throw else None

    def high_throw(self) -> ExampleTurn | None:
        if (origin := self._game.finish - 2) <= START:
            return None
        turn = self._play(self._mode.finish, origin, 4)
        return replace(turn, landing=turn.end)

    def meeting(self, rule: str) -> ExampleTurn | None:
        """Find the first bump, or the first push that could not be taken for a bump."""
        for widest in (SHOWN, WIDEST):
            for turn in self._meetings(rule):
                used = (turn.origin - 1, turn.end, *turn.rivals_move)
                if rule == "bump":
                    shows = turn.rivals_move == (turn.end, turn.origin)
                else:
                    shows = turn.rival != turn.end and turn.rival_after not in (START, turn.origin)
                if shows and max(used) - min(used) < widest:
                    return turn
        return None

    def _meetings(self, rule: str) -> Iterator[ExampleTurn]:
        """Yield each turn that lands on the colour of a rival nearby."""
        colours, finish = self._track.colours, self._game.finish
        for origin, throw in product(range(1, finish), THROWS):
            landing = origin + throw
            for rival in range(max(1, landing - WIDEST), min(landing + WIDEST, finish)):
                if landing < finish and colours[origin] != colours[rival] == colours[landing]:
                    yield self._play(rule, origin, throw, rival)

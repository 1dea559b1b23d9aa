"""Plays a race by its rules. The only action is a throw of the die, so no bot is needed."""

from collections.abc import Sequence

from playpress.content.kinds.race.model import START, RaceGame, RaceMode
from playpress.content.model.game import DIE
from playpress.simulation.state import Ending, IllegalActionError

Tokens = tuple[int, ...]
"""The square of each seat's token."""


class Track:
    """The rules by which tokens move on one board in one mode."""

    def __init__(self, game: RaceGame, mode: RaceMode) -> None:
        self.mode = mode
        self.finish = game.finish
        self.colours = (None, *(square.colour.name for square in game.squares), None)

    def move(self, tokens: Tokens, seat: int, throw: int) -> Tokens:
        """Give the square of every token after one seat's throw."""
        colours = self.colours
        after = list(tokens)
        origin = tokens[seat]
        landing = origin + throw
        if landing >= self.finish:
            overshot = self.mode.exact_finish and landing > self.finish
            after[seat] = START if overshot else self.finish
            return tuple(after)
        after[seat] = landing
        for rival, square in enumerate(tokens):
            if colours[square] == colours[landing] and rival != seat:
                after[rival] = START  # lifted, so that its own colour is not in its way
                taken = [colours[token] for token in after]
                back = origin if square == landing else square
                while back != START and colours[back] in taken:
                    back -= 1
                after[rival] = back
                break  # no two tokens share a colour, so there is no other
        return tuple(after)


class RaceState:
    """A race in play. It starts from any position, such as `[START] * 3` or `[4, 7]`."""

    def __init__(self, track: Track, tokens: Sequence[int], seat: int = 0) -> None:
        if not all(START <= square < track.finish for square in tokens):
            raise ValueError("A token is off the track.")
        colours = [track.colours[square] for square in tokens if square != START]
        if len(set(colours)) < len(colours):
            raise ValueError("No turn leaves two tokens on one colour.")
        self.track = track
        self.tokens: Tokens = tuple(tokens)
        self.seat = seat
        self.turns = 0
        self.ending: Ending | None = None
        self.landings: list[int] = []
        """Where each throw took the thrower."""

    def apply(self, action: int) -> None:
        """Play a throw of the die."""
        if self.ending:
            raise IllegalActionError("The game is over.")
        if action not in DIE:
            raise IllegalActionError(f"A die has no {action}.")
        self.tokens = self.track.move(self.tokens, self.seat, action)
        self.landings.append(self.tokens[self.seat])
        self.turns += 1
        if self.tokens[self.seat] == self.track.finish:
            self.ending = Ending.FINISH
        elif self.turns >= self.track.mode.stall_rounds * len(self.tokens):
            self.ending = Ending.STALLED
        self.seat = (self.seat + 1) % len(self.tokens)

    def winners(self) -> tuple[int, ...]:
        """List the seats whose tokens are on the finish, of which a stalled race has none."""
        return tuple(seat for seat, at in enumerate(self.tokens) if at == self.track.finish)

"""Makes a race of any length."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from playpress.content.kinds.race.model import RaceGame, Square
from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.game import Colour
from playpress.content.model.options import in_range
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.parts import plan_board


class TrackGenerator:
    """Makes races of a given length, in the colours of a model."""

    tables: Sequence[str] = ("squares",)
    unavoidable: Collection[str] = ()
    warnings: Sequence[Finding] = ()
    understood = None

    def __init__(self, model: RaceGame, length: int) -> None:
        in_range("squares", length, FEWEST_SQUARES, MOST_SQUARES)
        if not model.has_plain_tables:
            message = f"--squares makes a track of colours, and {model.title} has more than that."
            fix = "Use --from just-go, or add --questions or --ladders."
            raise GameError(error("model-unsuitable", model.source_of("squares"), message, fix=fix))
        self._model, self._length = model, length

    def generate(self, rng: Random) -> RaceGame:
        game = track_like(self._model, self._length, rng)
        plan_board(game, Theme(game))  # refuses a board_size that is too small
        return game

    def settings(self, game: RaceGame) -> Mapping[str, object]:
        return {"minutes": game.minutes} if game.minutes else {}

    def summary(self, game: RaceGame) -> str:
        return f"{len(game.squares)} squares in {len({s.colour for s in game.squares})} colours"


FEWEST_SQUARES, MOST_SQUARES = 5, 200


def track_like(model: RaceGame, length: int, rng: Random) -> RaceGame:
    """Make a race like the model, with a random track of this length.

    Each run of squares has every colour once, and a colour never comes again at once.
    """
    colours, track = list(model.colours), list[Colour]()
    apart = min(2, len(colours) // 2)
    while len(track) < length:
        rng.shuffle(colours)
        if not apart or set(track[-apart:]).isdisjoint(colours[:apart]):
            track += colours
    squares = tuple(Square(n, colour) for n, colour in enumerate(track[:length], 1))
    minutes = model.minutes and 5 * math.ceil(model.minutes * length / len(model.squares) / 5)
    return replace(model, squares=squares, minutes=minutes)

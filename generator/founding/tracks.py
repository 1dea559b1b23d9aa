"""A race of any length."""

import math
from dataclasses import replace
from random import Random

from playpress.content.model.game import Colour
from playpress.content.model.race import RaceGame, Square


def track_like(model: RaceGame, length: int, luck: Random) -> RaceGame:
    """Each run of squares has every colour once, and a colour never comes again at once."""
    colours, track = list(model.colours), list[Colour]()
    apart = min(2, len(colours) // 2)
    while len(track) < length:
        luck.shuffle(colours)
        if not apart or set(track[-apart:]).isdisjoint(colours[:apart]):
            track += colours
    squares = tuple(Square(n, colour) for n, colour in enumerate(track[:length], 1))
    minutes = model.minutes and 5 * math.ceil(model.minutes * length / len(model.squares) / 5)
    return replace(model, squares=squares, minutes=minutes)

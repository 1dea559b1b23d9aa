"""Race tracks written as a letter for each square's colour."""

from dataclasses import replace

from playpress.content.kinds.race.model import Square
from playpress.pipeline.loading import load

JUST_GO = load("just-go")


def track(letters):
    colours = [JUST_GO.colours["abcde".index(letter)] for letter in letters]
    return replace(JUST_GO, squares=tuple(Square(*pair) for pair in enumerate(colours, 1)))

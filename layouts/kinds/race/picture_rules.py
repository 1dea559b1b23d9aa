"""The rules of a race in three pictures, for the top of its board."""

from collections.abc import Iterator, Sequence

from playpress.content.kinds.race.model import RaceGame
from playpress.content.model.game import Colour
from playpress.content.model.players import PLAYERS
from playpress.layouts.components.die import die_face
from playpress.layouts.components.motifs import plate, step_number
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import circle
from playpress.layouts.drawing.shapes import Group, Path, Shape, group
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.squares import square
from playpress.layouts.kinds.race.track_strip import TrackStrip

STEPS = ("move", "bump", "push")
CELLS = 5


def picture_rules(game: RaceGame, box: Box, theme: Theme) -> Iterator[Shape]:
    """Draw the three rules as numbered pictures, side by side.

    They use the game's colours but not its track, so a changed square changes no picture.
    """
    strips = example_strips(game.colours)
    for number, (step, panel) in enumerate(zip(STEPS, box.columns(3, 2), strict=True), 1):
        picture, caption = panel.inset(3.4, 1.6).split_top(panel.height * 0.52, 2.4)
        cells = [
            cell.fitting(1, 1)
            for cell in picture.split_top(picture.height * 0.38)[1].columns(CELLS, 0.8)
        ]
        if step != "move":  # no die, so the squares move to the middle
            cells = [cell.moved(-cell.width * 0.3, 0) for cell in cells]
        yield plate(panel, theme, 3.5)
        yield step_number(number, (panel.x + 4.6, panel.y + 4.6), 3, theme)
        yield from _example(step, strips[step], cells, theme)
        yield fit(theme.words(f"board.{step}"), caption, theme.bold(8.5))


def example_strips(colours: Sequence[Colour]) -> dict[str, tuple[Colour, ...]]:
    """Give the colours of each picture's squares.

    The mover ends on the last, and a rival on the first.
    """
    first, second, third = (colours[n % len(colours)] for n in range(3))
    return {
        "move": (first, second, third, first),
        "bump": (first, third, first, second),
        "push": (third, first, second, first),
    }


def _example(
    step: str, colours: Sequence[Colour], cells: list[Box], theme: Theme
) -> Iterator[Shape]:
    """Draw one rule.

    The first cell is for the die, and the others for squares 1 to 4.
    """
    strip = TrackStrip(dict(enumerate(cells[1:], 1)), theme)
    yield from strip.squares(
        lambda n, cell: miniature(square(colours[n - 1], None, 20, theme), cell)
    )
    mover, other = (player.emoji for player in PLAYERS[:2])
    if step == "move":
        yield miniature(die_face(3, theme), cells[0].inset(0.6), tilt=-8)
        yield from (strip.hop(n, n + 1) for n in (1, 2, 3))
        yield _corner_token(mover, cells[4], theme)
    else:
        yield strip.hop(4 if step == "bump" else 2, 1)
        yield _corner_token(other, cells[1], theme)
        yield _corner_token(mover, cells[4], theme)


def _corner_token(emoji: str, cell: Box, theme: Theme) -> Group:
    """Draw a token on a square's corner, so that the colour and the symbol still show."""
    head = Box.around(cell.at(0.88, 0.88), cell.width * 0.66)
    disc = Path(circle(head.centre, head.width / 2), WHITE, theme.dark, 0.2)
    return group(disc, icon(emoji, head.inset(head.width * 0.14)))

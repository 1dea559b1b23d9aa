"""The rules in a few words each beside their signs, for the board and the reminder cards."""

import math
from collections.abc import Iterator, Sequence

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.kinds.race.rules import (
    SIGNS,
    goal_words,
    meeting_rules,
    square_rules,
    throw_words,
)
from playpress.layouts.components.die import thrown
from playpress.layouts.components.motifs import plate
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing
from playpress.layouts.drawing.stack import ListItem, fit_list
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme

ENTRY_WIDTH, LEAST_ENTRY_WIDTH = 68.0, 48.0  # of one rule on the board
SELF_EVIDENT = ("forward", "back", "start", "again", "miss")


def taught(game: RaceGame, mode: RaceMode) -> list[str]:
    """List the rules that follow a throw on this board and in this mode."""
    return [*square_rules(game), *meeting_rules(mode)]


def brief(rule: str, theme: Theme) -> str:
    """Give a rule in one short sentence."""
    return theme.words(f"track.brief.{rule}")


def a_throw(mode: RaceMode, theme: Theme) -> Drawing:
    """Draw the dice as they might fall."""
    dice = mode.dice
    return thrown(dice.faces[len(dice.faces) * 2 // 3] * dice.number, *dice, theme)


def aim_panel(mode: RaceMode, box: Box, theme: Theme) -> Iterator[Shape]:
    """Draw what to throw and how to win, side by side."""
    yield plate(box, theme, 3.5)
    said = (throw_words(mode, theme.words), goal_words(mode, theme.words))
    for n, (cell, words) in enumerate(zip(box.inset(3, 2).columns(2, 3), said, strict=True)):
        picture, text = cell.split_left(min(cell.height, 13), 2)
        yield icon("🏆", picture) if n else miniature(a_throw(mode, theme), picture, tilt=-8)
        yield fit(words, text, theme.bold(10.5), "left")


def legend(rules: Sequence[str], room: Box, theme: Theme) -> tuple[list[Shape], Box | None]:
    """Draw the rules on a panel at the left of the room, and give the box of that panel too.

    If there are too many, those that the squares themselves explain are left to the reminder cards.
    """
    most = 3 * (room.width // LEAST_ENTRY_WIDTH)
    rules = rules if len(rules) <= most else [rule for rule in rules if rule not in SELF_EVIDENT]
    if not 0 < len(rules) <= most:
        return [], None
    down = 1 if len(rules) == 1 else 2 if len(rules) <= 2 * (room.width // 52) else 3
    across = math.ceil(len(rules) / down)
    box = room._replace(width=min(room.width, across * ENTRY_WIDTH))
    cells = [
        cell for column in box.inset(2.5, 1.2).columns(across, 2) for cell in column.rows(down)
    ]
    shapes: list[Shape] = [plate(box, theme, 3.5)]
    for rule, cell in zip(rules, cells, strict=False):
        sign, words = cell.split_left(min(cell.height - 1.5, 9), 1.5)
        shapes += [icon(SIGNS[rule], sign), fit(brief(rule, theme), words, theme.text(9.5), "left")]
    return shapes, box


def reminder_list(game: RaceGame, mode: RaceMode, box: Box, theme: Theme) -> list[Shape]:
    """Draw the throw and each rule that may follow it, one under another."""
    rules = taught(game, mode)
    size = min(7.5, box.height / (len(rules) + 1) - 0.9)
    side = Box(0, 0, size, size)
    style = theme.text(9.5)._replace(leading=1.1)
    throw = Span(throw_words(mode, theme.words), theme.bold(9.5))
    items = [ListItem(drawing(side, miniature(a_throw(mode, theme), side)), [throw])]
    items += [
        ListItem(drawing(side, icon(SIGNS[rule], side)), [Span(brief(rule, theme), style)])
        for rule in rules
    ]
    return fit_list(items, box, size + 1.6, style, 1.2 if len(rules) < 7 else 0.3)

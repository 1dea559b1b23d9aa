"""Where a square's number, words, picture and action go, which depends only on which it has."""

from typing import NamedTuple

from playpress.content.kinds.race.model import Square
from playpress.content.kinds.race.rules import rule_of
from playpress.content.reading.markup import printed
from playpress.layouts.drawing.geometry import Box

USUAL_SIDE = 22.0  # of a square with nothing but a number and an action
JUMPS = ("ladder", "snake")


class SquareBoxes(NamedTuple):
    """The places on a square. Each is None if the square has no use for it."""

    tab: Box
    """In the corner, for its number and its colour's symbol."""
    text: Box | None = None
    icon: Box | None = None
    sign: Box | None = None
    action: Box | None = None


def square_boxes(square: Square, box: Box) -> SquareBoxes:
    """Share a square's box out."""
    scale, rule = min(max(min(box[2:]) / USUAL_SIDE, 0.78), 1.2), rule_of(square)
    strip, rim = 6.2 * scale, 1.5 * min(scale, 1)
    width = strip * ((1.7 if square.number > 99 else 1.3) + (0.75 if square.colour else 0))
    tab, inner = Box(box.x + 0.7, box.y + 0.7, width, strip), box.inset(rim)
    beside = Box(tab.right + 0.4, inner.y, inner.right - tab.right - 0.4, max(strip - 0.6, 5.4))
    body = inner.split_top(tab.bottom - inner.y, 0.2)[1]
    above, foot = body.split_top(body.height - beside.height - 0.2, 0.2)
    sign = action = None
    if rule == "question":
        sign = beside.split_left(beside.width - strip + 1.2)[1].fitting(1, 1).moved(0, -0.2)
    elif rule == "snake" and beside.width >= 10:  # which leaves the way down free
        action = beside.split_left(max(beside.width - 20 * scale, 0))[1]
    elif rule in JUMPS:
        action, body = foot._replace(width=min(foot.width, 17 * scale)), above
    elif rule and (square.text or square.icon):
        (sign, action), body = foot.split_left(foot.height * 0.8, 0.6), above
    elif rule:
        words = max(5.6, body.height * 0.38)
        sign = Box(inner.x, box.y + strip * 0.62, inner.width, 0)
        sign = sign._replace(height=inner.bottom - words - sign.y - 0.3)
        side = min(sign.height, box.width * 0.45, 18)
        sign = Box.around(sign.at(0.5 if box.width > 30 else 0.7, 0.5), side)
        action = body.split_top(body.height - words)[1]
    return SquareBoxes(tab, *_content(square, body.inset(0.5, 0.3)), sign, action)


def _content(square: Square, body: Box) -> tuple[Box | None, Box | None]:
    if not (square.text and square.icon):
        return body if square.text else None, body.fitting(1, 1) if square.icon else None
    if body.width > 2.2 * body.height:
        picture, words = body.split_left(body.height * 0.9, 1)
    else:
        share = 0.58 if len(printed(square.text)) < 16 else 0.36
        picture, words = body.split_top(body.height * share, 0.3)
    return words, picture.fitting(1, 1)

"""The picture on the cover of the rulebook of a game of cards, pieces and boards."""

from collections.abc import Iterator

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Shape
from playpress.layouts.rulebook.cover import countryside
from playpress.layouts.rulebook.figures import Figures, fan, opaque_miniature, spread_of

BOARD, HAND, LOW_HAND = Box(17, 84, 150, 108), Box(0, 104, 184, 116), Box(24, 154, 136, 74)
# The middle of each piece, the most room that it takes, and its tilt.
PIECES = (
    ((20, 190), 31, -12), ((164, 191), 31, 10), ((17, 218), 20, 9), ((167, 219), 20, -14),
    ((38, 222), 17, -6), ((146, 223), 17, 12),
)  # fmt: skip
PIECES_ALONE = (
    ((92, 160), 64, 0), ((36, 144), 50, -12), ((148, 144), 50, 10), ((44, 202), 42, 8),
    ((140, 202), 42, -9),
)  # fmt: skip


def card_scene(figures: Figures) -> Iterator[Shape]:
    """Draw the game's largest board, a big hand of its cards and some pieces, in front of hills."""
    yield from countryside(figures.theme)
    parts = figures.parts
    boards = [board.drawing for board in parts.own_boards]
    if boards:
        yield opaque_miniature(max(boards, key=lambda art: art.width * art.height), BOARD, -3)
    shown = parts.cards[:: max(len(parts.cards) // 5, 1)][:5]
    yield fan([card.drawing for card in shown], LOW_HAND if boards else HAND)
    places = PIECES if boards or shown else PIECES_ALONE
    sets = sorted(parts.piece_sets, key=lambda each: -each.cards[0].drawing.height)[: len(places)]
    pieces = [art for each in sets for art in spread_of(each, len(places) // len(sets))]
    for art, (centre, side, tilt) in zip(pieces, places, strict=False):
        yield opaque_miniature(art, Box.around(centre, side), tilt)

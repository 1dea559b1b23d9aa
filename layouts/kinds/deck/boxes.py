"""Where the boxes of a layout lie, and how much of each can be seen."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from playpress.content.kinds.deck.model import Element, FilledLayout, Sides
from playpress.content.model.art import Picture
from playpress.content.model.text import StyledText
from playpress.content.model.theme import PieceShape
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.cuts import grown_box, lies_within
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.text import SHARE
from playpress.layouts.drawing.theme import Theme

SMALL_AREA = 250.0  # mm²: a fill up to this size is printed even when ink is saved
OUTLINE = 0.7  # the line that a larger one leaves
TOUCHING = 0.01
SPOT = 0.5  # the side of a place where a colour is read back
SHARED_CUT = 0.5  # so near the edge lie the marks for cutting


TextOf = Callable[[Element], StyledText]
"""Gives the text of a box, with one card's words in any blank that it has."""
TellingFills = Mapping[tuple[str, str | None], int]
"""The number of a hatching for each fill that differs from card to card, by box name and fill."""


def telling_fills(sides: Iterable[object]) -> TellingFills:
    """Find the fills by which the sides of a deck's cards can be told apart."""
    fills: dict[str, set[str]] = defaultdict(set)
    for element in (e for side in sides if isinstance(side, FilledLayout) for e in side.elements):
        fills[element.name].update([element.fill] if element.fill else ())
    varied = [(name, fill) for name, used in fills.items() if len(used) > 1 for fill in used]
    numbers = {fill: n for n, fill in enumerate(sorted({fill for _, fill in varied}))}
    return {(name, fill): numbers[fill] for name, fill in varied}


def box_of(element: Element, card: Box) -> Box:
    """Give an element's box, which is the whole card if it names none."""
    return Box(*element.box) if element.box else card


def inner_box(element: Element, card: Box) -> Box:
    """Give the box for an element's text or icon, within its padding."""
    return padded(box_of(element, card), element.padding)


def padded(box: Box, padding: Sides) -> Box:
    """Give the room within a box's padding."""
    if not any(padding):
        return box
    # Padding that would leave no room is cut down until it leaves a sliver.
    most = (box.height - 2 * TOUCHING, box.width - 2 * TOUCHING)
    wanted = (padding.top + padding.bottom, padding.left + padding.right)
    share = min(1, *(room / length for room, length in zip(most, wanted, strict=True) if length))
    return inside(box, Sides(*(share * length for length in padding)))


def inside(box: Box, sides: Sides) -> Box:
    """Move each side of a box inwards."""
    top, right, bottom, left = sides
    return Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)


def is_shown_whole(element: Element, picture: Picture, box: Box) -> bool:
    """Tell whether a card's image would lose more than its box allows, if it were cut to fit."""
    cover = box.covering(picture.width, picture.height)
    is_unlike = box.width * box.height < (1 - element.crop) * cover.width * cover.height
    return is_unlike and element.shows == "image"


def reach_of(element: Element, box: Box, card: Box) -> Box:
    """Give the upright box round a part of an element, once that is slanted."""
    if not element.slant:
        return box
    return Transform.turn(element.slant, box_of(element, card).centre).box(box)


def icon_boxes(element: Element, box: Box) -> list[Box]:
    """Give the place of an element's icon, or of each in the row that it repeats.

    The row runs down a box that is taller than wide. Its icons shrink only when they must.
    """
    if element.repeat is None:
        return [box]
    art, count, runs_down = element.icon, element.repeat, box.height > box.width
    one = box.fitting(art.width, art.height) if isinstance(art, Picture) else box.fitting(1, 1)
    length, side = (box.height, one.height) if runs_down else (box.width, one.width)
    gap = max(element.gap, -0.9 * side)
    scale = min(1, length / (count * side + (count - 1) * gap))
    step, spare = (side + gap) * scale, length - (count * side + (count - 1) * gap) * scale
    start = spare * SHARE[element.valign if runs_down else element.align] + side * scale / 2
    along = (start + n * step for n in range(count))
    x, y = box.centre
    centres = ((x, box.y + at) if runs_down else (box.x + at, y) for at in along)
    return [Box.around(centre, one.width * scale, one.height * scale) for centre in centres]


def printed_fill(
    element: Element, card: Box, theme: Theme, small: float = SMALL_AREA
) -> str | None:
    """Give an element's fill as it is printed, which is white for a large one if ink is saved."""
    if not element.fill or theme.floods:
        return element.fill
    box = box_of(element, card)
    return element.fill if box.width * box.height <= small else WHITE


def bare_spots(
    elements: Sequence[Element], card: Box, theme: Theme, cut_as: PieceShape | None = None
) -> dict[str, Box]:
    """Find a place where each box's fill can be seen, by the box's name.

    A box has none if its fill is not printed, or if no bare part of it is found.
    """
    spots, kept = {}, grown_box(cut_as, card, -SHARED_CUT - SPOT / 4)
    for place, element in enumerate(elements):
        if not element.fill or element.picture or element.pattern or element.opacity < 1:
            continue
        if printed_fill(element, card, theme) == element.fill:
            over = _painted_over(elements, place)
            within = _spots_within(element, card)
            on_piece = (s for s in within if not cut_as or lies_within(cut_as, kept, s.centre))
            bare = (spot for spot in on_piece if not _may_be_covered(spot, over, card))
            if spot := next(bare, None):
                spots[element.name] = spot
    return spots


def _painted_over(elements: Sequence[Element], place: int) -> list[Element]:
    """List what is painted after a box's ground: the rest of that box, and all later ones."""
    return [elements[place]._replace(fill=None, picture=None), *elements[place + 1 :]]


def _spots_within(element: Element, card: Box) -> list[Box]:
    """List the places in a box at which its fill might be read back.

    They are the very middle, and just inside the middle of each side, which a round shape reaches
    too.
    """
    box = box_of(element, card)
    if element.shape != "rectangle" or element.corner:
        if element.shape not in ("rectangle", "ellipse", "hex") or not card.encloses(box):
            return []
        rim = SPOT + max(box[2:]) / min(box[2:]) * 0.1
    else:
        rim = SPOT
    seen = box.overlap(card.inset(SHARED_CUT))
    rim += element.line_width / 2 if element.line else 0.15
    if not seen or min(seen.width, seen.height) < 2 * rim + SPOT:
        return []
    sides = ((0.5, 0.5), (0.5, 0), (0, 0.5), (1, 0.5), (0.5, 1))
    spots = [Box.around(seen.inset(rim).at(*side), SPOT) for side in sides]
    return spots[: int(card.encloses(box))] if element.slant else spots


def _may_be_covered(spot: Box, elements: Sequence[Element], card: Box) -> bool:
    """Tell whether any of the boxes may paint on the spot."""
    for element in elements:
        box, reach = box_of(element, card), element.line_width / 2 if element.line else 0
        rim = max(reach, OUTLINE / 2 if element.fill else 0, element.text_effects) + 0.2
        if not spot.overlap(reach_of(element, box.inset(-rim), card)):
            continue
        if element.fill or element.picture or element.pattern or element.text_effects:
            return True
        if element.slant and (element.text or element.icon or element.line):
            return True
        if (element.text or element.icon) and spot.overlap(inner_box(element, card)):
            return True
        if element.line and not _clear_of_line(spot, element, box.inset(reach + 0.1)):
            return True
    return False


def _clear_of_line(spot: Box, element: Element, inside: Box) -> bool:
    bands = (inside.inset(element.corner, 0), inside.inset(0, element.corner))
    return element.shape == "rectangle" and any(band.encloses(spot) for band in bands)

"""Where things go on a card in the built-in layout, which depends on what the card has."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from playpress.content.kinds.deck.model import Face
from playpress.content.model.text import plain
from playpress.layouts.components.card_face import BORDER, card_scale
from playpress.layouts.drawing.geometry import Box

MARGIN = 2.0  # of colour round the plate
PLATE_SHARES = (0.4, 0.52, 0.64, 0.74)  # of the height, for ever longer texts
CROWDED = 0.85  # the last resort, which leaves the art a strip
TITLE_SHARE = 0.22  # for a title with no text
BANNER_SHARES = (0.42, 1.0)  # for words that have the card to themselves
LETTER_AREA = 8.5  # mm² that a letter takes at a comfortable size, with its share of space


class Arrangement(NamedTuple):
    """The boxes for a card's art and words. Each is None if the card has no use for it."""

    stage: Box | None
    """For the picture, the icon or the number."""
    plate: Box | None
    """The light panel that words stand on."""
    title: Box | None = None
    text: Box | None = None


def arrangements(face: Face, card: Box) -> Iterator[Arrangement]:
    """List the arrangement that should look best, then those with ever more room for words."""
    has_art = bool(face.image or face.icon or face.number)
    if face.side and not has_art:
        yield _flash(card, bool(face.title), bool(face.text or face.details or face.choices))
    elif face.details or face.choices:
        yield from _for_details(card, bool(face.title), has_art)
    elif not (face.title or face.text):
        yield Arrangement(card.inset(BORDER), None)
    elif has_art and face.text:
        shares = _roomy_enough(PLATE_SHARES, face, card)
        yield from (_under_art(card, share, bool(face.title), True) for share in shares)
        yield _under_art(card, CROWDED, bool(face.title), True)
    elif has_art:
        yield from (_under_art(card, share, True, False) for share in (TITLE_SHARE, *PLATE_SHARES))
    elif face.title and face.text:
        yield from (_headed(card, share) for share in (0.2, 0.11, 0.32))
    else:
        shares = _roomy_enough(BANNER_SHARES, face, card, 2.5)
        yield from (_banner(card, share, bool(face.title)) for share in shares)


def _for_details(card: Box, title: bool, has_art: bool) -> Iterator[Arrangement]:
    if has_art:
        yield from (_under_art(card, share, title, True) for share in (*PLATE_SHARES, CROWDED))
    elif title:
        yield from (_headed(card, share) for share in (0.2, 0.15, 0.11))
    else:
        yield _banner(card, 1.0, False)


def tag_box(card: Box) -> Box:
    """Give the place of the word that says which side of a flash card this is."""
    within, scale = _within(card), card_scale(card)
    height = max(4.6, 6.6 * scale)
    return Box.around((card.centre[0], within.y + 0.4 + height / 2), max(21, 27 * scale), height)


@lru_cache(maxsize=256)
def _flash(card: Box, title: bool, text: bool) -> Arrangement:
    within = _within(card)
    plate = within.split_top(tag_box(card).height + 0.4, margin(card))[1]
    words = _padded(plate, card)
    if title and text:
        return Arrangement(None, plate, *words.split_top(9.4 * card_scale(card), 1))
    return Arrangement(None, plate, words if title else None, words if text else None)


def _roomy_enough(
    shares: tuple[float, ...], face: Face, card: Box, larger: float = 1
) -> list[float]:
    """List the shares of the height that should hold the words, or else just the largest."""
    room, text = card.inset(BORDER + 2 * MARGIN), plain(face.text)
    letters = len(text) + 15 * text.count("\n")
    needed = letters * LETTER_AREA * larger / room.width + (10 if face.title else 0)
    return [share for share in shares if share * room.height >= needed] or [shares[-1]]


def margin(card: Box) -> float:
    """Give the width of the colour round the plate, which is less on a small card."""
    return max(1, MARGIN * min(1, card_scale(card)))


def _within(card: Box) -> Box:
    return card.inset(BORDER + margin(card))


def _padded(plate: Box, card: Box) -> Box:
    scale = min(1, card_scale(card))
    return plate.inset(2.6 * scale, 2 * scale)


@lru_cache(maxsize=256)
def _under_art(card: Box, share: float, title: bool, text: bool) -> Arrangement:
    within = _within(card)
    plate = within.part(0, 1 - share, 1, share)
    stage = card.inset(BORDER).split_top(plate.y - BORDER)[0]
    words = _padded(plate, card)
    if not (title and text):
        return Arrangement(stage, plate, words if title else None, words if text else None)
    scale = card_scale(card)
    heading = max((6 if share == CROWDED else 9.4) * scale, 5.2)
    return Arrangement(stage, plate, *words.split_top(heading, 0.8 * scale))


@lru_cache(maxsize=256)
def _headed(card: Box, share: float) -> Arrangement:
    within = _within(card)
    title, plate = within.split_top(within.height * share, 1.5)
    return Arrangement(None, plate, title.inset(1.5, 0.5), _padded(plate, card))


@lru_cache(maxsize=256)
def _banner(card: Box, share: float, title: bool) -> Arrangement:
    plate = _within(card).part(0, (1 - share) / 2, 1, share)
    words = _padded(plate, card)
    return Arrangement(None, plate, words if title else None, None if title else words)

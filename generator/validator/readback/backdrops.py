"""Tells the shadows and watermarks of a game's own layout from words that are meant to be read."""

import math
from collections.abc import Sequence

from playpress.layouts.drawing.colours import channels, contrast
from playpress.layouts.drawing.geometry import PT
from playpress.validator.readback.contents import PrintedText, ink_of
from playpress.validator.readback.page import PrintedPage
from playpress.validator.readback.pixel_match import flat_colour

FURTHEST_SHADOW = 0.3  # ems
BLURRING = 0.04  # ems: twins of one colour that are further apart than this read double
APART = 1.5  # the least contrast between words and their shadow
READABLE_ON = 3.0  # WCAG 2's least contrast for large text
BARELY = 6  # of 255: the least difference between a watermark and its ground
MUCH_LARGER = 2.0


def is_backdrop(run: PrintedText, page: PrintedPage) -> bool:
    """Tell whether a run is the shadow of later words, or a watermark that leaves them readable."""
    colour = page.colour_of(run)
    over = [r for r in page.runs if r.ink.start > run.ink.start and r.box.overlap(run.box)]
    if any(is_shadow(run, twin, page) for twin in over):
        return True
    with page.without(ink_of([run, *over])):
        ground = flat_colour(page.look(run.box, 0, 8))
    if contrast(colour, ground) < READABLE_ON:
        return math.dist(channels(colour), channels(ground)) >= BARELY
    return bool(over) and _stand_out(over, run, page)


def is_shadow(run: PrintedText, twin: PrintedText, page: PrintedPage) -> bool:
    """Tell whether a run is the same words as another, so near that they read as one."""
    if run.text.strip() != twin.text.strip() or not math.isclose(run.size, twin.size, rel_tol=0.1):
        return False
    apart = contrast(page.colour_of(run), page.colour_of(twin))
    furthest = (FURTHEST_SHADOW if apart >= APART else BLURRING) * run.size * PT
    return math.dist(run.box.centre, twin.box.centre) <= furthest


def _stand_out(words: Sequence[PrintedText], under: PrintedText, page: PrintedPage) -> bool:
    return all(
        under.size >= MUCH_LARGER * run.size
        and contrast(page.colour_of(under), page.colour_of(run)) >= READABLE_ON
        for run in words
    )

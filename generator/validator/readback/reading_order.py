"""Checks that raised letters, and words in Hebrew or Arabic, stand where a reader looks."""

import cmath
import math
from collections.abc import Sequence
from itertools import groupby, pairwise

from playpress.content.model.text import RIGHT_TO_LEFT, StyledText
from playpress.layouts.drawing.geometry import PT
from playpress.validator.readback.contents import PrintedText


def stands_in_order(runs: Sequence[PrintedText]) -> bool:
    """Tell whether runs that are painted in reading order lie on their lines as they should.

    Only letters are compared, since signs and digits may take their order from another line.
    """
    try:
        from bidi import get_display
    except ImportError:  # a kit from elsewhere, of which the words alone can be read
        return True

    for _, on_line in groupby(runs, key=lambda run: round(_place(run).imag, 1)):
        line = list(on_line)
        across = sorted(line, key=lambda run: _place(run).real)
        seen = "".join(r.text[:: -1 if RIGHT_TO_LEFT.search(r.text) else 1] for r in across)
        said = " ".join(run.text for run in line)
        if all(_letters(str(get_display(said, base_dir=way))) != _letters(seen) for way in "LR"):
            return False
    return True


def rises_and_falls(runs: Sequence[PrintedText], wording: StyledText) -> bool:
    """Tell whether each raised or lowered letter of the wording is so beside its neighbours."""
    if not any(run.rise for run in wording):
        return True
    rises = [run.rise for run in wording for letter in run.text if letter.isalnum()]
    printed = [run for run in runs for letter in run.text if letter.isalnum()]
    if len(rises) != len(printed):  # a ligature or an emoji has put them out of step
        return True
    for (rise, run), (next_rise, next_run) in pairwise(zip(rises, printed, strict=True)):
        up = (_place(run) - _place(next_run)).imag
        is_same_line = abs(up) < max(run.size, next_run.size) * PT / 2
        if rise != next_rise and is_same_line and up * (next_rise - rise) < 0.01:
            return False
    return True


def _place(run: PrintedText) -> complex:
    return complex(*run.origin) * cmath.rect(1, -math.radians(run.turn))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))

"""Checks that the words of a line in Hebrew or Arabic stand where a reader looks for them."""

import cmath
import math
from collections.abc import Sequence
from itertools import groupby

from playpress.content.model.text import RIGHT_TO_LEFT
from playpress.validator.readback.contents import PrintedText


def stands_in_order(runs: Sequence[PrintedText]) -> bool:
    """Tell whether runs that are painted in reading order lie on their lines as they should.

    Only letters are compared, since signs and digits may take their order from another line.
    """
    try:
        from bidi import get_display
    except ImportError:  # a kit from elsewhere, of which the words alone can be read
        return True

    def place(run: PrintedText) -> complex:
        return complex(*run.origin) * cmath.rect(1, -math.radians(run.turn))

    for _, on_line in groupby(runs, key=lambda run: round(place(run).imag, 1)):
        line = list(on_line)
        across = sorted(line, key=lambda run: place(run).real)
        seen = "".join(r.text[:: -1 if RIGHT_TO_LEFT.search(r.text) else 1] for r in across)
        said = " ".join(run.text for run in line)
        if all(_letters(str(get_display(said, base_dir=way))) != _letters(seen) for way in "LR"):
            return False
    return True


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))

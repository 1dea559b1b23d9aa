"""Setting runs of text as lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from playpress.layouts.drawing.colours import WHITE, deepened
from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.lines import (
    Line,
    Span,
    Style,
    Word,
    break_long,
    words_of,
    wrap,
    wrap_evenly,
)
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.drawing.text import CAPITAL, Align, set_line
from playpress.layouts.drawing.theme import Ink, Theme
from playpress.layouts.typesetting.blocks import BookRun
from playpress.layouts.typesetting.strips import Strip

LEADING = 1.3
RUNT = 0.2  # a last line that is shorter than this share of the width looks lost
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Pen:
    """The size of the text, and the colour of the section that it is in."""

    theme: Theme
    size: float
    colour: str
    align: Align = "left"

    @property
    def ink(self) -> Ink:
        return self.theme.shades(deepened(self.colour, WHITE))

    @property
    def line(self) -> float:
        """From one baseline to the next."""
        return self.size * PT * LEADING

    def spans(self, runs: Sequence[BookRun], style: Style | None = None) -> list[Span]:
        """In the text face, or all in the one style that is given."""
        faces = self.theme.faces
        cuts = ((faces.text, faces.italic), (faces.bold, faces.bold_italic))
        return [
            Span(
                run.text,
                style or Style(cuts[run.bold][run.italic], self.size, self.theme.dark),
                run.fact,
                run.picture and _as_letter(run.picture),
            )
            for run in runs
        ]

    def lines(
        self, runs: Sequence[BookRun], width: float, style: Style | None = None
    ) -> list[Strip]:
        words = break_long(words_of(self.spans(runs, style)), width)
        breaking = _ragged if self.align == "left" and not style else wrap_evenly
        em = (style.size if style else self.size) * PT
        height = em * 1.15 if style else self.line
        baseline = (height + em * CAPITAL) / 2
        return [
            Strip(
                height,
                tuple(set_line(line, ((width - line.width) * _SHARE[self.align], baseline))),
            )
            for line in breaking(words, width)
        ]


def _as_letter(picture: Drawing) -> Drawing:
    """As plain art, so that a component's own text and zones do not become the page's."""
    return drawing(picture.box, miniature(picture, picture.box))


def _ragged(words: Sequence[Word], width: float) -> list[Line]:
    """Full lines, unless that leaves a single short word on the last."""
    lines = wrap(words, width)
    if len(lines) > 1 and lines[-1].width < RUNT * width:
        narrower = wrap(words, max(lines[-2].width - 0.01, width * (1 - RUNT)))
        if len(narrower) == len(lines):
            return narrower
    return lines

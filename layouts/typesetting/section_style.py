"""The size and colours in which a section of a book is set."""

from collections.abc import Sequence
from dataclasses import dataclass

from playpress.content.model.text import Run
from playpress.layouts.drawing.colours import WHITE, darkened_to_read
from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.lines import (
    Line,
    Span,
    Style,
    Word,
    wrap,
    wrap_evenly,
)
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.runs import spans_of
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.drawing.stack import StackRow, set_lines
from playpress.layouts.drawing.text import Align
from playpress.layouts.drawing.theme import Ink, Theme

LEADING, HEADING_LEADING = 1.3, 1.15
SHORTEST_LAST_LINE = 0.2  # a last line that is shorter than this share of the width looks lost


@dataclass(frozen=True)
class SectionStyle:
    """The size of the text, and the colour of the section that it is in."""

    theme: Theme
    size: float
    colour: str
    align: Align = "left"

    @property
    def ink(self) -> Ink:
        return self.theme.shades(darkened_to_read(self.colour, WHITE))

    @property
    def line(self) -> float:
        """The distance from one baseline to the next."""
        return self.size * PT * LEADING

    def spans(self, runs: Sequence[Run[Drawing]], style: Style | None = None) -> list[Span]:
        """Give the runs in the text's faces, or all in the one style that is given."""
        drawn = [run._replace(picture=run.picture and _as_letter(run.picture)) for run in runs]
        if style:
            drawn = [run._replace(bold=False, italic=False) for run in drawn]
        return spans_of(drawn, style or self.theme.text(self.size), self.theme.faces)

    def lines(
        self, runs: Sequence[Run[Drawing]], width: float, style: Style | None = None
    ) -> list[StackRow]:
        """Wrap the runs as text, or with a `style` as a heading."""
        spacing = (style or self.theme.text(self.size))._replace(
            leading=HEADING_LEADING if style else LEADING
        )
        break_lines = _wrap_ragged if self.align == "left" and not style else wrap_evenly
        return set_lines(self.spans(runs, style), width, spacing, self.align, break_lines)


def _as_letter(picture: Drawing) -> Drawing:
    """Turn a picture into plain art, so that its text and zones do not become the page's."""
    return drawing(picture.box, miniature(picture, picture.box))


def _wrap_ragged(words: Sequence[Word], width: float) -> list[Line]:
    """Wrap words into full lines, unless that leaves a single short word on the last."""
    lines = wrap(words, width)
    if len(lines) > 1 and lines[-1].width < SHORTEST_LAST_LINE * width:
        narrower = wrap(words, max(lines[-2].width - 0.01, width * (1 - SHORTEST_LAST_LINE)))
        if len(narrower) == len(lines):
            return narrower
    return lines

"""The strips that a book is made of, which are never cut, and the style in which they are set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from playpress.content.model.findings import NOWHERE, Source
from playpress.content.model.text import Run
from playpress.layouts.drawing.colours import WHITE, darkened_to_read
from playpress.layouts.drawing.geometry import PT
from playpress.layouts.drawing.lines import Line, Span, Style, Word, wrap, wrap_evenly
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.runs import spans_of
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing, moved
from playpress.layouts.drawing.stack import StackRow, set_lines
from playpress.layouts.drawing.text import Align
from playpress.layouts.drawing.theme import Ink, Theme
from playpress.layouts.typesetting.blocks import Heading

LEADING, HEADING_LEADING = 1.3, 1.15
SHORTEST_LAST_LINE = 0.2  # a last line that is shorter than this share of the width looks lost


class Break(IntEnum):
    """How bad it is to start a new column or page with a strip."""

    FORCED = -1
    SECTION = 0
    TOPIC = 2
    PARAGRAPH = 7
    ITEM = 9
    FIGURE = 16
    LINE = 20
    STRANDING = 5000


@dataclass(frozen=True)
class Strip(StackRow):
    """A row of a book, which knows whether a column or a page may start with it."""

    breaks: Break = Break.PARAGRAPH
    wide: bool = False
    """Whether it spans both columns."""
    heading: Heading | None = None
    source: Source = NOWHERE

    def indented(self, across: float, *beside: Shape) -> "Strip":
        """Shift the strip's shapes to the right, and add others in the margin."""
        return replace(self, shapes=(*beside, moved((across, 0), *self.shapes)))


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

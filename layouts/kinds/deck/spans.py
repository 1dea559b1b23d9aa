"""A card's wording, with its bold, italic and icons, as spans to set."""

from playpress.content.model.art import Icon, Picture
from playpress.content.model.text import Run, StyledText
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span, Style
from playpress.layouts.drawing.runs import spans_of
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.typefaces import Typefaces


def spans(
    wording: StyledText, style: Style, theme: Theme, faces: Typefaces | None = None
) -> list[Span]:
    """Give the wording as spans, with its icons drawn. `faces` replace the theme's."""
    drawn = (
        Run(run.text, run.bold, run.italic, _inline(run.picture) if run.picture else None)
        for run in wording
    )
    return spans_of(drawn, style, faces or theme.faces)


def _inline(art: Icon) -> Drawing:
    box = Box(0, 0, 10 * (art.width / art.height if isinstance(art, Picture) else 1), 10)
    return drawing(box, icon(art, box))
